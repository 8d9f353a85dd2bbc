"""A conflict from its framing to the sealed hands: goals, Stakes, the Deal, the Draw, the Fold."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from inglenook import poker
from inglenook.asks import Move
from inglenook.cards import DECK, JOKERS, RANKS, SUITS, is_joker
from inglenook.errors import IllegalMove
from inglenook.games.dust_devils.state import SCORES, Character, Conflict, Held, Part, State
from inglenook.games.dust_devils.turn import Turn
from inglenook.games.dust_devils.words import aim, card_names, score_names, sentence, some
from inglenook.lines import Drawn, Line
from inglenook.story import counted, listed

PACK = (*DECK, *JOKERS)


def due(state: State, seat: str) -> Part | None:
    """The character that this seat must act for next. The Dealer takes them one at a time."""
    return next((part for part in state.conflict.parts if part.seat == seat and part.step), None)


def _acting(turn: Turn, move: Move) -> tuple[Part, Character]:
    part = next(part for part in turn.conflict.parts if part.seat == move.seat and part.step)
    return part, turn.state.character(part.id)


def frame(turn: Turn, move: Move) -> None:
    state, scene = turn.state, move.fields.text("scene")
    cast = [who for who in state.cast if who.id in move.fields.picks("cast")]
    conflict = Conflict(scene, tuple(Part(who.id, who.seat, who.name) for who in cast))
    turn.set(phase="goals", conflict=conflict, conflicts=state.conflicts + 1)
    turn.told.append(Line(scene, "heading", facts=tuple(who.id for who in cast)))


def goal(turn: Turn, move: Move) -> None:
    part, _ = _acting(turn, move)
    against, words = move.fields.picks("against"), move.fields.text("goal")
    hoped = _in_order(move.fields.get("scores", ()))
    turn.set_part(part.id, step="", goal=words, scores=hoped)
    for other in against:
        for one, two in (part.id, other), (other, part.id):
            joined = {*turn.conflict.part(one).against, two}
            turn.set_part(one, against=tuple(p.id for p in turn.conflict.parts if p.id in joined))
    names = listed([turn.conflict.part(other).name for other in against])
    turn.say(aim(part.name, words, names), part.id, *against)


def _in_order(scores: Sequence[str]) -> tuple[str, ...]:
    return tuple(score for score in SCORES if score in scores)


def name_scores(turn: Turn, move: Move) -> None:
    for who in move.fields:
        part = turn.set_part(who, scores=_in_order(move.fields.picks(who)))
        turn.note(f"{part.name} plays on {score_names(part.scores)}.", who, *part.scores)
    open_stakes(turn)


def open_stakes(turn: Turn) -> None:
    turn.set(phase="stakes")
    for part in turn.conflict.parts:
        who = turn.state.character(part.id)
        step = "stake" if who.scores or who.chips else ""
        turn.set_part(part.id, step=step, deal=itemised(who, part, {}))


def recount(turn: Turn, who: Character) -> None:
    """A sheet corrected before the cards are out is dealt to as it now stands."""
    for part in turn.conflict.parts if turn.state.phase == "stakes" else ():
        if part.id == who.id:
            base = itemised(who, part, {})
            at_end = part.at_end and bool(empty_scores(who, part))
            turn.set_part(part.id, deal=(*base, *part.deal[len(base) :]), at_end=at_end)


def empty_scores(who: Character, part: Part) -> tuple[str, ...]:
    """The Scores at 0 that this conflict uses: each brings The End unless cards are bought."""
    return tuple(score for score in part.scores if not who.score(score))


def itemised(who: Character, part: Part, claims: Mapping[str, Any]) -> tuple[tuple[str, int], ...]:
    """Where each card of the Deal comes from, given the fields of a `stake` move."""
    items = [(score.title(), who.score(score)) for score in part.scores] or [("Base", who.cards)]
    devil = {"with": 1, "against": -1}.get(claims.get("devil", ""), 0) * who.devil_rating
    more = {
        "Trait": int(claims.get("trait", "").startswith("use")),
        "Devil": devil,
        "Bought": claims.get("buy", 0),
        "Delaying The End": claims.get("delay", 0),
    }
    return (*items, *((why, cards) for why, cards in more.items() if cards))


def cards_due(deal: Sequence[tuple[str, int]]) -> int:
    return max(0, sum(cards for _, cards in deal))


def chips_left(who: Character, claims: Mapping[str, Any]) -> int:
    earned = claims.get("trait", "").startswith("defy") + (claims.get("devil") == "against")
    return int(who.chips + earned - sum(claims.get(name, 0) for name in ("stake", "buy", "delay")))


def why_not_stake(who: Character, part: Part, claims: Mapping[str, Any]) -> str:
    if (left := chips_left(who, claims)) < 0:
        why = ": staked chips cannot buy cards" if claims.get("stake") else ""
        return f"{who.name} is {counted(-left, 'chip')} short{why}."
    if 0 < claims.get("delay", 0) < len(empty_scores(who, part)):
        return "Both Scores are at 0: delaying The End takes a card for each."
    return ""


def stake(turn: Turn, move: Move) -> None:
    part, who = _acting(turn, move)
    claims = move.fields
    if refusal := why_not_stake(who, part, claims):
        raise IllegalMove(refusal)
    turn.pay(who.id, -claims.number("stake"), "staked")
    _claim(turn, who, claims.get("trait", "none"), claims.get("devil", "none"))
    turn.spend(who.id, claims.number("buy"), "for cards in the Deal")
    turn.spend(who.id, claims.get("delay", 0), "to delay The End")
    empty = empty_scores(who, part)
    part = turn.set_part(
        part.id,
        step="",
        stake=claims.number("stake"),
        deal=itemised(who, part, claims),
        swap={"past": who.past_points, "present": who.present_points}.get(
            claims.get("role", ""), 0
        ),
        at_end=bool(empty) and not claims.get("delay"),
    )
    if part.at_end:
        turn.say(
            f"With no {score_names(empty, 'or')} left, {who.name} has come to The End, "
            f"face to face with {sentence(who.devil)}",
            who.id,
            tag="the-end",
        )
    elif empty:
        turn.say(f"{who.name} holds off The End a while longer.", who.id)


def _claim(turn: Turn, who: Character, trait: str, devil: str) -> None:
    deeds = []
    if trait != "none":
        simile = who.traits[int(trait[-1]) - 1]
        deeds.append(f"is {simile}" if trait.startswith("use") else f"is anything but {simile}")
    if devil != "none":
        deeds.append(f"gives in to {who.devil}" if devil == "with" else f"fights {who.devil}")
    if deeds:
        turn.say(sentence(f"{who.name} {', and '.join(deeds)}"), who.id, trait, devil)
    turn.spend(who.id, -int(trait.startswith("defy")), "for acting against a Trait")
    turn.spend(who.id, -int(devil == "against"), "for acting against the Devil")


def deal(turn: Turn) -> None:
    needed = sum(cards_due(part.deal) for part in turn.conflict.parts)
    decks = max(1, -(-needed // len(PACK)))
    if decks > 1:
        turn.note(f"The Deal needs {needed} cards, so {decks} decks are shuffled together.", decks)
    deck = turn.state.deck.shuffled(card for n in range(decks) for card in _pack(n))
    turn.set(phase="cards", deck=deck, hands=(), discards=())
    turn.set_conflict(decks=decks)
    for part in turn.conflict.parts:
        cards = _in_rank_order(_take(turn, cards_due(part.deal)))
        turn.set(hands=(*turn.state.hands, Held(part.id, cards)))
        draws = (part.swap and cards) or turn.state.character(part.id).chips
        turn.set_part(part.id, count=len(cards), step="draw" if draws else "call")
        items = ", ".join(f"{why} {number}".replace("-", "−") for why, number in part.deal)
        why = f" ({items})" if len(part.deal) > 1 else ""
        text = f"{part.name} is dealt {some(len(cards), 'card')}{why}."
        turn.note(text, part.id, len(cards))


def _pack(number: int) -> tuple[str, ...]:
    return tuple(card + "'" * number for card in PACK)


def _in_rank_order(cards: Sequence[str]) -> tuple[str, ...]:
    def place(card: str) -> tuple[int, int, str]:
        if is_joker(card):
            return -len(RANKS), 0, card
        return -RANKS.index(card[0]), SUITS.index(card[1]), card

    return tuple(sorted(cards, key=place))


def _take(turn: Turn, count: int, thrown: Sequence[str] = ()) -> tuple[str, ...]:
    """Cards off the deck. When it runs out: the discards, then those just thrown, then a pack."""
    cards: tuple[str, ...] = ()
    while True:
        drawn, deck = turn.state.deck.draw(min(count - len(cards), len(turn.state.deck)))
        cards += drawn
        if len(cards) == count:
            break
        if turn.state.discards:
            turn.note("The deck runs out, and the discards are shuffled in.")
            turn.set(deck=deck.shuffled(turn.state.discards), discards=())
        elif thrown:
            turn.note("The deck is still short, so the cards just thrown are shuffled in.")
            turn.set(deck=deck.shuffled(thrown))
            thrown = ()
        else:
            turn.note("Every card is in someone's hand, so another deck is opened.")
            turn.set(deck=deck.shuffled(_pack(turn.conflict.decks)))
            turn.set_conflict(decks=turn.conflict.decks + 1)
    turn.set(deck=deck, discards=(*turn.state.discards, *thrown))
    if cards:
        turn.told.append(Drawn("deck", cards))
    return cards


def _hold(turn: Turn, who: str, **changes: Any) -> None:
    turn.set(hands=tuple(replace(h, **changes) if h.id == who else h for h in turn.state.hands))


def draw(turn: Turn, move: Move) -> None:
    part, _ = _acting(turn, move)
    thrown, bought = move.fields.picks("discard"), move.fields.number("buy")
    turn.spend(part.id, bought, "for cards in the Draw")
    fresh = _take(turn, len(thrown) + bought, thrown)
    kept = [card for card in turn.state.held(part.id).cards if card not in thrown]
    _hold(turn, part.id, cards=_in_rank_order((*kept, *fresh)))
    turn.set_part(part.id, step="call", count=part.count + bought)
    deeds = {"swaps": len(thrown), "buys": bought}
    done = listed([f"{deed} {counted(n, 'card')}" for deed, n in deeds.items() if n])
    turn.note(f"{part.name} {done or 'draws no cards'}.", part.id, len(thrown), bought)
    if fresh and not turn.state.rulings.flag("open_hands"):
        turn.told.append(Line(f"You drew {card_names(fresh)}.", "detail", audience=(part.seat,)))


def why_not_fold(conflict: Conflict, who: Character) -> str:
    if not conflict.opponents(who.id):
        return "Every opponent has folded, so the goal is won. Only the narration is left."
    if conflict.part(who.id).at_end:
        return "Nobody folds at The End."
    return "" if who.chips else "There is no folding without a free chip."


def fold(turn: Turn, move: Move) -> None:
    part, _ = _acting(turn, move)
    turn.spend(part.id, 1, "to fold")
    turn.set(discards=(*turn.state.discards, *turn.state.held(part.id).cards))
    _hold(turn, part.id, cards=())
    turn.set_part(part.id, step="", outcome="folded", count=0)
    lost = f", leaving {counted(part.stake, 'chip')} on the table" if part.stake else ""
    turn.say(f"{part.name} folds and backs out{lost}.", part.id)


def declared(cards: Sequence[str], fields: Mapping[str, Any]) -> tuple[str, ...]:
    """The cards of a `call` move, each joker fixed as its owner said or else as its best."""
    named = [c if fields.get(c, "best") == "best" else f"{c}={fields[c]}" for c in cards]
    return tuple(str(poker.rank(named)).split()) if named else ()


def call(turn: Turn, move: Move) -> None:
    part, _ = _acting(turn, move)
    _hold(turn, part.id, chosen=declared(move.fields.picks("cards"), move.fields))
    turn.set_part(part.id, step="")
    turn.note(f"{part.name} is ready for the Call.")
