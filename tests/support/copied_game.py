"""One of our five games, copied out of the tree as a designer's own."""

import re
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

from inglenook.basics.catalogue import SITE_GAMES, package_of
from inglenook_site.builder.inputs.settings import read_settings

ROOT = Path(__file__).parents[2]
COPY = "copied"  # its id, and the name of its package
# The manual's game with no board, and the code that gives it every part.
MATCHES, *PARTS = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs/authors/parts.md").read_text(encoding="utf-8"), re.DOTALL
)


@contextmanager
def site_in(folder, settings):
    """A site's settings. Afterwards this process has forgotten the games in its folder."""
    (folder / "inglenook.toml").write_text(settings, encoding="utf-8")
    before = list(sys.path)
    try:
        yield read_settings(folder / "inglenook.toml")
    finally:
        sys.path[:] = before
        SITE_GAMES.clear()
        for name, module in list(sys.modules.items()):
            if str(vars(module).get("__file__")).startswith(str(folder)):
                del sys.modules[name]


def copy_out(game, folder):
    """Copy a game's two folders into one package, and change its id and its imports of itself."""
    name, package = package_of(game), folder / COPY
    for part in "apps/inglenook_apps/boards", "engine/inglenook/games":
        skipped = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / part / name, package, ignore=skipped, dirs_exist_ok=True)
    itself = re.compile(rf"(?m)^(\s*from )inglenook(?:\.games|_apps\.boards)\.{name}\b")
    for path in package.rglob("*.py"):
        text = itself.sub(rf"\1{COPY}", path.read_text(encoding="utf-8"))
        path.write_text(text.replace(f'id="{game}"', f'id="{COPY}"'), encoding="utf-8")
    shutil.copy(ROOT / f"engine/inglenook/locale/es/{game}.po", folder / "es.po")
    return f'games = ["{COPY}"]\nlanguages = ["es.po"]\n'
