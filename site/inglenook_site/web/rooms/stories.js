// The lobby's list of the stories that this device has been a guest at. It needs Python only to
// tell a story in another language than it was kept in.
import { ask as askPython, on } from "../bus.js";
import { download } from "../keeping/download.js";
import { progressOf, titleOf } from "../keeping/records.js";
import { language, onLanguage } from "../language.js";
import { _ } from "../messages.js";
import { deleteStory, keptStories, putStory } from "./copies.js";

/**
 * @typedef {object} Story
 * @property {string} id
 * @property {{ game: string, name: string }} label
 * @property {{ moves: number, over: boolean, played: number }} summary
 * @property {string} page A whole web page.
 * @property {string} [language] The page's.
 * @property {unknown} [source] What Python draws the page from.
 */

const ask = /** @type {(topic: string, data: unknown) => Promise<string>} */ (askPython);
/** @type {Story | undefined} */
let reading;

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
const part = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/** @type {(id: string, story: Story) => Promise<void>} */
export async function keepStory(id, story) {
  await putStory({ ...story, id, summary: { ...story.summary, played: Date.now() } });
  await draw();
}

/** @param {Story} story */
async function read(story) {
  /** @param {string} page */
  function show(page) {
    part("#story-reader iframe").setAttribute("srcdoc", page);
    part("#story-download").onclick = () => download(`${story.label.game}-story.html`, "text/html", page);
  }
  reading = story;
  show(story.page);
  part("#story-reader").showPopover();
  if (!story.source || story.language === language) return;
  try {
    await ask("worker.pack", story.label.game);
    const page = await ask("room.story", story.source);
    if (reading === story) show(page);
  } catch {
    // It can still be read as it was kept.
  }
}

/** @param {Story} story */
function rowOf(story) {
  const { content } = /** @type {HTMLTemplateElement} */ (part("#stories-row"));
  const row = part("li", document.importNode(content, true));
  const [open, remove] = row.querySelectorAll("button");
  let deleted = false;
  function fill() {
    const { name } = story.label;
    part(".name", row).textContent = name;
    part(".progress", row).textContent = deleted ? _("Deleted") : `${titleOf(story)} · ${progressOf(story)}`;
    remove.textContent = deleted ? _("Undo") : _("Delete");
    open.hidden = deleted;
    for (const button of [open, remove]) button.ariaLabel = `${button.textContent}: ${name}`;
  }
  open.onclick = () => read(story);
  remove.onclick = async ({ detail }) => {
    if (detail > 1) return;
    deleted = !deleted;
    await (deleted ? deleteStory(story) : putStory(story));
    fill();
  };
  fill();
  return row;
}

async function draw() {
  if (document.documentElement.dataset.view !== "lobby") return;
  /** @type {Story[]} */
  const stories = await keptStories();
  stories.sort((a, b) => b.summary.played - a.summary.played);
  part("#stories ul").replaceChildren(...stories.map(rowOf));
  part("#stories").hidden = !stories.length;
}

on("router.entering", () => queueMicrotask(draw));
onLanguage(draw);
part("#shelf").after(part("#stories"));
