"""Replay the saves in a designer's folder, and say what to do about each that a change broke."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import inglenook
from inglenook import BadSave, BadSetup, Game, IllegalMove, Table
from inglenook.basics import stock
from inglenook.fields import Pick, Picks
from inglenook.files import reading
from inglenook.table import steps
from inglenook_site.own.game_files import GameFile
from inglenook_site.own.mistakes import Mistake, place, reporting_mistakes

_NOT_OURS = ("pyvenv.cfg", "conda-meta", "files.json")  # in an environment, or in a built site
_KEEP_THE_OLD_RULE = (
    "If you changed a rule, give the Game revision={next}, keep setup.revision in the state, and "
    "play the old rule where it is below {next}."
)
_KEEP_THE_OLD_DECK = (
    "A card was renamed, added or removed, or the dealing changed. To rename a card, keep its old "
    "name as its id and change only what is shown. To add or remove cards, give the Game "
    "revision={next}, and deal the old cards where setup.revision is below {next}. Cards in a "
    "stock_list need neither."
)
_KEEP_THE_OLD_VALUE = (
    "If you renamed {value!r}, keep it as the value and change only the label, as in "
    'Option({value!r}, "New words"). If it is a card that is no longer dealt there, deal as before '
    "where setup.revision is below {next}, and give the Game revision={next}. Cards in a "
    "stock_list need neither."
)
_KEEP_THE_OLD_NAMES = (
    "Saves hold the names of moves, fields and options, so put the old name back and change only "
    "its label. Give a new field a default. "
)


class Broken(NamedTuple):
    """A save that does not open as it was played."""

    path: Path
    where: str  # such as "at move 3 of 20"
    what: str
    advice: str


def saves_of(game: str, folder: Path) -> Iterator[tuple[Path, dict[str, Any]]]:
    """Each save of this game in or below the folder, with its members."""
    for root, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if _may_hold_saves(Path(root, name)))
        for path in (Path(root, name) for name in sorted(names) if name.lower().endswith(".json")):
            with suppress(OSError, BadSave):
                save, _damage = reading.read(path.read_bytes(), "save")
                if save.get("format") == "inglenook-save" and save.get("game") == game:
                    yield path, save


def _may_hold_saves(folder: Path) -> bool:
    skipped = folder.name.startswith(".") or folder.name in ("node_modules", "__pycache__")
    return not skipped and not any(os.path.lexists(folder / name) for name in _NOT_OURS)


def replay(file: GameFile, path: Path, save: dict[str, Any]) -> Broken | None:
    """Open a save under today's rules, and describe what goes wrong, if anything."""
    try:
        with reporting_mistakes(file.path):
            try:
                inglenook.load(path.read_bytes(), file.game)
            except BadSave as error:
                return Broken(path, *_explain(file.game, path, save, error))
    except Mistake as error:
        advice = "Mend that line. It may expect something that older games lack."
        return Broken(path, _where_it_raises(file.game, save), str(error), advice)
    return None


def describe(broken: list[Broken]) -> str:
    """A line for each save, with one piece of advice under all the saves that share it."""
    lines = []
    for advice in dict.fromkeys(each.advice for each in broken):
        alike = (each for each in broken if each.advice == advice)
        lines += [f"{place(each.path)} breaks {each.where}. {each.what}" for each in alike]
        lines += [f"  What to do: {advice}", ""]
    return "\n".join(lines)


def _explain(
    game: Game[Any, Any], path: Path, save: dict[str, Any], error: BadSave
) -> tuple[str, str, str]:
    """Where a save breaks, what happens there, and what to do."""
    later = {"next": game.revision + 1}
    moves = save.get("moves")
    what = str(error).partition(" Its set-up and moves are as")[0]
    where = f"at move {error.move}" if error.move else "before its first move"
    if reading.read(path.read_bytes(), "save")[1] or "changed after it was saved" in what:
        return where, what, "The file itself has changed. Use another copy of it."
    if not isinstance(moves, list) or not isinstance(save.get("revision"), int):
        return where, what, "The file is damaged. Use another copy of it."
    if save["revision"] > game.revision:
        return where, what, f"Put the Game's revision back to {save['revision']}."
    if error.table is None:
        what, advice = _set_up_fault(game, save) or (what, _KEEP_THE_OLD_RULE.format(**later))
    elif error.move is None:
        where, advice = f"after its last move, {len(moves)}", _KEEP_THE_OLD_RULE.format(**later)
    elif error.move > len(moves) or not isinstance(moves[error.move - 1], dict):
        advice = "The file is damaged. Use another copy of it."
    else:
        where = f"{where} of {len(moves)}"
        what, advice = _move_fault(error.table, save, moves[error.move - 1])
    return where, what, advice


def _set_up_fault(game: Game[Any, Any], save: dict[str, Any]) -> tuple[str, str] | None:
    later = game.revision + 1
    for section, fields in ("options", game.options), ("rulings", game.choices):
        saved, known = save.get(section) or {}, {field.name: field for field in fields}
        if gone := saved.keys() - known.keys():
            return f"The game no longer has {min(gone)!r}.", _KEEP_THE_OLD_NAMES.strip()
        if new := known.keys() - saved.keys() - game.added_since(save["revision"]).keys():
            name = min(new)
            value = repr(known[name].usual()) if len(repr(known[name].usual())) < 30 else "…"
            return f"It is older than {name!r}.", (
                f"Give the Game revision={later} and added={{{later}: {{{name!r}: {value}}}}}, "
                "with the value under which it plays as it did before."
            )
    try:
        table = _started(game, save)
    except BadSetup as error:
        return str(error), "Let set-up accept all that it did before: never narrow it."
    except (KeyError, TypeError):  # the file lacks a member
        return None
    now = steps.outcome(table.step(0).told)
    return _outcome_fault(save.get("opening") or {}, now, later)


def _started(game: Game[Any, Any], save: dict[str, Any]) -> Table:
    """The save's game before its first move, whether or not it opens as it did."""
    later = game.added_since(save["revision"])
    options, rulings = (
        _with_stock(save, save[section])
        | {f.name: later[f.name] for f in fields if f.name in later}
        for section, fields in (("options", game.options), ("rulings", game.choices))
    )
    given = save["players"], save["seed"], options, rulings, save["stack"], save["revision"]
    return Table(game, game.set_up(*given))


def _with_stock(save: dict[str, Any], values: object) -> Any:
    return stock.read(values, ids=save["version"] >= 3)


def _move_fault(table: Table, save: dict[str, Any], move: dict[str, Any]) -> tuple[str, str]:
    """Make the first bad move, at the table as it was just before."""
    later, fields = table.game.revision + 1, _with_stock(save, move.get("fields"))
    old_rule = _KEEP_THE_OLD_RULE.format(next=later)
    try:
        table.answer(move.get("seat"), move.get("kind"), fields)
    except IllegalMove as error:
        what = f"The move {move.get('kind')!r} is refused: {error}"
        if value := _value_not_offered(table, move):
            return what, _KEEP_THE_OLD_VALUE.format(value=value, next=later)
        return what, _KEEP_THE_OLD_NAMES + old_rule
    now = steps.outcome(table.step(-1).told)
    return _outcome_fault(move, now, later) or ("It turns out differently.", old_rule)


def _value_not_offered(table: Table, move: dict[str, Any]) -> str:
    """A value that the move picked, and that its ask no longer has."""
    ask = table.open_asks.find(move.get("seat", ""), move.get("kind", ""))
    for field in ask.fields if ask and isinstance(move.get("fields"), dict) else ():
        if isinstance(field, Pick | Picks):
            picked, offered = move["fields"].get(field.name), [o.value for o in field.options]
            for value in picked if isinstance(picked, list) else [picked]:
                if isinstance(value, str) and value not in offered:
                    return value
    return ""


def _outcome_fault(then: dict[str, Any], now: dict[str, Any], later: int) -> tuple[str, str] | None:
    """How a step's draws or facts differ from those that were saved."""
    if then.get("chance") != now.get("chance"):
        old, new = (
            [v for draw in each.get("chance", ()) for v in draw[1:]] for each in (then, now)
        )
        if len(old) != len(new) or old == new:
            counts = f" It drew {len(old)}, and now draws {len(new)}." * (old != new)
            what = f"Its cards or dice are dealt in another way.{counts}"
            return what, _KEEP_THE_OLD_RULE.format(next=later)
        was, value = next(pair for pair in zip(old, new, strict=True) if pair[0] != pair[1])
        advice = _KEEP_THE_OLD_DECK if isinstance(was, str) else _KEEP_THE_OLD_RULE
        return f"It drew {was!r:.80}, and now draws {value!r:.80}.", advice.format(next=later)
    if then.get("digest") != now["digest"]:
        advice = "Keep wording out of `facts`: give ids and numbers. " + _KEEP_THE_OLD_RULE
        return "Its lines now have other `facts`.", advice.format(next=later)
    return None


def _where_it_raises(game: Game[Any, Any], save: dict[str, Any]) -> str:
    """The move at which the game's own code fails, which an exception does not tell."""
    where = "before its first move"
    with suppress(Mistake), reporting_mistakes(Path()):
        table = _started(game, save)
        for number, move in enumerate(save["moves"], 1):
            where = f"at move {number} of {len(save['moves'])}"
            table.answer(move["seat"], move["kind"], _with_stock(save, move["fields"]))
    return where
