// Resets a lesson. JupyterLite keeps edited copies in IndexedDB, and falls back to the published one.

const STORAGE = `JupyterLite Storage - ${new URL("lessons/lite/", document.baseURI).pathname}`;

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// Returns the name under which the edited copy is kept, if there was one.
async function setAside(name) {
  if (!(await indexedDB.databases()).some((each) => each.name === STORAGE)) return null;
  const database = await done(indexedDB.open(STORAGE));
  try {
    if (!database.objectStoreNames.contains("files")) return null;
    const files = database.transaction("files", "readwrite").objectStore("files");
    const edited = await done(files.get(name));
    if (!edited) return null;
    const taken = await done(files.getAllKeys());
    let spare;
    for (let n = 1; !spare || taken.includes(spare); n++) spare = name.replace(".ipynb", `-mine-${n}.ipynb`);
    files.put({ ...edited, name: spare, path: spare }, spare);
    files.delete(name);
    await new Promise((resolve, reject) => {
      files.transaction.oncomplete = resolve;
      files.transaction.onabort = () => reject(files.transaction.error);
    });
    return spare;
  } finally {
    database.close();
  }
}

for (const button of document.querySelectorAll("[data-reset]")) {
  button.addEventListener("click", async () => {
    const status = button.nextElementSibling;
    try {
      const spare = await setAside(button.dataset.reset);
      status.textContent = spare ? `Reset. Your copy is now ${spare}.` : "This is the published copy already.";
    } catch (error) {
      status.textContent = `It could not be reset: ${error.message}`;
    }
  });
}
