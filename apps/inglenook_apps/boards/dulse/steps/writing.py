"""The controls that write on the wheel: picks, rewrites and the last word."""

from collections.abc import Callable

from inglenook.asks import Ask
from inglenook.fields import Pick
from inglenook.frame import Frame
from inglenook.games.dulse.content import DULSE
from inglenook.games.dulse.content.feelings import FEELINGS
from inglenook.games.dulse.state import ARROWS, PICKERS, ends, own_arrows
from inglenook.games.dulse.translatable import _
from inglenook.games.dulse.view import View
from inglenook.markup import Content, Html, bdi, filled, h
from inglenook.messages import layout
from inglenook_apps.boards.dulse.pieces import optional, sentence, verb_buttons
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.actions import Act
from inglenook_apps.kit.elements import button, note, row

Choose = Callable[[str, str], Act]  # opens a seat's rewrite at an arrow


def pick_actions(view: View, form: Form) -> dict[str, Act]:
    """Arrow then verb, or verb then arrow: whichever comes second makes the move."""
    empty = [arrow for arrow in ARROWS if not view.wheel[arrow]]
    if form.value("verb"):
        return {arrow: form.plays(arrow=arrow) for arrow in empty}
    return {arrow: form.sets({"arrow": arrow}) for arrow in empty}


def pick(view: View, form: Form) -> Content:
    """The verbs to choose from while the wheel is filled."""
    wheel, arrow, chosen = view.wheel, form.value("arrow"), form.value("verb")
    verbs = form.ask.field("verb")
    barred = (
        [each.value for each in verbs.options if each.barred] if isinstance(verbs, Pick) else []
    )

    def action(verb: str) -> Act | None:
        if verb in barred:
            return None
        if arrow:
            return form.plays(verb=verb)
        return form.sets({"verb": None if verb == chosen else verb})

    hint = (
        _("Which [[arrow]] gets “{verb}”?").format(verb=FEELINGS[chosen].infinitive)
        if chosen
        else _("Choose an [[arrow]] on the [[wheel]].")
    )
    rule = (
        _("Each verb is used once.")
        if barred or not wheel.filled
        else _("This one may repeat any verb.")
    )
    return (
        h("p", sentence(wheel, arrow) if arrow else hint, cls="saying", aria_live="polite"),
        verb_buttons(action, chosen),
        note(_("Pick {n} of {total}.").format(n=wheel.filled + 1, total=len(PICKERS)), " ", rule),
    )


def talk(view: View, form: Form) -> Html:
    return form.wrap(
        form.prompt(),
        optional(_("Make a note of it"), form.fields(), bool(form.value("notes"))),
        row(form.submit()),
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
        verb = _("Propose") if seat == DULSE else _("Rewrite")
        named = layout("{name}: {action}")
        state: Content = (
            button(
                verb,
                choose(seat, own_arrows(seat)[0]),
                aria_label=named.format(name=name, action=verb),
            ),
            button(
                _("No change"),
                keep.plays(),
                aria_label=named.format(name=name, action=_("No change")),
                data_main=True,
            ),
        )
    elif proposal and seat in ends(proposal.arrow):
        state = note(_("Awaits the reply") if seat == DULSE else _("Has the last word"))
    else:
        state = note(_("Deciding…") if seat in frame.waiting else _("✓ Done"))
    gone = frame.view.person(seat).gone and h("small", " ", _("in memory"))
    return h("div", h("strong", bdi(name), gone), state, cls="turn", data_key=f"turn-{seat}")


def rewrite(frame: Frame[View], form: Form, arrow: str, choose: Choose) -> Html:
    """The controls that give one of a seat's arrows a new verb."""
    wheel, seat = frame.view.wheel, form.ask.seat
    arrows = (
        button(h("span", sentence(wheel, each)), choose(seat, each), aria_pressed=each == arrow)
        for each in own_arrows(seat)
    )
    instead = (
        button(_instead(other, frame.name(other)), choose(other, arrow), "quiet")
        for other in rewriters(frame, arrow)
        if other != seat
    )
    return h(
        "div",
        _saying(frame.view, seat, arrow, "", aria_live="polite"),
        verb_buttons(lambda v: None if v == wheel[arrow] else form.plays(arrow=arrow, verb=v)),
        frame.view.person(seat).gone
        and note(_("This character is gone, so say what they had really felt all along.")),
        seat == DULSE
        and note(filled(_("{name} has the [[last word]]."), name=bdi(frame.name(ends(arrow)[1])))),
        h("div", arrows, cls="own", role="group", aria_label=_("The arrow to change")),
        row(button(_("Cancel"), choose("", ""), data_hotkey="escape"), instead),
        cls="stack",
        data_key="rewrite",
    )


def reply(view: View, form: Form | None) -> Content:
    """Dulse's proposal, with Accept and Decline for the partner."""
    if not (proposal := view.proposal):
        return None
    partner = bdi(view.person(ends(proposal.arrow)[1]).name)
    answers = None
    if form:
        accept = button(_("Accept"), form.plays(accept=True), "primary")
        answers = row(accept, button(_("Decline"), form.plays(accept=False)), cls="choices")
    return h(
        "div",
        _saying(view, DULSE, proposal.arrow, proposal.verb),
        h(
            "p",
            filled(
                _("For now {feeling}. {name} decides."),
                feeling=sentence(view.wheel, proposal.arrow),
                name=partner,
            ),
        ),
        answers,
        cls="stack proposal",
        data_key="proposal",
    )


def _saying(view: View, seat: str, arrow: str, verb: str, **more: object) -> Html:
    text = _("{name} proposes:") if seat == DULSE else _("{name} rewrites:")
    who = h("small", filled(text, name=bdi(view.person(seat).name)), " ")
    return h("p", who, sentence(view.wheel, arrow, verb), cls="saying", **more)


def _instead(seat: str, name: str) -> Html:
    text = _("{name} proposes instead") if seat == DULSE else _("{name} rewrites instead")
    return filled(text, name=bdi(name))
