"""The measure of a Hounds bot: the marks it takes for each challenge that it faces."""

from collections import Counter

import inglenook
from inglenook.bots.playing import play_until_over


def match(level, games, against="random"):
    """One bot of this level among three others, in each seat by turns. A Counter for each game."""
    tallies = []
    for n in range(games):
        table = inglenook.new("hounds", seed=f"match-{n}")
        seat, tally = table.seats[n % 4], Counter()
        levels = {each: level if each == seat else against for each in table.seats}
        play_until_over(
            table, {s: inglenook.bot("hounds", levels[s], f"{n}{s}") for s in levels}, 5000
        )
        for line in table.frame().log:
            if line.tag in ("challenge", "duel"):
                tally["faced"] += seat in line.facts[2:]
            elif line.tag in ("marks", "doom") and line.facts[0] == seat:
                tally[line.tag] += line.facts[1] if line.tag == "marks" else 1
        tallies.append(tally)
    return tallies


def rate(tallies, what="marks"):
    return sum(tally[what] for tally in tallies) / sum(tally["faced"] for tally in tallies)
