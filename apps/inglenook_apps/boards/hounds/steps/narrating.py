"""The controls for setting sail, drawing and aiming twists, and correcting a locker."""

from inglenook.frame import Frame
from inglenook.games.hounds.translatable import _
from inglenook.games.hounds.view import View
from inglenook.markup import Content, Html, bdi, filled, h
from inglenook.messages import listed
from inglenook_apps.boards.hounds import pieces
from inglenook_apps.boards.hounds.steps.responding import fold_key, in_writing
from inglenook_apps.drawing.base import BoardDrawing
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.elements import button, note, row
from inglenook_apps.kit.folding import HasFolds


def sail(board: BoardDrawing, frame: Frame[View], form: Form) -> Html:
    redraw = frame.ask("redraw", form.ask.seat)
    another = redraw and button(_("Draw another"), board.form(redraw).plays())
    first = h(
        "span",
        filled(_("First narrator: {player}"), player=bdi(frame.name(form.value("narrator")))),
    )
    own = board.fold(
        fold_key(form.ask), _("Write your own adventure"), lambda: form.fields(but=("narrator",))
    )
    folds = h("div", own, board.fold("first", first, lambda: form.field("narrator")), cls="folds")
    tale = h("div", pieces.tale(frame.view.adventure), cls="stack aloud")
    choices = row(form.submit(), another or None, cls="choices")
    return form.wrap(form.prompt(), tale, choices, folds)


def draw(form: Form, view: View) -> Html:
    if not view.scene:
        return form.wrap(form.prompt(), row(form.submit()))
    stay = button(_("Draw a twist"), form.plays(new_scene=False), "primary")
    cut = button(_("Start a new scene"), form.plays(new_scene=True))
    due = [sheet.name for sheet in view.living if sheet.scenes_left == 0]
    ending = filled(_("When this [[scene]] ends, so does {names}."), names=bdi(listed(due)))
    warning = bool(due) and note(ending)
    return form.wrap(form.prompt(), row(stay, cut, cls="choices"), warning)


def _twist(view: View) -> Content:
    return h("div", pieces.drawn(view, view.twist), cls="aloud") if view.twist else None


def tell(board: HasFolds, form: Form, view: View) -> Html:
    return form.wrap(form.prompt(), _twist(view), row(form.submit()), in_writing(board, form))


def aim(board: HasFolds, form: Form, view: View) -> Html:
    living = view.living
    everyone = [sheet.seat for sheet in living]
    groups = (
        button(_("The whole crew"), form.plays(targets=everyone, volunteer=False), "primary"),
        button(_("Any one volunteer"), form.plays(targets=everyone, volunteer=True)),
    )
    alone = len(living) == 1
    named = (
        button(bdi(each.name), form.plays(targets=[each.seat], volunteer=False), data_main=alone)
        for each in living
    )

    def some() -> Content:
        return form.fields(but=("words",)), row(form.submit(cls=""))

    several = len(living) > 2 and board.fold("some", _("Some of the crew"), some)
    folds = h("div", several, in_writing(board, form), cls="folds")
    choices = row(named, cls="choices named-targets"), not alone and row(groups, cls="choices")
    return form.wrap(form.prompt(), _twist(view), choices, folds)


def correct(form: Form, view: View) -> Html:
    """The form that corrects a locker. Choosing a pirate fills in their present marks."""
    chosen = form.value("pirate")
    pirates = (
        button(
            bdi(sheet.name),
            form.sets({"pirate": sheet.seat, "marks": sheet.marks, "doomed": sheet.doomed}),
            aria_pressed=sheet.seat == chosen,
        )
        for sheet in view.living
    )
    return form.wrap(row(pirates), chosen and (form.fields(but=("pirate",)), row(form.submit())))
