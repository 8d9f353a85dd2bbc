// The address of each game's lab. The lab's own script comes only when one is opened.
import { on } from "./bus.js";
import { _ } from "./messages.js";
import { enter, route } from "./router.js";
import { site } from "./site.js";
import { setView } from "./status.js";

const GAMES = site.labs.join("|");

/** @param {string[]} match @param {() => boolean} isCurrent */
async function visit([, game], isCurrent) {
  setView("lab", game);
  const { openLab } = await import("./lab.js").catch(() => {
    throw new Error(_("Could not download the lab. Check your connection, and reload the page."));
  });
  await openLab(game, Boolean(history.state?.fromGame), isCurrent);
}

route(new RegExp(`^/(${GAMES})/lab/?$`), visit);

on("lab.go", (/** @type {string} */ game) => {
  if (document.documentElement.dataset.view !== "game") return; // a second tap, or a late one
  history.pushState({ fromGame: true }, "", `#/${game}/lab`);
  enter();
});
