"""A stored game on a second window."""

from playwright.sync_api import expect

from support.browsing import ready
from support.keeping import expect_moves, open_save, press
from support.long_game import long_hounds

OUT_OF_SIGHT = """(tv) => [tv, ...tv.querySelectorAll("h2, li, p, button, .tv-picture")]
    .filter((each) => {
        const { top, left, bottom, right } = each.getBoundingClientRect();
        return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
    })
    .map((each) => each.textContent)"""
SIZES = "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"


def test_a_second_window_follows_the_game_and_leaves_it_where_it_is(visitor):
    page = open_save(visitor.open(), long_hounds(30))
    press(page, "Menu")
    with page.expect_popup() as opened:
        press(page, "Show on a TV")
    tv = ready(opened.value)
    assert tv.url == f"{page.url}/tv"
    expect_moves(tv, 30)
    for width, height in (1280, 720), (1920, 1080):
        tv.set_viewport_size({"width": width, "height": height})
        assert list(tv.locator(".tv").bounding_box().values()) == [0, 0, width, height]
        assert tv.locator(".tv").evaluate(OUT_OF_SIGHT) == []
        assert tv.evaluate("document.documentElement.scrollHeight") <= height
    assert min(tv.locator(".tv-words :is(h2, p, li)").evaluate_all(SIZES)) >= 32
    press(tv, "Full screen")
    tv.wait_for_function("document.fullscreenElement")

    press(page, "Pause")
    expect(tv.get_by_text("Let's pause")).to_be_visible()
    page.reload()
    expect(ready(page).locator(".shell")).to_have_attribute("data-screen", "paused")
    press(page, "Everyone is ready")
    expect(tv.locator(".tv-picture")).to_be_visible()

    for name in "Menu", "New game", "Quick start":
        press(page, name)
    expect(tv).to_have_url(f"{page.url}/tv")
    expect_moves(tv, page.locator(".shell").get_attribute("data-moves"))
    page.close(run_before_unload=True)
    expect(tv.get_by_text("Waiting for the game")).to_be_visible()


def test_a_refused_wake_lock_is_asked_for_again_on_a_tap(new_visitor):
    visitor = new_visitor()
    # As Safari does, refuse until there has been a tap.
    visitor.context.add_init_script("""
        window.asked = [];
        addEventListener("click", () => (window.tapped = true), true);
        const request = async () => {
            asked.push(Boolean(window.tapped));
            if (!window.tapped) throw new DOMException("", "NotAllowedError");
            return { released: false, release() {} };
        };
        Object.defineProperty(navigator, "wakeLock", { value: { request } });
    """)
    page = open_save(visitor.open(), long_hounds(30))
    tv = visitor.open(f"{page.url}/tv")
    expect_moves(tv, 30)
    assert set(tv.evaluate("asked")) == {False}
    for _ in range(2):
        tv.locator(".tv-picture").click()
    assert tv.evaluate("asked.filter(Boolean).length") == 1
