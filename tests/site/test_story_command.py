import json
import os
import subprocess
import sys
from importlib.metadata import version

import pytest

import inglenook
from inglenook_site.cli import main


@pytest.fixture
def table():
    table = inglenook.new("dance", players=["Zoë 🔥", "South"], seed="story")
    for action in ("advance", "evade"):
        for seat in table.seats:
            table.play(seat, "dance", action=action)
    return table


def test_the_story_is_utf_8_whatever_the_terminal(table, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(table.save(), encoding="utf-8")
    command = [sys.executable, "-m", "inglenook_site", "story", path]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.decode() == table.story() + "\n"
    assert "Zoë 🔥" in table.story()


def test_a_damaged_save_offers_its_good_part(table, tmp_path, capsys):
    text = json.dumps(json.loads(table.save())).replace('"evade"', '"juggle"')
    with pytest.raises(inglenook.BadSave) as refusal:
        inglenook.load(text)
    path = tmp_path / "game.json"
    path.write_text(text)

    assert main(["story", str(path)]) == 1
    out, err = capsys.readouterr()
    assert out == refusal.value.story + "\n"
    assert str(refusal.value) in err

    (cut := tmp_path / "cut.json").write_text(table.save().rpartition('"story"')[0])
    assert main(["story", str(cut)]) == 1
    out, err = capsys.readouterr()
    assert (out, "--partial" in err) == ("", True)

    assert main(["story", "--partial", str(path)]) == 0
    assert capsys.readouterr() == (refusal.value.table.story() + "\n", f"{refusal.value}\n")


@pytest.mark.parametrize(
    "content", [b"", b"hello", b" " * 16_000_001], ids=["empty", "text", "big"]
)
def test_a_file_that_is_no_save(content, tmp_path, capsys):
    with pytest.raises(inglenook.BadSave) as refusal:
        inglenook.load(content)
    (tmp_path / "file").write_bytes(content)
    assert main(["story", "--partial", str(tmp_path / "file")]) == 1
    assert capsys.readouterr() == ("", f"{refusal.value}\n")


@pytest.mark.parametrize("name", ["gone.json", "."])
def test_a_file_that_cannot_be_read(name, tmp_path, capsys):
    assert main(["story", str(tmp_path / name)]) == 1
    assert capsys.readouterr().err.startswith("Cannot read ")


def test_the_command_names_its_release(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == version("inglenook") + "\n"
