"""Legal games of Hounds of any length that are not over, for speed and memory measurements."""

from dataclasses import replace
from functools import cache

import inglenook
from inglenook import Table

_PLAYERS = ("Ada", "Ben", "Cleo", "Dev")


def next_move(table, player):
    """(seat, kind, fields) that keeps the game going: no finale, and the dead sign on again."""
    state = table.state
    if state.phase in ("draw", "frame"):
        for pirate in state.crew:
            if pirate.dead:
                return pirate.seat, "join", {}
    seat = table.waiting[0]
    # A Frame copies the whole log, which would make a long game quadratic to build.
    asks = [ask for ask in table.game.asks(state) if ask.seat == seat and ask.kind != "finale"]
    frame = replace(
        _first_frame(),
        seat=seat,
        view=table.game.view(state, seat),
        asks=tuple(ask for ask in asks if not ask.aside),
        asides=tuple(ask for ask in asks if ask.aside),
    )
    if frame.ask("die") and len(state.living) == len(state.crew):
        return seat, "die", {}
    if frame.ask("draw") and all(pirate.dies_by for pirate in state.crew):
        return seat, "draw", {}
    return seat, *player.move(frame)


@cache
def _first_frame():
    return inglenook.new("hounds", _PLAYERS, "long").frame()


@cache
def _played(moves, open_hands):
    table = inglenook.new("hounds", _PLAYERS, "long", rulings={"open_hands": open_hands})
    player = inglenook.bot("hounds", "easy", seed="long")
    while table.move_count < moves:
        table.answer(*next_move(table, player))
    return table


def long_hounds(moves: int, open_hands: bool = False) -> Table:
    """Four people, exactly this many moves in. A shorter game is the start of a longer one."""
    return _played(moves, open_hands).fork()
