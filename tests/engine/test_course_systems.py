"""Folders and zips as course systems give them: one student is one entrant."""

import io
import json
from importlib.resources import files
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

import inglenook
from inglenook.experiments.hand_ins.reading import read_class

NEW = "def move(frame, rng):\n    return rng.choice(frame.choices())  # new\n"
OLD = NEW.replace("new", "old")
HELPER = "def gap(a, b):\n    return a - b\n"
HELPED = "from helper import gap\n" + NEW
ATTEMPT = "Bot_task_a_l_attempt_2026-03-0{}-14-05-59"


def zipped(contents):
    with ZipFile(buffer := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in contents.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": [each]} for each in cells]})


@pytest.fixture(params=["folder", "zip"])
def hand_in(request, tmp_path):
    def write(contents):
        if request.param == "zip":
            (path := tmp_path / "class.zip").write_bytes(zipped(contents))
            return path
        for name, data in contents.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return tmp_path

    return write


LAYOUTS = {
    "moodle": (
        {
            "Zoë Ng_11_assignsubmission_file/mine.py": HELPED,
            "Zoë Ng_11_assignsubmission_file/helper.py": HELPER,
            "Zoë Ng_11_assignsubmission_onlinetext/onlinetext.html": "Sorry!",
            "Sam Lee_12_assignsubmission_file_/w.zip": zipped({"w/a.py": NEW, "__MACOSX/a.py": ""}),
            "Sam Lee_13_assignsubmission_file_bot.py": OLD,
            "Sam Lee_13_assignsubmission_file_bot (1).py": NEW,
        },
        {"Zoë Ng": "mine.py", "Sam Lee (12)": "w/w/a.py", "Sam Lee (13)": "bot (1).py"},
    ),
    "canvas": (
        {
            "ngzoe_11_9001_bot.py": OLD,
            "ngzoe_LATE_11_10002_bot-1.py": HELPED,
            "ngzoe_LATE_11_10003_helper-1.py": HELPER,
            "leesam_12_9004_Untitled.ipynb": notebook("%pip install x", NEW),
        },
        {"ngzoe": "bot.py", "leesam": "Untitled.ipynb"},
    ),
    "blackboard": (
        {
            ATTEMPT.format(1) + "_first.py": OLD,
            ATTEMPT.format(2) + "_second_try.py": NEW,
            ATTEMPT.format(2) + ".txt": "Name: Ada Lovelace (a_l)\r\nAssignment: Bot_task\r\n",
            "Bot_task_bo_attempt_2026-03-01-10-00-00_bot.py": NEW,
        },
        {"Ada Lovelace": "second_try.py", "bo": "bot.py"},
    ),
    "github": (
        {
            "hw-1-submissions/hw-1-ada/src/player.py": NEW,
            "hw-1-submissions/hw-1-ada/tests/test_it.py": "import player\n" + OLD,
            "hw-1-submissions/hw-1-ada/.git/hooks/x.py": OLD,
            "hw-1-submissions/hw-1-ada-2/bot.py": NEW,
            "hw-1-submissions/hw-1-ada-2/example.py": OLD,
        },
        {"ada": "hw-1-ada/src/player.py", "ada-2": "hw-1-ada-2/bot.py"},
    ),
    "repositories": (
        {"hw-1-ada/bot.py": NEW, "hw-1-al-b/bot.py": NEW},
        {"ada": "hw-1-ada/bot.py", "al-b": "hw-1-al-b/bot.py"},
    ),
    "loose": (
        {
            "ada.py": OLD,
            "ada (1).py": HELPED + "open('book.json')",
            "helper.py": HELPER,
            "book.json": "{}",
            "team-1.py": NEW,
            "team-2.py": OLD,
            "team-2_LATE.py": NEW,
        },
        {"ada": "ada (1).py", "team-1": "team-1.py", "team-2": "team-2_LATE.py"},
    ),
    "wrapped": (
        {"all/inner.zip": zipped({"ada/bot.py": NEW, "bo.zip": zipped({"x.py": NEW})})},
        {"ada": "ada/bot.py", "bo": "bo/x.py"},
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_student_enters_once_under_their_own_name_with_their_latest_file(hand_in, layout):
    contents, expected = LAYOUTS[layout]
    found = read_class(hand_in(contents))
    assert {each.name: each.fault or each.main for each in found} == expected
    assert all(b"# new" in each.files[each.main] for each in found)
    assert {each.name for each in found if each.late} == {"ngzoe", "team-2"} & expected.keys()


@pytest.mark.parametrize(
    ("contents", "why"),
    [
        ({"ada/one.py": OLD, "ada/two.py": NEW}, "which of ada/one.py and ada/two.py"),
        ({"ada.py": "import bo\n" + NEW}, "imports bo.py, which is a bot too"),
        ({"ada/essay.pdf": ""}, "only ada/essay.pdf"),
        ({"ada.ipynb": "{"}, "not a notebook"),
        ({"ada.zip": zipped({"bot.py": NEW})[:40]}, "damaged"),
        ({"ada.zip": zipped({"../../bot.py": NEW})}, "leads out of its folder"),
        ({"ada.zip": zipped({"C:\\bot.py": NEW})}, "leads out of its folder"),
        ({"ada.zip": zipped({"bot.py": NEW, "big": bytes(51 * 10**6)})}, "limit of 50 MB"),
    ],
)
def test_a_hand_in_that_cannot_play_is_named_with_its_cause(hand_in, contents, why):
    ada, bo = read_class(hand_in(contents | {"bo.py": NEW}))
    assert (ada.name, why in ada.fault, bo.fault) == ("ada", True, "")


def test_a_class_zip_that_leads_out_of_its_folder_is_refused(tmp_path):
    (path := tmp_path / "class.zip").write_bytes(zipped({"../ada.py": NEW}))
    with pytest.raises(inglenook.BadSetup, match="leads out"):
        read_class(path)


def test_helpers_data_and_the_lessons_own_notebook_play(tmp_path):
    lesson = json.loads((files("inglenook_apps") / "lessons/7-tournament.ipynb").read_bytes())
    lesson["cells"].append({"cell_type": "code", "source": "move = thoughtful"})
    contents = {
        "ada/bot.py": "import helper, os\nhelper.games += 1\n"
        "print(helper.games, open('book').read(), os.path.isfile(__file__))\n" + NEW,
        "ada/helper.py": "games = 0",
        "ada/book": "opening",
        "bo.ipynb": json.dumps(lesson),
    }
    (path := tmp_path / "class.zip").write_bytes(zipped(contents))
    result = inglenook.tournament("dance", path, 2, max_moves=4, progress=False)
    assert [row["forfeits"] for row in result.standings] == [0, 0]
    assert result.students["ada"].output == "1 opening True\n" * 2
