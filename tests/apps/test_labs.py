"""The labs, with no browser: what they show, where they start, and their simulations."""

import asyncio
import re
from collections import Counter, defaultdict
from itertools import chain, product
from statistics import fmean

import panel as pn
import pytest
from bokeh.document import Document

import inglenook
from inglenook import GAMES, BadSetup, odds
from inglenook.basics.catalogue import package_of
from inglenook.cards import JOKERS
from inglenook.games.dance import Dancer, Position, payoff_matrix
from inglenook.games.dust_devils import advice
from inglenook.games.dust_devils.rules.showdown import height
from inglenook_apps import lab
from inglenook_apps.boards.dust_devils.lab import DEALS, RULINGS, Deals
from inglenook_apps.kit.assets import read
from inglenook_apps.labs.simulation import MOST_MOVES

games = pytest.mark.parametrize("game", GAMES)


def controls(shown):
    return shown[1][0].select(lambda w: isinstance(w, pn.widgets.IntSlider | pn.widgets.Select))


def control(shown, label):
    return next(widget for widget in controls(shown) if widget.label == label)


def columns(chart):
    return [dict(each.data_source.data) for each in chart.plot.hover.renderers]


def bars(chart):
    """Of the first series."""
    data = columns(chart)[0]
    return dict(zip(data["category"], data["value"], strict=True))


def drawn(shown):
    return [data for chart in shown.charts for data in columns(chart)]


@games
def test_every_control_redraws_in_place_at_both_its_ends(game):
    shown = lab(game)
    plots = [pane.object for pane in shown.select(pn.pane.Bokeh)]
    for widget in controls(shown):
        start, seen = widget.value, [drawn(shown)]
        ends = widget.values if hasattr(widget, "values") else (widget.start, widget.end)
        for widget.value in ends[0], ends[-1]:
            seen.append(drawn(shown))
        widget.value = start
        assert any(each != seen[0] for each in seen), widget.label
    assert [pane.object for pane in shown.select(pn.pane.Bokeh)] == plots
    for chart in shown.charts:
        plot = chart.plot
        assert plot.title.text and plot.xaxis.axis_label and plot.yaxis.axis_label
        assert "@shown" in dict(plot.hover.tooltips).values()
        assert not chart.numbers.html
        chart.tabled.value = ["As a table"]
        assert all(f">{n}<" in chart.numbers.html for data in columns(chart) for n in data["shown"])


@games
def test_a_lab_imports_no_other_game(game):
    """A site may be built with some of the games, and `inglenook.odds` imports them all."""
    source = read(f"boards/{package_of(game)}/lab.py")
    assert not re.search(r"from inglenook import .*odds|inglenook\.odds", source)


@games
def test_a_lab_opens_from_any_point_of_a_game(game):
    table = inglenook.selfplay(game, "labs")
    seats = [None, *table.seats]
    for n, move in enumerate([0, table.move_count // 3, table.move_count // 2, table.move_count]):
        assert all(data["value"] for data in drawn(lab(table.frame(seats[n % len(seats)], move))))


def test_dance_shows_the_matrix_of_the_position_posed():
    shown = lab("dance")
    control(shown, "Will").value, control(shown, "Distance").value = 3, 0
    matrix = payoff_matrix(Position((Dancer(will=3), Dancer()), 0), turns=3)
    leads = [100 * v for row in matrix.values for v in row]
    assert shown.charts[0].source.data["value"] == pytest.approx(leads, abs=1e-9)
    mix = bars(shown.charts[1])
    assert list(mix.values()) == pytest.approx(list(matrix.equilibrium().rows.values()), abs=1e-9)


def test_dulse_makes_room_for_tokens_and_shows_only_what_can_be_reached():
    shown = lab("dulse")
    first, second, _ = controls(shown)
    second.value, first.value = 6, 8
    assert second.value == 2
    assert bars(shown.charts[0]) == {"8-9 ★": 1}


@pytest.mark.parametrize("sizes", [(1, 1, 4, 2), (7, 5, 1, 1), (13, 9, 2, 0), (9, 7, 1, 2)])
def test_dust_devils_samples_what_the_whole_hands_would_show(sizes):
    def shows(rank):
        return rank.strength, height(advice.high_card(rank, RULINGS), RULINGS)

    deals, expected = Deals(), defaultdict(Counter)
    mine, theirs, opponents, jokers = sizes
    hands = (deals.hands(n, theirs if n else mine, jokers) for n in range(1 + opponents))
    for own, *others in zip(*hands, strict=True):
        dealt = [*own, *chain(*others)]
        assert len(set(dealt) - set(JOKERS[jokers:])) == mine + theirs * opponents
        rivals = [shows(advice.strongest(hand)) for hand in others]
        plays = {"To win": advice.strongest(own), "To narrate": advice.for_narration(own, RULINGS)}
        for (aim, rank), (n, what) in product(plays.items(), enumerate(["You win", "You narrate"])):
            expected[what][aim] += all(shows(rank)[n] > rival[n] for rival in rivals) / DEALS
    assert deals.chances(*sizes) == {what: pytest.approx(by) for what, by in expected.items()}


@games
def test_a_slider_changes_nothing_that_would_lay_the_page_out_again(game):
    shown, document, changed = lab(game), Document(), set()
    document.add_root(shown.get_root(document))
    document.on_change(lambda event: changed.add(event.attr))
    slider = shown.select(pn.widgets.IntSlider)[0]
    slider.value = (slider.start + slider.end) // 2 + 1
    assert {"data"} < changed <= {"value", "data", "end", "low", "high", "html"}


def test_the_rising_sea_adds_to_the_other_side():
    shown = lab("wine-dark-sea")
    control(shown, "The rising sea").value, control(shown, "Fate spent").value = 2, 1
    expected = odds.wine_dark_sea_results(1, against=5)
    assert list(bars(shown.charts[0]).values()) == list(expected.values())


def test_hounds_starts_from_a_seats_own_hand_and_shows_a_spectator_none():
    table = inglenook.selfplay("hounds", "labs", max_moves=12)
    hand = table.frame("p2").view.hand
    shown = lab(table, seat="p2")
    assert hand and tuple(w.value for w in controls(shown)[: len(hand)]) == hand
    assert [w.value for w in controls(lab(table))[:3]] == [
        w.value for w in controls(lab("hounds"))[:3]
    ]


@games
def test_a_simulation_averages_what_simulate_gives(game):
    simulation = lab(game).simulation
    simulation.games.param.update(start=2, value=2)
    asyncio.run(simulation.run())
    rulings = {simulation.ruling.value: simulation.second.value}
    given = {"bots": simulation.bots.value, "rulings": rulings, "max_moves": MOST_MOVES}
    rows = list(simulation.rows.values())[1]
    assert rows[1:] == inglenook.simulate(game, 1, seed="lab-1", progress=False, **given)
    for name, measure in simulation.measures.items():
        simulation.measure.value = name
        assert columns(simulation.chart)[0]["value"][1] == fmean(map(measure, rows))
    assert "Played 2 games" in simulation.status.value


def test_stop_is_heard_between_games_and_keeps_what_was_played():
    simulation = lab("dance").simulation

    async def run_and_stop():
        running = asyncio.create_task(simulation.run())
        while simulation.progress.value < 2:
            await asyncio.sleep(0)
        assert simulation.start.disabled
        simulation.stop.clicks += 1
        await running

    asyncio.run(run_and_stop())
    assert [len(rows) for rows in simulation.rows.values()] == [2, 2]
    assert "Stopped after 2 games" in simulation.status.value
    assert simulation.stop.disabled and not simulation.start.disabled


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (("chess",), "no game called"),
        (("dance", "p1"), "goes with a table"),
        ((inglenook.new("dance"), "p9"), "p9"),
    ],
)
def test_bad_arguments_are_refused_in_words(given, words):
    with pytest.raises(BadSetup, match=words):
        lab(*given)
