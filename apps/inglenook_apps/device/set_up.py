"""The choices made at set-up: players, options and rulings. They are stored in the drafts."""

from contextlib import suppress
from itertools import chain, count
from typing import Any

import inglenook
from inglenook.asks import Ask
from inglenook.basics.answers import Answers
from inglenook.errors import IllegalMove
from inglenook.fields import Rows, Text
from inglenook.game import Game
from inglenook.languages import LANGUAGES, reading_in, translate
from inglenook.messages import _
from inglenook.table import Table, seating
from inglenook_apps.device.answer import Answer
from inglenook_apps.device.drafts import Drafts
from inglenook_apps.device.house_list import HouseList, paste_box

_SEED = Text(
    "seed", _("Seed"), note=_("The same seed deals the same game. Leave it blank for a new one.")
)
_LEAVE_OUT = Text(
    "text",
    _("What would you rather leave out?"),
    long=True,
    note=_("One thing on each line. Nobody has to say why. Pause shows this list again."),
)
_SPARE_NAME = _("Player {n}")
_PLAYERS = "set-up/players"
_SET_ASIDE = "set-up/set-aside"


class SetUp:
    """Reads and changes the set-up drafts, and makes a Table from them."""

    def __init__(self, game: Game[Any, Any], drafts: Drafts) -> None:
        self._game, self._drafts = game, drafts
        groups = ("options", game.options), ("rulings", game.choices), ("seed", (_SEED,))
        self.asks = tuple(Ask("", kind, "", f, id=f"set-up/{kind}") for kind, f in groups)
        self.leaving_out = Ask("", "leave-out", "", (_LEAVE_OUT,), id="set-up/leave-out")
        self.options, self.rulings, self.seed = (Answer(ask, drafts) for ask in self.asks)
        self.claimed: set[str] = set()  # the names that people on other devices play under

    @property
    def drafts(self) -> dict[str, dict[str, Any]]:
        return {k: v for k, v in self._drafts.values.items() if k.startswith("set-up/")}

    @property
    def people(self) -> list[list[str]]:
        """A name and a bot's level, or no level, for each player."""
        usual = {name: name for name in self._game.players}  # a stored draft has only their English
        people = self._drafts.of(_PLAYERS).get("people", [(name, "") for name in usual])
        return [[usual.get(name, name), level] for name, level in people]

    @property
    def default_names(self) -> set[str]:
        """The names that set-up fills in by itself, in any language."""
        names = set(self._game.players)
        for language in LANGUAGES:
            with reading_in(language):
                numbers = range(1, 2 * self._game.most + 2)
                names |= {translate(_SPARE_NAME.format(n=n)) for n in numbers}
        return names

    @property
    def leave_out(self) -> list[str]:
        """The topics that the group has agreed to leave out of its story."""
        lines = str(self._drafts.of(self.leaving_out.id).get("text", "")).splitlines()
        return [line.strip() for line in lines if line.strip()]

    @property
    def people_only(self) -> str:
        """Why the computer cannot play with the current choices. Blank if it can."""
        return self._game.people_only(
            Answers(self.options.values()), Answers(self.rulings.values())
        )

    def change(self, at: int, column: int, value: str) -> None:
        people = self.people
        if at < len(people):
            people[at][column] = value
            self._drafts.put(_PLAYERS, "people", people)

    def add(self) -> None:
        people = self.people
        taken = {name for name, _ in people}
        spare = (translate(_SPARE_NAME.format(n=n)) for n in count(len(people) + 1))
        name = next(str(name) for name in chain(self._game.players, spare) if name not in taken)
        self._drafts.put(_PLAYERS, "people", [*people, [name, ""]][: self._game.most])

    def remove(self, at: int) -> None:
        people = [person for n, person in enumerate(self.people) if n != at]
        if len(people) >= self._game.least:
            self._drafts.put(_PLAYERS, "people", people)

    def follow(self, table: Table) -> None:
        """Copy this table's players, and its choices where the group has made none."""
        seats, setup = table.step(-1).seats, table.setup
        people = [s for s in seats if s.id not in table.bots]
        levels = {name: table.bots.get(s.id, "") for s in (*seats, *people) for name in s.players}
        names = seating.people(setup.players, setup.seats, seats)
        self._drafts.put(_PLAYERS, "people", [[name, levels.get(name, "")] for name in names])
        if table.leave_out and not self.leave_out:
            self._drafts.put(self.leaving_out.id, "text", "\n".join(table.leave_out))
        usual = self._game.set_up()
        for answer, chosen, plain in (
            (self.options, setup.options.plain(), usual.options.plain()),
            (self.rulings, setup.rulings.plain(), usual.rulings.plain()),
        ):
            if not self._drafts.of(answer.ask.id):
                answer.put(**{name: v for name, v in chosen.items() if v != plain.get(name)})

    def add_pasted(self, found: HouseList) -> int:
        """Move the lines in a list's box into the list. Returns how many there were."""
        box = Answer(paste_box(found.field), self._drafts)
        added = found.paste(box.value("lines"))
        self._drafts.drop(box.ask.id)
        return added

    def finish_lists(self) -> None:
        """Add the lines that wait in any list's box, and drop entries that were left blank."""
        for answer in self.options, self.rulings:
            edited = self._edited(answer)
            for field in (each for each in answer.ask.fields if isinstance(each, Rows)):
                if field.name in edited:
                    HouseList(answer, field).drop_blanks()
                if Answer(paste_box(field), self._drafts).typed:
                    self.add_pasted(HouseList(answer, field))

    def chosen(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """The options and the rulings, including lines still waiting in a paste box."""
        self.finish_lists()
        return self.options.filled_in(), self.rulings.filled_in()

    @property
    def set_aside(self) -> bool:
        """Whether there are earlier choices to put back."""
        return any(self._drafts.of(_SET_ASIDE).values())

    def choose(self, chosen: dict[str, dict[str, Any]]) -> None:
        """Replace the options and rulings, and set aside those that were there."""
        with suppress(IllegalMove):  # lines that cannot be read stay in their box
            self.finish_lists()
        before = {ask.kind: self._drafts.of(ask.id) for ask in self.asks[:2]}
        if any(before.values()):
            self._drafts.replace(_SET_ASIDE, before)
        elif chosen == self._drafts.of(_SET_ASIDE):
            self._drafts.drop(_SET_ASIDE)
        for answer in self.options, self.rulings:
            answer.replace(chosen.get(answer.ask.kind, {}))

    def put_back(self) -> None:
        self.choose(self._drafts.of(_SET_ASIDE))

    def table(self) -> Table:
        return self._seated(self.seed.value("seed"), *self.chosen())

    def quick_table(self, chosen: dict[str, Any]) -> Table:
        """Quick start's table, with the group's own players and choices where it set any."""
        for answer, values in zip((self.options, self.rulings), self.chosen(), strict=True):
            mine = {name: values[name] for name in values.keys() & self._edited(answer)}
            chosen[answer.ask.kind] = {**chosen.get(answer.ask.kind, {}), **mine}
        return self.quick_seating(chosen | {"seed": self.seed.value("seed")})

    @property
    def has_named_players(self) -> bool:
        """Whether anyone has said who plays."""
        return bool(self._drafts.of(_PLAYERS) or self.claimed)

    def quick_seating(self, chosen: dict[str, Any]) -> Table:
        """Quick start's table, with the group's own players but none of its choices."""
        choices = chosen.get("seed", ""), chosen.get("options", {}), chosen.get("rulings", {})
        if self.people_only:
            return self._seated(*choices)
        usual = inglenook.new(self._game, **chosen)
        if not self.has_named_players:
            return usual
        table = self._seated(*choices)
        # The computer fills the places that nobody has put a name to, except the visitor's own.
        taken = {*usual.seats} - {*usual.bots} | {*table.bots}
        unnamed = {*self._game.players} - self.claimed
        for seat in table.setup.seats:
            if seat.id not in taken and unnamed.issuperset(seat.players):
                table.give(seat.id, usual.bots.get(seat.id, "easy"))
        return table

    def _edited(self, answer: Answer) -> set[str]:
        return {path.split("/")[0] for path in self._drafts.of(answer.ask.id)}

    def _seated(self, seed: str, options: dict[str, Any], rulings: dict[str, Any]) -> Table:
        names, levels = zip(*self.people, strict=True)
        table = inglenook.new(self._game, names, seed, options=options, rulings=rulings)
        by_name = dict(zip(table.setup.players, levels, strict=True))
        for seat in () if self.people_only else table.setup.seats:
            if all(by_name.get(player) for player in seat.players):
                table.give(seat.id, by_name[seat.players[0]])
        return table
