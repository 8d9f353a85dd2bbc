"""A short summary of what just happened and why, with dooms first."""

from collections.abc import Iterator

from inglenook.basics.grammar import counted, full_stop
from inglenook.cards import short
from inglenook.frame import Frame
from inglenook.games.hounds.state import Challenge, Check, Response
from inglenook.games.hounds.state.values import added, total
from inglenook.games.hounds.view import View
from inglenook.markup import Content, bdi, h
from inglenook.messages import listed

_ANSWERS = ("pass", "short", "cover", "fail", "marks", "check", "doom", "swap")


def result(frame: Frame[View]) -> Content:
    view, challenge = frame.view, frame.view.challenge
    told = (line for line in reversed(frame.log) if line.tag not in ("chore", "shuffle"))
    last = next(told, None)
    if not last:
        return None
    if view.phase == "chart" and last.tag == "position":
        ranked = sorted(view.crew, key=lambda sheet: sheet.rank)
        places = listed([f"{sheet.player} {sheet.position}" for sheet in ranked])
        return h("p", "The highest cards make ", bdi(places), ".")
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
        did = _did(responses[seat], challenge) if seat in responses else "takes marks."
        fate = f" {_fate(checks[seat])}" if seat in checks else ""
        yield h("strong", bdi(view.pirate(seat).name)), f" {did}{fate}"


def _did(response: Response, challenge: Challenge) -> str:
    if not (response.cards or response.betrayal):
        covered = any(each.result == "covered" for each in challenge.responses)
        return "falls short, but is covered." if covered else f"fails to meet {challenge.rating}."
    cards = response.cards
    how = f"betrays the crew for {total(cards)}" if response.betrayal else f"plays {added(cards)}"
    outcome = {"passed": "passes", "covered": "covers everyone", "failed": "falls short"}
    return f"{how} against {challenge.rating}, and {outcome[response.result]}."


def _fate(check: Check) -> str:
    if not check.card:
        return "The locker is full: doom!"
    marks, card = counted(check.marks, "mark"), short(check.card)
    if check.doomed:
        return f"The locker's {card} is not above {marks}: doom!"
    return f"The locker's {card} is above {marks}: safe."
