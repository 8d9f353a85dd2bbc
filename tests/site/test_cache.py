"""The build cache makes each thing once, and drops what edits have left behind."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from inglenook_site.builder.tools.cache import UNUSED_SECONDS, cached, cached_each


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("INGLENOOK_CACHE", str(tmp_path))
    return tmp_path


def entry(name, key):
    return cached(name, key, lambda folder: (folder / "file").write_text(key))


def age(*paths):
    long_ago = time.time() - UNUSED_SECONDS - 60
    for path in paths:
        os.utime(path, (long_ago, long_ago))


def test_a_new_entry_drops_only_the_long_unused_of_its_own_name(cache):
    stale, used, recent = (entry("npm", key) for key in ("stale", "used", "recent"))
    download, foreign = entry("npm-mqtt", "pinned"), cache / "npm-notes"
    foreign.mkdir()
    age(stale, used, download, foreign)
    assert cached("npm", "used", pytest.fail) == used
    assert stale.exists()
    new = entry("npm", "new")
    locks = {cache / "npm.lock", cache / "npm-mqtt.lock"}
    assert set(cache.iterdir()) - locks == {used, recent, new, download, foreign}


def test_a_failed_entry_drops_nothing(cache):
    age(old := entry("wheels", "old"))
    with pytest.raises(ZeroDivisionError):
        cached("wheels", "new", lambda folder: 1 / 0)
    assert [path for path in cache.iterdir() if path.is_dir()] == [old]


def test_what_a_killed_build_left_is_cleared(cache):
    (cache / "gzip.draft" / "half").mkdir(parents=True)
    made = entry("gzip", "new")
    assert [path for path in cache.iterdir() if path.is_dir()] == [made]
    assert [path.name for path in made.iterdir()] == ["file"]


def test_a_build_that_wants_an_entry_as_it_is_dropped_gets_it_whole():
    age(entry("gzip", "old"))
    making, asked = Event(), Event()
    with ThreadPoolExecutor(2) as pool:
        pool.submit(cached, "gzip", "new", lambda folder: (making.set(), asked.wait()))
        making.wait()
        wanted = pool.submit(entry, "gzip", "old")
        asked.set()
    assert (wanted.result() / "file").read_text() == "old"


def test_each_source_is_made_once_and_its_old_versions_go(cache):
    given = []

    def shout(**sources):
        def make(changed):
            given.extend(changed)
            return {name: data.upper() for name, data in changed.items()}

        return cached_each("loud", "key", sources, make)

    assert shout(a=b"one", b=b"two") == {"a": b"ONE", "b": b"TWO"}
    age(*cache.glob("loud-*/*"))
    assert shout(a=b"one", b=b"three") == {"a": b"ONE", "b": b"THREE"}
    assert given == ["a", "b", "b"]
    assert sorted(path.read_bytes() for path in cache.glob("loud-*/*")) == [b"ONE", b"THREE"]
