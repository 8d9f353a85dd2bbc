from fractions import Fraction

import icepool
import pytest

from inglenook import IllegalMove, odds
from inglenook.games.wine_dark_sea import Fate
from support.voyaging import asked, bank, contest, fate, landed, put, reckon, seen, tellings

STRUCK = {"stakes": "combat", "role": "resisting"}


def test_a_score_is_the_sum_but_only_positive_axes_can_be_spent():
    assert Fate(2, 2).score == 4
    assert (Fate(3, -2).score, Fate(3, -2).points) == (1, 3)
    table = landed()
    put(table, 3, -2)
    table.play("p1", "conflict", injury=True)
    with pytest.raises(IllegalMove, match="none of Mortality's distance left"):
        table.play("p2", "roll", mortality_distance=1)
    with pytest.raises(IllegalMove, match="from 0 to 3 of Mortality's time"):
        table.play("p2", "roll", mortality_time=4)
    table.play("p2", "roll", mortality_time=3)
    assert fate(table) == (0, -2)


@pytest.mark.parametrize("result", ["fails", "full"])
def test_three_points_buy_six_dice_and_are_lost_either_way(result):
    table = landed()
    table.play("p1", "conflict", injury=True)
    table.play("p2", "roll", mortality_time=2, mortality_distance=1)
    assert "Odysseus has 6 bonus dice" in table.frame("p1").ask("result").prompt
    table.play("p3", "result", result=result)
    assert fate(table) == (2, 3)


def test_a_plea_to_stay_takes_wanderlust_and_not_mortality():
    table = landed()
    table.play("p1", "conflict", delay=True, role="resisting")
    with pytest.raises(IllegalMove, match="only in combat or where injury"):
        table.play("p2", "roll", mortality_time=1)
    table.play("p2", "roll", wanderlust_time=1)
    assert fate(table, track="wanderlust") == (3, 4)


def test_both_tracks_serve_only_when_both_are_at_risk():
    table = landed()
    table.play("p1", "conflict", stakes="combat")
    with pytest.raises(IllegalMove, match="capture or delay"):
        table.play("p2", "roll", wanderlust_time=1)
    table.undo()
    contest(table, "misses", {"mortality_time": 1, "wanderlust_time": 1}, **STRUCK, delay=True)
    assert seen(table).conflict.resisting.spent == 2


def test_banked_points_buy_no_dice():
    table = landed()
    bank(table, "p2", 3)
    table.play("p1", "conflict", stakes="combat")
    assert table.frame("p2").ask("roll").field("mortality_time").high == 4


@pytest.mark.parametrize(("time", "left"), [(2, (2, 4)), (1, (3, 3)), (0, (4, 2))])
def test_a_kill_costs_two_points_of_the_players_choice_and_wounds(time, left):
    table = landed()
    contest(table, "kills", **STRUCK)
    assert asked(table) == [("p2", "save")]
    with pytest.raises(IllegalMove, match="exactly 2"):
        table.play("p2", "save", axes={"time": 1})
    table.play("p2", "save", axes={"time": time, "distance": 2 - time})
    assert (fate(table), seen(table).odysseus.hurt) == (left, "wounded")


def test_a_last_point_turns_a_kill_into_a_crippling_and_no_second_save_follows():
    table = landed()
    put(table, 1, 0)
    contest(table, "kills", **STRUCK)
    table.play("p2", "save")
    view = seen(table)
    assert (fate(table), view.odysseus.hurt, view.phase) == ((0, 0), "crippled", "island")


def test_a_crippling_costs_one_and_a_wound_nothing():
    table = landed()
    contest(table, "wounds", **STRUCK)
    assert (fate(table), seen(table).odysseus.hurt) == ((4, 4), "wounded")
    contest(table, "cripples", **STRUCK)
    table.play("p2", "save")
    assert (sum(fate(table)), seen(table).odysseus.hurt) == (7, "wounded")


@pytest.mark.parametrize(("stakes", "track"), [("death", "mortality"), ("captivity", "wanderlust")])
@pytest.mark.parametrize(
    ("role", "result", "start", "softened", "left"),
    [
        ("active", "fails", (4, 4), 2, 6),
        ("resisting", "full", (4, 4), 1, 6),
        ("active", "fails", (0, 1), 1, 0),
        ("resisting", "full", (0, 1), 1, 0),
    ],
)
def test_a_fatal_conflict_or_a_burning_ship_is_softened(
    stakes, track, role, result, start, softened, left
):
    table = landed()
    put(table, *start, track=track)
    contest(table, result, stakes=stakes, role=role)
    table.play("p2", "save")
    assert (seen(table).conflict.degree, sum(fate(table, track=track))) == (softened, left)


@pytest.mark.parametrize(
    ("result", "framing"),
    [
        ("fails", {"injury": True}),
        ("partial", {"stakes": "death"}),
        ("succeeds", {"stakes": "death", "role": "resisting"}),
        ("kills", {"stakes": "combat"}),
    ],
)
def test_lesser_results_cost_nothing(result, framing):
    table = landed()
    contest(table, result, **framing)
    assert (fate(table), seen(table).phase) == ((4, 4), "island")


@pytest.mark.parametrize(
    ("stakes", "track", "ending"),
    [("death", "mortality", "death"), ("captivity", "wanderlust", "settling")],
)
def test_with_nothing_left_the_result_stands(stakes, track, ending):
    table = landed()
    put(table, 1, 0, track=track)
    contest(table, "fails", {f"{track}_time": 1}, stakes=stakes)
    table.play("p2", "tell", text="The sea took him.")
    assert (table.over, seen(table).ending) == (True, ending)
    assert "The sea took him." in table.story()


def test_the_end_can_wait_for_the_islands_points():
    table = landed(spent_out="island_end")
    put(table, 0, 0)
    contest(table, "kills", **STRUCK)
    raised = table.fork()
    reckon(raised, p3={"odysseus_mortality_time": 1})
    assert seen(raised).phase == "sail"
    reckon(table)
    assert tellings(table) == [("odysseus", "death", ("p2",))]


@pytest.mark.parametrize(
    ("result", "framing", "event"),
    [("kills", STRUCK, "killed"), ("fails", {"stakes": "captivity"}, "taken")],
)
def test_a_mariner_has_no_save(result, framing, event):
    table = landed()
    contest(table, result, who="m3", **framing)
    assert tellings(table) == [("m3", event, ("p1",))]
    table.play("p1", "tell")
    view = seen(table)
    assert (view.character("m3").gone, view.phase, fate(table, "m3")) == (event, "island", (2, 2))


def test_two_of_the_crew_each_choose_their_dice():
    table = landed()
    with pytest.raises(IllegalMove, match="both sides"):
        table.play("p1", "conflict", against="odysseus")
    table.play("p1", "conflict", who="m3", against="odysseus", stakes="combat")
    table.play("p3", "roll", mortality_time=1)
    table.play("p2", "roll")
    table.play("p1", "result", result="kills")
    assert asked(table) == [("p2", "save")]


@pytest.mark.parametrize(("hits", "degree"), [(0, 0), (1, 0), (2, 1), (3, 2), (4, 3), (6, 3)])
def test_the_house_dice_count_the_margin_of_hits(hits, degree):
    own = [4] * hits + [3] * (6 - hits)
    table = landed(dice="house", stack={"dice": [*own, 6, 1, 2, 3]})
    table.play("p1", "conflict", injury=True, strength=1)
    table.play("p2", "roll", traits=["p1-first", "p1-third", "p3-motivation"], mortality_time=1)
    conflict = seen(table).conflict
    assert (conflict.active.faces, conflict.resisting.faces) == (tuple(own), (6, 1, 2, 3))
    assert conflict.degree == degree


def test_disadvantages_never_take_the_last_die():
    table = landed(dice="house")
    table.play("p1", "conflict")
    table.play("p2", "roll", traits=["p1-third", "p2-third", "p3-third"])
    assert len(seen(table).conflict.active.faces) == 1


@pytest.mark.parametrize("points", range(5))
@pytest.mark.parametrize(("edge", "against"), [(0, 3), (2, 5), (-4, 1)])
@pytest.mark.parametrize("resisting", [False, True])
def test_the_odds_agree_with_icepool(points, edge, against, resisting):
    hit = icepool.d6 >= 4
    own, other = max(1, 3 + edge + 2 * points) @ hit, against @ hit
    result = (other - own if resisting else own - other).clip(0, 3)
    expected = [Fraction(result.quantity(n), result.denominator()) for n in range(4)]
    given = {"edge": edge, "against": against, "resisting": resisting}
    assert list(odds.wine_dark_sea_results(points, **given).values()) == expected
    win = odds.wine_dark_sea_win(points, **given)
    assert win.exact
    assert win == (expected[0] if resisting else 1 - expected[0])


@pytest.mark.parametrize("points", [-1, 1.5, "2", True, 10**6])
def test_the_odds_refuse_nonsense(points):
    with pytest.raises(ValueError, match="points is a whole number"):
        odds.wine_dark_sea_win(points)
