// Start Pyodide from our own packs.
import { _ } from "../messages.js";
import { bytesOf, download, naming, write } from "./packs.js";

// Pyodide insists on a zipped standard library. Ours comes unzipped, so this one is empty.
const EMPTY_ZIP = "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";
const WASM = { headers: { "Content-Type": "application/wasm" } };
const noRoom = () => _("Python could not start, most likely for lack of memory. Close other tabs and try again.");

// Compiles while it downloads. Resolves to the module and its bytes.
export const downloadWasm = (url, count) =>
  naming(url, async () => {
    const response = new Response(await download(url, count), WASM);
    const copy = response.clone();
    return Promise.all([WebAssembly.compileStreaming(response), bytesOf(copy)]);
  });

export function importScripts({ site, base }) {
  const load = (path) => naming(path, () => import(base + path));
  return Promise.all([load(site.pyodide.loader), load(site.pyodide.module)]);
}

// `extra` has more options for Pyodide and for Emscripten.
export async function startPyodide({ site, base }, scripts, module, files, extra) {
  const [{ loadPyodide }, { default: createModule }] = scripts;
  const { library } = site.pyodide;
  // As it starts, Pyodide reads the metadata of every installed package. It has no use for it.
  const isPackage = ([name]) => name.startsWith("site-packages/");

  // Pyodide can only fetch its wasm by name. Hand it the module that is already compiled.
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  self.fetch = (url, ...rest) =>
    String(url).endsWith("/pyodide.asm.wasm") ? Promise.resolve() : fetch(url, ...rest);
  // Pyodide only logs a failure to instantiate, or leaves it unhandled, and would wait for ever.
  const failed = new Promise((_, reject) => {
    const fail = (error) => reject(new Error(`${noRoom()} (${error?.message})`));
    self.onunhandledrejection = ({ reason }) => fail(reason);
    WebAssembly.instantiateStreaming = (_, imports) =>
      WebAssembly.instantiate(module, imports).then(
        (instance) => ({ module, instance }),
        (error) => new Promise(() => fail(error)),
      );
  });
  try {
    const loading = loadPyodide({
      indexURL: base,
      stdLibURL: EMPTY_ZIP,
      lockFileContents: { info: site.pyodide.info, packages: {} },
      args: ["-OO", "-B"],
      env: { PYTHONPATH: library, PANEL_CDN_ROOT: base + site.panel.root },
      stderr: (line) => console.error(line),
      fsInit: async (FS) => write(FS, library, files.filter((file) => !isPackage(file))),
      createPyodideModule: (settings) => extra.create(createModule, settings),
      ...extra.options,
    });
    const pyodide = await Promise.race([loading, failed]);
    write(pyodide.FS, library, files.filter(isPackage));
    return pyodide;
  } finally {
    self.fetch = fetch;
    self.onunhandledrejection = null;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
