"""Names that look like a seat's id or like a word of the story, and who sits where in a sequel."""

import json
import re
from pathlib import Path

import pytest

import inglenook
from inglenook import BadSetup, IllegalMove
from inglenook.bots.playing import play_until_over
from inglenook.fields import Text

JOINABLE = ["dust-devils", "hounds", "wine-dark-sea"]


def players(game, first):
    return [first, *inglenook.GAMES[game].players[1:]]


def join(table, name):
    """Play on until somebody may join, and have this person do so."""
    while True:
        for seat in table.seats:
            if ask := table.frame(seat).ask("invite") or table.frame(seat).ask("join"):
                field = next(each for each in ask.fields if isinstance(each, Text))
                return table.answer(seat, ask.kind, {field.name: name})
        seat = table.waiting[0]
        table.answer(seat, *inglenook.bot(table.game, seed="j").move(table.frame(seat)))


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_a_player_called_you_is_written_as_a_name(game):
    table = inglenook.selfplay(game, "you", players=players(game, "You"), max_moves=30)
    assert "Played by “You”" in table.story()
    assert not re.search(r"\bYou \w+s\b|You's", table.story())
    table.rename(table.seats[1], "me")
    assert "“me” takes over" in table.story()
    assert inglenook.load(table.save()).story() == table.story()
    with pytest.raises(BadSetup, match="Two players"):
        table.rename(table.seats[1], "you")


@pytest.mark.parametrize("game", JOINABLE)
def test_a_newcomer_called_you_is_written_as_a_name(game):
    table = inglenook.new(game, seed="you")
    join(table, "You")
    assert table.frame("You").seat == table.seats[-1]
    assert table.frame().seats[-1].players == ("“You”",)
    assert inglenook.load(table.save()).frame() == table.frame()


@pytest.mark.parametrize("game", JOINABLE)
def test_nobody_takes_the_name_of_a_seat_to_come(game):
    table = inglenook.new(game, seed="ids")
    with pytest.raises(BadSetup, match="own word for another seat"):
        inglenook.new(game, players(game, "p9"))
    with pytest.raises(BadSetup, match="own word for another seat"):
        table.rename(table.seats[0], "p9")
    with pytest.raises(IllegalMove, match="own word for another seat"):
        join(table, "p9")


@pytest.mark.parametrize("game", JOINABLE)
def test_a_saved_player_with_the_name_of_the_next_seat_blocks_no_join(game):
    table = inglenook.new(game, seed="ids")
    next_seat = f"p{len(table.seats) + 1}"
    save = json.loads(table.save()) | {"players": players(game, next_seat)}
    table = inglenook.load(json.dumps(save))
    join(table, "Zed")
    assert table.frame().name(next_seat) == "Zed"
    assert inglenook.load(table.save()).frame() == table.frame()


@pytest.mark.parametrize(("count", "name"), [(3, "Zed"), (5, "Zed"), (5, "Eve")])
def test_a_dulse_sequel_remembers_who_took_over_the_shared_seat(count, name):
    table = inglenook.new("dulse", ["Ann", "Bo", "Cy", "Di", "Eve"][:count], "shared")
    (shared,) = (seat.id for seat in table.frame().seats if len(seat.players) > 1)
    table.rename(shared, name)
    play_until_over(table, {seat: inglenook.bot("dulse", seed=seat) for seat in table.seats}, 5_000)
    sequel = inglenook.load(table.sequel().save())
    held = [[seat.players for seat in each.frame().seats] for each in (table, sequel)]
    assert held[0] == held[1]


def test_a_first_release_game_with_two_pirates_called_jack_has_a_sequel():
    table = inglenook.load((Path(__file__).parent / "two_jacks.json").read_bytes())
    names = [pirate.name for pirate in table.sequel().frame().view.crew]
    assert len({name for name in names if name.startswith("Jack")}) == 2
