"""Poker hands of one to five cards, with wild jokers and five of a kind.

combination  the cards that make the category: both cards of a pair, all five of a flush
kicker       any other card; it counts only when it decides between equal combinations
strength     one whole number that orders all hands
"""

from inglenook.poker.counting import CATEGORIES, parse, strength
from inglenook.poker.ranking import CATEGORY_NAMES, RANK_NAMES, Rank, best, rank

__all__ = [
    "CATEGORIES",
    "CATEGORY_NAMES",
    "RANK_NAMES",
    "Rank",
    "best",
    "parse",
    "rank",
    "strength",
]
