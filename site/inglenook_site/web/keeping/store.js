// The games on this device, in IndexedDB. docs/contributors/browser-storage.md gives the layout.
//
// One tab holds a game at a time. A tab that takes a game puts up a fence with the last holder's
// token, and each write begins by adding its own token's fence, which fails if that is there.
// So a write never waits for a read, and is on its way before the move is painted.
import { channelNamed } from "../channel.js";
import { base } from "../site.js";

const NAME = `inglenook ${new URL(base).pathname}`;
const VERSION = 1;
const PARTS = ["games", "summaries", "headings", "drafts"];
const STORES = [...PARTS, "steps", "fences"];

const channel = channelNamed(NAME);
let opening;

export const token = (bytes = 6) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (n) => n.toString(16).padStart(2, "0")).join("");

// Other tabs hear `{ taken: holder }` when that holder has lost its game, and `{}` for any change.
export const announce = (news = {}) => channel?.postMessage(news);
export const onNews = (hear) => channel?.addEventListener("message", ({ data }) => hear(data));

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  const database = await result(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    opening = undefined;
  };
  return database;
}

export function open() {
  if (!opening) (opening = connect()).catch(() => (opening = undefined));
  return opening;
}

// Resolves to what `work(stores, transaction)` returns, once the transaction is complete.
async function transact(mode, work) {
  const transaction = (await open()).transaction(STORES, mode);
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("The browser gave up."));
  });
  done.catch(() => {});
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
  try {
    const value = await work(stores, transaction);
    await done;
    return value;
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
    throw error;
  }
}

const stepsOf = (id, from = 0) => IDBKeyRange.bound([id, from], [id, Infinity]);

async function whole(stores, id) {
  const requests = [...PARTS.map((name) => stores[name].get(id)), stores.steps.getAll(stepsOf(id))];
  const [label, summary, heading, drafts, steps] = await Promise.all(requests.map(result));
  return label && { label, summary, heading, drafts, steps };
}

// Each game's label and summary.
export const list = () =>
  transact("readonly", async ({ games, summaries }) => {
    const [labels, all] = await Promise.all([games.getAll(), summaries.getAll()].map(result));
    const summaryOf = new Map(all.map((summary) => [summary.id, summary]));
    return labels.map((label) => ({ label, summary: summaryOf.get(label.id) }));
  });

export const read = (id) => transact("readonly", (stores) => whole(stores, id));

export const heading = (id) => transact("readonly", ({ headings }) => result(headings.get(id)));

// Reads a game and makes this tab its holder.
export async function take(id) {
  let taken;
  const record = await transact("readwrite", async (stores) => {
    const found = await whole(stores, id);
    if (!found) return undefined;
    taken = found.label.holder;
    found.label.holder = token();
    stores.fences.put(true, taken);
    stores.games.put(found.label, id);
    return found;
  });
  if (record) announce({ taken });
  return record;
}

// Writes the named `parts` of a record and its steps from `from` on. It fails with a
// ConstraintError if the record's holder has lost the game.
export const write = (record, parts, from) =>
  transact("readwrite", (stores, transaction) => {
    const { label, summary, heading, drafts, steps } = record;
    const { id, holder } = label;
    stores.fences.add(true, holder);
    stores.fences.delete(holder);
    if (parts.has("label")) stores.games.put(label, id);
    if (parts.has("summary")) stores.summaries.put({ ...summary, id }, id);
    if (parts.has("heading")) stores.headings.put(heading, id);
    if (parts.has("drafts")) stores.drafts.put(drafts, id);
    if (parts.has("steps")) {
      stores.steps.delete(stepsOf(id, from));
      for (let at = from; at < steps.length; at++) stores.steps.put(steps[at], [id, at]);
    }
    transaction.commit?.();
  });

export const setName = (id, name) =>
  transact("readwrite", async ({ games }) => {
    const label = await result(games.get(id));
    if (label) games.put({ ...label, name }, id);
  });

// Deletes a game and returns it.
export async function remove(id) {
  const erase = (fenced) =>
    transact("readwrite", async (stores) => {
      const found = await whole(stores, id);
      for (const name of PARTS) stores[name].delete(id);
      stores.steps.delete(stepsOf(id));
      if (found && fenced) stores.fences.put(true, found.label.holder);
      return found;
    });
  // A full store has no room even for a fence.
  const record = await erase(true).catch(() => erase(false));
  announce({ taken: record?.label.holder, deleted: true });
  return record;
}

export const setUpDrafts = (game) =>
  transact("readonly", ({ drafts }) => result(drafts.get(`set-up ${game}`)));

// `forms` has each form that has changed, or null for one that is gone.
export const changeSetUpDrafts = (game, forms) =>
  transact("readwrite", async ({ drafts }) => {
    const all = Object.entries({ ...(await result(drafts.get(`set-up ${game}`))), ...forms });
    drafts.put(Object.fromEntries(all.filter(([, draft]) => draft)), `set-up ${game}`);
  });
