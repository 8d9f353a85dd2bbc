// Chooses the language before the page is drawn: the one last chosen here, or else the browser's.
{
  /** @type {Record<string, { catalogue: string }>} */
  const languages = JSON.parse(document.getElementById("site")?.textContent ?? "").languages;
  const storageKey = `inglenook-language ${new URL(".", location.href).pathname}`;
  const wanted = [...navigator.languages];
  try {
    wanted.unshift(localStorage.getItem(storageKey) ?? "");
  } catch {
    // Storage is switched off.
  }
  const codes = Object.keys(languages);
  const stem = (/** @type {string} */ code) => code.toLowerCase().split("-")[0];
  const match = (/** @type {string} */ tag) =>
    codes.find((code) => code.toLowerCase() === tag.toLowerCase()) ??
    codes.find((code) => code === stem(tag)) ??
    codes.find((code) => stem(code) === stem(tag) && !/-X.$/.test(code)); // not a pseudo-language
  const preferred = wanted.map(match).find(Boolean) ?? "en";
  if (preferred !== "en") {
    document.documentElement.dataset.translating = "";
    const link = { rel: "preload", as: "fetch", crossOrigin: "", href: languages[preferred].catalogue };
    document.head.append(Object.assign(document.createElement("link"), link));
  }
  Object.assign(window, { languageChoice: { languages, preferred, storageKey } });
}
