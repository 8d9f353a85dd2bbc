"""House rules for players who join, sit out or leave between islands."""

from functools import lru_cache

from inglenook.asks import Move
from inglenook.basics.frozen import replace
from inglenook.game import Seat
from inglenook.games.wine_dark_sea.rules import characters
from inglenook.games.wine_dark_sea.rules.turn import Turn
from inglenook.games.wine_dark_sea.state import Away, Player, State
from inglenook.games.wine_dark_sea.words import log, story
from inglenook.toolkit.turn import replaced


def seated(state: State) -> tuple[Seat, ...]:
    return tuple([_seat(each.seat, each.name, each.away) for each in state.players])


@lru_cache(maxsize=32)
def _seat(seat: str, name: str, away: Away) -> Seat:
    return Seat(seat, name, (name,), away=away)


def rename(state: State, seat: Seat) -> State:
    return replace(state, players=replaced(state.players, "seat", seat.id, name=seat.name))


def join(turn: Turn, move: Move) -> None:
    player = Player(f"p{len(turn.state.players) + 1}", move.fields.text("name"))
    turn.set(players=(*turn.state.players, player), phase="muster")
    turn.tell(log.came_or_went(player, "join"))
    characters.deal(turn)


def sit_out(turn: Turn, move: Move) -> None:
    _step_away(turn, move.fields.text("player"), "out")


def leave(turn: Turn, move: Move) -> None:
    _step_away(turn, move.fields.text("player"), "left")


def sit_in(turn: Turn, move: Move) -> None:
    player = turn.state.player(move.fields.text("player"))
    turn.set_player(player, away="")
    turn.set(crew=replaced(turn.state.crew, "lent_by", player.seat, player=player.seat, lent_by=""))
    turn.tell(log.came_or_went(player, ""))


def write_out(turn: Turn, move: Move) -> None:
    mariner = turn.state.character(move.fields.text("who"))
    turn.mark_gone(mariner, "gone")
    turn.count(lost=1)
    story.written_out(turn, mariner)
    turn.quote(turn.state.player(move.seat).name, move.fields.text("text"))


def _step_away(turn: Turn, seat: str, away: Away) -> None:
    """Pass a player's characters and jobs to the next player."""
    player = turn.state.player(seat)
    turn.set_player(player, away=away)
    state, minder = turn.state, turn.state.after(seat)[0]
    lent = [each for each in state.aboard[1:] if each.player == seat]
    for each in lent:
        turn.set_character(each, player=minder, lent_by=each.lent_by or seat)
    if seat == state.keeper:
        turn.set(keeper=minder)
    if state.odysseus.player in (seat, turn.state.keeper):
        turn.set_character(state.odysseus, player=state.after(turn.state.keeper)[0])
    turn.set(last_spender=tuple("" if each == seat else each for each in state.last_spender))
    names = [each.name for each in lent]
    turn.tell(log.came_or_went(player, away, state.player(minder).name, names))
