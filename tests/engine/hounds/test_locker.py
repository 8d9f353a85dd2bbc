"""Doom, death, the finale, corrections and long games."""

import pytest

import inglenook
from inglenook.basics import codec
from support.hounds_tables import check_state, facing
from support.long_game import long_hounds

HANDS = ("2h 2s 2d", "Kc Qc 3h")


def doomed_table():
    table = facing(*HANDS, then="9d 2c Ah As Ac Ad 3s 3d", targets=["p1"])
    table.play("p1", "fail", hand="keep")
    return table


def twist(table, new_scene):
    narrator = table.state.narrator
    table.play(narrator, "draw", new_scene=new_scene)
    table.play(narrator, "tell")


@pytest.mark.parametrize(("card", "doomed"), [("2c", True), ("3c", False)])
def test_a_card_no_higher_than_the_marks_dooms(card, doomed):
    table = facing(*HANDS, then=f"9d {card}", targets=["p1"])
    table.play("p1", "fail")
    assert table.frame().view.pirate("p1").doomed == doomed
    assert card in table.state.discards


@pytest.mark.parametrize(
    ("marks", "kind", "fields"), [(12, "betray", {"suit": "c"}), (11, "fail", {})]
)
def test_the_thirteenth_mark_dooms_without_a_card(marks, kind, fields):
    table = facing(*HANDS, then="9d", targets=["p1"])
    table.play("p2", "correct", pirate="p1", marks=marks)
    table.play("p1", kind, **fields)
    [check] = table.state.challenge.checks
    assert (check.marks, check.card, check.doomed) == (13, None, True)


def test_the_doomed_draw_no_more_cards():
    table = facing(*HANDS, then="9d", targets=["p1"])
    table.play("p2", "correct", pirate="p1", marks=2, doomed=True)
    deck = table.state.deck
    table.play("p1", "fail")
    assert (table.state.deck, table.state.pirate("p1").marks) == (deck, 4)


def test_death_is_forced_as_the_third_scene_after_doom_ends():
    table, left = doomed_table(), []
    for new_scene in (False, True, True, True, False):
        twist(table, new_scene)
        left.append(table.frame().view.pirate("p1").scenes_left)
    assert left == [3, 2, 1, 0, 0]
    table.play(table.state.narrator, "draw", new_scene=True)
    assert (table.state.scene, table.frame("p1").asks[0].kind) == (4, "die")
    table.play("p1", "die")
    assert (table.state.scene, table.state.twist, table.state.phase) == (5, "3d", "frame")


def test_the_dead_still_narrate_and_may_join_as_a_new_pirate():
    table = doomed_table()
    table.play("p1", "die")
    assert (table.waiting, table.frame("p1").view.hand) == (("p1",), ())
    table.play("p1", "join", name="Fresh Fish")
    sheet = table.frame("p1").view.pirate("p1")
    assert (sheet.name, sheet.marks, sheet.doomed, sheet.dead) == ("Fresh Fish", 0, False, False)
    assert (sheet.position, sheet.cards) == ("Cabin Hand", ("Ac", "Ah", "As"))
    assert len(table.state.crew) == 2


def test_pending_dooms_resolve_in_the_finale():
    table = doomed_table()
    table.play("p2", "finale", ending="second")
    assert table.waiting == ("p1",)
    table.play("p1", "die")
    assert table.over
    assert table.frame().view.ending == table.state.adventure.endings[1]
    assert table.game.outcome(table.frame().view)["survivors"] == 1


def test_the_game_ends_when_all_are_dead():
    table = doomed_table()
    table.play("p1", "correct", pirate="p2", marks=13)
    table.play("p1", "die")
    table.play("p2", "die")
    assert table.over


def test_corrections_are_logged():
    table = facing(*HANDS, then="9d")
    table.play("p1", "fail")
    table.play("p1", "call_off")
    table.play("p1", "hand_on", narrator="p2")
    table.play("p1", "amend", synopsis="Go home.")
    assert (table.waiting, table.state.pirate("p1").marks) == (("p2",), 0)
    assert table.frame().view.adventure.synopsis == "Go home."
    assert sum(line.style == "table" for line in table.frame().log) == 3


def test_a_long_game_reshuffles_and_its_view_does_not_grow():
    table = long_hounds(500)
    assert (table.move_count, table.over) == (500, False)
    assert table.state.deck.shuffles > 5
    assert table.state.deaths > 5
    sizes = []
    for at in range(501):
        state = table.step(at).state
        check_state(state)
        assert state.twist is None or state.twist in state.discards
        sizes.append(len(str(codec.encode(table.game.view(state, "p1")))))
    assert max(sizes[400:]) < 1.15 * max(sizes[:100])


@pytest.mark.parametrize("level", ["random", "easy", "strong"])
def test_bots_leave_the_finale_to_a_person_at_the_table(level):
    table = long_hounds(500)
    while table.state.phase != "draw":
        table.undo()
    seat = table.state.narrator

    def choices():
        frame = table.frame(seat)
        return {inglenook.bot("hounds", level, n).move(frame)[0] for n in range(40)}

    assert "finale" in choices()
    table.give(seat, level)
    assert "finale" not in choices()


def test_a_score_is_minus_the_marks_taken():
    view = doomed_table().frame().view
    assert [inglenook.GAMES["hounds"].score(view, seat) for seat in ("p1", "p2")] == [-2, 0]
