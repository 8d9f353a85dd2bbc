"""The level "search": it repeats, sees no secret, and plays a game that it has never met."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest

import inglenook
from inglenook import BadSetup, Game, IllegalMove
from inglenook.asks import Ask
from inglenook.fields import Number
from support.contract import sampled, with_state


def take(state, move):
    left, turn = state
    return (left - move.fields["count"], 1 - turn), ()


def nim_asks(state):
    left, turn = state
    count = Number("count", "How many?", 1, min(3, max(1, left)))
    return (Ask(f"p{turn + 1}", "take", "Take", (count,)),) if left else ()


# Whoever takes the last match wins, so the only good move leaves a multiple of four.
NIM = Game(
    id="nim",
    title="Nim",
    start=lambda setup: (7, 0),
    asks=nim_asks,
    apply=take,
    view=lambda state, seat: {"left": state[0], "turn": state[1]},
    imagine=lambda frame, rng: (frame.view["left"], frame.view["turn"]),
    score=lambda view, seat: float(not view["left"] and seat != f"p{view['turn'] + 1}"),
)


@pytest.mark.parametrize("left", [5, 6, 7, 9])
def test_it_finds_the_winning_move_in_a_users_game(left):
    frame = inglenook.new(replace(NIM, start=lambda setup: (left, 0))).frame("p1")
    assert inglenook.search(frame, Random(1), playouts=600) == ("take", {"count": left % 4})


def test_the_level_plays_a_users_game_to_the_end():
    assert inglenook.selfplay(NIM, "nim", level="search").over


def test_the_level_plays_one_of_our_games_in_selfplay():
    assert inglenook.selfplay("hounds", "level", level="search", max_moves=7).move_count == 7


def test_the_budget_counts_playouts():
    worlds = []
    game = replace(NIM, imagine=lambda frame, rng: worlds.append(1) or NIM.imagine(frame, rng))
    inglenook.search(inglenook.new(game).frame("p1"), Random(1), playouts=17)
    assert len(worlds) == 17


@pytest.mark.parametrize("missing", ["imagine", "score"])
def test_a_game_that_cannot_be_searched_is_told_what_it_lacks(missing):
    with pytest.raises(BadSetup, match=f"Nim has no `{missing}` function"):
        inglenook.bot(replace(NIM, **{missing: None}), "search")


@pytest.mark.parametrize("given", [{"playouts": 0}, {"depth": 1.5}, {"level": "search"}])
def test_a_bad_budget_is_refused(given):
    with pytest.raises(BadSetup):
        inglenook.search(inglenook.new(NIM).frame("p1"), Random(1), **given)


def test_a_seat_with_no_move_is_refused():
    with pytest.raises(IllegalMove, match="not waiting"):
        inglenook.search(inglenook.new(NIM).frame("p2"), Random(1))


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_its_moves_are_legal_and_repeat(game):
    quick = partial(inglenook.search, playouts=6, depth=8)
    for table in sampled(inglenook.selfplay(game, "search"), 12):
        for seat in table.waiting[:1]:
            move = quick(table.frame(seat), Random(2))
            assert quick(table.frame(seat), Random(2)) == move
            table.answer(seat, *move)


def test_it_does_not_see_a_sealed_action():
    table = inglenook.new("dance", seed="sealed")
    table.play("p1", "dance", action="advance")
    twin = with_state(table, replace(table.state, sealed=("jest", "")))
    first, second = (inglenook.search(each.frame("p2"), Random(3), 20) for each in (table, twin))
    assert first == second


def test_a_save_keeps_the_level():
    table = inglenook.new("dance", seed="saved")
    table.give("p2", "search")
    table.answer("p2", *inglenook.bot("dance", "search", 1).move(table.frame("p2")))
    loaded = inglenook.load(table.save())
    assert (loaded.bots, loaded.state) == ({"p2": "search"}, table.state)
