// JupyterLite's service worker, behind one rule of ours: when the network fails, answer with what
// web/lessons/offline.js has stored.
const NAMED_BY_CONTENT = /\.pack$/;

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  // Jupyter escapes a name such as "Q&A.png" in some requests and not in others.
  const stored = async () => (await caches.match(url)) ?? caches.match(url.replace(/\/files\/.*/, decodeURIComponent));
  if (NAMED_BY_CONTENT.test(request.url)) return (await stored()) ?? fetch(request);
  return fetch(request).catch(async () => (await stored()) ?? Response.error());
}

self.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method !== "GET" || event.request.url.endsWith("-heartbeat")) return;
  event.stopImmediatePropagation();
  event.respondWith(answer(event.request));
});

/** @type {any} */ (self).importScripts("jupyterlite-worker.js");
