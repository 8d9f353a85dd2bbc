"""Small things that several parts of the board draw."""

from collections.abc import Callable

from inglenook.fields import Number, Option, Pick
from inglenook.games.wine_dark_sea import Fate, View
from inglenook.games.wine_dark_sea.picture.graph import Token
from inglenook.games.wine_dark_sea.rules import island_end
from inglenook.games.wine_dark_sea.state import Character, Orders
from inglenook.games.wine_dark_sea.state.fate import ODYSSEUS, TRACKS, Track
from inglenook.games.wine_dark_sea.translatable import _, ngettext
from inglenook.games.wine_dark_sea.words import fates, terms
from inglenook.markup import Content, Html, bdi, filled, h, join
from inglenook.messages import listed
from inglenook_apps.forms.form import Form

Fold = Callable[[str, Content, Callable[[], Content]], Html]  # as `Board.fold`


def token(mark: Token) -> Html:
    return h("span", mark.letter, cls="token", style=f"background:{mark.colour}", aria_hidden=True)


def coin(track: str, label: Content) -> Html:
    """A point of Fate. `track` may also be "free"."""
    return h("span", label, cls=("coin", track))


def die(face: int, hit: int) -> Html:
    return h("span", face, cls=("die", face >= hit and "hit"))


def named(view: View, *seats: str) -> Html:
    """These seats' names as a list."""
    return bdi(listed([view.player(seat).name for seat in seats]))


def orders_told(view: View, orders: Orders) -> Html:
    deeds = terms.deeds(orders, view.crew, view.here)
    return filled(terms.ORDERS, name=named(view, orders.seat), deeds=deeds)


def amount(form: Form, name: str) -> int:
    """A Number field as it stands, with anything out of bounds as 0."""
    field, value = form.ask.field(name), form.value(name)
    fits = isinstance(field, Number) and type(value) is int and field.low <= value <= field.high
    return int(value) if fits else 0


def offered(form: Form, name: str) -> tuple[Option, ...]:
    """The options of a Pick field."""
    field = form.ask.field(name)
    return field.options if isinstance(field, Pick) else ()


def select(form: Form, name: str) -> Html:
    chosen = form.value(name)
    choices = (
        h(
            "option",
            o.label,
            o.note and (" (", o.note, ")"),
            value=o.value,
            selected=o.value == chosen,
        )
        for o in offered(form, name)
    )
    return h("select", choices, aria_label=form.ask.field(name).label, **form.binds(name))


def shift(track: Track, old: Fate, new: Fate) -> Html:
    """A change of Fate, drawn as “Mortality time 4 → 3, distance 4”."""
    return join(coin(track, fates.TRACK_NAMES[track]), " ", fates.position(old, new))


def omen(view: View, character: Character) -> str:
    """What these scores would mean if the island ended on them."""
    if character.id != ODYSSEUS:
        event = island_end.exit_of(character)
        return event and fates.EVENTS[event][0].format(name=character.name)
    if ending := island_end.ending_of(character):
        # Translators: {ending} is a clause such as "Odysseus meets his death".
        return _("{ending}, and the game is over.").format(ending=fates.ENDINGS[ending])
    for track in TRACKS:
        fate = character.fate(track)
        if fate.omen == "here" or (fate.omen == "now" and track in view.summoned):
            return _("The ship cannot leave this island.")
        if fate.omen == "now":
            return ngettext(
                "The ship must sail {n} island and wait there.",
                "The ship must sail {n} islands and wait there.",
                fate.distance,
            ).format(n=fate.distance)
    return ""


def warning(view: View, character: Character) -> Content:
    """A warning of what these scores would mean, if they hold a zero."""
    text = omen(view, character)
    return text and h("p", h("strong", _("If this stands:")), " ", text, cls="omen")
