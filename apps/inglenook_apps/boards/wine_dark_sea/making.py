"""Making characters, and telling how they go."""

from __future__ import annotations

from inglenook.answers import Answers
from inglenook.games.wine_dark_sea import View, words
from inglenook.games.wine_dark_sea.muster import PLACES, epithet_fields
from inglenook.markup import Html, h
from inglenook_apps.boards.wine_dark_sea.pieces import named
from inglenook_apps.controls import button, icon, note, row
from inglenook_apps.forms import Form

_ADVANTAGES = {"short": 1, "middling": 2, "long": 3}


def character_form(form: Form, prompts: tuple[Answers, ...]) -> Html:
    names = [field.name for field in form.ask.fields]
    unused = PLACES[_ADVANTAGES[form.value("syllables")] :] if "syllables" in names else ()

    def control(name: str) -> Html:
        if name == "epithet":
            another = _another_epithet(form, prompts, "syllables" in names)
            return h("div", form.field(name), another, cls="trait")
        return _trait(form, name) if f"{name}_is" in names else form.field(name)

    fields = (control(name) for name in names if name not in unused and not name.endswith("_is"))
    hint = note("Keep the suggestions, or write your own.")
    return form.wrap(form.prompt(), hint, fields, row(form.submit()))


def _another_epithet(form: Form, prompts: tuple[Answers, ...], by_syllables: bool) -> Html:
    """The next prompt, with the traits that go with it."""
    called = [prompt.text("epithet") for prompt in prompts]
    number = called.index(now) + 1 if (now := form.value("epithet")) in called else 0
    fields = epithet_fields(prompts[number % len(prompts)], by_syllables)
    hint = "Suggest: Epithet and traits"
    fill = form.sets({field.name: field.usual() for field in fields})
    return button(icon("another"), fill, aria_label=hint, title=hint)


def _trait(form: Form, place: str) -> Html:
    kind = f"{place}_is"
    choices = (
        h("option", value.title(), value=value, selected=value == form.value(kind))
        for value in ("advantage", "disadvantage")
    )
    menu = h("select", choices, aria_label=form.ask.field(kind).label, **form.binds(kind))
    return h("div", form.field(place), menu, cls="trait")


def telling_form(form: Form, view: View) -> Html:
    telling = view.tellings[view.told]
    together = " tell it together. " if len(telling.narrators) > 1 else " tells it. "
    return form.wrap(
        h(
            "div",
            h("h3", words.happening(telling)),
            h(
                "p",
                h("b", named(view, *telling.narrators)),
                together,
                words.EVENTS[telling.event][1],
            ),
            cls="stack telling",
        ),
        form.fields(),
        row(form.submit()),
    )
