"""Every game can be ended early, by a move that the table offers."""

import pickle

import pytest

import inglenook
from inglenook import GAMES, Frame, IllegalMove, links
from support.toy_game import TOY

WITHOUT_THEIR_OWN = "dulse", "hounds", "wine-dark-sea"


@pytest.mark.parametrize("game", [TOY, *WITHOUT_THEIR_OWN], ids=str)
@pytest.mark.parametrize("moves", [0, 2, 25])
def test_an_ended_game_saves_undoes_and_has_a_sequel(game, moves):
    table = inglenook.selfplay(game, "early")
    table.cut(min(moves, table.move_count - 1))
    before, seat = table.frame(), table.seats[-1]
    table.play(seat, "end_early")
    table.play(seat, "narrate", text="And so to bed.")

    found = table.game
    copies = [inglenook.load(table.save(), found), links.load(links.fragment(table), found)]
    for each in table, table.fork(), *copies:
        frame = each.frame(seat)
        assert each.over and frame.ended_early and not frame.asks and not frame.cues
        assert [ask.kind for ask in frame.asides] == ["narrate"]
        assert "The players end the game here." in each.story()
    assert Frame.from_json(table.frame().to_json(), found).ended_early
    assert not table.frame(at=before.moves).over
    assert not table.sequel().over
    with pytest.raises(IllegalMove, match="The game is over"):
        table.play(seat, "end_early")

    table.undo(2)
    assert table.frame() == before
    table.redo()
    assert table.over


@pytest.mark.parametrize("game", GAMES)
def test_there_is_always_one_way_to_end(game):
    table = inglenook.selfplay(game, "ways", max_moves=60)
    for at in range(table.move_count):
        kinds = {ask.kind for seat in table.seats for ask in table.frame(seat, at).asides}
        assert len(kinds & {"end_early", "finish", "quit"}) == 1
    assert not table.frame().ended_early


def test_it_stays_ended_when_words_are_hidden_or_it_is_pickled():
    table = inglenook.new("hounds", seed="hide")
    table.play("p1", "narrate", text="A private joke.")
    table.play("p1", "end_early")
    for line in table.frame().log[-2:]:
        table.edit_story("hide", line.id)
    assert table.frame().ended_early
    assert "private joke" not in table.story()
    assert links.load(links.fragment(table)).over
    assert pickle.loads(pickle.dumps(table)).over


def test_another_copy_takes_the_ending():
    table = inglenook.selfplay("hounds", "copies", max_moves=6)
    other = inglenook.load(table.save())
    other.play("p2", "end_early")
    assert table.merge(other)
    assert table.frame().ended_early
