"""`inglenook playtest`, on a game whose faults are known."""

import re
from html import unescape
from pathlib import Path

import pytest

from inglenook_site.cli import main
from support.editing import forgetting_games
from support.own_site import edit, line_of

# The first seat wins when a die shows 1 to 5, and the second on a 6.
LOPSIDED = """
from inglenook.asks import Ask
from inglenook.chance import Deck, Dice
from inglenook.fields import Option, Pick
from inglenook.game import Game
from inglenook.lines import Line
from inglenook.lists import stock_list, texts_by_id
from inglenook.narrator import Narrator, Storylet

OMENS = stock_list("omens", "Omens", {"crow": "A crow calls", "comet": "A comet <b>falls"})
TAUNTS = ("You again?", "Never said at all")
NARRATOR = Narrator([Storylet("sky.dry", "It is dry."), Storylet("sky.snow", "It snows.", "cold")])

def start(setup):
    (roll,), _ = Dice.new(setup, "die").roll()
    Deck.new(setup, "spares", ["Anvil"])
    return roll, 0, texts_by_id(setup, OMENS)["crow"], NARRATOR.start(setup.seed)

def asks(state):
    if state[0] > 6:
        return (Ask("p2", "duel", "Duel"),)
    pick = Pick("how", "How", (Option("walk", "On foot"), Option("ride", "On a yak")))
    return (Ask("p1", "go", "Go", (pick,)), Ask("p1", "wait", "Wait"))[: 2 * (state[1] < state[0])]

def apply(state, move):
    roll, moves, omen, memory = state
    if roll > 6:
        return state, (Line("The die breaks."),)
    last = f"{'South' if roll == 6 else 'North'} wins by {roll}." if roll > 1 else "It fizzles."
    lines = Line(f"{omen}: {TAUNTS[0]}"), Line(NARRATOR.tell(memory, "sky")[0]), Line(last)
    return (roll, moves + 1, omen, memory), lines

GAME = Game(
    id="lopsided", title="Lopsided", start=start, asks=asks, apply=apply, options=(OMENS,),
    view=lambda state, seat: {"roll": state[0]},
    score=lambda view, seat: (seat == "p2") == (view["roll"] == 6),
    outcome=lambda view: {"roll": view["roll"], "parity": ("even", "odd")[view["roll"] % 2]},
    bots={"easy": lambda frame, rng: ("go", {"how": "walk"})},
)
"""


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("lopsided.py").write_text(LOPSIDED, encoding="utf-8")
    with forgetting_games(tmp_path):
        yield Path("lopsided.py")


def sections(path):
    """The words under each heading."""
    parts = re.findall(r"<h2>(.*?)</h2>(.*?)</section>", Path(path).read_text("utf-8"), re.DOTALL)
    return {name: " ".join(unescape(re.sub("<.*?>", " ", html)).split()) for name, html in parts}


def test_the_report_finds_what_is_wrong_with_a_game(game):
    assert main(["playtest", game.name]) == 0
    page = sections("lopsided-playtest.html")

    assert re.match(r"Moves, median [34] Eight games in ten 1 to 6 ", page["Length"])
    assert page["Who wins"].startswith("North wins more, and South wins less than an even share.")
    share, low, high = map(int, re.search(r"p1 (\d+)% (\d+)% to (\d+)%", page["Who wins"]).groups())
    assert low < share < high and low < 100 * 5 / 6 < high and high - low < 11
    endings = re.search(r"Games … wins by …\. (\d+)% It fizzles\. (\d+)% Each", page["Endings"])
    assert 75 < int(endings[1]) < 92 and "Outcome: parity" in page["Endings"]

    assert "Moves that no bot made: 1 wait" in page["Moves"]
    assert f"'duel', 'Duel') lopsided.py, line {line_of(game, 'duel')}" in page["Moves"]
    assert "no bot chose for “how” in “go”: 1 On a yak" in page["Moves"]

    unused = page["Content that never came up"]
    for words in "A comet <b>falls", "Never said at all", "It snows.", "Anvil", "The die breaks.":
        assert words in unused
    for words in "A crow calls", "You again?", "It is dry.", "Line(last)":
        assert words not in unused
    assert page["Two stories"].count("Played by") == 2 and "It fizzles." in page["Two stories"]


def test_one_of_our_games_has_a_report_too(game):
    assert main(["playtest", "dulse", "--games=4", "--players=3", "--out=ours.html"]) == 0
    assert all(sections("ours.html").values())


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--players=3", "from 2 to 2"),
        ("--bots=strong", "random, easy"),
        ("--games=0", "from 2 to 10,000"),
        ("--out=lopsided.py", "ends in .html"),
        ("--pack=lopsided.py", "not an Inglenook pack"),
    ],
)
def test_a_bad_option_is_refused(game, capsys, option, cause):
    assert main(["playtest", game.name, option]) == 1
    assert cause in capsys.readouterr().err


def test_a_mistake_in_a_later_game_has_its_line(game, capsys):
    edit(game, '"It fizzles."', "fizzles")
    assert main(["playtest", game.name]) == 1
    assert f"line {line_of(game, 'fizzles')}: NameError" in capsys.readouterr().err
