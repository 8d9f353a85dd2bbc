"""The Hounds board, without a browser."""

import re
from random import Random

import pytest

import inglenook
from inglenook.markup import join
from inglenook_apps.boards.hounds.board import BOARD
from support.hounds_tables import PLAYERS, carelessly, dealt, facing, really_facing
from support.screens import Clicker


def cards_in(html):
    return set(re.findall(r'data-card="(\w+)"', html))


def lift(screen, *cards):
    ask = screen.frame.ask("respond")
    for card in cards:
        screen.send("forms.toggle", form=ask.id, name="cards", item=card)


@pytest.mark.parametrize(
    ("count", "setup"),
    [(2, {"options": {"pirates": "own"}}), (3, {"rulings": {"open_hands": True}})],
)
def test_every_step_draws_for_every_seat_and_keeps_text_and_secrets(count, setup):
    players = [f"<i>{name}</i>" for name in PLAYERS[:count]]
    table = inglenook.selfplay("hounds", "board", players=players, **setup)
    board = BOARD()
    for at in range(table.move_count + 1):
        for seat in (None, *table.seats):
            frame = table.frame(seat, at)
            board.unfolded |= {"duel", "some", *(f"{a.kind}-{seat}" for a in frame.asides)}
            coach = board.coach_for(frame) if frame.asks else None
            now = join(
                board.draw_picture(frame),
                board.draw_ending(frame) if frame.over else board.draw_step(frame),
            )
            html = join(
                now, board.draw_details(frame), coach and coach(), board.draw_sheets(frame, bool)
            )
            assert "<i>" not in html
            assert all(ask.id in now for ask in frame.asks if ask.kind != "respond")
            for sheet in frame.view.crew:
                held = table.step(at).state.pirate(sheet.seat).hand
                crew = html[html.index('class="crew"') :]
                assert cards_in(crew) & set(held) == set(sheet.cards)


def test_a_hand_is_absent_until_its_player_takes_the_device():
    screen = Clicker.at(facing("Kc Ac 3h", "9h 2s 2d", then="7d")).click("Sheets")
    assert cards_in(screen.html) == {"Kc", "9h", "7d"}
    screen.click("I am Ann")
    assert cards_in(screen.html) == {"Kc", "Ac", "3h", "9h", "7d"}


def test_the_hand_is_grouped_and_failing_is_set_against_betraying():
    text = Clicker.at(facing("Kc Ac 3h", "9h 2s 2d", then="7d")).click("I am Ann").text
    assert re.search("Charm 3.*Too low.*Force 14.*★ Covers", text)
    assert "2 marks, with a 15% risk of doom" in text  # seven aces and twos among 47 unseen cards
    assert "Hearts passes 100% doom 6%" in text


@pytest.mark.parametrize(
    ("cards", "refusal"), [(("Kc", "3h"), "must be all one suit"), (("3h",), "3, short of 7")]
)
def test_a_slip_is_refused_and_costs_nothing(cards, refusal):
    table = facing("Kc Ac 3h", "9h 2s 2d", then="7d")
    screen = Clicker.at(table).click("I am Ann")
    lift(screen, *cards)
    assert refusal in screen.click("Play").text
    assert table.move_count == 3


def test_an_early_failure_settles_its_swap_in_the_same_hand_over():
    table = facing("2h 2s 2d", "9h 3s 3d", then="8d Kc Kd")
    screen = Clicker.at(table).click("I am Ann", "Fail, then swap", "I am Bo")
    lift(screen, "9h")
    screen.click("Play 9♥")
    assert table.state.phase == "draw"
    assert "2h" not in table.state.pirate("p1").hand


def test_the_coach_advises_from_the_players_own_view():
    screen = Clicker.at(facing("3c 2h 2s", "Kh 9c 8c", then="Qd", targets=["p1"]))
    assert "85%" in screen.click("Coach").text
    assert "Betray for hearts: on average" in screen.click("I am Ann").text


def test_correcting_a_locker_starts_from_what_it_holds():
    table = facing("2h 2s 2d", "9h 3s 3d", then="8d 2c", targets=["p1"])
    table.play("p1", "fail", hand="keep")
    before = table.state.pirate("p1")
    screen = Clicker.at(table).send("device.open_page", page="correct")
    screen.click(before.name, "Marks: more", "Correct a locker")
    after = table.state.pirate("p1")
    assert (after.marks, after.dies_by) == (3, before.dies_by)


def test_a_pirate_can_be_changed_in_port():
    table = dealt("Kc Ac 3h", "9h 2s 2d")
    screen = Clicker.at(table).click("Change a pirate", f"Change {table.state.pirate('p2').name}")
    screen.type(table.frame("p2").ask("sign").id, "name", "Bo Peep").click("Change my pirate")
    assert table.state.pirate("p2").name == "Bo Peep"


def test_half_typed_words_are_in_sight_after_a_reload():
    table = facing("Kc Ac 3h", "9h 2s 2d", then="7d")
    screen = Clicker.at(table)
    screen.device.begin(table, {table.frame("p1").ask("betray").id: {"words": "I sell the oa"}})
    assert "I sell the oa" not in screen.text
    assert "I sell the oa" in screen.click("I am Ann").text


@pytest.mark.parametrize("open_hands", [False, True])
def test_only_hidden_hands_are_offered_for_a_look(open_hands):
    table = dealt("Kc Ac 3h", "9h 2s 2d", rulings={"open_hands": open_hands})
    assert ("Look at your own hand" in Clicker.at(table).text) != open_hands


def test_the_last_to_be_offered_cover_can_send_the_turn_back():
    table = facing("8h 2s 2d", "9h 3s 3d", then="7d")
    Clicker.at(table).click("I am Ann", "Wait for cover", "I am Bo", "Let the others answer first")
    assert table.waiting == ("p1",)


def test_a_duel_to_the_death_is_not_weighed_in_marks():
    table = dealt("Kc 9c 3s", "2h 2s 2d", then="Ad")
    table.play("p1", "sail", narrator="p1")
    table.play("p1", "draw")
    table.play("p1", "duel", targets=["p2"], deadly=True)
    table.play("p1", "strike", cards=["Kc", "9c"])
    text = Clicker.at(table).click("I am Bo", "Coach").text
    assert "Fail, and your opponent may kill you." in text
    assert "your best chance not to end at your opponent's mercy" in text


def test_the_coach_does_not_spare_the_doomed_a_mark():
    table = facing("3c 2h 2s", "5h 4d 2d", then="Kd", targets=["p1"])
    assert "Fail: no betrayal is likely" in Clicker.at(table).click("I am Ann", "Coach").text
    table.play("p1", "correct", pirate="p1", marks=2, doomed=True)
    assert "marks cannot hurt the doomed" in Clicker.at(table).click("I am Ann", "Coach").text


@pytest.mark.parametrize(
    ("kind", "fold", "move"),
    [("respond", "Write how you do it", "Play K♣"), ("fail", "Write what goes wrong", "Fail")],
)
def test_a_response_can_be_written_into_the_story(kind, fold, move):
    table = facing("Kc Ac 3h", "9h 2s 2d", then="7d", targets=["p1"])
    screen = Clicker.at(table).click("I am Ann", fold)
    lift(screen, "Kc")
    assert table.frame("p1").ask(kind).field("words").label in screen.text
    screen.type(table.frame("p1").ask(kind).id, "words", "Over the side!").click(move)
    assert "Over the side!" in table.story()


def test_the_board_states_the_tables_own_costs():
    rulings = {"failure_marks": 5, "betrayal_marks": 4, "open_hands": True}
    table = facing("2h 2s 2d", "Kc Qc 3h", then="9d", targets=["p1"], rulings=rulings)
    text = Clicker.at(table).text
    assert "Failing costs 5 marks" in text
    assert "Betray the crew 4 marks" in text


def test_a_typed_ending_is_on_the_last_screen():
    table = dealt("Kc Ac 3h", "9h 2s 2d", then="2h")
    table.play("p1", "sail", narrator="p1")
    table.play("p1", "draw")
    table.play("p1", "finale", ending="other", words="We open a tea shop.")
    assert "We open a tea shop." in join(BOARD().draw_ending(table.frame()))


def test_on_one_device_a_hand_is_face_up_only_for_its_own_secret_steps():
    table = inglenook.new("hounds", PLAYERS[:3], "one device")
    screen, player = Clicker.at(table), inglenook.bot("hounds", seed=1)
    while not table.over and table.move_count < 60:
        frame = table.frame(table.waiting[0])
        kind, fields = player.move(frame)
        screen.send("device.take", seat=frame.seat)  # for a secret step, or just to look
        screen.send("forms.play", form=frame.ask(kind).id, fields=fields)
        for pirate in table.state.crew:
            if not any(ask.secret for ask in table.frame(pirate.seat).asks):
                assert screen.frame.view.seat != pirate.seat


def test_real_cards_take_two_taps_each_and_no_hand_over():
    table = really_facing("Kc", "8h", twist="Qd", targets=["p1"])
    screen = Clicker.at(table).click("Betray the crew", "Betray for Hearts", "5", "Hearts")
    screen.click("That is all: 13 against 12")
    assert "Everyone draws back up to 3 cards." in screen.text
    screen.click("Ace", "Spades", "That is the card")
    assert "The locker's A♠ is not above 1 mark: doom!" in screen.text


def test_every_step_draws_with_real_cards_and_a_changing_company():
    table = inglenook.new("hounds", PLAYERS[:3], "board", rulings={"cards": "real"})
    board = BOARD()
    for _ in carelessly(table, Random(3), 150):
        frame = table.frame((*table.waiting, "p1")[0])
        asides = [board.draw_controls(frame, ask) for ask in frame.asides if ask.kind != "sign"]
        html = join(
            board.draw_picture(frame),
            board.draw_result(frame),
            board.draw_step(frame),
            asides,
            table.draw(),
        )
        assert "<i>" not in html
        assert all(ask.id in html for ask in frame.asks if ask.kind != "betray")
