// Brings an author's saved edits into the open page: the page's half of live/in_worker.py.
// New code replaces the old in the running Python. A change to the page itself takes a reload.
import { ask as askPython, hasFailed, on } from "../bus.js";
import "../features.js"; // in the order that main.js gives them
import { allSettled } from "../keeping/held.js";
import { enter } from "../router.js";
import { closeGame } from "../stage.js";
import { follow, show } from "./follow.js";

const STUCK_AFTER = 5000; // ms; the last version may be in an endless loop

const ask = /** @type {(topic: string, data: unknown) => Promise<unknown>} */ (askPython);
const loaded = JSON.parse(document.getElementById("live-code")?.textContent ?? "");

async function reload() {
  await allSettled();
  location.reload();
}

async function swapCode() {
  const { code, files } = await (await fetch("live/code.json", { cache: "no-store" })).json();
  const scrolled = scrollY;
  const stuck = setTimeout(reload, STUCK_AFTER);
  await Promise.all([ask("live.load", files), closeGame()]);
  clearTimeout(stuck);
  loaded.code = code;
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
  if (state.page !== loaded.page || (state.code !== loaded.code && hasFailed())) await reload();
  else if (state.code !== loaded.code) await swapCode().catch(reload);
});
