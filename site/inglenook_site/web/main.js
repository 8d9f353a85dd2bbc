// The page's way in. Importing the bus starts Python in its worker.
import { ask, emit, hasFailed, on, tell } from "./bus.js";
import "./features.js";
import { enter } from "./router.js";
import { loadBokeh } from "./stage.js";

// For the browser's console, the tests and the benchmark.
window.inglenook = { ask, emit, on };

// The button reloads the page, unless Python is running and may hold a game.
document.getElementById("retry").onclick = async () => {
  const sound = !hasFailed() && (await loadBokeh().then(() => true, () => false));
  if (sound) enter();
  else location.reload();
};

addEventListener("hashchange", enter);
await enter();
tell("worker.idle");
