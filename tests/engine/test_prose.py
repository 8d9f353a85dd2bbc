"""Stock prose bears reading, and a story without it still says what happened."""

import re
from collections import Counter

import pytest

import inglenook
from inglenook.drawing.story import edited, paragraphs, story_lines
from inglenook.game import LEVELS

GAMES = [(game, level, {}) for game in inglenook.GAMES for level in LEVELS]
GAMES += [
    ("dance", "easy", {"skin": skin, "mode": mode})
    for skin in ("duel", "argument", "courtship", "own")
    for mode in ("contest", "collaboration")
]


def sentences(lines):
    return [each for line in lines for each in re.split(r"(?<=[.!?])\s+", line.text)]


@pytest.mark.parametrize(("game", "level", "options"), GAMES, ids=str)
def test_a_self_played_story_seldom_repeats_itself_and_can_do_without_stock(game, level, options):
    table = inglenook.selfplay(game, f"prose {options}", level=level, options=options)
    lines = story_lines(table.frame().log)
    said = Counter(sentences(lines))
    assert said.total() - len(said) <= said.total() / 10, said.most_common(5)

    bare, whole = table.story(stock=False), table.story()
    stock = [each.strip("#*> ") for line in lines if line.stock for each in paragraphs([line])]
    assert stock
    assert [each for each in stock if each not in whole or each in bare] == []
    left = edited(table.frame(), stock=False)
    assert not {line.text for line in left} & {line.text for line in lines if line.stock}
    assert any(line.style == "story" for line in left)
    assert len(bare) < len(whole)
