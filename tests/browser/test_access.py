"""Every game at 360 px: by keyboard to its end, and past axe-core on each kind of screen."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

import inglenook
from inglenook_site.builder.tools.fetch import npm_package
from support.browsing import PHONE, go
from support.playing import open_save, press, press_on, settled

AUDIT = """async ([only, parts]) => {
    const board = document.querySelector("#stage > *")?.shadowRoot;
    const scope = parts ? board.querySelectorAll(parts) : document;
    const options = { resultTypes: ["violations"], selectors: false };
    if (only) options.runOnly = only;
    const { violations } = await axe.run(scope, options);
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
}"""
# A box cuts off what sticks out of it, so the page's own width would not tell.
OVERFLOW = """Math.max(...[
    document.documentElement,
    ...(document.querySelector("#stage > *")?.shadowRoot.querySelectorAll(".box") ?? []),
].map((each) => each.scrollWidth - each.clientWidth))"""


@pytest.fixture
def phone(new_visitor):
    return new_visitor(viewport=PHONE)


def faults(page, screen, parts=None):
    if not page.evaluate("'axe' in window"):
        page.evaluate((npm_package("axe-core") / "axe.min.js").read_text(encoding="utf-8"))
    page.emulate_media(color_scheme="light")
    found = page.evaluate(AUDIT, [None, parts])
    page.emulate_media(color_scheme="dark")
    found += [f"dark {fault}" for fault in page.evaluate(AUDIT, [["color-contrast"], parts])]
    found += ["scrolls sideways"] * (page.evaluate(OVERFLOW) > 0)
    return [f"{screen}: {fault}" for fault in found]


def unfold(page, within=".shell"):
    shut = page.locator(f"{within} .fold > button[aria-expanded=false]")
    while shut.count():
        shut.first.click()
        settled(page)
    return page


def each_kind_of_step(game):
    """A save for the first time that each kind of move is waited for, and for the end."""
    saves = {}
    for seed in range(4):
        table = inglenook.selfplay(game, seed)
        for at in range(table.move_count + 1):
            asks = [ask for ask in table.game.asks(table.step(at).state) if not ask.aside]
            if (kind := asks[0].kind if asks else "over") not in saves:
                earlier = table.fork()
                earlier.cut(at)
                saves[kind] = earlier.save()
    return saves


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_axe_finds_nothing_serious_on_any_step(phone, game):
    page = phone.open(game)
    found = faults(unfold(page), "set-up")
    saves = each_kind_of_step(game)
    for kind, save in saves.items():
        if open_save(page, save).locator(".hand-over").count():
            page.locator(".hand-over .primary").click()
        found += faults(unfold(settled(page), ".moves"), kind, ".play")
    # The drawers are much the same at every step.
    *_, late, _ = saves.values()
    for tab in open_save(page, late).locator(".dock > button").all():
        tab.click()
        found += faults(unfold(settled(page), ".drawer"), tab.inner_text())
    assert found == []


def test_axe_finds_nothing_serious_around_the_board(phone):
    page = phone.open()
    found = faults(page, "lobby")
    page.get_by_role("button", name="How to play Hounds").click()
    found += faults(page, "how to play")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Play Hounds").click()
    page.get_by_role("button", name="Quick start").wait_for()
    found += faults(open_save(page, each_kind_of_step("hounds")["respond"]), "hand-over")
    found += faults(press(page, "Undo"), "undo")
    found += faults(press(page, "Pause"), "pause")
    press(press(page, "Everyone is ready"), "Menu")
    found += faults(page, "menu")
    pages = "Story", "Previously", "Rules", "Timeline", "Correct", "Seats", "Open a save", "Share"
    for name in *pages, "several", "Stop for tonight":
        page.locator(".entries").get_by_role("button", name=name).first.click()
        found += faults(settled(page), name)
        press(page, "Menu")
    page.get_by_role("link", name="All games").click()
    expect(page.locator("#shelf")).to_be_visible()
    found += faults(page, "stored games")
    found += faults(go(page, "hounds/learn"), "the guide's cards")
    for name in "Next", "Next", "Next":
        press(page, name)
    found += faults(page, "the guide's players")
    assert found + faults(press(page, "Play a round"), "a guided step") == []


def by_keyboard(control):
    key = control.evaluate(
        """(control) => {
            control.focus();
            const reached = control.tabIndex >= 0 && control.matches(":focus");
            return reached ? (control.matches("input") ? "Space" : "Enter") : null;
        }"""
    )
    assert key, f"the keyboard cannot reach {control}"
    control.page.keyboard.press(key)


def call_the_finale(page):
    """Hounds goes on until somebody ends it. Unfolded, its last button is there to be pressed."""
    fold = page.locator(".moves .fold > [aria-expanded=false]", has_text="Call the finale")
    if fold.count():
        by_keyboard(fold)
        settled(page)


def ride_on(page):
    """Dust Devils goes on for ever for a player who keeps folding and recovering."""
    moves = page.locator(".moves")
    quiet = moves.get_by_role("button", name=re.compile("^(Pass|Ride on|Watch for)"))
    by_keyboard((quiet if quiet.count() else moves.locator("button.primary")).first)
    settled(page)


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_a_game_is_finished_by_keyboard_without_losing_focus(phone, game):
    page, rng, heard = phone.open(game), Random(game), set()
    page.get_by_label("Seed", exact=True).fill("ride27")
    by_keyboard(page.get_by_role("button", name="Quick start"))
    expect(page.locator(".shell")).to_have_attribute("data-screen", "play")
    for move in range(400):
        if game == "hounds" and move > 20:
            call_the_finale(page)
        if game == "dust-devils" and move > 20:
            ride_on(page)
        else:
            press_on(page, rng, by_keyboard)
        focus, overflow, news = page.locator(".shell").evaluate(
            f"""(shell) => [shell.matches(":focus-within"), {OVERFLOW},
                shell.querySelector("[data-announce]").textContent]"""
        )
        assert (focus, overflow) == (True, 0), news
        heard.add(news)
        if news.endswith("The game is over"):
            break
    expect(page.get_by_role("heading", name="The game is over")).to_be_visible()
    assert len(heard) > 3
