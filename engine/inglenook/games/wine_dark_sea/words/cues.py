"""Questions for whoever must narrate now, from public facts only."""

from inglenook.games.wine_dark_sea.content.storylets import NARRATOR
from inglenook.games.wine_dark_sea.state import State
from inglenook.games.wine_dark_sea.state.fate import ODYSSEUS
from inglenook.games.wine_dark_sea.words import facts, terms


def cues(state: State) -> tuple[str, ...]:
    """A few questions, the best first. None while characters are made or points are spent."""
    if state.phase not in ("sail", "island", "roll", "save", "tell"):
        return ()
    here, topic = state.here, str(state.phase)
    lore, places = facts.setting(here)
    slots = {**facts.recalled(state), **places, "island": here.name}
    holding = [*lore, "kept" * bool(slots.get("keepsake")), "lost" * bool(slots.get("lost"))]
    if state.phase == "sail" and (course := state.course()):
        topic = "sail" if course.distance else "linger"
        holding.append("forced")
    elif state.phase == "island":
        if present := [each for each in here.strangers if not each.gone]:
            slots["stranger"] = slots["rival"] = present[-1].name
            fought = (*state.earlier, *([state.conflict] if state.conflict else []))
            holding += "met", facts.last_bout(fought, present[-1].id)
        if mariners := state.aboard[1:]:
            slots["mariner"] = mariners[state.tally.conflicts % len(mariners)].name
    elif state.phase == "roll":
        conflict = state.current_conflict
        who = state.character(conflict.choosing.who)
        other = conflict.resisting if conflict.active.who == who.id else conflict.active
        slots |= {"who": who.name, "rival": "" if terms.unnamed(other) else other.name}
        holding += "rival", "hurt" * bool(who.hurt)
    elif state.phase == "tell":
        telling = state.tellings[state.told]
        slots["who"] = telling.name
        leaving = "ending" if telling.who == ODYSSEUS else "exit"
        topic = "recruit" if telling.event == "recruit" else leaving
    return NARRATOR.suggest(state.memory, f"cue.{topic}", *holding, about="", most=5, **slots)
