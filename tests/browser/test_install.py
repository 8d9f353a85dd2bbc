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

from browsing import quick_start

ROOT = Path(__file__).parents[2]
PLAY = """
import sys, inglenook, inglenook_apps, inglenook_site
for package in (inglenook, inglenook_apps, inglenook_site):
    assert package.__file__.startswith(sys.prefix), package.__file__
board = inglenook_apps.play("dance")
assert "Quick start" in board.__panel__().html
board.table.play(board.table.seats[0], "dance", action="advance")
assert "Quick start" not in board.__panel__().html
"""


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "project"
    for name in ("engine", "apps", "site"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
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


def install(source, folder):
    """A new environment. It borrows this one's libraries, but not its Inglenook."""
    venv.create(folder)
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    scripts = Path(paths["scripts"])
    options = ("--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed")
    run(scripts / "python", "-m", "pip", "install", *options, source, cwd=folder)
    return scripts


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
def test_an_installed_copy_serves_the_site_and_plays(source, project, tmp_path, new_visitor):
    scripts = install(source(project), tmp_path / "environment")
    [installed] = (tmp_path / "environment").rglob("site-packages/borrowed.pth")
    for path in project.glob("*/inglenook*/**/*.*"):
        assert installed.parent.joinpath(*path.relative_to(project).parts[1:]).exists()
    run(scripts / "python", "-c", PLAY, cwd=tmp_path)
    with served(scripts, tmp_path) as url:
        page = quick_start(new_visitor(url).open("dance"))
        expect(page.get_by_role("button", name="Advance")).to_be_visible()
