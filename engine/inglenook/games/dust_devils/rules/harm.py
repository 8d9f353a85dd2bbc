"""Harm, and The End with its last Harm and Redemption."""

from collections.abc import Mapping

from inglenook.asks import Move
from inglenook.basics.frozen import replace
from inglenook.errors import IllegalMove
from inglenook.games.dust_devils import words
from inglenook.games.dust_devils.rules.turn import Turn
from inglenook.games.dust_devils.state import DEALER, Blow, Character, State
from inglenook.games.dust_devils.words import log, refusals, story
from inglenook.toolkit.turn import swapped


def points_at_risk(who: Character, blow: Blow) -> dict[str, int]:
    """The points that this blow can take, by Score. An extra has only cards to lose."""
    points = (
        {score: who.score(score) for score in blow.scores} if who.scores else {"cards": who.cards}
    )
    return {name: value for name, value in points.items() if value}


def next_blow(state: State, seat: str) -> Blow | None:
    """The first blow that this seat's characters have yet to take."""
    conflict = state.conflict
    for blow in conflict.blows:
        if blow.stage == "due" and conflict.part(blow.to).seat == seat:
            return blow
    return None


def apply_forced_harm(turn: Turn) -> None:
    """Apply each blow that can be divided in only one way, without asking."""
    for seat in turn.state.seated:
        while blow := next_blow(turn.state, seat):
            room = points_at_risk(turn.state.character(blow.to), blow)
            if len(room) > 1 and blow.amount < sum(room.values()):
                break
            _apply_blow(
                turn, blow, {name: min(points, blow.amount) for name, points in room.items()}
            )


def divide(turn: Turn, move: Move) -> None:
    if blow := next_blow(turn.state, move.seat):
        _apply_blow(turn, blow, move.fields.split("harm"))


def _apply_blow(turn: Turn, blow: Blow, split: Mapping[str, int]) -> None:
    taken = tuple((name, points) for name, points in split.items() if points)
    landed = replace(blow, stage="taken", taken=taken)
    turn.set_conflict(blows=swapped(turn.conflict.blows, blow, landed))
    if taken:
        story.harmed(turn, landed)
    else:
        by, to = (turn.conflict.part(who).name for who in (blow.by, blow.to))
        turn.note(log.NO_ROOM.format(to=to, by=by), blow.to)
    _wound(turn, blow.to, taken)


def _wound(turn: Turn, target: str, taken: tuple[tuple[str, int], ...]) -> None:
    """Take points off a sheet, or cards off an extra, who retires with none left."""
    who = turn.state.character(target)
    if who.scores:
        if empty := [score for score, n in taken if not turn.shift_score(target, score, -n)]:
            story.emptied(turn, who, empty)
    elif taken and not turn.set_character(target, cards=who.cards - taken[0][1]).cards:
        turn.retire(target)
        story.beaten(turn, who)


def ending(state: State, seat: str) -> Character | None:
    """This seat's character who is at The End and has yet to retire."""
    at_end = {part.id for part in state.conflict.parts if part.at_end}
    return next((who for who in state.living(seat) if who.id in at_end), None) if at_end else None


def _last_act(turn: Turn, move: Move) -> tuple[Character, Character, str]:
    """Who acts, on whom, and on which Score, in a `strike` or `redeem` move."""
    target, _, score = move.fields.text("target").partition(":")
    return _character_at_end(turn, move), turn.state.character(target), score


def _character_at_end(turn: Turn, move: Move) -> Character:
    if who := ending(turn.state, move.seat):
        return who
    raise IllegalMove(refusals.NOT_AT_END)


def strike(turn: Turn, move: Move) -> None:
    who, victim, score = _last_act(turn, move)
    points = move.fields.number("points")
    left = victim.score(score) if victim.scores else victim.cards
    if points > left:
        most = words.harm_taken(((score, left),))
        raise IllegalMove(refusals.OVERKILL.format(name=victim.name, points=most))
    turn.pay(who.id, -points, log.TO_HARM)
    story.last_blow(turn, who, victim, score, points)
    _wound(turn, victim.id, ((score, points),))


def why_not_redeem(who: Character, other: Character, score: str) -> str:
    price = other.price(score)
    return refusals.REDEMPTION.format(chips=words.chips(price)) if price > who.chips else ""


def redeem(turn: Turn, move: Move) -> None:
    who, other, score = _last_act(turn, move)
    turn.pay(who.id, -other.price(score), log.TO_REDEEM)
    value = turn.shift_score(other.id, score, 1)
    story.redeems(turn, who, other, score, value)


def retire(turn: Turn, move: Move) -> None:
    who = _character_at_end(turn, move)
    turn.quote(who.name, move.fields.text("story"))
    end_story(turn, who, typed=bool(move.fields.text("story")))


def end_story(turn: Turn, who: Character, typed: bool = False) -> None:
    turn.pay(who.id, -who.chips, log.TO_BANK)
    story.story_ends(turn, who, typed)
    turn.retire(who.id)
    turn.set(endings=turn.state.endings + (who.seat != DEALER))
