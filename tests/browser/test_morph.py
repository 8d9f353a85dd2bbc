"""A screen that is morphed into place, with its unchanged blocks left out, equals a fresh one."""

import inglenook
from inglenook_apps.kit import assets
from support.screens import Clicker

SCRIPT = assets.read("static/abridge.js") + assets.read("static/morph.js")
# Returns which screens came out wrong, and the share of elements that were parsed.
REPLAY = """([script, screens]) => {
    const [abridger, morphChildren] = new Function(`${script}; return [abridger, morphChildren]`)();
    const parse = abridger();
    const [page, fresh] = [document.createElement("div"), document.createElement("div")];
    let [parsed, all] = [0, 0];
    const wrong = screens.flatMap((html, at) => {
        const next = parse(html);
        parsed += next.querySelectorAll("*").length;
        morphChildren(page, next);
        fresh.innerHTML = html;
        all += fresh.querySelectorAll("*").length;
        const shown = page.cloneNode(true);
        for (const block of shown.querySelectorAll("[data-block]")) delete block.dataset.block;
        return shown.isEqualNode(fresh) ? [] : [at];
    });
    return [wrong, parsed / all];
}"""


def screens_of(game):
    """Moves by every seat, with an undo and a visit to the menu now and then."""
    table = inglenook.new(game, seed="morph")
    screen, player = Clicker.at(table), inglenook.bot(game, seed="morph")
    for turn in range(1, 50):
        if table.over:
            return
        seat = table.waiting[0]
        yield screen.send("device.take", seat=seat).html
        table.answer(seat, *player.move(table.frame(seat)))
        yield screen.html
        if turn % 7 == 0:
            table.undo(2)
            yield screen.html
        if turn % 16 == 0:
            yield screen.click("Menu").html
            yield screen.click("Back").html


def test_every_board_morphs_into_what_python_drew(browser):
    screens = [html for game in inglenook.GAMES for html in screens_of(game)]
    with browser.new_page() as page:
        wrong, parsed = page.evaluate(REPLAY, [SCRIPT, screens])
    assert len(screens) > 300
    assert wrong == []
    assert parsed < 0.6
