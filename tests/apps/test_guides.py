"""Each guide, replayed against the rules through the controls that it lights."""

from random import Random

import pytest

import inglenook
from inglenook import BadSetup
from inglenook.game import at_random
from inglenook_apps import play
from inglenook_apps.boards import guide_for
from inglenook_apps.pages.guiding import ASTRAY
from support.guided import NAMES, follow, lit, taught
from support.screens import Clicker

games = pytest.mark.parametrize("game", inglenook.GAMES)
COMPANIES = [
    (id, players)
    for id, game in inglenook.GAMES.items()
    for players in (None, *range(game.least, game.most + 1))
]


def a_loser_narrated(table):
    conflict = table.state.conflict
    return conflict.part(conflict.narrator).outcome == "lost"


def fate_won_the_roll(table):
    rolled = (table.step(at).state.conflict for at in range(table.move_count, 0, -1))
    conflict = next(each for each in rolled if each and each.active.faces)
    return conflict.active.spent == 1 and conflict.degree > 0


TWISTS = {
    "dance": lambda table: table.step(2).state.previous.frict,
    "dulse": lambda table: table.state.wheel != table.state.history[0],
    "dust-devils": a_loser_narrated,
    "hounds": lambda table: (
        [(r.betrayal, r.result) for r in table.state.challenge.responses] == [(True, "passed")]
    ),
    "wine-dark-sea": fate_won_the_roll,
}


@games
def test_a_guide_is_short(game):
    guide = guide_for(game)
    steps = [*(each.words for each in (*guide.cards, *guide.tips)), guide.closing]
    assert len(steps) <= 12
    assert max(len(words.split()) for words in steps) <= 40


@pytest.mark.parametrize(("game", "players"), COMPANIES)
def test_the_lit_controls_lead_any_group_to_the_twist(game, players):
    screen, pointed, spoken = taught(game, players), set(), set()
    for tip, control in follow(screen):
        assert tip.words in screen.text
        if control.action != "device.take":
            spoken |= {tip.field} & {field.name for field in tip.ask(screen.device.frame).fields}
            pointed |= {tip.field} if control.gives(tip.field) else set()
    assert pointed == spoken, "a field that the guide speaks of has no control on the screen"
    table = screen.device.table
    assert TWISTS[game](table)
    assert table.setup.players == NAMES[:players] if players else table.bots
    assert guide_for(game).closing in screen.text
    assert 'class="guide"' not in screen.click("Carry on").html
    assert screen.device.table is table


@games
def test_it_keeps_its_place_through_an_undo_a_reload_and_a_skip(game):
    screen = taught(game)
    first = screen.screen.playing.guiding.tip(screen.device.frame)
    steps = follow(screen)
    while not any(move.seat not in screen.device.table.bots for move in screen.device.table.moves):
        next(steps)
    again = Clicker.of(game)
    again.device.begin(inglenook.load(screen.device.table.save()), screen.device.drafts.values)
    assert lit(again).arguments == lit(screen).arguments
    assert "data-guided" not in again.click("Skip the guide").html
    assert first.words in again.click("Menu", "Show the guide", "Undo").text
    list(follow(again))
    assert 'data-screen="set-up"' in again.click("Start fresh").html
    assert 'class="guide"' not in again.click("Quick start").html
    assert guide_for(game).cards[0].words in again.click("Menu", "Teach us").text


@games
def test_it_reaches_its_end_when_the_players_ignore_it(game):
    screen, guide, rng = taught(game, 2), guide_for(game), Random(1)
    table, said = screen.device.table, (ASTRAY, *(tip.words for tip in guide.tips))
    while not guide.finished(table.frame()):
        assert any(words in screen.text for words in said)
        frame = table.frame(table.waiting[0])
        table.answer(frame.seat, *table.game.bots.get("random", at_random)(frame, rng))
    assert guide.closing in screen.text


def test_a_notebook_opens_at_the_cards():
    screen = Clicker(play("hounds", learn=True, players=NAMES[:3]))
    assert 'data-screen="learn"' in screen.html
    assert screen.click("Skip the cards", "Play a round").device.table.setup.players == NAMES[:3]
    with pytest.raises(BadSetup, match="takes no seed"):
        play("hounds", learn=True, seed=1)
