// Asks `inglenook serve` what has changed, and shows its news. See live/preview.py.
// It polls, because a browser has only six connections for all its tabs, and a stream would hold one.

/**
 * @typedef {object} State
 * @property {string} [page] Changes when only a reload will do. There is none until a build has worked.
 * @property {string} [words] Changes with the games' cards and rules in the HTML page.
 * @property {string} [code] Changes with the games' own files.
 * @property {string} [news] What the server is busy with.
 * @property {string} [mistake] With its file and line.
 * @property {string} [source] That line.
 */

const BETWEEN_POLLS = 200; // ms
const WHILE_STOPPED = 2000;

/** @type {(tag: string, properties: object, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

document.head.append(element("link", { rel: "stylesheet", href: new URL("live.css", import.meta.url) }));

/** @param {State} state @param {string} advice */
export function show({ news, mistake, source }, advice = "") {
  document.getElementById("live")?.remove();
  if (!news && !mistake) return;
  const box = element("section", { id: "live", lang: "en", dir: "ltr", role: mistake ? "alert" : "status" });
  if (mistake) {
    const [, place, cause] = mistake.match(/^([^\n]*?\.\w+(?:, line \d+)?): (.*)$/s) ?? ["", "A mistake in your files", mistake];
    const close = element("button", { className: "button", onclick: () => box.remove() }, "Close");
    box.append(element("header", {}, element("h2", {}, place), close));
    if (source) box.append(element("pre", {}, source));
    box.append(element("p", {}, cause), element("p", { className: "soft" }, advice));
  } else box.append(news ?? "");
  document.body.append(box);
}

/** Calls `changed` with the server's state, and then each time it changes. @param {(state: State) => Promise<void> | void} changed */
export async function follow(changed) {
  let last;
  let wake = () => {};
  document.addEventListener("visibilitychange", () => wake()); // a hidden tab's timers are slow
  for (;;) {
    const text = await fetch("live/state.json", { cache: "no-store" }).then(
      (response) => (response.ok ? response.text() : undefined),
      () => undefined,
    );
    if (text && text !== last) await changed(JSON.parse(text));
    last = text ?? last;
    await new Promise((resolve) => setTimeout((wake = () => resolve(undefined)), text ? BETWEEN_POLLS : WHILE_STOPPED));
  }
}
