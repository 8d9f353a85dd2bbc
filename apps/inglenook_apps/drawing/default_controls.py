"""The controls for an ask when the board draws none of its own."""

from inglenook.fields import Pick, Picks
from inglenook.markup import Content, h
from inglenook_apps.drawing.default_picture import are_cards
from inglenook_apps.forms.form import Form
from inglenook_apps.forms.hand import hand
from inglenook_apps.kit.elements import button, row
from inglenook_apps.kit.playing_cards import card


def default_controls(form: Form, cls: str) -> Content:
    """The default form, in which a lone choice among playing cards is made from their faces."""
    match form.ask.fields:
        case [Pick() as pick] if _plain_cards(pick):
            cards = (
                button(
                    card(option.value),
                    form.plays(**{pick.name: option.value}),
                    "playing-card",
                    aria_label=option.label,
                    aria_disabled=bool(option.barred) or None,
                    data_main=bool(cls) and not form.ask.aside,
                )
                for option in pick.options
            )
            return form.wrap(form.prompt() or h("p", pick.label, cls="prompt"), row(cards))
        case [Picks() as picks] if _plain_cards(picks):
            return form.wrap(form.prompt(), hand(form, picks.name), row(form.submit(cls=cls)))
    return form.whole(cls)


def _plain_cards(field: Pick | Picks) -> bool:
    """A card's face has no room for a note."""
    return are_cards([o.value for o in field.options]) and not any(o.note for o in field.options)
