// Reading stored games: their words, their addresses and their saves.
import { _, listed, locale, ngettext } from "../messages.js";
import { site } from "../site.js";
import { allSettled, unsaved } from "./held.js";
import * as store from "./store.js";

export const LARGEST_FILE = 16_000_000;
const UNITS = [["year", 525_600], ["month", 43_200], ["day", 1440], ["hour", 60], ["minute", 1]];

export const addressOf = ({ label }) => `/${label.game}/game/${label.id}`;
export const titleOf = ({ label }) => site.games[label.game] ?? label.game;

export function nameOf({ label, summary }) {
  return label.name || summary?.title || listed(summary?.players ?? []) || _("A damaged game");
}

function ago(time) {
  const minutes = (Date.now() - time) / 60_000;
  const [unit, size] = UNITS.find(([, size]) => minutes >= size) ?? [];
  if (!unit) return _("just now");
  return new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(-Math.floor(minutes / size), unit);
}

export function progressOf({ summary: { moves = 0, over, played } = {} }) {
  const count = over ? _("Finished") : ngettext("{n} move", "{n} moves", moves);
  return `${count} · ${ago(played).replaceAll(" ", "\u00a0")}`;
}

// Whether a game by post waits for this device's player.
export const waitsHere = ({ summary }) => ["move", "sending"].includes(summary?.post?.for);

export function markOf({ summary }) {
  const names = listed(summary?.post?.names ?? []);
  const marks = { move: _("Your move"), sending: _("Not sent yet"), pause: _("Paused"), others: _("Waiting for {names}", { names }) };
  return marks[summary?.post?.for] ?? "";
}

// A save file, joined from the pieces that Python wrote, as `Record.dump` joins them.
export function saveOf({ heading = "{}", summary, steps }) {
  // Records older than save format 3 hold paragraphs, which ignore the group's edits.
  const edited = heading.includes('"paragraphs":[{');
  const storyOf = ({ story }) =>
    Array.isArray(story) ? story.filter(() => !edited).map((each) => JSON.stringify(each)) : story;
  const join = (pieces) => pieces.filter(Boolean).join(",\n");
  const moves = `"moves":[\n${join(steps.map(({ move }) => move))}\n]`;
  const game = join([heading.slice(0, -1), summary?.ending, moves]);
  const save = (story) => `${game},\n"story":[\n${story}\n]\n}\n`;
  const whole = save(join(steps.flatMap(storyOf)));
  return whole.length > LARGEST_FILE ? save("") : whole;
}

export const find = async (id) => unsaved.get(id)?.record ?? store.read(id);

// Every game, the last played first. One that storage has refused has its `trouble`.
export async function all() {
  await allSettled();
  const stored = await store.list().catch(() => []);
  const games = new Map(stored.map((game) => [game.label.id, game]));
  for (const [id, { record, trouble }] of unsaved) {
    games.set(id, { label: record.label, summary: record.summary, trouble });
  }
  return [...games.values()].sort((a, b) => (b.summary?.played ?? 0) - (a.summary?.played ?? 0));
}

// The last played of the stored games whose headings have the members in `alike`.
export async function copyOf({ game, alike }) {
  for (const each of (await all()).filter(({ label }) => label.game === game)) {
    const { id } = each.label;
    try {
      const heading = JSON.parse(unsaved.get(id)?.record.heading ?? (await store.heading(id)));
      const has = ([name, value]) => JSON.stringify(heading[name] ?? "") === JSON.stringify(value);
      if (Object.entries(alike).every(has)) return each;
    } catch {
      // A game whose heading cannot be read is nobody's copy.
    }
  }
  return undefined;
}

// What a game's set-up offers to resume.
export async function latest(game) {
  const found = (await all()).find(({ label, summary }) => label.game === game && !summary?.over);
  if (!found) return null;
  return { address: addressOf(found), name: nameOf(found), progress: progressOf(found) };
}
