"""The Fate graph as SVG, and the picture of a whole voyage."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, cos, pi, sin
from typing import TYPE_CHECKING

from inglenook.games.wine_dark_sea import words
from inglenook.games.wine_dark_sea.chart_picture import GOLD, NIGHT, PALE, sea
from inglenook.games.wine_dark_sea.fate import TRACKS, Fate, Track
from inglenook.games.wine_dark_sea.state import ODYSSEUS, Character
from inglenook.markup import Html, h, join, svg

if TYPE_CHECKING:
    from inglenook.games.wine_dark_sea.view import View

FIELD = "#3b1736"
SHADES: dict[Track, str] = {"mortality": "#c2403c", "wanderlust": "#1f8f8a"}
_TITLES: dict[Track, str] = {"mortality": "#ffb3a7", "wanderlust": "#8fe3d6"}
_COLOURS = ("#9ecbff", "#f7a8d8", "#b5e08c", "#cdb4ff", "#ffb584", "#8fe3d6", "#e8e2d4")
WIDTH, HEIGHT = 360, 204
_LEFT, _TOP, _SIDE = 27, 26, 147
_SERIF = "font-family:Palatino,Georgia,serif"


@dataclass(frozen=True)
class Token:
    letter: str
    colour: str


def tokens(crew: Sequence[Character]) -> dict[str, Token]:
    """A colour for each character, and a letter of their name that nobody before them has."""
    found: dict[str, Token] = {}
    for each in crew:
        taken = {token.letter for token in found.values()}
        letters = (c for c in each.name.upper() + "123456789" if c.isalnum() and c not in taken)
        colour = GOLD if each.id == ODYSSEUS else _COLOURS[(int(each.id[1:]) - 1) % len(_COLOURS)]
        found[each.id] = Token(next(letters, "•"), colour)
    return found


def fanned(crew: Sequence[Character], track: Track) -> dict[str, tuple[float, float]]:
    """A step aside, of length 1 or 0, for characters who share a point."""
    crowds: dict[Fate, list[str]] = {}
    for each in crew:
        crowds.setdefault(each.fate(track), []).append(each.id)
    return {
        who: (-cos(2 * pi * n / len(crowd)), sin(2 * pi * n / len(crowd))) if crowd[1:] else (0, 0)
        for crowd in crowds.values()
        for n, who in enumerate(crowd)
    }


@dataclass(frozen=True)
class _Scale:
    low: int
    high: int

    def along(self, value: float) -> float:
        return (value - self.low + 0.75) * _SIDE / (self.high - self.low + 1.25)

    def x(self, time: float) -> float:
        return round(_LEFT + self.along(time), 1)

    def y(self, distance: float) -> float:
        return round(_TOP + _SIDE - self.along(distance), 1)

    def point(self, fate: Fate) -> str:
        return f"{self.x(fate.time)} {self.y(fate.distance)}"


def fate_graph(
    crew: Sequence[Character],
    planned: Mapping[str, Character] | None = None,
    marks: Mapping[str, Token] | None = None,
    **attributes: object,
) -> Html:
    """Both tracks side by side. `planned` is where a spend in the making would leave people."""
    graphs = _graphs(crew, planned or {}, marks or tokens(crew))
    return svg(WIDTH, HEIGHT, _spoken(crew), _ground(HEIGHT), graphs, **attributes)


def fate_picture(crew: Sequence[Character]) -> Html:
    """The graph with its key, for a notebook or a sheet."""
    height = HEIGHT + _key_height(crew)
    art = _ground(height), _graphs(crew, {}, tokens(crew)), _key(crew)
    return svg(WIDTH, height, _spoken(crew), art, style="width:100%;max-width:36rem")


def voyage_picture(view: View) -> Html:
    """The Fate graph, its key, and the chart of the whole voyage."""
    top = HEIGHT + _key_height(view.crew)
    chart, depth = sea(view, WIDTH, reach=None)
    art = _graphs(view.crew, {}, tokens(view.crew)), _key(view.crew)
    below = h("g", chart, transform=f"translate(0 {top})")
    label = f"At {view.here.name}. {_spoken(view.crew)}"
    style = "width:100%;max-width:36rem"
    return svg(WIDTH, top + depth, label, _ground(top + depth), art, below, style=style)


def _spoken(crew: Sequence[Character]) -> str:
    scores = (
        f"{each.name}: Mortality {each.mortality}, Wanderlust {each.wanderlust}."
        for each in crew
        if not each.gone
    )
    return " ".join(("The Fate graph, time then distance.", *scores))


def _ground(height: float) -> Html:
    return h("rect", width=WIDTH, height=height, rx=8, fill=NIGHT)


def _graphs(
    crew: Sequence[Character], planned: Mapping[str, Character], marks: Mapping[str, Token]
) -> Html:
    shown = [each for each in crew if not each.gone] or list(crew)
    values = [
        value
        for each in shown
        for track in TRACKS
        for fate in (each.fate(track), planned.get(each.id, each).fate(track), *each.trail(track))
        for value in (fate.time, fate.distance)
    ]
    scale = _Scale(min(0, *values), max(4, *values))
    panels = (
        h(
            "g",
            _backdrop(track, scale),
            _people(shown, planned, marks, track, scale),
            transform=f"translate({n * WIDTH // 2 - n * 2} 0)",
        )
        for n, track in enumerate(TRACKS)
    )
    style = "font:8.5px system-ui,sans-serif"
    return h("g", panels, fill=PALE, text_anchor="middle", style=style)


@lru_cache(maxsize=8)  # half of the graph, and seldom different from the last click's
def _backdrop(track: Track, scale: _Scale) -> Html:
    return join(_axes(track, scale))


def _axes(track: Track, scale: _Scale) -> Iterator[Html]:
    right, bottom, edge_x, edge_y = _LEFT + _SIDE, _TOP + _SIDE, scale.x(0.5), scale.y(0.5)
    middle, shade = _LEFT + _SIDE / 2, SHADES[track]
    title = f"{_SERIF};font-size:13px;letter-spacing:.08em"
    yield h("text", track.upper(), x=middle, y=18, fill=_TITLES[track], style=title)
    yield h("rect", x=_LEFT, y=_TOP, width=_SIDE, height=_SIDE, fill=FIELD)
    for band in (
        f"M{_LEFT} {_TOP}H{edge_x}V{bottom}H{_LEFT}Z",
        f"M{_LEFT} {edge_y}H{right}V{bottom}H{_LEFT}Z",
    ):
        yield h("path", d=band, fill=shade, fill_opacity=0.45)
    step = ceil((scale.high - scale.low + 1) / 10)
    ticks = [n for n in range(scale.low, scale.high + 1) if not n % step]
    grid = "".join(f"M{scale.x(n)} {_TOP}V{bottom}M{_LEFT} {scale.y(n)}H{right}" for n in ticks)
    yield h("path", d=grid, stroke=PALE, stroke_opacity=0.14, stroke_width=0.6)
    yield h("path", d=f"M{edge_x} {_TOP}V{edge_y}H{right}", fill="none", stroke=_TITLES[track])
    for n in ticks:
        label = str(n).replace("-", "−")
        yield h("text", label, x=scale.x(n), y=bottom + 11)
        yield h("text", label, x=_LEFT - 7, y=scale.y(n) + 3)
    yield h("text", "time", x=middle, y=bottom + 23)
    yield h("text", "distance", transform=f"translate(11 {_TOP + _SIDE / 2})rotate(-90)")
    side = f"translate({_LEFT + 9} {(_TOP + edge_y) / 2})rotate(-90)"
    yield h(
        "g",
        h("text", "must stay", x=(edge_x + right) / 2, y=bottom - 3),
        h("text", "must leave", transform=side),
        h(
            "text",
            "dies" if track == "mortality" else "settles",
            x=(_LEFT + edge_x) / 2,
            y=bottom - 3,
        ),
        style="font-style:italic;font-size:8px",
    )


def _people(
    crew: Sequence[Character],
    planned: Mapping[str, Character],
    marks: Mapping[str, Token],
    track: Track,
    scale: _Scale,
) -> Html:
    trails, plans, discs = [], [], []
    aside = fanned(crew, track)
    for each in reversed(crew):
        fate, token, hero = each.fate(track), marks[each.id], each.id == ODYSSEUS
        if trail := each.trail(track):
            line = "M" + "L".join(map(scale.point, (*trail, fate)))
            stops = "".join(f"M{scale.point(stop)}h0" for stop in trail)
            trails += [
                h(
                    "path",
                    d=line,
                    stroke=token.colour,
                    stroke_width=1.8 if hero else 1,
                    opacity=0.7,
                ),
                h("path", d=stops, stroke=token.colour, stroke_width=4.5 if hero else 3),
            ]
        if (to := planned.get(each.id, each).fate(track)) != fate:
            path = h("path", d=f"M{scale.point(fate)}L{scale.point(to)}")
            ring = h("circle", cx=scale.x(to.time), cy=scale.y(to.distance), r=10)
            plans.append(h("g", path, ring, stroke=token.colour, cls="planned"))
        crowd = sum(other.fate(track) == fate for other in crew)
        # Never so far aside that a disc seems to stand on another point.
        reach = min(4 + 1.3 * crowd, 0.38 * (scale.x(1) - scale.x(0)))
        x = scale.x(fate.time) + aside[each.id][0] * reach
        y = scale.y(fate.distance) + aside[each.id][1] * reach
        discs.append(disc(token, x, y, 8.5 if hero else 6.5, data_key=f"{track}-{each.id}"))
    return join(
        h("g", trails, fill="none", stroke_linecap="round", stroke_linejoin="round"),
        h("g", plans, fill="none", stroke_width=1.8, stroke_dasharray="3 2"),
        h("g", discs),
    )


def disc(token: Token, x: float, y: float, radius: float, **attributes: object) -> Html:
    font = f"font:700 {radius * 1.3:.1f}px system-ui,sans-serif"
    return h(
        "g",
        h("circle", r=radius, fill=token.colour, stroke=NIGHT),
        h("text", token.letter, y=round(radius * 0.46, 1), fill=NIGHT, style=font),
        text_anchor="middle",
        style=f"transform:translate({x:.1f}px,{y:.1f}px)",
        cls="disc",
        **attributes,
    )


def _key_height(crew: Sequence[Character]) -> int:
    return 15 * len(crew) + 6


def _key(crew: Sequence[Character]) -> Html:
    rows = []
    for n, (each, token) in enumerate(zip(crew, tokens(crew).values(), strict=True)):
        y = HEIGHT + 6 + 15 * n
        state = f"Mortality {each.mortality} · Wanderlust {each.wanderlust}"
        if each.gone:
            state = words.EXITS[each.gone][0]
        name = each.name if len(each.name) <= 22 else each.name[:21] + "…"
        rows += [
            disc(token, 22, y, 6),
            h("text", name, x=33, y=y + 3.3),
            h("text", state, x=WIDTH - 9, y=y + 3.3, text_anchor="end"),
        ]
    return h("g", rows, fill=PALE, style="font:9.5px system-ui,sans-serif")
