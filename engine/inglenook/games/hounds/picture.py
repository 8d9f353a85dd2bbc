"""The ship's locker as a standalone picture: the crew sink toward it, mark by mark."""

from __future__ import annotations

from inglenook.cards import face
from inglenook.games.hounds.state import SLOTS
from inglenook.games.hounds.view import Sheet, View
from inglenook.markup import Html, h, join, svg
from inglenook.story import counted

_WIDTH, _SKY, _ROW = 520, 120, 66
_FOAM, _GOLD, _DEEP = "#f3ecd9", "#f2c261", "#0c2b3a"


def fate(sheet: Sheet) -> str:
    """How near the end a pirate is, in a few words."""
    if sheet.dead:
        return "Dead"
    if sheet.scenes_left is None:
        return counted(sheet.marks, "mark") if sheet.marks else "No marks"
    if sheet.scenes_left:
        return f"Doomed: {counted(sheet.scenes_left, 'more scene')}"
    return "Doomed: last scene"


def ship(x: float, y: float, scale: float) -> Html:
    """A brig with its waterline's middle at x, y. It is 110 wide and 84 tall."""
    sails = (
        "M-37-22Q-24-18-9-22Q-5-34-10-44H-35Q-31-34-37-22ZM-33-47H-12Q-9-55-14-62H-31Q-29-55-33-47Z"
        "M-2-22Q13-18 29-22Q34-36 28-49H0Q5-36-2-22ZM3-52H26Q29-61 24-69H5Q7-61 3-52Z"
        "M33-52Q38-34 34-22L56-24Z"
    )
    return h(
        "g",
        h("path", d="M-22-12V-68M14-12V-84M40-15L60-24", stroke="#2a1a12", stroke_width=2),
        h("path", d=sails, fill="#fbf3df", stroke="#2a1a12", stroke_width=0.8),
        h("path", d="M14-84H-4L0-79L-4-73H14Z", fill="#15110f"),
        h("circle", cx=7, cy=-78.5, r=2.2, fill="#fbf3df"),
        h("path", d="M-50-24H-36V-15H30L47-19Q42 0 30 5H-40Q-48-6-50-24Z", fill="#3b2416"),
        h("path", d="M-40-8H34", stroke=_GOLD, stroke_width=3, stroke_dasharray="4 7"),
        transform=f"translate({x} {y}) scale({scale})",
    )


def waves(y: float, width: int, depth: float, fill: str, shift: int = 0) -> Html:
    crests = "q10 8 20 0" * (width // 20 + 2)
    return h("path", d=f"M{-shift} {y}{crests}v{depth}H{-shift}Z", fill=fill)


def _text(
    text: str, x: float, y: float, size: int, fill: str, room: int, bold: bool = False
) -> Html:
    cut = text if len(text) <= room else text[: room - 1] + "…"
    font = f"font:{700 if bold else 400} {size}px Georgia,serif"
    return h("text", cut, x=x, y=y, fill=fill, style=font)


def _row(sheet: Sheet, y: float) -> Html:
    slots = "".join(f"M{16 + 18 * n} 42h14v14h-14z" for n in range(SLOTS))
    crosses = "".join(f"M{19 + 18 * n} 45l8 8m0-8l-8 8" for n in range(min(sheet.marks, SLOTS)))
    cards = (*sheet.cards, *[None] * sheet.hidden)
    return h(
        "g",
        _text(sheet.name, 16, 18, 16, _FOAM, 36, bold=True),
        _text(f"{sheet.position}, played by {sheet.player}", 16, 35, 12, "#b9d4d8", 54),
        h("path", d=slots, fill="none", stroke="#7fa6ae"),
        h("path", d=crosses, stroke=_GOLD, stroke_width=2.4, stroke_linecap="round"),
        _text(fate(sheet), 240, 54, 13, "#ffb4a2" if sheet.doomed else _FOAM, 30),
        h(
            "g",
            (face(card, 64 * n) for n, card in enumerate(cards)),
            transform="translate(390 6) scale(.6)",
        ),
        transform=f"translate(0 {y})",
    )


def _described(sheet: Sheet) -> str:
    return f"{sheet.name}, {sheet.position}. {fate(sheet)}."


def draw_sheet(sheet: Sheet) -> Html:
    back = h("rect", width=_WIDTH, height=_ROW, rx=8, fill=_DEEP)
    return svg(_WIDTH, _ROW, _described(sheet), back, _row(sheet, 0), style="max-width:520px")


def draw_view(view: View) -> Html:
    height = _SKY + 12 + _ROW * len(view.crew)
    title = "The tale is told" if view.phase == "over" else f"Scene {view.scene}"
    twist = None if view.phase == "over" else view.twist
    return svg(
        _WIDTH,
        height,
        " ".join(["The crew and their lockers.", *map(_described, view.crew)]),
        h("rect", width=_WIDTH, height=_SKY, fill="#f6d9a0"),
        h("circle", cx=478, cy=84, r=34, fill="#e8894a"),
        ship(430, 102, 1.05),
        waves(100, _WIDTH, 30, "#1d6273", 8),
        waves(112, _WIDTH, height - 112, _DEEP),
        _text(title if view.scene else "In port", 84 if twist else 16, 40, 24, "#2a1a12", 24, True),
        join(face(twist.card, 14, 10), _text(twist.title, 84, 64, 16, "#2a1a12", 32))
        if twist
        else None,
        (_row(sheet, _SKY + 6 + _ROW * n) for n, sheet in enumerate(view.crew)),
        style="max-width:520px",
    )
