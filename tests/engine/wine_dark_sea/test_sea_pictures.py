from itertools import combinations
from xml.etree import ElementTree

import pytest

import inglenook
from inglenook.games.wine_dark_sea.picture import labels
from support.voyaging import asked, landed, onward, put, reckon, seen


def drawn(table):
    return ElementTree.fromstring(table.game.picture(table.frame()))


def chart_texts(table):
    [chart] = drawn(table).findall(".//{*}svg")
    return chart.findall(".//{*}text")


def due_west():
    table = landed()
    for _ in range(9):
        reckon(table)
        onward(table)
    put(table, 0, 0)
    reckon(table)
    table.play(*asked(table)[0])
    return table


@pytest.mark.parametrize("seed", [None, *range(4)])
def test_the_last_chart_names_every_landfall_and_no_two_names_collide(seed):
    table = due_west() if seed is None else inglenook.selfplay("wine-dark-sea", seed)
    texts = chart_texts(table)
    written = " ".join(each.text for each in texts)
    assert all(island.name in written for island in seen(table).islands if island.visits)
    for a, b in combinations(texts, 2):
        across, down = (abs(float(a.get(axis)) - float(b.get(axis))) for axis in "xy")
        assert down > 11 or across > 3.2 * len(a.text + b.text), (a.text, b.text)


def test_the_tables_picture_is_about_square_so_that_a_tv_shows_it_large():
    table = inglenook.selfplay("wine-dark-sea", "tv")
    for at in range(0, table.move_count, 5):
        picture = ElementTree.fromstring(table.game.picture(table.frame(None, at)))
        *_, width, height = map(float, picture.get("viewBox").split())
        assert height <= width


def test_a_long_name_is_never_cut():
    name = "Gentleman Jack of the Seven Harbours"
    table = landed()
    table.play("p1", "reword", target="m1:name", words=name)
    assert name in " ".join(drawn(table).itertext())


def test_a_label_keeps_a_long_word_whole():
    label = labels.Sheet(360, 200, []).label("Lorbeerquell", labels.Patch(180, 100, 20, 12))
    assert label.rows == ["Lorbeerquell"]
