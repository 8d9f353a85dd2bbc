"""Phrases that the log, the asks and the board share, and the lines that take composing."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from inglenook.basics.phrases import counted, listed, sentence, some
from inglenook.cards import RANKS, SUIT_NAMES, is_joker, short, spoken
from inglenook.fields import Stock
from inglenook.frame import Seat
from inglenook.games.dust_devils.state import SCORES, Character, Conflict, Part
from inglenook.games.dust_devils.words import prose
from inglenook.lines import Line
from inglenook.poker.ranking import ranked
from inglenook.toolkit.typed_text import own, stock_line

MULTIPLIED = {1: "returned", 2: "doubled", 3: "tripled", 4: "quadrupled"}  # of a winning stake


def _in_turn(ways: Sequence[str], beat: int) -> str:
    return ways[beat % len(ways)]


def _verb_first(part: Part) -> str:
    """The goal as it follows "to", or "" when a player's wording may not fit there."""
    goal = part.goal
    return goal[3:] if goal.lower().startswith("to ") else goal if part.listed_goal else ""


def _of_goal(part: Part, text: str, plain: str, facts: tuple[str, ...]) -> Line:
    stock = isinstance(part.goal, Stock)
    return Line(text, facts=facts, stock=stock, plain=plain if stock else "")


def aim(part: Part, foes: str, beat: int, *facts: str) -> Line:
    plain = sentence(f"{part.name} stands against {foes}")
    text = f"{plain} The goal: {sentence(part.goal)}"
    if deed := _verb_first(part):
        text = _in_turn(prose.AIMS, beat).format(name=part.name, foes=foes, deed=sentence(deed))
    return _of_goal(part, text, plain, facts)


def fate(part: Part, beat: int = 0) -> str:
    """What came of the goal, to follow the character's name."""
    if deed := _verb_first(part):
        return f"{_in_turn(prose.FATES[part.fate], beat)} {sentence(deed)}"
    return f"{prose.PLAIN_FATES[part.fate]} in the goal: {sentence(part.goal)}"


def settled(part: Part, beat: int) -> Line:
    plain = f"{part.name} {prose.PLAIN_FATES[part.fate]}."
    return _of_goal(part, f"{part.name} {fate(part, beat)}", plain, (part.id, part.fate))


def narrates(conflict: Conflict, beat: int) -> str:
    way = _in_turn(prose.NARRATES, beat if conflict.narrator else 0)
    return way.format(name=narrator_name(conflict), why=why_narrator(conflict))


def recovery(who: Character, score: str, beat: int) -> str:
    return _in_turn(prose.RECOVERIES[score], beat + who.score(score)).format(name=who.name)


def holder(seat: Seat) -> str:
    """Who plays a character now."""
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


def introduction(who: Character, told: Callable[[str], str] = str) -> str:
    """`told` gives each part of the sheet, or a blank to leave it out."""
    past, present, devil, gloss = map(told, (who.past, who.present, who.devil, who.gloss))
    roles = " and ".join(filter(None, (past and f"once {past}", present and f"now {present}")))
    name = f"{who.name}, {roles}" if roles else who.name
    traits = listed([trait for trait in map(told, who.traits) if trait])
    text = sentence(f"{name}{',' * bool(roles)} is {traits}" if traits else f"Enter {name}")
    if devil or gloss:
        text += f" The Devil{f' is {devil}' * bool(devil)}{f': {gloss}' * bool(gloss)}"
    return sentence(text)


def entrance(who: Character, *facts: int) -> Line:
    return stock_line(introduction(who), introduction(who, own), who.id, *facts)


def _among(conflict: Conflict) -> str:
    """Which cards counted, where the story has just shown a higher one that did not."""
    shown = (card for each in conflict.contenders for card in conflict.part(each).shown)
    jokers = (card.partition("=")[2] for card in shown if "=" in card)
    top = conflict.high_card
    passed_over = not is_joker(top) and any(RANKS.index(j[0]) > RANKS.index(top[0]) for j in jokers)
    kind = "real card" if passed_over else "card"
    return f"{kind} at The End" if conflict.part(conflict.narrator).at_end else kind


def why_narrator(conflict: Conflict) -> str:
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
    sign, so = ("+", "making") if change > 0 else ("−", "leaving")
    return f"{who.name}: {sign}{counted(abs(change), 'chip')} {why}, {so} {who.chips or 'none'}."


def rated(who: Character, rating: int) -> str:
    if rating == who.devil_rating:
        return f"{who.name} keeps {who.devil} at {rating}."
    grip = "tightens" if rating > who.devil_rating else "loosens"
    return f"{who.devil} {grip} its grip on {who.name}, and is now rated {rating}."


def claimed(who: Character, trait: str, devil: str, foes: str, beat: int) -> Line:
    def worded(told: Callable[[str], str]) -> str:
        deeds = []
        if trait != "none":
            simile, uses = told(who.traits[int(trait[-1]) - 1]), trait.startswith("use")
            bare = "calls on a Trait" if uses else "goes against a Trait"
            deeds.append(f"is {'anything but ' * (not uses)}{simile}" if simile else bare)
        if devil != "none":
            name = told(who.devil) or "the Devil"
            deeds.append(f"gives in to {name}" if devil == "with" else f"fights {name}")
        way = _in_turn(prose.CLAIMS, beat)
        return sentence(way.format(name=who.name, foes=foes, deeds=", and ".join(deeds)))

    return stock_line(worded(str), worded(own), who.id, trait, devil)


def dealt(part: Part, cards: int) -> str:
    items = ", ".join(f"{why} {number}".replace("-", "−") for why, number in part.deal)
    why = f" ({items})" if len(part.deal) > 1 else ""
    return f"{part.name} is dealt {some(cards, 'card')}{why}."


def drew(part: Part, swapped: int, bought: int) -> str:
    deeds = {"swaps": swapped, "buys": bought}
    done = listed([f"{deed} {counted(n, 'card')}" for deed, n in deeds.items() if n])
    return f"{part.name} {done or 'draws no cards'}."


def harmed(by: str, to: str, taken: Iterable[tuple[str, int]], beat: int) -> str:
    return _in_turn(prose.HARMS, beat).format(by=by, to=to, points=harm_taken(taken))


def folded(part: Part, beat: int) -> str:
    lost = f", leaving {counted(part.stake, 'chip')} on the table" if part.stake else ""
    return f"{part.name} {_in_turn(prose.FOLDS, beat)}{lost}."


def showed(part: Part) -> str:
    cards = f" ({card_names(part.shown)})" if part.shown else ""
    return f"{part.name} shows {hand_name(part)}{cards}."
