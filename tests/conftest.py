"""Fixtures for every test: the built site, and a way to build more."""

import os

import pytest
from filelock import FileLock


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """A scratch folder that all of this run's pytest-xdist workers see."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def build_site(shared_folder):
    """`build_site(games=None, settings=None, lessons=False)` gives a built site's folder.

    Each different site is built once a run. Copy it before changing it.
    """
    from inglenook_site.builder import build
    from inglenook_site.builder.tools.cache import digest

    def build_once(games=None, settings=None, lessons=False):
        folder = shared_folder / f"site-{digest(repr([games, settings, lessons]))}"
        with FileLock(f"{folder}.lock"):
            if not folder.exists():
                build(folder, games, settings, lessons)
        return folder

    return build_once


@pytest.fixture(scope="session")
def site_folder(build_site):
    """The site with its default settings and no lessons. INGLENOOK_GAMES limits its games."""
    return build_site()
