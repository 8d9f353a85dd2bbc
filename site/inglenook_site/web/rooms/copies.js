// A guest's copy of the public table, so that the story outlives both the host and a reload.
import { base } from "../site.js";
import { records } from "./records.js";

const STORY = "story "; // these keys stay until the player deletes them
const BACKUP = "backup "; // and then the id of a deputy's record

let opened;

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function shelf() {
  if (!opened) {
    const request = indexedDB.open(`inglenook-rooms ${base}`);
    request.onupgradeneeded = () => request.result.createObjectStore("copies");
    opened = done(request);
  }
  return (await opened).transaction("copies", "readwrite").objectStore("copies");
}

export async function keepCopy(id, copy) {
  await shelf().then((copies) => done(copies.put(copy, id))).catch(() => {});
}

export async function keptCopy(id) {
  try {
    const [copies, known] = [await shelf(), records().map((record) => record.id)];
    for (const old of await done(copies.getAllKeys())) {
      if (!known.includes(old.replace(BACKUP, "")) && !old.startsWith(STORY)) copies.delete(old);
    }
    return (await done(copies.get(id))) ?? null;
  } catch {
    return null;
  }
}

export const keepBackup = (id, backup) => keepCopy(BACKUP + id, backup);
export const keptBackup = (id) => keptCopy(BACKUP + id);

export const putStory = (story) => keepCopy(STORY + story.id, story);
export const deleteStory = ({ id }) => shelf().then((copies) => done(copies.delete(STORY + id)));

export async function keptStories() {
  const stories = IDBKeyRange.bound(STORY, `${STORY}\uffff`);
  return shelf().then((copies) => done(copies.getAll(stories))).catch(() => []);
}
