"""Events that a player narrates: a Mariner's exit, a recruit, and the end."""

from inglenook.asks import Move
from inglenook.basics.frozen import replace
from inglenook.games.wine_dark_sea.rules import characters
from inglenook.games.wine_dark_sea.rules.turn import Turn
from inglenook.games.wine_dark_sea.state import Telling
from inglenook.games.wine_dark_sea.state.fate import ODYSSEUS
from inglenook.games.wine_dark_sea.words import log, story


def begin(turn: Turn, *tellings: Telling) -> None:
    """Name the narrators, and wait for the first of them."""
    turn.tell(*(log.to_tell(turn.state, each) for each in tellings))
    turn.set(tellings=tellings)
    _next_telling(turn, told=0)


def tell(turn: Turn, move: Move) -> None:
    state, telling = turn.state, turn.state.tellings[turn.state.told]
    typed = bool(move.fields.text("text"))
    if "ending" in move.fields:
        telling = replace(telling, event=move.fields.text("ending"))
    if telling.who == ODYSSEUS:
        turn.set(ending=telling.event)
        story.ending(turn, telling, typed)
    else:
        turn.mark_gone(state.character(telling.who), telling.event)
        turn.count(lost=1)
        story.parted(turn, telling, typed)
    _told(turn, move)


def welcome(turn: Turn, move: Move) -> None:
    who = turn.state.tellings[turn.state.told].who
    turn.lose_stranger(who, "recruited")
    turn.count(recruits=1)
    story.recruited(turn, who, characters.enlist(turn, move), bool(move.fields.text("text")))
    _told(turn, move)


def _told(turn: Turn, move: Move) -> None:
    turn.quote(turn.state.player(move.seat).name, move.fields.text("text"))
    _next_telling(turn, turn.state.told + 1)


def _next_telling(turn: Turn, told: int) -> None:
    """Wait for the next telling. After the last, end the game or go on with the voyage."""
    state = turn.state
    if told < len(state.tellings):
        turn.set(phase="tell", told=told)
    elif state.ending:
        turn.set(phase="over", told=told)
    elif not state.orders:
        # No points were spent, so this telling broke into the island's action.
        turn.set(phase="island", tellings=(), told=0)
    else:
        keeper = state.after(state.keeper)[0]
        turn.set_character(state.odysseus, player=state.after(keeper)[0])
        turn.set(phase="sail", told=told, keeper=keeper, notes="")
