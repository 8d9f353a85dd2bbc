"""What a guest has in a field counts, and guests see what a saved game leaves out."""

import inglenook
from support.room_pages import Pages


def test_a_guests_changed_pirate_goes_ahead_of_setting_sail():
    pages = Pages()
    table = inglenook.new("hounds", ["Ana", "Hal"], "sail")
    table.leave_out = ["Spiders"]
    pages.open("hounds", table)
    guest = pages.seat("Ana", "Seat as Ana")
    guest.type(table.frame("p1").ask("sign").id, "name", "Zebra").click("Set sail")
    assert [table.step(at).move.kind for at in (1, 2)] == ["sign", "sail"]
    assert "Spiders" in guest.send("device.pause", paused=True).text
