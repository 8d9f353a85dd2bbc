"""Run Node, npm and pip, and say plainly what went wrong."""

import functools
import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from inglenook_site.builder.errors import BuildError

OLDEST_NODE = 20
GET_NODE = f"Install Node.js {OLDEST_NODE} or newer, with npm, from https://nodejs.org."
SCRIPTS = Path(__file__).parents[1] / "node"


def run(command: Sequence[str | Path], failure: str, cwd: Path | None = None, **env: str) -> str:
    """Run a command and return its output. On an error, raise `failure` with its last lines."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | env,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        last = (done.stderr.strip() or done.stdout.strip()).splitlines()[-25:]
        raise BuildError("\n".join([failure, *(f"    {line[:300]}" for line in last)]))
    return done.stdout


def program(name: str) -> str:
    """Return the path of `node` or `npm`."""
    found = shutil.which(name)
    if found is None:
        raise BuildError(f"Building the site needs `{name}`, which is not on PATH. {GET_NODE}")
    return found


@functools.cache
def node() -> str:
    """Return the path of Node.js, after checking its version."""
    found = program("node")
    version = run([found, "--version"], f"Node.js does not start. {GET_NODE}").strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < OLDEST_NODE:
        raise BuildError(f"Node.js {version} is too old to build the site. {GET_NODE}")
    return found
