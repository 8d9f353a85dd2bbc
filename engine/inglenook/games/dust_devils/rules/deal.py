"""The first half of a conflict: the scene, goals, Stakes, the Deal, the Draw and the Fold."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from inglenook.asks import Move
from inglenook.basics.answers import Answers
from inglenook.basics.frozen import changed
from inglenook.cards import DECK, JOKERS, RANKS, SUITS, is_joker
from inglenook.errors import IllegalMove
from inglenook.fields import Stock
from inglenook.games.dust_devils import words
from inglenook.games.dust_devils.rules.turn import Turn
from inglenook.games.dust_devils.state import SCORES, Character, Conflict, Held, Part
from inglenook.games.dust_devils.words import log, refusals, story
from inglenook.lines import Drawn, Line
from inglenook.poker.ranking import ranked
from inglenook.toolkit.turn import swapped

PACK = (*DECK, *JOKERS)


def _acting_part(turn: Turn, move: Move) -> Part:
    for part in turn.state.conflict.parts:
        if part.step and part.seat == move.seat:
            return part
    raise KeyError(move.seat)


def start_conflict(turn: Turn, move: Move) -> None:
    state, scene = turn.state, move.fields.text("scene")
    picked = move.fields.picks("cast")
    cast = [who for who in state.cast if who.id in picked]
    titles = state.house.titles
    ready_made = titles.index(scene) if scene in titles else None
    if ready_made is not None and ready_made not in state.scenes_used:
        turn.set(scenes_used=(*state.scenes_used, ready_made))
    conflict = Conflict(scene, tuple(Part(who.id, who.seat, who.name) for who in cast), ready_made)
    turn.set(phase="goals", conflict=conflict, conflicts=state.conflicts + 1)
    story.scene_opens(turn)


def goal(turn: Turn, move: Move) -> None:
    part = _acting_part(turn, move)
    against, wanted = move.fields.picks("against"), move.fields.text("goal")
    hoped = _in_order(move.fields.get("scores", ()))
    offered = isinstance(wanted, Stock)
    part = turn.set_part(part.id, step="", goal=wanted, listed_goal=offered, scores=hoped)
    _oppose(turn, part, against)
    for other in against:
        _oppose(turn, turn.conflict.part(other), (part.id,))
    story.aim(turn, part, against)


def _oppose(turn: Turn, part: Part, foes: tuple[str, ...]) -> None:
    """Add these foes to a character's opponents."""
    if len(joined := {*part.against, *foes}) > len(part.against):
        turn.set_part(part.id, against=tuple([p.id for p in turn.conflict.parts if p.id in joined]))


def _in_order(scores: Sequence[str]) -> tuple[str, ...]:
    return tuple([score for score in SCORES if score in scores])


def name_scores(turn: Turn, move: Move) -> None:
    turn.set_parts({who: {"scores": _in_order(move.fields.picks(who))} for who in move.fields})
    for who in move.fields:
        part = turn.conflict.part(who)
        text = log.PLAYS_ON.format(name=part.name, scores=words.score_names(part.scores))
        turn.note(text, who, *part.scores)
    open_stakes(turn)


def open_stakes(turn: Turn) -> None:
    turn.set(phase="stakes")
    changes = {}
    for part in turn.conflict.parts:
        who = turn.state.character(part.id)
        step = "stake" if who.scores or who.chips else ""
        changes[part.id] = {"step": step, "deal": itemised(who, part, {})}
    turn.set_parts(changes)


def recount_deal(turn: Turn, who: Character) -> None:
    """Count the Deal again for a sheet that was corrected during the Stakes."""
    for part in turn.conflict.parts if turn.state.phase == "stakes" else ():
        if part.id == who.id:
            base = itemised(who, part, {})
            at_end = part.at_end and bool(empty_scores(who, part))
            turn.set_part(part.id, deal=(*base, *part.deal[len(base) :]), at_end=at_end)


def empty_scores(who: Character, part: Part) -> tuple[str, ...]:
    """The Scores at 0 that this conflict uses: each brings The End unless cards are bought."""
    return tuple([score for score in part.scores if not who.score(score)])


def itemised(who: Character, part: Part, claims: Mapping[str, Any]) -> tuple[tuple[str, int], ...]:
    """Where each card of the Deal comes from, given the fields of a `stake` move."""
    items = [(score.title(), who.score(score)) for score in part.scores] or [("Base", who.cards)]
    devil = {"with": 1, "against": -1}.get(claims.get("devil", ""), 0) * who.devil_rating
    more = {
        "Trait": who.trait_cards * claims.get("trait", "").startswith("use"),
        "Devil": devil,
        "Bought": claims.get("buy", 0),
        "Delaying The End": claims.get("delay", 0),
    }
    return (*items, *[item for item in more.items() if item[1]])


def cards_due(deal: Sequence[tuple[str, int]]) -> int:
    return max(0, sum(cards for _, cards in deal))


def chips_left(who: Character, claims: Mapping[str, Any]) -> int:
    """The chips that remain after the claims of a `stake` move. Negative if too few."""
    earned = claims.get("trait", "").startswith("defy") + (claims.get("devil") == "against")
    spent = claims.get("stake", 0) + claims.get("buy", 0) + claims.get("delay", 0)
    return int(who.chips + earned - spent)


def why_not_stake(who: Character, part: Part, claims: Mapping[str, Any]) -> str:
    if (left := chips_left(who, claims)) < 0:
        short = refusals.SHORT_STAKED if claims.get("stake") else refusals.SHORT
        return short.format(name=who.name, chips=words.chips(-left))
    if 0 < claims.get("delay", 0) < len(empty_scores(who, part)):
        return refusals.DELAY_BOTH
    return ""


def stake(turn: Turn, move: Move) -> None:
    part = _acting_part(turn, move)
    who, claims = turn.state.character(part.id), move.fields
    if refusal := why_not_stake(who, part, claims):
        raise IllegalMove(refusal)
    staked, trait, devil = claims["stake"], claims.get("trait", "none"), claims.get("devil", "none")
    turn.pay(who.id, -staked, log.STAKED)
    if trait != "none" or devil != "none":
        story.claims(turn, who, trait, devil)
    turn.spend(who.id, -int(trait.startswith("defy")), log.FOR_TRAIT)
    turn.spend(who.id, -int(devil == "against"), log.FOR_DEVIL)
    turn.spend(who.id, claims.number("buy"), log.FOR_DEAL)
    turn.spend(who.id, claims.get("delay", 0), log.TO_DELAY)
    empty, items = empty_scores(who, part), itemised(who, part, claims)
    swap = {"past": who.past_points, "present": who.present_points}.get(claims.get("role", ""), 0)
    at_end = bool(empty) and not claims.get("delay")
    turn.set_part(part.id, step="", stake=staked, deal=items, swap=swap, at_end=at_end)
    if at_end:
        turn.set_part(part.id, unbought=empty)
        story.at_end(turn, who, empty)
    elif empty:
        story.holds_off(turn, who)


def deal(turn: Turn) -> None:
    needed = sum(cards_due(part.deal) for part in turn.conflict.parts)
    decks = max(1, -(-needed // len(PACK)))
    if decks > 1:
        turn.note(log.MORE_DECKS.format(cards=needed, decks=decks), decks)
    deck = turn.state.deck.shuffled(chain(*map(pack, range(decks))))
    real = turn.state.real_cards
    turn.set(phase="deal" if real else "cards", deck=deck, hands=(), discards=())
    turn.set_conflict(decks=decks)
    hands, changes = [], {}
    for part in turn.conflict.parts:
        count = cards_due(part.deal)
        cards = () if real else in_rank_order(_take(turn, count))
        hands.append(Held(part.id, cards))
        draws = (part.swap and count) or turn.state.character(part.id).chips
        changes[part.id] = {"count": count, "step": "draw" if draws else "call"}
        turn.note(words.dealt(part.name, part.deal, count), part.id, count)
    turn.set(hands=tuple(hands))
    turn.set_parts(changes)


@lru_cache(maxsize=8)
def pack(number: int) -> tuple[str, ...]:
    """The cards of one deck. Each deck after the first has one more ' on its cards."""
    return tuple(card + "'" * number for card in PACK)


@lru_cache(maxsize=256)
def _place(card: str) -> tuple[int, int, str]:
    if is_joker(card):
        return -len(RANKS), 0, card
    return -RANKS.index(card[0]), SUITS.index(card[1]), card


def in_rank_order(cards: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=_place))


def _take(turn: Turn, count: int, thrown: Sequence[str] = ()) -> tuple[str, ...]:
    """Draw cards. An empty deck is refilled from discards, then `thrown`, then a new pack."""
    cards: tuple[str, ...] = ()
    while True:
        drawn, deck = turn.state.deck.draw(min(count - len(cards), len(turn.state.deck)))
        cards += drawn
        if len(cards) == count:
            break
        if turn.state.discards:
            turn.note(log.DISCARDS_IN)
            turn.set(deck=deck.shuffled(turn.state.discards), discards=())
        elif thrown:
            turn.note(log.THROWN_IN)
            turn.set(deck=deck.shuffled(thrown))
            thrown = ()
        else:
            turn.note(log.NEW_DECK)
            turn.set(deck=deck.shuffled(pack(turn.conflict.decks)))
            turn.set_conflict(decks=turn.conflict.decks + 1)
    turn.set(deck=deck, discards=(*turn.state.discards, *thrown))
    if cards:
        turn.tell(Drawn("deck", cards))
    return cards


def _hold(turn: Turn, who: str, **changes: Any) -> None:
    old = turn.state.held(who)
    turn.set(hands=swapped(turn.state.hands, old, changed(old, changes)))


def draw(turn: Turn, move: Move) -> None:
    part = _acting_part(turn, move)
    bought = move.fields.number("buy")
    turn.spend(part.id, bought, log.FOR_DRAW)
    if turn.state.real_cards:
        _draw_real(turn, part, move.fields.number("swap"), bought)
    else:
        _draw_dealt(turn, part, move.fields.picks("discard"), bought)


def _draw_real(turn: Turn, part: Part, swapped: int, bought: int) -> None:
    turn.set_part(part.id, step="", count=part.count + bought)
    turn.note(words.drew(part.name, swapped, bought), part.id, swapped, bought)
    if sum(each.count for each in turn.conflict.parts) > turn.conflict.decks * len(PACK):
        turn.note(log.NEW_DECK)
        turn.set_conflict(decks=turn.conflict.decks + 1)


def _draw_dealt(turn: Turn, part: Part, thrown: Sequence[str], bought: int) -> None:
    fresh = _take(turn, len(thrown) + bought, thrown)
    kept = [card for card in turn.state.held(part.id).cards if card not in thrown]
    _hold(turn, part.id, cards=in_rank_order((*kept, *fresh)))
    turn.set_part(part.id, step="call", count=part.count + bought)
    turn.note(words.drew(part.name, len(thrown), bought), part.id, len(thrown), bought)
    if fresh and not turn.state.rulings.flag("open_hands"):
        text = log.YOU_DREW.format(cards=words.card_names(fresh))
        turn.tell(Line(text, "detail", audience=(part.seat,)))


def why_not_fold(conflict: Conflict, who: Character, rulings: Answers) -> str:
    cost = rulings.number("fold_cost")
    if not conflict.opponents(who.id):
        return refusals.FOLD_UNOPPOSED
    if conflict.part(who.id).at_end:
        return refusals.FOLD_AT_END
    return "" if who.chips >= cost else refusals.too_poor_to_fold(cost)


def fold(turn: Turn, move: Move) -> None:
    part = _acting_part(turn, move)
    turn.spend(part.id, turn.state.rulings.number("fold_cost"), log.TO_FOLD)
    turn.set(discards=(*turn.state.discards, *turn.state.held(part.id).cards))
    _hold(turn, part.id, cards=())
    turn.set_part(part.id, step="", outcome="folded", count=0)
    story.folds(turn, part)


def declared(cards: Sequence[str], fields: Mapping[str, Any]) -> tuple[str, ...]:
    """The cards of a `call` move, each joker fixed as its owner said or else as its best."""
    named = [c if fields.get(c, "best") == "best" else f"{c}={fields[c]}" for c in cards]
    return tuple(str(ranked(named)).split()) if named else ()


def call(turn: Turn, move: Move) -> None:
    part = _acting_part(turn, move)
    chosen = declared(move.fields.picks("cards"), move.fields)
    _hold(turn, part.id, chosen=chosen)
    if turn.state.real_cards:
        part = turn.set_part(part.id, step="", shown=chosen)
        turn.tell(Line(words.showed(part), facts=(part.id, *chosen), tag="shown", minor=True))
    else:
        turn.set_part(part.id, step="")
        turn.note(log.READY.format(name=part.name))
