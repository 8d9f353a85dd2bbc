import json
from pathlib import Path
from random import Random

import pytest

import inglenook
from inglenook import BadSave, limits
from toy_game import TOY

FROZEN = Path(__file__).parents[1] / "saves"


@pytest.fixture(scope="module")
def table():
    table = inglenook.selfplay(TOY, "saves", players=["Zoë 🐙", "שלום"], options={"rounds": 5})
    table.play("p1", "narrate", text='A "quoted" [line}\nand another')
    return table


def edited(table, **changes):
    return json.dumps(json.loads(table.save()) | changes)


def refusal(data):
    with pytest.raises(BadSave) as caught:
        inglenook.load(data, TOY)
    return caught.value


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_every_released_save_opens_whole(game):
    paths = list(FROZEN.glob(f"{game}.*.json"))
    assert paths
    for path in paths:
        table = inglenook.load(path.read_bytes())
        assert table.move_count == len(json.loads(path.read_bytes())["moves"]) > 10


@pytest.mark.parametrize(
    "passed_on",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: f"```json\n{text}```\n",
        lambda text: text.replace('"version":1', '"version":1.0'),
        lambda text: f"\n\n {text} \n\x1a",
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True, ensure_ascii=False),
    ],
)
def test_a_file_as_people_pass_it_on_opens_the_same(table, passed_on):
    assert inglenook.load(passed_on(table.save()), TOY).save() == table.save()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not UTF-8 or UTF-16"),
        ("Dear diary", "does not hold a JSON object"),
        ('{"name": "left-pad"}', "some other JSON"),
        ('{"format": "inglenook-pack", "version": 1}', "pack, not a save"),
        ('{"format": "inglenook-sa', "cut short"),
        ('{"a":' + "[" * 100_000, "deeper than the limit of 32"),
        (b" " * (limits.SAVE_BYTES + 1), "limit of 16 MB"),
        (None, "text or bytes"),
    ],
    ids=range(9),
)
def test_a_foreign_file_is_named_for_what_it_is(data, words):
    error = refusal(data)
    assert words in str(error)
    assert error.table is None


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 2}, "newer Inglenook"),
        ({"revision": 2}, "newer rules of High Card"),
        ({"game": "chess"}, "no game called 'chess'"),
        ({"seed": None}, '"seed" is missing'),
        ({"moves": [0] * 50_001}, "limit of 50,000"),
        ({"seed": "another"}, "Move 1 of 11"),
        ({"rulings": {}}, '"loud" is missing'),
    ],
)
def test_an_edited_heading_is_named(table, change, words):
    assert words in str(refusal(edited(table, **change)))


@pytest.mark.parametrize(
    ("at", "change", "words"),
    [
        (4, {"fields": {"card": "Zz"}}, "Move 5 of 11 is not legal"),
        (5, {"digest": "0"}, "Move 6 of 11 turns out differently"),
        (5, {"chance": [["deck", "As", "As"]]}, "Move 6 of 11 draws or rolls differently"),
        (10, {"fields": {"text": "x" * 10_001}}, "limit of 10,000"),
    ],
)
def test_an_edited_move_stops_the_load_and_offers_the_game_before_it(table, at, change, words):
    moves = json.loads(table.save())["moves"]
    moves[at] |= change
    error = refusal(edited(table, moves=moves))
    assert words in str(error)
    assert error.move == at + 1
    assert error.table.frame("p1") == table.frame("p1", at)


def test_a_file_cut_anywhere_keeps_every_whole_move(table):
    text = table.save().rstrip()
    first = text.index('"moves"')
    for end in range(1, len(text)):
        error = refusal(text[:end])
        assert "cut short" in str(error), text[:end]
        if end > first:
            whole = sum(
                line.rstrip(",").endswith('"}')
                for line in text[first:end].splitlines()
                if '"digest"' in line
            )
            assert error.table.moves == table.moves[:whole]


JUNK = (None, True, -1, 10**30, 1.5, "", "p9", "\ud800", [], [[]], {}, {"a": {}}, [[1, 1]])


def damaged(text, rng):
    if rng.random() < 0.3:
        data, at = bytearray(text.encode()), rng.randrange(len(text))
        data[at : at + rng.randrange(30)] = rng.randbytes(rng.randrange(3))
        return bytes(data)
    save = holder = json.loads(text)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.85:
            holder = holder[key]
            continue
        if rng.random() < 0.3:
            del holder[key]
        else:
            holder[key] = rng.choice(JUNK)
        return json.dumps(save)


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_only_bad_save_comes_out_of_a_damaged_file(game):
    text, rng, refused = inglenook.selfplay(game, "damage", max_moves=15).save(), Random(game), 0
    for _ in range(150):
        try:
            table = inglenook.load(damaged(text, rng))
        except BadSave as error:
            table, refused = error.table, refused + 1
        if table:
            assert inglenook.load(table.save()).state == table.state
    assert refused > 60


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_a_pack_carries_every_option_and_ruling(game):
    pack = inglenook.load_pack(game, inglenook.save_pack(game).encode("utf-16"))
    assert inglenook.new(game, seed="x", **pack).setup == inglenook.new(game, seed="x").setup


def test_a_pack_that_does_not_fit_says_why():
    pack = inglenook.save_pack(TOY, {"cheers": [{"words": "Olé"}]})
    assert inglenook.load_pack(TOY, pack)["options"]["cheers"] == [{"words": "Olé"}]
    with pytest.raises(BadSave, match="is for 'high-card', not for 'dance'"):
        inglenook.load_pack("dance", pack)
    with pytest.raises(BadSave, match="Rounds"):
        inglenook.load_pack(TOY, pack.replace('"rounds": 3', '"rounds": 0'))
    with pytest.raises(BadSave, match="cut short"):
        inglenook.load_pack(TOY, pack[:-20])
