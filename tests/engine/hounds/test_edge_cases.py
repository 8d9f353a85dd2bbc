"""Corners of the rules that ordinary play seldom reaches."""

from dataclasses import replace

from support.contract import with_state
from support.hounds_tables import dealt, facing

LOW = "2h 2s 2d"


def duelling(*hands, cards, then="Kd Qd Ks", deadly=False):
    """The first seat has struck at all the others, after one calm twist."""
    table = dealt(*hands, then=f"Ah {then}")
    table.play("p1", "sail", narrator="p1")
    table.play("p1", "draw")
    table.play("p1", "tell")
    table.play("p1", "duel", targets=table.seats[1:], deadly=deadly)
    table.play("p1", "strike", cards=cards.split())
    return table


def test_a_challenger_who_is_killed_is_at_nobody_elses_mercy():
    table = duelling(LOW, "9h 3s 3d", "9c 4s 4d", cards="2h", deadly=True)
    table.play("p2", "respond", cards=["9h"])
    table.play("p3", "respond", cards=["9c"])
    table.play("p2", "verdict", kill=True)
    assert (table.state.phase, table.waiting) == ("death", ("p1",))


def test_a_pirate_who_is_killed_is_offered_no_swap():
    table = duelling("Kc 3s 3d", LOW, cards="Kc", deadly=True)
    table.play("p2", "fail")
    table.play("p1", "verdict", kill=True)
    table.play("p2", "die")
    assert table.state.phase == "draw"


def test_nobody_waits_for_cover_in_a_duel():
    table = duelling("Kc 3s 3d", LOW, "9c 4s 4d", cards="Kc")
    assert [ask.kind for ask in table.frame("p2").asks] == ["respond", "betray", "fail"]


def test_the_cards_that_set_a_duels_rating_stay_out_of_a_shuffle():
    table = duelling("Kc 3s 3d", LOW, cards="Kc")
    state = table.state
    empty = replace(state.deck, cards=(), stacked=())
    table = with_state(
        table, replace(state, deck=empty, discards=state.discards + state.deck.cards)
    )
    table.play("p2", "fail")
    assert table.state.discards[:2] == ("Ah", "Kc")


def test_a_lone_target_is_no_volunteer():
    table = facing(LOW, "9h 3s 3d", then="9d", targets=["p1"], volunteer=True)
    assert not table.frame("p1").ask("wait")


def test_the_last_living_pirate_cannot_sit_out():
    table = facing(LOW, "9h 3s 3d", "9c 4s 4d", then="9d")
    table.play("p1", "call_off")
    for seat in "p2", "p3":
        table.play("p1", "correct", pirate=seat, marks=13)
        table.play(seat, "die")
    assert [bool(table.frame(seat).ask("sit_out")) for seat in table.seats] == [False, True, True]
