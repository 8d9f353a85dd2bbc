import csv
import io
import json
import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from random import Random

import pandas as pd
import pytest
from distributed import Client, LocalCluster
from scipy import stats

import inglenook
from inglenook import BadSave, BadSetup
from inglenook.experiments.intervals import interval
from inglenook.experiments.ratings import ratings
from inglenook.experiments.schedule import pairings

tournament = partial(inglenook.tournament, seed="tournament", progress=False)
compare = partial(inglenook.compare, progress=False)
FILES = {
    "ada.py": "def careless(frame, rng):\n    return rng.choice(frame.choices())",
    "bo.py": "seen = []\ndef move(f, rng):\n    seen.append(1)\n"
    "    return f.choices()[len(seen) % 3]",
    "cy.py": "import sys\nclass Cy:\n    def move(self, frame):\n        sys.exit(3)\nbot = Cy()",
    "typo.py": "\ndef move(:",
    "quits.py": "raise SystemExit",
    "empty.py": "from inglenook import bot",
}


def careless(frame, rng):
    return rng.choice(frame.choices())


def test_standings_add_up_the_matches_and_each_seed_is_played_from_both_sides():
    result = tournament("dance", {"ada": careless, "house": "easy", "dice": "random"}, games=10)
    assert len(result.matches) == 30
    assert result.standings[0]["bot"] == "house"
    games = pd.DataFrame(result.matches)
    assert set(games.groupby(["seed", "p1_bot", "p2_bot"]).size()) == {1}
    seats = pd.concat(
        pd.DataFrame({"bot": games[f"{s}_bot"], "seed": games.seed, "won": games[f"{s}_score"]})
        for s in ("p1", "p2")
    )
    for row in result.standings:
        means = seats[seats.bot == row["bot"]].groupby("seed").won.mean()
        assert row["score"] == pytest.approx(means.mean())
        assert (row["low"], row["high"]) == interval(list(means), (0, 1))
    assert result.matrix["house", "ada"] == pytest.approx(1 - result.matrix["ada", "house"])


@pytest.mark.parametrize("count", [2, 3, 5, 6, 12, 200])
def test_the_interval_is_students(count):
    values = [Random(n).random() for n in range(count)]
    right = stats.ttest_1samp(values, 0).confidence_interval()
    assert interval(values) == pytest.approx(right, abs=2e-3)


def test_no_interval_has_zero_width_because_a_few_seeds_agreed():
    best, worst = tournament("dance", {"a": "easy", "b": lambda f, rng: None}, games=10).standings
    exact = stats.binomtest(5, 5).proportion_ci()
    assert (best["low"], best["high"]) == pytest.approx(exact)
    assert (worst["low"], worst["high"]) == pytest.approx((0, 1 - exact.low))
    gaps = compare("dance", {}, {"flight": False}, 2, max_moves=2)
    assert all(row["low"] < row["high"] for row in gaps)


@pytest.mark.parametrize("count", [9, 30, 60])
def test_with_rivals_the_pairs_grow_as_the_class_does(count):
    names = [f"bot {n}" for n in range(count)]
    met = [name for pair in pairings([*names, "house/easy"], 6, "s") for name in pair]
    assert ({met.count(name) for name in names}, met.count("house/easy")) == ({7}, count)


@pytest.mark.parametrize("rivals", [4, 10])
def test_a_ratings_interval_holds_the_score_against_the_whole_class(rivals):
    held, errors = [], {"rating": 0, "score": 0}
    for seed in range(10):
        rng, names = Random(seed), [str(n) for n in range(40)]
        skill, true = {a: rng.gauss(0, 1) for a in names}, {a: {} for a in names}
        for a, b in pairings(names, None, ""):  # with luck of the pairing, so that circles arise
            true[a][b] = 1 / (1 + 2.7 ** (skill[b] - skill[a] + rng.gauss(0, 0.7)))
            true[b][a] = 1 - true[a][b]
        seen = {a: {} for a in names}
        for a, b in pairings(names, rivals, str(seed)):
            seen[a][b], seen[b][a] = true[a][b], true[b][a]
        for a, (rating, margin) in ratings(seen).items():
            whole = sum(true[a].values()) / 39
            held.append(abs(rating - whole) <= margin)
            errors["rating"] += abs(rating - whole)
            errors["score"] += abs(sum(seen[a].values()) / rivals - whole)
    assert sum(held) / len(held) >= 0.95
    assert errors["rating"] < errors["score"]


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_in_every_game_each_bot_has_every_seat_and_a_match_replays(game):
    result = tournament(game, {"p2": "easy", "P2": "random"}, games=2, max_moves=150)
    one, other = result.matches
    table = inglenook.replay(one)
    assert (one["forfeit"], other["forfeit"], table.move_count) == ("", "", one["moves"])
    for seat in table.seats:
        assert {one[f"{seat}_bot"], other[f"{seat}_bot"]} == {"p2", "P2"}
        assert one[f"{seat}_score"] == table.score(seat)
    moves = table.rows()
    assert [row["kind"] for row in moves] == [move.kind for move in table.moves]
    assert len({tuple(row) for row in moves}) == 1


@pytest.mark.parametrize(
    ("wrong", "why"),
    [
        (lambda: 1 / 0, "ZeroDivisionError: division by zero (line "),
        (sys.exit, "SystemExit"),
        (lambda: None, "returns (kind, fields), not None"),
        (lambda: ("dance", {"action": "trip"}), "trip"),
        (lambda: ("dance", 7), "7"),
        (lambda: ([], {}), "is a word"),
        (lambda: ("narrate", {"text": "I stall."}), "Only people"),
    ],
)
def test_a_failing_bot_forfeits_and_the_row_says_why(wrong, why):
    def clumsy(frame, rng):
        return wrong() if frame.view.turns else careless(frame, rng)

    result = tournament("dance", [clumsy, careless], games=2, seed="s")
    assert [(row["score"], row["forfeits"]) for row in result.standings] == [(1, 0), (0, 2)]
    row = result.matches[0]
    assert row["reason"].startswith(f"Move {row['moves'] + 1}, seed s-0: ")
    assert why in row["reason"]
    assert (row["forfeit"], row["p1_score"], row["p2_score"]) == ("clumsy", 0, 1)
    assert "p1" in inglenook.replay(row).waiting


def test_a_forfeit_never_pays_where_doing_nothing_scores_best():
    bots = {"idle": lambda frame, rng: None, "a": "easy", "b": "random"}
    assert tournament("hounds", bots, games=2, players=3).standings[-1]["bot"] == "idle"


def test_score_replaces_the_games_own():
    result = tournament("dance", ["easy", "random"], games=2, score=lambda view, s: view.turns)
    assert all(row["first_score"] == row["p2_score"] == row["turns"] for row in result.matches)


def test_a_folder_gives_the_same_results_on_every_executor(tmp_path):
    for name, source in FILES.items():
        (tmp_path / name).write_text(source)
    play = partial(tournament, "dance", games=2, max_moves=30, score=lambda view, s: view.turns)
    result = play(tmp_path)
    assert {row["bot"]: row["forfeits"] > 0 for row in result.standings} == {
        "ada": False,
        "bo": False,
        "cy": True,
    }
    assert sorted(result.left_out) == ["empty.py", "quits.py", "typo.py"]
    assert "(line 2)" in result.left_out["typo.py"]
    for pool in ThreadPoolExecutor(3), ProcessPoolExecutor(2, multiprocessing.get_context("spawn")):
        with pool:
            assert play(tmp_path, executor=pool) == result
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **local) as cluster, Client(cluster) as client:
        assert play(tmp_path, executor=client.get_executor()) == result
        bots = {"ada": lambda frame, rng: rng.choice(frame.choices()), "house": "easy"}
        assert play(bots, executor=client.get_executor()) == play(bots)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"bots": ["easy"]}, "two bots"),
        ({"bots": ["easy", "easy"]}, "Two bots are called"),
        ({"bots": {"a": "easy", "b": 4}}, "A bot is"),
        ({"bots": {"a": "easy", 2: "easy"}}, "name"),
        ({"bots": "nowhere"}, "no folder"),
        ({"games": 0}, "at least one"),
        ({"rivals": 3}, "4 or more"),
        ({"move_time": -1}, "number of seconds"),
        ({"memory": "1GB"}, "number of MB"),
        ({"move_time": 2}, "only for bots from files"),
        ({"players": 3}, "cannot seat"),
        ({"score": "will"}, "needs score="),
        ({"score": lambda view, seat: None}, "gives a number"),
    ],
)
def test_a_bad_tournament_is_refused(arguments, words):
    with pytest.raises(BadSetup, match=words):
        tournament("dance", **{"bots": ["easy", "random"]} | arguments)


def test_a_row_says_what_made_it_and_replays_after_a_csv_or_a_dataframe():
    given = {"bots": [careless, "easy"], "rulings": {"flight": False}, "progress": False}
    rows = inglenook.simulate("dance", 2, seed=7, **given)
    assert (rows[0]["p1_bot"], json.loads(rows[0]["rulings"])) == ("careless", {"flight": False})
    table, frame = inglenook.replay(rows[0]), pd.read_csv(io.StringIO(rows.to_csv()))
    assert (table.over, table.move_count) == (True, rows[0]["moves"])
    read = next(csv.DictReader(io.StringIO(rows.to_csv())))
    for row in read, frame.iloc[0], next(frame.itertuples()):
        assert inglenook.replay(row).save() == table.save()
    for wrong in rows, frame, {"seed": "7-0"}, {"link": rows[0]["link"][:300]}:
        with pytest.raises(BadSave, match=r"row|cut short"):
            inglenook.replay(wrong)


def test_names_stay_text_and_no_zero_is_negative():
    names = ["=1+1", "-a", "@b", "007", "1e5", "TRUE"]
    rows = inglenook.Rows({"bot": name, "score": -0.001} for name in [*names, "<b>"])
    read = list(csv.reader(io.StringIO(rows.to_csv())))[1:]
    assert read == [[name, "-0.001"] for name in [*(f"'{name}" for name in names), "<b>"]]
    drawn = rows[1:]._repr_html_()
    assert ("&lt;b&gt;" in drawn, ">0.00<" in drawn, "-0.00" in drawn) == (True, True, False)


def test_compare_pairs_its_seeds():
    same = compare("dance", {}, {"rulings": {"flight": True}}, 5)
    assert {(row["difference"], row["low"], row["high"]) for row in same} == {(0, 0, 0)}
    result = compare("dance", {}, {"bots": ["easy", "random"], "distance": 1}, 20)
    by_name = {row["column"]: row for row in result}
    gaps = [b["p1_score"] - a["p1_score"] for a, b in zip(result.a, result.b, strict=True)]
    assert by_name["p1_score"]["difference"] == pytest.approx(sum(gaps) / 20)
    assert by_name["winner: p1"]["low"] > 0
    assert result.b[0]["options"] == '{"distance": 1}'
    with pytest.raises(BadSetup, match="no choice called 'flihgt'"):
        compare("dance", {}, {"flihgt": False})


@pytest.mark.parametrize(("game", "moves"), [("dance", 5), ("hounds", 30)])
def test_an_imagined_table_fits_its_frame_and_plays_to_an_end(game, moves):
    table = inglenook.selfplay(game, "world", max_moves=moves)
    frame, rng = table.frame(table.waiting[0]), Random(1)
    worlds = [inglenook.imagine(frame, rng) for _ in range(6)]
    assert {world.frame(frame.seat).view for world in worlds} == {frame.view}
    assert len({repr(world.state) for world in worlds}) > 1
    world, player = worlds[0], inglenook.bot(game, "easy", 1)
    while world.waiting:
        kind, fields = player.move(world.frame(world.waiting[0]))
        world.play(world.waiting[0], kind, **fields)
    assert table.move_count == moves
    with pytest.raises(BadSetup, match="imagined"):
        world.save()
