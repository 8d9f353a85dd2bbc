"""Harm, and The End with its last Harm and Redemption."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from inglenook.asks import Move
from inglenook.errors import IllegalMove
from inglenook.games.dust_devils import sheets
from inglenook.games.dust_devils.state import DEALER, Blow, Character, State
from inglenook.games.dust_devils.turn import Turn
from inglenook.games.dust_devils.words import harm_taken, score_names
from inglenook.story import counted


def room_for(who: Character, blow: Blow) -> dict[str, int]:
    """The points that this blow can take, by Score. An extra has only cards to lose."""
    points = (
        {score: who.score(score) for score in blow.scores} if who.scores else {"cards": who.cards}
    )
    return {name: value for name, value in points.items() if value}


def next_blow(state: State, seat: str) -> Blow | None:
    conflict = state.conflict
    due = (b for b in conflict.blows if b.stage == "due" and conflict.part(b.to).seat == seat)
    return next(due, None)


def land_forced_blows(turn: Turn) -> None:
    """Nobody is asked to divide Harm that can fall only one way."""
    for seat in turn.state.seats:
        while blow := next_blow(turn.state, seat):
            room = room_for(turn.state.character(blow.to), blow)
            if len(room) > 1 and blow.amount < sum(room.values()):
                break
            _land(turn, blow, {name: min(points, blow.amount) for name, points in room.items()})


def divide(turn: Turn, move: Move) -> None:
    if blow := next_blow(turn.state, move.seat):
        _land(turn, blow, move.fields.split("harm"))


def _land(turn: Turn, blow: Blow, split: Mapping[str, int]) -> None:
    taken = tuple((name, points) for name, points in split.items() if points)
    landed = replace(blow, stage="taken", taken=taken)
    turn.set_conflict(blows=tuple(landed if b == blow else b for b in turn.conflict.blows))
    by, to = (turn.conflict.part(who).name for who in (blow.by, blow.to))
    if taken:
        facts = (each for pair in taken for each in pair)
        turn.say(f"{to} loses {harm_taken(taken)} to {by}.", blow.to, *facts, tag="harm")
    else:
        turn.note(f"{to} has nothing there left for {by} to Harm.", blow.to)
    _wound(turn, blow.to, taken)


def _wound(turn: Turn, target: str, taken: tuple[tuple[str, int], ...]) -> None:
    who = turn.state.character(target)
    if who.scores:
        if empty := [score for score, n in taken if not turn.shift_score(target, score, -n)]:
            here = any(part.id == target and part.at_end for part in turn.conflict.parts)
            omen = "" if here or 0 in who.scores else " The End is near."
            turn.say(f"{who.name} has no {score_names(empty, 'or')} left.{omen}")
    elif taken and not turn.set_character(target, cards=who.cards - taken[0][1]).cards:
        sheets.retire(turn, target)
        turn.say(f"That is the last of {who.name}.", target)


def ending(state: State, seat: str) -> Character | None:
    """This seat's character who is at The End and has yet to retire."""
    at_end = {part.id for part in state.conflict.parts if part.at_end}
    return next((who for who in state.living(seat) if who.id in at_end), None)


def _last_act(turn: Turn, move: Move) -> tuple[Character, Character, str]:
    target, _, score = move.fields.text("target").partition(":")
    return _ender(turn, move), turn.state.character(target), score


def _ender(turn: Turn, move: Move) -> Character:
    if who := ending(turn.state, move.seat):
        return who
    raise IllegalMove("Only a character at The End can do that.")


def strike(turn: Turn, move: Move) -> None:
    who, victim, score = _last_act(turn, move)
    points, left = (
        move.fields.number("points"),
        victim.score(score) if victim.scores else victim.cards,
    )
    if points > left:
        raise IllegalMove(f"{victim.name} has only {harm_taken([(score, left)])} left to lose.")
    turn.pay(who.id, -points, "to Harm at The End")
    taken = ((score, points),)
    text = f"With a last blow, {who.name} takes {harm_taken(taken)} from {victim.name}."
    turn.say(text, victim.id, score, points)
    _wound(turn, victim.id, taken)


def why_not_redeem(who: Character, other: Character, score: str) -> str:
    price = sheets.price(other, score)
    return f"That Redemption costs {counted(price, 'chip')}." if price > who.chips else ""


def redeem(turn: Turn, move: Move) -> None:
    who, other, score = _last_act(turn, move)
    turn.pay(who.id, -sheets.price(other, score), "to Redeem at The End")
    value = turn.shift_score(other.id, score, 1)
    text = f"{who.name} Redeems {other.name}, whose {score.title()} rises to {value}."
    turn.say(text, other.id, score, value)


def retire(turn: Turn, move: Move) -> None:
    who = _ender(turn, move)
    turn.quote(who.name, move.fields.text("story"))
    end_story(turn, who)


def end_story(turn: Turn, who: Character) -> None:
    sheets.retire(turn, who.id)
    turn.set(endings=turn.state.endings + (who.seat != DEALER))
    turn.say(f"Here ends the story of {who.name}.", who.id, tag="retired")
