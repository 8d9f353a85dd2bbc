"""One move in the making: the state as it changes, and what the table is told."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from inglenook.games.dust_devils.state import NO_CONFLICT, SCORES, Character, Conflict, Part, State
from inglenook.lines import Drawn, Line
from inglenook.story import counted


class Turn:
    def __init__(self, state: State) -> None:
        self.state = state
        self.told: list[Line | Drawn] = []

    @property
    def conflict(self) -> Conflict:
        return self.state.conflict

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def set_conflict(self, **changes: Any) -> None:
        self.set(conflict=replace(self.conflict, **changes))

    def set_character(self, who: str, **changes: Any) -> Character:
        self.set(cast=tuple(replace(c, **changes) if c.id == who else c for c in self.state.cast))
        return self.state.character(who)

    def set_part(self, who: str, **changes: Any) -> Part:
        parts = (replace(p, **changes) if p.id == who else p for p in self.conflict.parts)
        self.set_conflict(parts=tuple(parts))
        return self.conflict.part(who)

    def shift_score(self, who: str, score: str, change: int) -> int:
        """Raise or lower a Score, never below 0, and return its new value."""
        scores = list(self.state.character(who).scores)
        at = SCORES.index(score)
        scores[at] = max(0, scores[at] + change)
        self.set_character(who, scores=tuple(scores))
        return scores[at]

    def pay(self, who: str, change: int, why: str) -> None:
        """Every chip moves through here, so that the ledger misses none."""
        if change:
            chips = self.state.character(who).chips + change
            name = self.set_character(who, chips=chips).name
            amount = ("+" if change > 0 else "−") + counted(abs(change), "chip")
            text = f"{name}: {amount} {why}, {'making' if change > 0 else 'leaving'} "
            text += f"{chips or 'none'}."
            self.told.append(Line(text, "detail", facts=(who, change, chips), tag="chips"))

    def spend(self, who: str, chips: int, why: str) -> None:
        """Chips paid in a conflict, or if negative earned, which calling it off would undo."""
        if chips:
            self.pay(who, -chips, why)
            self.set_part(who, spent=self.conflict.part(who).spent + chips)

    def answered(self, seat: str) -> None:
        self.set(pending=tuple(each for each in self.state.pending if each != seat))

    def say(self, text: str, *facts: int | str, tag: str = "") -> None:
        self.told.append(Line(text, facts=facts, tag=tag))

    def note(self, text: str, *facts: int | str) -> None:
        self.told.append(Line(text, "detail", facts=facts))

    def quote(self, name: str, words: str) -> None:
        if words:
            self.told.append(Line(words, "speech", by=name))

    def clear_table(self) -> None:
        """Put the conflict and its cards away."""
        deck = replace(self.state.deck, cards=())
        self.set(conflict=NO_CONFLICT, hands=(), discards=(), deck=deck)
