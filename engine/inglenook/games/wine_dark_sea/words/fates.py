"""How each fate is worded, in the story and on the graph."""

from collections.abc import Sequence
from functools import lru_cache

from inglenook.games.wine_dark_sea.state.fate import AXES, TRACKS, Axis, Fate, Fated
from inglenook.games.wine_dark_sea.translatable import _
from inglenook.messages import joined, layout

# For each event: what happens, and the question put to its narrator.
EVENTS = {
    "stays-to-die": (
        _("{name} stays behind, to die here one day."),
        _("Why can they never leave this shore?"),
    ),
    "leaves-to-die": (
        _("{name} goes on ahead to meet death."),
        _("What calls them away, and how do they go?"),
    ),
    "dies": (_("{name} dies here and now."), _("How does death find them?")),
    "stays-to-settle": (
        _("{name} stays behind, to make a home here in time."),
        _("What holds them here?"),
    ),
    "leaves-to-settle": (
        _("{name} goes on ahead to find a home."),
        _("What home do they seek, and how?"),
    ),
    "settles": (_("{name} settles here and now."), _("What new life do they take up?")),
    "killed": (_("{name} is killed."), _("How do they fall?")),
    "gone": (_("{name} has left the voyage."), _("Where have they gone?")),
    "taken": (
        _("{name} is held here for good."),
        _("What keeps them, and why can no one free them?"),
    ),
    "recruit": (_("{name} joins the crew."), _("How and why do they come aboard?")),
    "death": (_("{name} meets his death."), _("How does it come to him, and who is there?")),
    "settling": (
        _("{name} lays down his oar for good."),
        _("What has he found that the sea cannot offer?"),
    ),
    "both": (
        _("{name} finds his last home and his death together."),
        _("Which comes first, and how?"),
    ),
}
# What has become of a Mariner who is no longer aboard.
EXITS = {
    "stays-to-die": _("Stays behind, to die here one day"),
    "leaves-to-die": _("Goes on ahead to meet death"),
    "dies": _("Dies here and now"),
    "stays-to-settle": _("Stays behind, to make a home here in time"),
    "leaves-to-settle": _("Goes on ahead to find a home"),
    "settles": _("Settles here and now"),
    "killed": _("Is killed"),
    "gone": _("Has left the voyage"),
    "taken": _("Is held here for good"),
}
ENDINGS = {
    "death": _("Odysseus meets his death"),
    "settling": _("Odysseus lays down his oar for good"),
    "both": _("Odysseus finds his last home and his death together"),
}
ENDINGS_AT = {
    "death": _("At {island}, Odysseus meets his death."),
    "settling": _("At {island}, Odysseus lays down his oar for good."),
    "both": _("At {island}, Odysseus finds his last home and his death together."),
}
TRACK_NAMES = {"mortality": _("Mortality"), "wanderlust": _("Wanderlust")}
AXIS_NAMES = {"time": _("time"), "distance": _("distance")}
AXIS_LABELS = {"time": _("Time"), "distance": _("Distance")}

# Translators: Small print along the edges of the Fate graph.
STAY, LEAVE = _("must stay"), _("must leave")
CORNERS = {"mortality": _("dies"), "wanderlust": _("settles")}


@lru_cache(maxsize=1024)
def position(fate: Fate, new: Fate | None = None, arrow: bool = True) -> str:
    """A position as “time 4, distance 4”, or a change as “time 4 → 3, distance 4”."""
    return _("time {time}, distance {distance}").format(**coordinates(fate, new or fate, arrow))


def coordinates(old: Fate, new: Fate, arrow: bool = True) -> dict[str, str]:
    """Each axis as a number, or as a change from one number to another."""
    change = layout("{old} → {new}") if arrow else _("{old} to {new}")

    def along(axis: Axis) -> str:
        was, now = (str(each.along(axis)).replace("-", "−") for each in (old, new))
        return was if was == now else change.format(old=was, new=now)

    return {axis: along(axis) for axis in AXES}


def scores(character: Fated) -> str:
    positions = {track: position(character.fate(track)) for track in TRACKS}
    return _("Mortality {mortality}; Wanderlust {wanderlust}").format(**positions)


def spoken(crew: Sequence[Fated], at: str = "") -> str:
    """The Fate graph, for a screen reader."""
    each_one = layout("{name}: {scores}.")
    told = [each_one.format(name=each.name, scores=scores(each)) for each in crew if not each.gone]
    return joined(" ", [at and _("At {island}.").format(island=at), _("The Fate graph."), *told])
