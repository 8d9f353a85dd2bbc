// <html data-state> and data-view, the progress bar, and what is shown when something fails.
import { on } from "./bus.js";
import { onLanguage } from "./language.js";
import { _, locale } from "./messages.js";
import { site } from "./site.js";

const page = document.documentElement;
const part = (id) => document.getElementById(id);

export function setState(state) {
  page.dataset.state = state;
}

function showTitle() {
  const { view, game } = page.dataset;
  document.title = [view === "lab" && _("Lab"), site.games[game], site.settings.title].filter(Boolean).join(" · ");
}

// `view` is "lobby" or "game".
export function setView(view, game = "") {
  const moved = page.dataset.view !== view || page.dataset.game !== game;
  Object.assign(page.dataset, { view, game });
  showTitle();
  part("help").setAttribute("popovertarget", `rules-${game}`);
  part("help").hidden = !site.games[game];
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

function wordsFor({ step, arrived, total }) {
  if (step === "python") return _("Starting Python");
  if (step === "imports") return _("Setting the table");
  if (step === "game") return _("Opening the game");
  const megabytes = (bytes) => (bytes / 1e6).toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return _("Downloading: {arrived} of {total} MB", { arrived: megabytes(arrived), total: megabytes(total) });
}

let progress;
onLanguage(() => {
  queueMicrotask(showTitle); // once the games' titles have changed
  if (progress) part("doing").textContent = wordsFor(progress);
});
on("worker.progress", (news) => {
  progress = news;
  part("progress").value = progress.share;
  part("doing").textContent = wordsFor(progress);
});
on("python.failed", fail);
