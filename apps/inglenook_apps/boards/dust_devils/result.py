"""The "What just happened" text, which leaves out the chip arithmetic."""

from collections.abc import Iterator

from inglenook.basics.grammar import full_stop
from inglenook.frame import Frame
from inglenook.games.dust_devils import View, words
from inglenook.games.dust_devils.rules.deal import cards_due
from inglenook.games.dust_devils.state import DEALER, Conflict, Part
from inglenook.games.dust_devils.translatable import _
from inglenook.games.dust_devils.words import log
from inglenook.markup import Content, h
from inglenook.messages import joined, listed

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
            said = [_("A conflict begins: {scene}").format(scene=full_stop(view.conflict.scene))]
        case "sheets" | "scene" if not frame.moves:
            names = listed([who.name for who in view.cast if who.scores])
            said = [_("Who rode in: {names}.").format(names=names or _("nobody yet"))]
        case "stakes" | "cards" | "show":
            said = [_standing(view)]
        case "deal":
            said = [_("The [[stakes|stake]] are in.")]
        case "auction" | "verdict":
            said = list(_showdown(view.conflict, view.phase == "verdict"))
        case "harm" | "end" | "rest" | "after" | "over":
            said = [line.text for line in lines if line.style == "story" and not line.minor][-2:]
    return h("p", joined(" ", said), dir="auto")


def _standing(view: View) -> str:
    def clause(part: Part) -> str:
        if part.outcome == "folded":
            # Translators: This and the next three are items of a list, which makes one sentence.
            return _("{name} has [[folded|fold]]").format(name=part.name)
        if part.shown:
            return _("{name} shows {hand}").format(name=part.name, hand=words.hand_name(part))
        if view.phase == "stakes":
            return _("{name} is due {cards}").format(
                name=part.name, cards=words.cards(cards_due(part.deal))
            )
        return _("{name} has {cards}").format(name=part.name, cards=words.cards(part.count))

    return full_stop(listed([clause(part) for part in view.conflict.parts]))


def _showdown(conflict: Conflict, settled: bool) -> Iterator[str]:
    winners = [part for part in conflict.parts if part.outcome in ("won", "unopposed")]
    if winners[1:]:
        yield _("{names} win.").format(names=listed([part.name for part in winners]))
    elif winners:
        [part] = winners
        won = (
            _("{name} wins with {hand}.")
            if part.outcome == "won"
            else _("{name} wins after a [[fold]].")
        )
        yield won.format(name=part.name, hand=words.hand_name(part))
    else:
        yield _("Nobody beats every opponent.")
    narrates = log.NARRATES if settled else _("{name} will narrate, {why}.")
    yield narrates.format(name=words.narrator_name(conflict), why=words.why_narrator(conflict))
