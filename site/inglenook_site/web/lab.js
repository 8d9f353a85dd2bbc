// The lab on show: the page's half of page/lab.py.
import { ask as askPython, on, tell } from "./bus.js";
import { site } from "./site.js";
import { loadBokeh, loadScript } from "./stage.js";

const ask = /** @type {(topic: string, data: unknown) => Promise<unknown>} */ (askPython);
const bokeh = () => /** @type {any} */ (window).Bokeh;
const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const SLOW = 400; // milliseconds
const loaded = new Map();
/** @type {{ number: number, item: object, patches: object[], views?: any, document?: any } | undefined} */
let shown;

async function loadWidgets() {
  await loadBokeh();
  for (const path of site.panel.widgets) {
    if (!loaded.has(path)) loaded.set(path, loadScript(path));
    await loaded.get(path).catch((/** @type {Error} */ error) => {
      loaded.delete(path);
      throw error;
    });
  }
}

/**
 * Sends changes one at a time. While Python is busy, a dragged slider keeps only its latest value.
 * @param {number} number @param {any} mirror
 */
function sendChanges(number, mirror) {
  const waiting = new Map();
  mirror.on_change(async (/** @type {any} */ event) => {
    if (event.sync === false) return;
    const busy = waiting.size > 0;
    const key = event.attr ? `${event.model.id} ${event.attr}` : event;
    waiting.set(key, mirror.create_json_patch([event]));
    if (busy) return;
    // Not at once: even a fade that has yet to begin has the whole lab painted anew.
    const slow = setTimeout(() => (part("lab").ariaBusy = "true"), SLOW);
    while (waiting.size) {
      const [[next, patch]] = waiting;
      await ask("lab.patch", { number, patch }).catch(() => {}); // Python logs its own errors
      if (waiting.get(next) === patch) waiting.delete(next);
    }
    clearTimeout(slow);
    part("lab").ariaBusy = null;
  });
}

/** @param {any} views */
function remove(views) {
  const mirror = views.roots[0].model.document;
  for (const view of views.roots) view.remove();
  mirror.clear({ sync: false });
  bokeh().documents.splice(bokeh().documents.indexOf(mirror), 1);
}

/** @param {string} game @param {boolean} fromGame @param {() => boolean} isCurrent */
export async function openLab(game, fromGame, isCurrent) {
  part("lab-back").hidden = !fromGame;
  part("lab-play").hidden = fromGame;
  part("lab-play").setAttribute("href", `#/${game}`);
  const packs = [game, "later", "lab"].map((pack) => ask("worker.pack", pack));
  await Promise.all([loadWidgets(), ...packs]);
  if (!isCurrent()) return;
  await ask("lab.open", { game, from_game: fromGame });
  const lab = shown;
  if (!lab || !isCurrent()) return;
  const views = await bokeh().embed.embed_item(lab.item, part("lab"));
  if (lab !== shown) return remove(views);
  Object.assign(lab, { views, document: views.roots[0].model.document });
  sendChanges(lab.number, lab.document);
  for (const patch of lab.patches.splice(0)) lab.document.apply_json_patch(patch);
  await views.roots[0].ready;
}

on("lab.show", (/** @type {any} */ { number, item }) => (shown = { number, item, patches: [] }));

on("lab.patch", (/** @type {any} */ { number, patch }) => {
  if (!shown || shown.number !== number) return;
  if (shown.document) shown.document.apply_json_patch(patch);
  else shown.patches.push(patch);
});

on("router.entering", () => {
  if (shown?.views) remove(shown.views);
  shown = undefined;
  tell("lab.close");
});

part("lab-back").onclick = () => history.back();

// A plot reads its colours only as it paints.
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  for (const view of shown?.views?.all_views() ?? []) view.request_repaint?.();
});
