"""Real cards are entered in two taps each, and an impossible one is refused with the reason."""

import pytest

from inglenook import new
from inglenook.asks import Ask
from inglenook.cards import DECK, JOKERS, real_cards
from inglenook.game import Game
from inglenook_apps.forms.card_picker import card_picker
from inglenook_apps.widgets import Board
from support.screens import Clicker

BARRED = {"2c": "The 2 of clubs is Bo's."}
SHOW = real_cards("cards", "Show", 1, 3, deck=(*DECK, *JOKERS, "Kh'"), barred=BARRED)
GAME = Game(
    id="show",
    title="Show",
    start=lambda setup: (),
    asks=lambda shown: () if shown else (Ask("p1", "show", "Show", (SHOW,)),),
    apply=lambda shown, move: (move.fields["cards"], ()),
    view=lambda shown, seat: shown,
)


@pytest.fixture
def page(monkeypatch):
    def controls(self, frame, ask):
        form = self.form(ask)
        return form.wrap(card_picker(form, "cards"), form.submit())

    monkeypatch.setattr(Board, "draw_controls", controls)
    return Clicker.at(new(GAME))


def test_a_card_is_two_taps_a_joker_one_and_a_slip_is_taken_back(page):
    page.click("Ace", "10", "Spades", "Joker", "3", "Clubs", "Take back the 3", "Joker", "Show")
    assert page.frame.view == ("Ts", "X1", "X2")


def test_a_second_deck_gives_a_second_copy(page):
    assert page.click("King", "Hearts", "King", "Hearts", "Show").frame.view == ("Kh", "Kh'")


@pytest.mark.parametrize(
    ("taps", "reason"),
    [
        (["Hearts"], "rank first"),
        (["2", "Clubs"], "The 2 of clubs is Bo's."),
        (["3", "Clubs", "3", "Clubs"], "The 3 of clubs is entered already."),
        (["Joker", "Joker", "3", "Clubs", "4", "Clubs"], "That is 3 cards already."),
        (["Show"], "enter 1 to 3 cards."),
    ],
)
def test_an_impossible_entry_is_refused_with_the_reason(page, taps, reason):
    assert reason in page.click(*taps).text
    assert page.frame.view == ()
