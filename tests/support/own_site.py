"""The folder that `inglenook init` writes, and a second game that draws its own board."""

import re
import sys
from contextlib import contextmanager
from pathlib import Path

from inglenook.basics.catalogue import SITE_GAMES
from inglenook_site.cli import main

GUIDE = Path(__file__).parents[2] / "docs/authors/boards.md"


@contextmanager
def own_folder(folder):
    """Afterwards this process has forgotten the games in it."""
    assert main(["init", str(folder)]) == 0
    [example] = re.findall(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
    (folder / "matches.py").write_text(example, encoding="utf-8")
    before = list(sys.path)
    try:
        yield folder
    finally:
        sys.path[:] = before
        SITE_GAMES.clear()
        for path in folder.glob("*.py"):
            if str(path) == getattr(sys.modules.get(path.stem), "__file__", None):
                del sys.modules[path.stem]


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def line_of(path, words):
    return path.read_text(encoding="utf-8").partition(words)[0].count("\n") + 1
