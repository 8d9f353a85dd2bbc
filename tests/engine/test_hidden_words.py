"""Hidden and replaced words reach nobody, and one's own save can bring them back."""

import json
import pickle

import pytest

import inglenook
from inglenook import IllegalMove, links
from inglenook.asks import Ask
from inglenook.basics.catalogue import IDS
from inglenook.drawing import story
from inglenook.fields import Text
from inglenook.game import Game
from inglenook.lines import Line
from support.marked import OWN_CHARACTERS, link_text, marked_table, markers, take_out


def surfaces(table):
    seats, moves = (None, *table.seats), (0, table.move_count // 2, table.move_count)
    found = {
        "frames": "".join(table.frame(seat, at).to_json() for seat in seats for at in moves),
        "story": table.story() + table.story(stock=False),
        "recap": table.recap(),
        "drawing": table.draw(),
        "rows": table.rows().to_csv(),
        "link": link_text(links.fragment(table)),
        "the save's story": str(json.loads(table.save())["story"]),
    }
    return found | ({"sequel": table.sequel().save()} if table.over else {})


def leaks(table, gone):
    found = {name: markers(text) & gone for name, text in surfaces(table).items()}
    return {name: words for name, words in found.items() if words}


def paragraph(table, words):
    return next(line.id for line in story.edited(table.frame()) if words in line.text)


@pytest.mark.parametrize("action", ["hide", "rewrite"])
@pytest.mark.parametrize("game", IDS)
def test_words_taken_out_are_on_no_surface_and_the_link_is_the_same_game(game, action):
    table = marked_table(game, own=action == "rewrite" and game in OWN_CHARACTERS)
    before = table.frame()
    gone = take_out(table, action)
    assert gone
    assert not leaks(table, gone)
    opened = links.load(links.fragment(table))
    assert (opened.move_count, opened.waiting) == (table.move_count, table.waiting)
    assert opened.story() == table.story()
    assert not markers(opened.save()) & gone
    own = inglenook.load(table.save())
    assert own.frame() == table.frame()
    for edit in own.frame().edits.paragraphs:
        own.edit_story("show" if action == "hide" else "rewrite", edit.paragraph)
    assert own.frame() == before


@pytest.mark.parametrize("game", IDS)
def test_words_taken_out_in_play_stay_out_as_the_game_goes_on(game):
    table = marked_table(game)
    table.undo(table.move_count // 3)
    gone = take_out(table)
    for _ in range(40):
        if not table.over:
            seat = table.waiting[0]
            table.answer(seat, *inglenook.bot(game, "easy", seat).move(table.frame(seat)))
    assert not leaks(table, gone)
    for copy in inglenook.load(table.save()), pickle.loads(pickle.dumps(table)):
        assert copy.frame() == table.frame()


def test_a_sheet_reads_the_rewritten_epilogue_and_the_others_stay():
    table = marked_table("dulse")
    first, second, *rest = (person.epilogue for person in table.frame().view.cast)
    table.edit_story("hide", paragraph(table, first))
    table.edit_story("rewrite", paragraph(table, second), "She sails away.")
    epilogues = [person.epilogue for person in table.frame().view.cast]
    assert epilogues == ["(hidden)", "She sails away.", *rest]


def test_a_stock_epilogue_is_hidden_like_a_typed_one():
    table = inglenook.selfplay("dulse", "stock")
    for line in story.edited(table.frame())[-4:]:
        table.edit_story("hide", line.id)
    for copy in table, links.load(links.fragment(table)):
        assert {person.epilogue for person in copy.frame().view.cast} == {"(hidden)"}


def test_a_name_stays_while_the_story_still_tells_it():
    table = marked_table("dust-devils")
    names = [who.name for who in table.frame().view.cast]
    playing = table.frame().view.cast[0].name
    table.edit_story("hide", paragraph(table, playing))
    assert [who.name for who in table.frame().view.cast] == names


def test_a_hidden_rewrite_and_a_hidden_addition_are_gone_too():
    table = inglenook.new("dance")
    table.edit_story("add", text="Zq1x")
    table.edit_story("rewrite", story.edited(table.frame())[0].id, "Zq2x")
    assert not leaks(table, take_out(table))


def diary(facts):
    """A game of one's own, whose view keeps what was typed."""
    return Game(
        id="diary",
        title="Diary",
        start=lambda setup: (),
        asks=lambda state: (Ask("p1", "write", "Write", (Text("words", "Words"),)),),
        apply=lambda state, move: (
            (*state, words := move.fields.text("words")),
            (Line(f"Today: {words.upper()}!", facts=facts(words)),),
        ),
        view=lambda state, seat: state,
    )


@pytest.mark.parametrize("words", ["Zq1x", "a", "秘密", "To zq1x.", "p1"])
def test_a_game_of_ones_own_needs_to_do_nothing(words):
    table = inglenook.new(game := diary(lambda words: ()))
    for each in words, "Rain":
        table.play("p1", "write", words=each)
    table.edit_story("hide", "1.0")
    assert table.frame().view == ("(hidden)", "Rain")
    assert links.load(links.fragment(table), game).state == ("(hidden)", "Rain")


def test_no_link_is_made_when_the_rules_read_the_hidden_words():
    table = inglenook.new(diary(lambda words: (len(words),)))
    table.play("p1", "write", words="Zq1x")
    table.play("p1", "narrate", text="Zq2x")
    take_out(table)
    assert table.words_the_rules_need == ("Zq1x",)
    assert not markers(table.story() + str(table.frame().log))
    with pytest.raises(IllegalMove, match="Send the story instead"):
        links.fragment(table)
