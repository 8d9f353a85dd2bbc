"""Each guide, replayed against the rules through the controls that it lights."""

import os
from collections import Counter
from copy import deepcopy
from itertools import count, product
from random import Random

import pytest

import inglenook
from inglenook import BadSetup
from inglenook.fields import Pick
from inglenook.game import at_random
from inglenook.games.dance.state import ACTIONS
from inglenook.games.hounds import advice
from inglenook_apps import play
from inglenook_apps.device import guide as guide_module
from inglenook_apps.drawing.lookup import guide_for
from inglenook_apps.pages.teach_us.tips import ASTRAY
from support.guided import NAMES, follow, lit, taught, use
from support.screens import Clicker

games = pytest.mark.parametrize("game", inglenook.GAMES)
WALKS = int(os.environ.get("INGLENOOK_WALKS", 6))
COMPANIES = [
    (id, players)
    for id, game in inglenook.GAMES.items()
    for players in (None, *range(game.least, game.most + 1))
]


@pytest.fixture(autouse=True)
def seeded(monkeypatch, request):
    """Each table that a test's guides set gets the next of that test's seeds."""
    seeds = (f"{request.node.name}-{n}" for n in count())
    monkeypatch.setattr(guide_module, "new_seed", lambda: next(seeds))


def fate_was_spent(table):
    rolled = (table.step(at).state.conflict for at in range(table.move_count, 0, -1))
    conflict = next(each for each in rolled if each and each.active.faces)
    return conflict.active.spent == 1


TWISTS = {
    "dance": lambda table: table.step(2).state.previous.frict,
    "dulse": lambda table: table.state.wheel != table.state.history[0],
    "dust-devils": lambda table: table.state.conflict.narrator,
    "hounds": lambda table: table.state.betrayals == 1,
    "wine-dark-sea": fate_was_spent,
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
    first = screen.screen.playing.guide_tips.tip(screen.device.frame)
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


def hand_over(screen):
    while "Pass the device to" in screen.text:
        screen.click("I am")


def the_tip_can_be_followed(screen):
    """On a copy of the screen, the lit controls make the move that the words ask for."""
    guide_tips, frame = screen.screen.playing.guide_tips, screen.device.frame
    tip = guide_tips.tip(frame)
    assert (tip.words if tip else ASTRAY) in screen.text
    if not (tip and (ask := tip.ask(frame))):
        assert not tip or not frame.asks, f"{tip.words!r} is about none of {frame.asks}"
        return
    for field in ask.fields:
        if isinstance(field, Pick) and field.name == tip.field:
            barred = [each.label for each in field.options if each.barred]
            assert not [label for label in barred if label in tip.words], tip.words
        if field.name in (suggested := tip.suggests(frame, ask)):
            field.check(suggested[field.name])
    copy = Clicker.of(screen.device.game.id)
    table = inglenook.load(screen.device.table.save())
    copy.device.begin(table, deepcopy(screen.device.drafts.values))
    hand_over(copy)
    before = table.move_count
    for _ in range(12):
        use(copy, lit(copy))
        if table.move_count > before:
            assert table.moves[before].kind in tip.kinds
            return
    raise AssertionError(f"the lit controls make no move for {tip.words!r}")


@games
@pytest.mark.parametrize("walk", range(WALKS))
def test_after_any_legal_moves_its_words_lead_to_a_legal_lit_control(game, walk):
    rng, guide = Random(walk), guide_for(game)
    screen = taught(game, (2, None, inglenook.GAMES[game].most)[walk % 3])
    table = screen.device.table
    while not guide.finished(table.frame()):
        hand_over(screen)
        the_tip_can_be_followed(screen)
        frame = table.frame(next(seat for seat in table.waiting if seat not in table.bots))
        # Half the moves follow the guide, so that a walk strays at every depth.
        move = rng.random() < 0.5 and guide.move(frame)
        table.answer(frame.seat, *move or table.game.bots.get("random", at_random)(frame, rng))
    assert guide.closing in screen.text


@pytest.mark.parametrize("first", ACTIONS)
def test_dance_never_suggests_an_action_that_either_dancer_has_just_taken(first):
    guide = guide_for("dance")
    for others in product(ACTIONS, repeat=3):
        table = inglenook.new("dance")
        if others[1] == first or others[2] == others[0]:
            continue
        for pair in (first, others[0]), others[1:]:
            for seat, action in zip(table.seats, pair, strict=True):
                table.play(seat, "dance", action=action)
            if not table.over:
                [tip] = guide.tips_for(table.frame())
                assert tip.answer["action"].title() in tip.words
                assert not any(action.title() in tip.words for action in pair)


@pytest.mark.parametrize("game", [game for game in inglenook.GAMES if game != "hounds"])
def test_a_guide_leaves_cards_and_dice_to_chance(game):
    assert not any(taught(game).device.table.setup.stack.values())


@pytest.mark.parametrize("kind", ["fail", "betray"])
def test_the_first_challenge_in_hounds_keeps_to_the_odds_shown(kind):
    guide, game = guide_for("hounds"), inglenook.GAMES["hounds"]
    stated, happened, rounds = Counter(), Counter(), 300
    for _ in range(rounds):
        table = guide.table(game, [(name, "") for name in NAMES[:3]])
        while not (frame := table.frame(table.waiting[0])).ask(kind):
            table.answer(frame.seat, *guide.move(frame))
        assert frame.view.challenge.rating == 6
        odds = advice.prospects(frame.view, frame.seat)
        if kind == "fail":
            table.play(frame.seat, "fail")
            stated.update(doom=odds.failing)
        else:
            table.play(frame.seat, "betray", suit=odds.safest.suit)
            stated.update(doom=odds.safest.doom, passes=odds.safest.passes)
        view = table.frame().view
        passed = view.challenge.responses[0].result != "failed"
        happened.update(doom=int(view.pirate(frame.seat).doomed), passes=int(passed))
    for outcome in stated:
        assert abs(happened[outcome] - stated[outcome]) / rounds < 0.07, outcome


def test_a_notebook_opens_at_the_cards():
    screen = Clicker(play("hounds", learn=True, players=NAMES[:3]))
    assert 'data-screen="learn"' in screen.html
    assert screen.click("Skip the cards", "Play a round").device.table.setup.players == NAMES[:3]
    with pytest.raises(BadSetup, match="takes no seed"):
        play("hounds", learn=True, seed=1)
