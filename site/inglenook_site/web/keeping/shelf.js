// The lobby's list of stored games. All but opening a game works before Python is up.
import { on } from "../bus.js";
import { onLanguage } from "../language.js";
import { _ } from "../messages.js";
import { base, site } from "../site.js";
import { currentId, heldHere, lose } from "./current.js";
import { download } from "./download.js";
import { Held, retryAll, troubleOf, unsaved } from "./held.js";
import { LARGEST_FILE, addressOf, all, find, markOf, nameOf, progressOf, saveOf, titleOf, waitsHere } from "./records.js";
import { bring, refuse } from "./routes.js";
import * as store from "./store.js";

const SHOWN = 3; // more would push the games off a phone's screen

const part = (id) => document.getElementById(id);
const list = part("shelf-games");
const deleted = new Map(); // by id: what Undo puts back, until the page is closed
const running = new Set();
let showAll = false;
let renaming;
let unfolded;
let nextFocus;
let draws = 0;

function say(words) {
  part("shelf-status").textContent = words;
}

// As an image, because a second copy in the page would repeat the ids of its gradients.
function coverOf(game) {
  const svg = document.querySelector(`.game .cover[href="#/${CSS.escape(game)}"] svg`);
  if (!svg) return `${site.app}/icon.svg`;
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
}

function rowOf(game) {
  const { id } = game.label;
  const kind = deleted.has(id) ? "deleted" : renaming === id ? "renaming" : "game";
  const row = part(`shelf-${kind}`).content.firstElementChild.cloneNode(true);
  const fill = (selector, values) => Object.assign(row.querySelector(selector) ?? {}, values);
  const name = nameOf(game);
  Object.assign(row.dataset, { id, kind });
  fill(".name", { textContent: name });
  if (kind === "deleted") {
    const [before, after] = _("Deleted {name}.", { name: "\0" }).split("\0");
    row.querySelector(".words").replaceChildren(before, row.querySelector(".name"), after);
  }
  fill("input", { value: name });
  fill(".progress", { textContent: `${titleOf(game)} · ${progressOf(game)}` });
  fill(".mark", { hidden: !markOf(game), textContent: markOf(game), className: waitsHere(game) ? "mark yours" : "mark" });
  fill(".trouble", { hidden: !game.trouble, textContent: _("Not saved. {reason}", { reason: game.trouble ?? "" }) });
  fill("a", { href: `#${addressOf(game)}`, textContent: game.summary?.over ? _("Open") : _("Resume") });
  fill(".tools", { hidden: unfolded !== id });
  fill("[data-do=more]", { ariaExpanded: String(unfolded === id) });
  for (const control of row.querySelectorAll("a, [data-do]")) {
    control.ariaLabel = `${control.ariaLabel ?? control.textContent}: ${name}`;
  }
  fill("img", { src: coverOf(game.label.game) });
  return row;
}

// `focus` is a selector for what should have the focus afterwards.
async function draw(focus) {
  if (document.documentElement.dataset.view !== "lobby") return;
  const turn = ++draws;
  nextFocus = focus ?? nextFocus;
  const stored = await all();
  if (turn !== draws) return;
  for (const { label } of stored) deleted.delete(label.id);
  const games = [...stored, ...deleted.values()];
  games.sort((a, b) => waitsHere(b) - waitsHere(a) || (b.summary?.played ?? 0) - (a.summary?.played ?? 0));
  const shown = Math.max(SHOWN, games.filter(waitsHere).length);
  const rows = games.slice(0, showAll ? Infinity : shown).map(rowOf);
  nextFocus ??= selectorOf(document.activeElement);
  // A row that has not changed stays in place, with its focus and its half-typed name.
  const old = new Map([...list.children].map((row) => [row.dataset.id, row]));
  const kept = rows.map((row) => {
    const before = old.get(row.dataset.id);
    const typing = row.dataset.kind === "renaming" && before?.dataset.kind === "renaming";
    return typing || before?.isEqualNode(row) ? before : row;
  });
  for (const row of old.values()) if (!kept.includes(row)) row.remove();
  kept.forEach((row, at) => list.children[at] === row || list.insertBefore(row, list.children[at]));
  part("shelf").hidden = !games.length;
  part("shelf-all").hidden = games.length <= shown;
  part("shelf-all").textContent = showAll ? _("Show fewer") : _("Show all {n}", { n: games.length });
  const target = nextFocus && list.querySelector(nextFocus);
  nextFocus = undefined;
  if (target !== document.activeElement) target?.focus();
  target?.select?.();
}

const control = (id, action) => `[data-id="${id}"] [data-do=${action}]`;

// Finds a control again after its row is redrawn.
function selectorOf(element) {
  const id = element?.closest("#shelf [data-id]")?.dataset.id;
  if (!id || element.form) return undefined;
  return element.dataset.do ? control(id, element.dataset.do) : `[data-id="${id}"] a`;
}

// Each resolves to what should have the focus next.
const actions = {
  more(id) {
    unfolded = unfolded === id ? undefined : id;
    return control(id, "more");
  },
  rename(id) {
    renaming = id;
    return "input";
  },
  cancel(id) {
    renaming = undefined;
    return control(id, "more");
  },
  async name(id, row) {
    const name = row.querySelector("input").value.trim();
    const held = heldHere(id);
    if (held) held.record.label.name = name;
    await store.setName(id, name).catch((error) => {
      if (!unsaved.has(id)) throw error;
    });
    unfolded = undefined;
    return actions.cancel(id);
  },
  async copy(id) {
    const record = await find(id);
    const summary = { ...record.summary, played: Date.now() };
    const copy = Held.separate({ ...record, summary }, _("{name} (copy)", { name: nameOf(record) }));
    unfolded = undefined;
    return control(copy.id, "more");
  },
  async download(id) {
    downloadSave(await find(id));
  },
  async delete(id) {
    const [held, owed] = [heldHere(id), unsaved.get(id)?.record];
    const stored = await store.remove(id).catch((error) => {
      if (!owed) throw error;
    });
    if (held) lose(held.record.label.holder, true);
    if (owed ?? stored) deleted.set(id, owed ?? stored);
    unfolded = undefined;
    retryAll();
    return control(id, "undo");
  },
  undo(id) {
    const record = deleted.get(id);
    deleted.delete(id);
    if (record) Held.copy(record, record.label.name, id);
    return control(id, "more");
  },
};

const downloadSave = (record) =>
  download(`${record.label.game}-move-${record.steps.length - 1}.json`, "application/json", saveOf(record));

async function run(action, target) {
  const row = target.closest("[data-id]");
  if (running.has(action + row.dataset.id)) return;
  running.add(action + row.dataset.id);
  say("");
  try {
    const focus = await actions[action](row.dataset.id, row);
    store.announce();
    await draw(focus);
  } catch (error) {
    if (!(error instanceof DOMException)) reportError(error);
    say(_("That did not work. {reason}", { reason: troubleOf(error) }));
  }
  running.delete(action + row.dataset.id);
}

list.addEventListener("click", (event) => {
  // The second half of a double tap would copy again, or land on the row that has moved there.
  if (event.detail > 1) return event.preventDefault();
  const { target } = event;
  const action = target.closest("[data-do]")?.dataset.do;
  if (action) run(action, target);
});
list.addEventListener("submit", (event) => {
  event.preventDefault();
  run("name", event.target);
});
list.addEventListener("keydown", ({ key, target, isComposing }) => {
  if (key === "Escape" && !isComposing && target.form) run("cancel", target);
});

part("shelf-all").onclick = () => {
  showAll = !showAll;
  draw();
};

part("open-file").onchange = ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  const reader = new FileReader();
  reader.onload = () => bring({ base64: reader.result.split("base64,")[1] ?? "" });
  reader.onerror = () => refuse(_("{file} could not be read.", { file: file.name }));
  // One byte over the limit is enough for Python to refuse the file by its size.
  reader.readAsDataURL(file.slice(0, LARGEST_FILE + 1));
  target.value = "";
};

part("open-link").onsubmit = (event) => {
  event.preventDefault();
  const text = event.target.elements.link.value;
  // Any other address of this site, such as a room's, is simply followed.
  const [, folder, path] = text.trim().match(/^([^#\s]*)#(\/\S*)$/) ?? [];
  if (folder === base && !path.includes("/link/")) location.hash = path;
  else bring({ text });
};

// A game that Python can no longer show can still be downloaded.
on("python.failed", () => {
  const held = heldHere(currentId());
  if (!held) return;
  Object.assign(part("failed-download"), { hidden: false, onclick: () => downloadSave(held.record) });
  part("retry").after(" ", part("failed-download"));
});

on("router.entering", () => queueMicrotask(draw));
on("keeping.written", () => draw());
store.onNews(() => draw());
onLanguage(() => draw());
part("lobby-top").append(part("keeping-refusal"), part("shelf"));
