"""`inglenook check` replays the saves in a game's folder, and says what to do about broken ones."""

import shutil
from pathlib import Path

import pytest

import inglenook
from inglenook_site.cli import main
from inglenook_site.commands.init import STARTER
from inglenook_site.own import checks
from inglenook_site.own.game_files import load_game
from support.editing import forget_games, forgetting_games
from support.own_site import edit, line_of

# A first attempt, whose cards have no ids.
PLAIN = """
from inglenook.asks import Ask
from inglenook.chance import Deck
from inglenook.fields import Flag, Option, Pick
from inglenook.game import Game
from inglenook.lines import Drawn, Line

CARDS = ("Key", "Map", "Hat", "Owl")

def start(setup):
    return Deck.new(setup, "deck", CARDS).draw(4)[0], 0

def asks(state):
    pick = Pick("card", "Card", tuple(Option(card, card) for card in state[0]))
    return (Ask("p1", "play", "Play", (pick,)),) if state[0] else ()

def apply(state, move):
    card = move.fields["card"]
    left = tuple(each for each in state[0] if each != card)
    return (left, state[1] + 1), (Line(card, facts=(len(left),)),)

GAME = Game(
    id="plain", title="Plain", start=start, asks=asks, apply=apply,
    view=lambda state, seat: {"points": state[1]},
    opening=lambda state: (),
)
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(checks, "check", lambda file, games: ())  # only the saves matter here
    (tmp_path / "playtests").mkdir()
    with forgetting_games(tmp_path):
        yield tmp_path


@pytest.fixture
def check(folder, capsys):
    def run(game, status):
        forget_games(folder)
        assert main(["check", game.name]) == status
        return "".join(capsys.readouterr()).replace("\\", "/")

    return run


def plain_game(source=PLAIN):
    game = Path("plain.py")
    game.write_text(source, encoding="utf-8")
    table = inglenook.new(load_game(game).game, seed="monday")
    for card in "Key", "Map", "Hat", "Owl":
        table.play("p1", "play", card=card)
    Path("playtests/monday.json").write_text(table.save(), encoding="utf-8")
    return game


def test_the_starters_saves_outlive_renamed_added_and_removed_cards(folder, check):
    game = Path(shutil.copy(STARTER / "lost_property.py", folder))
    for seed in range(4):
        table = inglenook.selfplay(load_game(game).game, seed)
        Path(f"playtests/{seed}.json").write_text(table.save(), encoding="utf-8")
    edit(game, "a sleeping goose", "a furious swan")
    edit(game, '"wig": "a wet wig",', '"cup": "a cup", "fan": "a fan",')
    edit(game, '"twin":', '"nun": "A nun", "twin":')
    assert "4 saves replayed to the same game" in check(game, 0)
    edit(game, "ROUNDS = 3", "ROUNDS = 2")
    said = check(game, 1)
    assert said.count("It drew 9, and now draws 6.") == 4 and said.count("What to do") == 1


CHANGES = {
    "renamed card": ('"Hat"', '"Cap"', "at move 3 of 4", "Option('Hat', \"New words\")"),
    "added cards": ('"Owl"', '"Owl", "Fan", "Cup", "Jar"', "at move ", "revision=2"),
    "renamed move": ('"play", "Play"', '"lay", "Play"', "at move 1 of 4", "put the old name back"),
    "facts": ("len(left),", "len(left) % 2,", "at move 1 of 4", "other `facts`"),
    "rule": ("state[1] + 1", "state[1] + 2", "after its last move, 4", "was 4 and is now 8"),
    "option": (
        "opening=",
        'options=(Flag("fast", "Fast"),), opening=',
        "before its first move",
        "revision=2 and added={2: {'fast': False}}",
    ),
    "error": (
        "    left =",
        "    card == 'Map' and oops\n    left =",
        "at move 2 of 4",
        "NameError",
    ),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_broken_save_is_named_with_its_move_and_advice(check, change):
    old, new, where, advice = CHANGES[change]
    edit(game := plain_game(), old, new)
    said = check(game, 1)
    assert f"playtests/monday.json breaks {where}" in said
    assert advice in said and "no longer open: 1 of 1" in said
    assert change != "error" or f"plain.py, line {line_of(game, 'oops')}" in said


def test_another_deal_is_explained_and_its_advice_works(check):
    game = plain_game(PLAIN.replace("state: (),", 'state: (Drawn("deck", state[0]),),'))
    edit(game, '"Owl")', '"Owl", "Fan", "Cup", "Jar")')
    said = check(game, 1)
    assert "breaks before its first move. It drew" in said and "setup.revision is below 2" in said
    edit(game, '"deck", CARDS)', '"deck", CARDS[:4] if setup.revision < 2 else CARDS)')
    edit(game, "opening=", "revision=2, opening=")
    assert "1 save replayed" in check(game, 0)


def test_other_files_are_passed_over_and_damage_is_not_blamed_on_the_rules(check):
    game, save = plain_game(), Path("playtests/monday.json")
    text = save.read_text(encoding="utf-8")
    Path(".venv").mkdir()
    others = {
        "dance": inglenook.new("dance").save(),
        "list": "[]",
        "no": "",
        ".venv/cut": text[:-200],
    }
    for name, content in others.items():
        Path(f"{name}.json").write_text(content, encoding="utf-8")
    save.write_text(text, encoding="utf-16")
    assert "1 save replayed" in check(game, 0)
    for damaged in text[: text.index('"Hat"')], text.replace('"card":"Hat"', '"card":"Cap"'):
        save.write_text(damaged, encoding="utf-8")
        assert "The file itself has changed" in check(game, 1)
