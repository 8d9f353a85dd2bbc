"""The forms for making a character and for narrating an exit."""

from inglenook.basics.answers import Answers
from inglenook.games.wine_dark_sea import View
from inglenook.games.wine_dark_sea.asks.characters import epithet_fields
from inglenook.games.wine_dark_sea.content import PLACES
from inglenook.games.wine_dark_sea.translatable import _, ngettext
from inglenook.games.wine_dark_sea.words import fates, terms
from inglenook.markup import Html, filled, h
from inglenook_apps.boards.wine_dark_sea.pieces import Fold, named, select
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.elements import button, icon, note, row

_ADVANTAGES = {"short": 1, "middling": 2, "long": 3}


def character_form(form: Form, prompts: tuple[Answers, ...]) -> Html:
    names = [field.name for field in form.ask.fields]
    unused = PLACES[_ADVANTAGES[form.value("syllables")] :] if "syllables" in names else ()

    def control(name: str) -> Html:
        if name == "epithet":
            another = _another_epithet(form, prompts, "syllables" in names)
            return h("div", form.field(name), another, cls="trait")
        if f"{name}_is" in names:
            return h("div", form.field(name), select(form, f"{name}_is"), cls="trait")
        return form.field(name)

    fields = (control(name) for name in names if name not in unused and not name.endswith("_is"))
    hint = note(_("Keep the suggestions, or write your own."))
    return form.wrap(form.prompt(), hint, fields, row(form.submit()))


def _another_epithet(form: Form, prompts: tuple[Answers, ...], by_syllables: bool) -> Html:
    """The next prompt, with the traits that go with it."""
    called = [prompt.text("epithet") for prompt in prompts]
    number = called.index(now) + 1 if (now := form.value("epithet")) in called else 0
    fields = epithet_fields(prompts[number % len(prompts)], by_syllables)
    hint = _("Suggest: Epithet and traits")
    fill = form.sets({field.name: field.usual() for field in fields})
    return button(icon("another"), fill, aria_label=hint, title=hint)


def telling_form(form: Form, view: View, fold: Fold) -> Html:
    telling = view.tellings[view.told]
    tells = ngettext("{names} tells it.", "{names} tell it together.", len(telling.narrators))
    narrators = filled(tells, names=h("b", named(view, *telling.narrators)))
    return form.wrap(
        h(
            "div",
            h("h3", terms.happening(telling)),
            h("p", narrators, " ", fates.EVENTS[telling.event][1], cls="prompt"),
            cls="stack telling",
        ),
        form.fields(but=("text",)),
        fold("words", _("Write it down, if you like"), lambda: form.field("text")),
        row(form.submit()),
    )
