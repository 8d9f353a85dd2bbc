// A lesson's page: the bar above the notebook, and the way in for the scripts beside this one.
import { startKernel } from "./kernel.js";
import { storeLessons, watchLoading } from "./offline.js";
import { guardRunning } from "./running.js";
import { keepSaved } from "./saving.js";

const AFTER_READY = 3000; // ms; the first cell comes before storing
const BEFORE_STOP = 1000; // ms; the second half of a double tap must not land on Stop

const template = /** @type {HTMLTemplateElement} */ (document.getElementById("lesson"));
document.body.prepend(template.content);
const part = (/** @type {string} */ selector) => /** @type {any} */ (document.querySelector(`#lesson-bar ${selector}`));
const [status, progress, back] = ["p", "progress", "a"].map(part);
const isAboutSaving = () => status.textContent.startsWith("Not saved");
const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @type {Element | null} */
let tappedOutput = null;
let notice = ""; // outlasts the words about a starting Python
let following = new AbortController();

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
  if (progress.hidden && !isAboutSaving()) say((notice = ""));
  notebook.deselectAll();
  notebook.activeCellIndex = next;
  const cell = notebook.activeCell;
  const running = app.commands.execute("notebook:run-cell");
  notebook.activeCellIndex = next + 1;
  await running;
  if (notebook.activeCellIndex <= next + 1) keepInSight(cell.node.querySelector(".jp-OutputArea"));
}

/** Scrolls to an output, and stays there until the reader moves: boards are drawn late. @param {Element | null} output */
function keepInSight(output) {
  if (!output) return;
  following.abort();
  const { signal } = (following = new AbortController());
  const observer = new ResizeObserver(() => output.scrollIntoView({ block: "start" }));
  for (const each of document.querySelectorAll(".jp-OutputArea")) observer.observe(each);
  signal.onabort = () => observer.disconnect();
  for (const event of ["pointerdown", "wheel", "keydown"]) addEventListener(event, () => following.abort(), { capture: true, signal });
}

/** Stop takes the place of Run all while Python is at work. @param {any} session */
function offerStop(session) {
  let timer = 0;
  const show = () => {
    part("#stop").hidden = session.session?.kernel?.status !== "busy";
    part("#run-all").hidden = !part("#stop").hidden;
  };
  const showSoon = () => {
    clearTimeout(timer);
    timer = window.setTimeout(show, BEFORE_STOP);
  };
  session.statusChanged.connect(showSoon);
  showSoon();
}

const loaded = watchLoading();
const python = new Promise((resolve) =>
  startKernel(({ share, words }) => {
    say(words || notice);
    Object.assign(progress, { value: share ?? 0, hidden: share === undefined || share === 1 });
    if (share === 1) resolve(null);
  }),
);

const { app, panel } = await opened();
const save = keepSaved(panel.context, (words) => (words !== "Saved" || !status.textContent || isAboutSaving()) && say(words));
guardRunning(app.commands, panel, (words) => say((notice = words)));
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
part("#stop").onclick = () => app.commands.execute("notebook:interrupt-kernel");

await python;
offerStop(panel.sessionContext);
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
