// Starts Python's worker before the rest of the page is read. What the worker says is kept in
// `earlyPython.missed` until bus.js takes over. A browser that is too old downloads no Python.
if (CSS.supports("color", "light-dark(red, red)") && "popover" in HTMLElement.prototype) {
  const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
  const base = new URL(".", location.href).href;
  // An iPad calls itself a Mac, and only a page can count its fingers.
  const ios = /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  if (ios) document.documentElement.dataset.ios = /** @type {any} */ (navigator).standalone ? "app" : "browser";

  const startPython = (/** @type {boolean} */ mayRestore) => {
    const worker = new Worker(`${base}${site.app}/worker/worker.js`, { type: "module" });
    /** @type {Event[]} */
    const missed = [];
    worker.onmessage = worker.onerror = (/** @type {Event} */ event) => void missed.push(event);
    worker.postMessage({ start: { site, base, ios, mayRestore, navigated: performance.timeOrigin } });
    return { worker, missed };
  };
  Object.assign(window, { startPython, earlyPython: startPython(true) });
}
