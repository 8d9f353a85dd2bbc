"""The Deal and the Call with a real deck, where only the shown cards are entered."""

from inglenook.asks import Move
from inglenook.games.dust_devils.rules.deal import why_not_fold
from inglenook.games.dust_devils.rules.turn import Turn


def dealt(turn: Turn, move: Move) -> None:
    """Everyone who could swap, buy or fold says so before any card is shown."""
    turn.set(phase="cards")
    for part in turn.conflict.parts:
        who = turn.state.character(part.id)
        folds = not why_not_fold(turn.conflict, who, turn.state.rulings)
        turn.set_part(part.id, step="draw" if part.step == "draw" or folds else "")


def open_call(turn: Turn) -> None:
    turn.set(phase="show")
    for part in turn.conflict.parts:
        turn.set_part(part.id, step="call" if part.count else "")
