// Brings an author's saved edits into the open page: the page's half of live/in_worker.py.
// New code replaces the old in the running Python. A change to the site's settings takes a reload.
import { ask as askPython, hasFailed, on } from "../bus.js";
import "../features.js"; // in the order that main.js gives them
import { allSettled } from "../keeping/held.js";
import { language } from "../language.js";
import { enter } from "../router.js";
import { site } from "../site.js";
import { closeGame } from "../stage.js";
import { follow, show } from "./follow.js";

const GAMES_PARTS = "#lobby ul.games, .how-to";
const STUCK_AFTER = 5000; // ms; the last version may be in an endless loop

const ask = /** @type {(topic: string, data: unknown) => Promise<unknown>} */ (askPython);
/** @type {(page: Document, id: string) => any} */
const dataIn = (page, id) => JSON.parse(page.getElementById(id)?.textContent ?? "");
let loaded = dataIn(document, "live-code");

async function reload() {
  await allSettled();
  location.reload();
}

/** Takes the games' cards, rules, titles and guides from the new page. @param {Document} fresh */
function swapWords(fresh) {
  const parts = fresh.querySelectorAll(GAMES_PARTS);
  document.querySelectorAll(GAMES_PARTS).forEach((old, at) => old.replaceWith(parts[at]));
  const { games, guides } = dataIn(fresh, "site");
  Object.assign(site.games, games);
  Object.assign(site.guides, guides);
}

async function swap() {
  const html = await (await fetch("./", { cache: "no-store" })).text();
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const next = dataIn(fresh, "live-code");
  const isReworded = next.words !== loaded.words;
  // The page is translated as it loads.
  if (next.page !== loaded.page || hasFailed() || (isReworded && language !== "en")) return reload();
  if (isReworded) swapWords(fresh);
  const scrolled = scrollY;
  const stuck = setTimeout(reload, STUCK_AFTER);
  await Promise.all([ask("live.load", next.files), closeGame()]);
  clearTimeout(stuck);
  loaded = next;
  await allSettled();
  await enter();
  scrollTo(0, scrolled);
}

ask("live.install", loaded.python).catch(reportError);
ask("live.load", loaded.files).catch(reportError);

on("live.mistake", (/** @type {import("./follow.js").State} */ state) => show(state, "Your game is kept. Mend this, and save the file."));

follow(async (state) => {
  show(state, "This page has the last version that worked. Mend this, and save the file.");
  if (!state.page) return; // the server has started again, and has no site yet
  if (state.page !== loaded.page) await reload();
  else if (state.code !== loaded.code || state.words !== loaded.words) await swap().catch(reload);
});
