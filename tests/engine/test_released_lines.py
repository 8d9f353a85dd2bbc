"""Stock lines may be told anew, but a saved edit must still find the line that it was made to.

`released/lines.json.xz` holds games saved by f948b59. With each comes the id, tag and facts of
every line of its story, and the marker words that players had typed into that line.
"""

import json
import lzma
import re
from pathlib import Path

import pytest

import inglenook
from inglenook.drawing import story

RELEASED = json.loads(
    lzma.decompress((Path(__file__).parent / "released/lines.json.xz").read_bytes())
)
each_released_game = pytest.mark.parametrize(
    "released",
    [
        pytest.param(each, id=f"{game}-{number}")
        for game, games in RELEASED.items()
        for number, each in enumerate(games)
    ],
)


def markers(text):
    return set(re.findall(r"[Tt]yped(\d+x\d+)", text))


@each_released_game
def test_each_id_names_the_same_line(released):
    log = inglenook.load(released["save"]).frame().log
    numbered = [[line.id, line.tag, list(line.facts)] for line in log if line.id and not line.key]
    assert numbered == [line[:3] for line in released["lines"]]
    ids = [line.id for line in log if line.id]
    assert len(set(ids)) == len(ids)


@each_released_game
def test_every_typed_word_is_still_in_the_story(released):
    typed = {marker for line in released["lines"] for marker in line[3]}
    assert typed <= markers(inglenook.load(released["save"]).story())


@each_released_game
def test_hiding_the_lines_that_held_a_typed_word_still_hides_it(released):
    table, hidden = inglenook.load(released["save"]), set()
    for *_, typed in released["lines"]:
        hidden |= set(typed[: len(hidden) < 5])
    for id, _, _, typed in released["lines"]:
        if hidden.intersection(typed):
            table.edit_story("hide", id)
    assert not hidden & markers(" ".join(line.text for line in story.edited(table.frame())))


@each_released_game
def test_a_rewritten_line_stays_in_the_story(released):
    table = inglenook.load(released["save"])
    ids = [line[0] for line in released["lines"]][5:200:25]
    for id in ids:
        table.edit_story("rewrite", id, f"Rewritten {id} here")
    assert re.findall(r"Rewritten (\S+) here", table.story())[:1] == ids[:1]
    assert set(re.findall(r"Rewritten (\S+) here", table.story())) == set(ids)
