"""The forms before the cards: the sheet, the goal, the Scores and the Stakes."""

from typing import Any

from inglenook.fields import Pick
from inglenook.frame import Frame
from inglenook.games.dust_devils import View, content, words
from inglenook.games.dust_devils.rules import deal
from inglenook.games.dust_devils.translatable import _, pgettext
from inglenook.games.dust_devils.words import labels
from inglenook.languages import translate
from inglenook.markup import Content, Html, bdi, h
from inglenook.messages import capitalized, listed
from inglenook_apps.boards.dust_devils.pieces import (
    acting,
    itemised,
    optional,
    score_tags,
    step,
    suit,
    warning,
    worded,
)
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.elements import note, row

LETHAL = 10  # cards; from here most hands make a straight or better
_UNCLAIMED = {"trait": _("claim one for a card or a chip"), "role": _("claim one to swap cards")}


def create(frame: Frame[View], form: Form, beside: Content) -> Html:
    meanings = (
        h("li", suit(score), h("b", labels.SCORE_NAMES[score]), ": ", meaning)
        for score, meaning in content.MEANINGS.items()
    )
    devil = note(
        _(
            "The side of you that you fight to keep down. What would you never want your "
            "friends to see? Choose something that no money, cure or good deed could be rid of."
        )
    )
    now = form.values()
    points = ", ".join(
        f"{translate(labels.SCORE_NAMES[score])} {value}" for score, value in now["scores"].items()
    )

    def section(title: str, summary: str, guide: Content, *names: str) -> Html:
        return optional(title, bdi(summary), guide, map(form.field, names))

    return form.wrap(
        form.prompt(),
        form.field("name"),
        section(_("Devil"), now["devil"], devil, "devil", "gloss", "rating"),
        section(_("Scores"), points, h("ul", meanings, cls="points plain"), "scores"),
        section(_("Traits"), listed([now["trait1"], now["trait2"]]), None, "trait1", "trait2"),
        section(
            _("Roles"),
            _("{past}, now {present}").format(past=now["past"], present=now["present"]),
            None,
            "past",
            "present",
            "roles",
        ),
        "chips" in now and form.field("chips"),
        row(form.submit(), beside),
    )


def goal(frame: Frame[View], form: Form, beside: Content) -> Html:
    who = acting(frame, form)[0]
    hoped = form.values().get("scores", ())
    empty = [score for score in hoped if not who.score(score)]
    return step(
        form,
        form.field("goal"),
        len(frame.view.conflict.parts) > 2 and form.field("against"),
        bool(who.scores) and optional(_("Scores"), score_tags(hoped), form.field("scores")),
        empty
        and warning(
            _("{scores} at 0: using it brings The End.").format(scores=words.score_names(empty))
        ),
        cls="paired",
    )


def scores(frame: Frame[View], form: Form, beside: Content) -> Html:
    def one(who: str) -> Content:
        return form.field(who), note(
            worded(_("Goal: {goal}"), goal=frame.view.conflict.part(who).goal)
        )

    return step(form, (one(field.name) for field in form.ask.fields), cls="paired fours")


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
    chips = bool(who.chips) and form.field("stake"), bool(spendable) and form.field("buy")
    staked, left = claimed.get("stake", 0), max(0, deal.chips_left(who, claimed))
    none = pgettext("chips", "none")
    purse = _("{staked} staked, {left} left").format(staked=staked or none, left=left or none)
    total = h(
        "div",
        h("strong", capitalized(words.cards(deal.cards_due(items))), cls="big-count"),
        h("p", itemised(items)),
        aria_live="polite",
    )
    submit = form.submit(_("Ride to The End") if empty and not claimed.get("delay") else None)
    return form.wrap(
        form.prompt(),
        bool(empty) and (_the_end(empty, claimed.get("delay", 0)), form.field("delay")),
        biggest >= LETHAL
        and warning(
            _("An opponent has {cards} coming. Big hands deal heavy Harm.").format(
                cards=words.cards(biggest)
            )
        ),
        bool(who.scores) and (form.field("devil"), _claim(form, "trait"), _claim(form, "role")),
        any(chips) and optional(_("Chips"), purse, chips, shown=not who.scores),
        refusal and warning(refusal),
        h("div", total, submit, cls="tally pinned"),
        cls="paired",
    )


def _claim(form: Form, name: str) -> Html:
    field, value = form.ask.field(name), form.value(name)
    offered = field.options if isinstance(field, Pick) else ()
    chosen = next(option for option in offered if option.value == value)
    now = _UNCLAIMED[name] if value == "none" else words.with_note(chosen.label, chosen.note)
    return optional(_("Trait") if name == "trait" else _("Role"), bdi(now), form.field(name))


def _the_end(empty: tuple[str, ...], delay: int) -> Html:
    if delay >= len(empty):
        return warning(_("The End is put off, this once."))
    return warning(
        h("strong", _("This is The End."), " "),
        _(
            "With {scores} at 0 this conflict is your last, unless you pay chips to delay it. A "
            "chip earned here, against a Trait or the Devil, will do."
        ).format(scores=words.score_names(empty)),
    )
