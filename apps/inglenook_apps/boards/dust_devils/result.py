"""The "What just happened" text, which leaves out the chip arithmetic."""

from collections.abc import Iterator

from inglenook.basics.grammar import full_stop, some
from inglenook.frame import Frame
from inglenook.games.dust_devils import View, words
from inglenook.games.dust_devils.rules.deal import cards_due
from inglenook.games.dust_devils.state import DEALER, Conflict, Part
from inglenook.markup import Content, h
from inglenook.messages import listed

_LOOK_BACK = 40


def told(frame: Frame[View]) -> Content:
    """None where the log's own last lines say it best."""
    view, lines = frame.view, frame.log[-_LOOK_BACK:]
    said = [line.text for line in lines if line.tag != "chips"][-1:]
    own = [who for who in view.cast if who.seat == frame.seat != DEALER]
    if lines[-1].style == "speech" or lines[-1].audience:
        return None
    match view.phase:
        case _ if lines[-1].style == "table":
            pass
        case "goals" if view.conflicts == 1 and own and frame.asks:
            said = [words.introduction(own[0])]
        case "goals" if lines[-1].style == "heading":
            said = [f"A conflict begins: {full_stop(view.conflict.scene)}"]
        case "sheets" | "scene" if not frame.moves:
            names = listed([who.name for who in view.cast if who.scores])
            said = [f"Who rode in: {names or 'nobody yet'}."]
        case "stakes" | "cards" | "show":
            said = [_standing(view)]
        case "deal":
            said = ["The stakes are in."]
        case "auction" | "verdict":
            said = list(_showdown(view.conflict, view.phase == "verdict"))
        case "harm" | "end" | "rest" | "after" | "over":
            said = [line.text for line in lines if line.style == "story" and not line.minor][-2:]
    return h("p", " ".join(said), dir="auto")


def _standing(view: View) -> str:
    def clause(part: Part) -> str:
        if part.outcome == "folded":
            return f"{part.name} has folded"
        if part.shown:
            return f"{part.name} shows {words.hand_name(part)}"
        if view.phase == "stakes":
            return f"{part.name} is due {some(cards_due(part.deal), 'card')}"
        return f"{part.name} has {some(part.count, 'card')}"

    return f"{listed([clause(part) for part in view.conflict.parts])}."


def _showdown(conflict: Conflict, settled: bool) -> Iterator[str]:
    winners = [part for part in conflict.parts if part.outcome in ("won", "unopposed")]
    if winners[1:]:
        yield f"{listed([part.name for part in winners])} win."
    elif winners:
        [part] = winners
        how = f"with {words.hand_name(part)}" if part.outcome == "won" else "after a fold"
        yield f"{part.name} wins {how}."
    else:
        yield "Nobody beats every opponent."
    verb = "narrates" if settled else "will narrate"
    yield f"{words.narrator_name(conflict)} {verb}, {words.why_narrator(conflict)}."
