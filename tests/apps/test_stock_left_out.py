"""With bots in every seat and stock lines left out, no export holds a stock sentence."""

import ast
import html
import re
from pathlib import Path

import pytest

import inglenook
from inglenook import games
from inglenook.basics.catalogue import IDS
from inglenook.bots.playing import play_until_over
from inglenook_apps.pages.story import printouts

# Hounds' phrases also hold ways to word a bare fact, such as whose turn it is, and those stay.
WORDINGS = "phrases.py"
NAMES = {"inês of the nine knives"}  # long, but no sentence


def stock_sentences(game):
    """Every run of four words or more in the game's content."""
    folder = Path(games.__file__).with_name(game.replace("-", "_"))
    files = [*folder.glob("content.py"), *folder.glob("content/**/*.py")]
    nodes = (n for f in files if f.name != WORDINGS for n in ast.walk(ast.parse(f.read_bytes())))
    texts = (n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str))
    runs = (run for text in texts for run in re.split(r"\{[^}]*\}|[\n|]", text))
    return {run.strip(" .").casefold() for run in runs if len(run.split()) >= 4} - NAMES


def exports(table, stock):
    game, frame = table.game, table.frame()
    pages = (
        page(game, frame, stock=stock) for page in (printouts.story_page, printouts.sheets_page)
    )
    return html.unescape("".join([table.story(stock=stock), *pages])).casefold()


@pytest.mark.parametrize("game", IDS)
def test_no_stock_sentence_is_left(game):
    sentences = stock_sentences(game)
    for seed in range(3):
        table = inglenook.new(game, seed=seed)
        play_until_over(
            table, {seat: inglenook.bot(game, "random", seed) for seat in table.seats}, 300
        )
        table = inglenook.load(table.save()) if seed else table
        spoken = {line.text.casefold() for line in table.frame().log if line.style == "speech"}
        whole, plain = exports(table, True), exports(table, False)
        assert any(each in whole for each in sentences)
        assert [each for each in sentences | spoken if each in plain] == []


def test_a_bots_killing_is_still_stock_in_a_save():
    tables = (inglenook.selfplay("dulse", seed) for seed in range(20))
    table = next(table for table in tables if " dies." in table.story())
    assert " dies." not in inglenook.load(table.save()).story(stock=False)


def test_a_typed_epilogue_stays_on_its_sheet():
    table = inglenook.new("dulse", seed=1)
    play_until_over(table, {seat: inglenook.bot("dulse", "random", 1) for seat in table.seats}, 300)
    table.undo()
    table.play(table.waiting[0], "epilogue", text="She keeps bees.")
    assert "She keeps bees." in printouts.sheets(table.game, table.frame(), stock=False)
