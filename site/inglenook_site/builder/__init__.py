"""Build the static site."""

import json
import os
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from inglenook_site.builder import archives, credits, html_pages, offline, rooms, runtime
from inglenook_site.builder.cache import say
from inglenook_site.builder.contents import contents
from inglenook_site.builder.errors import BuildError
from inglenook_site.builder.lessons import add_lessons
from inglenook_site.builder.programs import node
from inglenook_site.builder.settings import LISTS, Settings
from inglenook_site.builder.site import MANIFEST, Site

__all__ = ["BuildError", "Site", "build"]

STEPS = [
    runtime.add_pyodide,
    runtime.add_panel,
    archives.add_python,
    html_pages.add_scripts,
    html_pages.add_stored_games,
    html_pages.add_packs,
    offline.add_app,
    rooms.add_rooms,
    add_lessons,
    credits.add_credits,
    html_pages.add_index,  # seals the site: only steps that need its finished list of files follow
    offline.add_service_worker,
]


def build(
    out: Path,
    games: Sequence[str] | None = None,
    settings: dict[str, Any] | None = None,
    lessons: bool | None = None,
) -> Site:
    """Build the site into `out`. A failed build leaves `out` as it was.

    `games` defaults to INGLENOOK_GAMES, else those of the settings; `lessons` is on unless
    INGLENOOK_LESSONS is 0.
    """
    ruled = settings if isinstance(settings, Settings) else Settings(settings or {})
    chosen, own = contents(ruled, games)
    shown = {name: value for name, value in ruled.items() if name not in LISTS}
    if lessons is None:
        lessons = os.environ.get("INGLENOOK_LESSONS") != "0"
    node()
    try:
        old = earlier_files(out)
        with tempfile.TemporaryDirectory() as draft:
            site = Site(Path(draft), chosen, shown, lessons, own)
            for step in STEPS:
                step(site)
            site.write_manifest()
            publish(site, out, old)
    except OSError as error:
        raise BuildError(f"Cannot use {error.filename or out}: {error.strerror}.") from error
    say(f"Built {out} ({sum(file['bytes'] for file in site.files.values()) / 1e6:.0f} MB)")
    return site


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
