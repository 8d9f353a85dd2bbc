"""The Hounds' lab: playing, betraying and failing side by side."""

from typing import SupportsFloat

import panel as pn

from inglenook import Frame
from inglenook.cards import DECK, SUIT_NAMES, short
from inglenook.games.hounds import View, odds
from inglenook.games.hounds.state import SLOTS, USUAL
from inglenook.games.hounds.state.values import best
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

    deck = {"None": ""} | {short(card): card for card in DECK}
    cards = [
        pn.widgets.Select(label=f"Card {n + 1}", options=deck, value=held[n] if held[n:] else "")
        for n in range(rules.hand_size)
    ]
    rating = pn.widgets.IntSlider(label="Rating", start=1, end=max(20, target), value=target)
    marks = pn.widgets.IntSlider(label="Marks", end=SLOTS, value=min(marked, SLOTS))
    others = pn.widgets.IntSlider(label="Shipmates", end=7, value=max(0, crew))
    passing = Bars("Meeting the rating", "Chance to pass", "Choice")
    dooming = Bars("The risk of doom", "Chance of doom", "Choice")

    def draw(rating: int, marks: int, others: int, *cards: str) -> None:
        hand = sorted(set(cards) - {""})
        # Discards count for as long as the rest of the deck can fill the hands.
        gone = seen if len(DECK) - len(seen) >= rules.hand_size * (others + 1) + 2 else ()
        failing = odds.hounds_doom(rules.failure_marks, marks=marks, seen=[*hand, *gone])
        enough = best(hand) >= rating
        passes: dict[str, SupportsFloat] = {"Play": enough}
        doom = {"Play": 0 if enough else failing}
        for suit in SUIT_NAMES.values():
            betrayal = rating, suit, hand, others, gone
            passes[f"Betray: {suit}"] = odds.hounds_betrayal(*betrayal, hand_size=rules.hand_size)
            doom[f"Betray: {suit}"] = odds.hounds_betrayal_doom(*betrayal, marks, **costs)
        verdict = "enough to play" if enough else "too little, so to play is to fail"
        twice = " A card chosen twice counts once." * (len(hand) < sum(map(bool, cards)))
        note = f"Your best suit comes to {best(hand)}: {verdict}.{twice}"
        passing.update({"Passes": {**passes, "Fail": 0}}, note)
        dooming.update(
            {"Doom": doom | {"Fail": failing}},
            "Exact, with every card outside your hand and the discards equally likely.",
        )

    measures = {
        "Deaths": lambda row: row["deaths"],
        "Betrayals": lambda row: row["betrayals"],
        "Scenes": lambda row: row["scenes"],
    }
    return Lab(
        "Hounds of the Sea lab",
        "To betray costs marks, and so does failing. When is it worth turning on the crew?",
        [*cards, rating, marks, others],
        [passing, dooming],
        pn.bind(draw, rating, marks, others, *cards, watch=True),
        Simulation("hounds", frame, "failure_marks", measures),
    )
