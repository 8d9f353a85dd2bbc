"""build.py and the pin files."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from inglenook_site.builder import fetch

ROOT = Path(__file__).parents[2]
LOCK = ROOT / "requirements-dev.txt"
PINS = [LOCK, *sorted(path for path in fetch.PINS.rglob("*") if path.is_file())]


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


def test_the_lock_satisfies_pyproject():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    locked = dict(re.findall(r"^([\w.-]+)==(\S+)", LOCK.read_text(encoding="utf-8"), re.MULTILINE))
    for line in project["project"]["dependencies"] + project["dependency-groups"]["dev"]:
        wanted = Requirement(line)
        assert locked[canonicalize_name(wanted.name)] in wanted.specifier, line
