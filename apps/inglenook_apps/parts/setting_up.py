"""The screen before a game: who plays, with which options, rulings and house content."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import inglenook
from inglenook.answers import Answers
from inglenook.asks import Ask
from inglenook.errors import BadSetup
from inglenook.fields import Field, Rows, Text
from inglenook.game import ORIGINS, seat_each
from inglenook.markup import Content, Html, h
from inglenook.story import listed
from inglenook_apps.boards import emblem
from inglenook_apps.controls import badge, box, button, file_button, note, row
from inglenook_apps.forms import Form
from inglenook_apps.parts.part import Part
from inglenook_apps.parts.seating import who_plays

_SEED = Text(
    "seed", "Seed", note="The same seed deals the same game. Leave it blank for a new one."
)
_PLAYERS = "set-up/players"


class SettingUp(Part):
    prefix = "setup"

    @cached_property
    def asks(self) -> tuple[Ask, Ask, Ask]:
        game = self.shell.game
        groups = ("options", game.options), ("rulings", game.choices), ("seed", (_SEED,))
        options, rulings, seed = (Ask("", kind, "", f, id=f"set-up/{kind}") for kind, f in groups)
        return options, rulings, seed

    def screen(self) -> Content:
        game, board = self.shell.game, self.shell.board_type
        seed = Form(self.asks[2], self.shell.drafts)
        welcome = h(
            "section",
            h("div", Html(emblem(game.id)), cls="emblem", aria_hidden=True),
            game.blurb and h("p", game.blurb, cls="lead"),
            game.content_note and self._content_note(),
            row(button("Quick start", self.act("quick"), "primary big", data_once=True)),
            note(board.quick_start_note),
            [part.offer() for part in self.shell.parts.values()],
            cls="stack welcome",
        )
        own = box(
            None,
            h("h2", "Or set your own table"),
            self._players(),
            [form.field(f.name) for form, f in self._fields() if f.name in board.featured],
            h("div", self._folds(), cls="folds"),
            seed.field("seed"),
            row(button("Start game", self.act("start"), "primary", data_once=True)),
        )
        return h("div", welcome, own, note(game.credit), cls="set-up", data_key="set-up")

    def on_quick(self) -> None:
        chosen = self.shell.board_type.quick_start(self.shell.game)
        for ask in self.asks[:2]:
            form = Form(ask, self.shell.drafts)
            edited = {path.split("/")[0] for path in self.shell.drafts.of(ask.id)}
            mine = {name: value for name, value in form.values().items() if name in edited}
            chosen[ask.kind] = {**chosen.get(ask.kind, {}), **mine}
        self.shell.begin(
            inglenook.new(self.shell.game, seed=self._values("seed")["seed"], **chosen)
        )

    def on_start(self) -> None:
        people = self.people()
        table = inglenook.new(
            self.shell.game,
            [name for name, _ in people],
            self._values("seed")["seed"],
            options=self._values("options"),
            rulings=self._values("rulings"),
        )
        levels = dict(zip(table.setup.players, (level for _, level in people), strict=True))
        for seat in table.setup.seats:
            if all(levels.get(player) for player in seat.players):
                table.give(seat.id, levels[seat.players[0]])
        self.shell.begin(table)

    def on_player(self, at: int, column: int, value: str) -> None:
        people = self.people()
        if at < len(people):
            people[at][column] = value
            self.shell.drafts.put(_PLAYERS, "people", people)

    def on_add(self) -> None:
        people = self.people()
        taken = {name for name, _ in people}
        spare = (f"Player {n}" for n in range(len(people) + 1, 2 * len(people) + 2))
        name = next(name for name in (*self.shell.game.players, *spare) if name not in taken)
        self.shell.drafts.put(_PLAYERS, "people", [*people, [name, ""]][: self.shell.game.most])

    def on_remove(self, at: int) -> None:
        people = [person for n, person in enumerate(self.people()) if n != at]
        if len(people) >= self.shell.game.least:
            self.shell.drafts.put(_PLAYERS, "people", people)

    def on_export(self) -> None:
        game = self.shell.game
        pack = inglenook.save_pack(game, self._values("options"), self._values("rulings"))
        self.shell.download(f"{game.id}-pack.json", "application/json", pack)

    def on_import(self, value: str) -> None:
        pack = inglenook.load_pack(self.shell.game, b64decode(value))
        for ask in self.asks[:2]:
            Form(ask, self.shell.drafts).put(**pack[ask.kind])
        self.shell.say("The pack's options and house content are filled in.")

    def on_reset(self) -> None:
        for ask in self.asks[:2]:
            self.shell.drafts.drop(ask.id)

    def _values(self, kind: str) -> dict[str, Any]:
        [ask] = (ask for ask in self.asks if ask.kind == kind)
        return Form(ask, self.shell.drafts).values()

    def people(self) -> list[list[str]]:
        """A name and a bot's level, or no level, for each player."""
        usual = [[name, ""] for name in self.shell.game.players]
        return [list(person) for person in self.shell.drafts.of(_PLAYERS).get("people", usual)]

    def _fields(self) -> list[tuple[Form, Field]]:
        forms = [Form(ask, self.shell.drafts) for ask in self.asks[:2]]
        return [(form, field) for form in forms for field in form.ask.fields]

    def _content_note(self) -> Html:
        pause = " Anyone may press Pause at any time, and need not say why."
        return h(
            "p", h("strong", "Content note. "), self.shell.game.content_note, pause, cls="caution"
        )

    def _players(self) -> Html:
        game, people = self.shell.game, self.people()
        roles = self.shell.board_type.roles or self._characters(len(people))

        def player(at: int, name: str, level: str) -> Html:
            label = roles[at] if at < len(roles) else f"Player {at + 1}"
            named = self.act("player", at=at, column=0)
            entry = h("input", type="text", value=name, dir="auto", autocomplete="off", **named)
            played = self.act("player", at=at, column=1)
            remove = self.act("remove", at=at)
            return h(
                "div",
                h("label", h("span", label, cls="label"), entry),
                who_plays(game.bots, level, aria_label=f"Who plays seat {at + 1}", **played),
                len(people) > game.least
                and button("×", remove, "quiet", aria_label=f"Remove seat {at + 1}"),
                cls="player",
            )

        return h(
            "div",
            (player(at, name, level) for at, (name, level) in enumerate(people)),
            len(people) < game.most and row(button("Add a player", self.act("add"))),
            cls="stack",
        )

    def _characters(self, count: int) -> tuple[str, ...]:
        """Whom each player plays, in a game that shares its seats out."""
        game, players = self.shell.game, tuple(map(str, range(count)))
        options = game.seats is not seat_each and Form(self.asks[0], self.shell.drafts).checked()
        try:
            seats = game.seats(players, options) if isinstance(options, Answers) else ()
        except BadSetup:  # Start game will say why
            seats = ()

        def role(player: str) -> str:
            own = listed([s.name for s in seats if s.players == (player,)])
            shared = listed([s.name for s in seats if player in s.players and s.players[1:]])
            if own and shared:
                return f"Plays {own}, shares {shared}"
            return f"Plays {own}" if own else f"Shares {shared}"

        return tuple(map(role, players)) if seats else ()

    def _folds(self) -> Iterator[Html]:
        featured = self.shell.board_type.featured
        rest = [(form, field) for form, field in self._fields() if field.name not in featured]
        content = [(form, field) for form, field in rest if isinstance(field, Rows)]
        for kind, title in ("options", "Options"), ("rulings", "Rulings"):
            if group := [e for e in rest if e[0].ask.kind == kind and e not in content]:
                yield self._fold(kind, title, group)
        for form, field in content:
            yield self._fold(f"rows-{field.name}", field.label, [(form, field)])
        if self._fields():
            yield self.fold("pack", "Keep or share these choices", self._packs)

    def _fold(self, key: str, title: str, group: list[tuple[Form, Field]]) -> Html:
        return self.fold(key, title, lambda: [self._choice(form, field) for form, field in group])

    def _choice(self, form: Form, field: Field) -> Html:
        ruling = next((r for r in self.shell.game.rulings if r.choice is field), None)
        why = ruling and note(badge(ORIGINS[ruling.origin], ruling.origin), " ", ruling.text)
        return h("div", form.field(field.name), why, cls="choice-row")

    def _packs(self) -> Content:
        return (
            note("A pack is a file with your options, rulings and house content."),
            row(
                button("Export a pack", self.act("export")),
                file_button("Import a pack", self.act("import")),
                button("Reset to the defaults", self.act("reset"), "quiet"),
            ),
        )
