// The lobby's language menu, and the page's half of page/language.py.
import { ask as askPython, hasFailed, on } from "./bus.js";
import { chooseLanguage, language, onLanguage } from "./language.js";
import { site } from "./site.js";

const ask = /** @type {(topic: string, data: unknown) => Promise<unknown>} */ (askPython);
const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const choices = part("languages").querySelectorAll("button");
const english = { games: site.games, guides: site.guides };

const reportFailure = () => part("language-failed").showPopover();
const choose = (/** @type {string} */ code) => chooseLanguage(code).catch(reportFailure);

for (const button of choices) button.onclick = () => choose(button.lang);
on("language.chosen", choose);

onLanguage((catalogue) => {
  Object.assign(site, english, catalogue.site);
  for (const button of choices) button.ariaPressed = `${button.lang === language}`;
  part("language-name").textContent = site.languages[language].name;
  ask("worker.language", { code: language, translations: catalogue.scripts }).catch(() => hasFailed() || reportFailure());
});
