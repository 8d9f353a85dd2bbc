"""The shape that docs/architecture.md describes. import-linter holds the layers."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from inglenook.basics.catalogue import IDS, package_of

ROOT = Path(__file__).parents[1]
ENGINE = {
    *("__init__", "state", "asks", "rules", "view", "words", "manual", "content"),
    *("picture", "bots", "odds", "advice"),
}
BOARD = {"__init__", "board", "scene", "steps", "details", "coach", "lab", "guide", "emblem"}
BOARD_EXTRAS = {"result", "chart", "pieces", "environment"}
SENTENCE = re.compile(r"\b[A-Za-z']{2,},? [a-z']+,? [a-z']{2,}\b")
games = pytest.mark.parametrize("game", [package_of(game) for game in IDS])


def parts(folder):
    return {path.stem for path in folder.iterdir() if path.is_file() or any(path.glob("*.py"))}


@games
def test_every_game_has_the_same_parts(game):
    assert parts(ROOT / "engine/inglenook/games" / game) == ENGINE
    board = BOARD - {"coach"} if game == "dulse" else BOARD  # Dulse has no odds to coach
    assert parts(ROOT / "apps/inglenook_apps/boards" / game) - BOARD_EXTRAS == board


@games
def test_a_games_sentences_are_in_its_words_manual_and_content(game):
    folder, strays = ROOT / "engine/inglenook/games" / game, []
    for path in folder.rglob("*.py"):
        if Path(path.relative_to(folder).parts[0]).stem not in ("words", "manual", "content"):
            nodes = list(ast.walk(ast.parse(path.read_bytes())))
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            texts = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
            strays += [(path.name, t) for t in texts if isinstance(t, str) and SENTENCE.search(t)]
    assert strays == []


def test_no_imports_run_in_a_circle():
    """Those inside functions and under TYPE_CHECKING count too."""
    graph = grimp.build_graph("inglenook", "inglenook_apps", "inglenook_site", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 200
