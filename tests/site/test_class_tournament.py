"""The commands for a class: marks and feedback, Ctrl+C and `--resume`, and the student's check."""

import csv
import re
import signal
import subprocess
import sys
import time

import psutil
import pytest

import inglenook
from inglenook_site.cli import main

GOOD = "def move(frame, rng):\n    return rng.choice(frame.choices())\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bots").mkdir()
    return tmp_path


def sheet(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_every_student_has_a_row_and_a_page_with_nothing_of_anothers(folder):
    sources = {
        "ada_11_901_bot.py": "print('<ada says>')\n" + GOOD,
        "bo_LATE_12_902_bot.py": "def move(frame, rng):\n    raise ValueError('bo knows')",
        "cy_13_903_bot.py": "print('cy says')\nimport cy_lacks",
    }
    for name, source in sources.items():
        (folder / "bots" / name).write_text(source)
    flags = ["--games=4", "--house=easy", "--seed=s", "--site=https://games.example/"]
    assert main(["tournament", "dance", "bots", *flags]) == 0
    rows = sheet(folder / "results/gradebook.csv")
    assert [(r["student"], r["late"], r["status"], r["forfeits"]) for r in rows] == [
        ("ada", "False", "played", "0"),
        ("bo", "True", "played", "8"),
        ("cy", "False", "left out", ""),
    ]
    assert (rows[1]["against house/easy"], "cy_lacks" in rows[2]["problem"]) == ("0.0", True)
    pages = [(folder / "results" / row["page"]).read_text("utf-8") for row in rows]
    own = ["&lt;ada says&gt;"], ["bo knows", "raise ValueError"], ["cy says", "import cy_lacks"]
    for page, words in zip(pages, own, strict=True):
        assert [word for each in own for word in each if word in page] == words
    win, loss = re.findall(r'href="https://games.example/(#[^"]+)"', pages[0])
    assert "bo" in inglenook.replay({"link": win}).setup.players
    assert inglenook.replay({"link": loss}).over


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_leaves_no_process_and_resume_reaches_the_same_results(folder, jobs):
    hold, stuck = folder / "hold", folder / "stuck"
    waits = f"while os.path.exists({str(hold)!r}): open({str(stuck)!r}, 'w'); time.sleep(0.05)"
    (folder / "bots/ada.py").write_text(GOOD)
    (folder / "bots/bo.py").write_text(GOOD)
    (folder / "bots/cy.py").write_text(
        "import os, time\n" + GOOD.replace("    return", f"    {waits}\n    return")
    )
    hold.touch()
    command = ["tournament", "dance", "bots", "--games=2", "--time-bank=100"]
    run = subprocess.Popen(
        [sys.executable, "-m", "inglenook_site", *command, f"--jobs={jobs}"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell may ignore it
    )
    journal = folder / "results/journal.jsonl"
    while not (stuck.exists() and journal.read_text().count('{"match": 1,')):
        assert run.poll() is None
        time.sleep(0.05)
    family = psutil.Process(run.pid).children(recursive=True)
    run.send_signal(signal.SIGINT)
    errors = run.communicate(timeout=30)[1]
    assert (run.returncode, b"Traceback" in errors) == (130, False)
    alive = psutil.wait_procs(family, 2)[1]
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []
    assert sheet(folder / "results/gradebook.csv")[2]["status"] == "not yet played"
    seed = sheet(folder / "results/matches.csv")[1]["seed"].removesuffix("-0")
    hold.unlink()
    assert main([*command, "--resume"]) == 0
    whole = inglenook.tournament("dance", "bots", 2, seed=seed, progress=False)
    assert (folder / "results/matches.csv").read_bytes().decode("utf-8-sig") == (
        whole.matches.to_csv()
    )


@pytest.mark.parametrize(
    ("source", "code", "words"),
    [
        (GOOD, 0, "ada.py will play."),
        ("def move(:", 1, "would be left out. It raised SyntaxError"),
        ("def move(frame, rng):\n    return frame.hand", 1, 'File "ada.py", line 2, in move'),
    ],
)
def test_one_command_tells_a_student_whether_their_file_will_play(
    folder, capsys, source, code, words
):
    (folder / "ada.py").write_text(source)
    assert main(["check-bot", "dance", "ada.py"]) == code
    assert words in capsys.readouterr().out
