"""The level "search" against "random" and "easy", by 95% intervals. It uses two cores.

Name some games on the command line to play only those.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor

import inglenook
from inglenook.bots.playing import play_until_over
from inglenook.experiments.intervals import average, interval
from support.devils_tables import duel_table

GAMES = {  # how many to play against each rival
    "hounds": {"random": 10, "easy": 60},
    "dust-devils": {"random": 20, "easy": 100},
    "dance": {"random": 8, "easy": 14},
}
MOVES = {"hounds": 40, "dance": 120}  # after which a game is scored as it stands


def until_the_showdown(frame, rng):
    """The search. Once the hands are shown a duel's score is fixed, so `easy` tidies up."""
    if frame.view.phase in ("goals", "scores", "stakes", "cards"):
        return inglenook.search(frame, rng)
    return inglenook.GAMES[frame.game].bots["easy"](frame, rng)


def lead(game, rival, number):
    """The search's score less its rival's in one game. They change seats from game to game."""
    own, other = ("p2", "p3") if game == "dust-devils" else ("p1", "p2")
    if number % 2:
        own, other = other, own
    if game == "dust-devils":  # one conflict between equals, as bench_dust_devils.py plays
        table = duel_table(until_the_showdown, rival, number)
    else:
        table = inglenook.new(game, ["Ann", "Bo"], f"search-{number}")
        levels = {own: "search", other: rival}
        bots = {seat: inglenook.bot(game, levels[seat], f"{number}{seat}") for seat in levels}
        play_until_over(table, bots, MOVES[game])
    return table.score(own) - table.score(other)


def is_ahead(pool, game, rival):
    began, count = time.perf_counter(), GAMES[game][rival]
    leads = list(pool.map(lead, [game] * count, [rival] * count, range(count)))
    low, high = interval(leads, None if game == "hounds" else (-1, 1))
    print(
        f"{game}: search leads {rival} by {average(leads):+.2f} ({low:+.2f} to {high:+.2f}) "
        f"over {count} games, in {time.perf_counter() - began:.0f} s",
        flush=True,
    )
    return low > 0


if __name__ == "__main__":
    games = sys.argv[1:] or list(GAMES)
    with ProcessPoolExecutor(2) as pool:
        behind = [(g, r) for g in games for r in GAMES[g] if not is_ahead(pool, g, r)]
    rivals = [rival for _, rival in behind]
    assert "random" not in rivals, f"search is not shown to be ahead in {behind}"
    assert rivals.count("easy") <= 1, f"search is not shown to be ahead in {behind}"
