"""Corrections to sheets, calling a conflict off, and ending the game early."""

from functools import lru_cache

from inglenook.asks import Move
from inglenook.basics import limits
from inglenook.errors import IllegalMove
from inglenook.games.dust_devils.rules.deal import recount_deal
from inglenook.games.dust_devils.rules.harm import end_story
from inglenook.games.dust_devils.rules.showdown import open_auction
from inglenook.games.dust_devils.rules.turn import Turn
from inglenook.games.dust_devils.state import MOST_CARDS, MOST_IN_A_SCORE, SCORES, Character
from inglenook.games.dust_devils.words import labels, log, refusals, story
from inglenook.toolkit.turn import replaced
from inglenook.toolkit.typed_text import TypedTexts, apply_correction, check_name

MOST_CHIPS = 999
_TRAITS, _GLOSS = ("trait1", "trait2"), 200
_RANGES = dict.fromkeys(SCORES, (0, MOST_IN_A_SCORE)) | {
    "chips": (0, MOST_CHIPS),
    "cards": (1, MOST_CARDS),
    "devil": (1, 3),
}


def numbers(who: Character) -> dict[str, int]:
    """The numbers on a sheet that a correction can set, by name."""
    if not who.scores:
        return {"cards": who.cards, "chips": who.chips}
    scores = dict(zip(SCORES, who.scores, strict=True))
    return scores | {"devil": who.devil_rating, "chips": who.chips}


def correct(turn: Turn, move: Move) -> None:
    target, _, what = move.fields.text("target").partition(":")
    who, value = turn.state.character(target), move.fields.number("value")
    (low, high), was = _RANGES[what], numbers(who)[what]
    if not low <= value <= high:
        raise IllegalMove(
            refusals.RANGE.format(what=labels.SHEET_NUMBERS[what], low=low, high=high)
        )
    if what == "chips":
        turn.pay(target, value - was, log.BY_CORRECTION)
    elif what in SCORES:
        turn.shift_score(target, what, value - was)
        turn.set_character(target, unharmed=_unharmed(turn, who, SCORES.index(what), value))
    else:
        turn.set_character(target, **{"devil_rating" if what == "devil" else what: value})
    recount_deal(turn, turn.state.character(target))
    text = log.CORRECTED.format(
        what=labels.SHEET_NUMBERS[what], name=who.name, was=was, value=value
    )
    turn.overrule(text, target, what, value)
    if turn.state.revision >= 2 and turn.state.phase not in ("rest", "after"):
        _recheck_the_end(turn, turn.state.character(target), what)


def _unharmed(turn: Turn, before: Character, at: int, value: int) -> tuple[int, ...]:
    """The most that each Score can recover to, after a correction sets one to `value`."""
    most = list(before.unharmed)
    if turn.state.revision >= 2 and before.scores[at] == most[at]:
        most[at] = before.written[at]
    most[at] = max(most[at], value)
    return tuple(most)


def _recheck_the_end(turn: Turn, who: Character, corrected: str) -> None:
    """Lift or restore The End after a correction to the Score that brought it."""
    for part in turn.conflict.parts:
        if part.id == who.id and corrected in part.unbought and part.outcome != "folded":
            at_end = not all(map(who.score, part.unbought))
            if at_end != part.at_end:
                turn.set_part(who.id, at_end=at_end)
                turn.overrule((log.BACK_AT_END if at_end else log.REPRIEVED).format(name=who.name))
                if turn.state.phase == "auction":
                    open_auction(turn)


def typed(cast: tuple[Character, ...]) -> TypedTexts:
    """The words that a correction can change."""
    return tuple([each for who in cast for each in _typed_for(who)])


@lru_cache(maxsize=64)
def _typed_for(who: Character) -> TypedTexts:
    return tuple(
        (f"{who.id}:{what}", who.name, words)
        for what, words in (
            *((what, getattr(who, what)) for what in ("name", "past", "present", "devil", "gloss")),
            *zip(_TRAITS, who.traits, strict=False),
        )
        if words
    )


def reword(turn: Turn, move: Move) -> None:
    state, (target, _, what) = turn.state, move.fields.text("target").partition(":")
    longest = _GLOSS if what == "gloss" else limits.NAME
    now, line = apply_correction(typed(state.living()), move.fields, longest)
    if what in _TRAITS:
        traits = dict(zip(_TRAITS, state.character(target).traits, strict=True)) | {what: now}
        turn.set_character(target, traits=tuple(traits.values()))
    else:
        turn.set_character(target, **{what: now})
    if what == "name":
        check_name(now, state.names(but=target))
        turn.set_conflict(parts=replaced(turn.conflict.parts, "id", target, name=now))
    turn.tell(line)


def call_off(turn: Turn, move: Move) -> None:
    _refund_conflict(turn)
    turn.set(phase="scene")
    turn.overrule(log.CALLED_OFF, "call_off")


def finish(turn: Turn, move: Move) -> None:
    if can_call_off(turn.state.phase):
        _refund_conflict(turn)
    for part in turn.conflict.parts:
        if part.at_end and not turn.state.character(part.id).retired:
            end_story(turn, turn.state.character(part.id))
    turn.set(phase="over", pending=())
    story.ending(turn, log.FINISHED, "finish")


def can_call_off(phase: str) -> bool:
    return phase in ("goals", "scores", "stakes", "deal", "cards", "show", "auction")


def _refund_conflict(turn: Turn) -> None:
    """Give back every chip of this conflict, and clear it away uncounted."""
    for part in turn.conflict.parts:
        turn.pay(part.id, part.stake, log.STAKE_BACK)
        # A correction may have taken away the chips that were earned.
        owed = max(part.spent, -turn.state.character(part.id).chips)
        turn.pay(part.id, owed, log.AS_CALLED_OFF)
    turn.set(conflicts=turn.state.conflicts - 1)
    turn.clear_table()
