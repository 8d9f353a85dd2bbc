"""The chart of islands as SVG, with rings of distance round the ship."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import cos, pi, sin, sqrt
from typing import Any

from inglenook.basics.frozen import frozen
from inglenook.games.wine_dark_sea.picture.graph import (
    GOLD,
    NIGHT,
    PALE,
    WIDTH,
    Panel,
    graphs,
    key,
    poster,
)
from inglenook.games.wine_dark_sea.picture.labels import FONT, LEADING, Patch, Sheet
from inglenook.games.wine_dark_sea.state.chart import Island, Spot, distance, toward
from inglenook.games.wine_dark_sea.view import View
from inglenook.languages import translate
from inglenook.markup import Content, Html, h

_LAND, _UNSEEN = "#d98a52", "#7d5560"
_ROUND = ("west", "north-west", "north-east", "east", "south-east", "south-west")
_NAMED = 30  # islands; more names would find no room
_SHORTEST, _TALLEST = 184, 170  # the whole chart at least, and its islands at most
_SHIP = (
    "M-11 1Q-8 3-6 3H7Q10 2 11-3Q12 7 5 7H-6Q-10 6-11 1Z"
    "M-.5-13H.5V3H-.5ZM-7-11H7Q9-5 7 1H-7Q-5-5-7-11Z"
)


@frozen
class Landing:
    """A place on offer to the next keeper, with the attributes that make it a control."""

    spot: Spot
    chosen: bool
    attributes: Mapping[str, Any]


def voyage_picture(view: View) -> Html:
    """The Fate graph, its key, and the chart of the whole voyage."""
    chart = [] if view.mapless else [sea(view)]
    return poster(view.crew, view.here.name, graphs(view.crew), key(view.crew), *chart)


def table_picture(view: View) -> Html:
    """What the table is looking at now. One thing at a time is large enough for a TV."""
    shown = sea(view) if view.charting else graphs(view.crew)
    return poster(view.crew, view.here.name, shown, key(view.aboard, view.crew))


def sea(view: View, reach: int | None = None, landings: Sequence[Landing] = ()) -> Panel:
    """The islands within `reach` of the ship, or all of them."""
    here, forced, sailing = view.here, view.forced, view.phase != "over"
    limit = None if reach is None else max(reach, forced)

    def near(spot: Spot) -> bool:
        return limit is None or distance(here.spot, spot) <= limit

    islands = [island for island in view.islands if near(island.spot)]
    ring = [toward(here.spot, heading, max(1, forced)) for heading in _ROUND] * sailing
    xs, ys = zip(*(_flat(spot) for spot in (*ring, *(i.spot for i in islands))), strict=True)
    across, down = max(xs) - min(xs), max(ys) - min(ys)
    unit = min(68, (WIDTH - 68) / max(1, across), _TALLEST / max(1, down))
    height = max(_SHORTEST, round(down * unit) + 66)

    def place(spot: Spot) -> tuple[float, float]:
        x, y = _flat(spot)
        x, y = x - min(xs) - across / 2, y - min(ys) - down / 2
        return round(WIDTH / 2 + x * unit, 1), round(height / 2 + y * unit, 1)

    spots = {island.id: island.spot for island in view.islands}
    route = "M" + "L".join("{} {}".format(*place(spots[each])) for each in view.route)
    lanes = "".join(
        "M{} {}L{} {}".format(*place(a.spot), *place(b.spot))
        for n, a in enumerate(islands)
        for b in islands[:n]
        if distance(a.spot, b.spot) == 1
    )
    size, radius = min(14, unit / 3.4), min(18, unit / 2)
    landings = [each for each in landings if near(each.spot)]
    shores = {island.spot: Patch(*place(island.spot), 2.4 * size, 1.8 * size) for island in islands}
    x, y = place(here.spot)
    shores[here.spot] = Patch(x, y - 4, max(24, 2.4 * size), max(30, 1.8 * size + 6))
    offers = [
        Patch(*place(e.spot), 2 * radius, 2 * radius) for e in landings if e.spot not in shores
    ]
    sheet = Sheet(WIDTH, height, [*shores.values(), *offers])
    first = sorted(islands, key=lambda island: (island is here, island.visits > 0))[::-1]
    names = [_name(sheet, island, shores[island.spot]) for island in first[:_NAMED]]
    art = (
        sailing and _rings(here.spot, forced, place, sheet),
        h("path", d=lanes, stroke=PALE, stroke_opacity=0.25) if lanes else None,
        h("path", d=route, fill="none", stroke=GOLD, stroke_width=1.6, stroke_dasharray="5 3"),
        (_island(island, translate(island.name), *place(island.spot), size) for island in islands),
        (_landing(each, *place(each.spot), radius, each.spot in shores) for each in landings),
        h("g", names, pointer_events="none"),
        h(
            "path",
            d=_SHIP,
            fill=PALE,
            stroke=NIGHT,
            stroke_width=0.8,
            cls="ship",
            data_key="ship",
            style=f"transform:translate({x}px,{y - 6:.1f}px)",
        ),
    )
    # An inner svg clips the rings to the chart.
    style = f"font:{FONT}px Palatino,Georgia,serif"
    return h("svg", art, width=WIDTH, height=height, text_anchor="middle", style=style), height


def _flat(spot: Spot) -> tuple[float, float]:
    return spot[0] + spot[1] / 2, spot[1] * sqrt(3) / 2


def _rings(
    centre: Spot, forced: int, place: Callable[[Spot], tuple[float, float]], sheet: Sheet
) -> Iterator[Html]:
    for away in sorted({1, 2, 3, 4, max(4, forced)}):
        corners = [place(toward(centre, heading, away)) for heading in _ROUND]
        outline = "M" + "L".join(f"{x} {y}" for x, y in corners) + "Z"
        fated = away == forced
        ink, opacity = (GOLD, 0.9) if fated else ("#8fe3d6", 0.25)
        yield h("path", d=outline, fill="none", stroke=ink, stroke_opacity=opacity)
        for a, b in (corners[:2], corners[3:5]):
            # Off the middle of the side, where an island may lie.
            part = 0.5 / away
            x, y = (round(a[n] + (b[n] - a[n]) * part, 1) for n in (0, 1))
            if sheet.claim(Patch(x, y, FONT, LEADING + 1)):
                yield _label(str(away), x, y, GOLD if fated else "#8fe3d6")


@lru_cache(maxsize=128)
def _island(island: Island, name: str, x: float, y: float, size: float) -> Html:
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
    return h(
        "g",
        h("title", name),
        h("path", d=outline, fill=_LAND if island.visits else _UNSEEN),
    )


def _name(sheet: Sheet, island: Island, shore: Patch) -> Content:
    if not (label := sheet.label(translate(island.name), shore)):
        return None
    at, top = label.patch, label.patch.y - LEADING * (len(label.rows) - 1) / 2
    x = min(max(shore.x, at.x - at.width / 2), at.x + at.width / 2)
    y = min(max(shore.y, at.y - at.height / 2), at.y + at.height / 2)
    line = f"M{shore.x} {shore.y}L{x:.1f} {y:.1f}"
    return (
        label.far and h("path", d=line, stroke=PALE, stroke_width=0.8),
        [_label(row, at.x, top + LEADING * n, PALE) for n, row in enumerate(label.rows)],
    )


def _label(text: str, x: float, y: float, ink: str) -> Html:
    halo = {"stroke": NIGHT, "stroke_width": 3, "paint_order": "stroke"}
    return h("text", text, x=round(x, 1), y=round(y + FONT / 3, 1), fill=ink, **halo)


def _landing(landing: Landing, x: float, y: float, radius: float, charted: bool) -> Html:
    return h(
        "g",
        h("circle", cx=x, cy=y, r=round(radius * 1.35, 1), fill_opacity=0),  # for a thumb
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
