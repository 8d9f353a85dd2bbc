"""Decides which of one student's files holds their bot."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from inglenook.experiments.hand_ins.archives import BadHandIn
from inglenook.experiments.hand_ins.file_names import stem, without_version
from inglenook.messages import listed

# Patterns, not a parser, so that a file with a syntax error is still known for the bot.
_NAMED_BOT = re.compile(rb"(?m)^\W{0,3}(?:def move *\( *(?:f|frame|\w+ *, *rng)\b|(?:bot|move) *=)")
_ANY_BOT = re.compile(rb"def +(?:move *\(|\w+ *\( *(?:self, *)?frame\b)|import .*\bmove\b")
_IMPORT = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?[ \t]*(?:from +([\w.]+) +)?import +([\w., ]*)")
_TOOL = re.compile(r"(?i)(?:.*/)?(?:tests?/.*|(?:test_[^/]*|[^/]*_test|tests?|conftest|setup)\.py)")


def names_a_bot(source: bytes) -> bool:
    """Whether it defines `move` or `bot` at its top level."""
    return bool(_NAMED_BOT.search(source))


def imported_names(source: bytes) -> set[str]:
    """Every name that might be a module which this source imports."""
    names: set[bytes] = set()
    for module, members in _IMPORT.findall(source):
        words = module if module.strip(b".") else re.sub(rb" as \w+", b"", members)
        names.update(re.findall(rb"\w+", words))
    return {name.decode() for name in names}


def choose_main(
    sources: Mapping[str, bytes], orders: Mapping[str, tuple[int, ...]]
) -> tuple[str, list[str]]:
    """The path of the bot, and those of the earlier versions. Raises BadHandIn if it is unclear.

    `orders` gives each path's place in the order of handing in.
    """
    paths = [path for path in sources if not _TOOL.fullmatch(path)] or list(sources)
    likely = [p for p in paths if names_a_bot(sources[p]) or _ANY_BOT.search(sources[p])]
    paths = likely or paths
    imported = {name for p in paths for name in imported_names(sources[p]) - {_module_name(p)}}
    paths = [path for path in paths if _module_name(path) not in imported] or paths
    stems = {stem(part) for path in paths for part in path.split("/")}
    versions = {p: [without_version(stem(part), stems) for part in p.split("/")] for p in paths}

    def is_replaced(path: str, by: str) -> bool:
        if orders[path] != orders[by]:
            return orders[path] < orders[by]
        old, new = versions[path], versions[by]
        return [name for name, _ in old] == [name for name, _ in new] and old < new

    earlier = [path for path in paths if any(is_replaced(path, other) for other in paths)]
    paths = [path for path in paths if path not in earlier]
    paths = [path for path in paths if names_a_bot(sources[path])] or paths
    paths = [path for path in paths if not path.lower().endswith(".ipynb")] or paths
    paths = [path for path in paths if _module_name(path).lower() == "bot"] or paths
    if len({sources[path] for path in paths}) > 1:
        raise BadHandIn(
            f"It is unclear which of {listed(sorted(paths)[:6])} should play. "
            "Keep one, or call that one bot.py."
        )
    return min(paths, key=len), earlier


def _module_name(path: str) -> str:
    file = PurePosixPath(path)
    return file.parent.name if file.name == "__init__.py" else stem(file.name)
