"""The encryption and delivery of a room's messages, tested under Node."""

import re

import pytest

from support.room_scripts import run_script


@pytest.mark.parametrize("script", ["delivery", "secrecy"])
def test_under_node(script, tmp_path):
    output = run_script(f"{script}.test.mjs", tmp_path)
    assert re.search(r"\bpass [1-9]", output), output
