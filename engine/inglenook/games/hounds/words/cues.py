"""Questions that help whoever must narrate."""

from inglenook.games.hounds.content.storylets import NARRATOR
from inglenook.games.hounds.state import State
from inglenook.games.hounds.words import recall


def cues(state: State) -> tuple[str, ...]:
    """A few questions for this moment, the best first. None while nobody narrates."""
    phase, memory, challenge = state.phase, state.memory, state.challenge
    if phase == "draw":
        slots = recall.last_betrayal(state)
        return _varied(state, NARRATOR.suggest(memory, "cue.draw", "grudge", **slots))
    if phase == "death":
        seat = state.dying[0]
        facts, slots = recall.pirate(state, seat)
        return NARRATOR.suggest(memory, "cue.death", *facts, about=seat, **slots)
    if phase not in ("frame", "strike", "respond"):
        return ()
    if challenge and challenge.challenger and challenge.queue:
        grudge = recall.at_odds(state, challenge.challenger, challenge.targets)
        return NARRATOR.suggest(memory, "cue.duel", *["grudge"] * grudge)
    kinds, trouble = recall.twist(state)
    if not (challenge and challenge.queue):
        return _varied(state, NARRATOR.suggest(memory, "cue.twist", *kinds, trouble=trouble))
    seat = challenge.queue[0]
    facts, slots = recall.pirate(state, seat)
    slots |= {"trouble": trouble, "habit": state.pirate(seat).habit}
    return _varied(
        state, NARRATOR.suggest(memory, "cue.respond", *facts, *kinds, about=seat, **slots)
    )


def _varied(state: State, best: tuple[str, ...]) -> tuple[str, ...]:
    """The best two take turns to come first, since a cue never counts as told."""
    return (*best[1::-1], *best[2:]) if state.twists % 2 else best
