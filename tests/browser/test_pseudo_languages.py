"""Every game on a phone in the pseudo-languages: no English, nothing clipped, and mirrored."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

import inglenook
from inglenook_apps.drawing.lookup import board_class
from inglenook_site.builder.inputs.settings import read_settings
from inglenook_site.cli import main
from inglenook_site.translation.pseudo import PSEUDO_LANGUAGES
from support.browsing import PHONE, go, serving
from support.languages import english_left, proper_names
from support.one_screen import SEND, SHOTS, actions
from support.playing import moves_made, settled
from support.screens import Clicker

PAGES = "story", "sheets", "coach", "narrate", "help", "menu", "rules", "seats", "language"

# Text is clipped if it sticks out of its button, of the screen, or of a box that hides the rest.
CLIPPED = """(root) => {
    const [found, range] = [[], new Range()];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const [text, parent] = [texts.currentNode, texts.currentNode.parentElement];
        if (!/\\p{L}/u.test(text.data) || parent.closest(".unseen")) continue;
        if (!parent.checkVisibility({ visibilityProperty: true })) continue;
        range.selectNode(text);
        const { left, right, width } = range.getBoundingClientRect();
        for (let box = parent; box && width; box = box.parentElement) {
            const { overflowX, textOverflow } = getComputedStyle(box);
            if (box.matches(".scroller, .tabs, .targets, .entered")) break; // these scroll sideways
            if (textOverflow === "ellipsis") break; // cut short on purpose
            if (overflowX === "visible" && box !== root && !box.matches("button")) continue;
            const edges = box.getBoundingClientRect();
            if (edges.width <= 1) break; // only for screen readers
            if (left < edges.left - 1 || right > edges.right + 1) {
                found.push(`${text.data.slice(0, 40)} in ${box.localName}.${box.classList}`);
                break;
            }
        }
    }
    return found;
}"""


@pytest.fixture(scope="module")
def pseudo_site(build_site, tmp_path_factory):
    settings = tmp_path_factory.mktemp("pseudo") / "inglenook.toml"
    settings.touch()
    for code in PSEUDO_LANGUAGES:
        assert main(["translations", "template", code, "--settings", str(settings)]) == 0
    settings.write_text(f"languages = {[f'{code}.po' for code in PSEUDO_LANGUAGES]}")
    with serving(build_site(settings=read_settings(settings))) as server:
        yield server.url


def faults_on(root, names):
    clipped, html = root.evaluate(f"(root) => [({CLIPPED})(root), root.innerHTML]")
    return {f"clipped: {each}" for each in clipped} | {
        f"English: {word}" for word in english_left(html, names)
    }


def send(board, action, /, **arguments):
    board.evaluate(SEND, [action, arguments])


def play_through(page, game):
    """Yields the name of each screen, once the page shows it."""
    board = page.locator(".inglenook")
    yield "set-up"
    send(board, "device.open_page", page="learn")
    yield "learn"
    send(board, "device.open_page")
    table = inglenook.new(game, seed="words", **board_class(game.id).quick_start(game))
    send(board, "saves.open", value=b64encode(table.save().encode()).decode())
    page.locator(".shell[data-moves]").wait_for()
    send(board, "device.open_page")
    seen = set()
    for action, kind in actions(Clicker.at(table)):
        board.evaluate(SEND, action)
        if kind not in seen:
            seen.add(kind)
            yield kind
            if len(seen) == 2:
                for name in PAGES:
                    send(board, "device.open_page", page=name)
                    yield name
                send(board, "device.open_page")
    assert moves_made(page) == table.move_count


def test_every_game_is_translated_and_fits_and_is_mirrored(new_visitor, pseudo_site):
    page = new_visitor(pseudo_site, viewport=PHONE, locale="en-XA").open()
    board, faults = page.locator(".inglenook"), {}
    languages = [each.text_content() for each in page.locator("#languages button").all()]
    for game in inglenook.GAMES.values():
        settled(go(page, game.id))
        for screen in play_through(page, game):
            for fault in faults_on(board, {*languages, *proper_names(game)}):
                faults.setdefault(f"{game.id}, {fault}", screen)
            if SHOTS:
                page.screenshot(path=f"{SHOTS}/{game.id}-{screen}-en-XA.png")

    def middles():
        parts = ".bar h1", ".tools button", ".dock button"
        boxes = (page.locator(part).first.bounding_box() for part in parts)
        return [box["x"] + box["width"] / 2 for box in boxes]

    title, first_tool, first_tab = middles()
    assert title < first_tool and first_tab < PHONE["width"] / 2
    send(board, "language.choose", code="ar-XB")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator(".shell")).to_have_attribute("dir", "rtl")
    title, first_tool, first_tab = middles()
    assert title > first_tool and first_tab > PHONE["width"] / 2
    faults |= dict.fromkeys(board.evaluate(CLIPPED), "mirrored")
    if SHOTS:
        page.screenshot(path=f"{SHOTS}/ar-XB.png")
    assert not faults, "\n".join(f"{fault} ({screen})" for fault, screen in faults.items())
