"""Dulse through the built site, by taps, clicks and keys."""

import re

from playwright.sync_api import expect

from support.browsing import PHONE, ready
from support.dulse_example import PICKS, PLAYERS
from support.playing import drawer

NAMES = ("Arras", "Baston", "Calla", "Dulse")


def settle(page):
    expect(page.locator(".inglenook[data-busy]")).to_have_count(0)


def press(page, name, within=None):
    (within or page).get_by_role("button", name=name, exact=isinstance(name, str)).first.click()
    settle(page)


def arrow(page, name):
    return page.locator(f'[data-arrow="{name}"] .handle')


def tap(page, name):
    """A finger on the arrow itself, away from its middle."""
    arrow(page, name).scroll_into_view_if_needed()
    spine = page.locator(f'[data-arrow="{name}"] path').first
    x, y = spine.evaluate("""(path) => {
        const at = path.getPointAtLength(path.getTotalLength() / 4);
        const { x, y } = at.matrixTransform(path.getScreenCTM());
        return [x, y];
    }""")
    page.touchscreen.tap(x, y)
    settle(page)


def give(page, giver, words):
    press(page, re.compile(words), page.get_by_role("group", name=f"{giver} gives"))


def keep_all(page):
    for name in NAMES:
        press(page, f"{name}: No change")


def holdings(page):
    with drawer(page, "sheets") as sheets:
        return sheets.locator(".person .holding").all_inner_texts()


def fits(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_the_example_game_by_touch_on_a_phone(new_visitor):
    page = new_visitor(viewport=PHONE, has_touch=True).open("dulse")
    for name, player in zip(NAMES, PLAYERS, strict=True):
        page.get_by_label(f"Plays {name}").fill(player)
    press(page, "Start game")

    for seat, name, verb in PICKS:
        expect(page.locator(".whose")).to_have_text(f"{seat.title()}: your move")
        tap(page, name)
        press(page, verb)
    expect(arrow(page, "calla-baston")).to_have_accessible_name("Calla desires Baston")
    expect(arrow(page, "dulse-arras")).to_have_accessible_name("Dulse and Arras loathe each other")
    press(page, "Begin the story")

    press(page, re.compile("The Wedding"))
    fits(page)
    press(page, "End the event")
    for name in NAMES:
        give(page, name, "keep love")
    tap(page, "dulse-calla")
    press(page, "Dulse proposes instead")
    press(page, "frustrate")
    press(page, "Decline")
    expect(arrow(page, "dulse-calla")).to_have_accessible_name("Dulse and Calla support each other")
    keep_all(page)

    press(page, re.compile("The Birth"))
    expect(page.locator(".event")).to_contain_text("framed by Arras")
    expect(page.locator(".event")).to_contain_text("Arras envies Baston")
    page.get_by_text("Write the answer down").click()
    page.get_by_role("textbox", name="The answer").fill("Arras is the father.")
    press(page, "End the event")
    fits(page)
    give(page, "Baston", "keep love")
    give(page, "Arras", "keep honor")
    give(page, "Dulse", "love to Baston")
    give(page, "Calla", "love to Arras")
    assert holdings(page)[:2] == ["2 love and 4 honor", "4 love and 2 honor"]
    tap(page, "baston-arras")
    press(page, "loathe")
    for name in ("Arras", "Calla", "Dulse"):
        press(page, f"{name}: No change")

    for title, framer in ("Betrayal", "Calla"), ("Killing", None), ("Secret", None):
        if framer:
            page.get_by_role("radio", name=framer).check()
        press(page, re.compile(f"The {title}"))
        if title == "Killing":
            expect(page.locator(".event")).to_contain_text("framed by Baston")
            page.get_by_text("Did anyone die or leave?").click()
            page.get_by_role("checkbox", name="Calla").check()
        press(page, "End the event")
        for name in NAMES:
            give(page, name, ".")
        keep_all(page)

    press(page, "Finish the epilogue")
    page.get_by_text("Write another fate").click()
    page.get_by_role("textbox", name="In your own words").fill("An old captain, <b>ashamed</b>.")
    for _ in range(3):
        press(page, "Finish the epilogue")
    expect(page.locator(".whose")).to_have_text("The game is over")
    expect(page.locator(".fate h3")).to_have_text(
        [
            "Arras Leaning to love",
            "Baston Devoted to love",
            "Calla Torn in two",
            "Dulse Devoted to honor",
        ]
    )
    fits(page)

    page.get_by_role("slider", name="The wheel over time").press("Home")
    expect(arrow(page, "baston-arras")).to_have_accessible_name("Baston frustrates Arras")
    press(page, "Read the story")
    for words in ("Arras is the father.", "Calla is gone", "An old captain, <b>ashamed</b>."):
        expect(page.locator(".tale")).to_contain_text(words)


def tab_to(page, target, key="Tab"):
    for _ in range(60):
        if target.evaluate("(control) => control.matches(':focus')"):
            page.keyboard.press("Enter")
            return settle(page)
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {target}")


def test_the_centre_of_each_arrows_button_is_on_that_arrow(open_game):
    page = open_game("dulse")
    press(page, "Quick start")
    for _, name, _ in PICKS:
        arrow(page, name).click()
        expect(arrow(page, name)).to_have_attribute("aria-pressed", "true")
        settle(page)


def test_keys_fill_the_wheel_and_the_timer_and_sealed_gifts_work(open_game):
    page = open_game("dulse")
    press(page, "Options")
    press(page, "Minutes an event: more")
    press(page, "Rulings")
    page.get_by_label("Give tokens in secret").check()
    press(page, "Start game")

    for key, (_, name, _) in zip("123456781", PICKS, strict=True):
        tab_to(page, arrow(page, name), "Shift+Tab")
        page.keyboard.press(key)
        expect(arrow(page, name)).to_have_attribute("role", "img")
        settle(page)
    expect(arrow(page, "calla-baston")).to_have_accessible_name("Calla fears Baston")
    for name in ("Begin the story", "The Birth"):
        tab_to(page, page.get_by_role("button", name=name))

    expect(page.get_by_role("timer")).to_have_text(re.compile(r"0:\d\d"))
    clock = page.get_by_role("timer").get_attribute("data-key")
    page.reload()
    ready(page)
    expect(page.get_by_role("timer")).to_have_attribute("data-key", clock)
    tab_to(page, page.get_by_role("button", name="End the event"))
    for name in NAMES:
        expect(page.locator(".moves")).not_to_contain_text("love to")
        tab_to(page, page.get_by_role("button", name=f"I am {name}"))
        tab_to(page, page.locator("button.gift").first)
    assert holdings(page) == ["4 love", "4 honor"]

    tab_to(page, arrow(page, "arras-calla"), "Shift+Tab")
    page.keyboard.press("1")
    expect(arrow(page, "arras-calla")).to_have_accessible_name("Arras adores Calla")
