"""Cards from a `stock_list` can be reworded, added and removed, and old saves still open."""

import pytest

import inglenook
from inglenook.asks import Ask
from inglenook.chance import Deck
from inglenook.fields import Option, Pick
from inglenook.lines import Drawn, Line
from inglenook.lists import stock_list, texts_by_id

CARDS = {"key": "a key", "map": "a map", "hat": "a hat", "owl": "an owl"}


def game_with(cards, offered=True):
    things = stock_list("things", "Things", cards, least=3)

    def start(setup):
        texts = texts_by_id(setup, things)
        return texts, Deck.new(setup, "deck", texts).draw(3)[0]

    def asks(state):
        texts, hand = state
        pick = Pick("card", "Card", tuple(Option(id, texts[id]) for id in hand))
        return (Ask("p1", "play", "Play", (pick,)),) if hand else ()

    def apply(state, move):
        (texts, hand), card = state, move.fields["card"]
        return (texts, tuple(id for id in hand if id != card)), (Line(texts[card], facts=(card,)),)

    return inglenook.Game(
        id="things",
        title="Things",
        options=(things,) * offered,
        start=start,
        opening=lambda state: (Drawn("deck", state[1]),),
        asks=asks,
        apply=apply,
        view=lambda state, seat: {},
    )


@pytest.mark.parametrize("seed", range(5))
def test_a_save_outlives_changes_to_the_list(seed):
    old = inglenook.selfplay(game_with(CARDS), seed)
    renamed, removed, kept = (move.fields["card"] for move in old.moves)
    changed = {"cup": "a cup", "fan": "a fan", **CARDS, renamed: "something else"}
    del changed[removed]
    for stored in old.save(), inglenook.links.fragment(old):
        told = inglenook.links.load(stored, game_with(changed)).frame().log
        assert [line.text for line in told] == ["something else", CARDS[removed], CARDS[kept]]
    assert "cup" in inglenook.new(game_with(changed)).state[0]


def test_a_groups_own_and_repeated_entries_get_ids():
    rows = [{"text": "a key"}, {"text": "a kazoo"}, {"text": "a key"}]
    table = inglenook.selfplay(game_with(CARDS), 1, options={"things": rows})
    assert table.state[0] == {"key": "a key", "#2": "a kazoo", "#3": "a key"}
    assert inglenook.load(table.save(), table.game).story() == table.story()


def test_mistakes_say_what_to_do():
    with pytest.raises(TypeError, match="Give each of the things an id"):
        game_with(list(CARDS.values()))
    with pytest.raises(ValueError, match="needs at least 3 entries, and has 1"):
        game_with({"key": "a key"})
    with pytest.raises(inglenook.BadSetup, match="among the game's options"):
        inglenook.new(game_with(CARDS, offered=False))
