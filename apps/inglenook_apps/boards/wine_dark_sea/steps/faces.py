"""Tapping in the faces of real dice."""

from inglenook.fields import Split
from inglenook.games.wine_dark_sea.state import dice
from inglenook.games.wine_dark_sea.translatable import _, ngettext
from inglenook.games.wine_dark_sea.words import terms
from inglenook.markup import Html, h
from inglenook_apps.boards.wine_dark_sea.pieces import die
from inglenook_apps.forms.form import Form
from inglenook_apps.forms.form_actions import FormActions
from inglenook_apps.kit.actions import Act, act
from inglenook_apps.kit.elements import button, row


def faces_form(form: Form, hit: int) -> Html:
    sides = (_side(form, field, hit) for field in form.ask.fields if isinstance(field, Split))
    return form.wrap(form.prompt(), sides, row(form.submit()))


def _side(form: Form, field: Split, hit: int) -> Html:
    counts = form.value(field.name)
    faces = [face for face in reversed(dice.FACES) for n in range(counts[str(face)])]
    left = field.total - len(faces)

    def step(face: int, by: int) -> Act:
        path = f"{field.name}/{face}"
        return act(FormActions.on_step, form=form.ask.id, path=path, by=by, low=0, high=field.total)

    state = terms.hit_count(dice.hits(faces, hit))
    if left > 0:
        state = _("{n} to tap in").format(n=left)
    elif left:
        state = ngettext("{n} die too many", "{n} dice too many", -left).format(n=-left)
    keys = (
        button(
            face, step(face, int(left > 0)), "hit" * (face >= hit), aria_disabled=left <= 0 or None
        )
        for face in dice.FACES
    )
    entered = (
        button(
            die(face, hit),
            step(face, -1),
            "quiet",
            aria_label=_("Take back a {face}").format(face=face),
        )
        for face in faces
    )
    # Every die has its place from the start, so that the keys stay put.
    blanks = (h("span", cls="place", aria_hidden=True) for n in range(left))
    return h(
        "fieldset",
        h("legend", field.label, h("small", " · ", state, role="status")),
        h("div", keys, cls="keypad"),
        row(entered, blanks, cls="entered"),
        data_key=field.name,
    )
