"""Downloads and slow results, kept between builds and safe to share between running ones."""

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

from inglenook_site.builder.file_trees import Files

# Far longer than any build, so that nothing is dropped from under one that is running.
UNUSED_SECONDS = 7 * 24 * 3600


def say(message: str) -> None:
    """Show a line of progress."""
    print(message, file=sys.stderr, flush=True)


def digest(*parts: bytes | str) -> str:
    """A short name for some content."""
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:16]


def cache_folder() -> Path:
    chosen = os.environ.get("INGLENOOK_CACHE")
    folder = Path(chosen).resolve() if chosen else user_cache_path("inglenook", appauthor=False)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def cached(name: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills, made once for each key. It appears whole or not at all.

    Making one drops the folders of the same name that have long gone unused.
    """
    folder = cache_folder() / f"{name}-{digest(key)}"
    draft = folder.with_name(f"{name}.draft")
    with FileLock(folder.with_name(f"{name}.lock")):
        if folder.is_dir():
            os.utime(folder)
            return folder
        shutil.rmtree(draft, ignore_errors=True)  # of a build that was killed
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
    """A result for each source. `make` is given only the sources that it has not seen."""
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
    """Only names that we give: the cache may have been pointed at a folder of other things."""
    ours = re.compile(re.escape(prefix) + "[0-9a-f]{16}")
    entries = (path for path in folder.iterdir() if ours.fullmatch(path.name))
    return [path for path in entries if time.time() - path.lstat().st_mtime > UNUSED_SECONDS]
