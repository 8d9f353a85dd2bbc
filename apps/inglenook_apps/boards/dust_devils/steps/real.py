"""With a real deck: how many cards to deal and to draw, and entering those that are shown."""

from inglenook.cards import is_joker
from inglenook.frame import Frame
from inglenook.games.dust_devils import View, words
from inglenook.games.dust_devils.translatable import _
from inglenook.markup import Content, Html, h
from inglenook.messages import capitalized
from inglenook_apps.boards.dust_devils.pieces import (
    acting,
    itemised,
    optional,
    step,
    worded,
)
from inglenook_apps.boards.dust_devils.steps import picker
from inglenook_apps.forms.card_picker import card_picker
from inglenook_apps.forms.form import Form
from inglenook_apps.forms.form_actions import FormActions
from inglenook_apps.kit.actions import act
from inglenook_apps.kit.elements import button, note, row


def deal(frame: Frame[View], form: Form, beside: Content) -> Html:
    hands = (
        h(
            "li",
            worded(
                _("{cards} to {name}"),
                cards=h("strong", capitalized(words.cards(part.count)), cls="big-count"),
                name=part.name,
            ),
            len(part.deal) > 1 and note(itemised(part.deal)),
        )
        for part in frame.view.conflict.parts
    )
    return step(form, h("ul", hands, cls="points plain"))


def draw(frame: Frame[View], form: Form, fold: Content) -> Html:
    who, part = acting(frame, form)
    swap, buy = (n if isinstance(n := form.value(name), int) else 0 for name in ("swap", "buy"))
    label = (
        _("Draw {cards}").format(cards=words.cards(swap + buy))
        if swap + buy
        else _("Keep my cards")
    )
    return form.wrap(
        form.prompt(),
        note(
            _("Throw away {cards} first.").format(cards=words.cards(swap))
            if swap
            else _("Show nothing yet.")
        ),
        bool(part.swap and part.count) and form.field("swap"),
        bool(who.chips) and form.field("buy"),
        picker.play_or_fold(frame, form, fold, label),
    )


def call(frame: Frame[View], form: Form, beside: Content) -> Html:
    rank, jokers = picker.chosen(form), [card for card in form.value("cards") if is_joker(card)]
    legend = capitalized(rank.name) if rank else _("All show at once. Tap a rank, then a suit.")
    naming = optional(_("Name a joker yourself"), None, map(form.field, jokers))
    return form.wrap(
        form.prompt(),
        card_picker(form, "cards", legend=legend),
        h("div", naming, cls=None if jokers else "reserved"),
        _showing(form),
    )


def _showing(form: Form) -> Html:
    """The rules allow a short hand. Here that needs a button of its own, never a missed tap."""
    field = form.picks("cards")
    if field.least == field.most:
        return row(form.submit())
    otherwise = _("Enter the rest, or press Show fewer.")
    full = act(FormActions.on_play_full, form.ask.id, "cards", otherwise)
    short = 0 < len(form.value("cards")) != field.most
    return row(
        button(form.ask.label, full, "primary", data_once=True, data_main=True),
        button(_("Show fewer"), form.plays(), aria_disabled=not short or None),
    )
