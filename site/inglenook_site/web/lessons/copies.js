// A student's own copies. JupyterLite keeps them in IndexedDB, and falls back to the published one.
import { LITE } from "./places.js";

const STORAGE = `JupyterLite Storage - ${new URL(LITE).pathname}`;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * What `work` gives once its changes are written, or nothing if no lesson has been opened.
 * @template T @param {(files: IDBObjectStore) => Promise<T>} work
 */
async function withFiles(work) {
  if (!(await indexedDB.databases()).some((each) => each.name === STORAGE)) return undefined;
  const database = await done(indexedDB.open(STORAGE));
  try {
    if (!database.objectStoreNames.contains("files")) return undefined;
    const transaction = database.transaction("files", "readwrite");
    const written = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return (await Promise.all([work(transaction.objectStore("files")), written]))[0];
  } finally {
    database.close();
  }
}

export async function copyNames() {
  const names = (await withFiles((files) => done(files.getAllKeys()))) ?? [];
  return names.map(String).filter((name) => name.endsWith(".ipynb"));
}

/** The copy as a notebook file's text, if there is one. @param {string} name */
export async function copyText(name) {
  const content = (await withFiles((files) => done(files.get(name))))?.content;
  return typeof content === "object" ? JSON.stringify(content, null, 1) : content;
}

/** Returns the name under which the copy is now kept, if there was one. @param {string} name */
export const setAside = (name) =>
  withFiles(async (files) => {
    const edited = await done(files.get(name));
    if (!edited) return undefined;
    const taken = await done(files.getAllKeys());
    let spare = "";
    for (let n = 1; !spare || taken.includes(spare); n++) spare = name.replace(".ipynb", `-mine-${n}.ipynb`);
    files.put({ ...edited, name: spare, path: spare }, spare);
    files.delete(name);
    return spare;
  });
