"""Build the static site, by running each of `STEPS` on a `Site`.

inputs/ reads the host's settings and files. python/ packs the browser's Python, web/ adds the pages
and scripts, and lessons/ adds JupyterLite. node/ has the scripts that run in Pyodide under Node,
and tools/ has the cache, downloads and file helpers.
"""

import json
import os
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from inglenook_site.builder.errors import BuildError
from inglenook_site.builder.inputs.contents import contents
from inglenook_site.builder.inputs.settings import FILE_LISTS, Settings
from inglenook_site.builder.lessons.pages import add_lessons
from inglenook_site.builder.python import archives
from inglenook_site.builder.site import MANIFEST, Site
from inglenook_site.builder.tools.cache import say
from inglenook_site.builder.tools.programs import node
from inglenook_site.builder.web import (
    branding,
    credits,
    html_pages,
    languages,
    manual,
    offline,
    rooms,
    runtime,
)

__all__ = ["BuildError", "Site", "build"]

STEPS = [
    runtime.add_pyodide,
    runtime.add_panel,
    archives.add_python,
    html_pages.add_scripts,
    branding.add_branding,
    html_pages.add_stored_games,
    html_pages.add_packs,
    offline.add_app,
    rooms.add_rooms,
    add_lessons,
    manual.add_manual,
    languages.add_languages,
    credits.add_credits,
    html_pages.add_index,  # sets the build id, which covers every file added before it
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
    checked = settings if isinstance(settings, Settings) else Settings(settings or {})
    chosen, own = contents(checked, games)
    public = {name: value for name, value in checked.items() if name not in FILE_LISTS}
    if lessons is None:
        lessons = os.environ.get("INGLENOOK_LESSONS") != "0"
    node()
    try:
        old = earlier_files(out)
        with tempfile.TemporaryDirectory() as draft:
            site = Site(Path(draft), chosen, public, lessons, own)
            for step in STEPS:
                step(site)
            site.write_manifest()
            publish(site, out, old)
    except OSError as error:
        raise BuildError(f"Cannot use {error.filename or out}: {error.strerror}.") from error
    say(f"Built {out} ({sum(file['bytes'] for file in site.files.values()) / 1e6:.0f} MB)")
    return site


def earlier_files(out: Path) -> set[Path]:
    """Return the files of the last build in `out`, the only ones that a build may delete."""
    with suppress(OSError, ValueError, TypeError, KeyError):
        manifest = json.loads((out / MANIFEST).read_bytes())
        if manifest["inglenook"]:
            paths = {(out / name).resolve() for name in manifest["files"]}
            return {path for path in paths if path.is_relative_to(out.resolve())}
    if out.exists() and any(p.name[0] != "." and p.name != "CNAME" for p in out.iterdir()):
        raise BuildError(f"{out} holds other files. Build into a new or empty folder.")
    return set()


def publish(site: Site, out: Path, old: set[Path]) -> None:
    """Move the finished site into `out`, and delete the `old` files that it no longer has."""
    out.mkdir(parents=True, exist_ok=True)
    # The manifest goes first, so that a build that is cut short can still be replaced.
    for name in (MANIFEST, *site.files):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(site.folder / name, out / name)
    for path in old - {(out / name).resolve() for name in site.files}:
        path.unlink(missing_ok=True)
        with suppress(OSError):
            os.removedirs(path.parent)
    site.folder = out
