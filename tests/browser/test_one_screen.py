"""Whole games of all five: at every step, what a player needs is in sight without scrolling.

With INGLENOOK_SHOTS set to a folder, this also saves a picture of each kind of step there.
"""

import pytest
from playwright.sync_api import expect

import inglenook
from inglenook.games.dulse.content import SEATS
from inglenook_apps.drawing.lookup import board_class
from support.browsing import go
from support.one_screen import LOOK, SEND, SHOTS, SIZES, actions, shoot
from support.playing import open_save, press, settled
from support.screens import Clicker

SEND_AND_LOOK = f"""async (root, [action, sizes]) => {{
    await ({SEND})(root, action);
    return [Number(root.querySelector(".shell").dataset.moves), ({LOOK})(root, sizes)];
}}"""


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_every_step_fits_one_screen(new_visitor, game):
    page, faults = new_visitor(viewport=SIZES["desk"]).open(game), set()
    quick = board_class(game).quick_start(inglenook.GAMES[game])
    for company, chosen in ("alone", quick), ("group", {}):
        table, seen = inglenook.new(game, seed="one screen", **chosen), set()
        board = open_save(page, table.save()).locator(".inglenook")
        faults |= {f"{company}, first, {fault}" for fault in board.evaluate(LOOK, SIZES)}
        for action, kind in actions(Clicker.at(table)):
            moves, found = board.evaluate(SEND_AND_LOOK, [action, SIZES])
            assert moves == table.move_count
            faults |= {f"{company}, {kind}, {fault}" for fault in found}
            if SHOTS and (found or (company == "alone" and kind not in seen)):
                seen.add(kind)
                shoot(page, f"{game}-{company}-{kind}")
    for viewport in SIZES.values():
        page.set_viewport_size(viewport)
        expect(board).to_have_css("height", f"{viewport['height']}px")
        assert page.evaluate("document.documentElement.scrollHeight") == viewport["height"]
    assert not faults, "\n".join(sorted(faults))


def until(table, kind):
    bot = inglenook.bot(table.game.id, seed=0)
    while not (frame := table.frame(table.waiting[0])).ask(kind):
        table.answer(frame.seat, *bot.move(frame))
    return table.save()


def test_keys_stay_put_and_a_hand_is_put_away_when_the_board_is_out_of_sight(new_visitor):
    page = new_visitor(viewport={"width": 375, "height": 812}).open("wine-dark-sea")
    real = inglenook.new("wine-dark-sea", seed="keys", rulings={"dice": "real"})
    key = open_save(page, until(real, "faces")).locator(".keypad button").last
    place = key.bounding_box()
    key.click()
    page.mouse.move(0, 0)
    expect(page.locator(".entered button")).to_have_count(1)
    assert key.bounding_box() == pytest.approx(place, abs=2)

    open_save(go(page, "hounds"), until(inglenook.new("hounds", seed="keys"), "respond"))
    expect(press(page, "I am").locator(".hand-over")).to_have_count(0)
    page.get_by_role("link", name="All games").click()
    expect(page.locator(".shell")).to_be_hidden()
    page.go_back()
    expect(page.locator(".hand-over")).to_be_visible()


def test_the_field_in_use_stays_above_a_keyboard(new_visitor):
    page = new_visitor(viewport=SIZES["phone"]).open("wine-dark-sea")
    press(press(page, "Quick start"), "Make up your own island")
    field = page.locator(".step input[type=text]").last
    field.focus()
    page.set_viewport_size({"width": 375, "height": 330})
    expect(field).to_be_in_viewport(ratio=1)


def test_the_computers_moves_pass_by_themselves_until_that_is_turned_off(new_visitor):
    page = new_visitor(reduced_motion="no-preference").open("dulse")
    table = inglenook.new("dulse", seed="beats", bots=dict.fromkeys(SEATS[1:], "easy"))
    open_save(page, table.save()).locator(".arrow[data-act] .handle").first.press("Enter")
    settled(page).locator(".verb").first.click()
    expect(page.locator(".whose")).to_have_text("The computer is playing")
    expect(page.locator(".whose")).to_contain_text("your move")
    press(press(page, "Menu"), "Computer's moves: one at a time")
    assert page.evaluate("localStorage['inglenook pace']") == "false"
