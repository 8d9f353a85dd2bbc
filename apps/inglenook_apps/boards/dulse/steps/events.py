"""Choosing an event, playing it, and giving tokens after it."""

from collections.abc import Callable

from inglenook.asks import Ask
from inglenook.frame import Frame
from inglenook.games.dulse.content import EVENTS, WEDDING, receivers
from inglenook.games.dulse.state import ARROWS, ends
from inglenook.games.dulse.translatable import _
from inglenook.games.dulse.view import View
from inglenook.markup import Content, Html, bdi, filled, h, join
from inglenook_apps.boards.dulse.pieces import art, optional, people, pip, sentence
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.actions import Act
from inglenook_apps.kit.elements import button, note, row


def ties(event: str) -> list[str]:
    """The arrows between an event's featured characters."""
    return [arrow for arrow in ARROWS if set(ends(arrow)) <= set(EVENTS[event].featured)]


def choice(view: View, form: Form) -> Content:
    """A button for each event that is still to be played."""

    def one(key: str) -> Html:
        event = view.event(key)
        title = h("span", h("strong", bdi(event.title)), " ", h("small", _featured(view, key)))
        label = art(view, key), h("span", title, h("small", bdi(event.question)), cls="option")
        return button(label, form.plays(event=key), "event-choice", data_key=key, data_main=True)

    played = {scene.event for scene in view.scenes}
    cards = (one(key) for key in EVENTS if key not in played)
    return form.prompt(), h("div", cards, cls="events"), form.ask.anyone and form.field("framer")


def card(view: View) -> Html:
    """The event in play: its question, its image and the featured pair's feelings."""
    scene = view.scenes[-1]
    event = view.event(scene.event)
    framer = bdi(view.person(scene.framer).name)
    gone = [view.person(seat) for seat in event.featured if view.person(seat).gone]
    place = h(
        "small",
        filled(
            _("Event {n} of {total}, framed by {name}"),
            n=len(view.scenes),
            total=len(EVENTS),
            name=framer,
        ),
    )
    return h(
        "article",
        h("header", art(view, scene.event), h("div", h("h3", bdi(event.title)), place)),
        h("p", bdi(event.question), cls="prompt question"),
        event.image and h("p", event.image, dir="auto", cls="image"),
        h("p", _("Everyone appears, and the whole wheel is in play."))
        if scene.event == WEDDING
        else h("ul", (h("li", sentence(view.wheel, a)) for a in ties(scene.event)), cls="ties"),
        (
            h(
                "p",
                filled(
                    _("{name} is gone: play a ghost, a flashback or a memory."),
                    name=bdi(person.name),
                ),
            )
            for person in gone
        ),
        cls="event",
        data_key=f"event-{scene.event}",
    )


def timer(seconds: int, began: float, restart: Act) -> Html:
    clock = h(
        "strong",
        f"{seconds // 60}:{seconds % 60:02}",
        role="timer",
        data_key=f"clock-{began}",  # a new element, so that a restart from full counts afresh
        data_countdown=seconds,
        data_done=_("Time to find the answer"),
    )
    return row(clock, button(_("Restart the timer"), restart, "quiet"), cls="timer")


def call(view: View, form: Form) -> Html:
    """The controls that end an event."""
    changed = form.value("gone") != [person.seat for person in view.cast if person.gone]
    answer = optional(_("Write the answer down"), form.field("answer"), bool(form.value("answer")))
    return form.wrap(
        optional(_("Did anyone die or leave?"), form.field("gone"), changed),
        row(note(_("Play it aloud, until it has an answer.")), answer, form.submit(), cls="call"),
    )


def giving(frame: Frame[View], form: Callable[[Ask], Form]) -> Content:
    """A row for each person's gift of tokens."""
    view = frame.view
    first, second = map(bdi, view.ideals)
    event = view.scenes[-1].event
    prompt = _("After {event}, who showed {first}, and who {second}?")
    if event == WEDDING:
        prompt = _("After {event}, keep one [[token]] and pass the other on.")
    turns = (
        h(
            "div",
            h("strong", bdi(frame.name(seat))),
            _gifts(view, form(ask)) if (ask := frame.ask("give", seat)) else _given(view, seat),
            cls="turn giving",
            role="group",
            aria_label=_("{name} gives").format(name=frame.name(seat)),
            data_key=f"gift-{seat}",
        )
        for seat in people(frame)
    )
    asked = filled(prompt, event=bdi(view.event(event).title), first=first, second=second)
    return h("p", asked, cls="prompt"), turns


def _gifts(view: View, form: Form) -> Content:
    giver = form.ask.seat
    one, other = receivers(view.scenes[-1].event, giver)
    return [
        button(_gift(view, giver, *pair), form.plays(first_to=pair[0]), "gift", data_main=True)
        for pair in ((one, other), (other, one))
    ]


def _given(view: View, seat: str) -> Html:
    for gift in view.gifts:
        if gift.giver == seat:
            return h("p", _gift(view, seat, gift.first_to, gift.second_to), cls="gift note")
    return h("p", _("✓ Sealed") if seat in view.given else _("Deciding…"), cls="gift note")


def _gift(view: View, giver: str, *takers: str) -> Content:
    def words(ideal: Html, taker: str) -> Content:
        text = _("keep {ideal}") if taker == giver else _("{ideal} to {name}")
        return filled(text, ideal=ideal, name=bdi(view.person(taker).name))

    return [
        h("span", pip(n), h("span", words(bdi(view.ideals[n]), taker), " "))
        for n, taker in enumerate(takers)
    ]


def _featured(view: View, event: str) -> Html:
    if event == WEDDING:
        return join(_("Everyone"))
    one, other = (bdi(view.person(seat).name) for seat in EVENTS[event].featured)
    return filled(_("{one} and {other}"), one=one, other=other)
