// The game in play in this tab: the page's half of page/stored_games/writer.py.
import { on, tell } from "../bus.js";
import { onLanguage } from "../language.js";
import { _ } from "../messages.js";
import { address, enter, rename } from "../router.js";
import { base } from "../site.js";
import { Held, unsaved } from "./held.js";
import { addressOf, find, latest, nameOf } from "./records.js";
import * as store from "./store.js";

const page = document.documentElement.dataset;
const part = (id) => document.getElementById(id);
const taken = new Map(); // the games that Python is about to open, by ticket
let current;
let number; // Python's name for the current game
let toldTrouble = "";
let askedToPersist = false;

export const currentId = () => current?.id;
export const heldHere = (id) => (current?.id === id ? current : unsaved.get(id));
export const currentAddress = () => current && addressOf(current.record);

// A click in the game may be answered after the player has left for the lobby.
const onShow = () => page.view === "game" && page.state === "ready";

// Makes this tab a stored game's holder, and awaits `open(record, ticket)`, which has Python begin
// it. There is no record if there is no such game.
export async function take(id, open) {
  await unsaved.get(id)?.settled();
  const held = heldHere(id) ?? (await fromStore(id));
  const ticket = store.token();
  taken.set(ticket, held);
  try {
    await open(held?.record, ticket);
  } finally {
    taken.delete(ticket);
  }
}

async function fromStore(id) {
  try {
    const record = await store.take(id);
    return record && new Held(record, await store.open());
  } catch {
    // With no room for a fence, the stored game is left as it is and play goes on in a copy.
    const record = await store.read(id).catch(() => undefined);
    return record && Held.copy(record, _("{name} (continued)", { name: nameOf(record) }));
  }
}

// Lets go of a game that another tab has taken, or that was deleted.
export function lose(holder, deleted = false) {
  const held = [current, ...taken.values(), ...unsaved.values()].find(
    (each) => each && each.record.label.holder === holder,
  );
  if (!held) return;
  held.release();
  const copied = held.owesMoves && !deleted;
  if (copied) Held.separate(held.record, _("{name} (other tab)", { name: nameOf(held.record) }));
  if (held !== current) return;
  current = undefined;
  tell("keeping.close", number);
  if (address() !== addressOf(held.record)) return;
  part("elsewhere-copied").hidden = !copied;
  page.kept = deleted ? "deleted" : "elsewhere";
}

function report() {
  const trouble = current?.trouble ?? "";
  if (trouble !== toldTrouble) tell("keeping.trouble", (toldTrouble = trouble));
}

const persist = async () => !!(await navigator.storage?.persist?.().catch(() => false));

export async function offerLatest(game) {
  tell("keeping.latest", await latest(game));
}

on("keeping.began", (began) => {
  const { game, stored } = began;
  number = began.number;
  current = stored ? taken.get(stored) : Held.fresh(game);
  if (current?.gone) return lose(current.record.label.holder);
  if (stored) report();
  if (current && onShow()) rename(addressOf(current.record));
});

on("keeping.changed", (change) => current?.change(change));

// The side of a fork that was not chosen.
on("keeping.copied", async ({ game, id, change }) => {
  const named = current?.record.label.name;
  if (await find(id).catch(() => {})) return;
  const held = Held.fresh(game, id);
  const name = nameOf({ label: { name: named }, summary: change.summary });
  held.record.label.name = _("{name} (set aside)", { name });
  held.change(change);
});

on("keeping.closed", () => (current = undefined));

on("keeping.left", async (game) => {
  current = undefined;
  if (onShow()) rename(`/${game}`);
  offerLatest(game);
  const drafts = await store.setUpDrafts(game).catch(() => {});
  if (drafts) tell("keeping.set_up_found", { game, drafts });
});

on("keeping.set_up_drafted", ({ game, drafts }) => {
  store.changeSetUpDrafts(game, drafts).catch(() => {}); // the warning comes when the game begins
});

on("keeping.written", (held) => {
  store.announce();
  if (held !== current) return;
  report();
  // Some browsers put the question to the player, so not before there is something to keep.
  if (!askedToPersist && held.record.summary.moves) {
    askedToPersist = true;
    persist();
  }
});

on("keeping.persist", async () => tell("keeping.persistent", await persist()));

on("keeping.fenced", (held) => lose(held.record.label.holder));
onLanguage(() => onShow() && !current && offerLatest(page.game));
on("router.entering", () => delete page.kept);
store.onNews((news) => news.taken && lose(news.taken, news.deleted));
part("stage").before(part("elsewhere"));
part("elsewhere-take").onclick = enter;
tell("keeping.base", base);
