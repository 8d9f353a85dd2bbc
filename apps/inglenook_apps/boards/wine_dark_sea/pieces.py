"""Small things that several parts of the board draw."""

from __future__ import annotations

from inglenook.fields import Number
from inglenook.games.wine_dark_sea import Fate, View, reckoning, words
from inglenook.games.wine_dark_sea.fate import TRACKS, Track
from inglenook.games.wine_dark_sea.picture import Token
from inglenook.games.wine_dark_sea.state import ODYSSEUS, Character
from inglenook.markup import Content, Html, h, join, said
from inglenook.story import counted, listed
from inglenook_apps.forms import Form


def token(mark: Token) -> Html:
    return h("span", mark.letter, cls="token", style=f"background:{mark.colour}", aria_hidden=True)


def coin(track: str, label: Content) -> Html:
    """A point of Fate. `track` may also be "free"."""
    return h("span", label, cls=("coin", track))


def named(view: View, *seats: str) -> Html:
    return said(listed([view.player(seat).name for seat in seats]))


def amount(form: Form, name: str) -> int:
    """A Number field as it stands, with anything out of bounds as 0."""
    field, value = form.ask.field(name), form.value(name)
    fits = isinstance(field, Number) and type(value) is int and field.low <= value <= field.high
    return int(value) if fits else 0


def shift(track: Track, old: Fate, new: Fate) -> Html:
    """Mortality 4,4 → 3,4."""
    return join(coin(track, track.title()), f" {old}", old != new and h("strong", f" → {new}"))


def omen(view: View, character: Character) -> str:
    """What these scores would mean if the island ended on them."""
    if character.id != ODYSSEUS:
        event = reckoning.exit_of(character)
        return event and f"{character.name} {words.EVENTS[event][0]}."
    if ending := reckoning.ending_of(character):
        return f"Odysseus {words.EVENTS[ending][0]}, and the game is over."
    for track in TRACKS:
        fate = character.fate(track)
        if fate.omen == "here" or (fate.omen == "now" and track in view.summoned):
            return "The ship cannot leave this island."
        if fate.omen == "now":
            return f"The ship must sail {counted(fate.distance, 'island')} and wait there."
    return ""


def warning(view: View, character: Character) -> Content:
    text = omen(view, character)
    return text and h("p", h("strong", "If this stands: "), text, cls="omen")
