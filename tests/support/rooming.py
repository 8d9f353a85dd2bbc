"""Opening and joining rooms in Chromium, for the browser tests and the benchmark."""

from playwright.sync_api import expect

from support.playing import settled


def button(page, name, exact=True):
    return page.get_by_role("button", name=name, exact=exact)


def answered(page):
    """Wait until the last click has been handled, by the host if it was a guest's move."""
    expect(settled(page).locator(".room-pending")).to_have_count(0)


def press(page, *names):
    for name in names:
        button(page, name).first.click()
        answered(page)


def open_room(host):
    """Returns the link, and leaves the host on the room's page."""
    press(host, "Menu")
    button(host, "Play on several devices", exact=False).click()
    answered(host)
    press(host, "Open a room")
    return host.get_by_label("Link to the room").input_value()


def knock(page, name, how="Ask to play"):
    page.get_by_label("Your name").fill(name)
    press(page, how)
    expect(page.get_by_role("heading", name="Waiting to be let in")).to_be_visible()
    return page


def let_in(host, page, name, answer):
    """`answer` is the host's button, such as "Seat as South"."""
    knock(page, name, "Just watch" if answer == "Let them watch" else "Ask to play")
    press(host, answer)
    expect(page.get_by_role("heading", name="Waiting to be let in")).to_have_count(0)
    return page


def at_move(count, *pages):
    for page in pages:
        expect(page.locator(".shell")).to_have_attribute("data-moves", str(count))


def chip(page, name):
    return page.locator(".room-chip").filter(has_text=name)
