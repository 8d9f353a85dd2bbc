"""Try a game's board: draw it at many points of a game, and press its buttons."""

import logging
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from logging.handlers import BufferingHandler
from random import Random
from typing import TYPE_CHECKING, Any

import inglenook
from inglenook import Frame, IllegalMove, MalformedMove
from inglenook.markup import join
from inglenook_apps.kit.spotlight import Control, controls
from inglenook_site.own.game_files import GameFile
from inglenook_site.own.mistakes import mistake_in, reporting_mistakes

if TYPE_CHECKING:
    from inglenook_apps.widgets import Board

_CLICKS, _CLICKS_A_MOVE = 120, 4
_PLAYING = ("board.", "forms.", "device.take")  # the actions of a board's own controls


def board_class(file: GameFile) -> "type[Board]":
    from inglenook_apps.widgets.games import board_for  # Panel is slow to import

    with reporting_mistakes(file.path):
        return board_for(file.game)


def draw(file: GameFile, frames: Sequence[Frame[Any]], *, odds: bool) -> None:
    """Call each of the board's methods on these frames. `odds` adds the coach and the chart."""
    kind = board_class(file)
    with reporting_mistakes(file.path):
        board = kind(file.game)

    def call(method: Callable[..., Any], *given: Any, then: Callable[[Any], object] = join) -> None:
        with reporting_mistakes(file.path, blame=method):
            then(method(*given))

    with closing(board):
        call(kind.quick_start, file.game, then=lambda given: inglenook.new(file.game, **given))
        for frame in frames:
            call(board.before_draw, frame, then=bool)
            call(board.has_secrets, frame, then=bool)
            step = board.draw_ending if frame.over else board.draw_step
            for method in board.draw_picture, board.draw_result, step, board.draw_details:
                call(method, frame)
            call(board.draw_sheets, frame, bool)
            if odds:
                call(board.coach_for, frame, then=lambda coach: coach and join(coach()))
                call(board.chart_for, frame, then=_draw_chart)


def _draw_chart(chart: Any) -> None:
    if chart:
        chart.update(chart.make())
        join(chart.table())


def click_through(file: GameFile) -> int:
    """Start as Quick start does, press the board's buttons at random, and return how many."""
    kind, rng, pressed = board_class(file), Random(0), 0
    doing = "This was met by pressing the board's buttons."
    with reporting_mistakes(file.path, doing), raising_logged_errors() as check:
        table = inglenook.new(file.game, seed="board", **kind.quick_start(file.game))
        bot = inglenook.bot(file.game, seed="board")
        with closing(kind(table)) as board:
            check()
            while pressed < _CLICKS and not table.over and (buttons := _buttons(board.html)):
                for each in buttons:
                    _check_fields_played(file, board, each)
                button = rng.choice(buttons)
                board.screen.handle(button.action, button.arguments)
                pressed += 1
                if pressed % _CLICKS_A_MOVE == 0 and table.waiting:  # a form may need typing
                    seat = table.waiting[0]
                    table.answer(seat, *bot.move(table.frame(seat)))
                check()
    return pressed


def _buttons(html: str) -> list[Control]:
    """The board's controls that send no typed or chosen value."""
    without_inputs = re.sub(r"<(input|select|textarea) [^>]*>", "", html)
    return [each for each in controls(without_inputs) if each.action.startswith(_PLAYING)]


def _check_fields_played(file: GameFile, board: "Board", button: Control) -> None:
    """Check the values that `self.plays` gave a button, whose move would always be refused."""
    if button.action != "forms.play":
        return
    ask = board.device.answer(button.arguments["form"]).ask
    for name, value in button.arguments["fields"].items():
        try:
            ask.field(name).check(value)
        except (KeyError, MalformedMove) as error:
            known = ", ".join(field.name for field in ask.fields) or "none"
            why = f"Its fields are: {known}." if isinstance(error, KeyError) else error
            cause = f"A button plays {ask.kind!r} with {name}={value!r}. {why}"
            methods = board.draw_controls, board.draw_step, board.draw_picture
            own = (each for each in methods if not each.__module__.startswith("inglenook_apps."))
            raise mistake_in(next(own, None), file.path, cause) from None
        except IllegalMove:
            pass  # a button may be there to say why not


@contextmanager
def raising_logged_errors() -> Iterator[Callable[[], None]]:
    """A screen logs an error and goes on. This gives a function that raises the first one."""
    logged, log = BufferingHandler(capacity=10**6), logging.getLogger("inglenook")

    def check() -> None:
        for record in logged.buffer:
            if record.exc_info and record.exc_info[1]:
                raise record.exc_info[1]

    log.addHandler(logged)
    try:
        yield check
    finally:
        log.removeHandler(logged)
