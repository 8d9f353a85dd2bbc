"""Downloads and slow results, kept between builds and safe to share between running ones."""

import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path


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
    """The folder that `make` fills, made once for each key. It appears whole or not at all."""
    folder = cache_folder() / f"{name}-{digest(key)}"
    if folder.is_dir():
        return folder
    with FileLock(f"{folder}.lock"):
        if not folder.is_dir():
            draft = Path(tempfile.mkdtemp(prefix="draft-", dir=folder.parent))
            try:
                make(draft)
                draft.rename(folder)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    return folder
