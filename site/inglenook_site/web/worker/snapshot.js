// What this device keeps so that its next visit skips the unzipping and the imports: the wasm, the
// first packs, and a copy of Python's memory with no game in it. Any failure leads to a normal start.
// Every use of a private name of Pyodide is here, and tests/site/test_internals.py guards each.
import { bytesOf } from "./packs.js";

const cacheName = ({ base }) => `inglenook-snapshot ${base}`;
const key = ({ base, site }, part) => `${base}snapshot-${site.build}/${part}`;

// Damaged memory could fail long after the start, so it is checked first.
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >>> 2);
  let sum = bytes.length;
  for (let n = 0; n < words.length; n++) sum = (Math.imul(sum, 31) + words[n]) | 0;
  return String(sum);
}

async function read(config, part) {
  const response = await caches.match(key(config, part), { cacheName: cacheName(config) });
  const bytes = await bytesOf(response);
  if (checksum(bytes) !== response.headers.get("Checksum")) throw new Error(`${part} is damaged`);
  return bytes;
}

// This build's compiled wasm, memory and named packs, if the device has them all and they are sound.
export async function find(config, packs) {
  try {
    const [module, memory, ...tars] = await Promise.all([
      read(config, "wasm").then((bytes) => WebAssembly.compile(bytes)),
      ...["memory", ...packs].map((part) => read(config, part)),
    ]);
    return { module, memory, tars };
  } catch {
    return undefined;
  }
}

export async function forget(config) {
  try {
    await caches.delete(cacheName(config));
  } catch {
    // There is no storage, and so no snapshot.
  }
}

// `parts` has the bytes of "wasm", "memory" and each pack.
export async function keep(config, parts) {
  try {
    await forget(config);
    const cache = await caches.open(cacheName(config));
    for (const [part, bytes] of Object.entries(parts)) {
      const headers = { Checksum: checksum(bytes) };
      await cache.put(key(config, part), new Response(bytes, { headers }));
    }
    return true;
  } catch {
    await forget(config); // storage is full or refused, and games need it more
    return false;
  }
}

// What `startPyodide` needs to restore `snapshot`, or, without one, to be able to take one.
export function startOptions({ site }, snapshot, files) {
  return {
    options: snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true },
    async create(createModule, settings) {
      // Compiled extensions must lie at the same addresses each time, so they load before Python.
      const extensions = new Map(
        files
          .filter(([name]) => name.endsWith(".so"))
          .map(([name, data]) => [`${site.pyodide.library}/${name}`, URL.createObjectURL(new Blob([data]))]),
      );
      const module = await createModule({
        ...settings,
        dynamicLibraries: [...extensions.keys()],
        locateFile: (path) => extensions.get(path) ?? settings.locateFile(path),
      });
      for (const url of extensions.values()) URL.revokeObjectURL(url);
      if (snapshot) module.growMemory(snapshot.length);
      return module;
    },
  };
}

export function take(pyodide) {
  try {
    // Only the references that Pyodide itself holds to JavaScript come back after a restore.
    const { hiwireKeys } = pyodide._api.serializeHiwireState();
    const restorable = pyodide._api.getExpectedKeys().length + hiwireKeys.length;
    if (pyodide._module._hiwire_num_refs() > restorable) return undefined;
    return pyodide.makeMemorySnapshot();
  } catch {
    return undefined;
  }
}

export const isFatal = (error) => error.pyodide_fatal_error;
export const heapBytes = (pyodide) => pyodide._module.HEAP8.length;
