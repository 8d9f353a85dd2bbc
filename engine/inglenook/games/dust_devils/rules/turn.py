"""The Turn that applies one move, with the changes that several phases make."""

from collections.abc import Mapping
from typing import Any

from inglenook.basics.frozen import changed, replace
from inglenook.games.dust_devils import words
from inglenook.games.dust_devils.content import Gone
from inglenook.games.dust_devils.content.storylets import NARRATOR
from inglenook.games.dust_devils.state import (
    DEALER,
    NO_CONFLICT,
    SCORES,
    Character,
    Conflict,
    Part,
    State,
)
from inglenook.games.dust_devils.words import log
from inglenook.toolkit import turn
from inglenook.toolkit.turn import replaced, swapped
from inglenook.toolkit.typed_text import MOST_DEPARTED


class Turn(turn.NarratedTurn[State]):
    narrator = NARRATOR

    @property
    def conflict(self) -> Conflict:
        return self.state.conflict

    def set_conflict(self, **changes: Any) -> None:
        self.state = changed(self.state, {"conflict": changed(self.state.conflict, changes)})

    def set_character(self, who: str, **changes: Any) -> Character:
        old = self.state.character(who)
        new = changed(old, changes)
        self.set(cast=swapped(self.state.cast, old, new))
        return new

    def set_part(self, who: str, **changes: Any) -> Part:
        conflict = self.state.conflict
        new = changed(old := conflict.part(who), changes)
        conflict = changed(conflict, {"parts": swapped(conflict.parts, old, new)})
        self.state = changed(self.state, {"conflict": conflict})
        return new

    def set_parts(self, changes: Mapping[str, dict[str, Any]]) -> None:
        """Change several parts at once, by their characters' ids."""
        parts = self.conflict.parts
        self.set_conflict(
            parts=tuple([changed(p, changes[p.id]) if p.id in changes else p for p in parts])
        )

    def shift_score(self, who: str, score: str, change: int) -> int:
        """Raise or lower a Score, never below 0, and return its new value."""
        scores = list(self.state.character(who).scores)
        at = SCORES.index(score)
        scores[at] = max(0, scores[at] + change)
        self.set_character(who, scores=tuple(scores))
        return scores[at]

    def pay(self, who: str, change: int, why: str) -> None:
        """Add chips to a character, or take them if negative, and log it in the ledger."""
        if change:
            chips = self.state.character(who).chips + change
            text = words.paid(self.set_character(who, chips=chips).name, change, why, chips)
            self.note(text, who, change, chips, tag="chips")

    def spend(self, who: str, chips: int, why: str) -> None:
        """Pay chips in a conflict, or earn them if negative. Calling it off refunds these."""
        if chips:
            self.pay(who, -chips, why)
            self.set_part(who, spent=self.conflict.part(who).spent + chips)

    def retire(self, who: str) -> None:
        self.pay(who, -self.state.character(who).chips, log.TO_BANK)
        now = self.set_character(who, retired=True)
        self.set(memory=self.memory.without(who))
        earlier = (each for each in self.state.gone if each.name != now.name)
        self.set(gone=(*earlier, Gone(now.name, now.devil, now.traits))[-MOST_DEPARTED:])

    def sort_cast(self) -> None:
        """Order the cast from the Dealer's left, with the Dealer's own characters last."""
        order = [*(seat.id for seat in self.state.people[1:]), DEALER]
        self.set(cast=tuple(sorted(self.state.cast, key=lambda who: order.index(who.seat))))

    def drop_retired(self) -> None:
        """Remove retired characters, but keep a player's until they have a new one."""
        cast, players = self.state.cast, self.state.seated[1:]
        latest = {who.seat: who for who in cast if who.seat in players}
        self.set(cast=tuple(who for who in cast if not who.retired or who is latest.get(who.seat)))

    def record(self, part: Part) -> None:
        """Count a finished conflict in its seat's results."""
        so_far = next(each for each in self.state.results if each.seat == part.seat)
        played, won = so_far.played + 1, so_far.won + (part.outcome in ("won", "unopposed"))
        self.set(results=replaced(self.state.results, "seat", part.seat, played=played, won=won))

    def answered(self, seat: str) -> None:
        """Stop waiting for this seat."""
        self.set(pending=tuple(each for each in self.state.pending if each != seat))

    def clear_table(self) -> None:
        """Put the conflict and its cards away."""
        deck = replace(self.state.deck, cards=())
        self.set(conflict=NO_CONFLICT, hands=(), discards=(), deck=deck)
