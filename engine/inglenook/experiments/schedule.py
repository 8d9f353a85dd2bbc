"""Who meets whom in a tournament, and the order in which their matches are shared out."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations, groupby, islice
from random import Random
from typing import TYPE_CHECKING

from inglenook.chance import keyed
from inglenook.experiments.journal import Journal
from inglenook.experiments.matches import Entrant, Match, Played, Referee, Stops

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

HOUSE = "house/"  # starts the name of a bot that everyone meets; no file can be called that
FEWEST_RIVALS = 4  # with fewer, nothing is left over to tell how well the ratings fit
_BATCH = 20  # matches, of one pair
_AHEAD = 256  # batches that wait on an executor


def pairings(names: Sequence[str], rivals: int | None, seed: str) -> list[tuple[str, str]]:
    """Every pair, or else `rivals` for each bot, drawn by lot and rounded up to an even number."""
    pairs = list(combinations(names, 2))
    ring = [name for name in names if not name.startswith(HOUSE)]
    if rivals is None or (steps := (rivals + 1) // 2) * 2 >= len(ring) - 1:
        return pairs
    rng = Random(keyed("rivals", seed))
    rng.shuffle(ring)
    # Steps of one and two link everybody, and the longer ones make those links short.
    gaps = [1, 2, *rng.sample(range(3, (len(ring) + 1) // 2), steps - 2)]
    met = {frozenset((name, ring[at - gap])) for at, name in enumerate(ring) for gap in gaps}
    return [p for p in pairs if frozenset(p) in met or any(n.startswith(HOUSE) for n in p)]


def schedule(pairs: Sequence[tuple[str, str]], seeds: int, seed: str) -> list[Match]:
    """Each pair's matches: every seed, from both sides."""
    games = ((n, order) for pair in pairs for n in range(seeds) for order in (pair, pair[::-1]))
    return [Match(number, f"{seed}-{n}", order) for number, (n, order) in enumerate(games)]


def play_all(
    referee: Referee,
    bots: Mapping[str, Entrant],
    matches: Sequence[Match],
    journal: Journal,
    executor: Executor | None,
    scored: Callable[[Match, Played], Played],
) -> Generator[Played, None, None]:
    """Each match's result in order, from the journal or else played and added to it.

    Bots are retired here, in the schedule's order, so that no executor or pause changes a result.
    """
    stops = Stops()
    batches = _batches([m for m in matches if m.number not in journal.matches])
    sent: deque[tuple[list[Match], Future[list[Played]]]] = deque()

    def job(batch: list[Match], least: int) -> Callable[[], list[Played]]:
        pair = {name: bots[name] for name in batch[0].bots}
        return partial(referee.play_batch, pair, batch, least)

    def record(batch: list[Match], results: list[Played]) -> None:
        for match, played in zip(batch, results, strict=False):  # a worker may give up early
            if match.number not in journal.matches:
                journal.add_match(match.number, scored(match, played))

    def play(match: Match) -> None:
        if executor is None:
            record([match], job([match], 1)())
            return
        while len(sent) < _AHEAD and (batch := next(batches, None)):
            if not any(map(stops.is_retired, batch[0].bots)):
                sent.append((batch, executor.submit(job(batch, 0))))
        while sent and sent[0][0][0].number <= match.number:
            if sent[0][0][-1].number >= match.number:
                record(sent[0][0], sent[0][1].result())
            sent.popleft()
        if match.number not in journal.matches:  # a worker gave up on a bot that is not retired
            record([match], executor.submit(job([match], 1)).result())

    try:
        for match in matches:
            if retired := next(filter(stops.is_retired, match.bots), None):
                yield scored(match, referee.walkover(match, retired, stops.reason(retired)))
                continue
            if match.number not in journal.matches:
                play(match)
            played = journal.matches[match.number]
            stops.add(match.bots, played.forfeit if played.stopped else "")
            if played.stopped and stops.is_retired(played.forfeit):
                for batch, future in sent:
                    if played.forfeit in batch[0].bots:
                        future.cancel()
            yield played
    finally:
        for batch, future in sent:
            if not future.cancel() and future.done() and not future.exception():
                record(batch, future.result())  # finished ahead of its turn


def _batches(matches: Sequence[Match]) -> Iterator[list[Match]]:
    for _, pair in groupby(matches, lambda match: set(match.bots)):
        while batch := list(islice(pair, _BATCH)):
            yield batch
