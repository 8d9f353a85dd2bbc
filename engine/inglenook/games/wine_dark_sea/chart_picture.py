"""The chart of islands as SVG, with rings of distance round the ship."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import cos, pi, sin, sqrt
from textwrap import wrap
from typing import TYPE_CHECKING, Any

from inglenook.games.wine_dark_sea.sea_chart import Island, Spot, distance, toward
from inglenook.markup import Html, h, join

if TYPE_CHECKING:
    from inglenook.games.wine_dark_sea.view import View

NIGHT, PALE, GOLD = "#260d24", "#f3e4d4", "#f2c14e"
_LAND, _UNSEEN = "#d98a52", "#7d5560"
_ROUND = ("west", "north-west", "north-east", "east", "south-east", "south-west")
_NAMED = 44  # the least spacing at which every name has room
_SHIP = (
    "M-11 1Q-8 3-6 3H7Q10 2 11-3Q12 7 5 7H-6Q-10 6-11 1Z"
    "M-.5-13H.5V3H-.5ZM-7-11H7Q9-5 7 1H-7Q-5-5-7-11Z"
)


@dataclass(frozen=True)
class Landing:
    """A place on offer to the next keeper, with the attributes that make it a control."""

    spot: Spot
    chosen: bool
    attributes: Mapping[str, Any]


def sea(
    view: View, width: int, reach: int | None, landings: Sequence[Landing] = ()
) -> tuple[Html, int]:
    """The islands within `reach` of the ship, or all of them, and the height that they take."""
    if view.mapless:
        return join(), 0
    here = view.here
    forced = view.course.distance if view.course and view.phase == "sail" else 0
    limit = None if reach is None else max(reach, forced)

    def near(spot: Spot) -> bool:
        return limit is None or distance(here.spot, spot) <= limit

    islands = [island for island in view.islands if near(island.spot)]
    ring = [toward(here.spot, heading, max(1, forced)) for heading in _ROUND]
    xs, ys = zip(*(_flat(spot) for spot in (*ring, *(i.spot for i in islands))), strict=True)
    unit = min(68, (width - 68) / (max(xs) - min(xs)), 280 / (max(ys) - min(ys)))
    height = round((max(ys) - min(ys)) * unit) + 66

    def place(spot: Spot) -> tuple[float, float]:
        x, y = _flat(spot)
        across = width / 2 + (x - (min(xs) + max(xs)) / 2) * unit
        return round(across, 1), round(28 + (y - min(ys)) * unit, 1)

    spots = {island.id: island.spot for island in view.islands}
    route = "M" + "L".join("{} {}".format(*place(spots[each])) for each in view.route)
    lanes = "".join(
        "M{} {}L{} {}".format(*place(a.spot), *place(b.spot))
        for n, a in enumerate(islands)
        for b in islands[:n]
        if distance(a.spot, b.spot) == 1
    )
    size = min(14, unit / 3.4)
    charted = {island.spot for island in islands}
    art = (
        _rings(here.spot, max(4, forced), forced, place),
        h("path", d=lanes, stroke=PALE, stroke_opacity=0.25) if lanes else None,
        h("path", d=route, fill="none", stroke=GOLD, stroke_width=1.6, stroke_dasharray="5 3"),
        (_island(i, *place(i.spot), size, unit >= _NAMED or i is here) for i in islands),
        (
            _landing(each, *place(each.spot), min(24, unit / 2), each.spot in charted)
            for each in landings
            if near(each.spot)
        ),
        h(
            "path",
            d=_SHIP,
            fill=PALE,
            stroke=NIGHT,
            stroke_width=0.8,
            cls="ship",
            data_key="ship",
            style="transform:translate({}px,{}px) translateY(-6px)".format(*place(here.spot)),
        ),
    )
    # An inner svg clips the rings to the chart.
    style = "font:10px Palatino,Georgia,serif"
    return h("svg", art, width=width, height=height, text_anchor="middle", style=style), height


def _flat(spot: Spot) -> tuple[float, float]:
    return spot[0] + spot[1] / 2, spot[1] * sqrt(3) / 2


def _rings(
    centre: Spot, most: int, forced: int, place: Callable[[Spot], tuple[float, float]]
) -> Iterator[Html]:
    for away in sorted({1, 2, 3, 4, most}):
        corners = [place(toward(centre, heading, away)) for heading in _ROUND]
        outline = "M" + "L".join(f"{x} {y}" for x, y in corners) + "Z"
        fated = away == forced
        ink, opacity = (GOLD, 0.9) if fated else ("#8fe3d6", 0.25)
        yield h("path", d=outline, fill="none", stroke=ink, stroke_opacity=opacity)
        for a, b in (corners[:2], corners[3:5]):
            # Off the middle of the side, where an island may lie.
            part = 0.5 / away
            x, y = (round(a[n] + (b[n] - a[n]) * part, 1) for n in (0, 1))
            yield _label(str(away), x, y + 3, GOLD if fated else "#8fe3d6")


@lru_cache(maxsize=128)
def _island(island: Island, x: float, y: float, size: float, named: bool) -> Html:
    twist = island.spot[0] * 3 + island.spot[1] * 5
    coast = [
        (x + size * reach * cos(n * pi / 4) * 1.25, y + size * reach * sin(n * pi / 4) * 0.85)
        for n in range(8)
        for reach in [0.95 + 0.35 * sin(n * n * 1.7 + twist)]
    ]
    halves = [
        ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)
        for a, b in zip(coast, coast[1:] + coast[:1], strict=True)
    ]
    outline = "M{:.1f} {:.1f}".format(*halves[-1]) + "".join(
        "Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*corner, *half)
        for corner, half in zip(coast, halves, strict=True)
    )
    rows = wrap(island.name, 11, max_lines=2, placeholder="…") if named else []
    return h(
        "g",
        h("title", island.name),
        h("path", d=outline, fill=_LAND if island.visits else _UNSEEN),
        (_label(row, x, round(y + size + 8 + 10 * n, 1), PALE) for n, row in enumerate(rows)),
    )


def _label(text: str, x: float, y: float, ink: str) -> Html:
    return h("text", text, x=x, y=y, fill=ink, stroke=NIGHT, stroke_width=3, paint_order="stroke")


def _landing(landing: Landing, x: float, y: float, radius: float, charted: bool) -> Html:
    return h(
        "g",
        h(
            "circle",
            cx=x,
            cy=y,
            r=round(radius, 1),
            fill=GOLD if landing.chosen else NIGHT,
            fill_opacity=0.25 if landing.chosen else 0 if charted else 0.85,
            stroke=GOLD,
            stroke_width=2.5 if landing.chosen else 1,
            stroke_dasharray=None if landing.chosen else "2 3",
        ),
        not charted
        and h(
            "text", "✓" if landing.chosen else "?", x=x, y=y + 5, fill=GOLD, style="font-size:15px"
        ),
        cls="landing",
        **landing.attributes,
    )
