"""How each fate is worded, in the story and on the graph."""

from collections.abc import Sequence

from inglenook.games.wine_dark_sea.state.fate import AXES, TRACKS, Fate, Fated

# For each way out: what happens, and the question put to its narrator.
EXITS = {
    "stays-to-die": ("stays behind, to die here one day", "Why can they never leave this shore?"),
    "leaves-to-die": ("goes on ahead to meet death", "What calls them away, and how do they go?"),
    "dies": ("dies here and now", "How does death find them?"),
    "stays-to-settle": ("stays behind, to make a home here in time", "What holds them here?"),
    "leaves-to-settle": ("goes on ahead to find a home", "What home do they seek, and how?"),
    "settles": ("settles here and now", "What new life do they take up?"),
    "killed": ("is killed", "How do they fall?"),
    "gone": ("has left the voyage", "Where have they gone?"),
    "taken": ("is held here for good", "What keeps them, and why can no one free them?"),
}
EVENTS = EXITS | {
    "recruit": ("joins the crew", "How and why do they come aboard?"),
    "death": ("meets his death", "How does it come to him, and who is there?"),
    "settling": ("lays down his oar for good", "What has he found that the sea cannot offer?"),
    "both": ("finds his last home and his death together", "Which comes first, and how?"),
}

STAY, LEAVE = "must stay", "must leave"
CORNERS = {"mortality": "dies", "wanderlust": "settles"}


def position(fate: Fate, new: Fate | None = None, to: str = "→") -> str:
    """A position as “time 4, distance 4”, or a change as “time 4 → 3, distance 4”."""
    steps = ((axis, dict.fromkeys((fate.along(axis), (new or fate).along(axis)))) for axis in AXES)
    told = (f"{axis} {f' {to} '.join(map(str, values))}" for axis, values in steps)
    return ", ".join(told).replace("-", "−")


def scores(character: Fated) -> str:
    return "; ".join(f"{track.title()} {position(character.fate(track))}" for track in TRACKS)


def spoken(crew: Sequence[Fated], at: str = "") -> str:
    """The Fate graph, for a screen reader."""
    told = "".join(f" {each.name}: {scores(each)}." for each in crew if not each.gone)
    return f"{at and f'At {at}. '}The Fate graph.{told}"
