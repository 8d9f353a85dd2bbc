"""Dust Devils: 1,000 self-plays, the bots against each other, and the odds against enumeration."""

from collections import Counter
from itertools import combinations
from math import comb
from statistics import mean, median

import inglenook
from inglenook import odds, poker
from inglenook.cards import DECK, JOKERS
from support.devils_tables import account_for_cards, account_for_chips, duel_table

GAMES = DUELS = 1000


def self_plays(games=GAMES):
    moves, conflicts, called = [], [], 0
    for seed in range(games):
        players = ["Dealer", "Ann", "Bo", "Cy"][: 2 + seed % 3]
        table = inglenook.selfplay("dust-devils", seed, players=players, max_moves=5000)
        assert table.over, f"seed {seed} did not end"
        for at in range(table.move_count + 1):
            account_for_cards(table.step(at).state)
        account_for_chips(table)
        moves.append(table.move_count)
        conflicts.append(table.state.conflicts)
        called += table.moves[-1].kind == "finish"
    print(
        f"{games} self-plays ended with every card and chip accounted for: a median of "
        f"{median(moves):.0f} moves and {median(conflicts):.0f} conflicts; "
        f"the Dealer called {called} of them"
    )


def duels(level, rival):
    outcomes, harm, chips = Counter(), [], []
    for seed in range(DUELS):
        state = duel_table(level, rival, seed).state
        ours, theirs = state.cast[:: -1 if seed % 2 else 1]
        outcome = state.conflict.part(ours.id).outcome
        outcomes[{"unopposed": "won", "folded": "lost"}.get(outcome, outcome)] += 1
        harm.append(sum(ours.scores) - sum(theirs.scores))
        chips.append(ours.chips - theirs.chips)
    won = odds.Estimate(outcomes["won"], DUELS)
    low, high = won.interval
    print(
        f"{level} against {rival}: wins {float(won):.1%} of {DUELS} duels "
        f"({low:.1%} to {high:.1%}), ending {mean(harm):+.2f} Score points "
        f"and {mean(chips):+.2f} chips ahead"
    )
    return low


def every_five():
    pack = poker.parse([*DECK, *JOKERS])
    counted = Counter(poker.strength(five) >> 20 for five in combinations(pack, 5))
    computed = [share * comb(54, 5) for share in odds.devils_categories(5).values()]
    assert computed == [counted[n] for n in range(10)], "the odds differ from enumeration"
    print(f"The odds for five cards match all {comb(54, 5):,} hands")


if __name__ == "__main__":
    self_plays()
    assert min(duels("easy", "random"), duels("strong", "random")) > 0.7
    duels("strong", "easy")
    every_five()
