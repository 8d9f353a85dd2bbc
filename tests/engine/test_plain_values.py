"""What a designer would write first is accepted: plain strings, dicts, and seats by id."""

from dataclasses import replace

import pytest

import inglenook
from inglenook import Game, IllegalMove
from inglenook.asks import Ask
from inglenook.chance import dealt
from inglenook.fields import Option, Pick, Picks, Rows, Split, Stock, Text, entries, numbered
from inglenook.game import Seat
from inglenook.lines import Line


def one_move(*fields, told=lambda move: (), **more):
    return Game(
        id="one",
        title="One",
        start=lambda setup: None,
        asks=lambda move: () if move else (Ask("p1", "go", "Go", fields),),
        apply=lambda state, move: (move, told(move)),
        view=lambda state, seat: {},
        players=("Ann", "Bo"),
        **more,
    )


@pytest.mark.parametrize("kind", [Pick, Picks])
@pytest.mark.parametrize(
    "given",
    [
        ("north", "south"),
        ["north", Option("south", "south")],
        {"south", "north"},
        {"north": "north", "south": "south"},
    ],
)
def test_options_may_be_plain(kind, given):
    assert kind("way", "Way", given).options == (Option("north", "north"), Option("south", "south"))


@pytest.mark.parametrize("given, words", [("north", "not as one string"), ((1, 2), "a Number")])
def test_other_options_get_a_sentence(given, words):
    with pytest.raises(TypeError, match=words):
        Pick("way", "Way", given)


def test_seats_are_offered_by_name():
    seats = "p1", Seat("p2", "Bo", ("Bo",))
    table = inglenook.new(one_move(Pick("who", "Who", seats), Split("gifts", "Gifts", 3, seats)))
    who, gifts = table.frame("p1").asks[0].fields
    assert [each.label for each in (*who.options, *gifts.shares)] == ["Ann", "Bo"] * 2
    table.play("p1", "go", who="p2", gifts={"p2": 3})
    assert table.state.fields.plain() == {"who": "p2", "gifts": {"p1": 0, "p2": 3}}


def test_a_stock_option_is_found_after_it_is_reworded():
    def game(*texts):
        return one_move(Pick("card", "Card", numbered("card", *texts)))

    table = inglenook.new(game("The key", "The lamp"))
    table.play("p1", "go", card="The lamp")
    chosen = inglenook.load(table.save(), game("The lamp", "The lantern")).state.fields["card"]
    assert (chosen.id, chosen) == ("card.2", "The lantern")


@pytest.mark.parametrize("seat", ["p2", "Bo", Seat("p2", "Bo", ("Bo",))])
def test_a_lines_speaker_and_audience_may_be_a_seat(seat):
    lines = Line("Hello.", "speech", by=seat), Line("Psst.", audience=seat)
    table = inglenook.new(one_move(told=lambda move: lines, opening=lambda state: lines))
    table.play("p1", "go")
    table.rename("p2", "Cy")
    assert table.story().count("> **Bo**") == 2
    assert [[n.text for n in table.frame(s).log].count("Psst.") for s in (None, "p1", "p2")] == [
        0,
        0,
        2,
    ]


COLUMNS = (Text("text", "Prompt"),)


@pytest.mark.parametrize(
    "default",
    [
        ["Why?", "When?"],
        [{"text": "Why?"}, {"text": "When?"}],
        [Stock("why", "Why?"), Stock("when", "When?")],
        entries("prompts", COLUMNS, {"why": "Why?", "when": "When?"}),
    ],
)
@pytest.mark.parametrize("editable", [True, False])
def test_a_list_is_dealt_without_use_of(default, editable):
    prompts = Rows("prompts", "Prompts", COLUMNS, 1, 9, default)
    game = replace(one_move(), options=(prompts,) * editable)
    setup = inglenook.load(inglenook.new(game).save(), game).setup
    assert sorted(row["text"] for row in dealt(setup, prompts)) == ["When?", "Why?"]
    assert not prompts.custom_rows(dealt(setup, prompts))


def test_a_label_that_is_a_question_is_quoted_in_a_refusal():
    table = inglenook.new(one_move(Pick("who", "Who did it?", ("p1", "p2"))))
    with pytest.raises(IllegalMove, match=r"^“Who did it\?”: nothing is chosen yet\.$"):
        table.play("p1", "go")
