"""The forms before the cards: the sheet, the goal, the Scores and the Stakes."""

from __future__ import annotations

from typing import Any

from inglenook.frame import Frame
from inglenook.games.dust_devils import View, content, deal, words
from inglenook.markup import Content, Html, h, said
from inglenook_apps.boards.dust_devils.pieces import acting, score_tags, suit, warning
from inglenook_apps.controls import note, row
from inglenook_apps.forms import Form

LETHAL = 10  # cards; from here most hands make a straight or better


def create(frame: Frame[View], form: Form, beside: Content) -> Html:
    def section(title: str, guide: Content, *names: str) -> Html:
        return h("section", h("h3", title), guide, map(form.field, names), cls="stack")

    meanings = (
        h("li", suit(score), h("b", score.title()), f": {meaning}")
        for score, meaning in content.MEANINGS.items()
    )
    devil = note(
        "The side of you that you fight to keep down. What would you never want your friends to "
        "see? Choose something that no money, cure or good deed could be rid of."
    )
    return form.wrap(
        form.prompt(),
        note("It is all filled in. Change what you like, or take it as it stands."),
        row(form.submit(), beside),
        form.field("name"),
        section("What you can do", h("ul", meanings, cls="points plain"), "scores"),
        section("What people say of you", None, "trait1", "trait2"),
        section("Then and now", None, "past", "present", "roles"),
        section("Your Devil", devil, "devil", "gloss", "rating"),
        [form.field(field.name) for field in form.ask.fields if field.name == "chips"],
        row(form.submit("Finish the sheet")),
    )


def goal(frame: Frame[View], form: Form, beside: Content) -> Html:
    who, _ = acting(frame, form)
    empty = [score for score in form.values().get("scores", ()) if not who.score(score)]
    return form.wrap(
        form.prompt(),
        form.fields(),
        empty and warning(f"{words.score_names(empty)} at 0: using it brings The End."),
        row(form.submit()),
        cls="paired",
    )


def scores(frame: Frame[View], form: Form, beside: Content) -> Html:
    def one(who: str) -> Content:
        return form.field(who), note("Goal: ", said(frame.view.conflict.part(who).goal))

    fields = (one(field.name) for field in form.ask.fields)
    return form.wrap(form.prompt(), fields, row(form.submit()), cls="paired")


def claims(form: Form) -> dict[str, Any]:
    """The Stakes form as it stands, leaving out a number that is half typed."""
    numbers = ("stake", "buy", "delay")
    values = form.values().items()
    return {name: v for name, v in values if name not in numbers or isinstance(v, int)}


def stake(frame: Frame[View], form: Form, beside: Content) -> Html:
    who, part = acting(frame, form)
    claimed = claims(form)
    items = deal.itemised(who, part, claimed)
    refusal = deal.why_not_stake(who, part, claimed)
    foes = frame.view.conflict.opponents(who.id)
    biggest = max(deal.cards_due(foe.deal) for foe in foes)
    empty = deal.empty_scores(who, part)
    spendable = deal.chips_left(who, claimed | {"buy": 0}) > 0 or claimed.get("buy")
    idle = ("delay",) + ("stake",) * (not who.chips) + ("buy",) * (not spendable)
    left = words.some(deal.chips_left(who, claimed), "chip")
    total = h(
        "div",
        h("strong", words.some(deal.cards_due(items), "card").capitalize(), cls="big-count"),
        h("p", itemised(items)),
        aria_live="polite",
    )
    submit = form.submit("Ride to The End" if empty and not claimed.get("delay") else None)
    return form.wrap(
        form.prompt(),
        bool(part.scores) and note("The Dealer names ", score_tags(part.scores)),
        bool(empty) and (_the_end(empty, claimed.get("delay", 0)), form.field("delay")),
        biggest >= LETHAL
        and warning(f"An opponent has {biggest} cards coming. Big hands deal heavy Harm."),
        form.fields(but=idle),
        warning(refusal) if refusal else note(f"That leaves {left} to draw, fold or bid with."),
        h("div", total, submit, cls="tally pinned"),
        cls="paired",
    )


def _the_end(empty: tuple[str, ...], delay: int) -> Html:
    if delay >= len(empty):
        return warning("The End is put off, this once.")
    return warning(
        h("strong", "This is The End. "),
        f"With {words.score_names(empty)} at 0 this conflict is your last, unless you pay chips to "
        "delay it. A chip earned here, against a Trait or the Devil, will do.",
    )


def itemised(items: tuple[tuple[str, int], ...]) -> str:
    """Hand 4 + Eye 3 − Devil 2."""
    terms = (f"{'−' if cards < 0 else '+'} {why}\u00a0{abs(cards)}" for why, cards in items)
    return " ".join(terms).removeprefix("+ ")
