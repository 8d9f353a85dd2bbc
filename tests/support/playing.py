"""Plays any board as a newcomer might: by pressing whatever it offers."""

import json
import os
from contextlib import contextmanager
from random import Random

from playwright.sync_api import expect

CHOICES = ":is(.moves, .scene) :is(input[type=checkbox], input[type=radio]):enabled"
ENABLED = ":not(:disabled, [aria-disabled=true])"
MOVES = f":is(.moves, .scene) [data-once]{ENABLED}:not(.quiet)"
OTHERS = (
    f":is(.moves, .scene) :is(button, [role=button]){ENABLED}:not([data-once], [aria-expanded])"
)


def settled(board):
    """Wait until Python has answered the last click. `board` is a page or a locator."""
    expect(board.locator(".inglenook[data-busy]")).to_have_count(0)
    return board


def press(page, name):
    page.locator(".shell").get_by_role("button", name=name).first.click()
    return settled(page)


@contextmanager
def drawer(page, name):
    """With this drawer open, such as "sheets" or "coach"."""
    tab = page.locator(f".dock [data-key={name}]")
    tab.click()
    yield settled(page).locator(".drawer")
    tab.click()
    settled(page)


def open_save(page, save):
    """As a game of its own, even if the browser has a copy of it."""
    save = json.dumps(json.loads(save) | {"identity": os.urandom(8).hex()})
    for words in "Menu", "Open a save":
        page.locator(":is(.tools, .entries) button", has_text=words).click()
    file = {"name": "save.json", "mimeType": "application/json", "buffer": save.encode()}
    page.locator(".shell input[type=file]").set_input_files(file)
    expect(page.locator(".shell")).to_have_attribute("data-screen", "play")
    return settled(page)


def moves_made(board):
    return int(board.locator(".shell").get_attribute("data-moves"))


def press_on(board, rng=None, how=lambda control: control.click()):
    """Make one move, and return how many the table has then."""
    rng, before = rng or Random(0), moves_made(board)
    for attempt in range(40):
        kinds = (MOVES,) if attempt % 2 == 0 else (rng.choice((CHOICES, OTHERS)),)
        controls = board.locator(*kinds).filter(visible=True)
        if count := controls.count():
            how(controls.nth(rng.randrange(count)))
            if (now := moves_made(settled(board))) > before:
                return now
    raise AssertionError(f"no move could be made: {board.locator('.moves').inner_text()}")
