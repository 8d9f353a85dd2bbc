"""The controls for telling an epilogue, and the four fates at the end."""

from inglenook.games.dulse.translatable import _
from inglenook.games.dulse.view import Person, View
from inglenook.markup import Content, Html, bdi, h
from inglenook_apps.boards.dulse.pieces import holding, optional
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.elements import note, row


def telling(view: View, form: Form) -> Html:
    offered = form.ask.field("text").usual()
    assert isinstance(offered, str)
    own = form.value("text") != offered
    return form.wrap(
        form.prompt(),
        _fate(view, view.person(form.ask.seat), offered),
        note(
            _("Tell it aloud: a monologue, a short scene or a summary. The fate is only a guide.")
        ),
        optional(_("Write another fate"), form.fields(), own),
        row(form.submit()),
    )


def fates(view: View) -> Content:
    return [_fate(view, person) for person in view.cast]


def _fate(view: View, person: Person, offered: str = "") -> Html:
    outcome = view.outcome(person.seat)
    words = person.epilogue or offered or (outcome.text if outcome else "")
    return h(
        "article",
        h("h3", bdi(person.name), " ", h("small", outcome.title if outcome else "")),
        holding(view, person),
        h("p", words, dir="auto", cls="image own-words"),
        cls="event fate",
    )
