"""Players who join, sit out and leave, and the crew of a sequel."""

from random import Random

import pytest

import inglenook
from inglenook import BadSetup, IllegalMove
from inglenook.fields import random_fields
from support.voyaging import asked, bank, fate, landed, put, reckon, seen


def between_islands(players=("Ann", "Bo", "Cy"), **setup):
    return inglenook.new("wine-dark-sea", players, "company", rulings={"dice": "own"}, **setup)


def playing(table):
    return [each.player for each in seen(table).aboard]


def test_a_newcomer_is_dealt_gifts_and_a_mariner_that_nobody_has_and_takes_a_turn():
    table = between_islands(("Ann", "Bo"))
    table.play("p2", "join", name="Cy")
    view = seen(table)
    assert [seat.name for seat in table.frame().seats] == ["Ann", "Bo", "Cy"]
    epithets = [epithet for each in view.crew for epithet in each.epithets]
    assert len(set(epithets)) == len(epithets) == 7
    assert len({t.words for t in view.odysseus.traits if not t.epithet}) == 4
    assert (playing(table), fate(table)) == (["p2", "p1", "p2", "p3"], (4, 4))
    table.play("p1", "sail")
    reckon(table, p3={"bank": "mortality"})
    assert seen(table).odysseus.player == "p3"


def test_a_group_that_makes_its_own_crew_waits_for_the_newcomers():
    table = between_islands(options={"crew": "own"})
    while seen(table).phase == "muster":
        table.play(*asked(table)[0])
    table.play("p1", "join", name="Dee")
    table.play("p4", "give", epithet="the Late")
    table.play("p4", "mariner", name="Elpis")
    assert (seen(table).crew[-1].name, asked(table)) == ("Elpis", [("p1", "sail")])


@pytest.mark.parametrize(("name", "why"), [("", "needs a name"), ("ann", "Two players")])
def test_a_newcomer_needs_a_name_of_their_own(name, why):
    with pytest.raises(IllegalMove, match=why):
        between_islands().play("p1", "join", name=name)


def test_people_come_and_go_only_between_islands_and_two_to_six_play():
    def offered(table):
        return {ask.kind for ask in table.frame("p1").asides} & {"join", "sit_out", "leave"}

    assert offered(landed()) == set()
    assert offered(between_islands(("Ann", "Bo"))) == {"join"}
    assert offered(between_islands(list("ABCDEF"))) == {"sit_out", "leave"}


def test_whoever_sits_out_is_passed_over_and_gets_their_mariner_and_bank_back():
    table = between_islands()
    bank(table, "p1", 2)
    table.play("p3", "sit_out", player="p1")
    assert (seen(table).keeper, playing(table)) == ("p2", ["p3", "p2", "p2", "p3"])
    assert table.frame().seats[0].away == "out"
    table.play("p2", "sail")
    table.play("p2", "award")
    assert asked(table) == [("p3", "spend")]
    table.play("p3", "spend")
    table.play("p1", "sit_in", player="p1")
    assert playing(table)[1:] == ["p1", "p2", "p3"]
    assert seen(table).player("p1").purse.bank.mortality == 2


def test_a_departed_players_mariner_can_be_written_out():
    table = between_islands()
    assert not table.frame("p1").ask("write_out")
    table.play("p2", "leave", player="p2")
    assert not table.frame("p2").ask("join")
    table.play("p1", "write_out", text="She marries the harbourmaster.")
    assert [each.id for each in seen(table).aboard] == ["odysseus", "m1", "m3"]
    assert "She marries the harbourmaster." in table.story(stock=False)


@pytest.mark.parametrize("seed", range(4))
def test_a_restless_company_ends_its_voyage_and_nobody_absent_is_waited_for(seed):
    table, rng = between_islands(), Random(seed)
    player = inglenook.bot(table.game, "easy", seed)
    kinds = ("join", "sit_out", "sit_in", "leave", "write_out")
    while not table.over:
        frame = table.frame(table.waiting[0])
        assert not any(seat.away for seat in frame.seats if seat.id in table.waiting)
        assert frame.view.keeper != frame.view.odysseus.player
        changes = [ask for ask in frame.asides if ask.kind in kinds]
        if changes and rng.random() < 0.7:
            ask = rng.choice(changes)
            named = {"name": f"Guest {table.move_count}"} if ask.kind == "join" else {}
            table.answer(ask.seat, ask.kind, random_fields(ask.fields, rng) | named)
        else:
            table.answer(frame.seat, *player.move(frame))
    assert inglenook.load(table.save()).frame() == table.frame()
    assert len(seen(table.sequel()).aboard) >= len(seen(table).aboard)


@pytest.mark.parametrize("syllables", [False, True])
def test_a_sequel_brings_the_surviving_mariners_and_replaces_the_lost(syllables):
    table = landed(syllables=syllables)
    table.play("p1", "condition", who="m2", now="gone")
    put(table, 0, 0)
    reckon(table)
    table.play("p2", "tell")

    def sheets(table):
        return [
            (each.name, each.player, [(t.epithet, t.words, t.dice) for t in each.traits])
            for each in seen(table).aboard[1:]
        ]

    *old_hands, new = sheets(table.sequel())
    assert (old_hands, new[1]) == (sheets(table), "p2")


def test_two_shipmates_cannot_share_a_name():
    with pytest.raises(BadSetup, match="called Bion already"):
        between_islands(options={"shipmates": [{"name": "Bion"}, {"name": "bion"}]})
