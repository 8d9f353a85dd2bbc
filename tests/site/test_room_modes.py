"""Real cards and dice in a room, and a company that changes during its game."""

from contextlib import suppress
from html import unescape
from random import Random

import pytest

import inglenook
from inglenook.basics.catalogue import IDS
from inglenook.errors import IllegalMove
from inglenook.fields import random_fields
from inglenook.games import find_game
from inglenook_site.page.rooms.host.newcomers import joining_ask
from support.room_pages import Pages

PLAYERS = ("Ann", "Ben", "Cy")


class Evening:
    """Ann hosts, Ben and Cy are guests, and a watcher is the TV."""

    def __init__(self, game, **rulings):
        self.pages, self.table = Pages(), inglenook.new(game, PLAYERS, "room", rulings=rulings)
        self.player = inglenook.bot(game, "random" if rulings else "easy", "room")
        self.host = self.pages.open(game, self.table)
        guests = [self.pages.seat(name, f"Seat as {name}") for name in PLAYERS[1:]]
        self.phones = dict(zip(self.table.seats, (self.host, *guests), strict=True))
        self.tv = self.pages.seat("Telly", "Let them watch").click("Menu", "Show on a TV")

    def play(self):
        """The next move, from the phone of the last seat that may make it."""
        table = self.table
        seat, before = table.waiting[-1], table.move_count
        kind, fields = self._legal_move(seat)
        self.phones[seat].play(kind, **fields)
        assert table.move_count == before + 1, self.phones[seat].device.notice
        self.agree()
        return seat, kind

    def _legal_move(self, seat):
        """Cards named at random may be ones that the seat cannot hold."""
        for _ in range(50):
            move = self.player.move(self.table.frame(seat))
            with suppress(IllegalMove):
                self.table.fork().answer(seat, *move)
                return move
        raise AssertionError(f"{seat} has no move")

    def agree(self):
        for seat, phone in self.phones.items():
            assert phone.device.frame == self.table.frame(seat)
        assert self.tv.device.public == self.table.frame()
        assert 'data-screen="tv"' in self.tv.html


@pytest.mark.parametrize(
    ("game", "ruling", "entries"),
    [
        ("hounds", "cards", {"respond", "turn"}),
        ("dust-devils", "cards", {"call"}),
        ("wine-dark-sea", "dice", {"faces"}),
    ],
)
def test_guests_enter_real_cards_and_dice_and_the_tv_follows(game, ruling, entries, caplog):
    evening = Evening(game, **{ruling: "real"})
    table, entered = evening.table, set()
    while not entries <= entered:
        assert table.move_count < 80, entered
        seat, kind = evening.play()
        entered |= {kind} if seat != "p1" else set()
        prompts = [ask.prompt for seat in table.waiting for ask in table.frame(seat).asks]
        assert any(prompt in unescape(evening.tv.text) for prompt in prompts)
    assert not caplog.records


@pytest.mark.parametrize("game", [game for game in IDS if find_game(game).seated])
def test_a_player_joins_plays_and_leaves_and_the_game_goes_on(game, caplog):
    evening = Evening(game)
    table = evening.table
    while not joining_ask(table):
        evening.play()
    dee = evening.pages.seat("Dee", "Add as a new player")
    [seat] = dee.device.connection.seats
    evening.phones[seat] = dee
    while evening.play()[0] != seat:
        assert table.move_count < 80
    assert evening.tv.device.public.name(seat) == "Dee"

    while not (leave := dee.ask("leave")):
        evening.play()
    dee.click("Menu", "Seats", leave.label)
    assert leave.id in dee.html
    dee.play("leave", **random_fields(leave.fields, Random(0)))
    evening.agree()
    evening.pages.drop(evening.phones.pop(seat))
    for _ in range(10):
        assert seat not in table.waiting
        evening.play()
    assert "who is not connected" not in evening.host.text
    assert not caplog.records


def test_the_tv_follows_a_guest_who_asks_for_another_cue():
    evening = Evening("hounds")
    while len(cues := evening.table.frame().cues) < 2:
        evening.play()
    assert cues[0] in evening.tv.text
    assert cues[1] in evening.phones["p2"].click("Another question").text
    assert cues[1] in evening.tv.text
    assert cues[0] not in evening.tv.text
