// <html data-state> and data-view, the progress bar, and what is shown when something fails.
import { on } from "./bus.js";
import { site } from "./site.js";

const page = document.documentElement;
const part = (id) => document.getElementById(id);

export function setState(state) {
  page.dataset.state = state;
}

// `view` is "lobby" or "game".
export function setView(view, game = "") {
  const moved = page.dataset.view !== view || page.dataset.game !== game;
  Object.assign(page.dataset, { view, game });
  const title = site.games[game];
  document.title = title ? `${title} · ${site.settings.title}` : site.settings.title;
  part("help").setAttribute("popovertarget", `rules-${game}`);
  part("help").hidden = !title;
  if (moved) {
    for (const rules of document.querySelectorAll(".how-to")) rules.hidePopover?.();
    scrollTo(0, 0);
  }
  return moved;
}

export function fail(message) {
  part("cause").textContent = message;
  setState("failed");
}

on("worker.progress", ({ share, doing }) => {
  part("progress").value = share;
  part("doing").textContent = doing;
});
on("python.failed", fail);
