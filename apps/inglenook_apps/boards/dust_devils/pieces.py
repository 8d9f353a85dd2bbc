"""Small things that several parts of the board draw."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from inglenook import cards
from inglenook.frame import Frame
from inglenook.games.dust_devils import Character, View
from inglenook.games.dust_devils.state import SUIT_OF, Part
from inglenook.markup import Content, Html, h, join
from inglenook_apps.forms import Form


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
