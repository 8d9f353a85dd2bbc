"""After the Call: the auction, what the Narrator must and may say, Harm, and The End."""

from collections.abc import Iterator

from inglenook.basics.grammar import counted, full_stop
from inglenook.frame import Frame
from inglenook.games.dust_devils import View, words
from inglenook.games.dust_devils.state import Blow, Conflict
from inglenook.games.dust_devils.words import log
from inglenook.markup import Content, Html, bdi, h
from inglenook_apps.boards.dust_devils.pieces import acting, score_tags, step, warning, writing
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.elements import note, row


def bid(frame: Frame[View], form: Form, decline: Content) -> Html:
    worth = note(_what_a_bid_buys(frame.view.conflict))
    return form.wrap(form.prompt(), worth, form.field("chips"), row(form.submit(), decline))


def _what_a_bid_buys(conflict: Conflict) -> str:
    """What a bid would buy, since it cannot overturn a clear result."""
    if any(part.outcome == "mixed" for part in conflict.parts):
        return "The Narrator decides each mixed result: its goal, and whether its Harm lands."
    if any(part.outcome == "lost" for part in conflict.parts):
        return "The Narrator may soften a defeat, but cannot stop the winner's goal or Harm."
    return "Every goal is settled: the Narrator only tells how."


def _blow(frame: Frame[View], blow: Blow) -> Content:
    by, to = (frame.view.character(who) for who in (blow.by, blow.to))
    where = (" to ", score_tags(blow.scores)) if to.scores else None
    kicker = (
        blow.kicker and to.scores and f" (the kicker {words.card_name(blow.kicker)} decided it)"
    )
    return bdi(to.name), f" takes {blow.amount} Harm from ", bdi(by.name), where, kicker


def _fixed(frame: Frame[View]) -> Iterator[Content]:
    """The results that the Narrator cannot change."""
    conflict = frame.view.conflict
    for part in conflict.parts:
        if part.fate:
            yield bdi(part.name), " succeeds: ", bdi(part.goal)
        elif part.outcome == "folded":
            yield bdi(part.name), " backs out, unharmed."
        if part.at_end:
            devil = frame.view.character(part.id).devil
            yield "It is The End for ", bdi(part.name), ", who must face ", bdi(devil), "."
    yield from (_blow(frame, blow) for blow in conflict.blows if blow.stage == "due")


def _points(title: str, points: list[Content]) -> Content:
    return points and (h("h3", title), h("ul", (h("li", each) for each in points), cls="points"))


def verdict(frame: Frame[View], form: Form, beside: Content) -> Html:
    choices = len(form.ask.fields) > 1 and h("h3", "You decide")
    fixed = _points("You must include", list(_fixed(frame)))
    decided = form.fields(but=("story",))
    return step(form, choices, decided, fixed, writing(form, "story"), cls="paired fates")


def harm(frame: Frame[View], form: Form, beside: Content) -> Html:
    who, part = acting(frame, form)
    split = form.value("harm")
    emptied = [score for score, points in split.items() if points == who.score(score)]
    omen = f"That leaves no {words.score_names(emptied, 'or')}. Using it brings The End."
    reach = note("The winning suits reach ", score_tags(split))
    return step(form, reach, form.fields(), emptied and not part.at_end and warning(omen))


def the_end(frame: Frame[View], form: Form, last_acts: Content) -> Content:
    who, _ = acting(frame, form)
    devil = "Face ", h("strong", bdi(who.devil)), ": ", bdi(full_stop(who.gloss))
    unspent = f"You have {counted(who.chips, 'chip')} to spend on those you leave behind."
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
            by, to = (bdi(conflict.part(who).name) for who in (blow.by, blow.to))
            yield to, f" lost {words.harm_taken(blow.taken)} to ", by, "."


def aftermath(frame: Frame[View], form: Form, beside: Content) -> Html:
    """The summary of a finished conflict, above Next scene."""
    conflict = frame.view.conflict
    goals: list[Content] = [
        (bdi(log.FATES[part.fate].format(name=part.name)), " Goal: ", bdi(part.goal))
        for part in conflict.parts
        if part.fate
    ]
    return form.wrap(
        form.prompt(),
        _points("How it came out", goals),
        _points("Harm, for the Narrator to explain", list(_wounds(conflict))),
        row(form.submit(), beside),
    )
