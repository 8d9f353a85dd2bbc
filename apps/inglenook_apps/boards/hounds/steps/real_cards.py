"""The controls for entering real cards, and the instructions for handling them."""

from inglenook.games.hounds.state import Challenge
from inglenook.games.hounds.state.values import added, total
from inglenook.games.hounds.translatable import _
from inglenook.games.hounds.view import View
from inglenook.markup import Content, Html, bdi, h
from inglenook.messages import joined
from inglenook_apps.forms.card_picker import card_picker
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.elements import note, row


def chores(view: View) -> Content:
    return bool(view.chores) and h("p", bdi(joined(" ", view.chores)), cls="chores")


def enter(form: Form) -> Html:
    return form.wrap(form.prompt(), card_picker(form, "cards"), row(form.submit()))


def cover(form: Form, challenge: Challenge, worth: int) -> Content:
    """The offer to cover everyone. Its place is kept until the cards are worth enough."""
    short = worth < 2 * challenge.rating
    return challenge.coverable and h("div", form.field("cover"), cls="reserved" if short else None)


def give(form: Form, view: View, challenge: Challenge) -> Html:
    giving = [sheet for sheet in view.living if sheet.seat not in challenge.betrayers]
    known = tuple(card for sheet in giving for card in sheet.shown if card[1] == challenge.called)
    haul = total((*known, *form.value("cards")))
    done = _("That is all: {total} against {rating}").format(total=haul, rating=challenge.rating)
    return form.wrap(
        form.prompt(),
        bool(challenge.betrayers) and note(_("Those who betrayed earlier give nothing.")),
        bool(known)
        and note(_("Shown before, and counted already: {cards}.").format(cards=added(known))),
        card_picker(form, "cards"),
        cover(form, challenge, haul),
        row(form.submit(done)),
    )
