"""A deck on a real table: the app is told only of the cards that everyone sees."""

from random import Random

import pytest

import inglenook
from inglenook import BadSetup, Frame, IllegalMove
from support.hounds_tables import PLAYERS, carelessly, check_state, real, really_facing

REAL = {"cards": "real"}


@pytest.mark.parametrize("seed", range(30))
def test_the_crew_shows_just_what_it_would_have_shown_of_a_dealt_hand(seed):
    dealt = inglenook.new("hounds", PLAYERS[: 2 + seed % 7], seed).state
    table = inglenook.new("hounds", dealt.setup.players, "other", rulings=REAL)
    while showing := table.state.showing:
        seat, count = showing
        rest = dealt.pirate(seat).hand[len(table.state.pirate(seat).shown) :]
        table.play(seat, "show", cards=rest[:count])
    assert [(p.rank, p.shown) for p in table.state.crew] == [(p.rank, p.shown) for p in dealt.crew]
    assert table.state.narrator == dealt.narrator


def test_a_later_card_cannot_be_higher_than_the_highest():
    table = inglenook.new("hounds", PLAYERS[:2], rulings=REAL)
    table.play("p1", "show", cards=["9c"])
    table.play("p2", "show", cards=["9h"])
    with pytest.raises(IllegalMove, match="is higher than the 9 of clubs"):
        table.play("p1", "show", cards=["Ks"])


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        (["9d"], "The 9 of diamonds is in the discards"),
        (["Jh"], "The jack of hearts is in Bo's hand"),
        (["5c", "5h"], "all one suit"),
        (["2c", "3c", "4c"], "Ann can hold only 2 cards besides"),
    ],
)
def test_an_impossible_play_is_refused_with_the_reason(cards, reason):
    table = really_facing("Kc", "Jh", twist="9d")
    with pytest.raises(IllegalMove, match=reason):
        table.play("p1", "respond", cards=cards)


def test_every_listed_choice_is_accepted():
    table = really_facing("Kc", "Jh", twist="9d")
    for kind, fields in table.frame("p1").choices()[::9]:
        table.fork().play("p1", kind, **fields)


def test_a_play_is_counted_and_the_player_is_told_what_to_draw():
    table = really_facing("Kc", "Jh", twist="9d")
    assert not any(ask.secret for ask in table.frame("p1").asks)
    table.play("p1", "respond", cards=["Kc", "5c"])
    view = table.frame("p1").view
    assert view.challenge.responses[0].result == "covered"
    assert view.chores == ("Ann draws 2 cards.",)
    assert (view.hand, view.pirate("p1").cards, view.deck) == ((), (), 52 - 6 - 1 - 2)


def test_a_short_betrayal_counts_shown_cards_and_turns_two_for_the_locker():
    table = really_facing("Kc", "8h", twist="Qd", targets=["p1"])
    table.play("p1", "betray", suit="h")
    with pytest.raises(IllegalMove, match="not one of the hearts"):
        table.play("p1", "give", cards=["2s"])
    table.play("p1", "give", cards=["2h"])
    assert table.state.challenge.responses[0].cards == ("8h", "2h")
    table.play("p1", "check", cards=["2c"])
    assert "3 or less means doom" in table.frame("p1").ask("check").prompt
    table.play("p1", "check", cards=["3c"])
    assert table.frame().view.pirate("p1").doomed
    assert table.state.phase == "swap"


def test_the_doomed_turn_no_second_card():
    table = really_facing("Kc", "8h", twist="Qd", targets=["p1"])
    table.play("p1", "betray", suit="s")
    table.play("p1", "give")
    table.play("p1", "check", cards=["Ac"])
    assert table.state.phase == "swap"


def test_an_empty_deck_is_shuffled_before_a_card_is_asked_for():
    table = real("Kc", "Jh", calm=12)
    for card in [card for card in inglenook.cards.DECK if card not in ("Kc", "Jh")][:46]:
        narrator = table.state.narrator
        table.play(narrator, "draw")
        table.play(narrator, "turn", cards=[card])
        if table.frame(narrator).ask("aim"):
            table.play(narrator, "aim")
            table.play(narrator, "call_off")
        else:
            table.play(narrator, "tell")
    table.play(table.state.narrator, "draw")
    assert table.state.chores == ("Shuffle the discards into a new deck.",)
    table.play(table.state.narrator, "turn", cards=[card])


def test_the_computer_takes_no_seat():
    with pytest.raises(BadSetup, match="cannot hold a hand"):
        real("Kc", "Jh").give("p1", "easy")


@pytest.mark.parametrize(("count", "cards"), [(2, "real"), (6, "real"), (4, "app")])
def test_careless_play_keeps_the_invariants_and_saves(count, cards):
    table = inglenook.new("hounds", PLAYERS[:count], "careless", rulings={"cards": cards})
    for _ in carelessly(table, Random(count), 300):
        check_state(table.state)
        assert bool(table.waiting) != (table.state.phase == "over")
        assert not any(table.state.away(seat) for seat in table.waiting)
        if cards == "real":
            assert all(sheet.cards == sheet.shown for sheet in table.frame("p1").view.crew)
    frame = table.frame("p1")
    assert inglenook.load(table.save()).frame("p1") == Frame.from_json(frame.to_json()) == frame
    assert table.game.view(table.game.imagine(frame, Random(1)), "p1") == frame.view
