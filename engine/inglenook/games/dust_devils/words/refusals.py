"""Why a move, or a question about the odds, is refused."""

from functools import lru_cache

from inglenook.games.dust_devils.translatable import _, ngettext

SCORE_POINTS = _("Scores share exactly 13 points, from 1 to 5 in each.")
ROLE_POINTS = _("Past and Present share exactly 4 points.")
AT_ZERO = _("Only Redemption lifts a Score from 0.")
RECOVERY, REDEMPTION = (
    _("That point of {score} costs {chips}."),
    _("That Redemption costs {chips}."),
)
ALONE, NO_OPPONENT = _("A conflict takes two."), _("Name at least one opponent.")
TWO_SCORES, STAKE = _("A conflict uses two different Scores."), _("{name} has {chips} to stake.")
BUY = _("At most {cards} can be bought here, at a chip each.")
NO_BUY = _("An extra card costs a free chip.")
SHORT = _("{name} is {chips} short.")
SHORT_STAKED = _("{name} is {chips} short: staked chips cannot buy cards.")
DELAY_BOTH = _("Both Scores are at 0: delaying The End takes a card for each.")
SWAP, NO_SWAP = _("Your role swaps at most {cards}."), _("Swapping cards takes a role that fits.")
HAND, SHORT_HAND = _("A hand is one to five cards."), _("A short hand is played whole.")
FOLD_UNOPPOSED = _("Every opponent has folded, so the goal is won. Only the narration is left.")
FOLD_AT_END = _("Nobody folds at The End.")
BID = _("A bid must be at least {low}, and {name} has {chips} free.")
BEATEN = _("A hand beaten by all can win partial success at most.")
HARM = _("Put exactly {harm} Harm on {scores}, taking none below 0.")
NOT_AT_END = _("Only a character at The End can do that.")
OVERKILL, RANGE = (
    _("{name} has only {points} left to lose."),
    _("{what} can be from {low} to {high}."),
)
SHOWN, NAMELESS = (
    _("The {card} is in the hand that {name} showed."),
    _("The new player needs a name."),
)
LISTED_SCORES = _("The four Scores of {name} add up to {points}, and must add up to 13.")
NO_BOTS = _("The computer cannot hold real cards, so every seat needs a person.")

# For programmers, and so in English.
CATEGORY = "{given} is not one of: {known}"
OPPONENTS, DEALT = "the number of opponents", "the number of cards dealt"
HAND_SIZE = "a hand's size"
ONE_DECK = "these odds are for one deck, with jokers not yet declared"
WAY = 'a way to play is "strongest" or "narrate", not {given}'
JOKER_LEFT_OUT = "that hand holds a joker which a deck with jokers={jokers} lacks"


@lru_cache(maxsize=4)
def too_poor_to_fold(cost: int) -> str:
    return ngettext(
        "There is no folding without {n} free chip.",
        "There is no folding without {n} free chips.",
        cost,
    ).format(n=cost)
