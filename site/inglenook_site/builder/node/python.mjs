// Runs a Python script in Pyodide under Node, so that a build needs no such Python on the host.
// Usage: node python.mjs RUNTIME LIBRARY SCRIPT [GUEST_PATH=HOST_FOLDER ...]
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, library, script, ...pairs] = process.argv.slice(2);
const mounts = new Map(pairs.map((pair) => pair.split(/=(.*)/s, 2)));

// Panel imports this name in Pyodide. Node lacks it, and nothing here makes a request.
globalThis.XMLHttpRequest ??= null;

try {
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
  const opened = new Set();
  const options = {
    // No docstrings and no column numbers: tracebacks still give the line.
    args: ["-OO", "-B", "-X", "no_debug_ranges"],
    // A fixed date gives the same bytes on every build.
    env: { SOURCE_DATE_EPOCH: "946684800", PYTHONPATH: library },
    async fsInit(FS) {
      for (const [guest, root] of mounts) {
        FS.mkdirTree(guest);
        FS.mount(FS.filesystems.NODEFS, { root }, guest);
      }
      for (const name of ["open", "stat"]) {
        const original = FS[name];
        FS[name] = (path, ...rest) => (opened.add(path), original(path, ...rest));
      }
    },
  };
  if (mounts.has(library)) {
    // The mounted standard library is bytecode already, and starts faster than the stock one.
    options.stdLibURL = join(mounts.get("/work"), "empty");
    writeFileSync(options.stdLibURL, Buffer.from("PK\x05\x06".padEnd(22, "\0")));
  }
  const pyodide = await loadPyodide(options);
  pyodide.globals.set("opened", () => [...opened].join("\n"));
  pyodide.runPython(readFileSync(script, "utf8"));
  process.exit(0);
} catch (error) {
  // Node's own report would print Pyodide's whole megabyte-long line.
  console.error(error.message ?? error);
  process.exit(1);
}
