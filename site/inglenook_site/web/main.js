// The page's way in.
import { ask, emit, hasFailed, on, tell } from "./bus.js";
import "./features.js";
import { languageShown } from "./language.js";
import { enter, follow } from "./router.js";
import { loadBokeh } from "./stage.js";

const AFTER_READY = 500; // ms; a Quick start that has been waiting comes first

// For the browser's console, the tests and the benchmark.
window.inglenook = { ask, emit, on };

// The button reloads the page, unless Python is running and may hold a game.
document.getElementById("retry").onclick = async () => {
  const sound = !hasFailed() && (await loadBokeh().then(() => true, () => false));
  if (sound) enter();
  else location.reload();
};

addEventListener("hashchange", follow);
await languageShown;
await enter();
setTimeout(tell, AFTER_READY, "worker.idle");
