"""Phrases about hands, Harm and chips that the log, the asks and the board share."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from inglenook.basics.grammar import counted, full_stop, some
from inglenook.cards import RANKS, SUIT_NAMES, is_joker, short, spoken
from inglenook.frame import Seat
from inglenook.games.dust_devils.state import SCORES, Character, Conflict, Part
from inglenook.games.dust_devils.words import log
from inglenook.messages import listed
from inglenook.poker.ranking import ranked

MULTIPLIED = {1: "returned", 2: "doubled", 3: "tripled", 4: "quadrupled"}  # of a winning stake


def holder(seat: Seat) -> str:
    """The name of a character's player, with a note if they are away or a bot."""
    note = {"out": "sitting out", "left": "gone"}.get(seat.away, "computer" if seat.bot else "")
    return f"{seat.name}, {note}" if note else seat.name


def played_by(who: Character, player: str) -> str:
    empty = score_names((score for score in SCORES if not who.score(score)), "or")
    plight = f"; no {empty} left" if empty else ""
    return f"{player} plays {who.name} (Devil: {who.devil}{plight})."


def result(margins: Iterable[tuple[str, int]]) -> str:
    """What follows a name, given each opponent and 1, 0 or -1 for a win, a tie or a loss."""
    foes: dict[int, list[str]] = {1: [], 0: [], -1: []}
    for name, margin in margins:
        foes[margin].append(name)
    verbs = zip(("beats", "is in a standoff with", "loses to"), foes.values(), strict=True)
    clauses = [f"{verb} {listed(names)}" for verb, names in verbs if names]
    return ", but ".join(filter(None, (", ".join(clauses[:-1]), *clauses[-1:]))) or "is unopposed"


@lru_cache(maxsize=256)
def card_name(card: str) -> str:
    """A joker goes by its rank alone, since the very card that it plays as may lie beside it."""
    held, _, declared = card.partition("=")
    return f"Joker as {rank_name(declared)}" if declared else short(held)


def rank_name(card: str) -> str:
    """An ace; a 7."""
    return f"{'an' if card[0] in 'A8' else 'a'} {spoken(card).split()[0]}"


def card_names(cards: Sequence[str]) -> str:
    return ", ".join(card_name(card) + _new_suit(card, cards) for card in cards) or "no cards"


def _new_suit(card: str, hand: Sequence[str]) -> str:
    """A joker's suit is worth a word only where it gives Harm one more Score to fall on."""
    if "=" not in card:
        return ""
    real = {each[1] for each in ranked(hand).combination if not is_joker(each)}
    return "" if card[-1] in real else f" counting as {SUIT_NAMES[card[-1]]}"


def hand_name(part: Part) -> str:
    return ranked(part.shown).name if part.shown else "no cards"


def score_names(scores: Iterable[str], word: str = "and") -> str:
    return listed([score.title() for score in scores], word)


def harm_taken(taken: Iterable[tuple[str, int]]) -> str:
    """2 Hand and 1 Eye."""
    points = [counted(n, "card") if on == "cards" else f"{n} {on.title()}" for on, n in taken]
    return listed(points) or "nothing"


def introduction(who: Character) -> str:
    """A sheet in words, for a picture or the board."""
    if not who.scores:
        return log.ENTER.format(name=who.name)
    traits, gloss = listed(who.traits), full_stop(who.gloss)
    roles = {"past": who.past, "present": who.present}
    return log.INTRODUCTION.format(
        name=who.name, traits=traits, devil=who.devil, gloss=gloss, **roles
    )


def _among(conflict: Conflict) -> str:
    """Which cards counted, where the story has just shown a higher one that did not."""
    shown = (card for each in conflict.contenders for card in conflict.part(each).shown)
    jokers = (card.partition("=")[2] for card in shown if "=" in card)
    top = conflict.high_card
    passed_over = not is_joker(top) and any(RANKS.index(j[0]) > RANKS.index(top[0]) for j in jokers)
    kind = "real card" if passed_over else "card"
    return f"{kind} at The End" if conflict.part(conflict.narrator).at_end else kind


def why_narrator(conflict: Conflict) -> str:
    """Why this character narrates, such as "for a bid of 2 chips"."""
    if conflict.bid:
        return f"for a bid of {counted(conflict.bid, 'chip')}"
    if not conflict.narrator:
        return "since nobody showed a card"
    if len(conflict.contenders) > 1 and conflict.high_card:
        return f"for the highest {_among(conflict)}, {card_name(conflict.high_card)}"
    return "at The End" if conflict.part(conflict.narrator).at_end else "as the last one standing"


def narrator_name(conflict: Conflict) -> str:
    return conflict.part(conflict.narrator).name if conflict.narrator else "The Dealer"


def paid(who: Character, change: int, why: str) -> str:
    """A line of the chip ledger."""
    sign, so = ("+", "making") if change > 0 else ("−", "leaving")
    return f"{who.name}: {sign}{counted(abs(change), 'chip')} {why}, {so} {who.chips or 'none'}."


def rated(who: Character, rating: int) -> str:
    if rating == who.devil_rating:
        return f"{who.name} keeps {who.devil} at {rating}."
    grip = "tightens" if rating > who.devil_rating else "loosens"
    return f"{who.devil} {grip} its grip on {who.name}, and is now rated {rating}."


def dealt(part: Part, cards: int) -> str:
    items = ", ".join(f"{why} {number}".replace("-", "−") for why, number in part.deal)
    why = f" ({items})" if len(part.deal) > 1 else ""
    return f"{part.name} is dealt {some(cards, 'card')}{why}."


def drew(part: Part, swapped: int, bought: int) -> str:
    deeds = {"swaps": swapped, "buys": bought}
    done = listed([f"{deed} {counted(n, 'card')}" for deed, n in deeds.items() if n])
    return f"{part.name} {done or 'draws no cards'}."


def stake_lost(part: Part) -> str:
    return log.STAKE_LOST.format(name=part.name, chips=counted(part.stake, "chip"))


def showed(part: Part) -> str:
    cards = f" ({card_names(part.shown)})" if part.shown else ""
    return f"{part.name} shows {hand_name(part)}{cards}."
