"""DANCE and Dulse leave no English behind in another language."""

import pytest

import inglenook
from inglenook.basics.stock import Stock
from inglenook.languages import reading_in, translate
from inglenook.markup import join
from inglenook_apps.boards.dance import board as dance
from inglenook_apps.boards.dance import chart, coach, details
from inglenook_apps.boards.dance.guide import GUIDE as DANCE_GUIDE
from inglenook_apps.boards.dulse import board as dulse
from inglenook_apps.boards.dulse.guide import GUIDE as DULSE_GUIDE
from support.languages import english_left, pseudo_language

NAMES = "North", "South", "Arras", "Baston", "Calla", "Dulse", "Nora", "Emil", "Sunita", "Wes"


def english_in(*parts):
    return english_left(join((part, " ") for part in parts), NAMES)


@pytest.mark.parametrize(
    ("board", "options"),
    [(dance.BOARD, {}), (dance.BOARD, {"mode": "collaboration"}), (dulse.BOARD, {"minutes": 5})],
)
def test_every_step_and_line_is_translated(board, options):
    table, drawn = inglenook.selfplay(board.game, "words", options=options), board()
    drawn.draw_picture(table.frame())  # so that a cache which ignores the language would show
    with pseudo_language():
        for at in range(table.move_count + 1):
            frame = table.frame((table.frame(None, at).waiting or [None])[0], at)
            drawn.before_draw(frame)
            assert not english_in(
                drawn.draw_picture(frame),
                drawn.draw_ending(frame) if frame.over else drawn.draw_step(frame),
                drawn.draw_details(frame),
                drawn.draw_sheets(frame, bool),
                drawn.draw_result(frame),
                *(text for ask in frame.asks for text in (ask.label, ask.prompt, ask.help)),
            )
        assert not english_in(*(text for line in frame.log for text in (line.text, line.plain)))
        assert not english_in(table.game.picture(frame), *table.game.recap(frame.view))


@pytest.mark.parametrize("mode", ["contest", "collaboration"])
def test_dances_coach_preview_and_chart_are_translated(mode):
    frame = inglenook.new("dance", options={"mode": mode}).frame()
    with pseudo_language():
        assert not english_in(
            coach.advice(frame.view, 0),
            details.preview(frame.view, 0, "", ("advance", "touch"), *[dance.BOARD().on_pair] * 2),
            chart.table(frame.log, frame.view.scene.names),
        )


@pytest.mark.parametrize(("game", "guide"), [("dance", DANCE_GUIDE), ("dulse", DULSE_GUIDE)])
def test_the_rules_and_the_guide_are_translated(game, guide):
    game = inglenook.new(game).game
    with pseudo_language():
        assert not english_in(
            *(text for pair in (*game.how_to_play, *game.glossary) for text in pair),
            *(text for ruling in game.rulings for text in (ruling.label, ruling.text)),
            *(text for field in game.options for text in (field.label, field.note)),
            *(text for card in guide.cards for text in (card.title, card.words)),
            *(tip.words for tip in guide.tips),
            guide.closing,
        )


def test_a_dulse_epilogue_keeps_its_id_and_follows_the_reader_after_loading():
    table = inglenook.load(inglenook.selfplay("dulse", "words").save())
    epilogue = table.frame().view.cast[0].epilogue
    assert isinstance(epilogue, Stock)
    assert epilogue.id.removeprefix("dulse.love-honor.").isdigit()
    with pseudo_language():
        assert not english_in(epilogue)
    with reading_in("de"):
        assert "Arras" in translate(epilogue)
