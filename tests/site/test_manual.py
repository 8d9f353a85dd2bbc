"""The manual, as part of the built site."""

import json
import re

from inglenook_site.builder import Site
from inglenook_site.builder.inputs.settings import Settings
from inglenook_site.builder.web import manual


def test_the_manual_is_not_stored_for_offline_play(site_folder):
    assert (site_folder / "manual/index.html").is_file()
    stored = json.loads((site_folder / "offline.json").read_bytes())["files"]
    assert not [name for name in stored if name.startswith("manual/")]


def test_the_reference_is_generated_from_the_docstrings(site_folder):
    page = (site_folder / "manual/authors/reference/fields.html").read_text(encoding="utf-8")
    words = re.sub("<[^>]*>", "", page)
    assert "Number(name, label, low, high, default=None, *, note=" in words
    assert "The most characters." in words


def test_a_site_can_leave_the_manual_out(tmp_path):
    site = Site(tmp_path, ("dance",), Settings({"manual": False}))
    manual.add_manual(site)
    assert site.files == {}
