"""Limits that only an unusual table meets."""

from inglenook.games.dust_devils.state import MOST_IN_DEALERS_CAST
from support.devils_tables import kinds, play, put, run_to, showdown, table_of


def test_a_bidder_whose_chips_were_corrected_away_pays_what_is_left():
    table = showdown("As", "Kd", chips=3)
    play(table, "c2", "bid", chips=2)
    put(table, "c2", chips=1)
    assert run_to(table, "verdict").state.character("c2").chips == 0


def test_the_dealer_runs_no_more_than_eight_characters():
    table = table_of()
    for _ in range(MOST_IN_DEALERS_CAST):
        table.play("p1", "extra")
    assert not {"extra", "create"} & set(kinds(table, "p1"))


def test_the_end_of_a_dealers_character_is_not_counted_among_the_endings():
    table = table_of()
    table.play("p1", "create")
    put(table, "c4", hand=0)
    table.play("p1", "conflict", cast=["c1", "c4"])
    play(table, "c4", "goal", scores=["hand", "eye"])
    run_to(table, "after")
    assert table.state.character("c4").retired
    assert table.frame().view.endings == 0
