"""Frames as the first release wrote them, with their logs cut short: a guest keeps such a copy."""

import json
from pathlib import Path

import pytest

from inglenook import Frame
from inglenook.drawing.recap import recap
from inglenook.drawing.snapshot import draw_frame
from inglenook.games import find_game
from inglenook_site.page.rooms.guest.part import GuestScreen
from support.room_pages import BROKERS, Pages, Phone

COPIES = json.loads(Path(__file__).with_name("frozen_copies.json").read_bytes())


@pytest.mark.parametrize("copy", COPIES, ids=lambda copy: f"{copy['game']}-{copy['moves']}")
def test_it_opens_with_no_host(copy):
    frame, game = Frame.from_json(json.dumps(copy)), find_game(copy["game"])
    assert [line.text for line in frame.log] == [line["text"] for line in copy["log"]]
    assert "<svg" in draw_frame(game, frame) and recap(game, frame)

    details = {"token": "visit", "build": "2", "brokers": BROKERS, "state": {"admitted": True}}
    guest = Phone(Pages(), GuestScreen(game.id, copy=copy, **details), "visit")
    assert guest.device.public == frame
    for page in "", *guest.screen.parts.keys() & {"story", "sheets", "coach", "table", "rules"}:
        assert not guest.send("device.open_page", page=page).failed
    told = [line.text for line in frame.log if line.style == "story"]
    assert told[-1] in guest.send("device.open_page", page="story").text
