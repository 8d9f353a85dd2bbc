// Carries all that is stored from Safari to the Home Screen app, whose storage starts empty.
// docs/contributors/file-formats.md gives the file's layout, which is released.
import { download } from "../keeping/download.js";
import { allSettled, Held } from "../keeping/held.js";
import { all, find, nameOf } from "../keeping/records.js";
import { changeSetUpDrafts, setUpDrafts } from "../keeping/store.js";
import { _, listed, ngettext } from "../messages.js";
import { keptStories, putStory } from "../rooms/copies.js";
import { enter } from "../router.js";
import { site } from "../site.js";

/**
 * @typedef {{ label: { id: string, game: string, name: string }, summary: any, heading: string, drafts: object, steps: object[] }} Game
 * @typedef {{ format: string, version: number, games: Game[], setUps: Record<string, object>, stories: any[] }} Everything
 */

const FORMAT = "inglenook-games";
const VERSION = 1;
const LARGEST_FILE = 200_000_000;

const part = (/** @type {string} */ id) => /** @type {any} */ (document.getElementById(id));
const contentOf = (/** @type {Game} */ { heading, steps }) => JSON.stringify([heading, steps]);

/** @returns {Promise<Everything>} */
async function everything() {
  const games = await Promise.all((await all()).map(({ label }) => find(label.id)));
  const drafts = Object.keys(site.games).map(async (game) => [game, (await setUpDrafts(game).catch(() => {})) ?? {}]);
  const setUps = Object.fromEntries(await Promise.all(drafts));
  return { format: FORMAT, version: VERSION, games: games.filter(Boolean), setUps, stories: await keptStories() };
}

async function downloadAll() {
  const stored = await everything();
  const file = `${FORMAT}.json`;
  download(file, "application/json", JSON.stringify(stored));
  return ngettext("Downloaded {n} game as {file}.", "Downloaded {n} games as {file}.", stored.games.length, { file });
}

/** @param {File} file @returns {Promise<Everything>} */
async function read(file) {
  const named = { file: file.name };
  if (file.size > LARGEST_FILE) throw new Error(_("{file} is over {size} MB.", { ...named, size: LARGEST_FILE / 1e6 }));
  const found = await file.text().then(JSON.parse).catch(() => undefined);
  if (found?.format !== FORMAT) throw new Error(_("{file} is not a whole file from “Download all my games”.", named));
  if (found.version > VERSION) throw new Error(_("{file} is from a newer Inglenook. Update this one first.", named));
  const isGame = (/** @type {any} */ game) =>
    /^[0-9a-f]+$/.test(game?.label?.id ?? "") && typeof game.heading === "string" && Array.isArray(game.steps);
  const isStory = (/** @type {any} */ story) => story?.id && story.label && story.summary;
  if (!found.games?.every?.(isGame) || !found.stories?.every?.(isStory) || !found.setUps) throw new Error(_("{file} is damaged.", named));
  return found;
}

/** Adds what this device lacks, and replaces nothing. @param {File} file */
async function bringIn(file) {
  const [theirs, ours] = [await read(file), await everything()];
  const ids = new Set(ours.games.map(({ label }) => label.id));
  const known = new Set(ours.games.map(contentOf));
  const games = theirs.games.filter((game) => !known.has(contentOf(game)));
  const held = games.map((game) =>
    ids.has(game.label.id) ? Held.copy(game, _("{name} (copy)", { name: nameOf(game) })) : Held.copy(game, game.label.name, game.label.id),
  );
  await allSettled();
  const trouble = held.find((each) => each.trouble)?.trouble;
  if (trouble) throw new Error(_("{reason} Keep the file.", { reason: trouble }));
  const stories = theirs.stories.filter(({ id }) => !ours.stories.some((story) => story.id === id));
  await Promise.all(stories.map(putStory));
  for (const [game, forms] of Object.entries(theirs.setUps)) await changeSetUpDrafts(game, { ...forms, ...ours.setUps[game] });
  await enter(); // draws the lobby's lists again
  const brought = [];
  if (games.length) brought.push(ngettext("{n} game", "{n} games", games.length));
  if (stories.length) brought.push(ngettext("{n} story", "{n} stories", stories.length));
  if (!brought.length) return _("Every game in that file is here already.");
  // Translators: {things} is a list, such as "2 games and 1 story".
  return _("Brought in {things}.", { things: listed(brought) });
}

/** @param {Promise<string>} work */
async function report(work) {
  const status = part("carry-status");
  status.textContent = await work.catch((error) => error.message);
  status.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLInputElement} input */
function bringFrom(input) {
  const file = input.files?.[0];
  if (file) report(bringIn(file));
  input.value = "";
}

part("carry-out").onclick = () => report(downloadAll());
part("carry-in").onchange = () => bringFrom(part("carry-in"));
// "Open a save file" takes such a file too, on any device.
part("bring").addEventListener(
  "change",
  (/** @type {any} */ event) => {
    if (!event.target.files?.[0]?.name.startsWith(FORMAT)) return;
    event.stopPropagation();
    bringFrom(event.target);
  },
  { capture: true },
);
part("lobby-top").append(part("home-screen"));
