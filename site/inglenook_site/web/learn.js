// What can be done while Python starts: read a guide's cards, or ask for a Quick start.
// The page's half of page/learn.py.
import { ask, on, tell } from "./bus.js";
import { currentId } from "./keeping/current.js";
import { setUp } from "./keeping/routes.js";
import { _ } from "./messages.js";
import { address, rename, route } from "./router.js";
import { site } from "./site.js";
import { returnToGame } from "./stage.js";

const early = /** @type {HTMLElement} */ (document.getElementById("early"));
let card = 0;
let quick = false;

/**
 * @param {string} name of the template to show
 * @returns {(selector: string) => HTMLElement} what finds its parts
 */
function show(name) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(`early-${name}`));
  early.replaceChildren(template.content.cloneNode(true));
  return (selector) => /** @type {HTMLElement} */ (early.querySelector(selector));
}

/** @param {string} game */
function showDoor(game) {
  const part = show("door");
  if (site.guides[game]) part("a").setAttribute("href", `#/${game}/learn`);
  else part("a").remove();
  part("button").onclick = () => {
    quick = true;
    part("[role=status]").textContent = _("Your game will start as soon as the table is ready.");
  };
}

/** @param {string[][]} cards */
function showCards(cards) {
  const part = show("cards");
  /** @param {number} to */
  function turn(to) {
    card = Math.min(cards.length, Math.max(0, to));
    const [title, words] = cards[card] ?? [_("Who is playing?"), _("The table is nearly ready for your names.")];
    part(".soft").textContent = cards[card] ? _("Read aloud: {card} of {cards}", { card: card + 1, cards: cards.length }) : _("One moment");
    part("h2").textContent = title;
    part(".words").textContent = words;
    part("[data-previous]").ariaDisabled = `${card === 0}`;
    part("[data-next]").ariaDisabled = `${!cards[card]}`;
  }
  part("[data-previous]").onclick = () => turn(card - 1);
  part("[data-next]").onclick = () => turn(card + 1);
  turn(0);
}

route(/^\/([^/]+)\/learn\/?$/, async (/** @type {string[]} */ [, game], /** @type {() => boolean} */ isCurrent) => {
  if (!Object.hasOwn(site.games, game)) return location.replace(`#/${game}`);
  if (!currentId() && returnToGame(game)) return;
  if (site.guides[game]) showCards(site.guides[game]);
  await setUp(game, isCurrent);
  if (isCurrent()) await ask("learn.open", /** @type {any} */ (card));
});

on("router.entering", (/** @type {string} */ path) => {
  const game = path.slice(1).replace(/\/$/, "");
  quick = false;
  if (Object.hasOwn(site.games, game)) showDoor(game);
  else early.replaceChildren();
});

// Set-up need not be drawn for someone who has pressed Quick start already.
on("stage.opening", (/** @type {object} */ message) => {
  if (quick) Object.assign(message, { quick });
  quick = false;
});

on("router.entered", () => {
  early.replaceChildren();
  if (quick) tell("learn.quick");
});

on("learn.shown", (/** @type {{ game: string, shown: boolean }} */ { game, shown }) => {
  const [door, cards] = [`/${game}`, `/${game}/learn`];
  if (address() === (shown ? door : cards)) rename(shown ? cards : door);
});
