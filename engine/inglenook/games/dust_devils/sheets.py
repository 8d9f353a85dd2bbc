"""Between conflicts: characters come and go, recover, and re-rate their Devils."""

from __future__ import annotations

from inglenook.asks import Move
from inglenook.games.dust_devils.content import NAMES, RECOVERIES, Sheet
from inglenook.games.dust_devils.state import DEALER, ROLE_POINTS, SCORES, Character, State
from inglenook.games.dust_devils.turn import Turn
from inglenook.games.dust_devils.words import introduction
from inglenook.lines import Line
from inglenook.story import counted


def bring_in(turn: Turn, seat: str, sheet: Sheet, chips: int) -> None:
    who = Character(
        _next_id(turn.state),
        seat,
        sheet.name,
        scores=sheet.scores,
        unharmed=sheet.scores,
        traits=sheet.traits,
        past=sheet.past,
        present=sheet.present,
        past_points=sheet.past_points,
        present_points=ROLE_POINTS - sheet.past_points,
        devil=sheet.devil,
        gloss=sheet.gloss,
        devil_rating=sheet.rating,
    )
    _seat(turn, who, chips)


def bring_extra(turn: Turn, name: str, cards: int, chips: int) -> None:
    _seat(turn, Character(_next_id(turn.state), DEALER, name, cards=cards), chips)


def _next_id(state: State) -> str:
    return f"c{state.made + 1}"


def _seat(turn: Turn, who: Character, chips: int) -> None:
    order = (*turn.state.players, DEALER)
    cast = sorted((*turn.state.cast, who), key=lambda each: order.index(each.seat))
    turn.set(cast=tuple(cast), made=turn.state.made + 1)
    if who.scores:
        turn.say(introduction(who), who.id, *who.scores, who.past_points, who.devil_rating)
    else:
        turn.note(f"{introduction(who)} Dealt {counted(who.cards, 'card')}.", who.id, who.cards)
    turn.pay(who.id, chips, "to start with")


def create(turn: Turn, move: Move) -> None:
    given = move.fields
    hand, eye, guts, heart = (given.split("scores")[score] for score in SCORES)
    sheet = Sheet(
        given.text("name"),
        (hand, eye, guts, heart),
        (given.text("trait1"), given.text("trait2")),
        given.text("past"),
        given.text("present"),
        given.split("roles")["past"],
        given.text("devil"),
        given.text("gloss"),
        given.number("rating"),
    )
    bring_in(turn, move.seat, sheet, given.get("chips", turn.state.starting_chips))
    turn.answered(move.seat)


def extra(turn: Turn, move: Move) -> None:
    given = move.fields
    bring_extra(turn, given.text("name"), given.number("cards"), given.number("chips"))


def dismiss(turn: Turn, move: Move) -> None:
    who = turn.state.character(move.fields.text("who"))
    retire(turn, who.id)
    turn.set(cast=tuple(each for each in turn.state.cast if each.id != who.id))
    # The story never introduced an extra, and may never have met this one.
    (turn.say if who.scores else turn.note)(f"The story is done with {who.name}.", who.id)


def retire(turn: Turn, who: str) -> None:
    turn.pay(who, -turn.state.character(who).chips, "back to the bank")
    if (name := turn.set_character(who, retired=True).name) in NAMES:
        turn.set(gone=(*(each for each in turn.state.gone if each != name), name))


def freshness(state: State, name: str) -> int:
    """Orders ready-made characters: the unmet, then those longest gone, then those at the table."""
    if any(who.name == name for who in state.living()):
        return len(NAMES)
    return state.gone.index(name) if name in state.gone else -1


def price(who: Character, score: str) -> int:
    """The chips that one point costs, to recover or to Redeem."""
    return who.score(score) + 1


def why_not_recover(who: Character, score: str) -> str:
    if not who.lost(score):
        return f"{score.title()} is at its starting value."
    if not who.score(score):
        return "Only Redemption lifts a Score from 0."
    if who.chips < price(who, score):
        return f"That point of {score.title()} costs {counted(price(who, score), 'chip')}."
    return ""


def can_recover(state: State, seat: str) -> bool:
    sheets = (who for who in state.living(seat) if who.scores)
    return any(not why_not_recover(who, score) for who in sheets for score in SCORES)


def recover(turn: Turn, move: Move) -> None:
    target, _, score = move.fields.text("score").partition(":")
    who = turn.state.character(target)
    turn.pay(who.id, -price(who, score), f"to recover {score.title()}")
    value = turn.shift_score(who.id, score, 1)
    turn.quote(who.name, move.fields.text("scene") or RECOVERIES[score])
    turn.say(f"{who.name} recovers, and {score.title()} rises to {value}.", who.id, score, value)


def rest(turn: Turn, move: Move) -> None:
    turn.answered(move.seat)


def session(turn: Turn, move: Move) -> None:
    state = turn.state
    playing = tuple(seat for seat in state.players if state.living(seat))
    turn.set(session=state.session + 1, phase="devils", pending=playing)
    turn.told.append(Line(f"Session {state.session + 1}", "heading", facts=(state.session + 1,)))


def rate(turn: Turn, move: Move) -> None:
    [who], rating = turn.state.living(move.seat), move.fields.number("rating")
    turn.set_character(who.id, devil_rating=rating)
    turn.answered(move.seat)
    if rating == who.devil_rating:
        turn.note(f"{who.name} keeps {who.devil} at {rating}.", who.id, rating)
    else:
        grip = "tightens" if rating > who.devil_rating else "loosens"
        turn.say(f"{who.devil} {grip} its grip on {who.name}: now {rating}.", who.id, rating)
