// Back closes an open page or sheet before it leaves the game.
//
// The first one to open adds a spare entry to the history, at the same address. It stays when the
// sheet is closed by hand, because taking it away would race with the player's next step.
import { on, tell } from "./bus.js";

let pageOpen = false;
let spare = history.state?.spare; // the current entry's number, if it is a spare
let hash = location.hash;

function addSpare() {
  if (history.state?.spare) return;
  spare = Math.random();
  history.replaceState({ under: spare }, "");
  history.pushState({ spare }, "");
}

const gamesPageOpen = () => pageOpen && document.documentElement.dataset.view === "game";

addEventListener("popstate", ({ state }) => {
  if (spare && state?.under === spare) {
    history.replaceState(state, "", hash || location.pathname); // the spare may have been renamed
    const sheet = document.querySelector(":popover-open");
    if (sheet instanceof HTMLElement) sheet.hidePopover();
    else if (gamesPageOpen()) tell("stage.back");
    else history.back();
  }
  [spare, hash] = [state?.spare, location.hash];
});

on("router.renamed", () => (hash = location.hash));
on("stage.page", (/** @type {boolean} */ open) => {
  pageOpen = open;
  if (gamesPageOpen()) addSpare();
});
// A game that was left with a page open, and is shown again.
on("router.entered", () => gamesPageOpen() && addSpare());
document.addEventListener("toggle", () => document.querySelector(":popover-open") && addSpare(), true);
