"""The Fate graph as SVG."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from math import ceil, cos, pi, sin
from textwrap import wrap

from inglenook.basics.frozen import frozen
from inglenook.games.wine_dark_sea.state.fate import ODYSSEUS, TRACKS, Fate, Fated, Track
from inglenook.games.wine_dark_sea.words import fates
from inglenook.languages import current_language, translate
from inglenook.markup import Html, h, join, svg

NIGHT, PALE, GOLD, FIELD = "#260d24", "#f3e4d4", "#f2c14e", "#3b1736"
SHADES: dict[Track, str] = {"mortality": "#c2403c", "wanderlust": "#1f8f8a"}
_TITLES: dict[Track, str] = {"mortality": "#ffb3a7", "wanderlust": "#8fe3d6"}
_COLOURS = ("#9ecbff", "#f7a8d8", "#b5e08c", "#cdb4ff", "#ffb584", "#8fe3d6", "#e8e2d4")
WIDTH, HEIGHT = 360, 204
_LEFT, _TOP, _SIDE = 27, 26, 147
_SERIF = "font-family:Palatino,Georgia,serif"

Panel = tuple[Html, int]  # a drawing as wide as the picture, and its height


@frozen
class Token:
    letter: str
    colour: str


def tokens(crew: Sequence[Fated]) -> dict[str, Token]:
    """A colour for each character, and a letter of their name that nobody before them has."""
    found: dict[str, Token] = {}
    for each in crew:
        taken = {token.letter for token in found.values()}
        letters = (
            c for c in translate(each.name).upper() + "123456789" if c.isalnum() and c not in taken
        )
        colour = GOLD if each.id == ODYSSEUS else _COLOURS[(int(each.id[1:]) - 1) % len(_COLOURS)]
        found[each.id] = Token(next(letters, "•"), colour)
    return found


def fanned(crew: Sequence[Fated], track: Track) -> dict[str, tuple[float, float]]:
    """An offset for each character, so that those on one point do not hide each other."""
    crowds: dict[Fate, list[str]] = {}
    for each in crew:
        crowds.setdefault(each.fate(track), []).append(each.id)
    return {
        who: (-cos(2 * pi * n / len(crowd)), sin(2 * pi * n / len(crowd))) if crowd[1:] else (0, 0)
        for crowd in crowds.values()
        for n, who in enumerate(crowd)
    }


@frozen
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
    crew: Sequence[Fated],
    planned: Mapping[str, Fated] | None = None,
    marks: Mapping[str, Token] | None = None,
    **attributes: object,
) -> Html:
    """Both tracks side by side. `planned` is where a spend in the making would leave people."""
    both = _graphs(crew, planned or {}, marks or tokens(crew))
    return svg(WIDTH, HEIGHT, fates.spoken(crew), _ground(HEIGHT), both, **attributes)


def fate_picture(crew: Sequence[Fated]) -> Html:
    """The graph with its key, for a notebook."""
    return poster(crew, "", graphs(crew), key(crew))


def poster(crew: Sequence[Fated], at: str, *panels: Panel) -> Html:
    """A picture that stands alone, with its panels one under another."""
    *tops, height = accumulate((tall for _, tall in panels), initial=0)
    art = (
        h("g", drawn, transform=f"translate(0 {top})")
        for (drawn, _), top in zip(panels, tops, strict=True)
    )
    style = "width:100%;max-width:36rem"
    return svg(WIDTH, height, fates.spoken(crew, at), _ground(height), art, style=style)


def graphs(crew: Sequence[Fated]) -> Panel:
    return _graphs(crew, {}, tokens(crew)), HEIGHT


def _ground(height: float) -> Html:
    return h("rect", width=WIDTH, height=height, rx=8, fill=NIGHT)


def _graphs(
    crew: Sequence[Fated], planned: Mapping[str, Fated], marks: Mapping[str, Token]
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
            _backdrop(track, scale, current_language()),
            _people(shown, planned, marks, track, scale),
            transform=f"translate({n * WIDTH // 2 - n * 2} 0)",
        )
        for n, track in enumerate(TRACKS)
    )
    style = "font:10.5px system-ui,sans-serif"
    return h("g", panels, fill=PALE, text_anchor="middle", style=style)


@lru_cache(maxsize=8)  # half of the graph, and seldom different from the last click's
def _backdrop(track: Track, scale: _Scale, language: str) -> Html:
    return join(_axes(track, scale))


def _axes(track: Track, scale: _Scale) -> Iterator[Html]:
    right, bottom, edge_x, edge_y = _LEFT + _SIDE, _TOP + _SIDE, scale.x(0.5), scale.y(0.5)
    middle, shade = _LEFT + _SIDE / 2, SHADES[track]
    title = f"{_SERIF};font-size:13px;letter-spacing:.08em"
    yield h(
        "text",
        translate(fates.TRACK_NAMES[track]).upper(),
        x=middle,
        y=18,
        fill=_TITLES[track],
        style=title,
    )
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
        yield h("text", label, x=scale.x(n), y=bottom + 12)
        yield h("text", label, x=_LEFT - 7, y=scale.y(n) + 3.5)
    yield h("text", fates.AXIS_NAMES["time"], x=middle, y=bottom + 25)
    yield h(
        "text",
        fates.AXIS_NAMES["distance"],
        transform=f"translate(12 {_TOP + _SIDE / 2})rotate(-90)",
    )
    side = f"translate({_LEFT + 9} {(_TOP + edge_y) / 2})rotate(-90)"
    yield h(
        "g",
        h("text", fates.STAY, x=(edge_x + right) / 2, y=bottom - 3),
        h("text", fates.LEAVE, transform=side),
        h("text", fates.CORNERS[track], x=(_LEFT + edge_x) / 2, y=bottom - 3),
        style="font-style:italic;font-size:8.5px",
    )


def _people(
    crew: Sequence[Fated],
    planned: Mapping[str, Fated],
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
            thin, thick = (1.8, 4.5) if hero else (1, 3)
            trails += [
                h("path", d=line, stroke=token.colour, stroke_width=thin, opacity=0.7),
                h("path", d=stops, stroke=token.colour, stroke_width=thick),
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


def key(shown: Sequence[Fated], crew: Sequence[Fated] = ()) -> Panel:
    """Each one's disc, name and Fate. Letters are given out over the whole `crew`."""
    marks, columns = tokens(crew or shown), dict(zip(TRACKS, (196, 303), strict=True))
    rows = [h("text", fates.TRACK_NAMES[t], x=x, y=12, fill=_TITLES[t]) for t, x in columns.items()]
    y = 28
    for each in shown:
        rows.append(disc(marks[each.id], 16, y - 4, 6.5))
        if each.gone:
            rows.append(h("text", fates.EXITS[each.gone], x=250, y=y))
        else:
            rows += [h("text", fates.position(each.fate(t)), x=x, y=y) for t, x in columns.items()]
        for line in wrap(translate(each.name), 16):
            rows.append(h("text", line, x=27, y=y, text_anchor="start", style="font-size:12px"))
            y += 15
    style = "font:10.5px system-ui,sans-serif"
    return h("g", rows, fill=PALE, text_anchor="middle", style=style), y - 5
