"""Check what a game's functions return, so that a mistake is named where it is made."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial, wraps
from types import FrameType
from typing import Any, get_args

from inglenook import Game, IllegalMove
from inglenook.asks import Ask
from inglenook.fields import Field, Number, Pick, Picks
from inglenook.lines import Drawn, Line, Style
from inglenook_site.own.callers import noting_callers
from inglenook_site.own.game_files import GameFile
from inglenook_site.own.hints import ONE_NEEDS_A_COMMA
from inglenook_site.own.mistakes import Mistake, is_own, mistake_in

# Each fault comes with the Ask or the Line that has it. Only the first is ever read.
Faults = Iterator[tuple[object, str]]


def with_return_checks(file: GameFile) -> Game[Any, Any]:
    """Return the game with its functions wrapped, so that a wrong return value is reported."""

    def checking(name: str, faults: Callable[[Any], Faults]) -> Callable[..., Any]:
        function = getattr(file.game, name)

        @wraps(function)
        def checked(*arguments: Any) -> Any:
            if fault := next(faults(value := function(*arguments)), None):
                cause = f"{name} {fault[1]}"
                if where := _where_made(file, partial(function, *arguments), faults):
                    raise Mistake(*where, cause)
                raise mistake_in(function, file.path, cause)
            return value

        return checked

    return replace(
        file.game,
        start=checking("start", _state_faults),
        opening=checking("opening", _log_faults),
        asks=checking("asks", _asks_faults),
        apply=checking("apply", _result_faults),
        cues=file.game.cues and checking("cues", _texts_faults),
        recap=file.game.recap and checking("recap", _texts_faults),
    )


def _where_made(
    file: GameFile, call: Callable[[], Any], faults: Callable[[Any], Faults]
) -> tuple[str, int] | None:
    """Call a pure function again, and see which line makes the Ask or the Line that is at fault."""
    made: list[tuple[object, str, int]] = []

    def note(new: object, caller: FrameType) -> None:
        if is_own(caller.f_code.co_filename, file.path):
            made.append((new, caller.f_code.co_filename, caller.f_lineno))

    with noting_callers(note):
        culprit, _cause = next(faults(call()), (None, ""))
    return next(((path, line) for each, path, line in made if each is culprit), None)


def _wrong(wanted: str, value: object) -> tuple[object, str]:
    advice = f" {ONE_NEEDS_A_COMMA}" if isinstance(value, Ask | Line | Drawn | str) else ""
    advice = " Does a function lack its return?" if value is None else advice
    return value, f"must return {wanted}, not {value!r:.80}.{advice}"


def _state_faults(state: object) -> Faults:
    if state is None:
        yield _wrong("the first state", state)


def _texts_faults(texts: object) -> Faults:
    if texts is None or isinstance(texts, str):
        yield _wrong("a tuple of sentences", texts)


def _result_faults(result: Any) -> Faults:
    wanted = "the new state and a tuple of Lines"
    if not isinstance(result, tuple) or len(result) != 2:
        yield _wrong(wanted, result)
    if result[0] is None:
        yield _wrong(wanted, None)
    yield from _log_faults(result[1], wanted)


def _log_faults(log: Any, wanted: str = "a tuple of Lines") -> Faults:
    if not isinstance(log, tuple | list):
        yield _wrong(wanted, log)
    for line in log:
        yield from ((line, fault) for fault in _line_faults(line))


def _line_faults(line: object) -> Iterator[str]:
    if isinstance(line, Drawn):
        if not isinstance(line.values, tuple | list):
            yield f"gives Drawn {line.values!r:.60} as its values. {ONE_NEEDS_A_COMMA}"
    elif not isinstance(line, Line):
        yield f"has {line!r:.60} among its lines. Put each text in a Line, as in Line(text)."
    elif not isinstance(line.text, str):
        yield f"gives a Line {line.text!r:.60} as its text, which is no string."
    elif line.style not in get_args(Style):
        yield f"gives a Line the style {line.style!r:.60}. Use {', '.join(get_args(Style))}."
    elif not isinstance(line.facts, tuple | list):
        yield f"gives a Line {line.facts!r:.60} as its facts. {ONE_NEEDS_A_COMMA}"


def _asks_faults(asks: Any) -> Faults:
    if not isinstance(asks, tuple | list) or not all(isinstance(ask, Ask) for ask in asks):
        yield _wrong("a tuple of Asks, or () at the end", asks)
    seen = set()
    for ask in asks:
        yield from ((ask, f"gives {ask.kind!r} {fault}") for fault in _ask_faults(ask))
        if (ask.seat, ask.kind) in seen:
            yield ask, f"asks {ask.seat} to {ask.kind!r} twice. Make it one ask, with a Pick."
        seen.add((ask.seat, ask.kind))


def _ask_faults(ask: Ask) -> Iterator[str]:
    if not isinstance(ask.seat, str):
        yield f"a {type(ask.seat).__name__} as its seat. Give the seat's id, such as 'p1'."
    if not isinstance(ask.fields, tuple | list):
        yield f"its fields without a tuple. {ONE_NEEDS_A_COMMA}"
    for field in ask.fields:
        if not isinstance(field, Field):
            yield f"{field!r:.60} as a field. Use Pick, Text and the like."
        if not ask.aside:
            yield from (f"a field, {field.name!r}, {fault}" for fault in _field_faults(field))
    if len({field.name for field in ask.fields}) < len(ask.fields):
        yield "two fields of one name."


def _field_faults(field: Field) -> Iterator[str]:
    if isinstance(field, Number) and field.low > field.high:
        yield f"that runs from {field.low} down to {field.high}, so nobody can answer it."
    if isinstance(field, Pick | Picks):
        for option in field.options:
            if not isinstance(option.value, str):
                yield f"with the value {option.value!r:.60}. An Option's value is a string."
        needed = 1 if isinstance(field, Pick) else field.least
        if sum(not option.barred for option in field.options) < needed:
            yield "with too few options to choose from. Has a hand run out before the game's end?"
    if isinstance(field, Pick | Number) and field.default is not None:
        try:
            field.check(field.default)
        except IllegalMove as error:
            yield f"that refuses its own default. {error}"
