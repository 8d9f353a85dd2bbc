"""Stock content is known by its id, so that rewording it changes no stored game."""

import json
import pickle
import subprocess
import sys
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest

import inglenook
from inglenook import links
from inglenook.basics import stock
from inglenook.fields import Number, Rows, Stock, Text, entries
from inglenook.toolkit.typed_text import check_name
from support import rewording

HERE = Path(__file__).parent
TABLE = Path(stock.__file__).with_name("released_stock.json")
LINKS = {
    f"{path.stem} {name}": link
    for path in sorted(HERE.glob("released/links.*.json"))
    for name, link in json.loads(path.read_bytes()).items()
}
FILES = *HERE.glob("../saves/*.json"), *HERE.glob("released/*.pack.json"), HERE / "frozen_link.txt"
RELEASED = LINKS | {path.name: path.read_text(encoding="utf-8") for path in FILES}


@pytest.fixture(scope="module")
def opened():
    """By file: what it holds today, and what it holds with every stock text reworded."""
    files = dict(RELEASED)
    for name, link in LINKS.items():
        if "f948b59" in name and name.endswith(("first", "only", "sequel")):
            files[f"{name}, saved again"] = links.load(link).save()
    for game in inglenook.GAMES:
        table = inglenook.selfplay(game, "today", max_moves=80)
        files[f"{game} today"] = links.fragment(table)
        files[f"{game} pack"] = inglenook.save_pack(game)
    run = [sys.executable, rewording.__file__]
    done = subprocess.run(run, input=json.dumps(files), capture_output=True, text=True, check=False)
    assert not done.returncode, done.stderr
    later = json.loads(done.stdout)
    return {name: (rewording.summary(text), later[name]) for name, text in files.items()}


def test_every_stored_game_is_the_same_game_with_every_stock_text_reworded(opened):
    for name, (now, later) in opened.items():
        for part in "options", "ours", "moves", "facts":
            assert later[part] == now[part], f"{name}: {part}"


def test_a_stored_game_is_told_in_the_new_words(opened):
    texts = json.loads(TABLE.read_bytes()).values()
    sentences = [text for text in texts if isinstance(text, str) and text.count(" ") > 3]
    for name, (_, later) in opened.items():
        if "7dfdab8" not in name and name.endswith(("stock", "written", "today")):
            assert not [text for text in sentences if text in later["story"]], name
    now, later = opened["links.f948b59 dust-devils stock"]
    assert "cold as well water" in now["story"]
    assert rewording.scrambled("cold as well water") in later["story"]


def test_a_released_game_knows_which_entries_were_the_groups(opened):
    _, later = opened["links.f948b59 dust-devils first"]
    assert later["ours"] == {"cast": 3, "villains": 0, "extras": 1, "scenes": 1, "survivors": 0}
    assert later["options"]["cast"][1]["trait1"] == "patient as a spider"
    assert opened["links.f948b59 wine-dark-sea only"][1]["ours"]["epithets"] == 1


def test_the_released_wording_is_never_edited():
    table = json.dumps(json.loads(TABLE.read_bytes()))
    assert sha256(table.encode()).hexdigest()[:16] == "dc12d457d8008455"


NAME, SIZE = Text("name", "Name"), Number("size", "Size", 1, 9, 1)


def towns(*columns, **rows):
    columns = NAME, SIZE, *columns
    return Rows("towns", "Towns", columns, 0, 9, entries("towns", columns, rows))


def reopened(field, value, ids=True):
    return field.check(stock.read(json.loads(json.dumps(stock.with_ids(value))), ids=ids))


def test_a_saved_list_outlives_new_words_numbers_columns_and_entries():
    old = towns(a=("Aton", 2), b=("Beeby", 3))
    saved = old.check([*old.default, {"name": "Aaton", "size": 4}])
    new = towns(Text("mood", "Mood", "calm"), c=("Seaton", 1, "wet"), a=("Aaton", 4, "calm"))
    rows = reopened(new, saved)
    assert [tuple(row.values()) for row in rows] == [
        ("Aaton", 2, "calm"),
        ("Beeby", 3, "calm"),
        ("Aaton", 4, "calm"),
    ]
    assert [new.is_custom(row) for row in rows] == [False, False, True]


def test_an_entry_edited_in_a_file_is_the_groups_own():
    field = towns(a=("Aton", 2))
    [row] = stock.with_ids(field.default)
    rows = field.check(stock.read([row | {"name": "Mine"}], ids=True))
    assert [row["name"] for row in field.custom_rows(rows)] == ["Mine"]


def test_a_game_of_ones_own_names_its_wording_from_before_ids():
    field = towns(a=(Stock("a", "Aaton", was="Aton"), 2))
    rows = reopened(field, [{"name": "Aton", "size": 2}], ids=False)
    assert (rows[0]["name"], field.custom_rows(rows)) == ("Aaton", ())


def test_a_draft_follows_a_rewording_whatever_its_age():
    old, new = towns(a=("Aton", 2)), towns(a=("Aaton", 2))
    own = {"name": "", "size": "many"}
    draft = json.loads(json.dumps(old.stored([{"name": "Aton", "size": 2}, own])))
    assert new.current(draft) == [{"name": "Aaton", "size": 2}, own]
    [names] = (f for f in inglenook.GAMES["wine-dark-sea"].options if f.name == "names")
    reworded = entries("sea.names", names.columns, {"bion": ("Byon", "chef")})
    released = [{"name": "Bion", "profession": "cook"}]
    assert replace(names, default=reworded).current(released) == [dict(reworded[0])]


def test_a_default_or_suggestion_is_stock_and_typed_words_stay_typed():
    field = Text(
        "cry",
        "Cry",
        Stock("cry", "Ho"),
        suggestions=(Stock("hey", "Hey {name}").format(name="Al"),),
    )
    assert [field.check(text).id for text in ("", "Ho", "Hey Al")] == ["cry", "cry", "hey"]
    assert pickle.loads(pickle.dumps(field)).default.id == "cry"
    later = Text("cry", "Cry", Stock("cry", "Ahoy"))
    assert reopened(later, field.check("")) == "Ahoy"
    typed = reopened(later, field.check("Ahoy"))
    assert not isinstance(typed, Stock)
    check_name(typed, [later.default])  # they were different names when it was typed
