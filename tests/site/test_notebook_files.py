"""An own site carries the files that a notebook uses, and names those that it cannot."""

import json

import pytest

from inglenook_site.builder import BuildError
from inglenook_site.builder.inputs import notebook_files
from inglenook_site.builder.inputs.contents import contents
from inglenook_site.builder.inputs.settings import Settings
from inglenook_site.builder.tools.file_trees import write_tree
from inglenook_site.own.mistakes import Mistake


def notebook(code="", text=""):
    cells = [{"cell_type": "markdown", "source": text}, {"cell_type": "code", "source": code}]
    return json.dumps({"cells": cells}).encode()


def own(folder, files, *entries):
    write_tree(folder, files)
    return contents(Settings({"notebooks": list(entries)}, folder / "inglenook.toml"), ["dance"])[1]


def test_what_is_shown_linked_read_or_imported_is_carried_and_nothing_else(tmp_path):
    text = """![](pics/a%20b.png) <img src="./c.svg"> [sheet][1] [top](#top) [web](https://example.org)
`![](grades.csv)` <!-- ![](grades.csv) -->

[1]: sheet.pdf#page=2"""
    code = """%time import numpy
import helper  # don't read "grades.csv"
rows = open('data/rolls.csv').read() + ___ )
open("grades.csv", "w")"""
    used = ["pics/a b.png", "c.svg", "sheet.pdf", "data/rolls.csv", "helper.py", "more.json"]
    files = dict.fromkeys([*used, "grades.csv"], b"1") | {"helper.py": b"open('more.json')"}
    found = own(tmp_path, files | {"n.ipynb": notebook(code, text)}, "n.ipynb")
    assert sorted(found.notebook_files) == sorted(used)
    assert sorted(found.notes) == sorted(f"n.ipynb: publishing {name} with it." for name in used)


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("open('gone.csv')", "gone.csv. No file"),
        ("open(f'data/{n}.csv')", "data/{n}.csv. No file"),
        ("Path('data').iterdir()", "data. It is a folder"),
        ("open('../above.csv')", "../above.csv. Move it"),
        ("open('.env')", ".env. Hidden"),
        ("open('100%.csv')", "100%.csv. Rename it"),
        ("open('big.csv')", "big.csv. It is over"),
        ("open('old.csv')", "old.csv. It is in another encoding"),
        ("from pandas import read_csv", "pandas. The site's Python has no"),
    ],
)
def test_what_cannot_be_carried_is_named(tmp_path, monkeypatch, code, reason):
    monkeypatch.setattr(notebook_files, "MAX_FILE_BYTES", 10)
    files = dict.fromkeys(["above.csv", "in/data/1.csv", "in/.env", "in/100%.csv"], b"1")
    files |= {"in/big.csv": b"1" * 11, "in/old.csv": "é".encode("cp1252")}
    found = own(tmp_path, files | {"in/n.ipynb": notebook(code)}, "in/n.ipynb")
    [note] = found.notes
    assert note.startswith(f"n.ipynb: leaving out {reason}")
    assert found.notebook_files == {}


def test_the_settings_list_files_whose_names_are_worked_out(tmp_path):
    files = {"n.ipynb": notebook(), "data/1.csv": b"1", "data/2.txt": b"2"}
    found = own(tmp_path, files, {"file": "n.ipynb", "files": ["data/*.csv"]})
    assert found.notebook_files == {"data/1.csv": b"1"}
    with pytest.raises(Mistake, match="no file matches dta"):
        own(tmp_path, {}, {"file": "n.ipynb", "files": ["dta/*"]})
    with pytest.raises(BuildError, match="files are a list"):
        own(tmp_path, {}, {"file": "n.ipynb", "files": "data/*"})


def test_two_files_may_not_take_one_name(tmp_path):
    reads = notebook("open('d.csv')")
    files = {"a/a.ipynb": reads, "b/b.ipynb": reads, "a/d.csv": b"1", "b/d.csv": b"2"}
    with pytest.raises(Mistake, match=r"a different d\.csv"):
        own(tmp_path, files, "a/a.ipynb", "b/b.ipynb")
    with pytest.raises(Mistake, match=r"called 1_\.ipynb"):
        own(tmp_path, {"1#.ipynb": reads, "1%.ipynb": reads}, "1#.ipynb", "1%.ipynb")
