"""Play a playtest's games, and keep what the report needs of each."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import inglenook
from inglenook import Table
from inglenook.drawing.story import story_lines
from inglenook.messages import Message
from inglenook_site.own import trial
from inglenook_site.own.checks import MOST_MOVES
from inglenook_site.own.game_files import GameFile
from inglenook_site.own.mistakes import reporting_mistakes
from inglenook_site.playtest.usage import Usage


@dataclass(frozen=True)
class Plan:
    """What to play. `choices` has the options and rulings that differ from the usual ones."""

    file: GameFile
    games: int
    players: int
    level: str
    seed: str
    choices: Mapping[str, Any]

    def table(self, seed: str) -> Table:
        """Play one game. The same seed gives the same game."""
        names = trial.players_of(self.file, self.players)
        return inglenook.selfplay(
            self.file.game,
            seed,
            players=names,
            level=self.level,
            max_moves=MOST_MOVES,
            **self.choices,
        )


@dataclass(frozen=True)
class Played:
    """One game, in brief."""

    seed: str
    finished: bool
    moves: int
    words: int
    scores: dict[str, float]  # by seat; empty if the game keeps no score
    ending: str  # the story's last line, without its names and numbers
    outcome: Mapping[str, str | float | None]


@dataclass(frozen=True)
class Playtest:
    """The games of a plan, and what came up in them."""

    plan: Plan
    seats: dict[str, str]  # each id, with its name
    games: list[Played]
    usage: Usage


def play(plan: Plan, progress: Callable[[int, int], object]) -> Playtest:
    """Play every game of the plan. `progress` hears how many are done, and of how many."""
    file, games, usage = plan.file, list[Played](), Usage(plan.file)
    with usage.watching():
        trial.play_with_bots(file, f"{plan.seed}-1", plan.players, 50, level=plan.level)
        for number in range(1, plan.games + 1):
            seed = f"{plan.seed}-{number}"
            with reporting_mistakes(
                file.path, f"Bots met this in the game with the seed {seed!r}."
            ):
                table = plan.table(seed)
                games.append(_in_brief(table))
                usage.add(table)
            progress(number, plan.games)
    return Playtest(plan, {seat.id: seat.name for seat in table.setup.seats}, games, usage)


def _in_brief(table: Table) -> Played:
    game, frame = table.game, table.frame()
    story = story_lines(frame.log)
    last = next((line.text for line in reversed(story) if line.style == "story"), "")
    scored = table.setup.seats if game.score and table.over else ()
    return Played(
        table.setup.seed,
        table.over,
        table.move_count,
        sum(len(line.text.split()) for line in story),
        {seat.id: table.score(seat.id) for seat in scored},
        _pattern(last, [name for seat in frame.seats for name in (seat.name, *seat.players)]),
        game.outcome(frame.view) if table.over else {},
    )


def _pattern(text: str, names: list[str]) -> str:
    if isinstance(text, Message) and text.source.domain is not None:
        return re.sub(r"\{[^}]*\}", "…", Message.of(text.source, 2))
    anyone = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)({anyone})(?!\w)|\d+", "…", text)
