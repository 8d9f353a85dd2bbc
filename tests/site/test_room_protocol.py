"""The encryption and delivery of a room's messages, tested under Node."""

import json
import re

import pytest

from inglenook_site.builder.tools import fetch
from inglenook_site.page.rooms.frame_sync import FrameSender
from support.brokers import aedes_modules
from support.long_game import long_hounds
from support.room_scripts import run_script


@pytest.mark.parametrize("script", ["delivery", "secrecy", "permissions", "succession"])
def test_under_node(script, tmp_path):
    output = run_script(f"{script}.test.mjs", tmp_path)
    assert re.search(r"\bpass [1-9]", output), output


def test_a_full_room_holds_up_on_a_slow_broker_and_refusals_are_noticed(tmp_path):
    """With `pytest -s`, this prints how long each stage took."""
    mqtt = fetch.npm_package("mqtt") / "dist" / "mqtt.esm.js"
    table = long_hounds(100)
    senders = {seat: FrameSender(table.frame(seat or None, 92)) for seat in ("", "p2")}
    given = {
        "modules": str(aedes_modules()),
        "mqtt": str(mqtt),
        "copy": {seat: sender.full_copy() for seat, sender in senders.items()},
        "moves": [
            {
                seat: sender.advance(table.frame(seat or None, at))
                for seat, sender in senders.items()
            }
            for at in range(93, 101)
        ],
    }
    output = run_script("crowd.test.mjs", tmp_path, json.dumps(given))
    print(output)
    assert re.search(r"\bpass 3", output), output
