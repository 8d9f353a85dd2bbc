// From iOS 18.3.1, WebKit's wasm-gc crashes the page (bugs.webkit.org/show_bug.cgi?id=293113).
// Pyodide uses it in two tiny modules, and has JavaScript in reserve for a browser that cannot
// compile them. tests/browser/test_snapshot.py checks that these are still their exports.
const EXPORTS = /trampoline_call|Jsv_GetError_import/;
const TINY = 4096; // bytes

/** @param {BufferSource} bytes */
function refuse(bytes) {
  const name = bytes.byteLength < TINY && new TextDecoder().decode(bytes).match(EXPORTS)?.[0];
  if (!name) return bytes;
  refused.push(name);
  throw new WebAssembly.CompileError("wasm-gc is not safe on this device.");
}

/** @type {string[]} */
export const refused = [];

/** Call it before Pyodide's scripts are imported. */
export function avoidWasmGc() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(refuse(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(refuse(bytes)) });
}
