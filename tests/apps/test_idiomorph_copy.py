"""The copy of idiomorph that ships with the boards is the pinned package's."""

import json
from pathlib import Path

from inglenook_apps.kit import assets

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "node_modules/idiomorph"


def test_the_copy_equals_the_pinned_package():
    assert PACKAGE.exists(), "Run `npm ci` first."
    pinned = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["idiomorph"]
    assert json.loads((PACKAGE / "package.json").read_bytes())["version"] == pinned
    for copy, source in ("min.js", "dist/idiomorph.min.js"), ("LICENSE", "LICENSE"):
        assert assets.read(f"static/idiomorph.{copy}") == (PACKAGE / source).read_text("utf-8")
