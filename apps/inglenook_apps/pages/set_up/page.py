"""The screen before a game: who plays, with which options, rulings and house content."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Callable, Iterator

import inglenook
from inglenook.basics.answers import Answers
from inglenook.basics.names import name_key
from inglenook.errors import BadSetup
from inglenook.fields import Field, Number, Rows, use_of
from inglenook.game import ORIGINS, seat_each
from inglenook.languages import current_language, translate
from inglenook.markup import Content, Html, bdi, filled, h
from inglenook.messages import _, listed, ngettext
from inglenook_apps.device.device import Device
from inglenook_apps.drawing.base import BoardDrawing
from inglenook_apps.drawing.cover import cover
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.actions import act, action, bind
from inglenook_apps.kit.elements import badge, box, button, file_button, note, row
from inglenook_apps.pages.menu.rules import RulesPage
from inglenook_apps.pages.menu.seats import search_note, who_plays
from inglenook_apps.pages.saving.save_files import download_pack
from inglenook_apps.pages.screen_part import ScreenPart
from inglenook_apps.pages.set_up.house_lists import HouseLists

# Translators: What people may type in place of their name, in lower case.
_PRONOUNS = _("you, me, i")


def _house_rule(form: Form, field: Field) -> bool:
    """Whether it is one of the numbers in the rules, which few groups change."""
    return form.ask.kind == "rulings" and isinstance(field, Number)


class SetUpPage(ScreenPart):
    prefix = "setup"

    def __init__(self, lists: HouseLists, board: Callable[[], type[BoardDrawing]]) -> None:
        super().__init__(lists.device)
        self._lists, self.board = lists, board
        self._cached_note: tuple[object, Content] = None, None  # the players, and their note

    def before_draw(self) -> None:
        if self.device.connection:  # a game is in play
            return
        set_up = self.device.set_up
        players = (
            self.device.game,
            set_up.people,
            set(set_up.claimed),
            set_up.people_only,
            current_language(),
        )
        if players != self._cached_note[0]:
            self._cached_note = players, self._quick_start_note()

    def start_screen(self, offers: Content) -> Content:
        game, people_only = self.device.game, self.device.set_up.people_only
        seed = Form(self.device.set_up.asks[2], self.device.drafts)
        welcome = h(
            "section",
            h("div", cover(game.id, self.board()), cls="cover", aria_hidden=True),
            game.blurb and h("p", game.blurb, cls="lead"),
            self._content_note(),
            row(
                button(_("Quick start"), act(self.on_quick), "primary big", data_once=True),
                bool(self.board().guide)
                and button(_("Teach us"), act(Device.open_page, "learn"), "big"),
            ),
            note(self._cached_note[1]),
            offers,
            row(button(_("How to play"), RulesPage.opens(), "quiet")),
            cls="stack welcome",
        )
        own = box(
            None,
            h("h2", _("Or set your own table")),
            self.players(bots=not people_only),
            [form.field(f.name) for form, f in self._fields() if self._featured(form, f)],
            h("div", self._folds(), cls="folds"),
            seed.field("seed"),
            people_only and h("p", people_only, cls="caution", role="status"),
            row(button(_("Start game"), act(self.on_start), "primary", data_once=True)),
        )
        return h("div", welcome, own, note(game.credit), cls="set-up", data_key="set-up")

    @action
    def on_quick(self) -> None:
        device = self.device
        device.begin(device.set_up.quick_table(self.board().quick_start(device.game)))

    @action
    def on_start(self) -> None:
        self.device.begin(self.device.set_up.table())

    @action
    def on_player(self, value: str, at: int, column: int) -> None:
        self.device.set_up.change(at, column, value)

    @action
    def on_add(self) -> None:
        self.device.set_up.add()

    @action
    def on_remove(self, at: int) -> None:
        self.device.set_up.remove(at)

    @action
    def on_export(self) -> None:
        download_pack(self.device, *self.device.set_up.chosen())

    @action
    def on_import(self, value: str) -> None:
        pack = inglenook.load_pack(self.device.game, b64decode(value))
        self.device.set_up.choose({"options": pack["options"], "rulings": pack["rulings"]})
        self.device.say(_("The pack's options and house content are filled in."))

    @action
    def on_reset(self) -> None:
        self.device.set_up.choose({})

    @action
    def on_put_back(self) -> None:
        self.device.set_up.put_back()

    def _quick_start_note(self) -> Content:
        """The note under Quick start, which says who would play."""
        game, set_up, board = self.device.game, self.device.set_up, self.board()
        if set_up.people_only or not set_up.has_named_players:
            return set_up.people_only or board.quick_start_note
        try:
            table = set_up.quick_seating(board.quick_start(game))
        except BadSetup:  # Quick start will say why
            return _("With the players named at your table.")
        usual = inglenook.new(game, **board.quick_start(game))
        if (table.setup.players, table.bots) == (usual.setup.players, usual.bots):
            return board.quick_start_note
        held = (seat for seat in table.setup.seats if seat.id not in table.bots)
        people = list(dict.fromkeys(name for seat in held for name in seat.players))
        bots = len(table.bots)
        computer = ngettext("{n} computer player", "{n} computer players", bots).format(n=bots)
        names = bdi(listed([*people, computer] if bots else people))
        return filled(_("For {names}, with everything else filled in."), names=names)

    def _fields(self) -> list[tuple[Form, Field]]:
        forms = [Form(ask, self.device.drafts) for ask in self.device.set_up.asks[:2]]
        return [(form, field) for form in forms for field in form.ask.fields]

    def _featured(self, form: Form, field: Field) -> bool:
        return field.name in self.board().featured and not _house_rule(form, field)

    def _content_note(self) -> Html:
        pause = " ", _("Anyone may press Pause at any time, and need not say why.")
        form = Form(self.device.set_up.leaving_out, self.device.drafts)
        topics, caution = self.device.set_up.leave_out, self.device.game.content_note
        title = (
            filled(_("Leaving out: {topics}"), topics=bdi(listed(topics)))
            if topics
            else _("Anything to leave out?")
        )
        return h(
            "div",
            h("p", caution and (h("strong", _("Content note."), " "), caution), pause),
            self.fold("leave-out", h("span", title), form.fields),
            cls="caution",
        )

    def players(self, *, bots: bool) -> Html:
        game, people = self.device.game, self.device.set_up.people
        roles = self.board().roles or self._characters(len(people))

        def player(at: int, name: str, level: str) -> Html:
            label = roles[at] if at < len(roles) else _("Player {n}").format(n=at + 1)
            named = bind(self.on_player, at=at, column=0)
            entry = h("input", type="text", value=name, dir="auto", autocomplete="off", **named)
            played = bind(self.on_player, at=at, column=1)
            remove = act(self.on_remove, at=at)
            return h(
                "div",
                h("label", h("span", label, cls="label"), entry),
                bots
                and who_plays(
                    game.levels,
                    level,
                    aria_label=_("Who plays seat {n}").format(n=at + 1),
                    **played,
                ),
                len(people) > game.least
                and button("×", remove, "quiet", aria_label=_("Remove seat {n}").format(n=at + 1)),
                cls="player",
            )

        return h(
            "div",
            (player(at, name, level) for at, (name, level) in enumerate(people)),
            bots and search_note(level for _name, level in people),
            any(name_key(name) in translate(_PRONOUNS).split(", ") for name, _level in people)
            and note(
                _("The story tells of each player by name, so “You” or “Me” will read oddly.")
            ),
            len(people) < game.most and row(button(_("Add a player"), act(self.on_add))),
            cls="stack",
        )

    def _characters(self, count: int) -> tuple[str, ...]:
        """Whom each player plays, in a game that shares its seats out."""
        game, players = self.device.game, tuple(map(str, range(count)))
        options = game.seats is not seat_each and self.device.set_up.options.checked()
        try:
            seats = game.seats(players, options) if isinstance(options, Answers) else ()
        except BadSetup:  # Start game will say why
            seats = ()

        def role(player: str) -> str:
            own = listed([s.name for s in seats if s.players == (player,)])
            shared = listed([s.name for s in seats if player in s.players and s.players[1:]])
            if own and shared:
                return _("Plays {own}, shares {shared}").format(own=own, shared=shared)
            return (_("Plays {own}") if own else _("Shares {shared}")).format(
                own=own, shared=shared
            )

        return tuple(map(role, players)) if seats else ()

    def _folds(self) -> Iterator[Html]:
        rest = [e for e in self._fields() if not (self._featured(*e) or _house_rule(*e))]
        content = [(form, field) for form, field in rest if isinstance(field, Rows)]
        uses = [use_of(field) for _, field in content]
        rest = [e for e in rest if not (isinstance(e[1], Rows) or e[1] in uses)]
        numbers = [e for e in self._fields() if _house_rule(*e)]
        for kind, title in ("options", _("Options")), ("rulings", _("Rulings")):
            if group := [e for e in rest if e[0].ask.kind == kind]:
                yield self._fold(kind, title, group)
        if numbers:
            yield self._fold("house-rules", _("House rules"), numbers)
        for form, field in content:
            if not field.carried or form.value(field.name):
                yield self._lists.section(form, field, self._origin(field))
        if self._fields():
            yield self.fold("pack", _("Keep or share these choices"), self._packs)

    def _fold(self, key: str, title: str, group: list[tuple[Form, Field]]) -> Html:
        return self.fold(key, title, lambda: [self._choice(form, field) for form, field in group])

    def _choice(self, form: Form, field: Field) -> Html:
        return h("div", form.field(field.name), self._origin(field), cls="choice-row")

    def _origin(self, field: Field) -> Content:
        ruling = next((r for r in self.device.game.rulings if r.choice is field), None)
        return ruling and note(badge(ORIGINS[ruling.origin], ruling.origin), " ", ruling.text)

    def _packs(self) -> Content:
        return (
            note(_("A pack is a file with your options, rulings and house content.")),
            row(
                button(_("Export a pack"), act(self.on_export)),
                file_button(_("Import a pack"), bind(self.on_import)),
                button(_("Reset to the defaults"), act(self.on_reset), "quiet"),
                self.device.set_up.set_aside
                and button(_("Put our earlier choices back"), act(self.on_put_back)),
            ),
        )
