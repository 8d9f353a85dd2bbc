// A lesson's page: the bar above the notebook, and the way in for the scripts beside this one.
import { startKernel } from "./kernel.js";
import { storeLessons, watchLoading } from "./offline.js";
import { keepSaved } from "./saving.js";

const AFTER_READY = 3000; // ms; the first cell comes before storing

const template = /** @type {HTMLTemplateElement} */ (document.getElementById("lesson"));
document.body.prepend(template.content);
const part = (/** @type {string} */ selector) => /** @type {any} */ (document.querySelector(`#lesson-bar ${selector}`));
const [status, progress, back] = ["p", "progress", "a"].map(part);
const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @type {Element | null} */
let tappedOutput = null;

/** @param {string} words */
function say(words) {
  if (status.textContent !== words) status.textContent = words;
}

/** Jupyter's application and its open notebook. It sends no event when they come. */
async function opened() {
  for (;;) {
    const app = /** @type {any} */ (window).jupyterapp;
    const panel = app?.shell.currentWidget;
    if (panel?.context?.isReady) return { app, panel };
    await pause(50);
  }
}

/** Runs the chosen cell, or from a text the next code, and chooses what follows. @param {any} app @param {any} notebook */
async function run(app, notebook) {
  const isText = (/** @type {any} */ cell) => cell.model.type === "markdown" && cell.rendered;
  // A tap on a board chooses its cell too, but to run that again would throw the game away.
  const from = notebook.activeCellIndex + (notebook.activeCell?.node.contains(tappedOutput) ? 1 : 0);
  tappedOutput = null;
  const next = notebook.widgets.findIndex((/** @type {any} */ cell, /** @type {number} */ n) => n >= from && !isText(cell));
  if (next < 0) return say("No code follows.");
  notebook.deselectAll();
  notebook.activeCellIndex = next;
  const cell = notebook.activeCell;
  const running = app.commands.execute("notebook:run-cell");
  notebook.activeCellIndex = next + 1;
  await running;
  if (notebook.activeCellIndex <= next + 1) cell.node.querySelector(".jp-OutputArea")?.scrollIntoView({ block: "start" });
}

const loaded = watchLoading();
const python = new Promise((resolve) =>
  startKernel(({ share, words }) => {
    say(words);
    Object.assign(progress, { value: share ?? 0, hidden: share === undefined || share === 1 });
    if (share === 1) resolve(null);
  }),
);

const { app, panel } = await opened();
const save = keepSaved(panel.context, (words) => (progress.hidden || words !== "Saved") && say(words));
panel.content.node.addEventListener(
  "pointerdown",
  (/** @type {any} */ { target }) => (tappedOutput = target.closest(".jp-OutputArea")),
  { capture: true },
);
back.onclick = async (/** @type {MouseEvent} */ event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  await save();
  location.assign(back.href);
};

await panel.sessionContext.ready; // any sooner, Run would ask which kernel to use
Object.assign(part("#run"), { disabled: false, onclick: () => run(app, panel.content) });
Object.assign(part("#run-all"), { disabled: false, onclick: () => app.commands.execute("notebook:run-all-cells") });

await python;
await pause(AFTER_READY);
// A failure leaves the lesson as it is, and the list of lessons says that they are not stored.
const store = () =>
  storeLessons(template.dataset.version ?? "", loaded).then(
    () => (document.documentElement.dataset.offline = "ready"),
    () => (document.documentElement.dataset.offline = "no"),
  );
addEventListener("online", store);
document.addEventListener("visibilitychange", store);
await store();
