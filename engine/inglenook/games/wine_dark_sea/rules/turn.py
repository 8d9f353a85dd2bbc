"""The changes to the state that several rules share."""

from typing import Any

from inglenook.basics.frozen import changed
from inglenook.games.wine_dark_sea.state import Character, Player
from inglenook.games.wine_dark_sea.state.chart import Island
from inglenook.games.wine_dark_sea.state.conflict import Conflict
from inglenook.games.wine_dark_sea.state.fate import ODYSSEUS, TRACKS, Track
from inglenook.games.wine_dark_sea.words import log
from inglenook.games.wine_dark_sea.words.story import StoryTurn
from inglenook.toolkit import typed_text
from inglenook.toolkit.turn import replaced, swapped

_ROLLS = 4  # of an island's earlier conflicts, kept for the board
_NAMED = 100  # as many as a list of names can hold
_REMEMBERED = 12  # departed Mariners kept in the state; the log has them all


class Turn(StoryTurn):
    def set_character(self, who: Character, **changes: Any) -> None:
        self.set(crew=swapped(self.state.crew, self.state.character(who.id), changed(who, changes)))

    def set_player(self, who: Player, **changes: Any) -> None:
        self.set(
            players=swapped(self.state.players, self.state.player(who.seat), changed(who, changes))
        )

    def set_island(self, island: Island, **changes: Any) -> None:
        new = changed(island, changes)
        self.set(islands=tuple([new if old.id == new.id else old for old in self.state.islands]))

    def set_conflict(self, **changes: Any) -> None:
        self.set(conflict=changed(self.state.current_conflict, changes))

    def give_name(self, name: str) -> None:
        """Check a newcomer's name, and remember that it has been used."""
        if self.state.revision >= 2:
            typed_text.check_name(name, self.state.names())
        self.set(named=(*self.state.named, name)[-_NAMED:])

    def set_departed(self, name: str, gone: bool) -> None:
        """Add a name to those of the dead and the lost, or take it off."""
        others = tuple(each for each in self.state.departed if each != name)
        self.set(departed=(others + (name,) * gone)[-typed_text.MOST_DEPARTED :])

    def count(self, **more: int) -> None:
        """Add to the voyage's tally."""
        tally = self.state.tally
        self.set(tally=changed(tally, {name: getattr(tally, name) + more[name] for name in more}))

    def next_conflict(self, new: Conflict | None) -> None:
        """Replace the current conflict, and keep the old one among the earlier ones."""
        if self.state.conflict:
            self.set(earlier=(*self.state.earlier, self.state.conflict)[-_ROLLS:])
        self.set(conflict=new)

    def lose_stranger(self, who: str, gone: str) -> None:
        """Mark a stranger as recruited, killed or taken."""
        here = self.state.here
        people = replaced(here.strangers, "id", who, gone=gone)
        self.set_island(here, strangers=people)
        for name in [each.name for each in people if each.id == who and gone == "killed"]:
            self.set_departed(name, True)

    def mark_gone(self, who: Character, gone: str) -> None:
        """Mark how a Mariner left, and forget others who left before if there are too many."""
        self.set_character(who, gone=gone)
        self.set_departed(who.name, bool(gone))
        earlier = [each.id for each in self.state.crew if each.gone and each.id != who.id]
        forgotten = earlier[: 1 - _REMEMBERED]
        self.set(crew=tuple(each for each in self.state.crew if each.id not in forgotten))

    def pay(self, who: str, track: Track, time: int, distance: int, why: str) -> None:
        """Take points from a character in a conflict."""
        before = self.state.character(who)
        after = before.at(track, before.fate(track).moved(-time, -distance))
        if who == ODYSSEUS:
            spenders = list(self.state.last_spender)
            spenders[TRACKS.index(track)] = before.player
            self.set(last_spender=tuple(spenders))
        self.set_character(after)
        self.tell(log.moved(before, after, track, why, time + distance))

    def reset_forced_voyages(self) -> None:
        """Let a track force another voyage, once its time has risen above zero."""
        fate = self.state.odysseus.fate
        self.set(summoned=tuple(track for track in self.state.summoned if fate(track).time <= 0))
