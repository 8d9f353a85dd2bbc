// The addresses of set-ups, stored games and share links.
import { ask, on, tell } from "../bus.js";
import { _ } from "../messages.js";
import { address, enter, rename, route } from "../router.js";
import { base, site } from "../site.js";
import { loadBokeh, openGame, returnToGame } from "../stage.js";
import { setView } from "../status.js";
import { currentAddress, currentId, offerLatest, take } from "./current.js";
import { allSettled } from "./held.js";
import { addressOf, copyOf, latest, saveOf } from "./records.js";
import * as store from "./store.js";

const GAMES = Object.keys(site.games).join("|");
const notHere = () =>
  _("That game is not on this device. Its address works only in the browser where it was played: to send a game, choose “Share as a link” in its menu.");
const refusal = document.getElementById("keeping-refusal");
let brought; // a file or a pasted link, on its way from the lobby
let arriving; // `{ id, ticket }`: a copy that Python has read, on its way to that stored game

// Goes to the lobby, and says why.
export function refuse(words) {
  rename("/");
  enter();
  Object.assign(refusal, { hidden: false, textContent: words });
  refusal.focus();
}

// Has Python replay `data`, then shows the game, or its damage and what can be kept of it.
async function play(game, data, isCurrent, stored) {
  const known = Object.hasOwn(site.games, game) ? game : "";
  setView("game", known);
  await Promise.all([loadBokeh(), known && ask("worker.pack", known)]);
  if (!isCurrent()) return;
  const ticket = store.token();
  let found;
  try {
    found = await ask("keeping.read", { ...data, ticket, arriving: stored?.arriving });
  } catch (error) {
    if (!error.refused) throw error;
    if (isCurrent()) refuse(error.message);
    return;
  }
  if (!isCurrent()) return;
  const show = async (more) => {
    await openGame(found.game, "keeping.show", { ...more, ticket });
    if (!isCurrent()) return;
    if (currentId()) rename(currentAddress());
    else if (address() === "/open") rename(`/${found.game}`);
  };
  if (stored || !found.alike) return show(stored);
  await oneAtATime(async () => {
    const known = await copyOf(found);
    if (!isCurrent()) return;
    if (!known) return show().then(allSettled);
    arriving = { id: known.label.id, ticket };
    rename(addressOf(known));
    enter();
  });
}

// A double click on a link opens two tabs at once. Without storage there are no locks either.
async function oneAtATime(work) {
  const release = await new Promise((granted) => {
    const asked = navigator.locks?.request(`inglenook-link ${base}`, () => new Promise(granted));
    Promise.resolve(asked).catch(() => {}).then(() => granted());
  });
  await work().finally(release);
}

// Opens `{ text }` or `{ base64 }` from the lobby.
export function bring(data) {
  brought = data;
  location.hash = "/open";
}

export async function setUp(game, isCurrent, pack) {
  setView("game", game);
  const [drafts, offer] = await Promise.all([store.setUpDrafts(game).catch(() => {}), latest(game)]);
  if (isCurrent()) await openGame(game, "keeping.set_up", { game, drafts, latest: offer, pack });
  if (isCurrent() && currentId()) rename(currentAddress()); // a Quick start was waiting
}

route(new RegExp(`^/(${GAMES})/?$`), async ([, game], isCurrent) => {
  if (!currentId() && returnToGame(game)) return offerLatest(game);
  await setUp(game, isCurrent);
});

route(new RegExp(`^/(${GAMES})/pack/.*$`), async ([path, game], isCurrent) => {
  if (!site.housePacks[path]) return refuse(_("This site has no such pack."));
  const response = await fetch(base + site.housePacks[path]).catch(() => {});
  if (!response?.ok) throw new Error(_("Could not download the pack. Check your connection."));
  const pack = await response.json();
  if (!isCurrent()) return;
  rename(`/${game}`); // so that a reload keeps what the group changes next
  await setUp(game, isCurrent, pack);
});

route(new RegExp(`^/(${GAMES})/game/([0-9a-f]+)$`), async ([, game, id], isCurrent) => {
  const ticket = arriving?.id === id ? arriving.ticket : undefined;
  arriving = undefined;
  if (currentId() === id && returnToGame(game)) return ticket && ask("keeping.bring_in", ticket);
  setView("game", game);
  await take(id, async (record, stored) => {
    if (!isCurrent()) return;
    if (!record) return refuse(notHere());
    const unplayed = (Date.now() - (record.summary?.played ?? Date.now())) / 1000;
    const about = { stored, drafts: record.drafts, unplayed, arriving: ticket };
    await play(game, { text: saveOf(record) }, isCurrent, about);
  });
});

// Wrapping may have put spaces anywhere, so Python is given the whole address.
route(/^\/([^/]*)\/(?:%\w\w)*link(?:%\w\w)*\//, ([, game], isCurrent) =>
  play(game, { text: location.hash }, isCurrent),
);

route(/^\/open$/, async (_, isCurrent) => {
  const data = brought;
  brought = undefined;
  if (data) return play("", data, isCurrent);
  rename("/");
  enter();
});

// A save was opened from a game's menu.
on("keeping.opened", async ({ ticket, ...found }) => {
  const known = await copyOf(found);
  if (!known || known.label.id === currentId()) return tell("keeping.bring_in", ticket);
  arriving = { id: known.label.id, ticket };
  location.hash = addressOf(known);
});

on("keeping.go", (path) => (location.hash = path));
on("router.entering", () => (refusal.hidden = true));
