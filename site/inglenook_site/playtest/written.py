"""Find what a game's author wrote: its texts, and the places where it makes asks and lines."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from inglenook.asks import Wording
from inglenook.basics.catalogue import is_built_in, package_of
from inglenook_site.own.game_files import GameFile
from inglenook_site.translation.templates import template


class Text(NamedTuple):
    """A card, a prompt or a sentence that the game could show."""

    group: str  # the list or the topic that it belongs to
    words: str
    id: str = ""


class Call(NamedTuple):
    """A place where the code makes an `Ask` or a `Line`."""

    maker: str
    file: str
    line: int
    column: int
    source: str


class Written:
    """The contents of a game's own modules."""

    def __init__(self, file: GameFile) -> None:
        self._modules = _modules_of(file)
        self._own = not is_built_in(file.game)
        paths = (str(module.__file__) for module in self._modules)
        self._trees = {path: ast.parse(Path(path).read_bytes()) for path in paths}

    def texts(self) -> list[Text]:
        """Each stock text and storylet, and each phrase in a plain list at the top of a file."""
        stock = [
            Text(_group_of(each.context), str(each.id), each.context)
            for each in template({}, self._modules)
            if each.context
        ]
        known = {each.words for each in stock}
        plain = (each for tree in self._trees.values() for each in _listed_phrases(tree))
        return stock + [each for each in plain if self._own and each.words not in known]

    def calls(self, maker: str) -> list[Call]:
        """Each call of `Ask` or `Line` that is inside a function, and so may never run."""
        found = {
            Call(maker, path, node.lineno, node.col_offset, ast.unparse(node))
            for path, tree in self._trees.items()
            for function in ast.walk(tree)
            if isinstance(function, ast.FunctionDef | ast.Lambda)
            for node in ast.walk(function)
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == maker
        }
        return sorted(found)

    def worded_kinds(self) -> set[str]:
        """The kinds of move whose asks a `Wording` makes."""
        values = (value for module in self._modules for value in vars(module).values())
        return {kind for value in values if isinstance(value, Wording) for kind in value.kinds}


def _modules_of(file: GameFile) -> list[ModuleType]:
    if is_built_in(file.game):
        package = f"inglenook.games.{package_of(file.game.id)}"
        return [each for name, each in sys.modules.items() if f"{name}.".startswith(f"{package}.")]
    names = (name.removesuffix(".py").removesuffix("/__init__") for name in file.sources())
    return [each for name in names if (each := sys.modules.get(name.replace("/", ".")))]


def _group_of(id: str) -> str:
    return id.partition(".")[0]


def _listed_phrases(tree: ast.Module) -> Iterator[Text]:
    """Single words are left out: they are as likely to be names in the code."""
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                for item in getattr(value, "elts", None) or getattr(value, "values", ()):
                    match item:
                        case ast.Constant(str(words)) | ast.Call(
                            ast.Name("_"), [ast.Constant(str(words))]
                        ) if " " in words.strip():
                            yield Text(name, words)
