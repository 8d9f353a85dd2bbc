import re
from xml.etree import ElementTree

import pytest

import inglenook
from inglenook import BadSetup
from inglenook.games.dulse.content import CASTS
from support.dulse_example import begun, picked, play_events


def new(players=None, **options):
    return inglenook.new("dulse", players and list(players), options=options)


@pytest.mark.parametrize(
    ("players", "options", "holders"),
    [
        ("P", {}, "P P P P"),
        ("PQ", {}, "P Q Q P"),
        ("PQR", {}, "P Q R PQR"),
        ("PQR", {"shared": "baston", "spare": "third"}, "P R Q R"),
        ("PQRS", {}, "P Q R S"),
        ("PQRST", {}, "P Q R ST"),
        ("PQRST", {"shared": "arras"}, "PT Q R S"),
    ],
)
def test_four_seats_are_shared_among_the_players(players, options, holders):
    table = new(players, **options)
    assert table.seats == ("arras", "baston", "calla", "dulse")
    assert " ".join("".join(seat.players) for seat in table.setup.seats) == holders


@pytest.mark.parametrize("cast", CASTS)
def test_every_cast_has_four_names_in_seat_order(cast):
    assert [seat.name[0] for seat in new(cast=cast).setup.seats] == list("ABCD")


def test_own_names_and_roles_are_written_over_the_cast():
    own = [{"name": "Io"}, {"role": "Pilot"}, {}, {}]
    cast = new(cast="swapped", own_cast=own).frame().view.cast
    assert [(each.name, each.role) for each in cast] == [
        ("Io", "Duchess"),
        ("Basia", "Pilot"),
        ("Caul", "Magician"),
        ("Dulse", "Prince"),
    ]


def test_names_and_ideals_must_differ():
    with pytest.raises(BadSetup, match="Two characters are called Dulse"):
        new(own_cast=[{"name": "Dulse"}, {}, {}, {}])
    with pytest.raises(BadSetup, match="Both ideals are Honor"):
        new(own_ideals=[{"name": "Honor"}, {}])


@pytest.mark.parametrize("ideals", ["love-honor", "peace-freedom", "mercy-justice"])
def test_each_pair_of_ideals_has_seven_epilogues(ideals):
    view = new(ideals=ideals).frame().view
    assert "-".join(view.ideals) == ideals
    assert len({outcome.text for outcome in view.outcomes}) == 7


def test_own_ideals_take_own_epilogues_and_fill_the_blanks():
    outcomes = [{"text": "Ash {0}."}] + [{}] * 6
    view = new(own_ideals=[{"name": "art{"}, {"name": "home"}], own_outcomes=outcomes).frame().view
    assert (view.outcomes[0].title, view.outcomes[0].text) == ("Consumed by art{", "Ash {0}.")
    assert "home" in view.outcomes[-1].text


def test_a_pack_carries_the_cast_and_ideals():
    own = {"own_ideals": [{"name": "art"}, {"name": "home"}], "cast": "modern"}
    pack = inglenook.load_pack("dulse", inglenook.save_pack("dulse", own))
    view = inglenook.new("dulse", **pack).frame().view
    assert (view.ideals, view.cast[1].name) == (("art", "home"), "Baby Girl")


def test_the_wheel_and_the_view_draw_themselves():
    def words(drawn):
        return set(ElementTree.fromstring(drawn._repr_html_()).itertext())

    names = [{"name": "<b>&"}, {}, {}, {}]
    view = picked(2, options={"own_cast": names}).frame().view
    assert words(view.wheel) == {"<b>&", "Baston", "Calla", "Dulse", "adore", "fears", "?"}
    assert {"love", "honor", "Princess"} <= words(view)


def test_the_picture_keeps_pocketed_totals_hidden():
    table = play_events(begun(rulings={"pocketed_tokens": True}), "birth")
    assert "holds" not in table.draw()
    assert "Arras holds 4 love." in table.draw("arras")


def test_the_wheel_cuts_no_name():
    name = "The Gentleman of the Western Marches"
    table = inglenook.new("dulse", options={"own_cast": [{"name": name}, {}, {}, {}]})
    drawn = re.findall(r"<text[^>]*>([^<]+)</text>", table.game.picture(table.frame()))
    assert name in " ".join(drawn)
