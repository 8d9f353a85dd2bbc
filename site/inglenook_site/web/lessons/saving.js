// Saves a notebook moments after each change, and at once when its page is hidden.
const AFTER = 400; // ms

/**
 * Returns a function that saves now.
 * @param {any} context Jupyter's context of the document
 * @param {(words: string) => void} say
 */
export function keepSaved(context, say) {
  const cells = () => JSON.stringify(context.model.toJSON().cells);
  let saved = cells();
  let saving = Promise.resolve();
  let due = false;

  // Jupyter takes two saves at once, such as ours and Ctrl+S, for a conflict with another tab.
  const saveAtOnce = context.save.bind(context);
  let turn = Promise.resolve();
  context.save = () => (turn = turn.then(saveAtOnce, saveAtOnce));

  async function write() {
    const now = cells();
    // A starting kernel notes its version. That is no edit, and a copy would hide later editions.
    if (now !== saved) {
      await context.save();
      saved = now;
      say("Saved");
    }
    context.model.dirty = cells() !== saved;
  }

  function save() {
    due = false;
    return (saving = saving.then(write).catch(() => say("Not saved: use File, Download.")));
  }

  context.model.contentChanged.connect(() => {
    if (!due) setTimeout(save, AFTER);
    due = true;
  });
  document.addEventListener("visibilitychange", () => document.hidden && save());
  addEventListener("beforeunload", save);
  return save;
}
