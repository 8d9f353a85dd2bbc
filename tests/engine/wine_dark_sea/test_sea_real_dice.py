from collections import Counter

import pytest

import inglenook
from inglenook import BadSetup, IllegalMove
from support.voyaging import landed, seen


def rolling():
    table = landed(dice="real", rising_sea=True, hit=5)
    table.play("p1", "conflict", stakes="death")
    table.play("p2", "roll", mortality_time=1)
    return table


def test_the_step_says_how_many_dice_each_side_rolls_and_what_hits():
    ask = rolling().frame("p3").ask("faces")
    assert ask.prompt == "Odysseus rolls 5 dice and the island rolls 1 die. A 5 or 6 is a hit."
    assert not ask.secret


@pytest.mark.parametrize("faces", [{}, {"6": 4}, {"6": 5, "1": 1}, {"7": 5}])
def test_impossible_faces_are_refused_with_the_reason(faces):
    with pytest.raises(IllegalMove, match=r"Odysseus rolls 5 dice\. Enter one face, from 1 to 6"):
        rolling().play("p1", "faces", active=faces, resisting={"1": 1})


def test_real_dice_that_fall_as_the_house_dice_did_tell_the_same_voyage():
    house = inglenook.selfplay("wine-dark-sea", "twin")
    real = inglenook.new("wine-dark-sea", seed="twin", rulings={"dice": "real"})
    for at, move in enumerate(house.moves, 1):
        real.answer(move.seat, move.kind, move.fields)
        if seen(real).phase == "faces":
            sides = house.frame(None, at).view.conflict.sides
            active, resisting = (Counter(map(str, side.faces)) for side in sides)
            real.play("p1", "faces", active=active, resisting=resisting)
    assert real.move_count > house.move_count
    assert inglenook.load(real.save()).story() == house.story()


def test_the_computer_takes_no_seat():
    with pytest.raises(BadSetup, match="cannot roll real dice"):
        inglenook.new("wine-dark-sea", rulings={"dice": "real"}, bots={"p2": "easy"})
