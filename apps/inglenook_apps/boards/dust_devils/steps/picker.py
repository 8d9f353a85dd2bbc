"""Choosing cards, for people who know no poker: every hand is named, with the Harm it would do."""

from inglenook import poker
from inglenook.basics.answers import Answers
from inglenook.basics.grammar import counted
from inglenook.cards import is_joker
from inglenook.frame import Frame
from inglenook.games.dust_devils import View, advice, words
from inglenook.games.dust_devils.rules.deal import declared, why_not_fold
from inglenook.games.dust_devils.rules.showdown import harm_of, harmed_scores
from inglenook.markup import Content, Html, h
from inglenook_apps.boards.dust_devils.pieces import acting, optional, score_tags, warning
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
    marks = dict.fromkeys(best.combination if best else (), "in use")
    legend = f"Lift up to {counted(part.swap, 'card')} to swap"
    label = "Draw" if thrown or form.value("buy") else "Keep these cards"
    return form.wrap(
        form.prompt(),
        hand(form, "discard", marks=marks, legend=legend) if swaps else spread(held),
        h("p", "As it stands: ", h("strong", best.name if best else "no cards"), "."),
        len(thrown) > part.swap and warning(f"That is {len(thrown) - part.swap} too many."),
        bool(spare) and row(button("Suggest cards to swap", form.sets({"discard": spare}))),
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
    who, _ = acting(frame, form)
    held, rank = frame.view.hand(who.id), chosen(form)
    if not held:
        nothing = h("p", "You hold no cards, and lose to any hand.")
        return form.wrap(form.prompt(), nothing, play_or_fold(frame, form, fold, "Show nothing"))
    best, high = advice.strongest(held), advice.for_narration(held, frame.rulings)
    ideas = {"Strongest": best, "Best to narrate": high}
    if best == high:
        ideas = {} if rank and str(rank) == str(high) else {"Strongest, and best to narrate": high}
    jokers = [card for card in form.value("cards") if is_joker(card)]
    faces = dict(zip(rank.cards, rank.plays_as, strict=True)) if rank else {}
    marks = {card: f"as {words.rank_name(faces[card])}" for card in jokers if card in faces}
    account = _hand_summary(rank, len(form.value("cards")), frame.rulings)
    return form.wrap(
        form.prompt(),
        hand(form, "cards", marks=marks, legend="Lift one to five cards"),
        h("div", account, cls="tally", aria_live="polite"),
        bool(ideas) and row((_idea(form, *idea, rank) for idea in ideas.items()), cls="choices"),
        jokers and optional("Name a joker yourself", None, map(form.field, jokers)),
        play_or_fold(frame, form, fold),
    )


def _hand_summary(rank: poker.Rank | None, count: int, rulings: Answers) -> Content:
    if rank is None:
        return h("p", f"Put {count - 5} back: a hand is five at most." if count else "No card yet.")
    return (
        h("strong", rank.name.capitalize(), cls="big-count"),
        h("p", "If it wins: ", _harm(rank, rulings)),
        note(f"Your card for narration: {_top_card(rank, rulings)}."),
    )


def _top_card(rank: poker.Rank, rulings: Answers) -> str:
    return words.card_name(advice.high_card(rank, rulings))


def _harm(rank: poker.Rank, rulings: Answers) -> Content:
    harm = harm_of(rank, rulings)
    return (f"{harm} Harm to ", score_tags(harmed_scores(rank))) if harm else "no Harm"


def _idea(form: Form, why: str, rank: poker.Rank, now: poker.Rank | None) -> Html:
    """A button that picks a suggested hand."""
    fields = advice.call_fields(rank)
    # A joker left at "best" follows the hand if the player then changes a card.
    if str(poker.rank(rank.cards)) == str(rank):
        fields |= {card: "best" for card in rank.cards if is_joker(card)}
    taken = set(str(now).split()) == set(str(rank).split())
    label = h("span", h("span", why), h("small", rank.name.capitalize()), cls="option")
    return button(label, form.sets(fields), "idea", aria_pressed=taken)
