// Play by post: hands a turn to the share sheet, or else to the clipboard or the downloads.
import { on, tell } from "./bus.js";
import { download } from "./keeping/download.js";

/** @typedef {{ text: string, file?: { name: string, text: string } }} Turn */

/** Resolves to how it went, or to "" if the player shut the sheet. @param {Turn} turn */
async function hand({ text, file }) {
  const data = file ? { text, files: [new File([file.text], file.name, { type: "text/plain" })] } : { text };
  try {
    if (navigator.canShare?.(data)) return await navigator.share(data).then(() => "shared");
  } catch (error) {
    // The second is a press while the sheet is open.
    if (["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) return "";
  }
  if (file) download(file.name, "text/plain", file.text);
  const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  if (file) return "downloaded";
  return copied ? "copied" : "failed";
}

on("post.send", async (/** @type {Turn} */ turn) => {
  const how = await hand(turn);
  if (how) tell("post.handed", /** @type {any} */ (how));
});
