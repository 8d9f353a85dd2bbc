"""`inglenook init` and `check`, and what a build says of mistakes in someone's own files."""

import json
import subprocess
import sys
import zipfile

import pytest

import inglenook
from inglenook_site.builder.inputs.contents import contents
from inglenook_site.builder.inputs.settings import read_settings
from inglenook_site.cli import main
from inglenook_site.own import checks, mistakes
from support.own_site import edit, line_of, own_folder


@pytest.fixture
def folder(tmp_path, monkeypatch, capsys):
    monkeypatch.delenv("INGLENOOK_GAMES", raising=False)
    with own_folder(tmp_path / "ours") as made:
        monkeypatch.chdir(made)
        capsys.readouterr()
        yield made


def test_init_overwrites_nothing(folder, capsys):
    (folder / "chestnuts.py").write_text("mine")
    (folder / "README.md").unlink()
    assert main(["init", "."]) == 0
    assert (folder / "chestnuts.py").read_text() == "mine"
    assert capsys.readouterr().out.count("Wrote") == 1
    assert main(["init", "README.md"]) == 1


def test_the_workflow_installs_a_whole_inglenook(folder, tmp_path):
    [wheel] = folder.glob("vendor/inglenook-*.whl")
    wanted = ["-r", "vendor/requirements.txt"]
    for name in ".github/workflows/pages.yml", "README.md":
        assert " ".join(["pip install", *wanted]) in (folder / name).read_text(encoding="utf-8")
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-index", "--no-deps", "--no-compile"]
    subprocess.run([*pip, "--target", tmp_path / "there", *wanted], check=True)
    assert list(tmp_path.glob("there/*/inglenook")) + list(tmp_path.glob("there/*/inglenook.exe"))
    needed = {"pins/npm.txt", "manual/mkdocs.yml", "manual/docs/index.md"}
    assert {f"inglenook_site/{name}" for name in needed} <= set(zipfile.ZipFile(wheel).namelist())
    [about] = tmp_path.glob("there/inglenook-*/METADATA")
    assert "Requires-Dist: panel" in about.read_text(encoding="utf-8")


def test_the_settings_choose_the_lobby(folder):
    games, own = contents(read_settings(), None)
    assert games == ("chestnuts", "lost-property", "dance")
    [pack], [notebook] = own.packs, own.notebooks
    assert (pack.title, pack.choices["options"]) == ("A long night", {"rounds": 8})
    assert (notebook.title, notebook.question[:15]) == ("High cards", "Should you save")
    games, own = contents(read_settings(), ["hounds"])
    assert (games, own.packs, own.sources) == (("hounds",), (), {})


def test_the_notebook_runs(folder):
    contents(read_settings(), None)
    names = {}
    for cell in json.loads((folder / "high-cards.ipynb").read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]).replace("range(200)", "range(40)"), names)
    assert max(names["totals"], key=names["totals"].get) == "p1"


def test_story_finds_the_game_through_the_settings(folder, tmp_path):
    table = inglenook.selfplay(read_settings().game_files()["chestnuts"].game, "story")
    (tmp_path / "save.json").write_text(table.save())
    command = [sys.executable, "-m", "inglenook_site", "story", "save.json"]
    command += ["--settings", "ours/inglenook.toml"]
    told = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True)
    assert told.stdout.strip() == table.story().strip()


def test_a_tournament_finds_the_game_through_the_settings(folder):
    (folder / "bots").mkdir()
    (folder / "bots/low.py").write_text("def move(frame, rng):\n    return frame.choices()[0]\n")
    command = [sys.executable, "-m", "inglenook_site", "tournament", "chestnuts", "bots"]
    subprocess.run([*command, "--house=random", "--games=4", "--jobs=2"], check=True)
    assert "low" in (folder / "results/standings.csv").read_text(encoding="utf-8-sig")


GAME, SETTINGS = "chestnuts.py", "inglenook.toml"
MISTAKES = [
    (GAME, "def rank(card):", "def rank(card)", "def rank", "SyntaxError"),
    (GAME, "ranks.count(", "rankz.count(", "rankz", "NameError: name 'rankz'"),
    (GAME, "else (state, ())", "else state", "def apply", "apply must return the new state and"),
    (GAME, "title=", "titel=", "GAME =", "unexpected keyword argument 'titel'"),
    (GAME, 'id="chestnuts"', 'id="dance"', "GAME =", "The id dance is in use"),
    (GAME, 'id="chestnuts"', 'id="My game"', "GAME =", "use a to z"),
    (
        GAME,
        "def rank(card):",
        "def x():\n    import pytest\ndef rank(card):",
        "import pytest",
        "no pytest",
    ),
    (GAME, '": state.fire,', '": {1, 2},', "def view", "a view cannot hold set"),
    (GAME, "            player.seat,", "            player.name,", "def asks", "It asks 'Ash'"),
    (SETTINGS, '"dance"]', '\n"chess"]', '"chess"', "no game called chess"),
    (SETTINGS, '"dance"]', '"chestnuts.py"]', "games =", "listed twice"),
    (SETTINGS, '"long-night.json"', '"gone.json"', "gone.json", "There is no file gone.json"),
    (SETTINGS, "blurb =", "blurp =", "blurp", "Each of packs is"),
    (SETTINGS, "tagline =", "tagLine =", "tagLine", "no setting called tagLine"),
    ("long-night.json", '"version": 1,', '"version": one,', '"version"', "not JSON"),
    ("long-night.json", '"rounds": 8', '"rounds": 80', '"rounds"', "from 3 to 8"),
    ("long-night.json", '"rounds": 8', '"round": 8', '"round"', "'round' is not among"),
    ("long-night.json", '"chestnuts"', '"hounds"', '"game"', "not among the setting games"),
]


@pytest.mark.parametrize(("file", "old", "new", "at", "cause"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistake_stops_the_build_with_its_place(folder, capsys, file, old, new, at, cause):
    edit(folder / file, old, new)
    assert main(["build", "out"]) == 1
    said = capsys.readouterr().err
    assert said.startswith(f"{file}, line {line_of(folder / file, at)}: ")
    assert cause in said
    assert not (folder / "out").exists()


def test_a_mistake_in_a_board_stops_the_build(folder, capsys):
    edit(folder / SETTINGS, '"dance"]', '"matches.py"]')
    edit(folder / "matches.py", 'frame.view["left"]', 'frame.view["lfet"]')
    assert main(["build", "out"]) == 1
    line = line_of(folder / "matches.py", "lfet")
    assert f"matches.py, line {line}: KeyError: 'lfet'" in capsys.readouterr().err


def test_a_file_may_not_take_a_modules_name(folder, capsys):
    (folder / GAME).rename(folder / "random.py")
    assert main(["check", "random.py"]) == 1
    assert "another module called random" in capsys.readouterr().err


@pytest.mark.parametrize("game", [GAME, "matches.py", *inglenook.GAMES])
def test_check_passes(folder, capsys, monkeypatch, game):
    monkeypatch.setattr(checks, "_BOT_SECONDS", 0.1)
    assert main(["check", game, "--games=2"]) == 0
    assert ("twin games looked alike" in capsys.readouterr().out) == (game != "matches.py")


VIEW, LOG = '"in_the_fire": state.fire,', "return *(Drawn"
FAULTS = {
    "hands": (
        VIEW,
        '"hands": {p.seat: p.hand for p in state.players},',
        "def view",
        "view['hands']",
    ),
    "sum": (
        VIEW,
        '"x": seat and len(state.players[0].hand) == 5 and rank(state.players[0].hand[0]),',
        "def view",
        "went to p1",
    ),
    "played": (
        VIEW,
        '"down": tuple(p.played for p in state.players),',
        "def view",
        "sealed answer",
    ),
    "dice": (VIEW, '"dice": state.dice,', "def view", "holds the seed"),
    "log": (LOG, "return Line(str(state.players[0].hand)), *(Drawn", "def opening", "log[0].text"),
    "endless": ("if c != card", "if c", "def asks", "does not end"),
    "loop": ("    return RANKS", "    while card: pass\n    return RANKS", "while", "never end"),
    "random": (
        "fire = roll +",
        "fire = __import__('os').urandom(1)[0] +",
        "def apply",
        "not replay",
    ),
    "hash": ("fire = roll +", "fire = hash('a') % 9999 +", "def apply", "opens as another game"),
    "list": ("State(tuple(players), dice", "State(players, dice", "def start", "cannot change"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_check_catches(folder, capsys, monkeypatch, fault):
    monkeypatch.setattr(checks, "MOST_MOVES", 300)
    if fault == "loop":
        monkeypatch.setattr(mistakes, "TIMEOUT", 1)
    old, new, at, cause = FAULTS[fault]
    edit(folder / GAME, old, new)
    assert main(["check", GAME, "--games=3"]) == 1
    said = capsys.readouterr().err
    assert said.startswith(f"{GAME}, line {line_of(folder / GAME, at)}: ")
    assert cause in said


def test_check_swaps_cards_when_the_whole_deck_is_dealt(folder, capsys):
    edit(folder / GAME, '"deck", DECK)', '"deck", DECK[: 5 * len(setup.seats)])')
    assert main(["check", GAME, "--games=2"]) == 0
    del sys.modules["chestnuts"]
    edit(folder / GAME, LOG, FAULTS["log"][1])
    assert main(["check", GAME, "--games=2"]) == 1
    assert "that went to" in capsys.readouterr().err


def test_check_catches_a_look_at_the_deck(folder, capsys):
    edit(folder / GAME, "to be won this round", "\n    deck: Deck = None")
    edit(folder / GAME, "tuple(players), dice, fire)", "tuple(players), dice, fire, deck)")
    edit(folder / GAME, VIEW, '"next": state.deck and state.deck.cards[0],')
    assert main(["check", GAME, "--games=1"]) == 1
    assert "can tell the order of a deck" in capsys.readouterr().err
