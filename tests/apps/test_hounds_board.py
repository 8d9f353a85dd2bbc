"""The Hounds board, without a browser."""

import re

import pytest

import inglenook
from hounds_tables import PLAYERS, dealt, facing
from inglenook.markup import join
from inglenook_apps.boards.hounds import BOARD
from inglenook_apps.drafts import Drafts
from screens import Screen


def cards_in(html):
    return set(re.findall(r'data-card="(\w+)"', html))


def lift(screen, *cards):
    ask = screen.shell.board.frame.ask("respond")
    for card in cards:
        screen.send("forms.toggle", form=ask.id, name="cards", item=card)


@pytest.mark.parametrize(
    ("count", "setup"),
    [(2, {"options": {"pirates": "own"}}), (3, {"rulings": {"open_hands": True}})],
)
def test_every_step_draws_for_every_seat_and_keeps_text_and_secrets(count, setup):
    players = [f"<i>{name}</i>" for name in PLAYERS[:count]]
    table = inglenook.selfplay("hounds", "board", players=players, **setup)
    board = BOARD(table.game, Drafts(lambda: None))
    for at in range(table.move_count + 1):
        for seat in (None, *table.seats):
            board.frame = frame = table.frame(seat, at)
            board.unfolded |= {"duel", "some", *(f"{a.kind}-{seat}" for a in frame.asides)}
            coach = board.coach() if frame.asks else None
            now = join(board.scene(), board.ending() if frame.over else board.moves())
            html = join(now, board.details(), coach and coach(), board.sheets())
            assert "<i>" not in html
            assert all(ask.id in now for ask in frame.asks if ask.kind != "respond")
            for sheet in frame.view.crew:
                held = table.step(at).state.pirate(sheet.seat).hand
                crew = html[html.index('class="crew"') :]
                assert cards_in(crew) & set(held) == set(sheet.cards)


def test_a_hand_is_absent_until_its_player_takes_the_device():
    screen = Screen.at(facing("Kc Ac 3h", "9h 2s 2d", then="7d"))
    assert cards_in(screen.html) == {"Kc", "9h", "7d"}
    screen.click("I am Ann")
    assert cards_in(screen.html) == {"Kc", "Ac", "3h", "9h", "7d"}


def test_the_hand_is_grouped_and_failing_is_set_against_betraying():
    text = Screen.at(facing("Kc Ac 3h", "9h 2s 2d", then="7d")).click("I am Ann").text
    assert re.search("Charm 3.*Too low.*Force 14.*★ Covers", text)
    assert "Fail 2 marks doom 15%" in text  # seven aces and twos among 47 unseen cards
    assert "Hearts passes 100% doom 6%" in text


@pytest.mark.parametrize(
    ("cards", "refusal"), [(("Kc", "3h"), "must be all one suit"), (("3h",), "3, short of 7")]
)
def test_a_slip_is_refused_and_costs_nothing(cards, refusal):
    table = facing("Kc Ac 3h", "9h 2s 2d", then="7d")
    screen = Screen.at(table).click("I am Ann")
    lift(screen, *cards)
    assert refusal in screen.click("Play").text
    assert table.move_count == 3


def test_an_early_failure_settles_its_swap_in_the_same_hand_over():
    table = facing("2h 2s 2d", "9h 3s 3d", then="8d Kc Kd")
    screen = Screen.at(table).click("I am Ann", "Fail, then swap", "I am Bo")
    lift(screen, "9h")
    screen.click("Play 9♥")
    assert table.state.phase == "draw"
    assert "2h" not in table.state.pirate("p1").hand


def test_the_coach_advises_from_the_players_own_view():
    screen = Screen.at(facing("3c 2h 2s", "Kh 9c 8c", then="Qd", targets=["p1"]))
    assert "85%" in screen.click("Coach").text
    assert "Betray for hearts: on average" in screen.click("I am Ann").text


def test_correcting_a_locker_starts_from_what_it_holds():
    table = facing("2h 2s 2d", "9h 3s 3d", then="8d 2c", targets=["p1"])
    table.play("p1", "fail", hand="keep")
    before = table.state.pirate("p1")
    screen = Screen.at(table).send("shell.open", page="correct")
    screen.click(before.name, "Marks: more", "Correct a locker")
    after = table.state.pirate("p1")
    assert (after.marks, after.dies_by) == (3, before.dies_by)


def test_a_pirate_can_be_changed_in_port():
    table = dealt("Kc Ac 3h", "9h 2s 2d")
    screen = Screen.at(table).click(f"Change {table.state.pirate('p2').name}")
    screen.type(table.frame("p2").ask("sign").id, "name", "Bo Peep").click("Change my pirate")
    assert table.state.pirate("p2").name == "Bo Peep"


def test_half_typed_words_are_in_sight_after_a_reload():
    table = facing("Kc Ac 3h", "9h 2s 2d", then="7d")
    screen = Screen.at(table)
    screen.shell.begin(table, {table.frame("p1").ask("betray").id: {"words": "I sell the oa"}})
    assert "I sell the oa" not in screen.text
    assert "I sell the oa" in screen.click("I am Ann").text


@pytest.mark.parametrize("open_hands", [False, True])
def test_only_hidden_hands_are_offered_for_a_look(open_hands):
    table = dealt("Kc Ac 3h", "9h 2s 2d", rulings={"open_hands": open_hands})
    assert ("Look at your own hand" in Screen.at(table).text) != open_hands


def test_the_last_to_be_offered_cover_can_send_the_turn_back():
    table = facing("8h 2s 2d", "9h 3s 3d", then="7d")
    Screen.at(table).click("I am Ann", "Wait for cover", "I am Bo", "Let the others answer first")
    assert table.waiting == ("p1",)


def test_a_duel_to_the_death_is_not_weighed_in_marks():
    table = dealt("Kc 9c 3s", "2h 2s 2d", then="Ad")
    table.play("p1", "sail", narrator="p1")
    table.play("p1", "draw")
    table.play("p1", "duel", targets=["p2"], deadly=True)
    table.play("p1", "strike", cards=["Kc", "9c"])
    text = Screen.at(table).click("I am Bo", "Coach").text
    assert "Fail, and your opponent may kill you." in text
    assert "your best chance not to end at your opponent's mercy" in text


def test_the_coach_does_not_spare_the_doomed_a_mark():
    table = facing("3c 2h 2s", "5h 4d 2d", then="Kd", targets=["p1"])
    assert "Fail: no betrayal is likely" in Screen.at(table).click("I am Ann", "Coach").text
    table.play("p1", "correct", pirate="p1", marks=2, doomed=True)
    assert "marks cannot hurt the doomed" in Screen.at(table).click("I am Ann", "Coach").text


@pytest.mark.parametrize(
    ("kind", "fold", "move"),
    [("respond", "Write how you do it", "Play K♣"), ("fail", "Write what goes wrong", "Fail")],
)
def test_a_response_can_be_written_into_the_story(kind, fold, move):
    table = facing("Kc Ac 3h", "9h 2s 2d", then="7d", targets=["p1"])
    screen = Screen.at(table).click("I am Ann", fold)
    lift(screen, "Kc")
    assert table.frame("p1").ask(kind).field("words").label in screen.text
    screen.type(table.frame("p1").ask(kind).id, "words", "Over the side!").click(move)
    assert "Over the side!" in table.story()
