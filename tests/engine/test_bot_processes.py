"""A bot from a file has its own process, so a bad one costs only its own games."""

import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from zlib import crc32

import psutil
import pytest

import inglenook

GOOD = "def move(frame, rng):\n    return rng.choice(frame.choices())\n"
tournament = partial(inglenook.tournament, seed="s", max_moves=8, progress=False)


def doing(line):
    return "import os, sys, time\n" + GOOD.replace("    return", f"    {line}\n    return")


@pytest.fixture
def enter(tmp_path):
    """Writes ada.py, and returns the entrants. Afterwards, no process may be left."""

    def write(source):
        (tmp_path / "ada.py").write_text(source)
        return {"ada": tmp_path / "ada.py", "easy": "easy"}

    before = set(psutil.Process().children())
    yield write
    assert set(psutil.Process().children()) <= before


@pytest.mark.parametrize(
    ("line", "limits", "cause"),
    [
        ("while True: pass", {"move_time": 0.1, "time_bank": 0.3}, "ran out of time"),
        ("time.sleep(0.3)", {"move_time": 0.1, "time_bank": 0.5}, "bank of 0.5 s"),
        ("input('Which?')", {}, "called input()"),
        ("held = b'x' * 150_000_000; time.sleep(5)", {"memory": 100}, "its 100 MB of memory"),
        ("os._exit(7)", {}, "exit code 7"),
        ("os.kill(os.getpid(), 9)", {}, "crashed Python"),
        ("raise KeyboardInterrupt", {}, "KeyboardInterrupt (line 3)"),
    ],
)
def test_a_bad_bot_forfeits_by_name_with_the_cause(enter, line, limits, cause):
    result = tournament("dance", enter(doing(line)), 2, **limits)
    assert [(row["forfeit"], cause in row["reason"]) for row in result.matches] == [
        ("ada", True)
    ] * 2
    if "True" in line:
        assert 'File "ada.py", line 3' in result.students["ada"].tracebacks[0]


def test_a_slow_move_draws_on_the_bank_and_each_game_has_a_new_one(enter):
    slow = doing("time.sleep(0.4 * (not seen)); seen.append(1)") + "seen = []"
    result = tournament("dance", enter(slow), 4, move_time=0.1, time_bank=1)
    assert not any(row["forfeit"] for row in result.matches)


def test_a_file_that_never_finishes_loading_is_left_out(enter):
    bots = enter("import time\nprint('hello')\ntime.sleep(60)") | {"dice": "random"}
    result = tournament("dance", bots, 2, move_time=0.1, time_bank=0.3)
    assert "ran out of time" in result.left_out["ada"]
    assert result.students["ada"].output == "hello\n"


def test_a_bot_that_keeps_being_stopped_is_retired_alike_on_an_executor(enter):
    play = partial(tournament, "dance", enter(doing("os._exit(1)")) | {"dice": "random"}, 24)
    result = play()
    reasons = [row["reason"] for row in result.matches if row["forfeit"] == "ada"]
    assert ["retired" in reason for reason in reasons] == [False] * 3 + [True] * 45
    with ThreadPoolExecutor(2) as pool:
        assert play(executor=pool) == result


def test_output_is_kept_up_to_a_cap(enter, capfd):
    talker = doing("print('é' * 3000); os.write(2, b'low level')")
    output = tournament("dance", enter(talker), 6).students["ada"].output
    assert output.startswith("é" * 3000 + "\nlow level")
    assert output[20_000:] == "\n[Only the first 20,000 characters are kept.]"
    assert capfd.readouterr() == ("", "")


def test_a_bot_finds_no_table_no_seed_and_no_other_seats_frame_in_memory(enter):
    peek = """import gc, os, sys
def move(frame, rng):
    gc.unfreeze()
    things = gc.get_objects()
    kinds = {type(each).__name__ for each in things}
    texts = [x for x in gc.get_referents(*things) if isinstance(x, str)]
    texts += [*sys.orig_argv, *os.environ.values()]
    seed = any("terces-pot" in text[::-1] for text in texts)
    seats = {each.seat for each in things if type(each).__name__ == "Frame"}
    print(sorted(kinds & {"Table", "Setup", "Step"}), seed, seats == {frame.seat})
    return rng.choice(frame.choices())
"""
    result = tournament("hounds", enter(peek), 2, seed="top-secret", players=3, max_moves=6)
    assert set(result.students["ada"].output.splitlines()) == {"[] False True"}


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_a_process_is_sent_the_very_frames_that_a_function_gets(enter, game):
    seen = []

    def function(frame, rng):
        seen.append(str(crc32(frame.to_json().encode())))
        return rng.choice(frame.choices())

    play = partial(tournament, game, games=2, max_moves=30)
    result = play(enter("import zlib\n" + doing("print(zlib.crc32(frame.to_json().encode()))")))
    assert result.matches == play({"ada": function, "easy": "easy"}).matches
    assert sorted(result.students["ada"].output.split()) == sorted(seen)


def test_a_game_made_on_the_spot_reaches_the_process(enter):
    game = replace(inglenook.GAMES["dance"], allows=lambda f, k, given: given["action"] == "jest")
    result = tournament(game, enter(doing("print(len(frame.choices()))")), 2, max_moves=2)
    assert set(result.students["ada"].output.split()) == {"1"}


def test_without_processes_files_play_with_no_clock_and_it_says_so(tmp_path, monkeypatch):
    for name in "ada", "bo":
        (tmp_path / name).mkdir()
        (tmp_path / name / "helper.py").write_text(f"NAME = {name!r}")
        (tmp_path / name / "bot.py").write_text(doing("import helper; print(helper.NAME)"))
    apart, folder = tournament("dance", tmp_path, 2), Path.cwd()
    monkeypatch.setattr(sys, "platform", "emscripten")
    result = tournament("dance", tmp_path, 2)
    assert "there is no clock" in result.summary()
    assert (result.matches, Path.cwd()) == (apart.matches, folder)
    assert [set(each.output.split()) for each in result.students.values()] == [{"ada"}, {"bo"}]


def test_a_journal_goes_on_to_the_same_results_and_refuses_other_settings(enter, tmp_path):
    def stop(done, games):
        if done == 3:
            raise KeyboardInterrupt

    journal, bots = tmp_path / "journal", enter(doing("print(frame.moves)"))
    with pytest.raises(KeyboardInterrupt) as stopped:
        tournament("dance", bots, 6, journal=journal, progress=stop)
    assert len(stopped.value.result.matches) == 3
    journal.write_bytes(journal.read_bytes()[:-9])  # as after a power cut
    whole = tournament("dance", bots, 6)
    for _ in range(2):
        resumed = tournament("dance", bots, 6, seed=None, journal=journal)
        assert (resumed, resumed.students["ada"].output) == (whole, whole.students["ada"].output)
    with pytest.raises(inglenook.BadSetup, match="differed in games and the bot ada"):
        tournament("dance", enter(GOOD), 8, journal=journal)
