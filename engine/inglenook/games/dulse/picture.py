"""The wheel as a picture. It brings its own colours, so that it stands alone."""

import textwrap
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, lru_cache
from math import cos, radians, sin

from inglenook.basics.grammar import shortened
from inglenook.frame import Frame
from inglenook.games.dulse.content import ARRAS, BASTON, CALLA, DULSE, SEATS, TOKENS
from inglenook.games.dulse.state import ARROWS, Wheel, ends, mutual, verb_label
from inglenook.games.dulse.translatable import _
from inglenook.games.dulse.view import Person, View
from inglenook.games.dulse.words import describe, holds
from inglenook.languages import current_language, translate
from inglenook.markup import Html, h, join, svg
from inglenook.messages import joined
from inglenook.toolkit.drawable import draw_object

NIGHT, GOLD, CREAM, INK, ROSE = "#2b1226", "#e3bd6d", "#fbf1de", "#2b1226", "#ff8fa8"
COLOURS = {
    "adore": "#f9b4c8",
    "loathe": "#c9b79c",
    "desire": "#ff9580",
    "deceive": "#c9aef5",
    "support": "#8adbcd",
    "frustrate": "#f7c566",
    "envy": "#b5dc7e",
    "fear": "#9fc4f2",
}
SIZE = 384
_ANGLES = {ARRAS: -90, BASTON: 30, CALLA: 150}
_OUTER, _INNER, _ORBIT, _DISC = 162, 112, 148, 38  # radii: two rings, the cast, a medallion
_HALF = 15  # of a ribbon's width
_SERIF = "font-family:'Iowan Old Style','Palatino Linotype',Palatino,Georgia,serif"

Wrap = Callable[[str, Html], Html]


def picture(frame: Frame[View]) -> Html:
    return draw_view(frame.view)


@draw_object.register
def draw_view(view: View) -> Html:
    """The wheel with each character's tokens, and a key to them."""
    held = [holds(p.name, view.ideals, p.tokens) for p in view.cast if p.tokens]
    key = (
        h(
            "g",
            token(n),
            _fitted_text(translate(ideal), 14, INK, 10, x=11, y=5, text_anchor="start"),
            transform=at,
        )
        for n, (ideal, at) in enumerate(
            zip(view.ideals, ("translate(-182 178)", "translate(-182 196)"), strict=True)
        )
    )
    return svg(
        SIZE + 16,
        SIZE + 28,
        joined(" ", [describe(view.wheel), *held]),
        h("rect", width="100%", height="100%", rx=14, fill=CREAM),
        h("g", face(view.wheel, view.cast), key, transform="translate(200 200)", style=_SERIF),
        style="width:100%;max-width:28rem",
    )


@draw_object.register
def draw_wheel(wheel: Wheel) -> Html:
    box = f"{-SIZE // 2} {-SIZE // 2} {SIZE} {SIZE}"
    style = "width:100%;max-width:28rem"
    return svg(SIZE, SIZE, describe(wheel), face(wheel), viewBox=box, style=style)


def face(
    wheel: Wheel,
    cast: Sequence[Person] = (),
    lit: Collection[str] = (),
    wrap: Wrap = lambda arrow, drawn: drawn,
    key: str = "dulse",
) -> Html:
    """The whole wheel, centred on 0,0. `wrap` lets a board make each arrow a control."""
    people, language = {person.seat: person for person in cast}, current_language()
    return h(
        "g",
        _background(),
        (wrap(arrow, _arrow(arrow, wheel[arrow], key, language)) for arrow in ARROWS),
        (
            _medallion(seat, wheel.name(seat), people.get(seat), seat in lit, language)
            for seat in SEATS
        ),
        style=_SERIF,
        text_anchor="middle",
    )


@cache
def token(ideal: int | None) -> Html:
    """A round token for the first ideal, a diamond for the second, a ring for one unseen."""
    if ideal is None:
        return h("circle", r=3.6, fill=NIGHT, stroke=CREAM, stroke_width=1.4)
    if ideal:
        return h("path", d="M0-6.4 5.6 0 0 6.4-5.6 0Z", fill=GOLD, stroke=NIGHT, stroke_width=1.2)
    return h("circle", r=5, fill=ROSE, stroke=NIGHT, stroke_width=1.2)


def _at(radius: float, degrees: float) -> str:
    """The point at this radius and angle, as "x y"."""
    return f"{radius * cos(radians(degrees)):.1f} {radius * sin(radians(degrees)):.1f}"


def _arc(radius: float, start: float, end: float) -> str:
    return f"{_at(radius, start)}A{radius} {radius} 0 0 {int(end > start)} {_at(radius, end)}"


@cache
def _background() -> Html:
    """The dark disc behind the arrows."""
    ticks = "".join(f"M{_at(185, n)}L{_at(188, n)}" for n in range(0, 360, 4))
    # A frond of the seaweed that the game is named for, between each two spokes.
    frond = (
        "M0-46C-3-54-14-54-21-68C-12-68-7-63-4-59C-7-68-10-74-7-83C-3-80-1-74 0-68"
        "C1-74 3-80 7-83C10-74 7-68 4-59C7-63 12-68 21-68C14-54 3-54 0-46Z"
    )
    return join(
        h("circle", r=191, fill=NIGHT, stroke=GOLD, stroke_width=1.5),
        h("path", d=ticks, stroke=GOLD, opacity=0.6),
        h("circle", r=137, fill="none", stroke=GOLD, opacity=0.3, stroke_dasharray="1 5"),
        h("circle", r=89, fill="#3b1833"),
        (h("path", d=frond, fill="#74294d", transform=f"rotate({n})") for n in (60, 180, 300)),
    )


@lru_cache(maxsize=256)
def _arrow(arrow: str, verb: str, key: str, language: str) -> Html:
    """An arrow with its verb. `language` only keeps the cache's entries apart."""
    outline, spine, reading = _spoke(arrow) if mutual(arrow) else _ribbon(arrow)
    paint: dict[str, object] = {"fill": "#47203e", "stroke": GOLD, "stroke_dasharray": "4 3"}
    if verb:
        paint = {"fill": COLOURS[verb], "stroke": NIGHT}
    name = f"{key}-{arrow}"
    label = translate(verb_label(arrow, verb)) if verb else "?"
    word = h("textPath", label, href=f"#{name}", startOffset="50%")
    size = (min(14, 126 // len(label)) if len(label) > 7 else 16) if mutual(arrow) else 20
    return join(
        # Wider than the ribbon, so that a finger finds it.
        h("path", d=spine, fill="none", stroke="transparent", stroke_width=50),
        h("path", d=outline, cls="ribbon", stroke_linejoin="round", **paint),
        h("path", d=reading, id=name, fill="none"),
        h("text", word, font_size=size, font_style="italic", fill=INK if verb else GOLD),
    )


def middle(arrow: str) -> str:
    """The point halfway along an arrow, as "x y"."""
    if mutual(arrow):
        return _at(_ORBIT / 2, _ANGLES[ends(arrow)[1]])
    source, turn = _ANGLES[ends(arrow)[0]], _turn(arrow)
    return _at(_OUTER if turn > 0 else _INNER, source + turn * 60)


def _turn(arrow: str) -> int:
    """1 for an arrow that runs clockwise, and -1 for one that runs the other way."""
    source, target = (_ANGLES[seat] for seat in ends(arrow))
    return 1 if (target - source) % 360 == 120 else -1


def _ribbon(arrow: str) -> tuple[str, str, str]:
    """An outline, a centre line and a baseline. Clockwise arrows take the outer ring."""
    source, turn = _ANGLES[ends(arrow)[0]], _turn(arrow)
    radius, gap, head = (_OUTER, 16, 9) if turn > 0 else (_INNER, 16, 13)
    tail, tip = source + turn * gap, source + turn * (120 - gap)
    neck, notch = tip - turn * head, tail + turn * head * 0.3
    outline = (
        f"M{_arc(radius + _HALF, tail, neck)}L{_at(radius + _HALF + 6, neck)}L{_at(radius, tip)}"
        f"L{_at(radius - _HALF - 6, neck)}L{_arc(radius - _HALF, neck, tail)}L{_at(radius, notch)}Z"
    )
    low, high = sorted((tail, tip))
    # Along the bottom the words run the other way, so that they are never upside down.
    below = sin(radians((low + high) / 2)) > 0
    reading = _arc(radius + 6, high, low) if below else _arc(radius - 6, low, high)
    return outline, f"M{_arc(radius, tail, tip)}", f"M{reading}"


def _spoke(arrow: str) -> tuple[str, str, str]:
    """A mutual arrow's outline, centre line and baseline."""
    angle = radians(_ANGLES[ends(arrow)[1]])

    def at(along: float, across: float) -> str:
        x, y = along * cos(angle) - across * sin(angle), along * sin(angle) + across * cos(angle)
        return f"{x:.1f} {y:.1f}"

    near, far = _DISC + 1, _ORBIT - _DISC - 1
    side = [(near + 11, 18), (near + 11, 13), (far - 11, 13), (far - 11, 18)]
    points = [(near, 0), *side, (far, 0), *((along, -across) for along, across in side[::-1])]
    leftward = cos(angle) < -0.1
    reading = (
        f"M{at(far, -4.5)}L{at(near, -4.5)}" if leftward else f"M{at(near, 4.5)}L{at(far, 4.5)}"
    )
    outline = "M" + "L".join(at(*point) for point in points) + "Z"
    return outline, f"M{at(near, 0)}L{at(far, 0)}", reading


@lru_cache(maxsize=64)
def _medallion(seat: str, name: str, person: Person | None, lit: bool, language: str) -> Html:
    """A character's disc, with name, role and tokens."""
    gone = bool(person and person.gone)
    role = translate(_("gone") if gone else person.role if person else "")
    fill, ink = (
        ("#51404e", CREAM) if gone else ("#a3254f", CREAM) if seat == DULSE else (CREAM, INK)
    )
    return h(
        "g",
        lit and h("circle", r=_DISC + 4, fill="none", stroke=GOLD, stroke_width=3),
        h("circle", r=_DISC - 1, fill=fill, stroke=NIGHT, stroke_width=2),
        h("circle", r=_DISC - 5, fill="none", stroke=GOLD, stroke_dasharray=gone and "3 3"),
        _label(name, role, ink),
        _pips(person) if person else None,
        transform=None if seat == DULSE else f"translate({_at(_ORBIT, _ANGLES[seat])})",
        pointer_events="none",
    )


def _pips(person: Person) -> Iterator[Html]:
    first, second = person.tokens or (0, 0)
    kinds = [0] * first + [1] * second if person.tokens else [None] * person.held
    for n, ideal in enumerate(kinds):
        angle = -90 + (n - (len(kinds) - 1) / 2) * 160 / TOKENS
        yield h("g", token(ideal), transform=f"translate({_at(_DISC - 3, angle)})")


def _label(name: str, role: str, fill: str) -> Iterator[Html]:
    """A name is never cut: it shrinks, and then takes the role's room too."""
    rows = textwrap.wrap(name, max(10, len(name) // 3 + 4))
    if rows[1:]:
        size = min(13, 108 / max(map(len, rows)), 40 / len(rows))
        for n, row in enumerate(rows):
            y = round(size * (n - len(rows) / 2 + 0.85), 1)
            yield h("text", row, font_size=round(size, 1), fill=fill, y=y, font_weight=700)
        return
    yield _fitted_text(name, 17, fill, 6, y=3 if role else 6, font_weight=700)
    if role:
        yield _fitted_text(shortened(role, 18), 11.5, fill, 11, y=16, font_style="italic")


def _fitted_text(text: str, size: float, fill: str, room: int, **more: object) -> Html:
    """Text that shrinks to take the room of so many letters."""
    return h("text", text, font_size=round(size * min(1, room / len(text)), 1), fill=fill, **more)
