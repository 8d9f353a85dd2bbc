"""What a notebook really passes: NumPy's numbers, and the wrong thing altogether."""

from functools import partial

import numpy as np
import pytest

import inglenook
from inglenook import odds, poker
from inglenook.cards import Hand
from support.toy_game import TOY


@pytest.mark.parametrize(
    "ask",
    [
        lambda n: odds.hounds_pass(n(9)),
        lambda n: odds.hounds_betrayal_doom(n(9), others=n(7), marks=n(3)),
        lambda n: odds.hounds_doom(n(2), marks=n(1)),
        lambda n: odds.devils_at_least("flush", n(20), n(2)),
        lambda n: odds.devils_win(n(7), [n(5), n(6)], trials=n(20)),
        lambda n: odds.devils_narrate(n(7), n(5)),
        lambda n: odds.wine_dark_sea_win(n(20), edge=n(1), against=n(40), base=n(3)),
        lambda n: odds.dulse_epilogues(n(2), n(1), 0.123456),
    ],
)
def test_odds_take_numpy_integers(ask):
    assert ask(np.int64) == ask(int)


def test_a_table_takes_numpy_integers_and_saves_plain_ones():
    table = inglenook.new(TOY, seed="1", options={"rounds": np.int64(2)})
    for luck in np.arange(2):
        table.play("p1", "boast", mood="calm", coins={"left": np.int8(2)}, luck=luck)
    table.undo(np.int64(1))
    assert table.frame(at=np.int64(0)).to_json()
    assert inglenook.load(table.save(), TOY).moves == table.moves


def test_numpy_flags_and_arrays_work_as_their_twins_do():
    def played(many, one):
        setup = {"rulings": {"loud": one(True)}, "stack": {"deck": many(["As", "Ks"])}}
        table = inglenook.new(TOY, many(["Ann", "Bo"]), one(7), **setup)
        fields = {"mood": one("calm"), "tools": many(["rope"]), "bold": one(False)}
        table.play(one("Ann"), one("boast"), coins={"left": one(2)}, **fields)
        dice = inglenook.new("wine-dark-sea", seed=1, stack={"dice": many([6, 1])})
        rows = inglenook.simulate(TOY, one(1), bots=many(["easy", "easy"]), progress=False)
        saves = [each.save().replace(each.identity, "") for each in (table, dice)]
        return saves, rows, repr(Hand(many(["As"]))), poker.rank(many(["As"]))

    assert played(np.array, lambda value: np.array([value])[0]) == played(list, lambda value: value)


@pytest.mark.parametrize("wrong", [np.zeros((2, 2)), object(), 10**5000, 1.5], ids=range(4))
def test_any_other_wrong_value_gets_our_own_error(wrong):
    table = inglenook.new(TOY)
    calls = [
        *(
            partial(inglenook.new, TOY, **{name: wrong})
            for name in ("players", "seed", "options", "rulings", "stack", "bots")
        ),
        lambda: inglenook.new(TOY, stack={"deck": [wrong]}),
        lambda: inglenook.new(TOY, rulings={"loud": wrong}),
        lambda: table.give("p1", wrong),
        lambda: table.play("p1", "lay", card=wrong),
        lambda: table.play("p1", "lay", ask=wrong),
        lambda: table.frame(wrong),
        lambda: table.undo(wrong),
    ]
    for call in calls:
        with pytest.raises((inglenook.BadSetup, inglenook.IllegalMove)):
            call()


def test_a_wrong_argument_is_named():
    table = inglenook.selfplay("dance", seed="1", max_moves=2)
    for call in table.undo, table.redo, lambda at: table.frame(at=at):
        with pytest.raises(inglenook.IllegalMove, match="takes a whole number, not '1'"):
            call("1")
    with pytest.raises(TypeError, match="takes a function"):
        table.watch(3)
    for wrong in table, inglenook.new("hounds").frame("p1"):
        with pytest.raises(inglenook.IllegalMove, match="from a table of dance"):
            inglenook.bot("dance").move(wrong)
    assert table.move_count == 2
