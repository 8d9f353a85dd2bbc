import copy
import dataclasses
import json
import pickle
import subprocess
import sys
from collections import Counter
from typing import Any

import pytest

import inglenook
from inglenook import BadSetup, IllegalMove
from inglenook.asks import Ask, SplitAsks
from inglenook.basics import limits
from inglenook.bots.playing import next_bot_move
from inglenook.chance import Deck, Dice, keyed
from support.toy_game import TOY


@pytest.fixture
def table():
    return inglenook.new(TOY, seed="table", stack={"deck": "As Ks Qs 2h 3h 4h"})


def test_the_engine_imports_only_the_standard_library():
    script = """
import importlib, pkgutil, sys
before = set(sys.modules)
import inglenook
for module in pkgutil.walk_packages(inglenook.__path__, "inglenook."):
    importlib.import_module(module.name)
tops = {name.partition(".")[0] for name in set(sys.modules) - before}
print(*sorted(tops - sys.stdlib_module_names - {"__mp_main__"}))
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout.split() == ["inglenook"], result.stderr


def test_a_seat_is_found_by_id_or_by_name(table):
    assert table.seats == ("p1", "p2")
    assert table.frame("North") == table.frame("p1")
    assert table.frame("p1").view.hand == ("As", "Ks", "Qs")
    with pytest.raises(inglenook.MalformedMove, match="The seats are p1, p2"):
        table.frame("East")


def test_an_ask_keeps_its_id_while_others_move_and_is_answered_once(table):
    ask = table.frame("p2").ask("lay").id
    table.play("p1", "lay", card="As")
    table.play("p2", "lay", ask=ask, card="2h")
    with pytest.raises(IllegalMove, match="answered already"):
        table.play("p2", "lay", ask=ask, card="3h")


def test_refusals_say_whose_move_it_is(table):
    table.play("p1", "lay", card="As")
    with pytest.raises(IllegalMove, match=r"not North's move. The table waits for South"):
        table.play("p1", "lay", card="Ks")


def test_a_private_line_reaches_only_its_audience(table):
    table.play("p1", "lay", card="As")
    assert [line.text for line in table.frame("p1").log] == ["You laid As."]
    assert table.frame("p2").log == table.frame().log == ()
    assert "As" not in table.story() + table.draw() + table.frame("p2").to_json()


def test_undo_before_a_reveal_leaves_no_trace_but_a_count_for_other_copies(table):
    before = table.frame("p1"), json.loads(table.save()) | {"changes": {"undo p1/1": 1}}
    table.play("p1", "lay", card="As")
    table.undo()
    assert (table.frame("p1"), json.loads(table.save())) == before
    with pytest.raises(IllegalMove, match="no move to take back"):
        table.undo()


def test_going_back_past_a_reveal_stays_in_the_log_and_draws_the_same_cards(table):
    table.play("p1", "lay", card="As")
    table.play("p2", "lay", card="2h")
    state = table.state
    table.undo()
    assert "take back one move" in table.frame().log[-1].text
    table.play("p2", "lay", card="2h")
    assert table.state == state
    assert "take back one move" in table.story()
    assert inglenook.load(table.save(), TOY).frame("p1") == table.frame("p1")


def test_a_redo_takes_back_the_word_of_an_undo(table):
    for card in "As", "2h", "Ks", "3h":
        table.play(table.waiting[0], "lay", card=card)
    table.undo()
    table.play("p2", "lay", card="4h")
    before = table.save()
    table.undo(4)
    table.redo(2)
    assert "take back 3 moves" in table.frame().log[-1].text
    table.redo(2)
    assert table.save() == before


def test_a_fair_undo_takes_back_every_answer_that_a_reveal_exposed():
    table = inglenook.new("dance")
    for _ in range(2):
        table.answer("p1", *table.frame("p1").choices()[0])
        table.play("p1", "narrate", text="Wait for it.")
        assert (table.fair_undo(), table.unsealing("p1"), table.unsealing("p2")) == (1, 2, 0)
        table.answer("p2", *table.frame("p2").choices()[0])
    assert [table.fair_undo(moves) for moves in range(1, 7)] == [3, 3, 3, 6, 6, 6]


@pytest.mark.parametrize(
    "twin", [copy.copy, copy.deepcopy, lambda t: pickle.loads(pickle.dumps(t))]
)
def test_a_copy_is_a_fork(table, twin):
    table.play("p1", "lay", card="As")
    table.undo()
    table.watch(lambda: pytest.fail("a copy has no watchers"), last=True)
    before, other = table.save(), twin(table)
    other.give("p2", "easy")
    other.redo()
    other.edit_story("title", text="Ours")
    assert (table.save(), len(table.undone), other.move_count) == (before, 1, 1)


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_tables_and_bots_pickle(game):
    pair = inglenook.selfplay(game, "pickle", max_moves=3), inglenook.bot(game, "easy", 1)
    pairs = pair, pickle.loads(pickle.dumps(pair))
    one, other = (bot.move(table.frame(table.waiting[0])) for table, bot in pairs)
    assert one == other


def test_a_watcher_that_raises_stops_no_other(table, caplog):
    calls = []
    table.watch(lambda: calls.append("last"), last=True)
    table.watch(lambda: 1 / 0)
    table.watch(lambda: calls.append("next"))
    table.play("p1", "lay", card="As")
    assert calls == ["next", "last"]
    assert "ZeroDivisionError" in caplog.text


def test_a_new_move_ends_redo(table):
    table.play("p1", "lay", card="As")
    table.undo()
    table.play("p1", "lay", card="Ks")
    with pytest.raises(IllegalMove):
        table.redo()


def test_any_earlier_frame_can_be_seen_again(table):
    seen = [table.frame("p1")]
    for seat, card in ("p1", "As"), ("p2", "2h"), ("p2", "3h"):
        table.play(seat, "lay", card=card)
        seen.append(table.frame("p1"))
    assert [table.frame("p1", at) for at in range(4)] == seen


def test_a_fork_goes_its_own_way(table):
    calls = []
    stop = table.watch(lambda: calls.append(table.move_count))
    fork = table.fork()
    fork.play("p1", "lay", card="As")
    table.play("p1", "lay", card="Ks")
    stop()
    table.undo()
    assert calls == [1]
    assert [move.fields["card"] for move in fork.moves] == ["As"]


def test_a_bot_makes_the_same_choice_after_an_undo(table):
    table.give("p2", "easy")
    move = next_bot_move(table)
    table.answer(*move)
    assert next_bot_move(table) is None
    table.undo()
    assert next_bot_move(table) == move


def test_play_stops_before_a_save_could_pass_its_limits(table, monkeypatch):
    monkeypatch.setattr(limits, "SAVE_BYTES", 600_000)
    with pytest.raises(IllegalMove, match="filled its"):
        for _ in range(10):
            table.play("p1", "narrate", text="🐙" * limits.TEXT)
    assert inglenook.load(table.save(), TOY).move_count == 2
    monkeypatch.setattr(limits, "MOVES", 2)
    with pytest.raises(IllegalMove, match="at most 2 moves"):
        table.play("p1", "lay", card="As")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"players": ["Ann"]}, "2 to 4 players, not 1"),
        ({"players": "Ann"}, "list of names"),
        ({"players": ["Ann", "Ann "]}, "Two players are called Ann"),
        ({"players": ["Ann", " "]}, "needs a name"),
        ({"options": {"rounds": 0}}, "Rounds"),
        ({"rulings": {"quiet": True}}, "'quiet' is not among: loud"),
        ({"stack": {"deck": "Zz"}}, "'Zz' is not a card"),
        ({"stack": {"deck": "AsKh"}}, "write As Kh"),
        ({"stack": {"deck": "X1"}}, "'X1' is not in deck"),
        ({"stack": {"dice": [1]}}, "can stack deck"),
        ({"bots": {"p2": "genius"}}, "random, easy, strong"),
    ],
)
def test_a_bad_set_up_names_its_cause(arguments, words):
    with pytest.raises(BadSetup, match=words):
        inglenook.new(TOY, **arguments)


def test_an_unknown_game_lists_the_known():
    with pytest.raises(BadSetup, match="dance, dulse, dust-devils, hounds, wine-dark-sea"):
        inglenook.new("chess")


def test_seeds_are_128_fresh_bits():
    seeds = {inglenook.new(TOY).setup.seed for _ in range(5)}
    assert [len(bytes.fromhex(seed)) for seed in seeds] == [16] * 5


def test_the_top_card_is_the_lowest_hash_whatever_order_the_cards_came_in():
    deck = Deck("seed", "deck").shuffled("abcdef")
    assert deck == Deck("seed", "deck").shuffled("fedcba")
    assert deck.draw()[0] == (min("abcdef", key=lambda card: keyed("seed", "deck", 1, card)),)
    assert keyed("ab", "c") != keyed("a", "bc")


def test_dice_are_fair_and_more_dice_keep_the_first():
    dice = Dice("seed", "dice")
    faces = dice.roll(6000)[0]
    assert faces[:3] == dice.roll(3)[0]
    assert all(900 < Counter(faces)[face] < 1100 for face in range(1, 7))
    assert Dice("seed", "dice", stacked=(6, 6)).roll(3)[0] == (6, 6, faces[2])


def test_importing_inglenook_gives_its_modules_without_loading_any_game():
    script = """
import sys, inglenook
assert not [name for name in sys.modules if name.startswith("inglenook.games.")]
print(inglenook.Game, inglenook.odds.Exact, inglenook.poker.Rank, inglenook.links.load)
"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_a_frame_shows_as_one_line(table):
    assert repr(table.frame("p1")) == "<Frame of high-card for p1 at move 0, asked: lay>"


def test_a_frame_of_ones_own_game_comes_back_from_json(table):
    frame = table.frame("p1")
    for game in TOY, dataclasses.replace(TOY, view_type=Any):
        assert inglenook.Frame.from_json(frame.to_json(), game) == frame
    plain = inglenook.Frame.from_json(frame.to_json())
    assert (plain.view, plain.asks) == ({"hand": ["As", "Ks", "Qs"], "rounds": 3}, frame.asks)


def test_a_kind_offered_twice_is_listed_twice_so_that_the_contract_can_refuse_it():
    twice = SplitAsks(lambda state: [Ask("p1", "go", "Go")] * 2, lambda state: ())
    assert [(ask.seat, ask.kind) for ask in twice(None)] == [("p1", "go")] * 2
