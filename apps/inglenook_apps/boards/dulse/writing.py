"""The controls that write on the wheel: picks, rewrites and the last word."""

from __future__ import annotations

from collections.abc import Callable

from inglenook.asks import Ask
from inglenook.frame import Frame
from inglenook.games.dulse.cast import DULSE
from inglenook.games.dulse.view import View
from inglenook.games.dulse.wheel import ARROWS, PICKERS, ends, own_arrows
from inglenook.markup import Content, Html, h, said
from inglenook_apps.boards.dulse.pieces import questions, sentence, verb_buttons
from inglenook_apps.controls import Act, button, note, row
from inglenook_apps.forms import Form

Choose = Callable[[str, str], Act]  # opens a seat's rewrite at an arrow


def pick_actions(view: View, form: Form) -> dict[str, Act]:
    """Arrow then verb, or verb then arrow: whichever comes second makes the move."""
    empty = [arrow for arrow in ARROWS if not view.wheel[arrow]]
    if form.value("verb"):
        return {arrow: form.plays(arrow=arrow) for arrow in empty}
    return {arrow: form.sets({"arrow": arrow}) for arrow in empty}


def pick(view: View, form: Form) -> Content:
    wheel, arrow, chosen = view.wheel, form.value("arrow"), form.value("verb")

    def action(verb: str) -> Act | None:
        if wheel.unused and verb not in wheel.unused:
            return None
        if arrow:
            return form.plays(verb=verb)
        return form.sets({"verb": None if verb == chosen else verb})

    hint = f"Which arrow gets “{chosen}”?" if chosen else "Choose an arrow on the wheel."
    rule = "Each verb is used once." if wheel.unused else "This one repeats any verb."
    return (
        h("p", sentence(wheel, arrow) if arrow else hint, cls="saying", aria_live="polite"),
        verb_buttons(action, chosen),
        note(f"Pick {wheel.filled + 1} of {len(PICKERS)}. {rule}"),
    )


def talk(view: View, form: Form) -> Html:
    first, second = map(said, view.ideals)
    return form.wrap(
        form.prompt(),
        questions(
            "Who is close, and who is at odds?",
            "What happened when they were young?",
            "What is about to change?",
            ("Where do ", first, " and ", second, " already pull apart?"),
        ),
        row(form.submit()),
        form.fields(),
    )


def rewrite_ask(frame: Frame[View], seat: str) -> Ask | None:
    return frame.ask("propose" if seat == DULSE else "rewrite", seat)


def rewriters(frame: Frame[View], arrow: str) -> list[str]:
    """The seats here that may change an arrow, the one with the last word first."""
    owners = (seat for seat in reversed(ends(arrow)) if arrow in own_arrows(seat))
    return [seat for seat in owners if rewrite_ask(frame, seat)]


def rewrite_row(frame: Frame[View], seat: str, keep: Form | None, choose: Choose) -> Html:
    """One character's line in the round of rewrites. It stays put once they are done."""
    name, proposal = frame.name(seat), frame.view.proposal
    if keep:
        verb = "Propose" if seat == DULSE else "Rewrite"
        state: Content = (
            button(verb, choose(seat, own_arrows(seat)[0]), aria_label=f"{name}: {verb}"),
            button("No change", keep.plays(), aria_label=f"{name}: No change"),
        )
    elif proposal and seat in ends(proposal.arrow):
        state = note("Awaits the reply" if seat == DULSE else "Has the last word")
    else:
        state = note("Deciding…" if seat in frame.waiting else "✓ Done")
    return h("div", h("strong", said(name)), state, cls="turn", data_key=f"turn-{seat}")


def rewrite(frame: Frame[View], form: Form, arrow: str, choose: Choose) -> Html:
    wheel, seat = frame.view.wheel, form.ask.seat
    arrows = (
        button(h("span", sentence(wheel, each)), choose(seat, each), aria_pressed=each == arrow)
        for each in own_arrows(seat)
    )
    instead = (
        button((said(frame.name(other)), f" {_does(other)} instead"), choose(other, arrow), "quiet")
        for other in rewriters(frame, arrow)
        if other != seat
    )
    return h(
        "div",
        h(
            "p",
            h("small", said(frame.name(seat)), f" {_does(seat)}: "),
            sentence(wheel, arrow, ""),
            cls="saying",
            aria_live="polite",
        ),
        verb_buttons(lambda v: None if v == wheel[arrow] else form.plays(arrow=arrow, verb=v)),
        seat == DULSE and note(said(frame.name(ends(arrow)[1])), " has the last word."),
        h("div", arrows, cls="own", role="group", aria_label="The arrow to change"),
        row(button("Cancel", choose("", ""), data_hotkey="escape"), instead),
        cls="stack",
        data_key="rewrite",
    )


def reply(view: View, form: Form | None) -> Content:
    if not (proposal := view.proposal):
        return None
    dulse, partner = (said(view.person(seat).name) for seat in ends(proposal.arrow))
    answers = None
    if form:
        accept = button("Accept", form.plays(accept=True), "primary")
        answers = row(accept, button("Decline", form.plays(accept=False)), cls="choices")
    return h(
        "div",
        h(
            "p",
            h("small", dulse, " proposes: "),
            sentence(view.wheel, proposal.arrow, proposal.verb),
            cls="saying",
        ),
        h("p", "For now ", sentence(view.wheel, proposal.arrow), ". ", partner, " decides."),
        answers,
        cls="stack proposal",
        data_key="proposal",
    )


def _does(seat: str) -> str:
    return "proposes" if seat == DULSE else "rewrites"
