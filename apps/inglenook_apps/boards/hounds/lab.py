"""The Hounds' lab: playing, betraying and failing side by side."""

from collections.abc import Callable
from typing import Any, SupportsFloat

import panel as pn

from inglenook import Frame
from inglenook.cards import DECK, SUIT_NAMES, short
from inglenook.games.hounds import GAME, View, odds
from inglenook.games.hounds.state import SLOTS, USUAL
from inglenook.games.hounds.state.values import best
from inglenook.games.hounds.translatable import _, pgettext
from inglenook.languages import translate
from inglenook.messages import joined
from inglenook_apps.labs.charts import Bars
from inglenook_apps.labs.layout import Lab
from inglenook_apps.labs.simulation import Simulation


def lab(frame: Frame[View] | None = None) -> Lab:
    view = frame.view if frame else None
    rules = view.rules if view else USUAL
    held = view.hand if view and view.hand else ("4c", "3c", "7h")
    target = (view and view.challenge and view.challenge.rating) or 9
    marked = view.pirate(view.seat).marks if view and view.seat else 2
    crew = sum(not pirate.dead for pirate in view.crew) - 1 if view else 3
    seen = view.discards if view else ()
    costs = {
        name: getattr(rules, name) for name in ("hand_size", "failure_marks", "betrayal_marks")
    }

    deck = {translate(pgettext("card", "None")): ""} | {
        translate(short(card)): card for card in DECK
    }
    cards = [
        pn.widgets.Select(
            label=translate(_("Card {number}").format(number=n + 1)),
            options=deck,
            value=held[n] if held[n:] else "",
        )
        for n in range(rules.hand_size)
    ]
    rating = pn.widgets.IntSlider(
        label=translate(_("Rating")), start=1, end=max(20, target), value=target
    )
    marks = pn.widgets.IntSlider(label=translate(_("Marks")), end=SLOTS, value=min(marked, SLOTS))
    others = pn.widgets.IntSlider(label=translate(_("Shipmates")), end=7, value=max(0, crew))
    passing = Bars(_("Meeting the rating"), _("Chance to pass"), _("Choice"))
    dooming = Bars(_("The risk of doom"), _("Chance of doom"), _("Choice"))

    def draw(rating: int, marks: int, others: int, *cards: str) -> None:
        hand = sorted(set(cards) - {""})
        # Discards count for as long as the rest of the deck can fill the hands.
        gone = seen if len(DECK) - len(seen) >= rules.hand_size * (others + 1) + 2 else ()
        failing = odds.hounds_doom(rules.failure_marks, marks=marks, seen=[*hand, *gone])
        enough = best(hand) >= rating
        play, fail = pgettext("cards", "Play"), _("Fail")
        passes: dict[str, SupportsFloat] = {play: enough}
        doom: dict[str, SupportsFloat] = {play: 0 if enough else failing}
        for suit, name in SUIT_NAMES.items():
            betray = _("Betray: {suit}").format(suit=name)
            betrayal = rating, suit, hand, others, gone
            passes[betray] = odds.hounds_betrayal(*betrayal, hand_size=rules.hand_size)
            doom[betray] = odds.hounds_betrayal_doom(*betrayal, marks, **costs)
        verdict = (
            _("Your best suit comes to {total}: enough to play.")
            if enough
            else _("Your best suit comes to {total}: too little, so to play is to fail.")
        )
        twice = _("A card chosen twice counts once.") if len(hand) < sum(map(bool, cards)) else ""
        note = joined(" ", (verdict.format(total=best(hand)), twice))
        passing.update({_("Passes"): {**passes, fail: 0}}, note)
        dooming.update(
            {_("Doom"): {**doom, fail: failing}},
            _("Exact, with every card outside your hand and the discards equally likely."),
        )

    measures: dict[str, Callable[[dict[str, Any]], float]] = {
        _("Deaths"): lambda row: row["deaths"],
        _("Betrayals"): lambda row: row["betrayals"],
        _("Scenes"): lambda row: row["scenes"],
    }
    return Lab(
        _("Hounds of the Sea lab"),
        _("To betray costs marks, and so does failing. When is it worth turning on the crew?"),
        [*cards, rating, marks, others],
        [passing, dooming],
        pn.bind(draw, rating, marks, others, *cards, watch=True),
        Simulation(GAME, frame, "failure_marks", measures),
    )
