import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import inglenook
from inglenook import BadSave, links
from inglenook.basics import limits
from inglenook.fields import Flag, Number, Stock
from inglenook.files import packs
from inglenook.game import Ruling
from inglenook.table import record
from support.toy_game import TOY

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
    revisions = {json.loads(path.read_bytes())["revision"] for path in paths}
    assert revisions == set(range(1, inglenook.GAMES[game].revision + 1))
    for path in paths:
        table = inglenook.load(path.read_bytes())
        saved = json.loads(path.read_bytes())
        assert table.move_count == len(saved["moves"]) > 10
        assert inglenook.load(table.save()).frame() == table.frame()
        # Whatever players typed into the story then is in it now, however we word the rest.
        if saved["version"] == 2:  # its story was written before its edits
            table = inglenook.load(json.dumps(saved | {"edits": {}}))
        then, now = (text.replace("\\", "") for text in ("\n".join(saved["story"]), table.story()))
        values = (
            value
            for old, move in zip(saved["moves"], table.moves, strict=True)
            for name, value in old["fields"].items()
            if not isinstance(move.fields[name], Stock)
        )
        rows = {row for text in values if isinstance(text, str) for row in text.splitlines()}
        typed = {row for row in rows if " " in row and row in then}
        assert len(typed) > 1
        assert {row for row in typed if row not in now} == set()


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_every_format_opens_and_is_saved_again_in_the_newest(game):
    saves = [json.loads(path.read_bytes()) for path in FROZEN.glob(f"{game}.*.json")]
    assert {save["version"] for save in saves} == set(range(1, record.VERSION + 1))
    for old in saves:
        new = json.loads(inglenook.load(json.dumps(old)).save())
        assert new["version"] == record.VERSION
        assert new["leave_out"] == old.get("leave_out", [])
        for member in "revision", "players", "seed", "bots", "rewinds":
            assert new[member] == old[member]
        assert [m["digest"] for m in new["moves"]] == [m["digest"] for m in old["moves"]]


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_a_pack_of_every_format_opens_to_the_same_choices(game):
    paths = sorted((FROZEN / "packs").glob(f"{game}.*.json"))
    assert [json.loads(path.read_bytes())["version"] for path in paths] == [1, packs.VERSION]
    old, new = (inglenook.load_pack(game, path.read_bytes()) for path in paths)
    assert inglenook.save_pack(game, **old) == inglenook.save_pack(game, **new)


def test_a_link_of_format_3_opens():
    table = links.load((FROZEN / "link.format3.txt").read_bytes())
    assert (table.move_count, table.leave_out) == (60, ("Spiders", "Harm to children"))
    assert "The lamp gutters" in table.story()


# High Card two releases on: one brought a ruling and the next an option, neither as it used to be.
SWIFT = Ruling("swift", "Swift play", "Hurry.", "house", Flag("swift", "Play swiftly", True))
SECOND = replace(TOY, revision=2, rulings=(*TOY.rulings, SWIFT), added={2: {"swift": False}})
THIRD = replace(
    SECOND,
    revision=3,
    options=(*TOY.options, Number("stake", "Stake", 0, 9, 5)),
    added={**SECOND.added, 3: {"stake": 0}},
)


@pytest.mark.parametrize(
    ("release", "swift", "stake"), [(TOY, False, 0), (SECOND, True, 0), (THIRD, True, 5)]
)
def test_a_save_from_before_a_choice_was_added_plays_as_it_did(release, swift, stake):
    old = inglenook.selfplay(release, "old")
    for table in inglenook.load(old.save(), THIRD), links.load(links.fragment(old), THIRD):
        assert (table.setup.rulings["swift"], table.setup.options["stake"]) == (swift, stake)
        assert table.save() == old.save()


@pytest.mark.parametrize(
    ("release", "rulings", "words"),
    [
        (TOY, {}, '"loud" is missing'),
        (TOY, {"loud": False, "swift": True}, 'sets "swift", which its revision'),
        (SECOND, {"loud": False}, '"swift" is missing'),
        (THIRD, {"loud": False, "swift": None}, '"swift" is missing'),
    ],
)
def test_an_added_choice_excuses_no_damage(release, rulings, words):
    with pytest.raises(BadSave, match=words):
        inglenook.load(edited(inglenook.new(release), rulings=rulings), THIRD)


def test_a_game_cannot_add_a_choice_that_its_saves_would_lose():
    with pytest.raises(ValueError, match="Raise `revision`"):
        replace(SECOND, revision=1)
    with pytest.raises(ValueError, match="'swfit', which is no option or ruling"):
        replace(SECOND, added={2: {"swfit": False}})


def test_the_game_may_be_given_by_its_id():
    assert inglenook.load(inglenook.new("dance").save(), "dance").game.id == "dance"


@pytest.mark.parametrize(
    "passed_on",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: f"```json\n{text}```\n",
        lambda text: text.replace('"version":3', '"version":3.0'),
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
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not an Inglenook save"),
        ("Dear diary", "not an Inglenook save"),
        ('{"name": "left-pad"}', "not an Inglenook save"),
        ('{"format": "inglenook-pack", "version": 1}', "pack, not a save"),
        ('{"format": "inglenook-sa', "cut short"),
        ('{"a":' + "[" * 100_000, "deeper than the limit of 32"),
        (b" " * (limits.SAVE_BYTES + 1), "limit of 16 MB"),
        (None, "text or bytes"),
        ("saves/game.json", "name of a file"),
        (Path("game.json"), "not its path"),
        ('{"format": "inglenook-save",\n "version" 1}', "line 2, column 12"),
    ],
    ids=range(12),
)
def test_a_foreign_file_is_named_for_what_it_is(data, words):
    error = refusal(data)
    assert words in str(error)
    assert error.table is None


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 4}, "newer Inglenook"),
        ({"revision": 2}, "newer rules of High Card"),
        ({"game": "chess"}, "no game called 'chess'"),
        ({"seed": None}, '"seed" is missing'),
        ({"moves": [0] * 50_001}, "limit of 50,000"),
        ({"seed": "another"}, "Move 1 of 11"),
        ({"rulings": {}}, '"loud" is missing'),
        ({"options": {"rounds": 5, "cheers": [{}]}}, '"words" in row 1 of "cheers" is missing'),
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
    table = inglenook.selfplay(game, "damage", max_moves=15)
    table.rename(table.seats[0], "Cy")
    table.give(table.seats[0], "easy")
    table.edit_story("add", text="Ours")
    text, rng, refused = table.save(), Random(game), 0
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


def test_a_pack_written_by_hand_may_hold_a_note_but_no_misplaced_choice():
    def pack(**members):
        text = json.dumps({"format": "inglenook-pack", "version": 1, "game": "dance", **members})
        return inglenook.load_pack("dance", text)

    assert pack(note="Room 12", options={"large": 5})["options"]["large"] == 5
    for stray in {"option": {"large": 5}}, {"large": 5}:
        with pytest.raises(BadSave, match='Choices go in "options" or "rulings"'):
            pack(**stray)
    with pytest.raises(BadSave, match="'flight' belongs in rulings, not in options"):
        pack(options={"flight": False})
