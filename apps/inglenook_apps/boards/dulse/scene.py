"""The wheel as a control, and the slider that turns it back in time."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from inglenook.frame import Frame
from inglenook.games.dulse.content.feelings import FEELINGS
from inglenook.games.dulse.picture import SIZE, face, middle
from inglenook.games.dulse.state import ARROWS, Wheel
from inglenook.games.dulse.translatable import _
from inglenook.games.dulse.view import Person, View
from inglenook.markup import Content, Html, bdi, h, svg
from inglenook.messages import listed
from inglenook_apps.boards.dulse.pieces import sentence
from inglenook_apps.kit.actions import Act
from inglenook_apps.kit.elements import note


@dataclass(frozen=True)
class Stage:
    title: str
    wheel: Wheel


def stages(view: View) -> list[Stage]:
    """The wheel at the start, after each event, and now."""
    titles = [
        _("At the start"),
        *(_("After {event}").format(event=view.event(each.event).title) for each in view.scenes),
    ]
    past = list(map(Stage, titles, view.history))
    if view.phase in ("event", "tokens") and past[-1].wheel == view.wheel:
        past.pop()
    return [*past, Stage(_("Now"), view.wheel)]


def draw(
    wheel: Wheel,
    cast: Sequence[Person],
    actions: Mapping[str, Act],
    marked: Collection[str | None],
    lit: Collection[str] = (),
) -> Html:
    """Arrows with an action are buttons. Marked arrows and lit characters stand out."""

    def wrap(arrow: str, drawing: Html) -> Html:
        words = (
            wheel.sentence(arrow)
            if wheel[arrow]
            else _("{arrow}: empty").format(arrow=wheel.label(arrow))
        )
        control: Act = {"role": "img"}
        if arrow in actions:
            control = {"role": "button", "tabindex": 0, "aria_pressed": arrow in marked}
        action, at = actions.get(arrow, {}), f"translate({middle(arrow)})"
        return h(
            "g",
            # Keyed by its verb, so that a new one fades in.
            h("g", drawing, data_key=wheel[arrow], cls="ink", aria_hidden=True),
            # Screen readers and voice control press the centre of a control's box, and a curve's
            # lies on its neighbour. So this disc is the control, though all the arrow takes a tap.
            h(
                "g",
                h("circle", r=24, fill="transparent", transform=at),
                data_key="handle",
                cls="handle",
                aria_label=words,
                **control,
                **action,
            ),
            cls=("arrow", arrow in marked and "marked", not wheel[arrow] and "empty"),
            data_arrow=arrow,
            data_act=action.get("data_act"),
        )

    return svg(
        SIZE,
        SIZE,
        _("The relationship wheel"),
        face(wheel, cast, lit, wrap, "board"),
        viewBox=f"{-SIZE // 2} {-SIZE // 2} {SIZE} {SIZE}",
        role="group",
        cls="wheel",
        data_key="wheel",
    )


def holders(frame: Frame[View]) -> Html:
    """Who plays whom."""
    cast: dict[str, list[str]] = {}
    for seat in frame.seats:
        cast.setdefault(_("computer") if seat.bot else listed(seat.players), []).append(seat.name)
    parts = (
        h("li", h("b", bdi(", ".join(names))), ": ", bdi(holder)) for holder, names in cast.items()
    )
    return h("ul", parts, cls="holders", aria_label=_("Who plays whom"))


def draw_past(view: View, history: Sequence[Stage], at: int) -> Html:
    """An earlier wheel, with the arrows marked that had just changed."""
    cast = [replace(person, tokens=(0, 0), gone=False) for person in view.cast]
    return draw(history[at].wheel, cast, {}, _changed(history, at))


def slider(history: Sequence[Stage], at: int, action: Act) -> Content:
    """The slider that shows earlier wheels, and what changed in the one shown."""
    if len(history) < 2:
        return None
    stage, last = history[at], len(history) - 1
    control = h(
        "input",
        type="range",
        min=0,
        max=last,
        value=at,
        aria_label=_("The wheel over time"),
        aria_valuetext=stage.title,
        **action,
    )
    changes = [
        h(
            "li",
            sentence(stage.wheel, arrow),
            " ",
            _("(was {verb})").format(verb=FEELINGS[history[at - 1].wheel[arrow]].infinitive),
        )
        for arrow in _changed(history, at)
    ]
    caption = h("ul", changes, cls="ties") if changes else at > 0 and note(_("Nothing changed."))
    return h(
        "div",
        h("div", h("small", _("Turn back")), control, h("strong", stage.title), cls="scrub"),
        at < last and caption,
        cls="past",
        data_key="past",
    )


def _changed(history: Sequence[Stage], at: int) -> list[str]:
    return [a for a in ARROWS if at and history[at].wheel[a] != history[at - 1].wheel[a]]
