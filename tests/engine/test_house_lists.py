"""How a group's own entries are dealt, and games in which the computer takes no seat."""

from dataclasses import replace

import pytest

import inglenook
from inglenook.basics.answers import Answers
from inglenook.chance import dealt
from inglenook.errors import BadSetup
from inglenook.fields import Rows, Text, use_of
from inglenook.games import find_game

STOCK = [{"name": name} for name in "abcdefgh"]
OURS = [{"name": "Y"}, {"name": "Z"}]
PLACES = Rows("places", "Places", (Text("name", "Name"),), 1, 20, tuple(map(Answers, STOCK)))
DANCE = find_game("dance")
LISTED = replace(DANCE, options=(*DANCE.options, PLACES, use_of(PLACES)))


def deal(use, rows, seed=0, **how):
    setup = LISTED.set_up(seed=seed, options={"places": rows, "places_use": use})
    return "".join(row["name"] for row in dealt(setup, PLACES, **how))


@pytest.mark.parametrize("seed", range(5))
def test_ours_come_first_or_alone_and_the_order_is_otherwise_kept(seed):
    mixed = deal("mixed", STOCK + OURS, seed)
    assert sorted(mixed) == sorted("abcdefghYZ")
    assert deal("first", STOCK + OURS, seed) == "".join(sorted(mixed, key=str.islower))
    assert deal("only", STOCK + OURS, seed) == "".join(filter(str.isupper, mixed))


def test_a_list_may_keep_its_written_order():
    assert deal("first", STOCK + OURS, shuffled=False) == "YZabcdefgh"


def test_a_group_with_no_entries_of_its_own_gets_the_stock_ones():
    assert deal("only", STOCK) == deal("mixed", STOCK)


def test_the_computer_is_refused_a_seat_with_the_games_reason():
    game = replace(DANCE, people_only=lambda options, rulings: "It has no hands.")
    table = inglenook.new(game)
    table.give("p2", None)
    for attempt in (
        lambda: table.give("p2", "easy"),
        lambda: inglenook.new(game, bots={"p2": "easy"}),
        lambda: inglenook.selfplay(game),
        lambda: inglenook.simulate(game, 1, bots={}),
    ):
        with pytest.raises(BadSetup, match="It has no hands"):
            attempt()
    assert not table.bots
