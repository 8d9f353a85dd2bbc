"""Count which of a game's moves, cards and texts come up in play."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from types import CodeType, FrameType
from typing import Any
from unittest.mock import patch

from inglenook import Table
from inglenook.asks import Ask, Move
from inglenook.basics.stock import Stock
from inglenook.chance import Deck
from inglenook.fields import Pick, Picks
from inglenook.fields import Text as TextField
from inglenook.lines import Drawn
from inglenook.messages import Message
from inglenook.table.open_asks import OpenAsks
from inglenook_site.own.callers import noting_callers
from inglenook_site.own.game_files import GameFile
from inglenook_site.playtest.written import Call, Text, Written


class Usage:
    """What came up in all the games that were added while it was `watching`."""

    def __init__(self, file: GameFile) -> None:
        self.written = Written(file)
        self.made = Counter[str]()  # by kind of move: how often it was made
        self.games_with = Counter[str]()  # and in how many games
        self.labels: dict[str, str] = {}
        self.offered: set[str] = set()  # the kinds that bots could have made
        self.for_people: set[str] = set()  # those that bots never make
        # By kind and field: each value's label, and the values that were chosen.
        self._options: defaultdict[tuple[str, str], dict[str, str]] = defaultdict(dict)
        self._chosen: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
        self._cards: defaultdict[str, set[str]] = defaultdict(set)  # by deck
        self._ids: set[str] = set()
        self._shown: set[str] = set()
        self._ran: set[tuple[CodeType, int]] = set()

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Note the cards that are shuffled and drawn, and which code makes an Ask or a Line."""
        shuffled, draw = Deck.shuffled, Deck.draw

        def note_call(new: object, caller: FrameType) -> None:
            self._ran.add((caller.f_code, caller.f_lasti))

        def noting_cards(deck: Deck, cards: Any) -> Deck:
            deck = shuffled(deck, cards)
            self._cards[deck.name].update(deck.cards)
            return deck

        def noting_draws(deck: Deck, count: int = 1) -> tuple[tuple[str, ...], Deck]:
            cards, rest = draw(deck, count)
            self._note(cards)
            return cards, rest

        with (
            noting_callers(note_call),
            patch.object(Deck, "shuffled", noting_cards),
            patch.object(Deck, "draw", noting_draws),
        ):
            yield

    def add(self, table: Table) -> None:
        """Go through a game that has been played."""
        game, steps = table.game, table.record.steps
        for step, after in zip(steps, [*steps[1:], None], strict=True):
            move = after.move if after else None
            self._note([e.values if isinstance(e, Drawn) else e.text for e in step.told])
            self._note(game.view(step.state, move.seat if move else None))
            self._note(game.cues(step.state) if game.cues and move else ())
            asks = OpenAsks(game, step.state, step.seats)
            self.offered.update(ask.kind for ask in asks.in_play)
            if move and (ask := asks.find(move.seat, move.kind)):
                self._add_move(ask, move)
        self.games_with.update({move.kind for move in table.moves})
        midway = table.frame(table.seats[0], table.move_count // 2)
        self.for_people.update(ask.kind for ask in midway.asides if not ask.weight)

    def _add_move(self, ask: Ask, move: Move) -> None:
        self.made[ask.kind] += 1
        self.labels.setdefault(ask.kind, ask.label)
        self._note((ask.label, ask.prompt, ask.help, move.fields))
        for field in ask.fields:
            if isinstance(field, Pick | Picks):
                key, chosen = (ask.kind, field.name), move.fields[field.name]
                open_ones = {each.value: each.label for each in field.options if not each.barred}
                self._options[key].update(open_ones)
                self._chosen[key].update([chosen] if isinstance(field, Pick) else chosen)
                self._note([(each.label, each.note) for each in field.options])
            elif isinstance(field, TextField):
                self._note((field.default, field.suggestions))

    def _note(self, value: Any) -> None:
        """Note each text inside a value as shown."""
        if isinstance(value, str):
            self._shown.add(value)
            if isinstance(value, Message):
                self._ids.add(value.source.context if type(value) is Stock else "")
                self._note(tuple(value.arguments.values()))
        elif isinstance(value, tuple | list | frozenset):
            for each in value:
                if not isinstance(each, int):
                    self._note(each)
        elif isinstance(value, Mapping):
            self._note([*value.values(), *(str(key).replace("_", " ") for key in value)])
        elif is_dataclass(value):
            self._note({field.name: getattr(value, field.name) for field in fields(value)})

    def unmade_kinds(self) -> list[str]:
        """The kinds of move that no bot made, except those known to be for people."""
        known = self.offered | self.written.worded_kinds()
        return sorted(known - set(self.made) - self.for_people)

    def unchosen_options(self) -> dict[tuple[str, str], list[str]]:
        """By kind of move and field: the labels of options that were offered and never taken."""
        left = {
            key: [label for value, label in options.items() if value not in self._chosen[key]]
            for key, options in self._options.items()
        }
        return {key: sorted(labels) for key, labels in left.items() if labels}

    def unreached(self, maker: str) -> list[Call]:
        """The calls of `Ask` or `Line` that never ran."""
        ran = set()
        for code, instruction in self._ran:
            line, _last, column, _end = list(code.co_positions())[instruction // 2]
            ran.add((code.co_filename, line, column))
        calls = self.written.calls(maker)
        return [call for call in calls if (call.file, call.line, call.column) not in ran]

    def texts(self) -> dict[Text, bool]:
        """Each text and card of the game, and whether it came up."""
        texts = self.written.texts()
        known = {each.words for each in texts}
        with_ids = {part for each in texts for part in each.id.split(".")}
        for deck, cards in self._cards.items():
            texts += [Text(deck, card) for card in sorted(cards - known - with_ids)]
        shown = "\n".join(self._shown).casefold()
        return {each: each.id in self._ids - {""} or _is_in(each.words, shown) for each in texts}


def _is_in(words: str, shown: str) -> bool:
    """Whether a text was shown with no id, as in an f-string. Its slots may hold anything."""
    parts = [part.casefold() for part in re.split(r"\{[^}]*\}", words)]
    if not all(part in shown for part in parts):
        return False
    pattern = ".*?".join(map(re.escape, parts)).removeprefix(".*?")
    return bool(re.search(rf"(?<!\w){pattern}(?!\w)" if parts[0] else pattern, shown))
