"""Words that the group takes out leave its guests' devices, and a guest can take the edit back."""

import inglenook
from support.marked import markers
from support.room_pages import Pages


def test_a_guest_holds_no_hidden_or_replaced_words():
    pages, table = Pages(), inglenook.new("dance", ["Ann", "Ben"], "room")
    table.play("p1", "narrate", text="Zq1x")
    table.play("p1", "narrate", text="Zq2x")
    pages.open("dance", table)
    ben = pages.seat("Ben", "Seat as Ben")
    table.play("p1", "quit")
    pages.flow()
    ben.click("Story", "Edit", "Ann: Zq1x", "Hide")
    ben.click("Ann: Zq2x").write("Dusk.").click("Save")
    late = pages.seat("Cy", "Let them watch")
    assert "Dusk." in ben.stories[1]["page"]
    assert not markers(str((ben.html, ben.device.frame.to_json(), ben.stories, late.received)))
    ben.click("(hidden)", "Show it", "Ann: Dusk.", "Original words")
    assert markers(late.click("Story").html) == {"zq1x", "zq2x"}
