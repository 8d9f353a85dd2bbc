// A game on a second window of this browser: the page's half of page/tv.py.
//
// Every message has a stored game's `id`. A TV says whether it is `wanted`. The window that holds
// the game says that it is `here` or `gone`, sends `news`, and names the `next` game played there.
import { stayLit } from "./awake.js";
import { on, tell } from "./bus.js";
import { channelNamed } from "./channel.js";
import { currentAddress, currentId } from "./keeping/current.js";
import { _ } from "./messages.js";
import { route } from "./router.js";
import { base, site } from "./site.js";
import { openGame } from "./stage.js";

// Two versions of the site may not understand each other's Frames.
const channel = channelNamed(`inglenook-tv ${base} ${site.build}`);
/** @type {string | undefined} The game that this window holds, or last held. */
let held;
/** @type {string | undefined} The game that this window shows as a TV. */
let watched;
let watching = new AbortController();

/** @type {(id: string | undefined, message: object) => void} */
const post = (id, message) => void (id && channel?.postMessage({ id, ...message }));

channel?.addEventListener("message", ({ data }) => {
  if (data.id === currentId() && "wanted" in data) {
    tell("tv.wanted", data.wanted);
    if (!data.wanted) post(data.id, { here: true }); // there may be another TV
  }
  if (data.id === held && data.news) held = undefined; // another tab has taken it
  if (data.id !== watched) return;
  if (data.here) post(watched, { wanted: true });
  if (data.news || data.gone) tell("tv.heard", data.news ?? null);
  if (data.next) location.replace(`#${data.next}/tv`);
});

on("tv.cast", (/** @type {object} */ news) => post(currentId(), { news }));
on("keeping.began", () => {
  if (held !== currentId() && currentId()) post(held, { next: currentAddress() });
  held = currentId();
  post(held, { here: true });
});
// A tab that has lost the game must not speak for the one that took it, so the TV asks again.
for (const topic of ["keeping.left", "keeping.closed"]) on(topic, () => post(held, { gone: true, here: true }));

function stopWatching() {
  post(watched, { wanted: false });
  watched = undefined;
  watching.abort();
}

on("router.entering", stopWatching);
addEventListener("pagehide", () => {
  post(watched, { wanted: false });
  post(currentId(), { gone: true });
});
addEventListener("pageshow", () => {
  post(watched, { wanted: true });
  post(currentId(), { here: true });
});

route(
  new RegExp(`^/(${Object.keys(site.games).join("|")})/game/([0-9a-f]+)/tv$`),
  async (/** @type {string[]} */ [, game, id], /** @type {() => boolean} */ isCurrent) => {
    if (!channel) {
      throw new Error(_("This browser keeps the site's windows apart. Allow the site's cookies, or open a room and watch from the TV."));
    }
    await openGame(game, "tv.open");
    if (!isCurrent()) return;
    [watched, watching] = [id, new AbortController()];
    stayLit(watching.signal);
    post(id, { wanted: true });
  },
);

// Browsers allow both of these only during the click itself, so Python cannot be asked first.
document.addEventListener("click", (event) => {
  /** @param {string} selector */
  const pressed = (selector) => event.composedPath().some((each) => each instanceof Element && each.matches(selector));
  if (pressed("[data-open-tv]") && currentId()) {
    open(`${base}#${currentAddress()}/tv`, `inglenook-tv ${base}`, "popup,width=1280,height=720")?.focus();
  } else if (pressed("[data-full-screen]")) {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen?.().catch(() => {});
  }
});
