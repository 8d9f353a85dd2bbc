"""Build the static site."""

import json
import os
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from inglenook import GAMES
from inglenook_site.builder.cache import say
from inglenook_site.builder.errors import BuildError
from inglenook_site.builder.settings import with_defaults
from inglenook_site.builder.site import MANIFEST, Site
from inglenook_site.builder.steps import STEPS
from inglenook_site.builder.tools import node

__all__ = ["BuildError", "Site", "build"]


def build(
    out: Path,
    games: Sequence[str] | None = None,
    settings: dict[str, Any] | None = None,
    lessons: bool | None = None,
) -> Site:
    """Build the site into `out`. A failed build leaves `out` as it was.

    `games` defaults to INGLENOOK_GAMES, else all; `lessons` is on unless INGLENOOK_LESSONS is 0.
    """
    chosen = chosen_games(games)
    ruled = with_defaults(settings or {})
    if lessons is None:
        lessons = os.environ.get("INGLENOOK_LESSONS") != "0"
    node()
    try:
        old = earlier_files(out)
        with tempfile.TemporaryDirectory() as draft:
            site = Site(Path(draft), chosen, ruled, lessons)
            for step in STEPS:
                step(site)
            site.write_manifest()
            publish(site, out, old)
    except OSError as error:
        raise BuildError(f"Cannot use {error.filename or out}: {error.strerror}.") from error
    say(f"Built {out} ({sum(file['bytes'] for file in site.files.values()) / 1e6:.0f} MB)")
    return site


def chosen_games(games: Sequence[str] | None) -> tuple[str, ...]:
    if games is None:
        games = os.environ.get("INGLENOOK_GAMES", "").replace(",", " ").split()
    for game in games:
        if game not in GAMES:
            raise BuildError(f"There is no game called {game}. The games are {', '.join(GAMES)}.")
    return tuple(game for game in GAMES if game in games or not games)


def earlier_files(out: Path) -> set[Path]:
    """The files of the last build in `out`: the only ones that a build may delete."""
    with suppress(OSError, ValueError, TypeError, KeyError):
        manifest = json.loads((out / MANIFEST).read_bytes())
        if manifest["inglenook"]:
            paths = {(out / name).resolve() for name in manifest["files"]}
            return {path for path in paths if path.is_relative_to(out.resolve())}
    if out.exists() and any(p.name[0] != "." and p.name != "CNAME" for p in out.iterdir()):
        raise BuildError(f"{out} holds other files. Build into a new or empty folder.")
    return set()


def publish(site: Site, out: Path, old: set[Path]) -> None:
    out.mkdir(parents=True, exist_ok=True)
    # The manifest goes first, so that a build that is cut short is still known as ours.
    for name in (MANIFEST, *site.files):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(site.folder / name, out / name)
    for path in old - {(out / name).resolve() for name in site.files}:
        path.unlink(missing_ok=True)
        with suppress(OSError):
            os.removedirs(path.parent)
    site.folder = out
