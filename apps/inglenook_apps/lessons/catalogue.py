"""The published lessons, and copies of them to work in."""

from __future__ import annotations

import json
from dataclasses import dataclass
from importlib.resources import files
from itertools import count
from pathlib import Path


@dataclass(frozen=True)
class Lesson:
    file: str
    title: str
    question: str
    text: str


def lessons() -> list[Lesson]:
    """In order. Each notebook opens with its title, then its question in bold."""
    found = []
    for path in sorted(files("inglenook_apps.lessons").iterdir(), key=lambda path: path.name):
        if path.name.endswith(".ipynb"):
            text = path.read_text(encoding="utf-8")
            title, question, *_ = "".join(json.loads(text)["cells"][0]["source"]).split("\n\n")
            found.append(Lesson(path.name, title.lstrip("# "), question.strip("*"), text))
    return found


def copy_lessons(folder: Path, reset: bool = False) -> list[Path]:
    """Add the lessons that the folder lacks. A reset returns where it put the edited ones."""
    folder.mkdir(parents=True, exist_ok=True)
    kept = []
    for lesson in lessons():
        path, published = folder / lesson.file, lesson.text.encode()
        if reset and path.exists() and path.read_bytes() != published:
            names = (path.with_stem(f"{path.stem}-mine-{n}") for n in count(1))
            kept.append(path.rename(next(name for name in names if not name.exists())))
        if not path.exists():
            path.write_bytes(published)
    return kept
