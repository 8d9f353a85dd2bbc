// Takes the place of the site's service worker, which would go on serving a stored version.
const worker = /** @type {any} */ (self);

worker.oninstall = () => worker.skipWaiting();

// Any page that it controls by now was served by the worker before it, and so is out of date.
worker.onactivate = async () => {
  for (const page of await worker.clients.matchAll({ type: "window" })) page.navigate(page.url.split("#")[0]);
};

worker.onmessage = (/** @type {MessageEvent} */ { ports }) => ports[0]?.postMessage({ trouble: "NoWorker" });
