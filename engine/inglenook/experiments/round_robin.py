"""Tournaments: each pair of bots that meets plays the same seeds from both sides."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from math import isfinite
from numbers import Real
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from inglenook.basics import limits
from inglenook.bots.playing import fresh_copy
from inglenook.chance import keyed
from inglenook.drawing.rows import Rows
from inglenook.errors import BadSetup, brief, from_numpy
from inglenook.experiments import feedback
from inglenook.experiments.batches import Progress, announce, announced_seed, reporter, run_jobs
from inglenook.experiments.hand_ins.reading import HandIn, read_class, read_one
from inglenook.experiments.intervals import average, scale
from inglenook.experiments.journal import Journal
from inglenook.experiments.matches import Entrant, Match, Played, Referee, placeholder_names
from inglenook.experiments.processes.limits import Limits, has_processes
from inglenook.experiments.schedule import FEWEST_RIVALS, pairings, play_all, schedule
from inglenook.experiments.selfplay import checked_count
from inglenook.experiments.standings import SIDES, Tournament, summarise
from inglenook.game import Game
from inglenook.games import find_game
from inglenook.table.bot_types import bot_name

if TYPE_CHECKING:
    from concurrent.futures import Executor

Entrants = Mapping[str, Entrant | PathLike[str]] | Sequence[Entrant] | str | PathLike[str]
Score = Callable[[Any, str], float]


class Interrupted(KeyboardInterrupt):
    """Ctrl+C stopped a tournament. `result` holds the games so far, of `total`."""

    def __init__(self, result: Tournament, total: int) -> None:
        super().__init__()
        self.result, self.total = result, total


def tournament(
    game: str | Game[Any, Any],
    bots: Entrants,
    games: int = 100,
    *,
    rivals: int | None = None,
    score: Score | None = None,
    seed: str | int | None = None,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    rulings: Mapping[str, Any] | None = None,
    max_moves: int = 2000,
    move_time: float | None = None,
    time_bank: float | None = None,
    memory: float | None = None,
    journal: str | PathLike[str] | None = None,
    executor: Executor | None = None,
    progress: Progress = True,
) -> Tournament:
    """Play bots against each other, and return the standings, matches and matrix.

    A bot that raises, moves illegally or passes a limit forfeits that game. A bot from a file runs
    in its own process, which stops accidents and peeking but is no sandbox: it has your rights.

    Args:
        game: A game's id, or a Game.
        bots: A dict by name, a list, or a class's folder or zip. A dict may hold a file's Path.
        games: For each pair, rounded up so that every seed is played from both sides.
        rivals: How many others each bot meets, drawn by lot. Left out, it meets them all.
        score: A function of (view, seat) that replaces the game's own.
        seed: Left out, one is drawn, so that no bot can know the cards. The result records it.
        move_time: Seconds for each move of a bot from a file (1).
        time_bank: Seconds in each game on which its slower moves draw (10).
        memory: MB that its process may hold (1000).
        journal: A file in which to record each game. If it holds a run, that run goes on.
    """
    found, record = find_game(game), Journal(None if journal is None else Path(journal))
    seed = announced_seed(record.settings.get("seed") if seed is None else seed, progress)
    scoring = found.score if score is None else score
    if not callable(scoring):
        raise BadSetup(f"A tournament of {found.title} needs score=, a function of (view, seat).")
    if not (seeds := (checked_count("games", games) + 1) // 2):
        raise BadSetup("A tournament needs at least one game.")
    if rivals is not None and (rivals := checked_count("rivals", rivals)) < FEWEST_RIVALS:
        raise BadSetup(f"rivals takes {FEWEST_RIVALS} or more: a rating needs that many.")
    given = {"move_time": move_time, "time_bank": time_bank, "memory": memory}
    clock = {name: from_numpy(value) for name, value in given.items() if value is not None}
    referee = checked_referee(found, players, options, rulings, max_moves, Limits(**clock))
    setup = found.set_up(placeholder_names(referee.players), f"{seed}-{seeds}", options, rulings)
    entrants = _checked_entrants(bots)
    hand_ins = [each for each in entrants.values() if isinstance(each, HandIn)]
    if clock and not hand_ins:
        raise BadSetup(f"{next(iter(clock))} holds only for bots from files, and there are none.")
    if hand_ins and not has_processes():
        announce(f"{referee.limits}\n", progress)
    record.begin(
        {
            "game": (found.id, found.revision),
            "seed": seed,
            "games": seeds * 2,
            "rivals": rivals,
            "players": referee.players,
            "options": keyed(ascii(setup.options.plain())),
            "rulings": setup.rulings.plain(),
            "max_moves": referee.max_moves,
            **vars(referee.limits),
            "the list of bots": list(entrants),
            **{
                f"the bot {name}": each.digest() if isinstance(each, HandIn) else bot_name(each)
                for name, each in entrants.items()
            },
        }
    )
    done: list[Played] = []

    def result() -> Tournament:
        students = feedback.students(hand_ins, record.trials, done)
        rows = _with_forfeits_scored(Rows(each.row for each in done))
        about = str(referee.limits) if hand_ins else ""
        return summarise(found, seed, names, rows, left_out, students, about)

    with referee.running():
        left_out = _try_files(referee, hand_ins, record, executor)
        names = [n for n, e in entrants.items() if not (isinstance(e, HandIn) and n in left_out)]
        left_out = {each.source: left_out[each.name] for each in hand_ins if each.name in left_out}
        reasons = "".join(f"{file} is left out. {why}\n" for file, why in left_out.items())
        if len(names) < 2:
            count = f"A tournament needs two bots or more, and has {len(names)}."
            raise BadSetup(f"{count}\n{reasons}".strip())
        announce(reasons, progress)
        matches = schedule(pairings(names, rivals, seed), seeds, seed)
        report, step = reporter(progress), max(1, len(matches) // 100)
        results = play_all(referee, entrants, matches, record, executor, partial(_scored, scoring))
        try:
            with closing(results):
                for played in results:
                    done.append(played)
                    if not len(done) % step or len(done) == len(matches):
                        report(len(done), len(matches))
        except KeyboardInterrupt:
            if not done:
                raise
    if len(done) < len(matches):
        raise Interrupted(result(), len(matches))
    return result()


def checked_referee(
    game: Game[Any, Any],
    players: int | None,
    options: Mapping[str, Any] | None,
    rulings: Mapping[str, Any] | None,
    max_moves: int,
    clock: Limits,
) -> Referee:
    """A Referee for these settings, or BadSetup."""
    count = len(game.players) if players is None else checked_count("players", players)
    if not game.least <= count <= game.most:
        raise BadSetup(f"{game.title} cannot seat {count} players.")
    setup = game.set_up(placeholder_names(count), "any", options, rulings)
    game.check_bots_may_play(setup)
    if len(setup.seats) < 2:
        raise BadSetup("A tournament needs a game with two seats or more.")
    max_moves = min(checked_count("max_moves", max_moves), limits.MOVES)
    return Referee(game, count, options, rulings, max_moves, clock)


def _checked_entrants(bots: object) -> dict[str, Entrant]:
    """The bots by name, with the hand-ins that cannot play. Raises BadSetup."""
    if isinstance(bots, str | PathLike):
        bots = read_class(Path(bots).expanduser())
    if isinstance(bots, list | tuple):
        names = [each.name if isinstance(each, HandIn) else bot_name(each) for each in bots]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise BadSetup(f"Two bots are called {repeated[0]}. Give a dict, with a name for each.")
        bots = dict(zip(names, bots, strict=True))
    if not isinstance(bots, Mapping):
        raise BadSetup(f"bots takes a dict of bots by name, a list or a folder, not {brief(bots)}.")
    entrants: dict[str, Entrant] = {}
    for name, each in bots.items():
        if not (isinstance(name, str) and name.strip() and name.isprintable()):
            raise BadSetup(f"A bot's name is one line of text, not {brief(name)}.")
        if len(name) > limits.NAME:
            raise BadSetup(f"A bot's name has at most {limits.NAME} letters: {brief(name)}.")
        if isinstance(each, PathLike):
            each = replace(read_one(Path(each).expanduser()), source=name)
        if isinstance(each, HandIn):
            each = replace(each, name=name)
        else:
            bot_name(fresh_copy(each))
        entrants[name] = each
    return entrants


def _try_files(
    referee: Referee, hand_ins: list[HandIn], journal: Journal, executor: Executor | None
) -> dict[str, str]:
    """Run each file once, and return why each hand-in that is left out cannot play, by name."""
    untried = [each for each in hand_ins if not each.fault and each.name not in journal.trials]
    trials = run_jobs(referee.try_file, untried, executor, False)
    for each, trial in zip(untried, trials, strict=True):
        journal.add_trial(each.name, trial)
    reasons = {each.name: each.fault or journal.trials[each.name].reason for each in hand_ins}
    return {name: reason for name, reason in reasons.items() if reason}


def _scored(score: Score, match: Match, played: Played) -> Played:
    """The game, with its row for `Tournament.matches`. A forfeit's scores are filled in later."""
    first, second = match.bots
    forfeit, sides = played.forfeit, played.sides
    scores = {} if forfeit else {seat: _checked_score(score(played.view, seat)) for seat in sides}

    def side_score(name: str) -> float | None:
        return None if forfeit else average([scores[s] for s in scores if sides[s] == name])

    match_columns = {
        "match": match.number,
        "first": first,
        "second": second,
        "first_score": side_score(first),
        "second_score": side_score(second),
        "forfeit": forfeit,
        "reason": played.reason,
    }
    outcome = {name: value for name, value in played.row.items() if name not in match_columns}
    row = match_columns | outcome | {f"{seat}_score": scores.get(seat) for seat in sides}
    return replace(played, row=row, view=None)


def _checked_score(value: object) -> float:
    if not isinstance(value := from_numpy(value), Real) or not isfinite(value):
        raise BadSetup(f"score gives a number for a seat, not {brief(value)}.")
    return float(value)


def _with_forfeits_scored(matches: Rows) -> Rows:
    """Give a bot that forfeits the tournament's worst score, and its rival the best."""
    worst, best = scale(row[f"{s}_score"] for row in matches if not row["forfeit"] for s in SIDES)
    for row in matches:
        if loser := row["forfeit"]:
            bot_by_seat = {
                key.removesuffix("_bot"): row[key] for key in row if key.endswith("_bot")
            }
            for place, name in (bot_by_seat | {side: row[side] for side in SIDES}).items():
                row[f"{place}_score"] = worst if name == loser else best
    return matches
