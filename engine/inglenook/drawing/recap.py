"""A short summary of a game, for a group that returns to it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from inglenook.basics.frozen import frozen
from inglenook.drawing import story
from inglenook.frame import Frame, Seat
from inglenook.game import Game
from inglenook.languages import translate
from inglenook.lines import Line
from inglenook.messages import (
    _,
    joined,
    layout,
    listed,
)

WORDS = 200
_WHO, _STANDING, _PARAGRAPH, _NEXT = 50, 60, 40, 25  # the most words for each


@frozen
class Recap:
    """Who is playing, how the game stands, its latest scenes and whose move it is."""

    who: str
    standing: str
    scenes: tuple[Line, ...]
    whose_move: str

    def __iter__(self) -> Iterator[str]:
        """Its paragraphs."""
        scenes = (" ".join(line.text for line in each) for each in story.in_paragraphs(self.scenes))
        return filter(None, (self.who, self.standing, *scenes, self.whose_move))


def recap(game: Game[Any, Any], frame: Frame[Any]) -> Recap:
    """Summarise a spectator's frame in at most `WORDS` words of the current language."""
    people = [_introduced(seat) for seat in frame.seats if seat.away != "left"]
    waiting = listed([frame.name(seat) for seat in frame.waiting])
    who = _cut(_("At the table: {people}.").format(people=listed(people)), _WHO)
    standing = _cut(joined(" ", game.recap(frame.view)) if game.recap else "", _STANDING)
    last = _cut(
        _("The game is over.")
        if frame.over
        else _("The table waits for {names}.").format(names=waiting),
        _NEXT,
    )
    room = WORDS - len(f"{who} {standing} {last}".split())
    scenes: list[Line] = []
    for line in reversed(story.edited(frame, stock=False)):
        if line.style != "table":
            text = _cut(joined(": ", (line.by, line.text)), _PARAGRAPH)
            if (room := room - len(text.split())) < 0:
                break
            scenes.insert(0, Line(text, line.style, runs_on=line.runs_on))
    return Recap(who, standing, tuple(scenes), last)


def _introduced(seat: Seat) -> str:
    notes = [listed([player for player in seat.players if player != seat.name])]
    notes += [
        _("played by the computer") if seat.bot else "",
        _("sitting out") if seat.away else "",
    ]
    return (
        layout("{name} ({notes})").format(name=seat.name, notes=joined(", ", notes))
        if any(notes)
        else seat.name
    )


def _cut(text: str, most: int) -> str:
    words = translate(text).split()
    # Some scripts have no spaces, so letters are counted too.
    short = " ".join(words[:most])[: 12 * most]
    return short if short == " ".join(words) else short.rstrip() + "…"
