"""Phrases about hands, Harm and chips that the log, the asks and the board share."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from inglenook.basics.grammar import full_stop
from inglenook.basics.silence import log_only
from inglenook.cards import RANKS, SUIT_NAMES, is_joker, short
from inglenook.frame import Seat
from inglenook.games.dust_devils.state import SCORES, Character, Conflict, Part
from inglenook.games.dust_devils.translatable import _, ngettext
from inglenook.games.dust_devils.words import labels, log
from inglenook.messages import joined, layout, listed
from inglenook.poker.ranking import ranked

_RANKS = {
    "A": _("an ace"),
    "K": _("a king"),
    "Q": _("a queen"),
    "J": _("a jack"),
    "T": _("a 10"),
    "8": _("an 8"),
}
# By whether there is anyone whom the character beats, ties with and loses to.
_RESULTS = {
    (False, False, False): _("{name} is unopposed."),
    (True, False, False): _("{name} beats {beaten}."),
    (False, True, False): _("{name} is in a standoff with {tied}."),
    (False, False, True): _("{name} loses to {better}."),
    (True, True, False): _("{name} beats {beaten}, but is in a standoff with {tied}."),
    (True, False, True): _("{name} beats {beaten}, but loses to {better}."),
    (False, True, True): _("{name} is in a standoff with {tied}, but loses to {better}."),
    (True, True, True): _(
        "{name} beats {beaten}, is in a standoff with {tied}, but loses to {better}."
    ),
}
# By whether a higher joker was passed over, and whether only those at The End counted.
_HIGHEST = {
    (False, False): _("for the highest card, {card}"),
    (True, False): _("for the highest real card, {card}"),
    (False, True): _("for the highest card at The End, {card}"),
    (True, True): _("for the highest real card at The End, {card}"),
}
_AMOUNT = layout("{first} {second}")


@lru_cache(maxsize=64)
def cards(n: int) -> str:
    """No cards; 1 card; 2 cards."""
    return ngettext("{n} card", "{n} cards", n).format(n=n) if n else _("no cards")


@lru_cache(maxsize=64)
def chips(n: int) -> str:
    """No chips; 1 chip; 2 chips."""
    return ngettext("{n} chip", "{n} chips", n).format(n=n) if n else _("no chips")


def conflicts(n: int) -> str:
    return ngettext("{n} conflict", "{n} conflicts", n).format(n=n) if n else _("no conflicts")


def plus(gain: str) -> str:
    return layout("+{gain}").format(gain=gain)


def labelled(label: str, text: str) -> str:
    return layout("{label}: {text}").format(label=label, text=text)


def with_note(text: str, note: str | int) -> str:
    return layout("{text} ({note})").format(text=text, note=note)


@lru_cache(maxsize=128)
def points(what: str, value: int) -> str:
    """One of a sheet's numbers with its name: Hand 4."""
    return _AMOUNT.format(first=labels.SHEET_NUMBERS[what], second=value)


def holder(seat: Seat) -> str:
    """The name of a character's player, with a note if they are away or a bot."""
    notes = {"out": _("{name}, sitting out"), "left": _("{name}, gone")}
    note = notes.get(seat.away, _("{name}, computer") if seat.bot else "")
    return note.format(name=seat.name) if note else seat.name


def played_by(who: Character, player: str) -> str:
    slots = {"player": player, "name": who.name, "devil": who.devil}
    if empty := score_names((score for score in SCORES if not who.score(score)), "or"):
        return _("{player} plays {name} (Devil: {devil}; no {scores} left).").format(
            scores=empty, **slots
        )
    return _("{player} plays {name} (Devil: {devil}).").format(**slots)


@lru_cache(maxsize=512, typed=True)
def result(name: str, margins: tuple[tuple[str, int], ...]) -> str:
    """Who beat whom, given each opponent and 1, 0 or -1 for a win, a tie or a loss."""
    beaten, tied, better = (listed([foe for foe, by in margins if by == n]) for n in (1, 0, -1))
    text = _RESULTS[bool(beaten), bool(tied), bool(better)]
    return text.format(name=name, beaten=beaten, tied=tied, better=better)


@lru_cache(maxsize=256)
def card_name(card: str) -> str:
    """A joker goes by its rank alone, since the very card that it plays as may lie beside it."""
    declared = card.partition("=")[2]
    return _("Joker as {rank}").format(rank=rank_name(declared)) if declared else short(card)


def rank_name(card: str) -> str:
    """An ace; a 7."""
    # Translators: A card's rank, from 2 to 9.
    return _RANKS.get(card[0]) or _("a {number}").format(number=card[0])


def card_names(hand: Sequence[str]) -> str:
    names = [_joker_name(card, hand) if "=" in card else card_name(card) for card in hand]
    return joined(", ", names) or cards(0)


def _joker_name(card: str, hand: Sequence[str]) -> str:
    """A joker's suit is worth a word only where it gives Harm one more Score to fall on."""
    if card[-1] in {each[1] for each in ranked(hand).combination if not is_joker(each)}:
        return card_name(card)
    return _("Joker as {rank} counting as {suit}").format(
        rank=rank_name(card[-2:]), suit=SUIT_NAMES[card[-1]]
    )


def hand_name(part: Part) -> str:
    return ranked(part.shown).name if part.shown else cards(0)


def score_names(scores: Iterable[str], word: str = "and") -> str:
    return _score_names(tuple(scores), word)


@lru_cache(maxsize=64)
def _score_names(scores: tuple[str, ...], word: str) -> str:
    return listed([labels.SCORE_NAMES[score] for score in scores], word)


@lru_cache(maxsize=256)
def harm_taken(taken: tuple[tuple[str, int], ...]) -> str:
    """2 Hand and 1 Eye."""
    # Translators: Points of a Score, such as "2 Guts".
    of_score = _("{n} {score}")
    lost = [
        cards(n) if on == "cards" else of_score.format(n=n, score=labels.SCORE_NAMES[on])
        for on, n in taken
    ]
    return listed(lost) or _("nothing")


def introduction(who: Character) -> str:
    """A sheet in words, for a picture or the board."""
    if not who.scores:
        return log.ENTER.format(name=who.name)
    traits, gloss = listed(who.traits), full_stop(who.gloss)
    roles = {"past": who.past, "present": who.present}
    return log.INTRODUCTION.format(
        name=who.name, traits=traits, devil=who.devil, gloss=gloss, **roles
    )


def _for_highest_card(conflict: Conflict) -> str:
    """Says which cards counted, where the story has just shown a higher one that did not."""
    shown = (card for each in conflict.contenders for card in conflict.part(each).shown)
    jokers = (card.partition("=")[2] for card in shown if "=" in card)
    top = conflict.high_card
    passed_over = not is_joker(top) and any(RANKS.index(j[0]) > RANKS.index(top[0]) for j in jokers)
    return _HIGHEST[passed_over, conflict.part(conflict.narrator).at_end].format(
        card=card_name(top)
    )


@log_only
def why_narrator(conflict: Conflict) -> str:
    """Why this character narrates, such as "for a bid of 2 chips"."""
    if conflict.bid:
        return _("for a bid of {chips}").format(chips=chips(conflict.bid))
    if not conflict.narrator:
        return _("since nobody showed a card")
    if len(conflict.contenders) > 1 and conflict.high_card:
        return _for_highest_card(conflict)
    return (
        _("at The End")
        if conflict.part(conflict.narrator).at_end
        else _("as the last one standing")
    )


def narrator_name(conflict: Conflict) -> str:
    return conflict.part(conflict.narrator).name if conflict.narrator else _("The Dealer")


@lru_cache(maxsize=1024, typed=True)
def paid(name: str, change: int, why: str, left: int) -> str:
    """A line of the chip ledger."""
    if change > 0:
        # Translators: {why} is a reason, such as "for acting against a Trait".
        text = _("{name}: +{chips} {why}, making {left}.")
    elif left:
        text = _("{name}: −{chips} {why}, leaving {left}.")
    else:
        text = _("{name}: −{chips} {why}, leaving none.")
    return text.format(name=name, chips=chips(abs(change)), why=why, left=left)


def rated(who: Character, rating: int) -> str:
    if rating == who.devil_rating:
        text = _("{name} keeps {devil} at {rating}.")
    elif rating > who.devil_rating:
        text = _("{devil} tightens its grip on {name}, and is now rated {rating}.")
    else:
        text = _("{devil} loosens its grip on {name}, and is now rated {rating}.")
    return text.format(name=who.name, devil=who.devil, rating=rating)


@log_only
def dealt(name: str, deal: tuple[tuple[str, int], ...], count: int) -> str:
    return _("{name} is dealt {cards}.").format(name=name, cards=_itemised(deal, count))


@lru_cache(maxsize=1024)
def _itemised(deal: tuple[tuple[str, int], ...], count: int) -> str:
    if len(deal) == 1:
        return cards(count)
    return with_note(cards(count), joined(", ", [_deal_item(*item) for item in deal]))


@lru_cache(maxsize=128)
def _deal_item(key: str, count: int) -> str:
    return _AMOUNT.format(first=labels.DEAL_ITEMS[key], second=str(count).replace("-", "−"))


@lru_cache(maxsize=256, typed=True)
def drew(name: str, swapped: int, bought: int) -> str:
    if swapped:
        text = (
            _("{name} swaps {swapped} and buys {bought}.")
            if bought
            else _("{name} swaps {swapped}.")
        )
    else:
        text = _("{name} buys {bought}.") if bought else _("{name} draws no cards.")
    return text.format(name=name, swapped=cards(swapped), bought=cards(bought))


def stake_lost(part: Part) -> str:
    return log.STAKE_LOST.format(name=part.name, chips=chips(part.stake))


@log_only
def showed(part: Part) -> str:
    if not part.shown:
        return _("{name} shows no cards.").format(name=part.name)
    return _("{name} shows {hand} ({cards}).").format(
        name=part.name, hand=hand_name(part), cards=card_names(part.shown)
    )
