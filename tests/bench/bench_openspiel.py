"""Playouts a second of our search, against OpenSpiel's Python ISMCTS through the adapter.

Both start from the same positions, and play at random to the same depth.
"""

import sys
import time
from importlib.util import find_spec
from random import Random

import numpy as np

import inglenook_apps
from inglenook.bots.tree_search import Tree

TARGET = 2
PLAYOUTS = 100
# The game, the moves made before each search, and the most moves in a playout.
CASES = ("dance", (0, 5, 10), 1000), ("hounds", (20, 40, 60), 16)


def position(game, moves, depth):
    """A state with a real choice, after at least this many random moves and `depth` to go."""
    while True:
        adapted, rng = inglenook_apps.openspiel_game(game, max_moves=moves + depth), Random(1)
        state = adapted.new_initial_state()
        while state.is_chance_node() or state.episode.moves < moves:
            state.apply_action(rng.choice(state.legal_actions()))
        if len(state.legal_actions()) > 1:
            return adapted, state
        moves += 1


def seconds(function, *arguments):
    began = time.process_time()
    function(*arguments)
    return time.process_time() - began


def their_search(adapted):
    from open_spiel.python.algorithms import ismcts, mcts

    rng = np.random.RandomState(1)
    rollouts = mcts.RandomRolloutEvaluator(random_state=rng)
    bot = ismcts.ISMCTSBot(adapted, rollouts, 1.0, PLAYOUTS, random_state=rng)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.rand))
    return bot.step


def our_search(frame, depth):
    tree = Tree(frame, Random(1), depth, "random")
    for _ in range(PLAYOUTS):
        tree.playout()


def main():
    if not find_spec("pyspiel"):
        print("Left out: OpenSpiel has no wheel for this machine.")
        return 0
    ratios = []
    for game, starts, depth in CASES:
        ours = theirs = 0.0
        for moves in starts:
            adapted, state = position(game, moves, depth)
            frame = state.frame(state.current_player())
            our_search(frame, depth)  # fills the game's caches, which both then use
            theirs += seconds(their_search(adapted), state)
            ours += seconds(our_search, frame, depth)
        playouts = PLAYOUTS * len(starts)
        ratios.append(ratio := theirs / ours)
        print(
            "met:   " if ratio >= TARGET else "MISSED:",
            f"{game}: {playouts / ours:.0f} playouts a second against OpenSpiel's "
            f"{playouts / theirs:.0f}, which is {ratio:.2f} times (target {TARGET})",
        )
    return int(min(ratios) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
