"""Phrases that the log, the asks and the board share."""

from __future__ import annotations

from collections.abc import Iterable

from inglenook import poker
from inglenook.cards import short
from inglenook.games.dust_devils.content import GOALS
from inglenook.games.dust_devils.state import Character, Conflict, Part
from inglenook.story import counted, listed

# Each as it goes before a goal that starts with a verb, and before any other.
_FATES = {
    "succeeds": ("manages to", "succeeds in the goal:"),
    "partly": ("only half manages to", "partly succeeds in the goal:"),
    "fails": ("fails to", "fails in the goal:"),
}


def some(number: int, noun: str) -> str:
    """No chips; 1 chip; 2 chips."""
    return counted(number, noun) if number else f"no {noun}s"


def sentence(text: str) -> str:
    """A player's words, closed with a full stop unless they end a sentence already."""
    return text if text.endswith((".", "!", "?", "…")) else text + "."


def _verb_first(goal: str) -> str:
    """The goal as it follows "to", or "" when a player's wording may not fit there."""
    return goal if goal in GOALS else goal[3:] if goal.lower().startswith("to ") else ""


def aim(name: str, goal: str, foes: str) -> str:
    if deed := _verb_first(goal):
        return f"Up against {foes}, {name} means to {sentence(deed)}"
    return f"{name} stands against {foes}. The goal: {sentence(goal)}"


def fate(part: Part) -> str:
    """What came of the goal, to follow the character's name."""
    deed = _verb_first(part.goal)
    return f"{_FATES[part.fate][not deed]} {sentence(deed or part.goal)}"


def result(margins: Iterable[tuple[str, int]]) -> str:
    """What follows a name, given each opponent and 1, 0 or -1 for a win, a tie or a loss."""
    foes: dict[int, list[str]] = {1: [], 0: [], -1: []}
    for name, margin in margins:
        foes[margin].append(name)
    verbs = zip(("beats", "is in a standoff with", "loses to"), foes.values(), strict=True)
    clauses = [f"{verb} {listed(names)}" for verb, names in verbs if names]
    return ", but ".join(filter(None, (", ".join(clauses[:-1]), *clauses[-1:]))) or "is unopposed"


def card_name(card: str) -> str:
    held, _, declared = card.partition("=")
    return f"Joker as {short(declared)}" if declared else short(held)


def card_names(cards: Iterable[str]) -> str:
    return ", ".join(map(card_name, cards)) or "no cards"


def hand_name(part: Part) -> str:
    return poker.rank(part.shown).name if part.shown else "no cards"


def score_names(scores: Iterable[str], word: str = "and") -> str:
    return listed([score.title() for score in scores], word)


def harm_taken(taken: Iterable[tuple[str, int]]) -> str:
    """2 Hand and 1 Eye."""
    points = [counted(n, "card") if on == "cards" else f"{n} {on.title()}" for on, n in taken]
    return listed(points) or "nothing"


def introduction(who: Character) -> str:
    if not who.scores:
        return f"Enter {sentence(who.name)}"
    return (
        f"{who.name}, once {who.past} and now {who.present}, is {sentence(listed(who.traits))} "
        f"The Devil is {who.devil}: {sentence(who.gloss)}"
    )


def why_narrator(conflict: Conflict) -> str:
    if conflict.bid:
        return f"for a bid of {counted(conflict.bid, 'chip')}"
    if not conflict.narrator:
        return "since nobody showed a card"
    if len(conflict.contenders) > 1 and conflict.high_card:
        return f"for the highest card, {card_name(conflict.high_card)}"
    return "at The End" if conflict.part(conflict.narrator).at_end else "as the last one standing"


def narrator_name(conflict: Conflict) -> str:
    return conflict.part(conflict.narrator).name if conflict.narrator else "The Dealer"
