"""What a click or a slider's step costs on the site, in Frames built and in messages sent."""

import gc
import json

import panel as pn
import pytest

import inglenook
from inglenook import Table
from inglenook_site.page import bus, lab, stage


@pytest.fixture
def sent(monkeypatch):
    topics = []
    monkeypatch.setattr(bus, "_post", lambda topic, data: topics.append(topic))
    yield topics
    stage.close()
    lab.close()


def test_a_move_builds_one_frame_for_each_reply_and_two_for_the_screen(sent, monkeypatch):
    stage.open_game({"game": "dance"})
    device = stage.screen.device
    device.begin(inglenook.new("dance", seed="frames", bots={"p2": "easy"}))
    [ask], built, frame = device.frame.asks, [], Table.frame
    monkeypatch.setattr(Table, "frame", lambda *given: built.append(given[1]) or frame(*given))
    stage.screen.handle("forms.play", {"form": ask.id, "fields": {"action": "advance"}})
    assert built == ["p2", None, "p1"]


def test_a_slider_step_is_one_message(sent):
    lab.open_lab({"game": "wine-dark-sea", "from_game": False})
    mirror = lab._mirror
    slider = mirror.root.select_one({"title": mirror.view.select(pn.widgets.IntSlider)[0].label})
    step = {"kind": "ModelChanged", "model": {"id": slider.id}, "attr": "value", "new": 5}
    sent.clear()
    message = {"number": mirror.number, "patch": {"events": [step]}}
    assert json.loads(bus.receive("lab.patch", json.dumps(message))) == {"value": None}
    assert sent == ["lab.patch"]


def test_garbage_waits_for_the_answer_even_if_that_is_no(monkeypatch):
    def refuse(data):
        raise bus.Refused(f"collecting: {gc.isenabled()}")

    monkeypatch.setitem(bus._handlers, "try", refuse)
    assert "collecting: False" in bus.receive("try", "null")
    assert gc.isenabled()
