from xml.etree import ElementTree

import pytest

import inglenook
from inglenook import IllegalMove
from inglenook.games.wine_dark_sea import asks
from inglenook.games.wine_dark_sea.state.chart import distance
from support.voyaging import asked, bank, contest, fate, landed, onward, put, reckon, seen, tellings


def own_crew(players=("Ann", "Bo", "Cy"), **rulings):
    return inglenook.new("wine-dark-sea", players, "t", options={"crew": "own"}, rulings=rulings)


def test_each_player_gives_an_epithet_a_motivation_and_up_to_three_mariners():
    table = own_crew()
    with pytest.raises(IllegalMove, match="from 1 to 3"):
        table.play("p1", "give", mariners=4)
    table.play("p1", "give", epithet="the Late", second_is="disadvantage", mariners=3)
    while seen(table).phase == "muster":
        table.play(*asked(table)[-1])
    view = seen(table)
    given = [trait for trait in view.odysseus.traits if trait.owner == "p1"]
    assert [(t.epithet, t.dice) for t in given] == [
        *[("the Late", n) for n in (1, -1, -1)],
        ("", 1),
    ]
    assert sorted(each.player for each in view.crew[1:]) == ["p1", "p1", "p1", "p2", "p3"]
    assert len({each.name for each in view.crew}) == 6
    assert {fate(table, each.id, "wanderlust") for each in view.crew[1:]} == {(2, 2)}


def test_two_players_add_a_joint_third():
    table = own_crew(("Ann", "Bo"))
    for seat in table.seats:
        table.play(seat, "give")
        table.play(seat, "mariner")
    table.play("p2", "joint")
    assert (len(seen(table).odysseus.epithets), asked(table)) == (3, [("p1", "sail")])


@pytest.mark.parametrize(("size", "advantages"), [("short", 1), ("middling", 2), ("long", 3)])
def test_syllables_size_an_epithet(size, advantages):
    table = own_crew(syllables=True)
    table.play("p1", "give", syllables=size)
    dice = [trait.dice for trait in seen(table).odysseus.traits if trait.epithet]
    assert dice == [1] * advantages + [-1]


def test_starting_scores_can_be_set():
    table = landed(odysseus_start=6, mariner_start=3)
    assert (fate(table, track="wanderlust"), fate(table, "m1")) == ((6, 6), (3, 3))


def test_the_keeper_and_odysseus_go_round_and_sailing_moves_no_fate():
    table = landed()
    put(table, 1, 1)
    roles = []
    for _ in range(4):
        roles.append((seen(table).keeper, seen(table).odysseus.player))
        reckon(table)
        onward(table)
    assert roles == [("p1", "p2"), ("p2", "p3"), ("p3", "p1"), ("p1", "p2")]
    assert fate(table) == (1, 1)


def test_an_island_four_stops_on_can_be_next_door():
    table = landed()
    start = seen(table).here
    for heading in ("north-west", "east", "south-east", "south-west"):
        reckon(table)
        onward(table, to="i0" if heading == "south-east" else heading)
    assert distance(start.spot, seen(table).here.spot) == 1
    assert len(set(seen(table).route[-5:])) == 5


def test_zero_time_forces_one_voyage_of_that_distance_and_then_pins():
    table = landed()
    origin = seen(table).here.spot
    put(table, 0, 3)
    reckon(table)
    with pytest.raises(IllegalMove, match="not on offer"):
        table.play("p2", "sail", to="i0")
    table.play("p2", "sail", to="north-west")
    view = seen(table)
    assert sorted(distance(origin, each.spot) for each in view.islands) == [0, 1, 1, 2, 3]
    assert len({each.name for each in view.islands}) == 5
    assert (distance(origin, view.here.spot), fate(table)) == (3, (0, 3))
    reckon(table, p1={"odysseus_mortality_distance": -1})
    assert asked(table) == [("p3", "linger")]
    onward(table)
    assert seen(table).here.id == view.here.id
    reckon(table, p1={"odysseus_mortality_time": 1})
    onward(table, to="i0")
    put(table, 0, 1)
    reckon(table)
    assert seen(table).course.distance == 1


def test_zero_distance_pins_him_until_it_is_raised():
    table = landed()
    put(table, 2, 0)
    reckon(table)
    table.play("p2", "linger")
    assert (seen(table).tally.islands, seen(table).route) == (2, ("i0", "i1"))
    reckon(table, p1={"odysseus_mortality_distance": 1})
    assert asked(table) == [("p3", "sail")]


@pytest.mark.parametrize(
    ("mortality", "wanderlust", "first", "second"),
    [((0, 2), (3, 0), 2, 0), ((3, 0), (0, 2), 0, 2), ((0, 1), (0, 3), 1, 3)],
)
def test_mortality_wins_a_quarrel_unless_the_table_overrules(mortality, wanderlust, first, second):
    table = landed()
    put(table, *mortality)
    put(table, *wanderlust, track="wanderlust")
    reckon(table)
    assert seen(table).course.distance == first
    table.play("p3", "overrule", follow="wanderlust")
    assert seen(table).course.distance == second
    table.play("p3", "overrule", follow="free")
    assert (seen(table).course, asked(table)) == (None, [("p2", "sail")])


def test_without_a_chart_a_forced_voyage_is_only_narrated():
    table = landed(chart=False)
    put(table, 0, 3)
    reckon(table)
    table.play("p2", "sail", name="Far Off")
    assert "3 islands on, to Far Off" in table.story()
    assert len(seen(table).islands) == 3


def test_the_keepers_notes_are_the_keepers_alone():
    table = landed()
    table.play("p1", "notes", notes="The host is a wolf")
    seeing = [s for s in (None, *table.seats) if "a wolf" in table.frame(s).to_json()]
    assert seeing == ["p1"]
    reckon(table)
    assert seen(table, "p2").notes == ""


def test_corrections_are_logged_and_keep_the_rules_bounds():
    table = landed()
    table.play("p3", "assign", role="keeper", to="p2")
    table.play("p3", "condition", who="m1", now="gone")
    assert (seen(table).keeper, seen(table).odysseus.player) == ("p2", "p3")
    assert [line.style for line in table.frame().log[-2:]] == ["table", "table"]
    table.play("p3", "condition", who="m1", now="wounded")
    assert seen(table).aboard[1].hurt == "wounded"
    with pytest.raises(IllegalMove, match="no higher than 3,3"):
        put(table, 4, 1, "m1")
    with pytest.raises(IllegalMove, match="at most 3"):
        table.play("p1", "points", player="p1", mortality=2, wanderlust=2)
    with pytest.raises(IllegalMove, match="Odysseus leaves"):
        table.play("p1", "condition", now="gone")


def test_a_very_long_voyage_keeps_a_small_state():
    table = landed()
    for n in range(90):
        reckon(table, **{seen(table).odysseus.player: {"odysseus_mortality_time": (-1) ** n}})
        onward(table)
    view = seen(table)
    assert (len(view.islands), len(view.route), len(view.odysseus.mortality_trail)) == (60, 30, 12)
    assert len({island.name for island in view.islands}) == 60


def test_the_fate_graph_draws_itself_and_typed_names_stay_text():
    table = own_crew()
    table.play("p1", "give")
    table.play("p1", "mariner", name="<b>Bo</b>")
    view = seen(table)
    for thing in (view, view.fate_graph, view.crew[1]):
        drawing = ElementTree.fromstring(thing._repr_html_())
        assert "<b>Bo</b>: Mortality time 2, distance 2; Wanderlust" in drawing.get("aria-label")
        assert "<b>Bo</b>" in drawing.itertext()


def recruit(table):
    table.play(seen(table).keeper, "meet")
    payer, stranger = seen(table).odysseus.player, seen(table).here.strangers[-1].id
    bank(table, payer, 0, 1)
    reckon(table, **{payer: {"recruit": [stranger]}})
    onward(table)


def test_a_full_ship_takes_no_recruit(monkeypatch):
    monkeypatch.setattr(asks, "BERTHS", 4)
    table = landed()
    recruit(table)
    with pytest.raises(IllegalMove, match="Every oar is taken"):
        recruit(table)


def test_few_departed_mariners_are_kept_and_the_latest_always_is():
    table = landed()
    for n in range(4, 18):
        recruit(table)
        table.play("p1", "condition", who=f"m{n}", now="gone")
    contest(table, "kills", who="m1", stakes="combat", role="resisting")
    table.play(*asked(table)[0])
    gone = [each.id for each in seen(table).crew if each.gone]
    assert (len(gone), gone[0]) == (12, "m1")


@pytest.mark.parametrize(
    ("rulings", "extra"),
    [
        ({"dice": "house", "rising_sea": True}, [-2, -1, 0, 1, 2, 3, 4, 5, 6, 6]),
        ({"dice": "house", "rising_sea": False}, [0] * 10),
        ({"dice": "own", "rising_sea": True}, [0] * 10),
    ],
)
def test_the_sea_rises_a_die_an_island_and_only_for_the_house_dice(rulings, extra):
    table = landed(**rulings)
    for sea in extra:
        what_if = table.fork()
        what_if.play(seen(table).keeper, "conflict", strength=1)
        assert seen(what_if).conflict.resisting.edge == 1 + sea
        reckon(table)
        onward(table)
    assert fate(table) == (4, 4)


def test_the_sea_takes_no_side_between_two_of_the_crew():
    table = landed(dice="house", rising_sea=True)
    table.play("p1", "conflict", against="m1")
    table.play("p2", "roll")
    table.play("p1", "roll")
    assert [len(side.faces) for side in seen(table).conflict.sides] == [3, 3]


@pytest.mark.parametrize(("players", "start"), [(3, (4, 4)), (4, (5, 4)), (5, (5, 5)), (6, (5, 5))])
def test_odysseus_starts_farther_off_at_a_large_table(players, start):
    names = list("ABCDEF"[:players])
    assert fate(landed(names)) == fate(landed(names), track="wanderlust") == start
    assert fate(landed(names, large_table=False)) == (4, 4)


def test_whoever_undoes_a_rescue_tells_the_end():
    table = landed()
    put(table, 1, 0)
    contest(table, "succeeds", {"mortality_time": 1}, stakes="death")
    reckon(table, p2={"odysseus_mortality_time": 1}, p3={"odysseus_mortality_time": -1})
    assert tellings(table) == [("odysseus", "death", ("p3",))]


def test_whoever_undoes_a_mariners_rescue_tells_the_exit():
    table = landed()
    contest(table, "succeeds", {"mortality_time": 2}, who="m1", stakes="death")
    reckon(table, p2={"m1_mortality_time": 1}, p3={"m1_mortality_time": -1})
    assert tellings(table) == [("m1", "leaves-to-die", ("p3",))]


def test_handing_the_island_to_odysseuss_player_says_who_takes_him():
    table = landed()
    table.play("p1", "assign", role="keeper", to="p2")
    assert table.frame().log[-1].text.endswith("Bo now keeps the island, and Cy plays Odysseus.")
