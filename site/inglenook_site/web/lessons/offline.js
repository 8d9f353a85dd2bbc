// Stores the lessons on this device. The service workers answer from here when the network fails.
import { BASE, LITE } from "./places.js";

const CACHE = `inglenook-lessons ${BASE} `;
const WHOLE = `${LITE}stored`; // written last
const PAGE = `${LITE}notebooks/index.html`;

export const areStored = async () => Boolean(await globalThis.caches?.match(WHOLE));

/** @param {Cache} cache @param {string} url */
async function store(cache, url) {
  if (await cache.match(url)) return;
  // A name that holds a digest never changes its content, so the page's own copy will do.
  const lasting = /[0-9a-f]{7}[./]/.test(url.slice(BASE.length)) && !url.startsWith(`${LITE}files/`);
  const response = await fetch(url, { cache: lasting ? "force-cache" : "no-cache" });
  if (!response.ok) throw new Error(`${url}: the server answered ${response.status}.`);
  // Anew, because a page may not be given a response that was redirected.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await cache.put(url, new Response(await response.blob(), { headers }));
}

/** Notes which parts of Jupyter this page loads: most of it is never needed. */
export function watchLoading() {
  /** @type {Set<string>} */
  const loaded = new Set();
  new PerformanceObserver((entries) => {
    for (const { name } of entries.getEntries()) {
      if (name.startsWith(`${LITE}build/`)) loaded.add(name.replace(/[?#].*/, ""));
    }
  }).observe({ type: "resource", buffered: true });
  return loaded;
}

/**
 * An older version stays, and is the one that answers, until this one is whole.
 * @param {string} version @param {Set<string>} loaded
 */
export async function storeLessons(version, loaded) {
  const cache = await caches.open(CACHE + version);
  if (!(await cache.match(WHOLE))) {
    const deployed = await (await fetch(`${LITE}offline.json`, { cache: "no-cache" })).json();
    if (deployed.version !== version) throw new Error("The site has changed since this page was opened.");
    const listed = deployed.files.map((/** @type {string} */ path) => BASE + path);
    for (const url of [...listed.filter((/** @type {string} */ url) => url !== PAGE), ...loaded, PAGE]) await store(cache, url);
    await navigator.serviceWorker.register(`${BASE}service-worker.js`); // it serves the list of lessons
    await cache.put(WHOLE, new Response());
    for (const name of await caches.keys()) {
      if (name.startsWith(CACHE) && name !== CACHE + version) await caches.delete(name);
    }
  }
  for (const url of loaded) await store(cache, url);
}
