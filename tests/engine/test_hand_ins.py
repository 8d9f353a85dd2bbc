"""A folder of students' files: what plays, what is left out, and what a bot cannot disturb."""

import random
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import ModuleType

import numpy as np
import pytest

import inglenook
from inglenook.experiments.processes.bot_finding import find_bot

MOVE = "def move(frame, rng):\n    return rng.choice(frame.choices())\n"
MINE = "def move(frame, rng):\n    return 'mine'\n"
CLASS = "class Ada:\n    def move(self, frame):\n        return 'mine'\n"
RIVAL = "class Rival:\n    def move(self, frame):\n        return 'rival'\nbot = Rival()\n"
HOUSE = "import inglenook\nbot = inglenook.bot('dance', 'easy')\n"
QUICK = {"max_moves": 12, "progress": False}


def bot_in(source):
    exec(source, vars(module := ModuleType("ada")))
    return find_bot(module)


def careless(frame, rng):
    return rng.choice(frame.choices())


@pytest.mark.parametrize(
    "source",
    [
        MINE + HOUSE,
        MINE.replace("move", "clever") + HOUSE,
        RIVAL + "def move(frame, rng):\n    return bot and 'mine'",
        MINE + "bot = move",
        "def move(frame):\n    return 'mine'",
        CLASS + "def gap(view):\n    return 0",
        CLASS.replace("'mine'", "gap(1, 2)") + "def gap(a, b):\n    return 'mine'",
        CLASS.replace("'mine'", "gap(1, 2)") + "def gap(a, b):\n    return 'mine'\nada = Ada()",
        CLASS.replace("frame", "frame, rng"),
        CLASS + "bot = Ada()\nmove = bot.move",
        CLASS + "bot = Ada()\ndef move(a, b, c):\n    return 0",
        CLASS.replace("mine", "x") + "def clever(frame, rng):\n    return Ada() and 'mine'",
    ],
)
def test_the_students_own_bot_plays(source):
    assert bot_in(source)(inglenook.new("dance").frame("p1"), random.Random(1)) == "mine"


@pytest.mark.parametrize(
    ("source", "why"),
    [
        (MINE + RIVAL, "which of `bot` and `move`"),
        (CLASS + "def gap(a, b):\n    return 0", "which of `gap` and `Ada`"),
        (CLASS + "    def __init__(self, depth): ...", "`bot = Ada(...)`"),
        ("class A:\n    def pick(s, f):\n        return gap(1, 2)\ndef gap(a, b): ...", "has no"),
    ],
)
def test_a_doubt_is_named(source, why):
    with pytest.raises(inglenook.IllegalMove) as doubt:
        bot_in(source)
    assert why in str(doubt.value)


def test_every_hand_in_plays_or_is_left_out_with_its_reason(tmp_path):
    reasons = {"di.ipynb": "notebook", "ed.zip": "zip"}
    reasons |= {"fay.docx": "no Python file", "_gus.py": "starts with"}
    for name in "ada.py", "ada.py.txt", "BO.PY", "cy.py.txt", "._ada.py", ".DS_Store", *reasons:
        (tmp_path / name).write_text(MOVE)
    (tmp_path / "house.py").write_text(HOUSE)
    (tmp_path / "hal.py").write_text(MOVE, encoding="utf-16")
    (tmp_path / "ivy").mkdir()
    reasons |= {"hal.py": "UTF-16", "ivy": "no Python file"}
    result = inglenook.tournament("dance", tmp_path, 2, **QUICK)
    assert {(row["bot"], row["forfeits"]) for row in result.standings} == {
        (name, 0) for name in ("ada", "BO", "cy", "house")
    }
    assert result.left_out.keys() == reasons.keys()
    assert all(why in result.left_out[name] for name, why in reasons.items())
    assert "ivy is left out" in repr(result)


def test_global_random_and_chdir_disturb_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "bots").mkdir()
    sources = {
        "a": f"import os\nos.chdir('..')\n{MOVE}",
        "b": "import random\n" + MOVE.replace("rng.", "random."),
        "c": "import numpy as np\nn = np.random.randint(99)\n"
        "def move(f, r):\n    return f.choices()[(n + np.random.randint(9)) % len(f.choices())]",
    }
    for name, source in sources.items():
        (folder / f"{name}.py").write_text(source)
    before = random.getstate(), repr(np.random.get_state()), Path.cwd()
    play = partial(inglenook.tournament, "dance", "bots", 2, seed="s", **QUICK)
    result = play()
    assert (random.getstate(), repr(np.random.get_state()), Path.cwd()) == before
    assert [row["forfeits"] for row in result.standings] == [0, 0, 0]
    random.seed()
    assert play() == result


def test_a_simulation_repeats_though_its_bot_uses_global_random():
    def play():
        random.seed()
        bot = lambda frame, rng: random.choice(frame.choices())  # noqa: E731
        return inglenook.simulate("dance", 2, seed="s", bots=bot, **QUICK)

    assert play() == play()


def test_with_no_seed_one_is_drawn_printed_and_recorded(capsys):
    play = partial(inglenook.tournament, "dance", [careless, "easy"], 2, max_moves=4)
    result = play()
    assert result.seed in "".join(capsys.readouterr())
    assert result.seed in repr(result)
    assert result.seed in result._repr_html_()
    assert play().seed != result.seed
    assert play(seed=result.seed) == result


@pytest.mark.parametrize(("bots", "known"), [("easy", True), ({"p1": careless}, False)])
def test_no_bot_of_ones_own_meets_a_seed_that_it_could_know(bots, known):
    def seeds():
        both = inglenook.compare("dance", {}, {"bots": bots}, 1, **QUICK)
        assert both.a[0]["seed"] == both.b[0]["seed"]
        return both.a[0]["seed"], inglenook.simulate("dance", 1, bots=bots, **QUICK)[0]["seed"]

    assert [one == other for one, other in zip(seeds(), seeds(), strict=True)] == [known, known]


def test_choices_and_the_random_level_obey_an_own_games_allows():
    def standing_still(frame, kind, fields):
        return fields["action"] in ("breathe", "jest")

    game = replace(inglenook.GAMES["dance"], allows=standing_still, bots={})
    frame = inglenook.new(game).frame("p1")
    for each in frame, inglenook.Frame.from_json(frame.to_json(), game):
        assert [fields["action"] for _, fields in each.choices()] == ["breathe", "jest"]
    assert len(inglenook.new("dance").frame("p1").choices()) > 2
    for level in careless, "random":
        moves = inglenook.selfplay(game, "s", level=level, max_moves=8).rows()
        assert {row["action"] for row in moves if row["kind"] == "dance"} == {"breathe", "jest"}


def test_a_formula_after_a_semicolon_or_a_tab_is_guarded():
    rows = inglenook.Rows([{"a;=1": "x;=1+1", "b": 'y\t"@z', "c": "one; two"}])
    assert rows.to_csv().splitlines() == ["a;'=1,b,c", 'x;\'=1+1,"y\t\'""@z",one; two']
