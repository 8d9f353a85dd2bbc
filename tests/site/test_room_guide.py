"""What a guest sees of the guide, and of the computer's moves."""

import pytest

import inglenook
from inglenook_apps.drawing.lookup import guide_for
from inglenook_site.page import bus
from support.guided import lit, use
from support.room_pages import Pages


@pytest.fixture
def pages(monkeypatch):
    monkeypatch.setattr(bus, "_post", None)
    return Pages()


def test_a_guest_hears_the_cards_and_is_guided_to_the_end(pages):
    guide, host = guide_for("dance"), pages.open("dance")
    ana = pages.seat("Ana", "Let them play")
    host.send("device.open_page").click("Teach us", "Next")
    assert guide.cards[1].words in ana.text
    host.click("Skip the cards", "Play a round")
    assert guide.cards[1].words not in ana.text
    for _ in range(3):
        use(host, lit(host))
        assert ana.device.frame.view.choice == ""
        use(ana, lit(ana))
    assert guide.closing in ana.text
    assert "Start fresh" not in ana.text
    assert guide.closing not in ana.click("Carry on").text
    assert guide.closing in host.text


def test_the_host_skips_it_for_everyone(pages):
    host = pages.open("hounds")
    ana = pages.seat("Ana", "Let them play")
    host.send("device.open_page").click("Teach us", "Skip the cards", "Play a round")
    assert "data-guided" in ana.html
    host.click("Skip the guide")
    assert 'class="guide"' not in ana.html


def test_a_guest_watches_the_computers_moves_one_at_a_time(pages):
    bots = {"p3": "easy", "p4": "easy"}
    table = inglenook.new("hounds", ["Hal", "Ana", "Ben", "Cy"], "beats", bots=bots)
    pages.open("hounds", table)
    ana = pages.seat("Ana", "Seat as Ana").send("pace.set", value=True)
    ana.play("sail", narrator="p3")
    shown = []
    while "The computer is playing" in ana.text:
        frame = ana.frame
        then = table.frame("p2", frame.moves)
        assert (frame.view, frame.log, frame.asks) == (then.view, then.log, ())
        shown.append(frame.moves)
        ana.click("Next")
    assert shown[:2] == [1, 2]
    assert ana.frame == table.frame("p2")
