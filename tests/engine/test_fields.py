from random import Random

import pytest

from inglenook import IllegalMove, MalformedMove
from inglenook.fields import Option, Picks, Text, check_fields, random_fields
from support.toy_game import EVERY_FIELD

GOOD = {"mood": "calm", "coins": {"left": 2}}


def test_fields_left_out_take_their_defaults():
    assert check_fields(EVERY_FIELD, GOOD).plain() == {
        "mood": "calm",
        "tools": [],
        "luck": 1,
        "coins": {"left": 2, "right": 0},
        "motto": "Onward",
        "bold": False,
        "crew": [],
    }


def test_random_answers_are_legal_and_hashable():
    rng = Random(1)
    answers = {check_fields(EVERY_FIELD, random_fields(EVERY_FIELD, rng)) for _ in range(200)}
    assert len(answers) > 150


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"mood": None}, "Mood: nothing is chosen yet"),
        ({"mood": "sad"}, "Not today"),
        ({"mood": "odd"}, "'odd' is not on offer .calm, wild."),
        ({"tools": ["map", "map"]}, "twice"),
        ({"tools": ["map", "rope", "lamp"]}, "at most 2"),
        ({"luck": 4}, "from 0 to 3"),
        ({"coins": {"left": 1}}, "exactly 2, not 1"),
        ({"coins": {"left": 3, "right": -1}}, "Left takes from 0 to 2"),
        ({"coins": {"middle": 2}}, "'middle' is not among"),
        ({"motto": "x" * 201}, "201 characters is over the limit of 200"),
        ({"crew": [{}, {"age": 0}]}, "Crew, row 2. Age"),
        ({"crew": [{}] * 4}, "0 to 3 rows"),
    ],
)
def test_an_illegal_value_is_refused_with_its_cause(change, words):
    with pytest.raises(IllegalMove, match=words) as refusal:
        check_fields(EVERY_FIELD, GOOD | change)
    assert not isinstance(refusal.value, MalformedMove)


@pytest.mark.parametrize(
    "change",
    [
        {"mood": 1},
        {"tools": "map"},
        {"luck": True},
        {"luck": "1"},
        {"coins": [1, 1]},
        {"motto": "\ud83d"},
        {"bold": 1},
        {"crew": [7]},
        {"colour": "red"},
    ],
)
def test_a_value_of_the_wrong_type_is_malformed(change):
    with pytest.raises(MalformedMove):
        check_fields(EVERY_FIELD, GOOD | change)


def test_picks_can_be_held_to_one_group():
    cards = tuple(Option(card, card, group=card[1]) for card in ("4c", "5c", "5h"))
    field = Picks("cards", "Cards", cards, least=1, one_group="One suit only.")
    with pytest.raises(IllegalMove, match="One suit only"):
        field.check(["4c", "5h"])
    drawn = {frozenset(field.check(field.random(Random(n)))) for n in range(50)}
    assert drawn == set(map(frozenset, (["4c"], ["5c"], ["5h"], ["4c", "5c"])))


def test_text_loses_its_control_characters_and_nothing_else():
    assert Text("t", "T").check("a\x1b[2J\x00\tשלום\u200f 👩‍👧") == "a[2J\tשלום\u200f 👩‍👧"


def test_text_keeps_its_lines_only_where_it_is_long():
    assert Text("t", "T").check(" a\r\nb ") == "a b"
    assert Text("t", "T", long=True).check(" a\r\nb ") == "a\nb"
