"""A game's lists at set-up: a few entries at a time, with the group's own first."""

from __future__ import annotations

from inglenook.fields import Flag, Pick, Rows, Text, use_of
from inglenook.markup import Content, Html, bdi, h
from inglenook.messages import Message, _, joined, layout, ngettext
from inglenook_apps.device.device import Device
from inglenook_apps.device.house_list import Cells, HouseList, paste_box
from inglenook_apps.forms.form import Form
from inglenook_apps.forms.inputs import control
from inglenook_apps.kit.actions import act, action
from inglenook_apps.kit.elements import badge, button, icon, note, row
from inglenook_apps.pages.screen_part import ScreenPart

_PAGE = 5  # entries
_SMALL = 8  # a table with no more cells than this is shown whole


class HouseLists(ScreenPart):
    prefix = "lists"

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._open: dict[str, int] = {}  # by list, the entry being edited
        self._pages: dict[str, int] = {}
        self._removed: dict[str, list[Cells]] = {}  # by list, its rows before the last removal
        self._used = self._focus = ""  # the list in which the last click was

    def before_draw(self) -> None:
        self._focus, self._used = self._used, ""
        if self.device.connection:
            self._open, self._removed = {}, {}

    def section(self, form: Form, field: Rows, origin: Content) -> Html:
        found, use = HouseList(form, field), use_of(field)
        how = form.value(use.name) if use in form.ask.fields else ""
        count = len(found.ours)
        ours = count and ngettext("{n} of ours", "{n} of ours", count).format(n=count)
        chosen = how not in ("", use.default) and {o.value: o.label for o in use.options}[how]
        waiting = (
            self._pasting(found).typed and field.name not in self.unfolded and _("Lines pasted")
        )
        badges = [(" ", badge(each)) for each in (ours, waiting, chosen) if each]
        title = h("span", field.label, badges)
        return self.fold(field.name, title, lambda: (origin, self._editor(form, found, how)))

    @action
    def on_open(self, name: str, at: int) -> None:
        self._open[name], self._used = at, name
        self._removed.pop(name, None)

    @action
    def on_add(self, name: str) -> None:
        self.on_open(name, self._list(name).add())

    @action
    def on_done(self, name: str) -> None:
        self._open.pop(name, None)
        self._list(name).drop_blanks()
        self._used = name

    @action
    def on_remove(self, name: str) -> None:
        if (at := self._open.pop(name, None)) is not None:
            found = self._list(name)
            self._removed[name], self._used = found.rows, name
            found.remove(at)

    @action
    def on_put_back(self, name: str) -> None:
        if rows := self._removed.pop(name, None):
            self._form(name).put(**{name: rows})

    @action
    def on_turn(self, name: str, page: int) -> None:
        self._pages[name] = page

    @action
    def on_paste(self, name: str) -> None:
        found = self._list(name)
        added = self.device.set_up.add_pasted(found)
        self._pages[name] = 0
        self._removed.pop(name, None)
        done = ngettext("{label}: {n} entry added.", "{label}: {n} entries added.", added)
        self.device.say(done.format(label=found.field.label, n=added))

    def _form(self, name: str) -> Form:
        ask = next(a for a in self.device.set_up.asks if any(f.name == name for f in a.fields))
        return Form(ask, self.device.drafts)

    def _list(self, name: str) -> HouseList:
        form = self._form(name)
        if not isinstance(field := form.ask.field(name), Rows):
            raise TypeError(f"{name} is no list")
        return HouseList(form, field)

    def _pasting(self, found: HouseList) -> Form:
        return Form(paste_box(found.field), self.device.drafts)

    def _editor(self, form: Form, found: HouseList, how: str) -> Content:
        field, name = found.field, found.field.name
        switches = how and (
            form.field(use_of(field).name),
            how != use_of(field).default
            and not found.ours
            and note(_("With no entry of yours, added or pasted, the stock ones are used.")),
        )
        if found.fixed and len(found.rows) * len(field.columns) <= _SMALL:
            return switches, form.field(name)
        if (at := self._open.get(name, len(found.rows))) < len(found.rows):
            return field.note and note(field.note), self._entry(form, found, at)
        return (
            field.note and note(field.note),
            switches,
            self._entries(found, only_ours=how == "only" and bool(found.ours)),
            name in self._removed
            and row(button((icon("undo"), _("Put it back")), act(self.on_put_back, name), "quiet")),
            isinstance(field.columns[0], Text) and self._pasting(found).fields(),
            row(
                isinstance(field.columns[0], Text)
                and button(_("Add these lines"), act(self.on_paste, name), data_once=True),
                len(found.rows) < field.most
                and button(_("Add one"), act(self.on_add, name), data_once=True),
            ),
        )

    def _entries(self, found: HouseList, *, only_ours: bool) -> Content:
        name, stock = found.field.name, [n for n in range(len(found.rows)) if n not in found.ours]
        order = [*found.ours, *stock]
        last = max(0, len(order) - 1) // _PAGE
        page = min(self._pages.get(name, 0), last)
        shown = order[page * _PAGE : (page + 1) * _PAGE]

        def line(at: int) -> Html:
            ours = at in found.ours
            mark = badge(_("Ours"), "good") if ours else only_ours and badge(_("Not used"))
            focus = self._focus == name and at == shown[0]
            words, opens = (_summary(found, at), mark), act(self.on_open, name, at)
            return h("li", button(words, opens, "list-entry", data_refocus=focus, data_once=True))

        def turn(picture: str, label: Message, to: int) -> Html:
            turns = act(self.on_turn, name, to % (last + 1))
            return button(icon(picture), turns, aria_label=label.format(label=found.field.label))

        place = _("{first} to {last} of {total}").format(
            first=page * _PAGE + 1, last=page * _PAGE + len(shown), total=len(order)
        )
        pager = (
            turn("back", _("{label}: earlier"), page - 1),
            note(place),
            turn("next", _("{label}: later"), page + 1),
        )
        return (
            bool(shown) and h("ul", map(line, shown), cls="list-entries"),
            last > 0 and row(pager, cls="list-pager"),
        )

    def _entry(self, form: Form, found: HouseList, at: int) -> Html:
        field, name, cells = found.field, found.field.name, found.rows[at]
        title = (
            field.row_labels[at] if at < len(field.row_labels) else _("Entry {n}").format(n=at + 1)
        )
        removable = at in found.ours if found.fixed else len(found.rows) > field.least
        remove = _("Use the stock entry") if found.fixed else _("Remove")
        return h(
            "fieldset",
            h("legend", title, tabindex=-1, data_refocus=self._focus == name),
            (control(form, c, f"{name}/{at}/{c.name}", cells[c.name]) for c in field.columns),
            row(
                button(_("Done"), act(self.on_done, name), data_once=True),
                removable and button(remove, act(self.on_remove, name), "quiet", data_once=True),
            ),
            cls="cells list-cells",
            data_key=f"entry-{at}",
        )


def _summary(found: HouseList, at: int) -> Html:
    words = list(found.field.row_labels[at : at + 1])
    for column in found.field.columns:
        value = found.rows[at][column.name]
        if isinstance(column, Text):
            words.append(value or column.default)
        elif isinstance(column, Pick):
            words += [option.label for option in column.options if option.value == value]
        elif not isinstance(column, Flag):
            words.append(layout("{label} {n}").format(label=column.label, n=value))
    first, *rest = [*filter(None, words)] or [_("Blank")]
    return h("span", bdi(first), " ", rest and h("small", bdi(joined(" · ", rest))), cls="option")
