import csv
import importlib
import os
import subprocess
import sys

import pytest

import inglenook
from inglenook.games.dance import Matrix
from inglenook_apps import dataframe, plot, viewer
from inglenook_apps.lessons import check
from inglenook_site.cli import main

CARELESS = "def move(frame, rng):\n    return rng.choice(frame.choices())"


@pytest.fixture(scope="module")
def result():
    bots = {"a": "easy", "b": "random", "<c>": lambda frame, rng: None}
    return inglenook.tournament("dance", bots, games=4, seed="tournament", progress=False)


def drawn(results):
    return plot(results).figure.hover[0].renderers[0].data_source.data


def test_plots_hold_the_numbers_of_their_rows(result):
    assert drawn(result)["low"] == [row["low"] for row in result.standings]
    cells = drawn(result.matrix)
    pairs = zip(cells["row"], cells["column"], strict=True)
    assert cells["value"] == [result.matrix[pair] for pair in pairs]
    gaps = inglenook.compare("dance", {}, {"bots": "easy"}, 3, progress=False)
    assert [x > 0 for x in drawn(gaps)["value"]] == [row["difference"] > 0 for row in gaps]
    with pytest.raises(inglenook.BadSetup, match="plot takes"):
        plot(result.matches)


def test_a_tournament_among_rivals_is_ranked_plotted_and_viewed_by_rating():
    bots = {f"dice {n}": "random" for n in range(6)} | {"idle": lambda frame, rng: None}
    result = inglenook.tournament("dance", bots, 4, rivals=4, seed="s", progress=False)
    assert (len(result.matches), result.standings[-1]["bot"]) == (56, "idle")
    assert all(row["low"] <= row["rating"] < row["high"] for row in result.standings)
    assert drawn(result)["value"] == sorted((r["rating"] for r in result.standings), reverse=True)
    assert len(viewer(result).against.options) == 4


def test_a_matrix_goes_to_pandas_with_its_labels():
    matrix = Matrix(("feint", "strike"), ("block", "wait"), ((1, -0.001), (-2, 4)))
    assert dataframe(matrix).loc["strike", "block"] == -2
    assert drawn(matrix)["shown"][1] == "0.00"


def test_the_viewer_opens_the_chosen_match_at_its_start(result):
    view = viewer(result)
    view.match.value = 3
    assert (view.board.device.frame.moves, view.board.frame.name("p1")) == (0, "b")
    assert view.board.table.moves == inglenook.replay(result.matches[3]).moves
    view.bot.value = "<c>"
    assert result.matches[view.match.value]["forfeit"] == "<c>"
    view.bot.value = view.against.value
    assert view.board.table.setup.seed == result.matches[view.match.value]["seed"]


@pytest.mark.parametrize("imports", ["inglenook_apps, bokeh", "bokeh.models, inglenook_apps"])
def test_bokeh_takes_a_counted_chance_whichever_is_imported_first(imports):
    script = f"""import {imports}
from bokeh.core.serialization import Serializer
from numpy import array
from inglenook.basics.likelihood import Exact
assert Serializer().encode(array([Exact(1, 4), 1 - Exact(1, 4)]))["array"] == [0.25, 0.75]"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_command_plays_a_folder_and_keeps_names_as_text(tmp_path, capsys):
    importlib.import_module("IPython")  # being imported does not make this a notebook
    for name, source in {"=1+1": CARELESS, "a&b": "def move(f, r): 1 / 0", "bad": "("}.items():
        (tmp_path / f"{name}.py").write_text(source)
    out = tmp_path / "out"
    command = [
        "tournament",
        "dance",
        str(tmp_path),
        "--games=2",
        "--seed=tournament",
        f"--out={out}",
    ]
    assert main([*command, "--house=easy"]) == 0
    assert "bad.py is left out. It raised SyntaxError" in capsys.readouterr().err
    sheets = {
        path.stem: list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
        for path in out.glob("*.csv")
    }
    assert [row["bot"] for row in sheets["standings"]] == ["house/easy", "'=1+1", "a&b"]
    assert sheets["matrix"][1]["a&b"] == "1.0"
    assert inglenook.replay(sheets["matches"][2]).over
    page = (out / "report.html").read_text(encoding="utf-8")
    assert all(words in page for words in ("a&amp;b", "ZeroDivisionError", "bad.py"))
    assert main([*command, "--players=3", "--overwrite"]) == 1
    assert "cannot seat 3" in capsys.readouterr().err


def test_the_command_never_overwrites_unasked(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ada.py").write_text(f"import os\nos.chdir('..')\n{CARELESS}")
    command = ["tournament", "dance", ".", "--games=2", "--house=easy"]
    assert main(command) == 0
    first = (report := tmp_path / "results/report.html").read_bytes()
    assert capsys.readouterr().out.split("Seed: ")[1].split()[0].encode() in first
    assert (main(command), main([*command, "--out=results"])) == (0, 1)
    errors = capsys.readouterr().err
    assert "--overwrite" in errors
    assert "left out" not in errors
    assert report.read_bytes() == first != (tmp_path / "results-2/report.html").read_bytes()
    assert main([*command, "--overwrite"]) == 0
    assert report.read_bytes() != first


def test_the_command_prints_any_name_into_a_windows_pipe(tmp_path):
    (tmp_path / "Łucja.py").write_text(f"print('Ł')\n{CARELESS}", encoding="utf-8")
    command = [sys.executable, "-m", "inglenook_site", "tournament", "dance", str(tmp_path)]
    command += ["--games=2", "--house=easy", f"--out={tmp_path / 'out'}"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert b"ucja" in subprocess.check_output(command, env=environment)
    assert "Łucja" in (tmp_path / "out/standings.csv").read_text("utf-8-sig")


def test_the_lessons_hint_gives_the_reason_for_a_forfeit():
    words = check("beat careless", lambda frame, rng: "breathe").words
    assert "40 of 40" in words
    assert "returns (kind, fields), not 'breathe'" in words
