import json
import re

import pytest

import inglenook
from dulse_example import act_out, begun, give_all, picked, play_events
from inglenook.games.dulse.events import EVENTS
from inglenook.markup import join
from inglenook_apps.boards.dulse import BOARD, board
from inglenook_apps.drafts import Drafts
from inglenook_apps.shell import Shell
from screens import Screen

MARKUP = [{"name": f"<i>{n}", "role": "<i>"} for n in range(4)]


def lit_arrows(screen):
    return re.findall(r'class="arrow marked[^>]*data-arrow="([^"]*)"', screen.html)


@pytest.mark.parametrize("secret", [False, True])
def test_every_step_draws_for_every_seat_and_offers_each_ask(secret):
    table = inglenook.selfplay(
        "dulse",
        "board",
        options={"own_cast": MARKUP, "own_ideals": [{"name": "<i>"}, {}], "minutes": 5},
        rulings={"sealed_tokens": secret, "pocketed_tokens": secret},
    )
    drawn = BOARD(table.game, Drafts())
    for at in range(table.move_count + 1):
        for seat in (None, *table.seats):
            drawn.frame = frame = table.frame(seat, at)
            coach = drawn.coach()
            moves = drawn.ending() if frame.over else drawn.moves()
            html = join(drawn.scene(), moves, drawn.details(), drawn.sheets(), coach and coach())
            assert "<i>" not in html
            for ask in frame.asks:
                assert ("board.choose" if ask.kind in ("rewrite", "propose") else ask.id) in html


@pytest.mark.parametrize(
    ("button", "bots"), [("Quick start", ["arras", "baston", "calla"]), ("Start game", [])]
)
def test_one_tap_seats_a_lone_visitor_as_dulse_or_a_group_of_four(button, bots):
    table = Screen.at(picked(0)).send("shell.new").click(button).shell.table
    assert (list(table.bots), table.waiting) == (bots, ("dulse",))


def test_a_pick_takes_the_arrow_and_the_verb_in_either_order():
    table = picked(0)
    screen = Screen.at(table).click("Arras toward Calla")
    assert lit_arrows(screen) == ["arras-calla"]
    screen.click("fear", "envy", "Dulse and Baston")
    wheel = table.frame().view.wheel
    assert (wheel["arras-calla"], wheel["dulse-baston"], wheel.filled) == ("fear", "envy", 2)


def test_a_spoke_goes_to_its_partner_first_and_to_dulse_once_the_partner_is_done():
    table = give_all(act_out(begun(), "birth"))
    screen = Screen.at(table).click("Dulse and Calla")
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
    screen = Screen.at(play_events(table, "secret")).send("board.turn", value=1)
    assert "After The BirthArras adores Calla (was fear)" in screen.text
    assert lit_arrows(screen) == ["arras-calla"]
    assert 'aria-label="Arras fears Calla"' in screen.send("board.turn", value=0).html
    assert 'aria-valuetext="Now"' in screen.click("The Wedding").html


def test_reachable_ends_and_the_coach_follow_the_tokens():
    screen = Screen.at(play_events(begun(), "birth", "killing")).click("Coach")
    assert "Still in reach: 10 love and 8–9 love" in screen.html
    assert "10 love25%" in screen.text
    assert "8–9 love ★75%" in screen.text


def test_pocketed_tokens_show_only_to_whoever_takes_the_device():
    screen = Screen.at(play_events(begun(rulings={"pocketed_tokens": True}), "birth"))
    assert "in reach" not in screen.html
    screen.click("Look at your own").send("play.take", seat="arras")
    assert screen.html.count("Still in reach") == 1
    assert "4 in the pocket" in screen.text


def test_the_timer_runs_on_through_redraws_until_restarted(monkeypatch):
    monkeypatch.setattr(board, "time", lambda: 1000)
    screen = Screen.at(act_out(begun(options={"minutes": 2}), "birth"))
    screen.shell.table.undo()
    monkeypatch.setattr(board, "time", lambda: 1045)
    assert 'data-countdown="75"' in screen.click("Coach").html
    assert 'data-countdown="120"' in screen.click("Restart the timer").html


def test_the_timer_outlives_a_reload(monkeypatch):
    monkeypatch.setattr(board, "time", lambda: 1000.5)
    before = Screen.at(begun(options={"minutes": 2})).click("The Birth").shell
    monkeypatch.setattr(board, "time", lambda: 1030.5)
    after = Screen.at(picked(0))
    drafts = json.loads(json.dumps(before.drafts.values))
    after.shell.begin(inglenook.load(before.table.save()), drafts)
    assert 'data-countdown="90"' in after.html
    after.shell.table.undo()
    assert 'data-countdown="120"' in after.click("The Birth").html


@pytest.mark.parametrize("kept", ["soon", None, float("nan"), -1e999, 1e999])
def test_a_damaged_timer_starts_afresh(kept):
    table = begun(options={"minutes": 2})
    table.play("dulse", "frame", event="birth")
    screen = Screen.at(picked(0))
    screen.shell.begin(table, {"dulse/timer": {"birth": kept}})
    assert 'data-countdown="120"' in screen.html


def test_a_declined_proposal_is_announced_beside_the_buttons():
    screen = Screen.at(give_all(act_out(begun(), "birth"))).click(
        "Dulse: Propose", "fear", "Decline"
    )
    assert "Arras declines" in screen.html.partition('aria-label="Moves"')[2]


def test_bots_fill_seats_and_leave_ending_an_event_to_people():
    table = begun(bots=dict.fromkeys(("arras", "baston", "calla"), "easy"))
    screen = Screen.at(table).click("The Birth")
    assert table.frame().view.phase == "event"
    screen.click("End the event")
    assert table.waiting == ("dulse",)
    assert len(table.frame().view.gifts) == 3
    assert screen.html.index("Dulse gives") < screen.html.index("Arras gives")


def test_the_table_can_correct_an_arrow_and_the_tokens():
    table = play_events(begun(), "birth")
    screen = Screen.at(table)
    for kind, label, fields in [
        ("correct_arrow", "Correct an arrow", {"arrow": "arras-calla", "verb": "adore"}),
        ("correct_tokens", "Swap two", {"first_to": "baston", "second_to": "arras"}),
    ]:
        screen.send("shell.open", page="correct")
        screen.send("forms.fill", form=table.frame("arras").ask(kind).id, values=fields)
        screen.click(label)
    assert "Arras adores Calla" in screen.text
    assert "3 love and 1 honor" in screen.text


def test_every_page_of_the_shell_opens():
    screen = Screen.at(play_events(begun(), "birth"))
    for name, part in screen.shell.parts.items():
        if part.title:
            assert f'data-screen="{name}"' in screen.send("shell.open", page=name).html


@pytest.mark.parametrize("seat", ["arras", "dulse"])
def test_one_person_among_bots_reaches_the_epilogues(seat):
    others = [each for each in ("arras", "baston", "calla", "dulse") if each != seat]
    table = begun(bots=dict.fromkeys(others, "easy"))
    screen = Screen.at(table).send("play.bots")
    plainest = {"reply": "Accept", "give": ("love to", "keep love")}
    plainest |= dict.fromkeys(("rewrite", "propose"), f"{seat.title()}: No change")
    plainest["frame"] = tuple(event.title for event in EVENTS.values())
    while not table.over:
        ask, moves = table.frame(seat).asks[0], table.move_count
        screen.click(plainest.get(ask.kind, ask.label))
        assert moves < table.move_count
    assert screen.html.count("event fate") == 4


def test_set_up_says_whom_each_player_will_play():
    screen = Screen(Shell("dulse")).send(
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
