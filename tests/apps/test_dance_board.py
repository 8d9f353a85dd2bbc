import re
from dataclasses import replace
from html import unescape

import pytest

import inglenook
from inglenook.games.dance import Dancer
from inglenook.markup import join
from inglenook_apps.boards.dance import chart
from inglenook_apps.boards.dance.board import BOARD
from inglenook_apps.boards.dance.steps.actions import warning
from support.screens import Clicker


def words(html):
    return unescape(re.sub(r"<[^>]*>", "", html))


def previewing():
    board = BOARD()
    board.unfolded.add("preview")
    return board


def drawn(frame):
    board = previewing()
    coach = board.coach_for(frame)
    parts = (
        board.draw_picture(frame),
        board.draw_result(frame),
        board.draw_step(frame),
        board.draw_ending(frame),
        board.draw_details(frame),
        board.draw_sheets(frame, bool),
    )
    return join(parts, coach and coach(), board.chart_for(frame).table())


def played(*pairs, **setup):
    table = inglenook.new("dance", **setup)
    for pair in pairs:
        for seat, action in zip(table.seats, pair.split(), strict=False):
            table.play(seat, "dance", action=action)
    return table


@pytest.mark.parametrize(
    "setup",
    [
        {},
        {"options": {"mode": "collaboration", "elements": [{"air": 0, "fire": 0}, {"earth": 3}]}},
        {"rulings": {"flight": False}, "options": {"distance": 20, "small": 3}},
    ],
)
def test_every_step_draws_for_every_seat_and_names_stay_text(setup):
    table = inglenook.selfplay("dance", "2", players=["<u>Ann</u>", '"><u>'], **setup)
    for at in range(table.move_count + 1):
        for seat in (None, *table.seats):
            html = drawn(table.frame(seat, at))
            assert html.count('role="meter"') == 8 and "<u>" not in html


def test_a_sealed_action_shows_only_to_its_dancer():
    jest, touch = played("jest"), played("touch")
    assert "Your choice is sealed: Jest." in words(drawn(jest.frame("p1")))
    for seat in (None, "p2"):
        assert drawn(jest.frame(seat)) == drawn(touch.frame(seat))


def test_the_board_says_who_would_win_a_frict():
    assert "would be even: 2 Heat each" in words(
        BOARD().draw_picture(played("jest jest").frame(None))
    )
    scene = BOARD().draw_picture(played("touch advance").frame(None))
    assert "North would win a Frict now: 3 Heat against 4" in words(scene)


def test_the_first_screen_has_no_frict_and_the_first_frict_says_why():
    assert "Frict" not in Clicker.of("dance").click("Quick start").text
    result = words(BOARD().draw_result(played("touch advance").frame(None)))
    assert result.endswith("A Frict! South takes 2 Heat (equal balance).")


def test_the_preview_is_from_the_viewers_side_and_is_not_handed_on():
    table = played("jest breathe")
    board, frame = previewing(), table.frame("p2")
    html = join(board.draw_details(frame))
    assert html.count(" meets ") == 25
    assert "If Advance meets Touch: Heat +2 and 0, a Frict" in words(html)
    board.on_pair("advance", "touch")
    assert "Frict, equal balance" in join(board.draw_details(frame))
    frame = table.frame("p1")
    board.before_draw(frame)
    assert "Frict, equal balance" not in join(board.draw_details(frame))


def test_warnings():
    view = played().frame().view
    assert warning("breathe", view, 0) == "Low Heat: −1 Will."
    assert warning("touch", view, 0) == ""
    tired = replace(view, dancers=(Dancer(calm=1, heat=1), Dancer()), distance=5)
    assert warning("breathe", tired, 0) == ""
    assert warning("jest", tired, 0) == "Low Calm: −1 Will."
    assert warning("touch", tired, 1) == "Too far apart."
    assert warning("retreat", tired, 1) == "Risks a Flight."


def test_the_coach_gives_the_equilibrium_or_the_way_to_stay_level():
    table = played()
    assert "about even" in words(join(BOARD().coach_for(table.frame("p1"))()))
    table.play("p1", "correct", p2_will=2)
    assert "North will lead" in words(join(BOARD().coach_for(table.frame("p2"))()))
    together = played(options={"mode": "collaboration"})
    assert "For South:" in words(join(BOARD().coach_for(together.frame("p2"))()))


def test_the_chart_follows_turns_and_corrections():
    table = played("touch advance")
    table.play("p1", "correct", p1_will=7)
    plot = chart.make(("North", "South"))
    chart.update(plot, table.frame().log)
    assert dict(plot.renderers[0].data_source.data) == {
        "turn": [0, 1],
        "will0": [10, 7],
        "will1": [10, 10],
        "heat0": [0, 0],
        "heat1": [0, 2],
        "distance": [2, 1],
    }


def test_the_computer_agrees_to_stop():
    screen = Clicker.of("dance").click("Quick start")
    screen.send("forms.play", form=screen.frame.ask("offer_stop").id, fields={})
    assert screen.device.table.over and "Both agree to stop." in screen.text


def test_the_board_tells_every_turn_though_the_story_passes_over_some():
    table = inglenook.selfplay("dance", "story-0", level="easy")
    turns = [line for line in table.frame().log if line.tag == "turn"]
    assert any(line.minor for line in turns)
    for number, line in enumerate(turns, 1):
        assert line.text in words(BOARD().draw_result(table.frame(None, 2 * number)))
