"""Dust Devils' lab: what a Deal makes, and winning a conflict against narrating it."""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import Any

import panel as pn

from inglenook import Frame, poker
from inglenook.basics.answers import Answers
from inglenook.cards import JOKERS, short
from inglenook.games.dust_devils import GAME, View, advice, odds
from inglenook.games.dust_devils.rules.showdown import height
from inglenook.games.dust_devils.translatable import _, pgettext
from inglenook.languages import translate
from inglenook.messages import capitalized, joined
from inglenook.poker.ranking import ranked
from inglenook_apps.labs.charts import Bars
from inglenook_apps.labs.layout import Lab
from inglenook_apps.labs.simulation import Simulation

DEALS = 300
AIMS = WIN, NARRATE = _("To win"), _("To narrate")
MOST_OWN, MOST_CARDS, MOST_OPPONENTS = 13, 9, 4  # all from one deck
RULINGS = Answers({"joker_narrates": "never"})
_HEIGHTS = {card: height(card, RULINGS) for card in advice.unseen(())}
_PARSED = dict(zip(_HEIGHTS, poker.parse(_HEIGHTS), strict=True))
Hand = tuple[str, ...]
Height = tuple[int, int, int]


def strongest(hand: Hand) -> tuple[int, Height, Height]:
    """The strength of the best five, the highest card among them, and the highest of all."""
    top = max(hand, key=_HEIGHTS.__getitem__)
    strength, highest = poker.strength(map(_PARSED.__getitem__, hand)), _HEIGHTS[top]
    # Picking out the five is slow, and needless if they cannot do without the highest card.
    if len(hand) <= 5 or poker.strength([_PARSED[c] for c in hand if c != top]) < strength:
        return strength, highest, highest
    return strength, max(map(_HEIGHTS.__getitem__, ranked(hand).cards)), highest


def matched(hand: Hand) -> int:
    """A quick floor for a hand played to narrate: its top card, and the four that match most."""
    *rest, top = sorted(hand, key=_HEIGHTS.__getitem__)
    ranks = "".join(hand).count
    rest.sort(key=lambda card: 5 if card in JOKERS else ranks(card[0]))
    return poker.strength(map(_PARSED.__getitem__, (top, *rest[-4:])))


class Deals:
    """Shuffled decks in which each player has their own places, so a slider changes few hands."""

    def __init__(self, held: Hand = ()) -> None:
        shuffler, deck = Random(0), advice.unseen(held)
        shuffles = [(*held, *shuffler.sample(deck, len(deck))) for _deal in range(DEALS)]
        self._decks = cache(lambda jokers: [_without(JOKERS[jokers:], each) for each in shuffles])
        self._strongest, self._matched = cache(strongest), cache(matched)
        self._narrating = cache(lambda hand: advice.for_narration(hand, RULINGS).strength)

    def hands(self, player: int, size: int, jokers: int) -> list[Hand]:
        """One from each deal. You are player 0."""
        start = player and MOST_OWN + (player - 1) * MOST_CARDS
        return [deck[start : start + size] for deck in self._decks(jokers)]

    def chances(
        self, mine: int, theirs: int, opponents: int, jokers: int
    ) -> dict[str, dict[str, float]]:
        """To win and to narrate, by what you play for. Opponents show their strongest hands."""
        others = (map(self._strongest, self.hands(n + 1, theirs, jokers)) for n in range(opponents))
        wins, tales = dict.fromkeys(AIMS, 0), dict.fromkeys(AIMS, 0)
        for hand, *rivals in zip(self.hands(0, mine, jokers), *others, strict=True):
            strength, shown, highest = self._strongest(hand)
            to_beat, to_top = max(rivals)[0], max([rival[1] for rival in rivals])
            if strength > to_beat:
                wins[WIN] += 1
                wins[NARRATE] += (
                    shown == highest
                    or self._matched(hand) > to_beat
                    or self._narrating(hand) > to_beat
                )
            tales[WIN] += shown > to_top
            tales[NARRATE] += highest > to_top
        counts = {_("You win"): wins, _("You narrate"): tales}
        return {what: {aim: n[aim] / DEALS for aim in AIMS} for what, n in counts.items()}


def _without(left_out: Sequence[str], shuffled: Hand) -> Hand:
    """The last cards fill the gaps, so that the rest keep their places."""
    deck = list(shuffled)
    for card in left_out:
        deck[deck.index(card)] = deck[-1]
        deck.pop()
    return tuple(deck)


def at_the_table(frame: Frame[View] | None) -> tuple[tuple[str, ...], list[int]]:
    """The viewer's cards and their opponents' hand sizes, after a Deal from one deck."""
    if frame and (conflict := frame.view.conflict).decks == 1:
        for part in conflict.parts:
            if part.seat == frame.seat and (hand := frame.view.hand(part.id)):
                return hand, [foe.count for foe in conflict.opponents(part.id) if foe.count]
    return (), []


def lab(frame: Frame[View] | None = None) -> Lab:
    hand, sizes = at_the_table(frame)

    def slider(label: str, value: int, most: int) -> pn.widgets.IntSlider:
        return pn.widgets.IntSlider(
            label=translate(label), start=1, end=most, value=min(value, most)
        )

    mine = slider(_("Your cards"), len(hand) or 7, MOST_OWN)
    theirs = slider(_("Their cards"), max(sizes, default=5), MOST_CARDS)
    opponents = slider(_("Opponents"), len(sizes) or 1, MOST_OPPONENTS)
    jokers = pn.widgets.IntSlider(label=translate(_("Jokers")), end=2, value=2)
    categories = Bars(_("The best five cards"), _("Chance"), pgettext("poker", "Hand"))
    aims = Bars(_("To win or to narrate"), _("Chance"), _("You play"))
    deals = cache(Deals)

    def draw(mine: int, theirs: int, opponents: int, jokers: int) -> None:
        made = {_("You"): mine, _("An opponent"): theirs}
        categories.update(
            {
                who: {
                    capitalized(poker.CATEGORY_NAMES[name]): p
                    for name, p in odds.devils_categories(n, jokers).items()
                }
                for who, n in made.items()
            },
            _("Counted exactly, before any Draw."),
        )
        # The hand that was dealt counts until a slider describes another.
        held = hand if (mine, jokers) == (len(hand), 2) else ()
        holding = _("You hold {cards}.").format(cards=joined(" ", map(short, held))) if held else ""
        sampled = _(
            "Sampled from {n} deals, so good to about 6 points. Opponents show their strongest "
            "hands."
        ).format(n=DEALS)
        aims.update(
            deals(held).chances(mine, theirs, opponents, jokers), joined(" ", (holding, sampled))
        )

    measures: dict[str, Callable[[dict[str, Any]], float]] = {
        _("Conflicts"): lambda row: row["conflicts"],
        _("Characters ended"): lambda row: row["endings"],
        _("Chips left"): lambda row: row["chips_left"],
    }
    return Lab(
        _("Dust Devils lab"),
        _("The best hand wins, but the highest card narrates. What do more cards buy?"),
        [mine, theirs, opponents, jokers],
        [categories, aims],
        pn.bind(draw, mine, theirs, opponents, jokers, watch=True),
        Simulation(GAME, frame, "trait_cards", measures),
    )
