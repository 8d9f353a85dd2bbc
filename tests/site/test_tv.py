"""What a second window is sent, and what it shows."""

import json
from html import unescape

import pytest

import inglenook
from inglenook_apps.device.device import Device
from inglenook_apps.widgets import Board
from inglenook_site.page import bus
from inglenook_site.page.tv import SecondWindow, TvSender
from support.screens import Clicker


def next_move(table, player):
    return table.waiting[0], *player.move(table.frame(table.waiting[0]))


class Windows:
    """A table, and the TV that follows it."""

    def __init__(self, table, monkeypatch):
        self.sent, self.tv = [], Clicker(Board(SecondWindow(table.game.id)))
        monkeypatch.setattr(bus, "_post", self._post)
        self.device = Device(table.game, table=table)
        casting = TvSender(self.device)
        self.device.param.watch(lambda event: casting.before_draw(), "changes")
        casting.start(True)

    def _post(self, topic, text):
        self.sent.append(text)
        self.tv.screen.receive(json.loads(text))


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_the_tv_follows_moves_undo_and_pause(game, monkeypatch):
    table = inglenook.new(game, seed="driftwood")
    windows, player = Windows(table, monkeypatch), inglenook.bot(game, "random", seed="1")
    while not table.over and table.move_count < 30:
        table.answer(*next_move(table, player))
        assert windows.tv.screen.tv_content().public == table.frame()
        assert 'data-screen="tv"' in windows.tv.html
        assert "look away" not in windows.tv.text.lower()
        asks = [ask for seat in table.waiting for ask in table.frame(seat).asks]
        prompts = [ask.prompt for ask in asks if ask.prompt and not ask.secret]
        assert not prompts or prompts[0] in unescape(windows.tv.text)
    table.undo(3)
    assert windows.tv.screen.tv_content().public == table.frame()
    windows.device.pause(True)
    windows.tv.screen.receive(None)
    assert "Let's pause" in windows.tv.text
    assert "tv-picture" not in windows.tv.html
    assert "driftwood" not in "".join(windows.sent)
    parts = {part for text in windows.sent for part in json.loads(text)}
    assert parts == {"whole", "change", "questions", "paused", "leave_out", "cue"}


@pytest.mark.parametrize("game", ["dance", "dust-devils", "wine-dark-sea"])
def test_twin_games_that_differ_in_a_secret_send_the_same(game, monkeypatch):
    table, compared = inglenook.new(game, seed="twins"), 0
    players = [inglenook.bot(game, "random", seed=seed) for seed in "12"]
    while not table.over and table.move_count < 150 and compared < 3:
        one, other = twins = table.fork(), table.fork()
        for twin, player in zip(twins, players, strict=True):
            twin.answer(*next_move(twin, player))
        if one.state != other.state and one.frame() == other.frame():
            compared += 1
            first, second = (Windows(twin, monkeypatch) for twin in twins)
            assert (first.sent, first.tv.html) == (second.sent, second.tv.html)
        table = one
    assert compared
