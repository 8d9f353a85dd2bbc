"""The poker table as one standalone picture, for notebooks and the exported story."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from inglenook import cards
from inglenook.basics.frozen import replace
from inglenook.basics.grammar import shortened
from inglenook.frame import Frame
from inglenook.games.dust_devils import words
from inglenook.games.dust_devils.state import DEALER, SCORES, SUIT_OF, Character, Part
from inglenook.games.dust_devils.translatable import _
from inglenook.games.dust_devils.view import View
from inglenook.games.dust_devils.words import labels
from inglenook.languages import translate
from inglenook.markup import Content, Html, h, svg
from inglenook.messages import listed
from inglenook.toolkit.drawable import draw_object

_WIDTH, _PLATE, _TALL, _SHORT, _GAP, _TOP = 640, 250, 150, 84, 10, 74
_LEFT, _RIGHT = 36, _WIDTH - 36 - _PLATE
_INK, _CREAM, _GOLD = "#2a211b", "#fbf2dc", "#f2c66d"


def sides(view: View) -> tuple[list[Character], list[Character]]:
    """Who sits on each side: the conflict's characters if there is one, else everyone."""
    seated = [view.character(part.id) for part in view.conflict.parts] or list(view.cast)
    left = [who for who in seated if who.seat != DEALER]
    right = [who for who in seated if who.seat == DEALER]
    # Six against one would make a table that is too tall for a phone.
    if left and right and abs(len(left) - len(right)) <= 2:
        return left, right
    half = (len(seated) + 1) // 2
    return seated[:half], seated[half:]


def rivalries(view: View) -> Iterator[tuple[Part, Part]]:
    for one, other in combinations(view.conflict.parts, 2):
        if other.id in one.against:
            yield one, other


def picture(frame: Frame[View]) -> Html:
    return draw_table(replace(frame.view, people=frame.seats))  # only the table knows of bots


@draw_object.register
def draw_table(view: View) -> Html:
    left, right = sides(view)
    step = (_TALL if view.conflict.parts else _SHORT) + _GAP
    rows = max(len(left), len(right), 1)
    places = {
        who.id: (x, _TOP + (n + (rows - len(side)) / 2) * step)
        for x, side in ((_LEFT, left), (_RIGHT, right))
        for n, who in enumerate(side)
    }
    height = _TOP + rows * step + 26
    title = view.conflict.scene or "Dust Devils"
    names = listed([who.name for who in (*left, *right)]) or _("nobody yet")
    return svg(
        _WIDTH,
        height,
        labels.PICTURE.format(title=title, names=names),
        h("rect", width=_WIDTH, height=height, rx=48, fill="#5a3620"),
        h("rect", x=12, y=12, width=_WIDTH - 24, height=height - 24, rx=38, fill="#1d5440"),
        _text(
            shortened(title, 60),
            _WIDTH / 2,
            52,
            22,
            _WIDTH - 72,
            fill=_CREAM,
            text_anchor="middle",
        ),
        (_rope(places[one.id], places[other.id]) for one, other in rivalries(view)),
        (_plate(view, who, *places[who.id]) for who in (*left, *right)),
        style="width:100%;max-width:640px",
    )


@draw_object.register
def draw_character(who: Character) -> Html:
    paper = h("rect", width=_PLATE, height=_SHORT, rx=10, fill=_CREAM)
    picture = svg(_PLATE, _SHORT, who.name, paper, _heading(who), style=f"width:{_PLATE}px")
    return h("div", picture, h("p", words.introduction(who), dir="auto"))


def _text(
    text: str, x: float, y: float, size: int, room: int = _PLATE - 24, **more: object
) -> Html:
    """In smaller letters if it is too long for its room."""
    text = translate(text)
    fitted = min(size, round(room / (0.66 * len(text) or 1), 1))
    return h("text", text, x=x, y=y, style=f"font:600 {fitted}px Georgia,serif", **more)


def _rope(one: tuple[float, float], other: tuple[float, float]) -> Html:
    (x1, y1), (x2, y2) = ((x + _PLATE if x == _LEFT else x, y + _TALL / 2) for x, y in (one, other))
    path = f"M{x1} {y1}C{_WIDTH / 2} {y1} {_WIDTH / 2} {y2} {x2} {y2}"
    return h("path", d=path, fill="none", stroke=_GOLD, stroke_width=3)


def _heading(who: Character) -> Content:
    scores = (
        h(
            "g",
            cards.pip(SUIT_OF[score], 20 + 36 * n, 64, 0.7),
            _text(str(value), 29 + 36 * n, 70, 17),
            fill="#b3201c" if SUIT_OF[score] in "hd" else _INK,
        )
        for n, (score, value) in enumerate(zip(SCORES, who.scores, strict=False))
    )
    purse = _("retired") if who.retired else words.chips(who.chips)
    return h(
        "g",
        _text(who.name, 12, 26, 17),
        scores if who.scores else _text(words.cards(who.cards), 12, 70, 15),
        _text(purse, _PLATE - 12, 70, 14, text_anchor="end"),
        fill=_INK,
    )


def _plate(view: View, who: Character, x: float, y: float) -> Html:
    seat = next((each for each in view.people if each.id == who.seat), None)
    part = view.conflict.part(who.id) if view.conflict.parts else None
    return h(
        "g",
        h("rect", width=_PLATE, height=_TALL if part else _SHORT, rx=10, fill=_CREAM),
        _heading(who),
        _text(words.holder(seat), 12, 45, 13, 140, fill="#564838") if seat else None,
        _standing(part) if part else None,
        _played(part, view.hand(who.id)) if part else None,
        transform=f"translate({x} {y})",
    )


def _standing(part: Part) -> Html:
    said = labels.RESULTS.get(part.outcome) or (words.cards(part.count) if part.count else "")
    ink = {"won": "#1f6336", "lost": "#9d211a"}.get(part.outcome, _INK)
    return _text(said, _PLATE - 12, 46, 17, 84, fill=ink, text_anchor="end")


def _played(part: Part, hand: Sequence[str]) -> Content:
    faces: Sequence[str | None] = part.shown or hand or (None,) * part.count
    step = min(64, (_PLATE / 0.6 - 100) / max(1, len(faces) - 1))
    row = (cards.face(card, n * step) for n, card in enumerate(faces))
    caption = words.hand_name(part) if part.shown else labels.RESULTS.get(part.outcome, part.goal)
    return (
        h("g", row, transform="translate(12 78) scale(0.6)"),
        _text(shortened(caption, 44), 12, 143 if faces else 110, 13, fill=_INK),
    )
