// Translates the scripts' own words, in the page and in the worker. Call these as the words are
// shown, not as a module loads: the language may not have arrived yet, and it can change.

/**
 * By the English, each translation: a plural has one for each of Intl's categories.
 * @typedef {Record<string, string | Record<string, string>>} Translations
 * @typedef {Record<string, string | number>} Values
 */

const ENGLISH = "en-GB"; // whose lists have no comma before "and"
// Scripts have no stock names, so of a translator's {name|f:…|…} the last choice always applies.
const PLACEHOLDER = /\{(\w+)[.\w]*(?:\|(?:[^{}]*\|)?([^{}|]*))?\}/g;

/** The reader's language, as Intl takes it. */
export let locale = ENGLISH;
/** @type {Translations} */
let translations = {};
/** @type {(value?: unknown) => void} */
let announce;
/** Settles once the language is known. */
export const translationsSet = new Promise((resolve) => (announce = resolve));

/** @type {(language: string, found: Translations) => void} */
export function setTranslations(language, found) {
  [locale, translations] = [language === "en" ? ENGLISH : language, found];
  announce();
}

/** @type {(text: string, values: Values) => string} */
const filled = (text, values) =>
  text.replace(PLACEHOLDER, (whole, name, choice) => choice ?? values[name]?.toLocaleString(locale) ?? whole);

/** @type {(text: string, values?: Values) => string} */
export const _ = (text, values = {}) => filled(String(translations[text] ?? text), values);

/** @type {(text: string, plural: string, n: number, values?: Values) => string} */
export function ngettext(text, plural, n, values = {}) {
  const forms = /** @type {Record<string, string> | undefined} */ (translations[`${text}\0${plural}`]);
  const form = forms?.[new Intl.PluralRules(locale).select(n)] ?? forms?.other;
  return filled(form ?? (n === 1 ? text : plural), { n, ...values });
}

/** @type {(names: string[]) => string} */
export const listed = (names) => new Intl.ListFormat(locale).format(names);
