"""A short summary of what just happened and why, with dooms first."""

from collections.abc import Iterator

from inglenook.basics.grammar import full_stop
from inglenook.cards import short
from inglenook.frame import Frame
from inglenook.games.hounds.state import Challenge, Check, Response
from inglenook.games.hounds.state.values import added, total
from inglenook.games.hounds.translatable import _
from inglenook.games.hounds.view import View
from inglenook.games.hounds.words import captions
from inglenook.markup import Content, Html, bdi, filled, h
from inglenook.messages import listed

_ANSWERS = ("pass", "short", "cover", "fail", "marks", "check", "doom", "swap")


_PLAYS = {
    "passed": _("{name} plays {cards} against {rating}, and passes."),
    "covered": _("{name} plays {cards} against {rating}, and [[covers|cover]] everyone."),
    "failed": _("{name} plays {cards} against {rating}, and falls short."),
}
_BETRAYS = {
    "passed": _("{name} [[betrays|betray]] the crew for {total} against {rating}, and passes."),
    "covered": _(
        "{name} [[betrays|betray]] the crew for {total} against {rating}, "
        "and [[covers|cover]] everyone."
    ),
    "failed": _(
        "{name} [[betrays|betray]] the crew for {total} against {rating}, and falls short."
    ),
}


def result(frame: Frame[View]) -> Content:
    view, challenge = frame.view, frame.view.challenge
    told = (line for line in reversed(frame.log) if line.tag not in ("chore", "shuffle"))
    last = next(told, None)
    if not last:
        return None
    if view.phase == "chart" and last.tag == "position":
        ranked = sorted(view.crew, key=lambda sheet: sheet.rank)
        # Translators: An item of the list in "The highest cards make Ann Captain and Bo Cook."
        place = _("{player} {position}")
        places = listed([place.format(player=s.player, position=s.position) for s in ranked])
        return h("p", filled(_("The highest cards make {places}."), places=bdi(places)))
    if view.phase == "frame" and view.twist and frame.log[-2].tag == "twist":
        # Whoever frames it has the rest in their step.
        return h("p", bdi(frame.log[-2].text)) if frame.asks else None
    if not challenge:
        return None
    if last.tag == "challenge" and view.twist:
        title = h("strong", bdi(full_stop(view.twist.title)))
        return h("p", title, " ", bdi(view.twist.text))
    if last.tag in _ANSWERS and (sentences := list(_answers(view, challenge))):
        return h("p", ((each, " ") for each in sentences))
    return None


def _answers(view: View, challenge: Challenge) -> Iterator[Content]:
    checks = {check.seat: check for check in challenge.checks}
    responses = {response.seat: response for response in challenge.responses}
    seats = dict.fromkeys([*reversed(responses), *checks])
    for seat in seats if challenge.queue else sorted(seats, key=lambda seat: seat not in checks):
        did = _did(responses.get(seat), challenge, h("strong", bdi(view.pirate(seat).name)))
        yield did, seat in checks and (" ", _fate(checks[seat]))


def _did(response: Response | None, challenge: Challenge, name: Html) -> Html:
    if not response:
        return filled(_("{name} takes [[marks|mark]]."), name=name)
    cards, rating = response.cards, challenge.rating
    if response.betrayal:
        return filled(_BETRAYS[response.result], name=name, total=total(cards), rating=rating)
    if cards:
        return filled(_PLAYS[response.result], name=name, cards=added(cards), rating=rating)
    if any(each.result == "covered" for each in challenge.responses):
        return filled(_("{name} falls short, but is covered."), name=name)
    return filled(_("{name} fails to meet {rating}."), name=name, rating=rating)


def _fate(check: Check) -> str:
    if not check.card:
        return _("The [[locker]] is full: [[doom]]!")
    text = (
        _("The [[locker]]'s {card} is not above {marks}: [[doom]]!")
        if check.doomed
        else _("The [[locker]]'s {card} is above {marks}: safe.")
    )
    return text.format(card=short(check.card), marks=captions.marks(check.marks))
