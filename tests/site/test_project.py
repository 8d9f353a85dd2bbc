"""build.py and the pin files."""

import os
import re
import runpy
import socket
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from inglenook_site.builder.tools import fetch
from inglenook_site.page.python_version import VERSION
from support.brokers import Broker, Tap

ROOT = Path(__file__).parents[2]
LOCK = ROOT / "requirements-dev.txt"
BUILD = runpy.run_path(str(ROOT / "build.py"))
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PINS = [
    LOCK,
    ROOT / "package-lock.json",
    *sorted(fetch.PINS.glob("*.txt")),
]


def build_py(*args, **variables):
    command = [sys.executable, ROOT / "build.py", *args]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | variables)


def test_build_py_asks_for_node_before_installing_anything(tmp_path):
    refused = build_py("serve", PATH=str(tmp_path))
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "Install Node.js 20 or newer" in refused.stderr


def test_build_py_explains_itself():
    assert "python3 build.py serve" in build_py("--help").stdout
    refused = build_py("sreve")
    assert refused.returncode == 1
    assert "no command called sreve" in refused.stderr


@pytest.mark.parametrize("path", PINS, ids=lambda path: path.name)
def test_pins_have_hashes_and_no_download_addresses(path):
    text = path.read_text(encoding="utf-8")
    assert '"resolved"' not in text
    if path.suffix == ".txt":
        entries = [e for e in text.replace("\\\n", "").splitlines() if e and e[0] != "#"]
        assert all(re.search("sha256:|sha512-", entry) and "://" not in entry for entry in entries)


def test_the_sites_files_that_comments_and_docs_cite_exist():
    site, citation = fetch.PINS.parent, re.compile(r"\b(?:builder|page|web)/[\w/-]+\.(?:py|js)\b")
    cited = {
        (path.name, name)
        for path in (*site.rglob("*.py"), *site.rglob("*.js"), *ROOT.glob("docs/**/*.md"))
        for name in citation.findall(path.read_text("utf-8"))
    }
    assert cited
    assert not [(citer, name) for citer, name in cited if not (site / name).exists()]


def locked(path, python):
    """The version of each package that pip would take from `path` on that Python."""
    lines = re.findall(r"^\w.*?(?= \\| --hash)", path.read_text(encoding="utf-8"), re.MULTILINE)
    where = {"python_version": python, "python_full_version": f"{python}.9"}
    pins = [pin for pin in map(Requirement, lines) if not pin.marker or pin.marker.evaluate(where)]
    versions = {pin.name: next(iter(pin.specifier)).version for pin in pins}
    assert len(versions) == len(pins)
    return versions


@pytest.mark.parametrize("python", BUILD["PYTHONS"])
def test_the_lock_satisfies_pyproject(python):
    versions = locked(LOCK, python)
    lines = PROJECT["project"]["dependencies"] + PROJECT["dependency-groups"]["dev"]
    for wanted in map(Requirement, lines + PROJECT["tool"]["uv"]["constraint-dependencies"]):
        if not wanted.marker or wanted.marker.evaluate({"python_version": python}):
            assert versions[canonicalize_name(wanted.name)] in wanted.specifier, wanted


def test_the_compilers_pins_are_those_that_pyproject_names():
    versions = locked(fetch.PINS / "compiler.txt", VERSION)
    wanted = list(map(Requirement, PROJECT["dependency-groups"]["compiler"]))
    assert set(versions) == {each.name for each in wanted}
    assert all(versions[each.name] in each.specifier for each in wanted)


def test_a_failed_install_blames_the_network_only_when_it_is_at_fault(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("PIP_EXTRA_INDEX_URL", raising=False)

    def advice(*options):
        pip = (sys.executable, "-m", "pip", "download", "--disable-pip-version-check")
        with pytest.raises(SystemExit) as stop:
            BUILD["download"]("pip", *pip, "--retries=1", f"--dest={tmp_path}", *options, "absent")
        return stop.value.code.splitlines()[-1]

    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "needs the network" in advice(
            f"--index-url=http://127.0.0.1:{deaf.getsockname()[1]}"
        )
    assert "no wheel here for Python" in advice("--no-index")


def test_the_tests_use_aedes_when_mosquitto_will_not_start():
    not_a_broker = sys.executable
    with pytest.warns(match="Using aedes"), Broker(not_a_broker) as broker, Tap(broker):
        assert broker.program == "aedes"
