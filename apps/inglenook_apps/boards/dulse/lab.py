"""Dulse's lab: the epilogues that a character can still reach, and how likely each is."""

from typing import Any

import panel as pn

from inglenook import Frame
from inglenook.games.dulse import View, odds
from inglenook.games.dulse.content import HAPPY, TOKENS
from inglenook_apps.labs.charts import Bars
from inglenook_apps.labs.layout import Lab
from inglenook_apps.labs.simulation import Simulation


def lab(frame: Frame[View] | None = None) -> Lab:
    ideals = (
        frame.view.ideals if frame and all(frame.view.ideals) else ("First ideal", "Second ideal")
    )
    held = (frame and frame.seat and frame.view.known_tokens(frame.seat)) or (0, 0)
    first = pn.widgets.IntSlider(label=ideals[0], end=TOKENS, value=held[0])
    second = pn.widgets.IntSlider(label=ideals[1], end=TOKENS, value=held[1])
    lean = pn.widgets.IntSlider(label="Lean, in %", end=100, step=5, value=50)
    ends = Bars("The epilogues", "Chance", "First-ideal tokens")
    happiness = Bars("A happy end, by lean", "Chance of a happy end", "Lean to the first ideal")

    def make_room(other: Any, tokens: int) -> None:
        other.value = min(other.value, TOKENS - tokens)

    def draw(first: int, second: int, lean: int) -> None:
        def happy(lean: int) -> float:
            return sum(float(odds.dulse_epilogues(first, second, lean / 100)[b]) for b in HAPPY)

        chances = odds.dulse_epilogues(first, second, lean / 100)
        reachable = odds.dulse_reachable(first, second)
        # Every band keeps its row, so that the page stays still under a dragged slider.
        rows = {band: chances[band] if band in reachable else None for band in chances}
        ends.update(
            {"Chance": {band + " ★" * (band in HAPPY): chance for band, chance in rows.items()}},
            f"{len(reachable)} of the {len(chances)} epilogues can still be reached. "
            f"A star is a happy end: {happy(lean):.0%} in all.",
        )
        happiness.update(
            {"Chance": {f"{lean}%": happy(lean) for lean in range(0, 101, 10)}},
            "The lean is the chance that each token still to come is of the first ideal.",
        )

    # Bound before `draw`, which so never meets more tokens than a character can hold.
    pn.bind(lambda tokens: make_room(second, tokens), first, watch=True)
    pn.bind(lambda tokens: make_room(first, tokens), second, watch=True)
    measures = {
        "Happy ends": lambda row: row["happy"],
        "Feelings changed": lambda row: row["arrows_changed"],
    }
    return Lab(
        "Dulse lab",
        f"A character ends with {TOKENS} tokens. Set those of each ideal so far: how may it end?",
        [first, second, lean],
        [ends, happiness],
        pn.bind(draw, first, second, lean, watch=True),
        Simulation("dulse", frame, "sealed_tokens", measures),
    )
