"""Players joining, sitting out and leaving between conflicts."""

from inglenook.asks import Move
from inglenook.basics.frozen import replace
from inglenook.errors import IllegalMove
from inglenook.frame import Seat
from inglenook.games.dust_devils.rules.turn import Turn
from inglenook.games.dust_devils.state import DEALER, Phase, Results, State
from inglenook.games.dust_devils.words import log, refusals
from inglenook.toolkit.turn import replaced

# Between conflicts: each phase, and the one in which the table waits for a newcomer's sheet.
SHEET_PHASE: dict[Phase, Phase] = {
    "sheets": "sheets",
    "scene": "sheets",
    "rest": "rest",
    "after": "rest",
}


def rename(state: State, seat: Seat) -> State:
    people = replaced(state.people, "id", seat.id, name=seat.name, players=seat.players)
    return replace(state, people=people)


def join(turn: Turn, move: Move) -> None:
    state, name = turn.state, move.fields.text("name")
    if not name:
        raise IllegalMove(refusals.NAMELESS)
    seat = Seat(f"p{len(state.people) + 1}", name, (name,))
    turn.set(people=(*state.people, seat), results=(*state.results, Results(seat.id)))
    turn.overrule(log.JOINS.format(name=name), seat.id, "join")
    _await_sheet(turn, seat.id)


def _await_sheet(turn: Turn, seat: str) -> None:
    if not turn.state.living(seat):
        turn.set(phase=SHEET_PHASE[turn.state.phase], pending=(*turn.state.pending, seat))


def _set_away(turn: Turn, move: Move, away: str, words: str) -> None:
    turn.set(people=replaced(turn.state.people, "id", move.seat, away=away))
    turn.answered(move.seat)
    turn.overrule(words.format(name=turn.state.person(move.seat).name), move.seat, move.kind)


def sit_out(turn: Turn, move: Move) -> None:
    _set_away(turn, move, "out", log.SITS_OUT)


def sit_in(turn: Turn, move: Move) -> None:
    _set_away(turn, move, "", log.SITS_IN)
    _await_sheet(turn, move.seat)


def leave(turn: Turn, move: Move) -> None:
    _set_away(turn, move, "left", log.LEAVES)
    for who in turn.state.living(move.seat):
        turn.quote(who.name, move.fields.text("story"))
        if move.fields.flag("write_out"):
            turn.retire(who.id)
            turn.set_character(who.id, written_out=True)
            turn.say(log.WRITTEN_OUT.format(name=who.name), who.id)
        else:
            turn.set_character(who.id, seat=DEALER)
            turn.sort_cast()
            turn.overrule(log.ADOPTED.format(name=who.name), who.id)
    if not turn.conflict.parts:
        turn.drop_retired()
