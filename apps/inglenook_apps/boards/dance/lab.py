"""DANCE's lab: a position's payoff matrix, and the mix of actions that cannot be exploited."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import panel as pn

from inglenook import Frame
from inglenook.games.dance import ACTIONS, GAME, Dancer, Position, View
from inglenook.games.dance.translatable import _, pgettext
from inglenook.games.dance.words import ACTION_NAMES
from inglenook.languages import translate
from inglenook_apps.boards.dance.lab_payoffs import quick_payoff_matrix
from inglenook_apps.labs.charts import Bars, HeatMap
from inglenook_apps.labs.layout import Lab, group
from inglenook_apps.labs.simulation import Simulation


def dancer_controls(dancer: Dancer, last: str) -> dict[str, Any]:
    """A slider for each stat, as far as its element allows."""
    slider: Any = pn.widgets.IntSlider
    water = dancer.water
    actions = {translate(pgettext("last action", "None")): ""} | {
        translate(name): action for action, name in ACTION_NAMES.items()
    }
    return {
        "will": slider(label=translate(_("Will")), end=dancer.earth, value=max(0, dancer.will)),
        "calm": slider(label=translate(_("Calm")), end=max(1, dancer.air), value=dancer.calm),
        "heat": slider(label=translate(_("Heat")), end=max(1, dancer.fire), value=dancer.heat),
        "balance": slider(
            label=translate(_("Balance")), start=-water, end=water, value=dancer.balance
        ),
        "last": pn.widgets.Select(label=translate(_("Last action")), options=actions, value=last),
    }


def dancer_from_controls(
    dancer: Dancer, will: int, calm: int, heat: int, balance: int, last: str
) -> Any:
    calm, heat = min(calm, dancer.air), min(heat, dancer.fire)  # an element may be 0
    return Dancer(will, calm, heat, balance, *dancer.elements), last


def lab(frame: Frame[View] | None = None) -> Lab:
    start = frame.view.position if frame else Position(distance=1)
    names = frame.view.scene.names if frame else (_("First dancer"), _("Second dancer"))
    sides = list(map(dancer_controls, start.dancers, start.last))
    farthest = max(start.rules.max_distance, start.distance)
    distance = pn.widgets.IntSlider(
        label=translate(_("Distance")), end=farthest, value=start.distance
    )
    turns = pn.widgets.IntSlider(label=translate(_("Turns ahead")), start=1, end=3, value=3)
    payoffs = HeatMap(_("The payoff matrix"), _("Second dancer"), _("First dancer"), _("Lead"))
    mixes = Bars(_("The equilibrium mix"), _("Share of turns"), _("Action"))

    solved = lru_cache(maxsize=256)(quick_payoff_matrix)  # a slider is often dragged back

    def draw(first: Any, second: Any, distance: int, turns: int) -> None:
        dancers, last = zip(first, second, strict=True)
        matrix = solved(Position(dancers, distance, last, start.rules), turns=turns)
        best = matrix.equilibrium()
        payoffs.update(
            [ACTION_NAMES[action] for action in matrix.rows],
            [ACTION_NAMES[action] for action in matrix.columns],
            [[100 * lead for lead in row] for row in matrix.values],
            _(
                "The first dancer's lead in a contest, from −100 (lost) to +100 (won). With "
                "best play it is {lead}."
            ).format(lead=round(100 * best.value)),
        )
        shares = {_("First dancer"): best.rows, _("Second dancer"): best.columns}
        mixes.update(
            {who: {ACTION_NAMES[a]: mix.get(a, 0) for a in ACTIONS} for who, mix in shares.items()},
            _("Choose at random in these shares, and no reply does better against you on average."),
        )

    both = [
        pn.bind(dancer_from_controls, each, **side)
        for each, side in zip(start.dancers, sides, strict=True)
    ]
    measures: dict[str, Callable[[dict[str, Any]], float]] = {
        _("Turns"): lambda row: row["turns"],
        _("Ends in flight"): lambda row: row["ending"] == "flight",
        _("Has a winner"): lambda row: row["winner"] is not None,
    }
    return Lab(
        _("DANCE lab"),
        _("Pose the two dancers. Which actions pay, and how often should each be chosen?"),
        [
            *(group(n, *side.values()) for n, side in zip(names, sides, strict=True)),
            distance,
            turns,
        ],
        [payoffs, mixes],
        pn.bind(draw, *both, distance, turns, watch=True),
        Simulation(GAME, frame, "flight", measures, bots="random"),
    )
