from collections import Counter
from itertools import cycle, islice, product
from random import Random

import nashpy
import numpy as np
import pytest

import inglenook
from inglenook.bots.playing import play_until_over
from inglenook.games.dance import Dancer, Matrix, Position, Rules, advice, payoff_matrix, resolve
from inglenook.games.dance.odds import Search, lead, reserve


def named(values):
    return Matrix(tuple("abcdef"[: len(values)]), tuple("uvwxyz"[: len(values[0])]), values)


def assert_unbeatable(matrix):
    best, values = matrix.equilibrium(), np.array(matrix.values)
    rows, columns = np.array([*best.rows.values()]), np.array([*best.columns.values()])
    assert min(*rows, *columns) >= 0 and (rows.sum(), columns.sum()) == pytest.approx((1, 1))
    assert (min(rows @ values), max(values @ columns)) == pytest.approx((best.value,) * 2, abs=1e-8)
    return best


def test_mixes_match_nashpy_where_the_equilibrium_is_unique():
    rng = Random(1)
    for height, width in product(range(1, 7), repeat=2):
        values = [[rng.uniform(-9, 9) for _ in range(width)] for _ in range(height)]
        best = named(values).equilibrium()
        rows, columns = nashpy.Game(np.array(values)).linear_program()
        assert [*best.rows.values(), *best.columns.values()] == pytest.approx([*rows, *columns])


def test_the_value_of_a_position_matches_nashpy(any_position):
    rng = Random(2)
    for n in range(40):
        matrix = payoff_matrix(any_position(rng), n % 2, turns=1 + (n % 4 == 0))
        game = nashpy.Game(np.array(matrix.values))
        assert assert_unbeatable(matrix).value == pytest.approx(
            game[game.linear_program()][0], abs=1e-6
        )


def test_matrices_full_of_ties_are_solved():
    rng = Random(3)
    for _ in range(500):
        assert_unbeatable(named([[rng.randint(-1, 1) for _ in range(6)] for _ in range(6)]))


def test_every_payoff_agrees_with_resolve(any_position):
    rng = Random(4)
    for _ in range(150):
        position = any_position(rng)
        matrix, mirror = payoff_matrix(position), payoff_matrix(position, 1)
        for one, two in product(position.legal(0), position.legal(1)):
            turn = resolve(*position.dancers, position.distance, one, two, position.rules)
            own, other = (reserve(d.stats, d.elements, position.rules) for d in turn.dancers)
            if not turn.ending:
                expected = (own - other) / (own + other)
            else:
                exhausted = turn.ending.kind == "exhausted"
                expected = (1 if turn.ending.who == (1,) else -1) if exhausted else 0
            assert matrix[one, two] == -mirror[two, one] == expected


def test_two_turns_ahead_is_the_value_of_the_next_matrix():
    position = Position((Dancer(6, 2, 5, 1), Dancer(4, 6, 2, -3)), 1, ("jest", "evade"))
    matrix = payoff_matrix(position, turns=2)
    for pair in product(matrix.rows, matrix.columns):
        turn = resolve(*position.dancers, 1, *pair)
        later = payoff_matrix(Position(turn.dancers, turn.distance, pair)).equilibrium()
        assert matrix[pair] == pytest.approx(later.value)


def test_a_view_is_a_position_and_the_opening_is_fair():
    matrix = payoff_matrix(inglenook.new("dance").frame().view, turns=2)
    assert matrix.equilibrium().value == pytest.approx(0)
    assert matrix._repr_html_().count("<td>") == 37


def test_bad_matrices_and_depths_are_refused():
    for values, cause in ([[1, 2], [3]], "one value"), ([[float("nan")]], "finite"):
        with pytest.raises(ValueError, match=cause):
            named(values)
    with pytest.raises(ValueError, match="turns is a whole number from 1 to 4"):
        payoff_matrix(Position(), turns=9)
    with pytest.raises(ValueError, match="0 or 1"):
        payoff_matrix(Position(), "p1")


def test_a_matrix_names_the_row_that_it_lacks():
    matrix = payoff_matrix(Position(last=("jest", "")))
    with pytest.raises(KeyError, match="'jest' is not a row"):
        matrix["jest", "touch"]
    with pytest.raises(KeyError, match="a row and a column"):
        matrix["touch"]


@pytest.mark.parametrize(
    ("first", "distance", "rules", "cause"),
    [
        (Dancer(will=20), 1, Rules(), "will=20 is past earth=10"),
        (Dancer(balance=-5), 1, Rules(), "balance=-5 is past water=4"),
        (Dancer(water=0), 1, Rules(), "water is a whole number, 1 or more"),
        (Dancer(calm="3"), 1, Rules(), "calm is a whole number"),
        ((10, 6, 0, 0), 1, Rules(), "Give a Dancer"),
        (Dancer(), 1.5, Rules(), "Distance is a whole number"),
        (Dancer(), -1, Rules(), "Distance is a whole number, 0 or"),
        (Dancer(), 1, Rules(lean="up"), "lean is one of"),
        (Dancer(), 1, {"large": 5}, "Give Rules"),
    ],
)
def test_a_position_that_no_bout_could_reach_is_refused(first, distance, rules, cause):
    with pytest.raises(inglenook.MalformedMove, match=cause):
        resolve(first, Dancer(), distance, "touch", "jest", rules)
    with pytest.raises(inglenook.MalformedMove, match=cause):
        payoff_matrix(Position((first, Dancer()), distance, rules=rules))


def test_a_position_may_hold_numpy_integers():
    swept, plain = Dancer(*np.array([5, 2, 3, -1])), Dancer(5, 2, 3, -1)
    assert resolve(swept, swept, 1, "touch", "jest") == resolve(plain, plain, 1, "touch", "jest")
    assert payoff_matrix(Position((swept, swept))) == payoff_matrix(Position((plain, plain)))


def test_easy_takes_the_best_average_of_the_one_turn_matrix(any_position):
    rng = Random(5)
    for _ in range(30):
        position = any_position(rng)
        matrix = payoff_matrix(position)
        sums = dict(zip(matrix.rows, map(sum, matrix.values), strict=True))
        chosen = [sums[act] for act, share in advice.easy_mix(position, 0, False).items() if share]
        assert min(chosen) == pytest.approx(max(sums.values()))


def test_strong_reaches_a_third_turn_within_its_budget():
    position = Position(last=("jest", "jest"))
    search = Search(position, 0, lead(position.rules))
    assert sum(advice._contest_mix(search)) == pytest.approx(1)
    assert 26 < search.opened <= advice.SEARCH_BUDGET


def endings(level, rival, bouts, mode="contest"):
    found = Counter()
    for n in range(bouts):
        table = inglenook.new("dance", seed=n, options={"mode": mode})
        own, other = table.seats[n % 2], table.seats[1 - n % 2]
        levels = {own: level, other: rival}
        players = {s: inglenook.bot("dance", levels[s], f"{n}{s}") for s in table.seats}
        play_until_over(table, players, 400)
        row = table.game.outcome(table.frame().view)
        found[{own: "won", other: "lost"}.get(row["winner"], row["ending"])] += 1
    return found


def test_each_level_beats_the_one_below():
    assert endings("easy", "random", 30)["won"] >= 28
    assert endings("strong", "random", 4)["won"] == 4
    found = endings("strong", "easy", 8)
    assert found["won"] >= max(4, 3 * found["lost"])


def test_strong_breaks_a_stalemate():
    assert endings("strong", "strong", 2)[None] == 0


@pytest.mark.parametrize(
    "habit",
    ["breathe touch", "touch breathe", "jest breathe", "breathe touch breathe jest"],
)
@pytest.mark.parametrize(("own", "rival"), [("p1", "p2"), ("p2", "p1")])
def test_strong_punishes_a_rival_who_goes_round_and_round(habit, own, rival):
    table, strong = inglenook.new("dance"), inglenook.bot("dance", "strong", 0)
    for action in islice(cycle(habit.split()), 20):
        if not table.over:
            table.answer(own, *strong.move(table.frame(own)))
            table.play(rival, "dance", action=action)
    assert table.game.outcome(table.frame().view)["winner"] == own


def test_a_habit_is_believed_only_while_it_lasts():
    table, found = inglenook.new("dance", rulings={"flight": False}), []
    actions = ["breathe", "evade", "jest"] * 2 + ["breathe", "touch"]
    for action, other in zip(actions, cycle(["retreat", "breathe"])):
        table.play("p1", "dance", action=action)
        table.play("p2", "dance", action=other)
        found.append(advice.habit(table.frame().log, 0))
    assert found == [()] * 6 + [("evade", "jest", "breathe", "evade"), ()]


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_a_collaboration_is_steered_to_the_shared_ending(level):
    assert endings(level, "easy", 4, "collaboration")["both"] == 4
    assert endings(level, "random", 20, "collaboration")["both"] >= 7


def test_a_payoff_that_rounds_to_nothing_has_no_minus_sign():
    assert "<td>+0.00</td>" in Matrix(("a",), ("u",), ((-0.001,),))._repr_html_()
