"""The table's corrections: the group may overrule the rules, and the log says so."""

from inglenook.asks import Move
from inglenook.games.hounds.rules.crew import set_adventure
from inglenook.games.hounds.rules.locker import doom
from inglenook.games.hounds.rules.turn import Turn
from inglenook.games.hounds.state import SLOTS
from inglenook.games.hounds.words import log


def correct(turn: Turn, move: Move) -> None:
    seat, marks = move.fields.text("pirate"), move.fields.number("marks")
    doomed = move.fields.flag("doomed") or marks > SLOTS
    turn.set_pirate(seat, marks=marks)
    if doomed:
        doom(turn, seat)
    else:
        turn.set_pirate(seat, dies_by=0)
    turn.overrule(log.corrected(turn.name(seat), marks, doomed), seat, marks, int(doomed))


def hand_on(turn: Turn, move: Move) -> None:
    narrator = move.fields.text("narrator")
    turn.set(narrator=narrator)
    turn.overrule(log.HANDED_ON.format(player=turn.state.player(narrator)), narrator)


def call_off(turn: Turn, move: Move) -> None:
    turn.set(challenge=None, plans=())
    turn.overrule(log.CALLED_OFF, "called off")


def shuffle(turn: Turn, move: Move) -> None:
    turn.overrule(log.RESHUFFLED, "shuffled")
    turn.reshuffle()


def amend(turn: Turn, move: Move) -> None:
    turn.overrule(log.AMENDED)
    set_adventure(turn, move)
