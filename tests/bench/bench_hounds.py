"""Hounds: 1,000 self-plays with every card accounted for, the bots' strength, and render cost."""

import time
from statistics import mean, median, stdev

import inglenook
from inglenook.games.hounds.advice import prospects
from inglenook.markup import join
from inglenook_apps.boards.hounds.board import HoundsBoard
from support.hounds_match import match, rate
from support.hounds_tables import PLAYERS, check_state
from support.long_game import long_hounds


def self_plays(games):
    moves, twists, deaths = [], [], []
    for n in range(games):
        rulings = {"open_hands": n % 5 == 0, "duel_marks": "loser" if n % 3 == 0 else "responder"}
        players = PLAYERS[: 2 + n % 7]
        table = inglenook.selfplay("hounds", n, players=players, rulings=rulings, max_moves=5000)
        assert table.over, f"seed {n} did not end"
        for at in range(table.move_count + 1):
            check_state(table.step(at).state)
        moves.append(table.move_count)
        twists.append(table.state.twists)
        deaths.append(table.state.deaths)
    print(
        f"{games} self-plays of 2 to 8 players ended with 52 cards after every move. Medians: "
        f"{median(moves):.0f} moves (most {max(moves)}), {median(twists):.0f} twists, "
        f"{median(deaths):.0f} deaths."
    )


def strength(games):
    rates = {}
    for level in ("random", "easy", "strong"):
        tallies = match(level, games)
        rates[level] = rate(tallies)
        misses = [tally["marks"] - rates[level] * tally["faced"] for tally in tallies]
        margin = 1.96 * stdev(misses) / games**0.5 / mean(tally["faced"] for tally in tallies)
        print(
            f"{level:>6} among three random bots, {games} games: {rates[level]:.2f} ± {margin:.2f} "
            f"marks a challenge, doomed {100 * rate(tallies, 'doom'):.1f} times in 100 challenges"
        )
    assert rates["strong"] < rates["easy"] < 0.6 * rates["random"]


def render_cost(moves):
    """The view and the whole board over 200 early moves and 200 late ones, interleaved."""
    table = long_hounds(moves)
    board = HoundsBoard()
    costs = {20: [], moves - 200: []}
    for offset in range(200):
        for start, seconds in costs.items():
            state = table.step(start + offset).state
            seat = table.game.asks(state)[0].seat
            frame = table.frame(seat, start + offset)
            # Rebuilding an earlier Frame's whole log has just emptied the processor's caches.
            join(board.draw_picture(frame), board.draw_step(frame), board.draw_details(frame))
            prospects.cache_clear()
            began = time.process_time()
            table.game.view(state, seat)
            join(board.draw_picture(frame), board.draw_step(frame), board.draw_details(frame))
            seconds.append(time.process_time() - began)
    early, late = (1000 * median(seconds) for seconds in costs.values())
    print(f"View and board: {early:.2f} ms from move 20, {late:.2f} ms up to move {moves:,}.")
    assert late < 1.2 * early


if __name__ == "__main__":
    self_plays(1000)
    strength(100)
    render_cost(20_000)
