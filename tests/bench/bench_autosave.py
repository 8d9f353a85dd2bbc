"""What a move costs on a board with autosave, in a long game against a short one."""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import inglenook
from inglenook_apps import play

SHORT, LONG, LIMIT = 200, 2000, 3


def game_of(moves):
    """Hounds beside three bots, with a story that makes up the length."""
    table = inglenook.new("hounds", seed="autosave")
    while table.move_count < moves:
        table.play("p1", "narrate", text=f"On day {table.move_count} the wind held, and we sailed.")
    for seat in table.seats[1:]:
        table.give(seat, "easy")
    return table


def seconds_to_move(board):
    """One move of the player's, with the bots' replies."""
    table = board.table
    move = inglenook.bot("hounds", "easy", table.frame("p1").asks[0].id).move(table.frame("p1"))
    start = time.perf_counter()
    table.answer("p1", *move)
    return time.perf_counter() - start


def main():
    with tempfile.TemporaryDirectory() as folder:
        boards = [play(game_of(n), autosave=Path(folder, f"{n}.json")) for n in (SHORT, LONG)]
        times = [[seconds_to_move(board) for board in boards] for _ in range(25)]
    short, long = map(median, zip(*times, strict=True))
    print(
        f"Autosave: a move beside three bots takes {1000 * short:.0f} ms at {SHORT} moves and "
        f"{1000 * long:.0f} ms at {LONG:,}, {long / short:.1f} times as long (median of 25)"
    )
    if long / short >= LIMIT:
        sys.exit(f"Autosave: the ratio should be under {LIMIT}")


if __name__ == "__main__":
    main()
