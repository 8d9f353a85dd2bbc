"""Rules that only show when two things happen one after the other."""

import inglenook
from support.voyaging import contest, landed, put, reckon, seen


def test_a_wound_does_not_heal_the_crippled():
    table = landed()
    for result in "cripples", "wounds":
        contest(table, result, who="m1", stakes="combat", role="resisting")
    assert seen(table).character("m1").hurt == "crippled"


def test_a_forced_voyage_answers_only_the_track_that_called_for_its_distance():
    table = landed()
    put(table, 0, 2)
    put(table, 0, 3, track="wanderlust")
    reckon(table)
    offered = table.frame("p2").ask("sail").field("to").options
    assert "i0" not in [each.value for each in offered]  # Ithaca is only one away
    table.play("p2", "sail")
    assert seen(table).summoned == ("mortality",)


def test_a_mariner_lent_twice_goes_back_to_the_first_player():
    table = inglenook.new("wine-dark-sea", list("ABCD"), "t")
    for seat in "p1", "p2":
        table.play("p3", "sit_out", player=seat)
    assert "sit_out" not in [ask.kind for ask in table.frame("p3").asides]  # two must play
    table.play("p3", "sit_in", player="p1")
    assert seen(table).character("m1").player == "p1"


def test_odysseus_is_not_counted_in_a_score():
    table = landed()
    assert [table.game.score(seen(table), seat) for seat in table.seats] == [1, 1, 1]
