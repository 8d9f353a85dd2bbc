"""Whatever a table accepts, its save opens again."""

import json
from contextlib import suppress
from importlib import import_module

import pytest

import inglenook
from inglenook import BadSave, BadSetup, IllegalMove, links
from inglenook.basics import limits
from support.toy_game import TOY


def fill(change):
    """Make this change with ever shorter texts, until not even one character fits."""
    length = 2_000
    while length:
        try:
            change(('🐙*<&\n"' * length)[:length])
        except IllegalMove:
            length //= 2


def reopens(table):
    opened = inglenook.load(table.save(), TOY)
    assert opened.save() == table.save()
    assert json.loads(table.save())["story"]
    return opened


@pytest.mark.parametrize(("limit", "most"), [("SAVE_BYTES", 300_000), ("VALUES", 10_000)])
@pytest.mark.parametrize("filled_by", ["moves", "edits"])
def test_a_full_save_opens_and_opens_after_an_undo(limit, most, filled_by, monkeypatch):
    monkeypatch.setattr(limits, limit, most)
    table = inglenook.selfplay(TOY, "full", max_moves=2)
    if filled_by == "moves":
        fill(lambda text: table.play("p1", "narrate", text=text))
    else:
        fill(lambda text: table.edit_story("add", text=text))
    with pytest.raises(IllegalMove, match="filled its"):
        reopens(table).play("p1", "narrate", text="🐙" * 2_000)
    if (limit, filled_by) == ("SAVE_BYTES", "moves"):
        assert len(table.save()) > most - 70_000
    table.undo(table.move_count - 1)
    assert table.rewinds
    reopens(table)


def test_a_save_at_the_limit_opens_though_a_table_would_have_stopped_sooner(monkeypatch):
    table = inglenook.selfplay(TOY, "full")
    table.end_chapter()
    table.edit_story("add", text="Ours")
    monkeypatch.setattr(limits, "SAVE_BYTES", len(table.save()))
    reopens(table)
    # Even if its story has grown since.
    monkeypatch.setattr(limits, "SAVE_BYTES", len(table.save()) - 1)
    assert inglenook.load(table.save(), TOY).moves == table.moves


def test_the_most_moves_events_and_edits_open(monkeypatch):
    for limit in "MOVES", "EVENTS", "EDITS":
        monkeypatch.setattr(limits, limit, 5)
    table = inglenook.new(TOY)
    for n in range(7):
        with suppress(IllegalMove):
            table.play("p1", "narrate", text="On")
        with suppress(IllegalMove):
            table.rename("p1", f"Ann {n}")
        with suppress(IllegalMove):
            table.edit_story("add", text="Ours")
    record = reopens(table).record
    assert len(record.steps) - 1 == len(record.events) == len(record.edits.paragraphs) == 5


def test_a_save_a_link_and_a_sequel_keep_what_to_leave_out():
    table = inglenook.selfplay(TOY, "topics")
    table.undo()
    table.leave_out = ["Spiders ", "", "Drowning\nFire"]
    table.redo()
    for each in table, reopens(table), links.load(links.fragment(table), TOY), table.sequel():
        assert each.leave_out == ("Spiders", "Drowning", "Fire")
    with pytest.raises(BadSetup, match="over the limit of 10,000"):
        table.leave_out = ["Spiders"] * 2_000


def test_a_file_in_windows_1252_is_told_so():
    pack = json.loads(inglenook.save_pack(TOY, {"cheers": [{"words": "Olé"}]}))
    save = json.loads(inglenook.new(TOY, ["Zoë", "Bo"]).save())
    for noun, file in ("pack", pack), ("save", save):
        data = json.dumps(file, ensure_ascii=False, indent=1).encode("cp1252")
        with pytest.raises(BadSave, match=rf"Inglenook {noun} in UTF-8: line \d+ .*Windows-1252"):
            inglenook.load_pack(TOY, data) if noun == "pack" else links.load(data, TOY)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32-be"])
def test_a_file_cut_inside_a_character_keeps_its_moves(encoding):
    table = inglenook.selfplay(TOY, "cut", max_moves=3)
    table.play("p1", "narrate", text="🐙")
    text = json.dumps(json.loads(table.save()), ensure_ascii=False)
    with pytest.raises(BadSave, match="cut short, after move 3"):
        inglenook.load(text[: text.index("🐙") + 1].encode(encoding)[:-1], TOY)


def test_a_long_game_between_our_bots_stops_where_its_save_is_full(monkeypatch):
    monkeypatch.setattr(limits, "SAVE_BYTES", 70_000 + len(inglenook.new("hounds").save()))
    monkeypatch.setattr(import_module("inglenook.experiments.selfplay"), "_SHORT_GAME", 10)
    table = inglenook.selfplay("hounds", "long", max_moves=100)
    assert 0 < table.move_count < 100
    assert table.record.size().fits
    assert inglenook.load(table.save()).moves == table.moves
