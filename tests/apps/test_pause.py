"""Pause is a safety tool, so it holds."""

import json

import inglenook
from inglenook_apps.device import pause
from inglenook_apps.device.drafts import Drafts
from inglenook_apps.widgets import Board
from support.screens import Clicker, controls_in
from support.toy_game import TOY


def test_nothing_works_behind_a_pause_and_the_device_is_put_down():
    table = inglenook.new(TOY, stack={"deck": "As Ks Qs 2h 3h 4h"})
    screen = Clicker.at(table).click("I am North", "As", "I am South", "Pause")
    assert [name for name, _ in controls_in(screen.html)] == ["Everyone is ready"]
    screen.send("history.undo").send("device.leave")
    assert (screen.device.table, table.move_count) == (table, 1)
    assert "Pass the device to South" in screen.click("Everyone is ready").text


def test_a_pause_outlives_a_reload():
    first = Clicker.at(inglenook.new(TOY)).click("Pause").device
    again = Clicker.of(TOY)
    again.device.begin(first.table.fork(), json.loads(json.dumps(first.drafts.values)))
    assert "Let's pause" in again.text
    assert "Let's pause" not in again.click("Everyone is ready").text


def test_the_clock_stands_still(monkeypatch):
    signal, readings = pause.Pause(Drafts()), []
    for now, on in (100, True), (160, True), (200, False), (205, False):
        monkeypatch.setattr(pause, "time", lambda now=now: now)
        signal.set(on)
        readings.append(signal.clock())
    assert readings == [100, 100, 100, 105]


def test_a_pause_reaches_every_board_at_the_table():
    table = inglenook.new("dance")
    north, south = (Clicker(Board(table, seat=seat)) for seat in table.seats)
    elsewhere = Clicker.at(inglenook.new("dance"))
    north.click("Pause")
    late = Clicker.at(table)
    assert [each.device.paused for each in (south, late, elsewhere)] == [True, True, False]
    south.click("Everyone is ready")
    assert not (north.device.paused or late.device.paused)
