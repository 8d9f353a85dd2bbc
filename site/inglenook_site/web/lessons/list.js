// The list of lessons: Download, Reset, a student's other notebooks, and what works offline.
import { copyNames, copyText, setAside } from "./copies.js";
import { areStored } from "./offline.js";
import { BASE, LITE } from "./places.js";

const part = (/** @type {string} */ id) => /** @type {any} */ (document.getElementById(id));
const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @type {Record<string, (name: string) => Promise<string>>} each returns what to tell the student */
const actions = {
  async download(name) {
    const own = await copyText(name);
    const published = own ? undefined : await fetch(`${LITE}files/${name}`).catch(() => undefined);
    if (!own && !published?.ok) return "It could not be downloaded. Check your connection.";
    const href = URL.createObjectURL(new Blob([own ?? (await published?.text())], { type: "application/x-ipynb+json" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    return own ? "Downloaded your copy." : "Downloaded the published copy.";
  },
  async reset(name) {
    const spare = await setAside(name);
    await showOthers();
    return spare ? `Reset. Your copy is now ${spare}, below.` : "This is the published copy already.";
  },
};

async function showOthers() {
  const published = all("#published li").map((item) => item.dataset.file);
  const others = (await copyNames()).filter((name) => !published.includes(name));
  const items = others.map((name) => {
    const item = part("other").content.firstElementChild.cloneNode(true);
    item.dataset.file = item.querySelector("h3").textContent = name;
    item.querySelector("a").href = `${LITE}notebooks/index.html?path=${encodeURIComponent(name)}`;
    for (const button of item.querySelectorAll(".button")) button.ariaLabel = `${button.textContent} ${name}`;
    return item;
  });
  part("others").hidden = !items.length;
  part("others").querySelector("ul").replaceChildren(...items);
}

async function showOffline() {
  const stored = await areStored();
  const reachable = stored || (await fetch(`${BASE}offline.json`, { cache: "no-store" }).then(() => true, () => false));
  part("stored").hidden = !stored;
  part("unreachable").hidden = reachable;
  for (const link of all("[data-opens]")) link.inert = !reachable;
}

document.addEventListener("click", async ({ target }) => {
  const button = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-action]"));
  if (!button) return;
  const item = /** @type {any} */ (button.closest("li"));
  const outcome = actions[button.dataset.action ?? ""](item.dataset.file);
  item.querySelector("[role=status]").textContent = await outcome.catch((error) => `That failed: ${error.message}`);
});

const show = () => showOthers().finally(showOffline);
for (const event of ["online", "offline"]) addEventListener(event, show);
addEventListener("pageshow", ({ persisted }) => persisted && show());
show();
