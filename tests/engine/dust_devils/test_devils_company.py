"""Players come and go, the group brings its own cast and scenes, and survivors ride again."""

import pytest

import inglenook
from inglenook import IllegalMove
from inglenook.bots.playing import next_bot_move
from inglenook.errors import BadSetup
from inglenook.files.packs import load_pack, save_pack
from inglenook.games.dust_devils.content import lists
from support.devils_tables import account_for_chips, kinds, put, run_to, showdown


def new(*players, **more):
    return inglenook.new("dust-devils", players or None, **({"seed": "company"} | more))


def asides(table, seat):
    return {ask.kind for ask in table.frame(seat).asides}


def test_a_newcomer_makes_a_character_and_is_in_the_next_conflict():
    table = new()
    for name in "", "ada":
        with pytest.raises(IllegalMove, match="name"):
            table.play("p1", "join", name=name)
    table.play("p1", "join", name="Cass")
    assert table.waiting == ("p4",)
    table.play("p4", "create")
    table.play("p1", "conflict")
    assert [part.seat for part in table.state.conflict.parts] == ["p2", "p3", "p4", "p1"]
    assert not {"join", "sit_out", "leave"} & asides(table, "p4")
    assert inglenook.load(run_to(table, "after").save()).frame() == table.frame()
    account_for_chips(table)


def test_a_full_table_takes_a_newcomer_only_once_somebody_has_left():
    table = new(*"DABCEFG")
    assert "join" not in asides(table, "p1")
    table.play("p3", "leave")
    table.play("p1", "join", name="Hal")
    assert table.waiting == ("p8",)


def test_one_who_sits_out_is_in_no_conflict_and_the_last_player_must_stay():
    table = new()
    table.play("p2", "sit_out")
    assert not {"sit_out", "leave"} & (asides(table, "p3") | asides(table, "p1"))
    with pytest.raises(IllegalMove, match="not on offer"):
        table.play("p1", "conflict", cast=["c1", "c3"])
    table.play("p2", "sit_in")
    table.play("p1", "conflict", cast=["c1", "c3"])


def test_the_computer_pauses_after_each_conflict_for_one_who_sits_out():
    table = new()
    table.play("p2", "sit_out")
    table.give("p3", "easy")
    table.give("p1", "easy")
    while table.state.conflicts < 2 and (move := next_bot_move(table)):
        table.answer(*move)
    assert (table.state.conflicts, kinds(table, "p2")) == (1, ["next"])


@pytest.mark.parametrize("write_out", [True, False])
def test_a_leavers_character_is_written_out_or_becomes_the_dealers(write_out):
    table = run_to(showdown("Ks", "2c", chips=1), "after")
    table.play("p2", "leave", write_out=write_out, story="West, at dawn.")
    table.play("p1", "next")
    assert [who.name for who in table.state.living("p1")] == ([] if write_out else ["Ann"])
    assert ("Ann rides out of the story." in table.story()) == write_out
    assert "West, at dawn." in table.story()
    assert not asides(table, "p2")
    account_for_chips(table)


def test_a_new_name_is_used_from_then_on():
    table = new()
    table.rename("p2", "Zed")
    table.play("p2", "sit_out")
    assert table.frame().log[-1].text == "Zed sits out."
    assert "Zed plays Josie Calloway (Devil: Vengeance)." in table.recap()


OURS = {
    "cast": {"name": "Nell"},
    "villains": {"name": "Boss Tull"},
    "extras": {"name": "A bear"},
    "scenes": {"title": "The mill", "goal": "grind the corn"},
}


@pytest.mark.parametrize("use", ["first", "only"])
@pytest.mark.parametrize("seed", range(3))
def test_the_groups_own_cast_and_scenes_come_first_from_a_pack(use, seed):
    stock = {option.name: option.usual() for option in lists.OPTIONS}
    options = {name: [*stock[name], row] for name, row in OURS.items()}
    options |= {f"{name}_use": use for name in OURS}
    table = new(seed=seed, **load_pack("dust-devils", save_pack("dust-devils", options)))
    if use == "only":
        table.play("p3", "create", name="Otto")
    names = table.state.names()
    assert (names[0], *names[2:4], len(names)) == (
        "Nell",
        "Boss Tull",
        "A bear",
        4 + (use != "only"),
    )
    table.answer("p1", *inglenook.bot("dust-devils", "easy", seed).move(table.frame("p1")))
    run_to(table, "scores")
    assert "The mill" in table.story(stock=False)
    assert ": grind the corn." in table.story(stock=False)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"cast": [{"name": "Nell", "hand": 5}]}, "Scores of Nell add up to 14"),
        ({"extras": [{"name": "silas crowe"}]}, "called Silas Crowe already"),
        ({"scenes": [{"title": "Dusk", "score2": "hand"}]}, "Dusk: A conflict uses two different"),
    ],
)
def test_a_list_that_breaks_the_rules_is_refused(options, reason):
    with pytest.raises(BadSetup, match=reason):
        new(options=options)


def test_survivors_keep_their_players_in_a_sequel_and_come_back_healed():
    table = new("Dealer", "Ann", "Bo", "Cy")
    table.play("p2", "leave")
    table.play("p1", "join", name="Di")
    put(table, "c3", hand=0, chips=9)
    table.play("p1", "finish")
    cast = {who.name: who for who in table.sequel().state.cast}
    assert "Josie Calloway" not in cast
    seats = [cast[name].seat for name in ("Amos Teague", "Doc Ybarra", "Wen Harlow", "Silas Crowe")]
    assert seats == ["p2", "p3", "p4", "p1"]
    assert (cast["Doc Ybarra"].scores, cast["Doc Ybarra"].chips) == ((3, 5, 2, 3), 3)


def test_the_picture_has_every_name_whole_and_who_holds_each_seat():
    name = "Bartholomew Ignatius Featherstonehaugh"
    table = new(options={"cast": [{"name": name}, {}]}, bots={"p3": "easy"})
    assert all(f">{each}<" in table.draw() for each in (name, "Ada", "Boone, computer"))
