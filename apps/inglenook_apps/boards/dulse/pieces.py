"""Tokens, verbs and other small things that several steps show."""

from collections.abc import Callable
from functools import cache

from inglenook.frame import Frame
from inglenook.games.dulse.content import BANDS, EVENTS, TOKENS, VERBS
from inglenook.games.dulse.content.feelings import FEELINGS
from inglenook.games.dulse.picture import COLOURS, token
from inglenook.games.dulse.state import Wheel, ends, mutual, verb_label
from inglenook.games.dulse.translatable import _
from inglenook.games.dulse.view import Person, View
from inglenook.games.dulse.words import amount
from inglenook.markup import Content, Html, bdi, filled, h
from inglenook_apps.kit.actions import Act
from inglenook_apps.kit.elements import button

_ART = {
    "wedding": "M19 19a11 11 0 1 0 .1 0M30 19a11 11 0 1 0 .1 0M19 18l-5-6 3-4h4l3 4z",
    "betrayal": "M24 41C8 30 5 22 6 17c2-9 13-10 18-2 5-8 16-7 18 2 1 5-2 13-18 24"
    "M24 15l-4 7 7 5-5 6 2 8",
    "birth": "M8 23h33c0 8-6 12-14 12h-5c-9 0-14-4-14-12C8 14 14 8 23 8v15M23 23 12 13"
    "M17 35l-3 6M32 35l3 6M7 38c10 7 25 7 35 0",
    "secret": "M7 22h34v17H7zM7 22c0-8 4-11 9-11h16c5 0 9 3 9 11M14 12v27M34 12v27"
    "M24 26a2 2 0 1 0 .1 0M24 30v4",
    "killing": "M41 7l-2 9-19 16-4-4L32 9zM12 24l12 12M18 30l-7 7M9 36.5a2.5 2.5 0 1 0 .1 0"
    "M38 27c-2 4-3 5-3 7a3 3 0 0 0 6 0c0-2-1-3-3-7",
}
_STAR = "M24 6l4.5 13.5L42 24l-13.5 4.5L24 42l-4.5-13.5L6 24l13.5-4.5z"


def art(view: View, event: str) -> Html:
    """An event's emblem. One of the group's own has a star."""
    path = _ART[event] if view.event(event).title == EVENTS[event].title else _STAR
    return h("svg", h("path", d=path), viewBox="0 0 48 48", cls="art", aria_hidden=True)


@cache
def pip(ideal: int | None) -> Html:
    """One token, as a small picture."""
    return h("svg", token(ideal), viewBox="-7 -7 14 14", width=16, cls="pip", aria_hidden=True)


def holding(view: View, person: Person) -> Html:
    """A character's tokens, drawn and in words."""
    words: str
    if person.tokens is None:
        pips, words = (
            [pip(None)] * person.held,
            _("{count} in the pocket").format(count=person.held),
        )
    else:
        pips = [pip(ideal) for ideal, count in enumerate(person.tokens) for _each in range(count)]
        words = amount(view.ideals, person.tokens)
    return h("p", bool(pips) and h("span", pips), h("span", words), cls="holding")


def sentence(wheel: Wheel, arrow: str, verb: str | None = None) -> Html:
    """What an arrow says, with its verb in the arrow's colour. A verb of "" leaves a gap."""
    source, target = (bdi(wheel.name(seat)) for seat in ends(arrow))
    verb = wheel[arrow] if verb is None else verb
    word = _marked(verb, verb_label(arrow, verb)) if verb else h("span", "…", cls="gap")
    # Translators: {verb} is such as "adores", or "adore" where the two share the feeling.
    text = _("{one} and {other} {verb} each other") if mutual(arrow) else _("{one} {verb} {other}")
    return filled(text, one=source, other=target, verb=word)


def verb_buttons(action: Callable[[str], Act | None], chosen: str | None = None) -> Html:
    """The eight verbs, each with a number key. One with no action is greyed out."""
    buttons = (
        button(
            (FEELINGS[verb].infinitive, h("kbd", key, aria_hidden=True)),
            (does := action(verb)) or {},
            "verb",
            style=f"--verb:{COLOURS[verb]}",
            disabled=does is None,
            aria_pressed=verb == chosen or None,
            aria_keyshortcuts=key,
            data_hotkey=key,
            data_main=True,
        )
        for key, verb in enumerate(VERBS, 1)
    )
    return h("div", buttons, cls="verbs", role="group", aria_label=_("Verbs"))


def people(frame: Frame[View]) -> list[str]:
    """The seats that get a row in a step. The computer's would only take room from the wheel."""
    return [seat.id for seat in frame.seats if not seat.bot]


def optional(title: str, content: Content, shown: bool = False) -> Html:
    """A section that is folded away unless `shown`."""
    return h("details", h("summary", title), content, open=shown, data_key=str(title))


def _marked(verb: str, word: str) -> Html:
    return h("em", word, cls="word", style=f"--verb:{COLOURS[verb]}")


def band_span(band: str) -> str:
    """How many of the commoner ideal a band takes."""
    return "–".join(map(str, sorted(max(n, TOKENS - n) for n in BANDS[band])))


def band_name(ideals: tuple[str, str], band: str) -> str:
    """A band in words, such as "8–9 love"."""
    count = BANDS[band][0]
    text = _("{count} each") if 2 * count == TOKENS else _("{count} {ideal}")
    return text.format(count=band_span(band), ideal=ideals[2 * count < TOKENS])
