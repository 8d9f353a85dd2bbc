"""The stage and its dancers, in SVG. The board animates the same figures."""

from functools import cache

from inglenook.basics.grammar import shortened
from inglenook.frame import Frame
from inglenook.games.dance.state import STATS, Dancer, Position, Turn
from inglenook.games.dance.translatable import _
from inglenook.games.dance.view import View
from inglenook.games.dance.words import STAT_NAMES, dancer_caption, figure, position_caption
from inglenook.languages import translate
from inglenook.markup import Html, h, join, svg
from inglenook.toolkit.drawable import draw_object

WIDTH, HEIGHT, FLOOR = 480, 200, 160
COSTUMES = ("#ffc857", "#6fdcd0")
NIGHT, CHALK, _DIM = "#1d1230", "#f6efff", "#4a3968"
_GAUGES = {"will": "#9ad576", "calm": "#8cc4ff", "heat": "#ff8a65", "balance": "#cfa8ff"}

# Facing right, feet on y = 0: the hip, the neck, then two arms and two legs as joint and tip.
_POSES = {
    "": "0 -48 1 -82 13 -68 25 -76 -13 -70 -9 -55 9 -25 11 0 -5 -24 -13 0",
    "advance": "2 -45 13 -77 23 -64 36 -70 -4 -68 -17 -58 19 -28 20 0 -10 -24 -29 -6",
    "retreat": "-4 -46 -14 -78 2 -72 14 -82 -28 -68 -38 -76 8 -25 21 -2 -15 -25 -19 0",
    "touch": "6 -36 20 -66 38 -69 57 -72 1 -70 -10 -86 28 -28 28 0 -13 -17 -34 0",
    "evade": "-3 -31 -23 -56 -8 -68 -17 -85 -33 -40 -41 -27 15 -25 17 0 1 -12 -19 0",
    "breathe": "0 -49 0 -84 19 -94 11 -113 -19 -94 -11 -113 4 -25 4 0 -4 -25 -4 0",
    "jest": "0 -48 -5 -81 14 -79 23 -97 -22 -68 -8 -53 20 -42 12 -20 -1 -24 -2 0",
    "spent": "-10 -20 9 -43 17 -24 21 0 6 -22 8 0 0 -2 -24 0 -6 -2 -30 -1",
}


@cache
def silhouette(pose: str, who: int) -> Html:
    """One dancer. The first wears a sash and the second a skirt, so colour is not needed."""
    hip_x, hip_y, neck_x, neck_y, *limbs = map(int, _POSES[pose].split())
    roots = [(neck_x, neck_y + 4)] * 2 + [(hip_x, hip_y)] * 2
    strokes = "".join(
        f"M{x} {y}L{' '.join(map(str, limbs[n * 4 : n * 4 + 4]))}" for n, (x, y) in enumerate(roots)
    )
    head_x, head_y = neck_x + (neck_x - hip_x) * 0.4, neck_y + (neck_y - hip_y) * 0.25 - 6
    cloth = (
        f"M{hip_x - 5} {hip_y - 6}h10l15 25q-21 8 -44 -2z"
        if who
        else f"M{hip_x} {hip_y - 5}q-14 -5 -29 6q10 -1 14 2q-5 3 -7 10q12 -4 22 -14z"
    )
    return h(
        "g",
        h("path", d=strokes, fill="none", stroke_width=6),
        h("path", d=f"M{hip_x} {hip_y}L{neck_x} {neck_y + 3}", stroke_width=12),
        h("path", d=cloth, stroke_width=1),
        h("circle", cx=f"{head_x:g}", cy=f"{head_y:g}", r=8.5),
        fill=COSTUMES[who],
        stroke=COSTUMES[who],
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _half_gap(distance: int, position: Position) -> float:
    """How far from the middle of the stage each dancer stands, in pixels."""
    rules = position.rules
    widest = max(rules.max_distance + 1 if rules.flight else 7, position.distance, distance, 4)
    return round(32 + distance * 162 / widest, 1)


def _dancer_on_stage(position: Position, who: int, turn: Turn | None) -> Html:
    dancer, side = position.dancers[who], 1 if who else -1
    spent = dancer.will < position.rules.least_will
    now = _half_gap(position.distance, position)
    before = _half_gap(turn.distance_before, position) if turn else now
    glow = 0.55 * dancer.heat / max(1, dancer.fire)
    tilt = 0 if spent else 12 * dancer.balance / max(1, dancer.water)
    body = silhouette("spent" if spent else position.last[who], who)
    return h(
        "g",
        h(
            "g",
            h("ellipse", cy=-52, rx=50, ry=66, fill="url(#dance-heat)", opacity=f"{glow:.2f}"),
            h("ellipse", cy=3, rx=30, ry=5, fill="#000", opacity=0.3),
            h("g", h("g", body, cls="pose"), transform=f"rotate({tilt:.1f})"),
            cls="performer",
            style=f"--from:{now - before:.1f}px",
        ),
        transform=f"translate({WIDTH / 2 + side * now:g} {FLOOR}) scale({-side} 1)",
    )


def _distance_marks(position: Position) -> Html:
    """The marks on the floor. Both dancers stand on the one that gives the Distance."""
    rules, distance = position.rules, position.distance
    last = rules.max_distance if rules.flight else max(6, distance)
    every = 1 + last // 11
    marks = []
    for mark in sorted({*range(0, last + 1, every), distance}):
        for side in (-1, 1):
            x, here = WIDTH / 2 + side * _half_gap(mark, position), mark == distance
            radius, opacity = (10, 1) if here else (2.5, 0.45)
            marks.append(h("circle", cx=x, cy=183, r=radius, fill=CHALK, opacity=opacity))
            if here:
                marks.append(_text(x, 188, mark, 14, NIGHT, "middle"))
    return join(marks)


def _text(x: float, y: float, words: str | int, size: int, fill: str, anchor: str) -> Html:
    return h(
        "text", words, x=x, y=y, font_size=size, fill=fill, text_anchor=anchor, font_weight=600
    )


def _glow(name: str, colour: str) -> Html:
    stops = (h("stop", offset=at, stop_color=colour, stop_opacity=1 - at) for at in (0, 1))
    return h("radialGradient", stops, id=name)


def stage(position: Position, turn: Turn | None = None) -> Html:
    """The inside of an SVG of WIDTH by HEIGHT."""
    curtain = "M0 0h46q-2 70 -30 112q10 28 8 52H0z"
    spark = (
        "M0 -24l5 15l15 -9l-8 15l16 5l-17 3l7 16"
        "l-15 -11l-5 17l-3 -17l-16 9l9 -15l-16 -6l17 -2l-7 -16l14 11z"
    )
    flash = h("path", d=spark, fill="#fff3c4", cls="spark")
    return join(
        h("defs", _glow("dance-heat", "#ff5a36"), _glow("dance-light", "#b78cff")),
        h("rect", width=WIDTH, height=HEIGHT, fill=NIGHT),
        h("ellipse", cx=240, cy=130, rx=250, ry=150, fill="url(#dance-light)", opacity=0.4),
        h("path", d="M205 0h70l125 150H80z", fill=CHALK, opacity=0.05),
        h("rect", y=146, width=WIDTH, height=54, fill="#34214d"),
        h("ellipse", cx=240, cy=FLOOR, rx=190, ry=13, fill=CHALK, opacity=0.1),
        h("path", d=curtain, fill="#7c2148"),
        h("path", d=curtain, fill="#7c2148", transform=f"translate({WIDTH}) scale(-1 1)"),
        h("path", d="M0 0h480v8" + "q-30 16 -60 0" * 8 + "z", fill="#962a56"),
        _distance_marks(position),
        _dancer_on_stage(position, 0, turn),
        _dancer_on_stage(position, 1, turn),
        turn is not None and turn.frict and h("g", flash, transform="translate(240 84) scale(.7)"),
    )


def bar_extent(dancer: Dancer, stat: str) -> tuple[float, float]:
    """Where a gauge's bar starts and ends, from 0 to 1. Balance grows from the middle."""
    value, limit = dancer.stats[STATS.index(stat)], max(1, dancer.elements[STATS.index(stat)])
    share = max(-1, min(1, value / limit))
    if stat == "balance":
        return 0.5 + min(0, share) / 2, 0.5 + max(0, share) / 2
    return 0, max(0, share)


def _gauges(dancer: Dancer, x: int, y: int) -> Html:
    rows = []
    for row, stat in enumerate(STATS):
        value, limit = dancer.stats[row], dancer.elements[row]
        top, (low, high) = y + row * 20, bar_extent(dancer, stat)
        bound = f" (±{limit})" if stat == "balance" else f" / {limit}"
        left, width = f"{x + 57 + 96 * low:.1f}", f"{2 + 96 * (high - low):.1f}"
        rows += [
            _text(
                x,
                top + 10,
                STAT_NAMES[stat],
                12 if len(translate(STAT_NAMES[stat])) < 9 else 10,
                CHALK,
                "start",
            ),
            h("rect", x=x + 58, y=top, width=96, height=11, rx=3, fill=_DIM),
            h("rect", x=left, y=top, width=width, height=11, rx=3, fill=_GAUGES[stat]),
            _text(x + 210, top + 10, figure(stat, value) + bound, 12, CHALK, "end"),
        ]
    return join(rows)


def _framed(width: int, height: int, label: str, *parts: Html) -> Html:
    """A whole SVG with a dark background."""
    return svg(
        width,
        height,
        label,
        h("rect", width=width, height=height, fill=NIGHT),
        parts,
        font_family="system-ui, sans-serif",
        style=f"width:100%;max-width:{width * 1.2:g}px;border-radius:10px",
    )


@draw_object.register
def draw_dancer(dancer: Dancer) -> Html:
    tilt = 12 * dancer.balance / max(1, dancer.water)
    body = h("g", silhouette("", 0), transform=f"translate(50 118) rotate({tilt:.1f})")
    return _framed(330, 130, dancer_caption(dancer), body, _gauges(dancer, 104, 30))


@draw_object.register
def draw_position(
    position: Position, names: tuple[str, str] = (_("First"), _("Second")), turn: Turn | None = None
) -> Html:
    parts = [stage(position, turn)]
    for who, (name, dancer) in enumerate(zip(names, position.dancers, strict=True)):
        x = 16 + 238 * who
        short = shortened(name, 22)
        parts += [_text(x, 224, short, 15, COSTUMES[who], "start"), _gauges(dancer, x, 236)]
    return _framed(WIDTH, 322, position_caption(names, position), *parts)


@draw_object.register
def draw_turn(turn: Turn) -> Html:
    return draw_position(Position(turn.dancers, turn.distance, turn.actions), turn=turn)


@draw_object.register
def draw_view(view: View) -> Html:
    return draw_position(view, view.scene.names, view.previous)


def picture(frame: Frame[View]) -> Html:
    return draw_view(frame.view)
