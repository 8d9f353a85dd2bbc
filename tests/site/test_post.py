"""Play by post, on screens with no browser."""

import json
from itertools import islice

import pytest

import inglenook
from inglenook import links
from inglenook_apps.device.device import Device
from inglenook_apps.pages.saving.other_copy import OtherCopy
from inglenook_apps.pages.screen import Screen
from inglenook_apps.widgets.games import board_for
from inglenook_site.page import bus
from inglenook_site.page.post.feature import offer_post
from inglenook_site.page.stored_games import browser
from inglenook_site.page.stored_games.writer import Writer
from support.posting import turns
from support.screens import Clicker

POSTED = []


@pytest.fixture(autouse=True)
def page(monkeypatch):
    POSTED.clear()
    monkeypatch.setattr(browser, "base", "https://example.org/")
    monkeypatch.setattr(bus, "_post", lambda topic, data: POSTED.append((topic, json.loads(data))))


class Phone(Clicker):
    def __init__(self, game, message=None, drafts=None):
        screen = Screen.of_host(device := Device(game))
        if message:
            device.begin(links.load(message), drafts)
        screen.add(Writer(device))
        offer_post(screen)
        super().__init__(board_for(device.game)(screen))

    @property
    def table(self):
        return self.device.table

    def post(self, how="shared"):
        self.click("Send my turn").send("post-send.handed", how=how)
        turn = last_turn()
        return turn["file"]["text"] if "file" in turn else turn["text"]

    def receive(self, message):
        self.screen.find(OtherCopy).bring_in(links.load(message))
        return self

    def reloaded(self):
        return Phone(self.table.game, self.table.save(), self.device.drafts.values)


def last_turn():
    return next(data for topic, data in reversed(POSTED) if topic == "post.send")


def mark():
    summaries = (data["summary"] for _, data in reversed(POSTED) if "summary" in (data or ()))
    return next(summaries).get("post")


@pytest.fixture
def north():
    return Phone("dance").click("Play by post", "Start by post", "I am North")


def test_a_bout_by_post(north):
    assert "Send my turn" not in north.text
    assert mark() == {"for": "move"}
    north.table.play("p1", "dance", action="advance")
    assert mark() == {"for": "sending"}
    message = north.post("copied")
    assert message.startswith(
        "DANCE: the next move is for South.\nNorth made a secret choice.\nhttps"
    )
    assert "Paste it into your chat" in north.text
    assert mark() == {"for": "others", "names": ["South"]}

    south = Phone("dance", message)
    assert "Each link holds every secret" in south.text
    assert south.device.hand_over.seats == ()
    south.click("I am South", "Play on")
    assert south.frame == south.table.frame("p2")
    south.table.play("p2", "dance", action="jest")
    assert "Send my turn" not in south.text
    south.table.play("p2", "dance", action="touch")
    reply = south.post()
    assert "touch" not in reply.partition("https")[0].lower()

    north = north.reloaded().receive(reply)
    assert "Since you last looked" in north.text
    assert north.table.step(2).lines[0].text in north.text
    assert "Since you last looked" in north.reloaded().text
    assert north.click("Play on").frame == north.table.frame("p1")
    assert "Since you last looked" not in north.reloaded().text
    assert "older copy" in north.receive(message).text


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_each_phone_shows_only_its_own_seats_even_after_missing_links(game):
    table, phones = inglenook.new(game, seed="post"), {}
    table.play_by_post()
    for number, sender in enumerate(islice(turns(table, 1), 14)):
        link = links.fragment(table, short=True)
        if sender not in phones:
            phones[sender] = Phone(game, link).click(f"I am {sender}")
        elif number % 3:
            phones[sender].receive(link)
        for name, phone in phones.items():
            own = {seat.id for seat in table.step(-1).seats if name in seat.players}
            phone.send("device.open_page")
            for seat in table.seats:
                assert phone.send("device.take", seat=seat).frame.seat in {None, *own}
            assert {ask.seat for ask in phone.frame.asks} <= own
            assert "Pass the device" not in phone.text
    assert {phone.receive(link).table.save() for phone in phones.values()} == {table.save()}


def test_the_computer_moves_alike_on_every_phone():
    table = inglenook.new("dulse", ["Ada", "Ben", "Cleo", "Dev"], "post")
    for seat in table.seats[2:]:
        table.give(seat, "random")
    table.play_by_post()
    bot = inglenook.bot("dulse", seed=1)
    while {ask.kind for seat in table.waiting for ask in table.frame(seat).asks} != {"give"}:
        table.answer(table.waiting[0], *bot.move(table.frame(table.waiting[0])))
    ada, ben = (Phone("dulse", links.fragment(table)) for _ in range(2))
    assert ada.table.move_count == table.move_count + 2
    for phone, seat in zip((ada, ben), table.seats, strict=False):
        phone.table.answer(seat, *bot.move(phone.table.frame(seat)))
    crossed = links.fragment(ben.table), links.fragment(ada.table)
    for phone, link in zip((ada, ben), crossed, strict=True):
        phone.receive(link)
    assert ada.table.save() == ben.table.save()
    assert ada.table.move_count > table.move_count + 4


def test_a_pause_and_what_to_leave_out_reach_the_others(north):
    south = Phone("dance", links.fragment(north.table)).click("I am South")
    south.click("Menu", "Play by post").type("kept/post-topic", "text", "Spiders")
    message = south.click("Add it to the list", "Pause").post()
    assert message.startswith("DANCE: someone would like to pause.\nhttps")
    assert mark() == {"for": "pause"}
    assert "Let's pause" in north.receive(message).text
    assert "Spiders" in north.reloaded().text
    assert "Spiders" in north.click("Everyone is ready").text
    north.click("Play on").table.play("p1", "dance", action="jest")
    assert not south.receive(north.post()).device.paused
    assert not north.receive(message).device.paused


def test_another_games_link_or_a_damaged_one_changes_nothing(north):
    before, link = north.table.save(), links.fragment(north.table, short=True)
    north.click("Menu", "Play by post")
    for pasted, answer in [
        (links.fragment(inglenook.new("dance")), "That is another game"),
        (link[:-40], "This link is cut short"),
        (link[:99] + "x" + link[99:], "This link is damaged"),
        (" ", "Paste the message first"),
    ]:
        assert answer in north.send("post.type", value=pasted).click("Bring it in").text
        assert north.table.save() == before


def test_a_long_turn_goes_as_a_file_without_hidden_words(north):
    north.table.play("p1", "narrate", text="Regretted")
    north.table.edit_story("hide", north.table.frame().log[-1].id)
    north.table.play("p1", "narrate", text=" ".join(str(7**n) for n in range(90)))
    north.table.play("p1", "dance", action="jest")
    file = north.post("downloaded")
    assert len(last_turn()["text"]) < 500
    assert "Regretted" not in file + links.load(file).save()
    north.click("Send a link instead")
    assert "file" not in last_turn()
    assert "Copy it by hand" in north.send("post-send.handed", how="failed").text


def test_taking_back_what_was_sent_is_flagged(north):
    north.table.play("p1", "dance", action="jest")
    assert "The others have" not in north.click("Undo").text
    north.table.play("p1", "dance", action="jest")
    north.post()
    assert "The others have the moves that you took back" in north.click("Undo").text


def test_one_person_cannot_play_by_post():
    phone = Phone("dance").click("Play by post").send("setup.player", value="easy", at=1, column=1)
    assert "at least two people" in phone.click("Start by post").text
