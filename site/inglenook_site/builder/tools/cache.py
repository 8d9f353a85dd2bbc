"""A disk cache of downloads and slow results, which builds can share while they run."""

import hashlib
import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from inglenook_site.builder.tools.file_trees import Files

# Far longer than any build, so that nothing is dropped from under one that is running.
UNUSED_SECONDS = 7 * 24 * 3600


def say(message: str) -> None:
    """Print a line of progress."""
    print(message, file=sys.stderr, flush=True)


def digest(*parts: bytes | str) -> str:
    """Return a short hash of the parts."""
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:16]


def cache_folder() -> Path:
    """Return INGLENOOK_CACHE or else the user's cache folder, creating it if need be."""
    chosen = os.environ.get("INGLENOOK_CACHE")
    folder = Path(chosen).resolve() if chosen else user_cache_path("inglenook", appauthor=False)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def cached(name: str, key: str, make: Callable[[Path], object]) -> Path:
    """Return the cache folder for `key`, calling `make` to fill it the first time.

    The folder appears whole or not at all. Making one deletes long-unused folders of the same name.
    """
    folder = cache_folder() / f"{name}-{digest(key)}"
    draft = folder.with_name(f"{name}.draft")
    with FileLock(folder.with_name(f"{name}.lock")):
        if folder.is_dir():
            os.utime(folder)
            return folder
        shutil.rmtree(draft, ignore_errors=True)  # left by a build that was killed
        draft.mkdir(exist_ok=True)
        try:
            made = Path(tempfile.mkdtemp(dir=draft))
            make(made)
            os.utime(made)
            made.rename(folder)
            for old in _unused(folder.parent, f"{name}-"):
                with suppress(OSError):
                    old.rename(draft / old.name)  # first, so that none is ever seen half deleted
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return folder


def cached_each(
    name: str, key: str, sources: Mapping[str, bytes], make: Callable[[Files], Files]
) -> Files:
    """Return a cached result for each source. `make` gets only the sources that are new."""
    store = cached(name, key, lambda folder: None)
    kept = {source: store / digest(source, data) for source, data in sources.items()}
    with FileLock(store.with_name(f"{name}.lock")):
        if changed := {each: sources[each] for each, path in kept.items() if not path.exists()}:
            for source, result in make(changed).items():
                (store / "draft").write_bytes(result)
                (store / "draft").replace(kept[source])
        for path in kept.values():
            os.utime(path)
        for old in _unused(store, "") if changed else ():
            old.unlink()
        return {source: path.read_bytes() for source, path in kept.items()}


def _unused(folder: Path, prefix: str) -> list[Path]:
    """List the entries that have expired. Other people's files in the folder never match."""
    entry_name = re.compile(re.escape(prefix) + "[0-9a-f]{16}")
    entries = (path for path in folder.iterdir() if entry_name.fullmatch(path.name))
    return [path for path in entries if time.time() - path.lstat().st_mtime > UNUSED_SECONDS]
