"""Hounds of the Sea in other languages."""

from random import Random

import inglenook
from inglenook.games.hounds import GAME
from inglenook.markup import h, join
from inglenook_apps.boards.hounds.board import BOARD
from inglenook_apps.boards.hounds.guide import GUIDE
from support.hounds_tables import carelessly
from support.languages import english_left, pseudo_language

NAMES = ["Åsa", "Zoë", "Çem"]


def everything(board, frame):
    """All that one seat can be shown of a moment, with every fold open."""
    asks = (*frame.asks, *frame.asides)
    board.unfolded |= {"duel", "some", "first", "recruit", *(f"{a.kind}-{a.seat}" for a in asks)}
    coach = board.coach_for(frame)
    return join(
        board.draw_picture(frame),
        board.draw_result(frame),
        board.draw_ending(frame) if frame.over else board.draw_step(frame),
        [(board.draw_controls(frame, ask), h("p", ask.help)) for ask in frame.asides],
        [h("p", ask.help) for ask in frame.asks],
        board.draw_details(frame),
        board.draw_sheets(frame, bool),
        coach and coach(),
        GAME.picture(frame),
        [h("p", line) for line in (*GAME.recap(frame.view), *frame.cues)],
    )


def english_in(moments):
    """The English in one moment of each kind, and in the whole log."""
    board, drawn, left = BOARD(), set(), set()
    with pseudo_language():
        for frame in moments:
            if (kind := (frame.view.phase, frame.log[-1].tag)) not in drawn:
                drawn.add(kind)
                left.update(english_left(everything(board, frame)))
        lines = [h("p", line.by, " ", line.text, " ", line.plain) for line in frame.log]
        return left | set(english_left(join(lines)))


def test_a_whole_game_leaves_nothing_in_english():
    table = inglenook.selfplay("hounds", "languages", players=NAMES, options={"pirates": "own"})

    def moment(at):
        frames = (table.frame(seat, at) for seat in table.seats)
        return next((each for each in frames if each.asks), None) or table.frame(None, at)

    assert not english_in(map(moment, range(table.move_count + 1)))


def test_real_cards_and_a_changing_company_leave_nothing_in_english():
    table = inglenook.new("hounds", NAMES, "languages", rulings={"cards": "real"})
    moves = carelessly(table, Random(3), 120)
    left = english_in(table.frame((*table.waiting, "p1")[0]) for _ in moves)
    assert not left - {"Guest"}  # the name of each player who joins


def test_the_rules_and_the_guide_are_not_left_in_english():
    texts = [GAME.blurb, GAME.credit, GAME.content_note, GUIDE.closing]
    texts += [text for pair in (*GAME.how_to_play, *GAME.glossary, *GUIDE.cards) for text in pair]
    texts += [text for each in GAME.rulings for text in (each.label, each.text)]
    texts += [tip.words for tip in GUIDE.tips]
    with pseudo_language():
        assert not english_left(join(h("p", text) for text in texts))
