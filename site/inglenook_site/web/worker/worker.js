// The Web Worker that Python runs in. It answers the "worker." topics itself, and hands every other
// message to page/bus.py.
import { _, setTranslations } from "../messages.js";
import { downloadBytes, downloadFilesNow, untar, without, write } from "./packs.js";
import { downloadWasm, importScripts, startPyodide } from "./runtime.js";
import * as snapshots from "./snapshot.js";
import { avoidWasmGc, refused } from "./wasm-gc.js";

const FIRST = ["core", "inglenook"];
const DOWNLOAD_SHARE = 0.75; // of the progress bar

const downloads = new Map();
const unpacked = new Set();
const report = { restored: false, kept: false, waitedFor: [], refused, times: {} };
let config, pyodide, started, snapshot, keeping, receive;
let language = "en";
let languageSet = Promise.resolve();

const post = (topic, data) => postMessage({ topic, data });
const send = (topic, data = null) => post(topic, JSON.stringify(data));
const sinceNavigation = () => performance.timeOrigin + performance.now() - config.navigated;
const mark = (name) => (report.times[name] = Math.round(sinceNavigation()));
const url = (pack) => config.base + config.site.packs[pack].path;

function progress() {
  const total = ["wasm", ...FIRST].reduce((sum, pack) => sum + config.site.packs[pack].bytes, 0);
  let [arrived, told] = [0, 0];
  return (bytes) => {
    arrived += bytes;
    if (arrived - told < 100_000) return;
    told = arrived;
    send("worker.progress", { share: (DOWNLOAD_SHARE * arrived) / total, arrived, total });
  };
}

function unpack(pack, files) {
  if (!unpacked.has(pack)) write(pyodide.FS, config.site.pyodide.library, files);
  unpacked.add(pack);
}

// page/fetch_on_import.py calls this when an import needs a pack.
self.needPack = (pack, module) => {
  if (unpacked.has(pack)) return;
  report.waitedFor.push(module);
  const catalogues = missingCatalogues([pack]);
  for (const each of [pack, ...catalogues]) unpack(each, downloadFilesNow(url(each), pyodide));
  if (catalogues.length) tellLanguage();
};

function fetchPack(pack) {
  if (!downloads.has(pack)) {
    const done = downloadBytes(url(pack)).then(async (bytes) => {
      await started;
      unpack(pack, untar(bytes));
    });
    downloads.set(pack, done);
    done.catch(() => downloads.delete(pack));
  }
  return downloads.get(pack);
}

// The packs of the reader's language that go with these packs of code.
const missingCatalogues = (packs) =>
  packs.map((pack) => `${language}.${pack}`).filter((pack) => pack in config.site.packs && !unpacked.has(pack));

function tellLanguage() {
  const names = Object.entries(config.site.languages).map(([code, { name }]) => [code, name]);
  receive("language.set", JSON.stringify({ code: language, names: Object.fromEntries(names) }));
}

// Other messages wait for this, so that nothing is drawn in the wrong language.
function fetchCatalogues() {
  const packs = missingCatalogues(["inglenook", ...unpacked, ...downloads.keys()]);
  const done = Promise.all([languageSet, started, ...packs.map(fetchPack)]).then(tellLanguage);
  languageSet = done.catch(() => {});
  return done;
}

async function downloadFirst() {
  const count = progress();
  const [[module, wasm], ...tars] = await Promise.all([
    downloadWasm(url("wasm"), count),
    ...FIRST.map((pack) => downloadBytes(url(pack), count)),
  ]);
  const plain = { wasm, ...Object.fromEntries(FIRST.map((pack, at) => [pack, tars[at]])) };
  return { module, tars, plain };
}

async function start() {
  if (config.ios) avoidWasmGc();
  const kept = config.mayRestore ? snapshots.find(config, FIRST) : Promise.resolve();
  const [{ module, tars, plain, memory: restore }, scripts] = await Promise.all([
    kept.then((found) => found ?? downloadFirst()),
    importScripts(config),
  ]);
  mark("downloaded");
  send("worker.progress", { share: 0.8, step: "python" });
  try {
    const files = tars.flatMap((tar) => [...untar(tar)]);
    const extra = snapshots.startOptions(config, restore, files);
    pyodide = await startPyodide(config, scripts, module, files, extra);
    self.pyodide = pyodide; // for the browser's console, the tests and the benchmark
    mark("booted");
    if (!restore) {
      send("worker.progress", { share: 0.87, step: "imports" });
      pyodide.runPython("from inglenook_site.page import start; start.prepare()");
      mark("imported");
      const memory = !unpacked.size && snapshots.take(pyodide);
      snapshot = memory && { ...plain, memory, imported: pyodide.runPython("start.imported_files()") };
    }
    receive = pyodide.runPython("start.begin")(post);
    report.restored = Boolean(restore);
    mark("started");
    send("worker.progress", { share: 0.97, step: "game" });
    return receive;
  } catch (error) {
    if (!restore) throw error;
    await snapshots.forget(config);
    send("worker.restart");
    return new Promise(() => {});
  }
}

// What has been imported is in the memory, so its files need not be kept too.
async function keep({ imported, ...parts }) {
  const names = new Set(imported.split("\n"));
  for (const pack of FIRST) parts[pack] = await without(parts[pack], names);
  return snapshots.keep(config, parts);
}

const topics = {
  "worker.ready": () => started.then(() => null),
  async "worker.pack"(pack) {
    await Promise.all([fetchPack(pack), missingCatalogues([pack]).length && fetchCatalogues()]);
  },
  "worker.language"({ code, translations }) {
    language = code;
    setTranslations(code, translations);
    return fetchCatalogues();
  },
  // The first screen is up, so there is time for what can wait.
  async "worker.idle"() {
    await started;
    fetchPack("later").catch(() => {}); // an import that needs it will try again
    keeping ??= snapshot && keep(snapshot);
    snapshot = undefined;
    report.kept = Boolean(await keeping);
  },
  "worker.report": () => started.then(() => ({ ...report, heap: snapshots.heapBytes(pyodide) })),
};

async function answer(topic, data) {
  try {
    if (topic in topics) return JSON.stringify({ value: await topics[topic](JSON.parse(data)) });
    await languageSet;
    return (await started)(topic, data);
  } catch (error) {
    if (snapshots.isFatal(error)) {
      if (report.restored) await snapshots.forget(config); // in case it was to blame
      send("worker.failed", _("Python stopped: {reason}", { reason: error.message }));
    }
    return JSON.stringify({ error: error.message });
  }
}

self.onmessage = async ({ data: message }) => {
  if (message.start) {
    config = message.start;
    started = start();
    started.catch((error) => send("worker.failed", error.message.trim().split("\n").pop()));
  } else {
    postMessage({ id: message.id, data: await answer(message.topic, message.data) });
  }
};
