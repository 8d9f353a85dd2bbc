"""A screen that is morphed into place equals a fresh one."""

import inglenook
from inglenook_apps.kit import assets
from support.screens import Clicker

SCRIPT = assets.script().replace("export ", "")
# Returns which screens came out wrong, or lost the text that was being typed.
REPLAY = """([script, screens]) => {
    const parts = new Function(`${script}; return [Idiomorph, redraw, giveIds]`);
    const [Idiomorph, redraw, giveIds] = parts();
    const [page, fresh] = [0, 1].map(() => document.createElement("div"));
    const next = document.createElement("template");
    document.body.attachShadow({ mode: "open" }).append(page);
    return screens.flatMap((html, at) => {
        const box = page.querySelector("textarea");
        if (box) box.value = "unsent";
        next.innerHTML = fresh.innerHTML = html;
        redraw(Idiomorph, page, next.content);
        giveIds(fresh);
        return page.isEqualNode(fresh) && (!box || box.value === "unsent") ? [] : [at];
    });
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
        wrong = page.evaluate(REPLAY, [SCRIPT, screens])
    assert len(screens) > 300
    assert wrong == []
