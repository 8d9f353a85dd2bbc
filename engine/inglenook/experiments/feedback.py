"""What a tournament keeps for each student: their hand-in, tracebacks and output."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from inglenook.experiments.hand_ins.reading import HandIn
from inglenook.experiments.matches import Played
from inglenook.experiments.processes.limits import MAX_OUTPUT

_MAX_TRACEBACKS = 5
_CUT = f"\n[Only the first {MAX_OUTPUT:,} characters are kept.]"


@dataclass
class Student:
    """One student's part in a tournament. It holds nothing of any other's."""

    name: str
    id: str  # in the course system
    late: bool
    file: str  # the one that held the bot
    note: str  # on the versions that were passed over
    left_out: str  # the reason, if the bot did not play
    output: str = field(default="", compare=False)  # what the bot printed, up to a cap
    tracebacks: list[str] = field(default_factory=list)  # the first few that differ


def students(
    hand_ins: Iterable[HandIn], trials: Mapping[str, Played], games: Iterable[Played]
) -> dict[str, Student]:
    """A Student for each hand-in, by name."""
    found = {h.name: Student(h.name, h.id, h.late, h.main, h.note, h.fault) for h in hand_ins}
    failed = [trial for trial in trials.values() if trial.forfeit]
    for trial in failed:
        found[trial.forfeit].left_out = trial.reason
    for played in (*failed, *games):
        for name, text in played.output.items():
            if len(found[name].output) <= MAX_OUTPUT:
                found[name].output += text
        if played.traceback:
            kept = found[played.forfeit].tracebacks
            if len(kept) < _MAX_TRACEBACKS and played.traceback not in kept:
                kept.append(played.traceback)
    for student in found.values():
        if len(student.output) > MAX_OUTPUT:
            student.output = student.output[:MAX_OUTPUT] + _CUT
    return found
