"""Choosing cards, for people who know no poker: every hand is named, with the Harm it would do."""

from inglenook import poker
from inglenook.basics.answers import Answers
from inglenook.cards import is_joker
from inglenook.frame import Frame
from inglenook.games.dust_devils import View, advice, words
from inglenook.games.dust_devils.rules.deal import declared, why_not_fold
from inglenook.games.dust_devils.rules.showdown import harm_of, harmed_scores
from inglenook.games.dust_devils.translatable import _
from inglenook.markup import Content, Html, h
from inglenook.messages import capitalized
from inglenook_apps.boards.dust_devils.pieces import (
    acting,
    optional,
    score_tags,
    warning,
    worded,
)
from inglenook_apps.forms.form import Form
from inglenook_apps.forms.hand import hand
from inglenook_apps.kit.elements import button, note, row
from inglenook_apps.kit.playing_cards import spread


def draw(frame: Frame[View], form: Form, fold: Content) -> Html:
    who, part = acting(frame, form)
    held, thrown = frame.view.hand(who.id), form.value("discard")
    best = advice.strongest(held) if held else None
    swaps = bool(part.swap and held)
    spare = advice.best_discards(held, part.swap)
    marks = dict.fromkeys(best.combination if best else (), _("in use"))
    legend = _("Lift up to {cards} to swap").format(cards=words.cards(part.swap))
    label = form.ask.label if thrown or form.value("buy") else _("Keep these cards")
    return form.wrap(
        form.prompt(),
        hand(form, "discard", marks=marks, legend=legend) if swaps else spread(held),
        h(
            "p",
            worded(
                _("As it stands: {hand}."), hand=h("strong", best.name if best else _("no cards"))
            ),
        ),
        len(thrown) > part.swap
        and warning(_("That is {n} too many.").format(n=len(thrown) - part.swap)),
        bool(spare) and row(button(_("Suggest cards to swap"), form.sets({"discard": spare}))),
        bool(who.chips) and form.field("buy"),
        play_or_fold(frame, form, fold, label),
    )


def play_or_fold(frame: Frame[View], form: Form, fold: Content, label: str = "") -> Content:
    why_not = why_not_fold(frame.view.conflict, acting(frame, form)[0], frame.rulings)
    return why_not and note(why_not), row(form.submit(label), fold)


def chosen(form: Form) -> poker.Rank | None:
    """The hand as it is picked now, if it is one."""
    cards = form.value("cards")
    return poker.rank(declared(cards, form.values())) if 1 <= len(cards) <= 5 else None


def call(frame: Frame[View], form: Form, fold: Content) -> Html:
    who = acting(frame, form)[0]
    held, rank = frame.view.hand(who.id), chosen(form)
    if not held:
        nothing = h("p", _("You hold no cards, and lose to any hand."))
        return form.wrap(form.prompt(), nothing, play_or_fold(frame, form, fold, _("Show nothing")))
    best, high = advice.strongest(held), advice.for_narration(held, frame.rulings)
    ideas = {_("Strongest"): best, _("Best to narrate"): high}
    if best == high:
        ideas = (
            {} if rank and str(rank) == str(high) else {_("Strongest, and best to narrate"): high}
        )
    jokers = [card for card in form.value("cards") if is_joker(card)]
    faces = dict(zip(rank.cards, rank.plays_as, strict=True)) if rank else {}
    marks = {
        card: _("as {rank}").format(rank=words.rank_name(faces[card]))
        for card in jokers
        if card in faces
    }
    account = _hand_summary(rank, len(form.value("cards")), frame.rulings)
    return form.wrap(
        form.prompt(),
        hand(form, "cards", marks=marks, legend=_("Lift one to five cards")),
        h("div", account, cls="tally", aria_live="polite"),
        bool(ideas) and row((_idea(form, *idea, rank) for idea in ideas.items()), cls="choices"),
        jokers and optional(_("Name a joker yourself"), None, map(form.field, jokers)),
        play_or_fold(frame, form, fold),
    )


def _hand_summary(rank: poker.Rank | None, count: int, rulings: Answers) -> Content:
    if rank is None:
        return h(
            "p",
            _("Put {n} back: a hand is five at most.").format(n=count - 5)
            if count
            else _("No card yet."),
        )
    return (
        h("strong", capitalized(rank.name), cls="big-count"),
        h("p", _harm(rank, rulings)),
        note(_("Your card for narration: {card}.").format(card=_top_card(rank, rulings))),
    )


def _top_card(rank: poker.Rank, rulings: Answers) -> str:
    return words.card_name(advice.high_card(rank, rulings))


def _harm(rank: poker.Rank, rulings: Answers) -> Content:
    harm = harm_of(rank, rulings)
    if not harm:
        return _("If it wins: no Harm")
    return worded(
        _("If it wins: {n} Harm to {scores}"), n=harm, scores=score_tags(harmed_scores(rank))
    )


def _idea(form: Form, why: str, rank: poker.Rank, now: poker.Rank | None) -> Html:
    """A button that picks a suggested hand."""
    fields = advice.call_fields(rank)
    # A joker left at "best" follows the hand if the player then changes a card.
    if str(poker.rank(rank.cards)) == str(rank):
        fields |= {card: "best" for card in rank.cards if is_joker(card)}
    taken = set(str(now).split()) == set(str(rank).split())
    label = h("span", h("span", why), h("small", capitalized(rank.name)), cls="option")
    return button(label, form.sets(fields), "idea", aria_pressed=taken)
