"""Each guide on the site: its cards while Python starts, then a round by the lit controls.

With INGLENOOK_SHOTS set to a folder, this also saves a picture of each step there.
"""

import re

import pytest
from playwright.sync_api import expect

import inglenook
from inglenook_apps.drawing.lookup import guide_for
from support.browsing import ready
from support.one_screen import LOOK, SHOTS, SIZES, shoot
from support.playing import press, settled

PHONE = {"phone": SIZES["phone"]}
IN_SIGHT = """(lit) => {
    const shown = lit.closest("label") ?? lit.querySelector(".handle") ?? lit;
    const { left, right, top, bottom } = shown.getBoundingClientRect();
    const hit = lit.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return shown.contains(hit) || lit.contains(hit);
}"""
SCALE = """async (picture) => {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return picture.offsetHeight ? picture.getBoundingClientRect().height / picture.offsetHeight : 1;
}"""


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_a_newcomer_follows_the_guide_on_a_phone(new_visitor, game):
    page = new_visitor(viewport=SIZES["phone"]).open(f"{game}/learn")
    board, lit = page.locator(".inglenook"), page.locator("[data-guided]")
    expect(page.locator(".shell")).to_have_attribute("data-screen", "learn")
    for card in guide_for(game).cards:
        expect(board).to_contain_text(card.words)
        press(page, "Next")
    if SHOTS:
        shoot(page, f"{game}-guide-0")
        page.set_viewport_size(SIZES["phone"])
    press(page, "Play a round")
    faults, seen = set(), []
    for _ in range(80):
        words = page.locator(".guide > p").inner_text()
        if words not in seen:
            seen.append(words)
            if len(seen) == 2:
                page.reload()
                ready(page)
                expect(page.locator(".guide > p")).to_have_text(words)
            if SHOTS:
                shoot(page, f"{game}-guide-{len(seen)}")
                page.set_viewport_size(SIZES["phone"])
        expect(page.locator(".guide")).to_be_in_viewport(ratio=0.99)
        faults |= {f"{words[:30]}: {fault}" for fault in board.evaluate(LOOK, PHONE)}
        if (scale := page.locator(".picture").evaluate(SCALE)) < 0.55:
            faults.add(f"{words[:30]}: the picture is shrunk to {scale:.0%}")
        if guide_for(game).closing in words:
            break
        if not lit.evaluate(IN_SIGHT):
            faults.add(f"{words[:30]}: the lit control is out of sight")
        lit.dispatch_event("click")
        settled(page)
    assert not faults, "\n".join(sorted(faults))
    press(page, "Start fresh")
    expect(page).to_have_url(re.compile(f"#/{game}$"))


def held_up(visitor, route):
    """A page whose Python cannot start, and the function that lets it."""
    held = []
    visitor.context.route("**/worker/worker.js", lambda request: held.append(request))
    page = visitor.open(route, wait=False)

    def release():
        for request in held:
            request.continue_()
        ready(page)

    return page, release


def test_the_cards_are_read_while_python_starts(new_visitor):
    game = next(iter(inglenook.GAMES))
    page, release = held_up(new_visitor(viewport=SIZES["phone"]), game)
    page.get_by_role("link", name="Teach us").click()
    page.get_by_role("button", name="Next").click()
    words = guide_for(game).cards[1].words
    expect(page.locator("#early")).to_contain_text(words)
    if SHOTS:
        shoot(page, "early")
    release()
    expect(page.locator(".shell")).to_contain_text(words)
    press(page, "Back")
    expect(page).to_have_url(re.compile(f"#/{game}$"))
    expect(press(page, "Teach us")).to_have_url(re.compile("/learn$"))


def test_quick_start_waits_for_python(new_visitor):
    page, release = held_up(new_visitor(), next(iter(inglenook.GAMES)))
    page.get_by_role("button", name="Quick start").click()
    expect(page.locator("#early")).to_contain_text("as soon as")
    release()
    expect(page.locator(".shell")).to_have_attribute("data-screen", "play")
    expect(page).to_have_url(re.compile("/game/"))


def test_a_quick_start_that_waited_keeps_the_names_typed_before(new_visitor):
    visitor = new_visitor()
    earlier = visitor.open("hounds")
    earlier.get_by_label("Player 1").fill("Zelda")
    settled(press(earlier, "Menu")).reload()
    expect(ready(earlier).get_by_label("Player 1")).to_have_value("Zelda")
    earlier.close()
    page, release = held_up(visitor, "hounds")
    page.get_by_role("button", name="Quick start").click()
    release()
    expect(page.locator(".shell[data-screen=play]")).to_contain_text("Zelda")
