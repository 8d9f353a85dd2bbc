import json
import re

import pytest

import inglenook
from inglenook.games.dulse.content import EVENTS
from inglenook.markup import join
from inglenook_apps.boards.dulse.board import BOARD
from inglenook_apps.device import pause
from support.dulse_example import act_out, begun, give_all, picked, play_events
from support.screens import Clicker

MARKUP = [{"name": f"<i>{n}", "role": "<i>"} for n in range(4)]


def lit_arrows(screen):
    return re.findall(r'class="arrow marked[^>]*data-arrow="([^"]*)"', screen.html)


@pytest.mark.parametrize("secret", [False, True])
def test_every_step_draws_for_every_seat_and_offers_each_ask(secret):
    table = inglenook.selfplay(
        "dulse",
        "board",
        options={"own_cast": MARKUP, "own_ideals": [{"name": "<i>"}, {}], "minutes": 5}
        | {"own_events": [dict.fromkeys(("title", "question", "image"), "<i>"), {}, {}, {}, {}]},
        rulings={"sealed_tokens": secret, "pocketed_tokens": secret},
    )
    drawn = BOARD()
    for at in range(table.move_count + 1):
        for seat in (None, *table.seats):
            frame = table.frame(seat, at)
            drawn.before_draw(frame)
            moves = drawn.draw_ending(frame) if frame.over else drawn.draw_step(frame)
            html = join(
                drawn.draw_picture(frame),
                moves,
                drawn.draw_details(frame),
                drawn.draw_sheets(frame, bool),
                drawn.draw_result(frame),
            )
            assert "<i>" not in html
            for ask in frame.asks:
                assert ("board.choose" if ask.kind in ("rewrite", "propose") else ask.id) in html


@pytest.mark.parametrize(
    ("button", "bots"), [("Quick start", ["arras", "baston", "calla"]), ("Start game", [])]
)
def test_one_tap_seats_a_lone_visitor_as_dulse_or_a_group_of_four(button, bots):
    table = Clicker.at(picked(0)).send("device.leave").click(button).device.table
    assert (list(table.bots), table.waiting) == (bots, ("dulse",))


def test_a_pick_takes_the_arrow_and_the_verb_in_either_order():
    table = picked(0)
    screen = Clicker.at(table).click("Arras toward Calla")
    assert lit_arrows(screen) == ["arras-calla"]
    screen.click("fear", "envy", "Dulse and Baston")
    wheel = table.frame().view.wheel
    assert (wheel["arras-calla"], wheel["dulse-baston"], wheel.filled) == ("fear", "envy", 2)


def test_a_spoke_goes_to_its_partner_first_and_to_dulse_once_the_partner_is_done():
    table = give_all(act_out(begun(), "birth"))
    screen = Clicker.at(table).click("Dulse and Calla")
    assert "Calla rewrites" in screen.text
    screen.click("fear", "Dulse and Calla")
    assert "Dulse proposes" in screen.text
    screen.click("adore", "Accept")
    assert table.frame().view.wheel["dulse-calla"] == "adore"


def test_the_slider_shows_what_each_event_changed_and_lets_go_at_the_next_move():
    table = give_all(act_out(begun(), "birth"))
    table.play("arras", "rewrite", arrow="arras-calla", verb="adore")
    for seat in table.waiting:
        table.play(seat, "keep")
    screen = Clicker.at(play_events(table, "secret")).send("board.turn", value=1)
    assert "After The BirthArras adores Calla (was fear)" in screen.text
    assert lit_arrows(screen) == ["arras-calla"]
    assert 'aria-label="Arras fears Calla"' in screen.send("board.turn", value=0).html
    assert 'aria-valuetext="Now"' in screen.click("The Wedding").html


def test_reachable_ends_follow_the_tokens_and_there_is_no_coach():
    screen = Clicker.at(play_events(begun(), "birth", "killing"))
    assert "Still in reach: 10 love and 8–9 love" in screen.click("Sheets").html
    assert "Coach" not in screen.text


def test_pocketed_tokens_show_only_to_whoever_takes_the_device():
    screen = Clicker.at(play_events(begun(rulings={"pocketed_tokens": True}), "birth"))
    assert "in reach" not in screen.click("Sheets").html
    screen.click("Look at your own").send("device.take", seat="arras")
    assert screen.html.count("Still in reach") == 1
    assert "4 in the pocket" in screen.text


def test_the_timer_runs_on_through_redraws_until_restarted(monkeypatch):
    monkeypatch.setattr(pause, "time", lambda: 1000)
    screen = Clicker.at(act_out(begun(options={"minutes": 2}), "birth"))
    screen.device.table.undo()
    monkeypatch.setattr(pause, "time", lambda: 1045)
    assert 'data-countdown="75"' in screen.click("Sheets").html
    assert 'data-countdown="120"' in screen.click("Restart the timer").html


def test_the_timer_outlives_a_reload(monkeypatch):
    monkeypatch.setattr(pause, "time", lambda: 1000.5)
    before = Clicker.at(begun(options={"minutes": 2})).click("The Birth").device
    monkeypatch.setattr(pause, "time", lambda: 1030.5)
    after = Clicker.at(picked(0))
    drafts = json.loads(json.dumps(before.drafts.values))
    after.device.begin(inglenook.load(before.table.save()), drafts)
    assert 'data-countdown="90"' in after.html
    after.device.table.undo()
    assert 'data-countdown="120"' in after.click("The Birth").html


@pytest.mark.parametrize("kept", ["soon", None, float("nan"), -1e999, 1e999])
def test_a_damaged_timer_starts_afresh(kept):
    table = begun(options={"minutes": 2})
    table.play("dulse", "frame", event="birth")
    screen = Clicker.at(picked(0))
    screen.device.begin(table, {"dulse/timer": {"birth": kept}})
    assert 'data-countdown="120"' in screen.html


def test_a_declined_proposal_is_the_last_result():
    screen = Clicker.at(give_all(act_out(begun(), "birth"))).click(
        "Dulse: Propose", "fear", "Decline"
    )
    assert "Arras declines" in screen.html.partition("What just happened")[2].split("</p>")[0]


def test_bots_fill_seats_and_leave_ending_an_event_to_people():
    table = begun(bots=dict.fromkeys(("arras", "baston", "calla"), "easy"))
    screen = Clicker.at(table).click("The Birth")
    assert table.frame().view.phase == "event"
    screen.click("End the event")
    assert table.waiting == ("dulse",)
    assert len(table.frame().view.gifts) == 3
    assert re.findall(r'aria-label="(\w+) gives"', screen.html) == ["Dulse"]
    assert "Arras, Baston, Calla: computer" in screen.text


def test_the_table_can_correct_an_arrow_and_the_tokens():
    table = play_events(begun(), "birth")
    screen = Clicker.at(table)
    for kind, label, fields in [
        ("correct_arrow", "Correct an arrow", {"arrow": "arras-calla", "verb": "adore"}),
        ("correct_tokens", "Swap two", {"first_to": "baston", "second_to": "arras"}),
    ]:
        screen.send("device.open_page", page="correct")
        screen.send("forms.fill", form=table.frame("arras").ask(kind).id, values=fields)
        screen.click(label)
    assert "Arras adores Calla" in screen.click("Sheets").text
    assert "3 love and 1 honor" in screen.text


def test_every_page_of_the_shell_opens():
    screen = Clicker.at(play_events(begun(), "birth"))
    for name, part in screen.screen.parts.items():
        if part.title and name not in ("coach", "copy"):  # a copy must have arrived
            assert f'data-page="{name}"' in screen.send("device.open_page", page=name).html


@pytest.mark.parametrize("seat", ["arras", "dulse"])
def test_one_person_among_bots_reaches_the_epilogues(seat):
    others = [each for each in ("arras", "baston", "calla", "dulse") if each != seat]
    table = begun(bots=dict.fromkeys(others, "easy"))
    screen = Clicker.at(table).send("play.bots")
    plainest = {"reply": "Accept", "give": ("love to", "keep love")}
    plainest |= dict.fromkeys(("rewrite", "propose"), f"{seat.title()}: No change")
    plainest["frame"] = tuple(event.title for event in EVENTS.values())
    while not table.over:
        ask, moves = table.frame(seat).asks[0], table.move_count
        screen.click(plainest.get(ask.kind, ask.label))
        assert moves < table.move_count
    assert screen.html.count("event fate") == 4


def test_set_up_says_whom_each_player_will_play():
    screen = Clicker.of("dulse").send(
        "forms.set", form="set-up/options", path="cast", value="modern"
    )
    assert "Plays Baby Girl" in screen.text
    screen.click("Add a player")
    assert screen.text.count("Shares Dulse") == 2
    screen.click("Remove seat 5", "Remove seat 4")
    assert "Plays Conrad, shares Dulse" in screen.text
    screen.click("Remove seat 3")
    assert "Plays Aisha and Dulse" in screen.text
    screen.send("forms.set", form="set-up/options", path="own_cast/0/name", value="Dulse")
    assert "Two characters are called Dulse" in screen.click("Start game").text
