// The two basic routes: #/<game id> is a game, and anything unknown is the lobby.
import { ask } from "./bus.js";
import { address, rename, route } from "./router.js";
import { site } from "./site.js";
import { loadBokeh, openGame, returnToGame } from "./stage.js";
import { setView } from "./status.js";

route(/^/, async () => {
  const lost = address() !== "/";
  document.getElementById("lost").hidden = !lost;
  if (lost) rename("/");
  setView("lobby");
  await ask("worker.ready");
  // Not sooner: these scripts hold up the page for a moment, and Python is the longer wait.
  await loadBokeh();
});

route(new RegExp(`^/(${Object.keys(site.games).join("|")})/?$`), async ([, game]) => {
  if (!returnToGame(game)) await openGame(game);
});
