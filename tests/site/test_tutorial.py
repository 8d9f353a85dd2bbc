"""The tutorial's steps, followed as its reader would, end in the game that `init` writes."""

import ast
import re
from pathlib import Path

import pytest

import inglenook
from inglenook_site.builder.inputs.contents import contents
from inglenook_site.builder.inputs.settings import read_settings
from inglenook_site.cli import main
from inglenook_site.commands.init import STARTER
from inglenook_site.own.game_files import load_game
from support.editing import forgetting_games
from support.own_site import edit

PAGE = (Path(__file__).parents[2] / "docs/authors/tutorial.md").read_text(encoding="utf-8")
STEPS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
FINISHED = (STARTER / "lost_property.py").read_text(encoding="utf-8")


def definitions(*sources):
    """By name, each in the place of the first that had the name, and GAME last."""
    found = {}
    for node in (node for source in sources for node in ast.parse(source).body):
        if not isinstance(node, ast.Expr):
            name = node.targets[0].id if isinstance(node, ast.Assign) else getattr(node, "name", "")
            found[name or ast.unparse(node)] = ast.unparse(node)
    found["GAME"] = found.pop("GAME")
    return found


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.delenv("INGLENOOK_GAMES", raising=False)
    monkeypatch.chdir(tmp_path)
    with forgetting_games(tmp_path):
        yield tmp_path / "lost_property.py"


@pytest.mark.parametrize(
    ("steps", "moves", "has_secrets"), [(1, 3, False), (2, 9, False), (3, 9, True), (4, 18, True)]
)
def test_each_step_is_a_game_that_passes(game, capsys, steps, moves, has_secrets):
    game.write_text("\n".join(definitions(*STEPS[:steps]).values()), encoding="utf-8")
    assert main(["check", game.name, "--games=2"]) == 0
    table = inglenook.selfplay(load_game(game).game, "tutorial")
    assert table.move_count == moves
    assert (table.frame("p1", 0).view != table.frame("p2", 0).view) == has_secrets


def test_the_steps_end_in_the_starters_game():
    assert definitions(*STEPS) == definitions(FINISHED)
    assert len(FINISHED.splitlines()) < 200


def test_init_starts_from_the_tutorial(game):
    assert main(["init", ".", "--tutorial"]) == 0
    assert contents(read_settings(), None)[0] == ("lost-property",)
    assert game.read_text(encoding="utf-8") == FINISHED
    for name in re.findall(r"^\| `([\w.-]+)` \|", Path("README.md").read_text("utf-8"), re.M):
        assert Path(name).exists()


def test_the_leak_that_it_suggests_is_caught(game, capsys):
    game.write_text(FINISHED, encoding="utf-8")
    [leak] = re.findall(r'`("votes": .*?)`', PAGE)
    edit(game, '"thanks": {', f'{leak}, "thanks": {{')
    assert main(["check", game.name, "--games=1"]) == 1
    assert "sealed answer to 'vote'" in capsys.readouterr().err
