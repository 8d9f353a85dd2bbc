"""Runs web/rooms/ under Node."""

import shutil
import subprocess
from pathlib import Path

from inglenook_site.builder.tools.programs import node
from inglenook_site.builder.web.html_pages import WEB


def run_script(name, folder, given=""):
    """Run a script from tests/rooms/, beside a copy of the modules that Node will take as such."""
    shutil.copytree(WEB / "rooms", folder / "rooms", dirs_exist_ok=True)
    for shared in "awake.js", "messages.js":
        shutil.copy(WEB / shared, folder)
    (folder / "package.json").write_text('{"type": "module"}')
    for script in (Path(__file__).parents[1] / "rooms").glob("*.mjs"):
        shutil.copy(script, folder)
    done = subprocess.run(
        [node(), name], cwd=folder, input=given, capture_output=True, encoding="utf-8", timeout=300
    )
    assert done.returncode == 0, done.stdout[-8000:] + done.stderr[-4000:]
    return done.stdout
