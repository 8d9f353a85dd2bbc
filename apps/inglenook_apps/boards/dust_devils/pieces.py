"""HTML fragments that several parts of the board share."""

from collections.abc import Iterable
from functools import cache

from inglenook import cards
from inglenook.frame import Frame
from inglenook.games.dust_devils import Character, View
from inglenook.games.dust_devils.state import SUIT_OF, Part
from inglenook.games.dust_devils.translatable import _
from inglenook.games.dust_devils.words import labels
from inglenook.languages import translate
from inglenook.markup import Content, Html, bdi, filled, h, join
from inglenook.messages import Message
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.elements import row


@cache
def suit(score: str) -> Html:
    shape = cards.pip(SUIT_OF[score], 11, 11, 1)
    return h("svg", shape, viewBox="0 0 22 22", cls=("suit", score + "-suit"), aria_hidden=True)


def score_tags(scores: Iterable[str]) -> Html:
    return join(
        join(h("span", suit(score), labels.SCORE_NAMES[score], cls="tag"), " ") for score in scores
    )


def acting(frame: Frame[View], form: Form) -> tuple[Character, Part]:
    """The character that an ask within a conflict is for."""
    who = form.ask.about.partition(":")[0]
    return frame.view.character(who), frame.view.conflict.part(who)


def warning(*words: Content) -> Html:
    return h("p", *words, cls="caution danger")


def itemised(items: tuple[tuple[str, int], ...]) -> str:
    """Hand 4 + Eye 3 − Devil 2, in the reader's language."""
    terms = (
        f"{'−' if n < 0 else '+'} {translate(labels.DEAL_ITEMS[key])}\u00a0{abs(n)}"
        for key, n in items
    )
    return " ".join(terms).removeprefix("+ ")


def worded(message: Message, **slots: object) -> Html:
    """Like `markup.filled`, but a typed text in a slot keeps its own writing direction."""
    typed = {
        name: bdi(each)
        for name, each in slots.items()
        if isinstance(each, str) and not isinstance(each, Message | Html)
    }
    return filled(message, **slots | typed)


def step(form: Form, *body: Content, cls: str = "") -> Html:
    """A move with one button: its question, then the body, then the button."""
    return form.wrap(form.prompt(), *body, row(form.submit()), cls=cls)


def optional(title: str, now: Content, *body: Content, shown: bool = False) -> Html:
    """Part of a form that waits behind one tap, and meanwhile says how it stands."""
    summary = h("summary", title, now and join(": ", h("span", now)))
    return h("details", summary, h("div", *body, cls="stack"), open=shown, data_key=title)


def writing(form: Form, name: str) -> Html:
    """A box for words that are as well said aloud."""
    return optional(_("Write it down"), None, form.field(name), shown=bool(form.value(name)))
