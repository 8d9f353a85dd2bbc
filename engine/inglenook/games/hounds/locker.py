"""Marks, doom and death."""

from __future__ import annotations

from inglenook.asks import Move
from inglenook.cards import short
from inglenook.games.hounds import words
from inglenook.games.hounds.play import Play
from inglenook.games.hounds.state import DOOM_SCENES, SLOTS, Check
from inglenook.games.hounds.values import value
from inglenook.story import counted


def mark(play: Play, seat: str, gained: int) -> None:
    pirate = play.state.pirate(seat)
    marks = min(SLOTS + 1, pirate.marks + gained)
    play.set_pirate(seat, marks=marks)
    so_far = f", making {marks}" if 0 < pirate.marks < marks else ""
    taken = f"{pirate.name} takes {counted(gained, 'mark')}{so_far}."
    play.tell(taken, "detail", seat, gained, marks, tag="marks")
    if pirate.dies_by:
        return
    card = None if marks > SLOTS else play.turn_up()
    doomed = card is None or value(card) <= marks
    play.set_challenge(checks=(*play.challenge.checks, Check(seat, marks, card, doomed)))
    if card is None:
        play.tell("The locker is full, so no card is drawn.", "detail")
    else:
        verdict = f"not above {marks}: doom" if doomed else f"above {marks}: safe for now"
        play.tell(f"The locker's card is {short(card)}, {verdict}.", "detail", card, tag="check")
    if doomed:
        play.set_pirate(seat, dies_by=play.state.scene + DOOM_SCENES)
        play.tell(play.stock(words.OMENS, seat), "story", seat, tag="doom")


def die(play: Play, move: Move) -> None:
    seat, state = move.seat, play.state
    name, last_words = play.name(seat), move.fields.text("last_words")
    play.quote(state.player(seat), move.fields.text("words"))
    if seat in state.slain or move.fields.text("words"):
        end = f"So dies {name}, the ship's {state.position(state.pirate(seat))}."
    else:
        end = play.stock(words.DEATHS, seat)
    play.tell(end, "story", seat, tag="death")
    play.quote(f"The last words of {name}", last_words)
    play.throw_in(seat)
    play.set_pirate(seat, dead=True, dies_by=0, last_words=last_words)
    play.set(
        deaths=state.deaths + 1,
        slain=tuple(each for each in state.slain if each != seat),
        swaps=tuple(each for each in state.swaps if each != seat),
    )
