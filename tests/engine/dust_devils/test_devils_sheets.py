import pytest

import inglenook
from inglenook import IllegalMove
from inglenook.games.dust_devils import content
from inglenook.games.dust_devils.state import SCORES
from support.devils_tables import (
    account_for_chips,
    deal,
    kinds,
    oppose,
    play,
    put,
    run_to,
    show,
    stacked,
    table_of,
)

DUEL = {"c1": "c2", "c2": "c1"}


def blank(**options):
    return inglenook.new("dust-devils", seed="s", options={"characters": "own", **options})


def test_scores_share_13_points_with_1_to_5_in_each():
    table = blank()
    for spread in (6, 3, 2, 2), (4, 4, 4, 2), (5, 5, 3, 0):
        with pytest.raises(IllegalMove, match="exactly 13 points"):
            table.play("p2", "create", scores=dict(zip(SCORES, spread, strict=True)))
    table.play("p2", "create", scores=dict(zip(SCORES, (5, 4, 3, 1), strict=True)))
    assert table.state.character("c1").scores == (5, 4, 3, 1)
    assert table.waiting == ("p3",)


def test_roles_share_4_points_and_a_devil_is_rated_1_to_3():
    table = blank()
    for wrong in {"roles": {"past": 3, "present": 2}}, {"rating": 0}, {"rating": 4}:
        with pytest.raises(IllegalMove):
            table.play("p2", "create", **wrong)
    table.play("p2", "create", roles={"past": 4, "present": 0})
    who = table.state.character("c1")
    assert (who.past_points, who.present_points) == (4, 0)


def test_the_ready_made_characters_are_legal():
    for sheet in (content.SHEETS | content.VILLAINS).values():
        assert sum(sheet.scores) == 13
        assert 1 <= min(sheet.scores) <= max(sheet.scores) <= 5


@pytest.mark.parametrize(
    ("options", "chips"), [({}, 3), ({"chips": 2}, 2), ({"length": "campaign"}, 0)]
)
def test_starting_chips(options, chips):
    table = inglenook.new("dust-devils", options=options)
    assert [who.chips for who in table.state.cast] == [chips, chips, 0, 0, 0]
    own = blank(**options)
    own.play("p2", "create")
    assert own.state.character("c1").chips == chips


def test_a_new_session_re_rates_each_devil():
    table = table_of()
    table.play("p1", "session")
    assert table.waiting == ("p2", "p3", "p4")
    for seat, rating in zip(table.waiting, (3, 1, 2), strict=True):
        table.play(seat, "rate", rating=rating)
    assert [who.devil_rating for who in table.state.cast] == [3, 1, 2]
    assert (table.state.session, table.waiting) == (2, ("p1",))


def test_recovery_costs_the_rating_plus_one_and_stops_at_the_starting_value():
    table = table_of(chips=12)
    put(table, "c1", eye=1, guts=0, heart=2)
    for left in 10, 7:
        table.play("p2", "recover", score="c1:eye", scene="Tin cans on a fence.")
        assert table.state.character("c1").chips == left
    assert table.state.character("c1").score("eye") == 3
    assert "Tin cans" in table.story()
    with pytest.raises(IllegalMove, match="not on offer"):
        table.play("p2", "recover", score="c1:eye")
    with pytest.raises(IllegalMove, match="Only Redemption"):
        table.play("p2", "recover", score="c1:guts")
    oppose(table, DUEL)
    with pytest.raises(IllegalMove):
        table.play("p2", "recover", score="c1:heart")


def test_the_table_waits_for_a_wounded_player_who_can_pay():
    table = table_of(stacked("As Ah", "3c"), chips=4)
    deal(table, DUEL)
    show(table, "c1", "As Ah")
    show(table, "c2", "3c")
    run_to(table, "rest")
    assert (table.waiting, kinds(table, "p3")) == (("p3",), ["recover", "rest"])
    table.play("p3", "recover")
    assert (table.state.phase, table.state.character("c2").chips) == ("after", 0)


def test_an_extra_is_dealt_a_flat_count_and_harm_takes_its_cards():
    table = table_of([*stacked("As Ah Ad"), "2c", "3d"])
    table.play("p1", "extra", name="A drunk", cards=2)
    deal(table, {"c1": "c4", "c4": "c1"})
    assert table.frame("p1").view.hand("c4") == ("3d", "2c")
    show(table, "c1", "As Ah Ad")
    show(table, "c4")
    run_to(table, "after")
    assert table.state.character("c4").retired
    table.play("p3", "next")
    assert [who.id for who in table.state.cast] == ["c1", "c2", "c3"]


def test_the_dealer_can_add_a_full_sheet_with_chips_and_write_it_out():
    table = table_of()
    table.play("p1", "create", name="The judge", chips=2)
    assert (table.state.character("c4").chips, sum(table.state.character("c4").scores)) == (2, 13)
    table.play("p1", "dismiss", who="c4")
    assert not table.state.living("p1")


def test_corrections_are_logged_and_bounded():
    table = table_of()
    put(table, "c1", heart=5)
    assert table.frame().log[-1].style == "table"
    assert table.state.character("c1").unharmed == (4, 3, 3, 5)
    with pytest.raises(IllegalMove, match="from 1 to 3"):
        put(table, "c1", devil=0)


@pytest.mark.parametrize(("kind", "phase"), [("call_off", "scene"), ("finish", "over")])
def test_stopping_in_a_conflict_puts_every_chip_back(kind, phase):
    table = table_of(chips=5)
    put(table, "c1", hand=0)
    spender, earner = {"stake": 1, "buy": 1, "delay": 1}, {"trait": "defy1", "devil": "against"}
    deal(table, {"c1": "c2 c3", "c2": "c1", "c3": "c1"}, c1=spender, c2=earner, c3={"stake": 2})
    play(table, "c1", "draw", buy=1)
    play(table, "c3", "fold")
    assert [who.chips for who in table.state.cast] == [1, 7, 2]
    play(table, "c3", kind)
    assert [who.chips for who in table.state.cast] == [5, 5, 5]
    assert (table.state.phase, table.state.conflicts) == (phase, 0)
    assert not table.frame("p2").view.hands
    account_for_chips(table)


def test_calling_off_takes_back_no_more_chips_than_there_are():
    table = table_of()
    deal(table, DUEL, c1={"trait": "defy1", "devil": "against"})
    put(table, "c1", chips=1)
    table.play("p1", "call_off")
    assert table.state.character("c1").chips == 0


def test_ready_made_characters_are_all_met_before_a_stranger_comes():
    table = table_of()
    for kind, cast in ("extra", content.EXTRAS), ("create", content.SHEETS | content.VILLAINS):
        met = []
        for _ in range(len(cast) + 1):
            table.play("p1", kind)
            [who] = table.state.living("p1")
            met.append(who.name)
            table.play("p1", "dismiss", who=who.id)
        assert sorted(met[:-1]) == sorted(each[0] for each in cast.values())
        assert met[-1] in content.SPARE_NAMES
