"""House rules for players who come and go between twists."""

from inglenook.asks import Move
from inglenook.basics.frozen import replace
from inglenook.game import Seat
from inglenook.games.hounds.content.pirates import Likeness
from inglenook.games.hounds.rules.crew import recruit
from inglenook.games.hounds.rules.locker import kill
from inglenook.games.hounds.rules.turn import Turn
from inglenook.games.hounds.state import State
from inglenook.games.hounds.words import log, story
from inglenook.messages import Message
from inglenook.toolkit.turn import replaced
from inglenook.toolkit.typed_text import check_name


def rename(state: State, seat: Seat) -> State:
    seats = replaced(state.seats, "id", seat.id, name=seat.name, players=seat.players)
    return replace(state, seats=seats)


def invite(turn: Turn, move: Move) -> None:
    state, player = turn.state, move.fields.text("player")
    seat = Seat(f"p{len(state.seats) + 1}", player, (player,))
    likeness = Likeness(*map(move.fields.text, Likeness._fields))
    check_name(likeness.name, state.names(but=seat.id))
    turn.overrule(log.JOINS_TABLE.format(player=player), seat.id)
    turn.set(seats=(*state.seats, seat), marked=(*state.marked, 0))
    recruit(turn, seat.id, likeness)


def sit_out(turn: Turn, move: Move) -> None:
    _move_seat(turn, move.seat, "out", log.SITS_OUT)


def sit_in(turn: Turn, move: Move) -> None:
    _move_seat(turn, move.seat, "", log.SITS_IN)


def leave(turn: Turn, move: Move) -> None:
    _move_seat(turn, move.seat, "left", log.LEAVES)
    if turn.state.pirate(move.seat).hand:
        turn.throw_in(move.seat)


def _move_seat(turn: Turn, seat: str, away: str, text: Message) -> None:
    turn.set(seats=replaced(turn.state.seats, "id", seat, away=away))
    state = turn.state
    turn.overrule(text.format(player=state.player(seat)), seat, away)
    if away and state.narrator == seat:
        turn.set(narrator=state.left_of(seat)[0])
        turn.note(log.TELLING_PASSES.format(player=state.player(turn.state.narrator)))


def write_out(turn: Turn, move: Move) -> None:
    seat = move.fields.text("pirate")
    turn.narrate(move)
    if move.fields["fate"] == "dies":
        kill(turn, seat, told=True)
    else:
        turn.set_pirate(seat, ashore=True, dies_by=0)
        story.goes_ashore(turn, seat)
