"""Words that were hidden or replaced reach no guest, and leave the guests who had them."""

import json

import pytest

import inglenook
from inglenook.bots.playing import bot, play_until_over
from support.room_pages import Pages

HURTFUL = "Xyzzy"


@pytest.fixture
def pages():
    return Pages()


def narrated(pages, game):
    """A room whose story has the marker, a guest at its second seat, a TV, and the paragraph."""
    table = inglenook.new(game, seed="room")
    pages.open(game, table)
    player = pages.seat("Ana", "Let them watch")
    pages.host.send("room.seat", id=player.id, seats=[table.seats[1]])
    tv = pages.seat("Telly", "Let them watch").send("room.show", tv=True)
    table.play(table.seats[0], "narrate", text=f"{HURTFUL} was said.")
    pages.flow()
    assert HURTFUL in held_by(pages, player) and HURTFUL in tv.html
    return table, player, tv, next(line.id for line in table.frame().log if HURTFUL in line.text)


def held_by(pages, guest):
    """All that a guest's device shows, remembers or stores."""
    session = guest.screen.parts["room"].session
    frames = [*(copy.frame for copy in session.copies.values()), *session.earlier.values()]
    stored = json.dumps([guest.kept, guest.stories, pages.event(guest, "copy")])
    return guest.html + stored + "".join(frame.to_json() for frame in frames)


@pytest.mark.parametrize("edit", [("hide",), ("rewrite", "Kinder words.")])
@pytest.mark.parametrize("game", inglenook.GAMES)
def test_an_edit_takes_the_words_from_every_guest_and_newcomers_never_get_them(pages, game, edit):
    table, player, tv, paragraph = narrated(pages, game)
    sleeper = pages.seat("Cy", "Let them watch")
    pages.drop(sleeper)
    table.edit_story(edit[0], paragraph, *edit[1:])
    pages.flow()
    assert "copy" not in player.received[-1]  # a full room would wait for forty of them
    pages.connect(sleeper)
    newcomer = pages.seat("Di", "Let them watch")
    for guest in player, tv, sleeper, newcomer:
        assert HURTFUL not in held_by(pages, guest)
        assert guest.device.public == table.frame()
    assert HURTFUL not in json.dumps(newcomer.received)


def test_a_story_in_the_lobby_loses_them_too_though_the_game_has_gone_on(pages):
    table, player, _, paragraph = narrated(pages, "dance")
    table.play("p1", "quit")
    pages.flow()
    assert HURTFUL in player.stories[1]["page"]
    table.undo()
    table.edit_story("hide", paragraph)
    pages.flow()
    assert HURTFUL not in held_by(pages, player)


def test_the_computers_moves_that_a_guest_is_still_watching_lose_them(pages):
    table, player, _, paragraph = narrated(pages, "hounds")
    session = player.screen.parts["room"].session
    for seat in table.seats[2:]:
        pages.host.send("room.hold", seat=seat, value="bot easy")
    while not session.earlier:
        play_until_over(
            table, {seat: bot("hounds", "easy", seat) for seat in table.seats}, table.move_count + 1
        )
        pages.flow()
    table.edit_story("hide", paragraph)
    pages.flow()
    assert HURTFUL not in held_by(pages, player)


def test_a_guest_who_hides_a_paragraph_does_not_keep_it(pages):
    _, player, _, _ = narrated(pages, "dance")
    player.click("Story", "Edit", f"North: {HURTFUL}", "Hide")
    assert HURTFUL not in held_by(pages, player)


@pytest.mark.parametrize("typed", ["", "My own words."])
def test_an_open_box_loses_them_and_keeps_what_was_typed(pages, typed):
    table, player, _, paragraph = narrated(pages, "dance")
    player.click("Story", "Edit", f"North: {HURTFUL}")
    if typed:
        player.write(typed)
    table.edit_story("hide", paragraph)
    pages.flow()
    assert HURTFUL not in held_by(pages, player)
    assert typed in player.text
