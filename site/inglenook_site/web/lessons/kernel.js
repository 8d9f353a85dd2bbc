// Starts Python while Jupyter is still loading, which alone would start it only afterwards.
import { LITE } from "./places.js";

/** Resolves once JupyterLite's service worker, through which Python reads files, is running. */
async function serviceWorker() {
  const registration = await navigator.serviceWorker?.register(`${LITE}service-worker.js?enableCache=false`);
  const coming = registration && !registration.active && (registration.installing ?? registration.waiting);
  if (!coming) return;
  await new Promise((resolve) =>
    coming.addEventListener("statechange", () => ["activated", "redundant"].includes(coming.state) && resolve(null)),
  );
}

/** @param {(progress: { share?: number, words: string }) => void} show */
export async function startKernel(show) {
  const Stock = Worker;
  /** @type {Worker | undefined} */
  let early;
  let asked = crossOriginIsolated; // there Jupyter uses another kind of worker

  /** @param {string | URL} url @param {WorkerOptions} [options] */
  function watched(url, options) {
    const worker = new Stock(url, options);
    worker.addEventListener("message", ({ data }) => data?.progress && show(data.progress));
    return worker;
  }

  window.Worker = new Proxy(Stock, {
    construct(_, [url, options]) {
      if (!String(url).includes("/pyodide-kernel-extension/")) return new Stock(url, options);
      const worker = early ?? watched(url, options);
      [early, asked] = [undefined, true];
      return worker;
    },
  });
  await serviceWorker().catch(() => {}); // lessons run without it
  if (!asked) early = watched(`${LITE}early-kernel.js`, { type: "module" });
}
