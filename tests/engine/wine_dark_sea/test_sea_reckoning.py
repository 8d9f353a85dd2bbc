import pytest

from inglenook import IllegalMove
from support.voyaging import asked, bank, contest, fate, landed, onward, put, reckon, seen, tellings


def purse(table, seat):
    held = seen(table).player(seat).purse
    return held.earned.mortality, held.earned.wanderlust, held.new


def banked(table, seat):
    held = seen(table).player(seat).purse.bank
    return held.mortality, held.wanderlust


def test_awards_run_from_one_point_to_three_and_count_once():
    table = landed()
    assert purse(table, "p3") == (0, 0, 1)
    for _ in range(2):
        contest(table, "full", {"traits": ["p3-first", "p3-second", "p3-motivation"]})
    assert purse(table, "p3") == (1, 1, 3)
    table.play("p1", "award")
    with pytest.raises(IllegalMove, match="at most 2 Mortality"):
        table.play("p3", "spend", odysseus_mortality_time=3)


def test_the_keeper_ones_own_use_and_a_disadvantage_earn_nothing():
    table = landed()
    contest(table, "full", {"traits": ["p1-first", "p1-motivation", "p2-first", "p3-third"]})
    assert [purse(table, seat) for seat in table.seats] == [(0, 0, 0), (0, 0, 1), (0, 0, 1)]
    table.play("p1", "award")
    assert table.waiting == ("p2", "p3")


def test_combat_credits_an_epithet_but_not_a_motivation():
    table = landed()
    contest(table, "kills", {"traits": ["p3-first", "p3-motivation"]}, stakes="combat")
    assert purse(table, "p3") == (1, 0, 2)


def test_with_two_players_the_keeper_earns_but_the_joint_gifts_do_not():
    table = landed(("Ann", "Bo"))
    contest(table, "full", {"traits": ["joint-first", "joint-motivation"]})
    assert [purse(table, seat) for seat in table.seats] == [(0, 0, 0), (0, 0, 1)]
    contest(table, "full", {"traits": ["p1-first", "p1-motivation"]})
    assert purse(table, "p1") == (1, 1, 2)


def test_a_point_moves_one_axis_and_odysseus_has_no_cap():
    table = landed()
    reckon(table, p2={"odysseus_mortality_time": 1})
    assert fate(table) == (5, 4)


def test_orders_cancel_or_add_and_joint_causers_narrate():
    table = landed()
    put(table, 1, 1, "m1")
    cancelled = table.fork()
    reckon(cancelled, p2={"m1_mortality_distance": 1}, p3={"m1_mortality_distance": -1})
    assert (fate(cancelled, "m1"), tellings(cancelled)) == ((1, 1), [])
    reckon(table, p2={"m1_mortality_distance": -1}, p3={"m1_mortality_distance": -1})
    assert fate(table, "m1") == (1, -1)
    assert tellings(table) == [("m1", "stays-to-die", ("p2", "p3"))]


@pytest.mark.parametrize("spending", ["sealed", "open"])
def test_the_cap_comes_after_netting(spending):
    table = landed(spending=spending)
    put(table, 3, 3, "m1")
    raised = table.fork()
    reckon(raised, p2={"m1_mortality_time": 1})
    reckon(table, p2={"m1_mortality_time": 1}, p3={"m1_mortality_time": -1})
    assert fate(raised, "m1") == fate(table, "m1") == (3, 3)


@pytest.mark.parametrize(
    ("track", "axes", "event"),
    [
        ("mortality", ["distance"], "stays-to-die"),
        ("mortality", ["time"], "leaves-to-die"),
        ("mortality", ["time", "distance"], "dies"),
        ("wanderlust", ["distance"], "stays-to-settle"),
        ("wanderlust", ["time"], "leaves-to-settle"),
        ("wanderlust", ["time", "distance"], "settles"),
    ],
)
def test_each_zero_takes_a_mariner_its_own_way(track, axes, event):
    table = landed()
    put(table, 1, 1, "m1", track)
    bank(table, "p3", **{track: 1})
    reckon(table, p3={f"m1_{track}_{axis}": -1 for axis in axes})
    assert tellings(table) == [("m1", event, ("p3",))]
    onward(table)
    assert [each.id for each in seen(table).aboard] == ["odysseus", "m2", "m3"]


@pytest.mark.parametrize(
    ("mortality", "wanderlust", "event"),
    [((1, 0), (0, 0), "settles"), ((0, 0), (0, 0), "dies"), ((0, 1), (1, 0), "leaves-to-die")],
)
def test_two_zeros_beat_one_and_then_mortality_wins(mortality, wanderlust, event):
    table = landed()
    put(table, *mortality, "m1")
    put(table, *wanderlust, "m1", "wanderlust")
    reckon(table)
    assert tellings(table) == [("m1", event, ("p1",))]


def test_a_mariner_zeroed_in_conflict_plays_on_and_may_be_restored():
    table = landed()
    contest(table, "full", {"mortality_time": 2}, who="m3", injury=True)
    contest(table, "full", who="m3")
    restored = table.fork()
    reckon(restored, p2={"m3_mortality_time": 1})
    assert tellings(restored) == []
    reckon(table)
    assert tellings(table) == [("m3", "leaves-to-die", ("p1",))]


def test_a_negative_axis_must_be_climbed_back():
    table = landed()
    put(table, 2, -1)
    reckon(table, p2={"odysseus_mortality_distance": 1})
    assert (fate(table), asked(table)) == ((2, 0), [("p2", "linger")])


def test_a_point_is_banked_by_kind_and_spent_later_even_by_the_keeper():
    table = landed()
    reckon(table, p2={"bank": "wanderlust"})
    assert (banked(table, "p2"), banked(table, "p3")) == ((0, 1), (0, 0))
    onward(table)
    table.play("p2", "award")
    with pytest.raises(IllegalMove, match="You have no Mortality"):
        table.play("p2", "spend", odysseus_mortality_time=1)
    with pytest.raises(IllegalMove, match="no new Wanderlust point to bank"):
        table.play("p2", "spend", bank="wanderlust")
    table.undo()
    reckon(table, p2={"odysseus_wanderlust_time": -1})
    assert (banked(table, "p2"), fate(table, track="wanderlust")) == ((0, 0), (3, 4))


def test_a_bank_holds_three_in_all_and_can_be_emptied_at_once():
    table = landed()
    bank(table, "p2", 2, 1)
    table.play("p1", "award")
    with pytest.raises(IllegalMove, match="at most 3 points"):
        table.play("p2", "spend", bank="wanderlust")
    table.undo()
    swapped = table.fork()
    reckon(swapped, p2={"bank": "wanderlust", "m1_mortality_time": 1})
    assert banked(swapped, "p2") == (1, 2)
    reckon(table, p2={"odysseus_mortality_time": 3, "m1_wanderlust_time": 1})
    assert (banked(table, "p2"), fate(table)) == ((0, 0), (7, 4))


def test_the_free_point_pays_before_the_bank_unless_it_is_chosen_otherwise():
    table = landed()
    bank(table, "p2", 0, 1)
    chosen = table.fork()
    reckon(table, p2={"m1_wanderlust_time": 1})
    reckon(chosen, p2={"m1_wanderlust_time": 1, "choice": "mortality"})
    assert (banked(table, "p2"), banked(chosen, "p2")) == ((0, 1), (0, 0))
    assert any("discards 1 point" in line.text for line in chosen.frame().log)


def test_one_point_cannot_serve_twice():
    table = landed()
    table.play("p1", "award")
    with pytest.raises(IllegalMove, match="takes 1 Mortality and 1 Wanderlust, and you have 1"):
        table.play("p2", "spend", m1_mortality_time=1, m1_wanderlust_time=1)


def test_a_stranger_costs_two_wanderlust_and_joins_once():
    table = landed()
    table.play("p1", "meet", name="Kalypso", profession="weaver")
    for seat in ("p2", "p3"):
        bank(table, seat, 0, 1)
    reckon(table, p2={"recruit": ["s1"]}, p3={"recruit": ["s1"]})
    assert tellings(table) == [("s1", "recruit", ("p2", "p3"))]
    table.play("p3", "welcome", epithet="the Hidden")
    recruit = seen(table).crew[-1]
    assert (recruit.name, recruit.player, recruit.epithets) == ("Kalypso", "p3", ("the Hidden",))
    assert (fate(table, "m4"), len(seen(table).crew), banked(table, "p2")) == ((2, 2), 5, (0, 0))
    onward(table)
    reckon(table, p3={"m4_mortality_time": 1})
    assert fate(table, "m4") == (3, 2)


def test_players_cannot_pool_for_a_recruit():
    table = landed()
    table.play("p1", "meet")
    table.play("p1", "award")
    with pytest.raises(IllegalMove, match="takes 2 Wanderlust, and you have 1 Wanderlust"):
        table.play("p2", "spend", recruit=["s1"])


def test_sealed_orders_are_seen_by_their_giver_alone_until_all_are_in():
    table = landed()
    table.play("p1", "award")
    table.play("p3", "spend", odysseus_mortality_time=-1)
    assert [len(seen(table, seat).orders) for seat in (None, *table.seats)] == [0, 0, 0, 1]
    assert (fate(table), table.reveals()) == ((4, 4), False)
    table.play("p2", "spend")
    assert (fate(table), table.reveals(), len(seen(table).orders)) == ((3, 4), True, 2)


@pytest.mark.parametrize(("spending", "narrators"), [("sealed", ("p2", "p3")), ("open", ("p3",))])
def test_those_who_seal_his_fate_narrate(spending, narrators):
    table = landed(spending=spending)
    put(table, 1, 1)
    reckon(table, p2={"odysseus_mortality_time": -1}, p3={"odysseus_mortality_distance": -1})
    assert tellings(table) == [("odysseus", "death", narrators)]


def test_open_turns_go_one_at_a_time_in_plain_sight():
    table = landed(spending="open")
    table.play("p1", "award")
    assert table.waiting == ("p2",)
    assert not table.frame("p2").ask("spend").secret
    table.play("p2", "spend", m1_mortality_time=1)
    assert len(seen(table).orders) == 1


@pytest.mark.parametrize("point", [(0, 0), (-1, 0)])
@pytest.mark.parametrize(("track", "ending"), [("mortality", "death"), ("wanderlust", "settling")])
def test_one_track_at_zero_ends_the_game(point, track, ending):
    table = landed()
    put(table, *point, track=track)
    reckon(table)
    table.play("p2", "tell")
    assert (table.over, seen(table).ending) == (True, ending)


def test_an_end_that_a_conflict_caused_is_told_by_the_last_spender():
    table = landed()
    put(table, 1, 0)
    table.play("p1", "assign", role="odysseus", to="p3")
    contest(table, "full", {"mortality_time": 1}, injury=True)
    table.play("p1", "assign", role="odysseus", to="p2")
    reckon(table)
    assert tellings(table) == [("odysseus", "death", ("p3",))]


@pytest.mark.parametrize("ending", ["death", "settling", "both"])
def test_when_both_tracks_end_the_narrators_choose(ending):
    table = landed()
    put(table, 1, 0)
    put(table, 0, 1, track="wanderlust")
    reckon(table, p2={"odysseus_mortality_time": -1}, p3={"odysseus_wanderlust_distance": -1})
    table.play("p3", "tell", ending=ending)
    assert (table.over, seen(table).ending) == (True, ending)
