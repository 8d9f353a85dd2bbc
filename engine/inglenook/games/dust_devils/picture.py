"""The poker table as one standalone picture, for notebooks and the exported story."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from inglenook import cards
from inglenook.games.dust_devils import words
from inglenook.games.dust_devils.state import DEALER, SCORES, SUIT_OF, Character, Part
from inglenook.games.dust_devils.view import View
from inglenook.markup import Content, Html, h, svg
from inglenook.story import counted, listed

_WIDTH, _PLATE, _TALL, _SHORT, _GAP, _TOP = 640, 250, 140, 74, 12, 74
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
    return svg(
        _WIDTH,
        height,
        f"A poker table. {title}: {listed([who.name for who in (*left, *right)]) or 'nobody yet'}",
        h("rect", width=_WIDTH, height=height, rx=48, fill="#5a3620"),
        h("rect", x=12, y=12, width=_WIDTH - 24, height=height - 24, rx=38, fill="#1d5440"),
        _text(title, _WIDTH / 2, 52, 22, 48, fill=_CREAM, text_anchor="middle"),
        (_rope(places[one.id], places[other.id]) for one, other in rivalries(view)),
        (_plate(view, who, *places[who.id]) for who in (*left, *right)),
        style="width:100%;max-width:640px",
    )


def draw_character(who: Character) -> Html:
    paper = h("rect", width=_PLATE, height=_SHORT, rx=10, fill=_CREAM)
    picture = svg(_PLATE, _SHORT, who.name, paper, _heading(who), style=f"width:{_PLATE}px")
    return h("div", picture, h("p", words.introduction(who), dir="auto"))


def _text(text: str, x: float, y: float, size: int, longest: int = 99, **more: object) -> Html:
    cut = text if len(text) <= longest else text[: longest - 1] + "…"
    return h("text", cut, x=x, y=y, style=f"font:600 {size}px Georgia,serif", **more)


def _rope(one: tuple[float, float], other: tuple[float, float]) -> Html:
    (x1, y1), (x2, y2) = ((x + _PLATE if x == _LEFT else x, y + _TALL / 2) for x, y in (one, other))
    path = f"M{x1} {y1}C{_WIDTH / 2} {y1} {_WIDTH / 2} {y2} {x2} {y2}"
    return h("path", d=path, fill="none", stroke=_GOLD, stroke_width=3)


def _heading(who: Character) -> Content:
    scores = (
        h(
            "g",
            cards.pip(SUIT_OF[score], 20 + 40 * n, 50, 0.7),
            _text(str(value), 30 + 40 * n, 56, 17),
            fill="#b3201c" if SUIT_OF[score] in "hd" else _INK,
        )
        for n, (score, value) in enumerate(zip(SCORES, who.scores, strict=False))
    )
    purse = "retired" if who.retired else counted(who.chips, "chip")
    return h(
        "g",
        _text(who.name, 12, 26, 17, 24),
        scores if who.scores else _text(counted(who.cards, "card"), 12, 56, 15),
        _text(purse, _PLATE - 12, 56, 14, text_anchor="end"),
        fill=_INK,
    )


def _plate(view: View, who: Character, x: float, y: float) -> Html:
    part = view.conflict.part(who.id) if view.conflict.parts else None
    return h(
        "g",
        h("rect", width=_PLATE, height=_TALL if part else _SHORT, rx=10, fill=_CREAM),
        _heading(who),
        _played(part, view.hand(who.id)) if part else None,
        transform=f"translate({x} {y})",
    )


def _played(part: Part, hand: Sequence[str]) -> Content:
    faces: Sequence[str | None] = part.shown or hand or (None,) * part.count
    step = min(64, (_PLATE / 0.6 - 100) / max(1, len(faces) - 1))
    row = (cards.face(card, n * step) for n, card in enumerate(faces))
    caption = words.hand_name(part) if part.shown else part.outcome or part.goal
    return (
        h("g", row, transform="translate(12 66) scale(0.6)"),
        _text(caption, 12, 132, 12, 36, fill=_INK),
    )
