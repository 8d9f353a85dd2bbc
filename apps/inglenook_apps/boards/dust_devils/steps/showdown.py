"""After the Call: the auction, what the Narrator must and may say, Harm, and The End."""

from collections.abc import Iterator

from inglenook.basics.grammar import full_stop
from inglenook.frame import Frame
from inglenook.games.dust_devils import View, words
from inglenook.games.dust_devils.state import Blow, Conflict
from inglenook.games.dust_devils.translatable import _
from inglenook.games.dust_devils.words import log
from inglenook.markup import Content, Html, bdi, h
from inglenook_apps.boards.dust_devils.pieces import (
    acting,
    score_tags,
    step,
    warning,
    worded,
    writing,
)
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.elements import note, row


def bid(frame: Frame[View], form: Form, decline: Content) -> Html:
    worth = note(_what_a_bid_buys(frame.view.conflict))
    return form.wrap(form.prompt(), worth, form.field("chips"), row(form.submit(), decline))


def _what_a_bid_buys(conflict: Conflict) -> str:
    """What a bid would buy, since it cannot overturn a clear result."""
    if any(part.outcome == "mixed" for part in conflict.parts):
        return _("The Narrator decides each mixed result: its goal, and whether its Harm lands.")
    if any(part.outcome == "lost" for part in conflict.parts):
        return _("The Narrator may soften a defeat, but cannot stop the winner's goal or Harm.")
    return _("Every goal is settled: the Narrator only tells how.")


def _blow(frame: Frame[View], blow: Blow) -> Content:
    by, to = (frame.view.character(who) for who in (blow.by, blow.to))
    if not to.scores:
        text = _("{to} takes {n} Harm from {by}")
    elif blow.kicker:
        text = _("{to} takes {n} Harm from {by} to {scores} (the kicker {card} decided it)")
    else:
        text = _("{to} takes {n} Harm from {by} to {scores}")
    kicker = blow.kicker and words.card_name(blow.kicker)
    return worded(
        text, to=to.name, n=blow.amount, by=by.name, scores=score_tags(blow.scores), card=kicker
    )


def _fixed(frame: Frame[View]) -> Iterator[Content]:
    """The results that the Narrator cannot change."""
    conflict = frame.view.conflict
    for part in conflict.parts:
        if part.fate:
            yield worded(_("{name} succeeds: {goal}"), name=part.name, goal=part.goal)
        elif part.outcome == "folded":
            yield worded(_("{name} backs out, unharmed."), name=part.name)
        if part.at_end:
            devil = frame.view.character(part.id).devil
            yield worded(
                _("It is The End for {name}, who must face {devil}."), name=part.name, devil=devil
            )
    yield from (_blow(frame, blow) for blow in conflict.blows if blow.stage == "due")


def _points(title: str, points: list[Content]) -> Content:
    return points and (h("h3", title), h("ul", (h("li", each) for each in points), cls="points"))


def verdict(frame: Frame[View], form: Form, beside: Content) -> Html:
    choices = len(form.ask.fields) > 1 and h("h3", _("You decide"))
    fixed = _points(_("You must include"), list(_fixed(frame)))
    decided = form.fields(but=("story",))
    return step(form, choices, decided, fixed, writing(form, "story"), cls="paired fates")


def harm(frame: Frame[View], form: Form, beside: Content) -> Html:
    who, part = acting(frame, form)
    split = form.value("harm")
    emptied = [score for score, points in split.items() if points == who.score(score)]
    omen = _("That leaves no {scores}. Using it brings The End.").format(
        scores=words.score_names(emptied, "or")
    )
    reach = note(worded(_("The winning suits reach {scores}"), scores=score_tags(split)))
    return step(form, reach, form.fields(), emptied and not part.at_end and warning(omen))


def the_end(frame: Frame[View], form: Form, last_acts: Content) -> Content:
    who = acting(frame, form)[0]
    devil = worded(
        _("Face {devil}: {gloss}"), devil=h("strong", bdi(who.devil)), gloss=full_stop(who.gloss)
    )
    unspent = _("You have {chips} to spend on those you leave behind.").format(
        chips=words.chips(who.chips)
    )
    return (
        form.prompt(),
        h("p", devil),
        bool(who.chips) and note(unspent),
        last_acts,
        form.wrap(writing(form, "story"), row(form.submit())),
    )


def recover(frame: Frame[View], form: Form, rest: Content) -> Html:
    awaited = bool(rest)
    return form.wrap(
        form.prompt() if awaited else note(form.ask.help),
        form.field("score"),
        writing(form, "scene"),
        row(form.submit(cls="primary" if awaited else ""), rest),
        cls="paired",
    )


def _wounds(conflict: Conflict) -> Iterator[Content]:
    for blow in conflict.blows:
        if blow.taken:
            by, to = (conflict.part(who).name for who in (blow.by, blow.to))
            yield worded(
                _("{to} lost {points} to {by}."), to=to, points=words.harm_taken(blow.taken), by=by
            )


def aftermath(frame: Frame[View], form: Form, beside: Content) -> Html:
    """The summary of a finished conflict, above Next scene."""
    conflict = frame.view.conflict
    goals: list[Content] = [
        (
            worded(log.FATES[part.fate], name=part.name),
            " ",
            worded(_("Goal: {goal}"), goal=part.goal),
        )
        for part in conflict.parts
        if part.fate
    ]
    return form.wrap(
        form.prompt(),
        _points(_("How it came out"), goals),
        _points(_("Harm, for the Narrator to explain"), list(_wounds(conflict))),
        row(form.submit(), beside),
    )
