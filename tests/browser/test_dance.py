import re
from itertools import cycle

from playwright.sync_api import expect

import inglenook
from inglenook.bots.playing import next_bot_move
from inglenook.games.dance import words
from support.browsing import PHONE, quick_start

ROUND = ("Advance", "Touch", "Jest", "Evade", "Retreat", "Breathe")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def settled(page, table):
    """The page has caught up with a table that the test plays alongside it."""
    expect(page.locator(".shell")).to_have_attribute("data-moves", str(table.move_count))
    view = table.frame().view
    expect(page.get_by_text(f"Distance {view.distance} of 6", exact=True)).to_be_attached()
    shown = page.locator("[role=meter]").evaluate_all("all => all.map(m => +m.ariaValueNow)")
    assert [tuple(shown[0::2]), tuple(shown[1::2])] == [dancer.stats for dancer in view.dancers]


def ended(page, table):
    view = table.frame().view
    expect(page.get_by_role("heading", name="The game is over")).to_be_visible()
    expect(page.locator(".verdict")).to_have_text(words.verdict(view.scene, view.ending))


def test_a_bout_against_the_computer(open_game):
    page = open_game("dance")
    page.get_by_label("Seed").fill("demo")
    quick_start(page)
    table = inglenook.new("dance", seed="demo", bots={"p2": "easy"})
    table.answer(*next_bot_move(table))
    button(page, "Coach").click()
    expect(page.get_by_text("North's best mix")).to_be_visible()
    for fold in ("Sheets", "Chart of the bout", "The same as a table", "Preview every outcome"):
        page.get_by_role("button", name=fold).click()
    expect(page.locator(".chart canvas").first).to_be_visible()
    page.get_by_role("button", name="If touch meets advance").click()
    expect(page.get_by_role("rowheader", name="Frict, equal balance")).to_be_visible()

    for turn, action in enumerate(cycle(ROUND), 1):
        if turn % 2:
            button(page, action).click()
        else:
            page.keyboard.press(action[0].lower())
        table.play("p1", "dance", action=action.lower())
        while move := next_bot_move(table):
            table.answer(*move)
        settled(page, table)
        expect(page.get_by_role("heading", name=f"Turn {turn}, item by item")).to_be_visible()
        if table.over:
            break
        expect(button(page, action)).to_be_disabled()
    ended(page, table)
    rows = page.get_by_role("table", name="The bout, turn by turn").locator("tbody tr")
    expect(rows).to_have_count(turn + 1)


def test_two_people_choose_blind_on_one_phone(open_game):
    page = open_game("dance")
    page.set_viewport_size(PHONE)
    page.get_by_label("Player 1").fill("Ann")
    page.get_by_label("Player 2").fill("Bo")
    page.get_by_role("radio", name="An argument").check()
    page.get_by_role("radio", name="A collaboration").check()
    button(page, "Start game").click()
    options = {"skin": "argument", "mode": "collaboration"}
    table = inglenook.new("dance", ["Ann", "Bo"], options=options)
    expect(page.locator(".recent")).to_contain_text("Talking it through")

    for action in cycle(("Touch", "Jest", "Advance")):
        for name in ("Ann", "Bo"):
            expect(page.get_by_role("heading", name=f"Pass the device to {name}")).to_be_visible()
            expect(button(page, "Breathe")).to_have_count(0)
            if not table.frame().view.turns:
                expect(page.locator(".shell")).not_to_contain_text(re.compile("touch", re.I))
            button(page, f"I am {name}").click()
            button(page, action).click()
            table.play(name, "dance", action=action.lower())
            settled(page, table)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        if table.over:
            break
    assert table.state.ending.kind == "both"
    ended(page, table)

    button(page, "Play again").click()
    button(page, "Start game").click()
    button(page, "I am Ann").click()
    button(page, "Offer to stop").click()
    button(page, "Agree to stop").click()
    expect(page.locator(".verdict")).to_have_text("Both agree to stop.")
