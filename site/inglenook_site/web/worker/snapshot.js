// A copy of Python's memory, taken once the libraries are imported and kept on this device, so that
// the next visit skips the imports. It holds no game. Every use of Pyodide's private options is in
// this file, and any failure here leads to a normal start.
import { ROOT } from "./packs.js";

const cacheName = ({ base }) => `inglenook-snapshot ${base}`;
const key = ({ base, site }) => `${base}snapshot-${site.build}`;

// Damaged memory could fail long after the start, so it is checked first.
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >>> 2);
  let sum = bytes.length;
  for (let n = 0; n < words.length; n++) sum = (Math.imul(sum, 31) + words[n]) | 0;
  return String(sum);
}

// This build's snapshot, if the device has a sound one.
export async function find(config) {
  try {
    const response = await caches.match(key(config), { cacheName: cacheName(config) });
    const bytes = new Uint8Array(await response.arrayBuffer());
    return checksum(bytes) === response.headers.get("Checksum") ? bytes : undefined;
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

export async function keep(config, bytes) {
  try {
    await forget(config);
    const cache = await caches.open(cacheName(config));
    await cache.put(key(config), new Response(bytes, { headers: { Checksum: checksum(bytes) } }));
    return true;
  } catch {
    return false; // storage is full or refused
  }
}

// What `startPyodide` needs to restore `snapshot`, or, without one, to be able to take one.
export function startOptions(snapshot, files) {
  return {
    options: snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true },
    async create(createModule, settings) {
      // Compiled extensions must lie at the same addresses each time, so they load before Python.
      const extensions = new Map(
        [...(await files)]
          .filter(([name]) => name.endsWith(".so"))
          .map(([name, data]) => [`${ROOT}/${name}`, URL.createObjectURL(new Blob([data]))]),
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

export const heapBytes = (pyodide) => pyodide._module.HEAP8.length;
