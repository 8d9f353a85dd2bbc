import re

import pytest

import inglenook
from inglenook.games.wine_dark_sea import GAME
from inglenook.languages import reading_in, translate
from inglenook.markup import join
from inglenook_apps.boards.wine_dark_sea.board import BOARD
from inglenook_apps.boards.wine_dark_sea.guide import GUIDE
from support.languages import english_left, pseudo_language

PLAYERS = ["Ада", "Бен", "Кэл"]  # not in Latin letters, so that none is taken for English
TABLES = [
    (2, {"syllables": True}),
    (3, {"dice": "own", "spending": "open", "chart": False}),
]


def voyage(players, rulings):
    return inglenook.selfplay(
        "wine-dark-sea", "tongues", players=PLAYERS[:players], options={"crew": "own"},
        rulings=rulings, level="easy", max_moves=80,
    )  # fmt: skip


def texts_of(frame):
    yield from (line.text for line in frame.log[-12:])
    for ask in (*frame.asks, *frame.asides):
        yield from (ask.label, ask.prompt, ask.help)
        for field in ask.fields:
            yield from (field.label, field.note, field.refusal)
            for option in getattr(field, "options", ()):
                yield from (option.label, option.note)


@pytest.mark.parametrize(("players", "rulings"), TABLES)
def test_no_english_is_left_in_the_asks_the_log_or_the_pictures(players, rulings):
    table, board = voyage(players, rulings), BOARD()
    board.unfolded.update({"crew", "log"})
    left = set()
    with pseudo_language():
        for at in range(table.move_count + 1):
            frame = next((f for s in table.seats if (f := table.frame(s, at)).asks), None)
            frame = frame or table.frame(None, at)
            drawn = board.draw_picture(frame), board.draw_result(frame), board.draw_details(frame)
            left.update(english_left(join(drawn, [(text, " ") for text in texts_of(frame)])))
        left.update(english_left(join(board.draw_sheets(frame, bool), frame.view.picture())))
    assert not left


def test_no_english_is_left_in_the_rules_or_the_guide():
    texts = [
        (GAME.blurb, GAME.credit, GAME.content_note, GAME.how_to_play, GAME.glossary),
        [(ruling.label, ruling.text) for ruling in GAME.rulings],
        [(card.title, card.words) for card in GUIDE.cards],
        [tip.words for tip in GUIDE.tips],
    ]
    with pseudo_language():
        assert not english_left(join(texts, GUIDE.closing))


@pytest.mark.parametrize(("language", "title"), [("es", "Ítaca"), ("de", "Ithaka")])
def test_a_voyage_reads_in_a_shipped_language(language, title):
    log = voyage(3, {}).frame().log
    with reading_in(language):
        told = [translate(line.text) for line in log]
    assert told[0] == title
    assert not re.search(r"[{}|]|\b(the|and|[ad]e? el|bei dem)\b", " ".join(told))
