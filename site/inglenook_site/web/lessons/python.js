// Starts the kernel's Python from the packs that builder/lessons/kernel.py makes. Runs in its worker.
import { downloadBytes, downloadFilesNow, untar, write } from "../worker/packs.js";
import { downloadWasm, importScripts, startPyodide } from "../worker/runtime.js";
import { avoidWasmGc } from "../worker/wasm-gc.js";

/**
 * @typedef {object} Config
 * @property {{ library: string }} pyodide
 * @property {Record<string, { path: string, bytes: number }>} packs
 * @property {string[]} preloaded
 */

const FIRST = ["first", "own"];
const DOWNLOADED = 0.6; // the share of the wait that the bar gives to downloads
// An iPad calls itself a Mac, and a worker cannot count fingers, so Safari on a Mac is included.
const MAY_BE_IOS = /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && !/(Chrome|Firefox)\//.test(navigator.userAgent);

/** @param {{ share?: number, words: string }} progress */
const tell = (progress) => postMessage({ progress });

/** @param {Config} config @param {string} base */
async function start(config, base) {
  const { packs, pyodide: { library } } = config;
  const url = (/** @type {string} */ pack) => base + packs[pack].path;
  const total = ["wasm", ...FIRST].reduce((sum, pack) => sum + packs[pack].bytes, 0);
  let arrived = 0;
  const count = (bytes = 0) => tell({ share: (DOWNLOADED * (arrived += bytes)) / total, words: "Fetching Python…" });
  const cdn = `${base}lessons/lite/cdn`;
  const site = { site: { ...config, panel: { root: "" } }, base };
  if (MAY_BE_IOS) avoidWasmGc();
  const [scripts, [module], ...tars] = await Promise.all([
    importScripts(site),
    downloadWasm(url("wasm"), count),
    ...FIRST.map((pack) => downloadBytes(url(pack), count)),
  ]);

  tell({ share: DOWNLOADED, words: "Starting Python…" });
  const pyodide = await startPyodide(site, scripts, module, tars.flatMap((tar) => [...untar(tar)]), {
    create: (/** @type {Function} */ createModule, /** @type {object} */ settings) => createModule(settings),
    // Not the games' -OO: a student's own asserts and docstrings must work.
    options: { args: ["-B"], env: { PYTHONPATH: library, BOKEH_CDN_ROOT: cdn, PANEL_CDN_ROOT: `${cdn}/panel/` } },
  });
  Object.assign(self, {
    needPack: (/** @type {string} */ pack) => write(pyodide.FS, library, downloadFilesNow(url(pack), pyodide)),
  });

  // Imports make a great many objects and next to no garbage.
  const python = (/** @type {string} */ code) => pyodide.runPython(code, { globals: pyodide.toPy({}) });
  python("import gc; gc.disable(); from inglenook_site.page.fetch_on_import import install; install()");
  const modules = [...config.preloaded, "inglenook_apps.widgets.notebook", "inglenook_apps.lessons"];
  for (const [done, name] of modules.entries()) {
    tell({ share: 0.7 + (0.3 * done) / modules.length, words: "Starting Python…" });
    python(`import ${name}`);
  }
  python("import gc; gc.freeze(); gc.enable()");
  tell({ share: 1, words: "" });
  return pyodide;
}

/**
 * Stands in for Pyodide's own `loadPyodide`. It may be called early, and again by the kernel.
 * @param {Config} config @param {string} base
 */
export function starter(config, base) {
  /** @type {Promise<unknown> | undefined} */
  let started;
  return () =>
    (started ??= start(config, base).catch((error) => {
      tell({ words: "Python did not start. Reload to try again." });
      throw error;
    }));
}
