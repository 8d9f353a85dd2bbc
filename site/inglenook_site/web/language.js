// Shows the page in the reader's language. It needs no other part of the page to have started, so
// the credits and the notice of a failed start are translated too.
import { setTranslations } from "./messages.js";

/**
 * One language's words for the page, from builder/web/languages.py.
 * @typedef {object} Catalogue
 * @property {Record<string, string>} html By the number in an element's `data-message`.
 * @property {import("./messages.js").Translations} scripts
 * @property {object} site What takes the place of parts of web/site.js.
 */

const ATTRIBUTES = ["aria-label", "content", "placeholder", "title"];
const PATIENCE = 15_000; // ms for the first catalogue, before the page is shown in English

// From templates/choose-language.js.
const { languages, preferred, storageKey } = /** @type {any} */ (window).languageChoice;
const page = document.documentElement;
/** @type {Record<string, string>} */
const english = {};
/** @type {((catalogue: Catalogue) => void)[]} */
const listeners = [];
let requests = 0;
/** @type {Catalogue | undefined} */
let shown;

export let language = "en";

/** Calls `listener` when the first language is shown, and at each change. @param {(catalogue: Catalogue) => void} listener */
export function onLanguage(listener) {
  listeners.push(listener);
  if (shown) queueMicrotask(() => shown && listener(shown));
}

/** @type {(root: ParentNode, html: Catalogue["html"]) => void} */
function translateHtml(root, html) {
  for (const element of root.querySelectorAll("[data-message]")) {
    const key = element.getAttribute("data-message") ?? "";
    english[key] ??= element.textContent ?? "";
    element.textContent = html[key] ?? english[key];
  }
  for (const name of ATTRIBUTES) {
    for (const element of root.querySelectorAll(`[data-message-${name}]`)) {
      const key = element.getAttribute(`data-message-${name}`) ?? "";
      english[key] ??= element.getAttribute(name) ?? "";
      element.setAttribute(name, html[key] ?? english[key]);
    }
  }
  for (const template of root.querySelectorAll("template")) translateHtml(template.content, html);
}

/** @type {(code: string) => Promise<Catalogue>} */
async function download(code) {
  if (code === "en") return { html: {}, scripts: {}, site: {} };
  const response = await fetch(languages[code].catalogue, { signal: AbortSignal.timeout(PATIENCE) });
  return response.json();
}

/** @param {string} code */
async function show(code) {
  const request = ++requests;
  const catalogue = await download(code);
  if (request !== requests) return;
  if (code !== language) translateHtml(document, catalogue.html);
  [language, shown] = [code, catalogue];
  Object.assign(page, { lang: code, dir: languages[code].direction });
  document.querySelector("link[rel=manifest]")?.setAttribute("href", languages[code].manifest);
  setTranslations(code, catalogue.scripts);
  for (const listener of listeners) listener(catalogue);
}

/** Changes the language and remembers it. If it cannot be downloaded, nothing changes. @param {string} code */
export async function chooseLanguage(code) {
  await show(code);
  try {
    localStorage.setItem(storageKey, language);
  } catch {
    // Without storage, the choice lasts for this visit.
  }
}

/** Settles when the page is in its first language. */
export const languageShown = show(preferred)
  .catch(() => show("en"))
  .finally(() => delete page.dataset.translating);
