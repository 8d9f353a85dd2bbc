// What this device remembers of its rooms: keys, seats and drafts. Without storage a room still
// works, until the page is reloaded.
import { base } from "../site.js";

const PREFIX = `inglenook-room ${base} `;
const KEPT_FOR = 30 * 24 * 3_600_000;

function quietly(act) {
  try {
    return act();
  } catch {
    return undefined;
  }
}

export const recall = (id) => quietly(() => JSON.parse(localStorage.getItem(PREFIX + id)));
export const forget = (id) => quietly(() => localStorage.removeItem(PREFIX + id));

export function remember(record) {
  quietly(() => localStorage.setItem(PREFIX + record.id, JSON.stringify({ ...record, at: Date.now() })));
}

// Newest first. Old ones are dropped on the way.
export function records() {
  const keys = quietly(() => Object.keys(localStorage)) ?? [];
  const ids = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  for (const id of ids) if (!(Date.now() - recall(id)?.at < KEPT_FOR)) forget(id);
  return ids.map(recall).filter(Boolean).sort((a, b) => b.at - a.at);
}

// Notes that belong to this tab alone and outlive its reloads.
export const tabNote = (name) => quietly(() => sessionStorage.getItem(PREFIX + name)) ?? "";
export const noteInTab = (name, value) => quietly(() => sessionStorage.setItem(PREFIX + name, value));
