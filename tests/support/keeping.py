"""Steps that the browser tests of stored games, links and offline play share."""

from pathlib import Path

from playwright.sync_api import expect

from support.browsing import ready


def press(page, name):
    page.get_by_role("button", name=name).first.click()
    expect(page.locator(".inglenook[data-busy]")).to_have_count(0)


def expect_moves(page, moves):
    expect(page.locator(".shell")).to_have_attribute("data-moves", str(moves))
    expect(page.locator(".shell")).to_be_visible()


def words(page):
    return page.locator("[data-key=drawer-narrate] textarea")


def write(page, text):
    if not words(page).count():
        page.locator(".dock [data-key=narrate]").click()
    words(page).fill(text)


def narrate(page, text):
    """One more move, in any game at any point."""
    moves = int(page.locator(".shell").get_attribute("data-moves"))
    write(page, text)
    press(page, "Add to the story")
    expect_moves(page, moves + 1)


def to_lobby(page):
    page.get_by_role("link", name="All games").click()
    expect(page.locator("#lobby")).to_be_visible()


def choose_file(page, text, encoding="utf-8"):
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": text.encode(encoding)}
    page.get_by_label("Open a save file").set_input_files(file)


def open_save(page, table):
    """From the lobby."""
    choose_file(page, table.save())
    expect_moves(page, table.move_count)
    return ready(page)


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).first.click()
    return Path(download.value.path()).read_text(encoding="utf-8")


def names(page):
    """The names in the lobby's list."""
    return page.locator("#shelf h3")


def tool(page, action, name):
    """Unfold a stored game's tools, and give the name of one."""
    more = page.get_by_role("button", name=f"More: {name}", exact=True)
    if more.get_attribute("aria-expanded") == "false":
        more.click()
    return f"{action}: {name}"


def database(page):
    """Everything that the site has stored, by store."""
    return page.evaluate("""async () => {
        const result = (request) => new Promise((done) => {
            request.onsuccess = () => done(request.result);
        });
        const database = await result(indexedDB.open(`inglenook ${location.pathname}`));
        const stores = {};
        for (const name of database.objectStoreNames) {
            const store = database.transaction(name).objectStore(name);
            const requests = [store.getAllKeys(), store.getAll()];
            const [keys, values] = await Promise.all(requests.map(result));
            stores[name] = keys.map((key, at) => [key, values[at]]);
        }
        database.close();
        return stores;
    }""")
