// Serves one whole build of the site from this device. It is the same for every build, and which
// build it serves is written in a cache. So a new deployment changes nothing until the player
// says yes, even after every tab has closed. Pages of older builds send it messages too: the
// messages and the caches' names are released (docs/contributors/browser-storage.md).
const BASE = self.registration.scope;
const INDEX = `${BASE}index.html`;
const CHOICE = `${BASE}chosen-build`;
const CHOICE_CACHE = `inglenook-choice ${BASE}`;
const BUILD_CACHE = `inglenook-build ${BASE} `;
const LASTING = /^(lib|app-[^/]+)\//; // the content at these paths never changes
const TOP_LEVEL = /^([^/]+\.\w+)?$/; // other folders are the lessons', or another site's
const LESSONS = /^lessons\//; // as deployed; offline, as this build or web/lessons/offline.js has them
const STALLED_AFTER = 60_000;

self.oninstall = () => self.skipWaiting();

self.onfetch = (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(BASE)) return;
  const [path] = request.url.slice(BASE.length).split(/[?#]/);
  if (LESSONS.test(path)) {
    const stored = async () => (await caches.match(BASE + path.replace(/\/$/, "/index.html"))) ?? Response.error();
    return event.respondWith(fetch(request).catch(stored));
  }
  if (!LASTING.test(path) && !TOP_LEVEL.test(path)) return;
  const kept = find(path || "index.html").catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetch(request)));
};

async function find(path) {
  // In any build's cache, since a tab of an older build may still be open.
  if (LASTING.test(path)) return caches.match(BASE + path);
  return caches.match(BASE + path, { cacheName: BUILD_CACHE + (await chosen()) });
}

// The page is stored last, so a build that has it is whole.
const isWhole = async (build) =>
  Boolean(await caches.match(INDEX, { cacheName: BUILD_CACHE + build }));

const chosen = async () => (await caches.match(CHOICE, { cacheName: CHOICE_CACHE }))?.text();

async function choose(build) {
  if (!(await isWhole(build))) throw new Error("That version is no longer on this device.");
  await (await caches.open(CHOICE_CACHE)).put(CHOICE, new Response(build));
}

async function download(path, cache) {
  const stalled = new AbortController();
  let timer;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALLED_AFTER);
  };
  wait();
  try {
    const response = await fetch(BASE + path, { cache, priority: "low", signal: stalled.signal });
    if (!response.ok) throw new Error(`${path}: the server answered ${response.status}.`);
    const watch = new TransformStream({ transform: (chunk, next) => (wait(), next.enqueue(chunk)) });
    const body = response.body?.pipeThrough(watch);
    return [await new Response(body).arrayBuffer(), response.headers.get("Content-Type") ?? ""];
  } finally {
    clearTimeout(timer);
  }
}

async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (n) => n.toString(16).padStart(2, "0")).join("");
}

// The file with exactly this content: from another build, the browser's cache or the server.
async function verified(path, hash) {
  const kept = await caches.match(BASE + path);
  if (kept?.headers.get("Sha256") === hash) return kept;
  for (const cache of ["force-cache", "reload"]) {
    const [bytes, type] = await download(path, cache).catch((error) => {
      if (cache === "reload") throw error;
      return [];
    });
    if (bytes && (await sha256(bytes)) === hash) {
      return new Response(bytes, { headers: { "Content-Type": type, Sha256: hash } });
    }
  }
  throw new Error(`${path} is not the file that this version needs.`);
}

// Goes on from where an earlier try stopped.
async function store({ build, files: shared, languages }, language) {
  const files = { ...shared, ...languages?.[language] };
  const cache = await caches.open(BUILD_CACHE + build);
  const have = new Set((await cache.keys()).map(({ url }) => url));
  const paths = Object.keys(files).filter((path) => path !== "index.html");
  for (const path of [...paths, "index.html"]) {
    if (!have.has(BASE + path)) await cache.put(BASE + path, await verified(path, files[path]));
  }
}

// Each tab holds a lock with the name of its build's cache.
async function sweep(...builds) {
  const { held } = await navigator.locks.query();
  const wanted = [...builds.map((build) => BUILD_CACHE + build), ...held.map(({ name }) => name)];
  for (const name of await caches.keys()) {
    if (name.startsWith(BUILD_CACHE) && !wanted.includes(name)) await caches.delete(name);
  }
}

// Stores the deployed build. `running` is the build of the page that asks, and `language` its reader's.
async function stock(running, language) {
  let update, trouble;
  try {
    const [bytes] = await download("offline.json", "no-cache");
    const deployed = JSON.parse(new TextDecoder().decode(bytes));
    await sweep(await chosen(), deployed.build);
    await store(deployed, language);
    // A page that runs it already needs no asking, and any whole build is better than none.
    if (deployed.build === running || !(await isWhole(await chosen()))) await choose(deployed.build);
    if (deployed.build !== running) update = deployed.build;
  } catch (error) {
    trouble = error.name;
  }
  const offline = await isWhole(await chosen());
  if (offline) await self.clients.claim();
  return { offline, update, trouble };
}

const errands = { stock, choose };

self.onmessage = (event) => {
  const { errand, build, language } = event.data ?? {};
  const [port] = event.ports;
  if (!Object.hasOwn(errands, errand) || !port) return;
  // A yes must not wait behind a download, but two downloads must not sweep each other away.
  const done = navigator.locks.request(`inglenook-${errand} ${BASE}`, () => errands[errand](build, language));
  const reply = done.catch((error) => ({ trouble: error.name }));
  event.waitUntil(reply.then((answer) => port.postMessage(answer ?? {})));
};
