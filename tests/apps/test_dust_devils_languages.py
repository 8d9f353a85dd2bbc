"""Dust Devils in other languages: nothing stays English, and stock phrases take their forms."""

import re

import pytest

import inglenook
from inglenook.fields import Stock
from inglenook.games.dust_devils.content.lists import CAST
from inglenook.games.dust_devils.content.storylets import NARRATOR
from inglenook.languages import reading_in, translate
from inglenook.markup import join
from inglenook_apps.boards.dust_devils.board import BOARD
from inglenook_apps.boards.dust_devils.guide import GUIDE
from support.languages import english_left, pseudo_language

GAME = inglenook.GAMES["dust-devils"]
PLAYERS = ["Xa", "Xb", "Xc"]
FOLDED = ("create", "recover", "extra", "dismiss", "session", "strike", "redeem")
# The shared form controls and odds have words of their own, which are not this game's.
SHARED_LABELS = re.compile(r' (aria-label|title)="(Suggest[^"]*|[^"]*: (more|less))"')
SHARED_WORDS = (
    *("Ace", "King", "Queen", "Jack", "Joker", "Spades", "Hearts", "Diamonds", "Clubs"),
    *("First, the rank", "Then the suit", "Suggest", "all placed", "about", "under", "over"),
)


@pytest.mark.parametrize("rulings", [{}, {"cards": "real"}])
def test_no_step_is_left_in_english(rulings):
    rulings = rulings | {"harm": [{"harm": 5}] * 10}  # for a short game
    table = inglenook.new(GAME.id, PLAYERS, "words", options={"characters": "own"}, rulings=rulings)
    bot, board = inglenook.bot(GAME.id, seed=1), BOARD()
    board.unfolded |= {"conflict", "ledger", "sheets", "ranks", "finish"}
    board.unfolded |= {f"{seat}-{kind}" for seat in table.seats for kind in FOLDED}
    drawn, seen = [], set()
    with pseudo_language():
        while not table.over:
            frame = table.frame(table.waiting[0])
            kind, fields = bot.move(frame)
            if kind not in seen:
                seen.add(kind)
                coach = board.coach_for(frame)
                drawn += board.draw_picture(frame), board.draw_step(frame), coach and coach()
                drawn += board.draw_details(frame), board.draw_result(frame), GAME.picture(frame)
                drawn += frame.cues, GAME.recap(frame.view)
            table.answer(frame.seat, kind, fields)
        frame = table.frame()
        drawn += board.draw_ending(frame), [(line.text, " ", line.plain) for line in frame.log]
        assert {"create", "stake", "call", "verdict", "retire"} <= seen
        html = SHARED_LABELS.sub("", join(drawn))
        assert english_left(html, [*PLAYERS, GAME.title, *SHARED_WORDS]) == []


def test_the_rules_and_the_guide_are_not_left_in_english():
    texts = [GAME.blurb, GAME.credit, GAME.content_note, GAME.best_with, GUIDE.closing]
    texts += [text for pair in (*GAME.how_to_play, *GAME.glossary) for text in pair]
    texts += [text for each in GAME.rulings for text in (each.label, each.text)]
    texts += [each.words for each in (*GUIDE.cards, *GUIDE.tips)]
    with pseudo_language():
        assert english_left(" ".join(map(translate, texts))) == []


@pytest.mark.parametrize(
    ("language", "stock", "typed"),
    [
        ("es", "Ann entrega las riendas al Orgullo.", "Ann entrega las riendas a Rum."),
        ("de", "Ann überlässt dem Stolz die Zügel.", "Ann überlässt Rum die Zügel."),
    ],
)
def test_a_stock_devil_takes_its_article_and_a_typed_one_stays_as_typed(language, stock, typed):
    storylet = NARRATOR.storylets["devil.with-4"]
    line, pride = Stock(storylet.id, storylet.text), CAST.default[1]["devil"]
    with reading_in(language):
        assert translate(line.format(name="Ann", devil=pride)) == stock
        assert translate(line.format(name="Ann", devil="Rum")) == typed
