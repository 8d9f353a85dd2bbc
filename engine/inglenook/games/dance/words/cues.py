"""Questions for players who want to narrate."""

from inglenook.basics.frozen import replace
from inglenook.games.dance.content.storylets import NARRATOR
from inglenook.games.dance.state import SEATS, Scene, State
from inglenook.games.dance.words import frict_heat_taken
from inglenook.games.dance.words.story import first_memory

_MOST = 4


def cues(state: State) -> tuple[str, ...]:
    """Questions about the last turn, if the story told it."""
    turn = state.previous
    if not turn or state.lull or state.ending or state.stopper is not None:
        return ()
    # They ask about whoever took more of a Frict's Heat, or else whoever has less Will.
    first, second = (
        (frict_heat_taken(changes), -dancer.will)
        for changes, dancer in zip(turn.changes, turn.dancers, strict=True)
    )
    who, names = int(second > first), state.scene.names
    # A cue never counts as told, so a new shuffle each turn keeps one from always coming first.
    memory = replace(state.memory, shuffle=state.memory.shuffle + state.turns)
    return NARRATOR.suggest(
        memory,
        "cue.turn",
        "frict" if turn.frict else "",
        about=SEATS[who],
        most=_MOST,
        actor=names[who],
        other=names[1 - who],
    )


def ending_question(scene: Scene) -> str:
    """What to ask the players once the bout is over."""
    return NARRATOR.tell(first_memory(scene), "cue.ending")[0]
