"""Inglenook installed outside the checkout, from a wheel and from a git URL."""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from inglenook_site.builder.tools.cache import cached
from support.browsing import quick_start

ROOT = Path(__file__).parents[2]
LOCK = ROOT / "requirements-dev.txt"
PLAY = """
import importlib.util, sys, inglenook, inglenook_apps, inglenook_site
for package in (inglenook, inglenook_apps, inglenook_site):
    assert package.__file__.startswith(sys.prefix), package.__file__
assert not importlib.util.find_spec("pytest"), "the environment is not clean"
board = inglenook_apps.play("dance")
assert "Quick start" in board.html
board.table.play(board.table.seats[0], "dance", action="advance")
assert "Quick start" not in board.html
"""


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(autouse=True)
def no_borrowed_paths(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "project"
    for name in ("engine", "apps", "site", "docs"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore", "mkdocs.yml"):
        shutil.copy(ROOT / name, folder)
    return folder


def from_wheel(project):
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", cwd=project)
    [wheel] = project.glob("dist/*.whl")
    return wheel


def from_git(project):
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for command in (
        ["init"],
        ["add", "."],
        ["commit", "--no-gpg-sign", "--no-verify", "-m", "All"],
    ):
        run("git", *author, *command, cwd=project)
    return f"git+{project.as_uri()}"


@pytest.fixture(scope="module")
def wheels():
    """The locked libraries as files, so that an install needs no index."""

    def download(folder):
        options = ("--no-deps", "--require-hashes", "--requirement", LOCK)
        run(sys.executable, "-m", "pip", "wheel", "--quiet", *options, cwd=folder)

    key = f"{sys.version} {sysconfig.get_platform()} {LOCK.read_text(encoding='utf-8')}"
    return cached("wheels-host", key, download)


def install(source, folder, wheels):
    """A new environment, with only what `source` asks for. uv fills it far faster than pip."""
    venv.create(folder)
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    options = ("--no-config", "--no-index", "--find-links", wheels, "--python", folder)
    unpacked = ("--cache-dir", folder.parents[1] / "unpacked")
    run(sys.executable, "-m", "uv", "pip", "install", *options, *unpacked, source, cwd=folder)
    return Path(paths["scripts"]), Path(paths["purelib"])


@contextmanager
def served(scripts, cwd):
    command = [scripts / "inglenook", "serve", "--port=0", "--no-lessons"]
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())
            assert address, "inglenook serve printed no address"
            yield address[0]
        finally:
            server.terminate()


@pytest.mark.parametrize("source", [from_wheel, from_git])
def test_an_installed_copy_serves_the_site_and_plays(
    source, project, wheels, tmp_path, new_visitor
):
    scripts, installed = install(source(project), tmp_path / "environment", wheels)
    for path in project.glob("*/inglenook*/**/*.*"):
        assert installed.joinpath(*path.relative_to(project).parts[1:]).exists()
    run(scripts / "python", "-c", PLAY, cwd=tmp_path)
    with served(scripts, tmp_path) as url:
        page = quick_start(new_visitor(url).open("dance"))
        expect(page.get_by_role("button", name="Advance")).to_be_visible()
