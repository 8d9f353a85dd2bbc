"""The shape that docs/architecture.md describes. import-linter holds the layers."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from inglenook.basics.catalogue import IDS, package_of

ROOT = Path(__file__).parents[1]
# Within a game, no module imports one from a layer above its own. Other modules may be added.
GAME_LAYERS = [{"bots"}, {"advice", "odds", "picture"}, {"asks", "rules", "view"}, {"state"}]
SENTENCE = re.compile(r"\b[A-Za-z']{2,},? [a-z']+,? [a-z']{2,}\b")
games = pytest.mark.parametrize("game", [package_of(game) for game in IDS])


@pytest.fixture(scope="module")
def graph():
    """Every import that runs, including those inside functions."""
    packages = "inglenook", "inglenook_apps", "inglenook_site"
    return grimp.build_graph(*packages, exclude_type_checking_imports=True, cache_dir=None)


@games
def test_a_games_modules_import_only_downwards(game, graph):
    package = f"inglenook.games.{game}"
    layers = [grimp.Layer(*names, independent=False) for names in GAME_LAYERS]
    assert {f"{package}.rules", f"{package}.state"} <= graph.find_children(package)
    assert graph.find_illegal_dependencies_for_layers(layers, containers={package}) == set()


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


def test_no_imports_run_in_a_circle(graph):
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 200
