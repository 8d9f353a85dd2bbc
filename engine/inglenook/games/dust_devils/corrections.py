"""When the group overrules the software, or calls it a night."""

from __future__ import annotations

from inglenook.asks import Move
from inglenook.errors import IllegalMove
from inglenook.games.dust_devils.deal import recount
from inglenook.games.dust_devils.harm import end_story
from inglenook.games.dust_devils.state import MOST_IN_A_SCORE, SCORES, Character
from inglenook.games.dust_devils.turn import Turn
from inglenook.lines import Line

MOST_CARDS, MOST_CHIPS = 15, 999
_RANGES = dict.fromkeys(SCORES, (0, MOST_IN_A_SCORE)) | {
    "chips": (0, MOST_CHIPS),
    "cards": (1, MOST_CARDS),
    "devil": (1, 3),
}


def numbers(who: Character) -> dict[str, int]:
    """What a correction can set."""
    if not who.scores:
        return {"cards": who.cards, "chips": who.chips}
    scores = dict(zip(SCORES, who.scores, strict=True))
    return scores | {"devil": who.devil_rating, "chips": who.chips}


def correct(turn: Turn, move: Move) -> None:
    target, _, what = move.fields.text("target").partition(":")
    who, value = turn.state.character(target), move.fields.number("value")
    (low, high), was = _RANGES[what], numbers(who)[what]
    if not low <= value <= high:
        raise IllegalMove(f"{what.title()} can be from {low} to {high}.")
    if what == "chips":
        turn.pay(target, value - was, "by a correction")
    elif what in SCORES:
        turn.shift_score(target, what, value - was)
        scores = turn.state.character(target).scores
        turn.set_character(target, unharmed=tuple(map(max, who.unharmed, scores)))
    else:
        turn.set_character(target, **{"devil_rating" if what == "devil" else what: value})
    recount(turn, turn.state.character(target))
    text = f"The table sets {what.title()} for {who.name} from {was} to {value}."
    turn.told.append(Line(text, "table", facts=(target, what, value)))


def call_off(turn: Turn, move: Move) -> None:
    _unwind(turn)
    turn.set(phase="scene")
    turn.told.append(Line("The table calls off this conflict.", "table", facts=("call_off",)))


def finish(turn: Turn, move: Move) -> None:
    if can_call_off(turn.state.phase):
        _unwind(turn)
    for part in turn.conflict.parts:
        if part.at_end and not turn.state.character(part.id).retired:
            end_story(turn, turn.state.character(part.id))
    turn.set(phase="over", pending=())
    turn.say("The table calls it a night, and the dust settles.", "finish")


def can_call_off(phase: str) -> bool:
    return phase in ("goals", "scores", "stakes", "cards", "auction")


def _unwind(turn: Turn) -> None:
    """Every chip goes back to where it was before the conflict, which does not count."""
    for part in turn.conflict.parts:
        turn.pay(part.id, part.stake, "as the stake comes back")
        # A correction may have taken away the chips that were earned.
        owed = max(part.spent, -turn.state.character(part.id).chips)
        turn.pay(part.id, owed, "as the conflict is called off")
    turn.set(conflicts=turn.state.conflicts - 1)
    turn.clear_table()
