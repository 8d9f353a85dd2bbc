"""A save that replays to a different game says why, and its story can still be read."""

import json

import pytest

import inglenook
from inglenook import BadSave, links
from inglenook.asks import Ask
from inglenook.drawing import story
from inglenook.fields import Pick, options
from inglenook.files import saved_story
from inglenook.game import Game
from inglenook.lines import Line
from inglenook_apps.pages.saving.save_files import SaveFiles
from inglenook_site.cli import main
from support.screens import Clicker


def voting(worth=1, sentence="{} now has {}.", rounds=3, more=()):
    """A game that gives no facts, score or outcome."""

    def asks(state):
        ask = Ask("p1", "vote", "Vote", (Pick("to", "For", options("p1", "p2")),))
        return (ask,) if state["votes"] < rounds else ()

    def apply(state, move):
        to = move.fields["to"]
        points = state["points"] | {to: state["points"][to] + worth}
        told = (Line(sentence.format(to, points[to])),)
        return {"votes": state["votes"] + 1, "points": points}, told

    return Game(
        id="voting",
        title="Voting",
        start=lambda setup: {"votes": 0, "points": {"p1": 0, "p2": 0}},
        asks=asks,
        apply=apply,
        view=lambda state, seat: state | dict(more),
    )


@pytest.fixture
def table():
    table = inglenook.new(voting(), seed="1")
    for to in "p1", "p1", "p2":
        table.play("p1", "vote", to=to)
    return table


def refusal(save, game):
    with pytest.raises(BadSave) as caught:
        links.load(save, game)
    return caught.value


def in_format_2(table):
    save = json.loads(table.save()) | {"version": 2}
    return json.dumps(
        {k: v for k, v in save.items() if k not in ("result", "checksum", "leave_out")}
    )


def test_changed_rules_are_named_with_what_differs(table):
    resorted = json.dumps(json.loads(table.save()), sort_keys=True, indent=2)
    for save in table.save(), resorted, links.fragment(table):
        error = refusal(save, voting(worth=3))
        assert "view.points.p1 was 2 and is now 6" in str(error)
        assert "so the rules of Voting have changed" in str(error)
        assert (error.move, error.table.state["points"]) == (None, {"p1": 6, "p2": 3})
    assert "p1 now has 2." in refusal(table.save(), voting(worth=3)).story
    assert "over was True and is now False" in str(refusal(table.save(), voting(rounds=4)))
    error = refusal(table.save(), voting(rounds=2))
    assert (error.move, "rules of Voting have changed" in str(error)) == (3, True)
    assert "p2 now has 1." in error.story


def test_an_edited_file_is_not_blamed_on_the_rules(table):
    error = refusal(table.save().replace('"to":"p2"', '"to":"p1"'), voting())
    assert "Its moves or its result were changed" in str(error)
    error = refusal(table.save().replace(":true", ":false"), voting())
    assert "Its moves or its result were changed" in str(error)
    save = inglenook.selfplay("hounds", "one", max_moves=5).save().replace('"one"', '"two"')
    assert "seed, players or options were changed" in str(refusal(save, None))


def test_rewording_and_a_new_field_in_the_view_are_free(table):
    reworded = voting(sentence="Make that {1} for {0}, of 3.", more={"new": 7})
    for save in table.save(), in_format_2(table):
        assert inglenook.load(save, reworded).state == table.state


def test_a_save_of_format_2_is_checked_against_its_story(table):
    error = refusal(in_format_2(table), voting(worth=3))
    assert "“p1 now has 1.” is now “p1 now has 3.”" in str(error)
    assert "p1 now has 2." in error.story


def test_a_story_saved_before_its_edits_is_not_shown(table):
    save = json.loads(in_format_2(table))
    save["edits"]["paragraphs"] = [{"paragraph": "1.0", "hidden": True}]
    assert refusal(json.dumps(save), voting(worth=3)).story is None


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_a_saved_story_reads_as_it_was_written(game):
    table = inglenook.selfplay(game, "read", max_moves=40)
    table.play(table.seats[0], "narrate", text="**Bold** <b> &amp; \\n\n\n1. *one*\n> two")
    table.end_chapter()
    found = saved_story.read(json.loads(table.save())).lines
    # A save starts a new paragraph with each move, where the story may run on.
    saved, told = (" ".join(story.paragraphs(lines)) for lines in (found, table.frame().log))
    assert saved.replace("* *", " ") == told.replace("* *", " ")


def test_the_screen_shows_the_saved_story(table):
    screen = Clicker.at(inglenook.new(voting(worth=3)))
    screen.screen.find(SaveFiles).open(table.save())
    assert "rules of Voting have changed" in screen.text
    assert "p1 now has 2." in screen.text
    screen.click("Download the story")
    assert "p1 now has 2." in screen.browser_commands[-1]["text"]
    screen.click("Open it as it replays now")
    assert screen.device.table.state["points"]["p1"] == 6


def test_the_command_prints_the_saved_story(table, tmp_path, capsys):
    (path := tmp_path / "save.json").write_text(table.save())
    assert main(["story", str(path)]) == 1
    out, err = capsys.readouterr()
    assert "p1 now has 2." in out
    assert "printed as it was saved" in err
