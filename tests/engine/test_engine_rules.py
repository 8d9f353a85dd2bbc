"""Small promises of the shared engine that no whole game happens to exercise."""

import json
from dataclasses import replace

import pytest

import inglenook
from inglenook import BadSave, Frame, IllegalMove
from inglenook.chance import Dice
from inglenook.game import at_random
from support.toy_game import PARTY, TOY


@pytest.mark.parametrize("sides", [2, 6, 20])
def test_dice_show_every_face_and_no_other(sides):
    faces, _ = Dice("seed", "dice").roll(400, sides)
    assert set(faces) == set(range(1, sides + 1))


def test_an_answer_is_too_late_once_its_ask_is_about_something_else():
    def asks(state):
        return tuple(replace(ask, about=state.laid[0]) for ask in TOY.asks(state))

    table = inglenook.new(replace(TOY, asks=asks), seed="late")
    first, second = (table.frame(seat).ask("lay") for seat in table.seats)
    table.play("p1", "lay", card=first.fields[0].options[0].value)
    with pytest.raises(IllegalMove, match="has moved on"):
        table.play("p2", "lay", ask=second.id, card=second.fields[0].options[0].value)


def test_the_bots_of_a_users_game_get_whole_frames():
    """A lazy frame can reach the state, and so every secret."""
    seen = set()

    def easy(frame, rng):
        seen.add(type(frame))
        return at_random(frame, rng)

    inglenook.selfplay(replace(TOY, bots={"easy": easy}), "whole", level="easy")
    assert seen == {Frame}


def test_a_move_with_other_facts_stops_a_load_at_that_move():
    save = json.loads(inglenook.selfplay(TOY, "facts").save())
    save["moves"][1]["digest"] = "00000000"
    with pytest.raises(BadSave, match="Move 2 of 6 turns out differently") as caught:
        inglenook.load(json.dumps(save), TOY)
    assert caught.value.table.move_count == 1


def test_a_bot_keeps_its_player_in_a_sequel_after_somebody_left():
    table = inglenook.new(PARTY, ["Ann", "Bo", "Cy"], "left", options={"rounds": 1})
    table.play("p1", "leave")
    table.give("p3", "random")
    for seat in "p2", "p3":
        table.play(seat, "lay", card=table.frame(seat).view.hand[0])
    sequel = table.sequel()
    assert (sequel.setup.players, dict(sequel.bots)) == (("Bo", "Cy"), {"p2": "random"})


def test_a_pack_with_a_choice_outside_its_options_is_refused():
    pack = json.loads(inglenook.save_pack(TOY)) | {"rounds": 9}
    with pytest.raises(BadSave, match="This pack has 'rounds'"):
        inglenook.load_pack(TOY, json.dumps(pack))
