"""Enters cards that lie on a real table, in two taps each: the rank, then the suit."""

from __future__ import annotations

from inglenook import cards
from inglenook.markup import Content, Html, h
from inglenook.messages import _, capitalized, joined
from inglenook_apps.forms.form_actions import BoundAnswer, FormActions, spoken_rank
from inglenook_apps.kit.actions import act
from inglenook_apps.kit.elements import button
from inglenook_apps.kit.playing_cards import card

_JOKER = "X"


def card_picker(form: BoundAnswer, name: str, *, legend: Content = None) -> Html:
    """The control for a field that `cards.real_cards` made. Its keys work for one on a page."""
    field = form.picks(name)
    present = {option.value[0] for option in field.options}
    ranks = (_rank(form, name, rank) for rank in cards.RANKS + _JOKER if rank in present)
    suits = (_suit(form, name, suit) for suit in cards.SUITS)
    return h(
        "fieldset",
        h("legend", legend or field.label),
        _entered(form, name),
        h("div", ranks, cls="rank-keys", role="group", aria_label=_("First, the rank")),
        h("div", suits, cls="suit-keys", role="group", aria_label=_("Then the suit")),
        h("p", _progress(form, name), cls="unseen", role="status"),
        cls="card-picker",
        data_key=name,
    )


def _entered(form: BoundAnswer, name: str) -> Html:
    """The cards so far, each a button that takes it back, and a blank for each still wanted."""
    field, chosen, rank = form.picks(name), form.value(name), form.rank(name)
    taken = (
        button(
            card(which),
            form.toggles(name, which),
            aria_label=_("Take back the {card}").format(card=cards.spoken(which)),
            data_key=which,
            data_once=True,
            data_hotkey="backspace" if which == chosen[-1] and not rank else None,
        )
        for which in chosen
    )
    wanted = max(field.least - len(chosen), len(chosen) != field.most)
    suitless = rank and button(
        _index(rank),
        act(FormActions.on_rank, form=form.ask.id, name=name, rank=""),
        "blank",
        aria_label=_("Take back the {rank}").format(rank=spoken_rank(rank)),
        data_hotkey="backspace",
    )
    blanks = (h("span", cls="blank", aria_hidden=True) for _ in range(wanted - bool(rank)))
    return h("div", taken, suitless, blanks, cls="entered")


def _rank(form: BoundAnswer, name: str, rank: str) -> Html:
    joker = rank == _JOKER
    return button(
        _pip(rank) if joker else _index(rank),
        act(FormActions.on_rank, form=form.ask.id, name=name, rank=rank),
        aria_label=capitalized(spoken_rank(rank)),
        title=_("Joker") if joker else None,
        aria_pressed=None if joker else rank == form.rank(name),
        data_hotkey="1" if rank == "T" else rank.lower(),
    )


def _suit(form: BoundAnswer, name: str, suit: str) -> Html:
    rank = form.rank(name)
    barred = rank and form.copy_of(name, rank + suit).barred
    return button(
        (_index(rank), _pip(suit)),
        act(FormActions.on_suit, form=form.ask.id, name=name, suit=suit),
        "red" if suit in "hd" else "",
        aria_label=capitalized(cards.SUIT_NAMES[suit]),
        title=barred or None,
        # Not `disabled`: a tap on it is answered with the reason.
        aria_disabled=bool(barred or not rank) or None,
        data_hotkey=suit,
    )


def _progress(form: BoundAnswer, name: str) -> str:
    if rank := form.rank(name):
        return _("{rank}: now its suit.").format(rank=spoken_rank(rank))
    return joined(", ", map(cards.spoken, form.value(name)))


def _index(rank: str) -> str:
    return cards.SHORT_RANKS.get(rank, rank)


def _pip(suit: str) -> Html:
    return h("svg", cards.pip(suit, 11, 11, 1), viewBox="0 0 22 22", aria_hidden=True)
