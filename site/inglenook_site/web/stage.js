// The game on show: the page's half of page/stage.py.
import { ask, emit, on, tell } from "./bus.js";
import { _ } from "./messages.js";
import { address } from "./router.js";
import { base, site } from "./site.js";
import { setView } from "./status.js";

const holder = document.getElementById("stage");
let scripts;
let shown; // { number, document, views, patches }
let drawn = Promise.resolve();
let shownAt; // the address of the game on show
let opens = 0;

function addToHead(tag, properties) {
  document.head.append(Object.assign(document.createElement(tag), properties));
}

export function loadScript(path) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(_("Could not download {file}. Check your connection.", { file: path })));
    addToHead("script", { src: base + path, onload: resolve, onerror });
  });
}

export function loadBokeh() {
  scripts ??= (async () => {
    for (const path of site.panel.scripts) await loadScript(path);
    Bokeh.set_log_level("warn");
  })();
  return scripts;
}

// They run in turn, but can all download now.
for (const [as, paths] of Object.entries({ script: site.panel.scripts, style: site.panel.styles })) {
  for (const path of paths) addToHead("link", { rel: "preload", as, href: base + path });
}

function clear() {
  if (!shown?.views) return;
  const { document, views } = shown;
  views.clear();
  document.clear({ sync: false });
  Bokeh.documents.splice(Bokeh.documents.indexOf(document), 1);
  holder.replaceChildren();
}

async function draw(next, item) {
  await loadBokeh();
  clear();
  shown = next;
  next.views = await Bokeh.embed.embed_item(item, holder);
  const [view] = next.views.roots;
  const { document } = view.model;
  next.document = document;
  document.on_change((event) => {
    if (event.sync === false) return;
    tell("stage.patch", { number: next.number, patch: document.create_json_patch([event]) });
  });
  await view.ready;
  for (const patch of next.patches.splice(0)) document.apply_json_patch(patch);
  next.live = true;
  emit("stage.drawn");
}

let latest;
on("stage.show", ({ number, item }) => {
  const next = (latest = { number, patches: [] });
  drawn = drawn.catch(() => {}).then(() => draw(next, item));
});

on("stage.patch", ({ number, patch }) => {
  if (latest?.number !== number) return;
  if (latest.live) latest.document.apply_json_patch(patch);
  else latest.patches.push(patch);
});

on("stage.game", (game) => {
  if (document.documentElement.dataset.view === "game") setView("game", game);
});

on("router.renamed", ({ old, path }) => {
  if (shownAt === old) shownAt = path;
});

// Shows the game view and asks Python's `topic`, whose handler calls `stage.show(screen)`. Resolves
// to the handler's answer once the screen is drawn. `game` may be "" when only Python will know it.
export async function openGame(game, topic = "stage.open", data = { game }) {
  const open = ++opens;
  const at = address();
  shownAt = undefined;
  setView("game", game);
  await Promise.all([loadBokeh(), game && ask("worker.pack", game)]);
  if (open !== opens) return undefined;
  emit("stage.opening", data);
  const answer = await ask(topic, data);
  await drawn;
  if (open === opens) shownAt = at;
  return answer;
}

// Closes the game, so that entering its address opens it afresh.
export function closeGame() {
  shownAt = undefined;
  return ask("stage.close");
}

// A game stays alive behind the lobby. If this address is its own, shows it again and returns true.
export function returnToGame(game) {
  if (shownAt !== address()) return false;
  setView("game", game);
  return true;
}
