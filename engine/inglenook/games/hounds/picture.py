"""The crew, their lockers and the twist as an SVG picture."""

from inglenook.cards import face
from inglenook.frame import Frame
from inglenook.game import Seat
from inglenook.games.hounds.state import SLOTS, Sheet
from inglenook.games.hounds.view import View
from inglenook.games.hounds.words import captions
from inglenook.languages import translate
from inglenook.markup import Html, h, svg
from inglenook.toolkit.drawable import draw_object

_WIDTH, _SKY, _ROW = 520, 120, 66
_FOAM, _GOLD, _DEEP, _INK = "#f3ecd9", "#f2c261", "#0c2b3a", "#2a1a12"
_HAND_AT, _HAND_ROOM = 416, 96
_FIT = f"max-width:{_WIDTH}px"


def ship(x: float, y: float, scale: float) -> Html:
    """A brig with its waterline's middle at x, y. It is 110 wide and 84 tall."""
    sails = (
        "M-37-22Q-24-18-9-22Q-5-34-10-44H-35Q-31-34-37-22ZM-33-47H-12Q-9-55-14-62H-31Q-29-55-33-47Z"
        "M-2-22Q13-18 29-22Q34-36 28-49H0Q5-36-2-22ZM3-52H26Q29-61 24-69H5Q7-61 3-52Z"
        "M33-52Q38-34 34-22L56-24Z"
    )
    return h(
        "g",
        h("path", d="M-22-12V-68M14-12V-84M40-15L60-24", stroke=_INK, stroke_width=2),
        h("path", d=sails, fill="#fbf3df", stroke=_INK, stroke_width=0.8),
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
    """A line of text, in a smaller font if it would be wider than `room`."""
    fitted = min(size, room / (len(translate(text)) * (0.66 if bold else 0.58)))
    font = f"font:{700 if bold else 400} {fitted:.3g}px Georgia,serif"
    return h("text", text, x=x, y=y, fill=fill, style=font)


def _row(sheet: Sheet, y: float, seats: tuple[Seat, ...] = ()) -> Html:
    slots = "".join(f"M{16 + 18 * n} 44h14v14h-14z" for n in range(SLOTS))
    crosses = "".join(f"M{19 + 18 * n} 47l8 8m0-8l-8 8" for n in range(min(sheet.marks, SLOTS)))
    hand = (*sheet.cards, *[None] * sheet.hidden)
    apart = min(64, (_HAND_ROOM * 2 - 60) // max(1, len(hand) - 1))
    played_by = captions.PLAYED_BY.format(
        position=sheet.position, player=captions.holder(sheet, seats)
    )
    return h(
        "g",
        _text(sheet.name, 16, 19, 16, _FOAM, _HAND_AT - 24, bold=True),
        _text(played_by, 16, 36, 13, "#b9d4d8", _HAND_AT - 24),
        h("path", d=slots, fill="none", stroke="#7fa6ae"),
        h("path", d=crosses, stroke=_GOLD, stroke_width=2.4, stroke_linecap="round"),
        _text(captions.fate(sheet), 240, 56, 13, "#ffb4a2" if sheet.doomed else _FOAM, 168),
        h(
            "g",
            (face(card, apart * n) for n, card in enumerate(hand)),
            transform=f"translate({_HAND_AT} 12) scale(.5)",
        ),
        transform=f"translate(0 {y})",
    )


@draw_object.register
def draw_sheet(sheet: Sheet) -> Html:
    back = h("rect", width=_WIDTH, height=_ROW, rx=8, fill=_DEEP)
    return svg(_WIDTH, _ROW, captions.described(sheet), back, _row(sheet, 0), style=_FIT)


def picture(frame: Frame[View]) -> Html:
    return draw_crew(frame.view, frame.seats)


@draw_object.register
def draw_crew(view: View, seats: tuple[Seat, ...] = ()) -> Html:
    crew, over = view.seated, view.phase == "over"
    height = _SKY + 12 + _ROW * len(crew)
    title = captions.title(view.scene, over)
    twist = None if over else view.twist
    drawn = [face(twist.card, 14, 10), _text(twist.title, 84, 64, 16, _INK, 280)] if twist else []
    return svg(
        _WIDTH,
        height,
        captions.crew_described(crew),
        h("rect", width=_WIDTH, height=_SKY, fill="#f6d9a0"),
        h("circle", cx=478, cy=84, r=34, fill="#e8894a"),
        ship(430, 102, 1.05),
        waves(100, _WIDTH, 30, "#1d6273", 8),
        waves(112, _WIDTH, height - 112, _DEEP),
        _text(title, 84 if twist else 16, 40, 24, _INK, 280, True),
        drawn,
        (_row(sheet, _SKY + 6 + _ROW * n, seats) for n, sheet in enumerate(crew)),
        style=_FIT,
    )
