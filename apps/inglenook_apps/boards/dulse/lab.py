"""Dulse's lab: the epilogues that a character can still reach, and how likely each is."""

from collections.abc import Callable
from typing import Any

import panel as pn

from inglenook import Frame
from inglenook.games.dulse import GAME, View, odds
from inglenook.games.dulse.content import HAPPY, TOKENS
from inglenook.games.dulse.translatable import _
from inglenook.languages import translate
from inglenook.messages import number
from inglenook_apps.labs.charts import Bars
from inglenook_apps.labs.layout import Lab
from inglenook_apps.labs.simulation import Simulation


def lab(frame: Frame[View] | None = None) -> Lab:
    ideals = (
        frame.view.ideals
        if frame and all(frame.view.ideals)
        else (_("First ideal"), _("Second ideal"))
    )
    held = (frame and frame.seat and frame.view.known_tokens(frame.seat)) or (0, 0)
    first = pn.widgets.IntSlider(label=translate(ideals[0]), end=TOKENS, value=held[0])
    second = pn.widgets.IntSlider(label=translate(ideals[1]), end=TOKENS, value=held[1])
    lean = pn.widgets.IntSlider(label=translate(_("Lean, in %")), end=100, step=5, value=50)
    ends = Bars(_("The epilogues"), _("Chance"), _("First-ideal tokens"))
    happiness = Bars(
        _("A happy end, by lean"), _("Chance of a happy end"), _("Lean to the first ideal")
    )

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
            {_("Chance"): {band + " ★" * (band in HAPPY): chance for band, chance in rows.items()}},
            _(
                "{reachable} of the {total} epilogues can still be reached. A star is a happy "
                "end: {chance} in all."
            ).format(
                reachable=len(reachable), total=len(chances), chance=number(happy(lean), ".0%")
            ),
        )
        happiness.update(
            {_("Chance"): {number(lean / 100, ".0%"): happy(lean) for lean in range(0, 101, 10)}},
            _("The lean is the chance that each token still to come is of the first ideal."),
        )

    # Bound before `draw`, which so never meets more tokens than a character can hold.
    pn.bind(lambda tokens: make_room(second, tokens), first, watch=True)
    pn.bind(lambda tokens: make_room(first, tokens), second, watch=True)
    measures: dict[str, Callable[[dict[str, Any]], float]] = {
        _("Happy ends"): lambda row: row["happy"],
        _("Feelings changed"): lambda row: row["arrows_changed"],
    }
    return Lab(
        _("Dulse lab"),
        _(
            "A character ends with {total} tokens. Set those of each ideal so far: how may it end?"
        ).format(total=TOKENS),
        [first, second, lean],
        [ends, happiness],
        pn.bind(draw, first, second, lean, watch=True),
        Simulation(GAME, frame, "sealed_tokens", measures),
    )
