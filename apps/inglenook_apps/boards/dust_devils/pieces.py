"""HTML fragments that several parts of the board share."""

from collections.abc import Iterable
from functools import cache

from inglenook import cards
from inglenook.frame import Frame
from inglenook.games.dust_devils import Character, View
from inglenook.games.dust_devils.state import SUIT_OF, Part
from inglenook.markup import Content, Html, h, join
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.elements import row


@cache
def suit(score: str) -> Html:
    shape = cards.pip(SUIT_OF[score], 11, 11, 1)
    return h("svg", shape, viewBox="0 0 22 22", cls=("suit", score + "-suit"), aria_hidden=True)


def score_tags(scores: Iterable[str]) -> Html:
    return join(join(h("span", suit(score), score.title(), cls="tag"), " ") for score in scores)


def acting(frame: Frame[View], form: Form) -> tuple[Character, Part]:
    """The character that an ask within a conflict is for."""
    who = form.ask.about.partition(":")[0]
    return frame.view.character(who), frame.view.conflict.part(who)


def warning(*words: Content) -> Html:
    return h("p", *words, cls="caution danger")


def itemised(items: tuple[tuple[str, int], ...]) -> str:
    """Hand 4 + Eye 3 − Devil 2."""
    terms = (f"{'−' if cards < 0 else '+'} {why}\u00a0{abs(cards)}" for why, cards in items)
    return " ".join(terms).removeprefix("+ ")


def step(form: Form, *body: Content, cls: str = "") -> Html:
    """A move with one button: its question, then the body, then the button."""
    return form.wrap(form.prompt(), *body, row(form.submit()), cls=cls)


def optional(title: str, now: Content, *body: Content, shown: bool = False) -> Html:
    """Part of a form that waits behind one tap, and meanwhile says how it stands."""
    summary = h("summary", title, now and join(": ", h("span", now)))
    return h("details", summary, h("div", *body, cls="stack"), open=shown, data_key=title)


def writing(form: Form, name: str) -> Html:
    """A box for words that are as well said aloud."""
    return optional("Write it down", None, form.field(name), shown=bool(form.value(name)))
