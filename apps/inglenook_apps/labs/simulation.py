"""Bots play the same seeds under two settings of one ruling, a game at a time."""

import asyncio
from collections.abc import Callable, Mapping
from statistics import fmean
from textwrap import fill
from typing import Any

import panel as pn
from panel.io.document import unlocked

import inglenook
from inglenook import BadSetup, Frame, Game
from inglenook.basics.grammar import quoted_if_sentence
from inglenook.experiments.intervals import interval, scale
from inglenook.fields import Number, Pick
from inglenook.game import LEVEL_NAMES, SEARCH, Ruling
from inglenook.games import find_game
from inglenook.languages import current_language, reading_in
from inglenook.markup import h
from inglenook.messages import _, capitalized, joined, ngettext, reason
from inglenook_apps.kit.comparable import comparable
from inglenook_apps.kit.language import widget_text
from inglenook_apps.labs.charts import Bars
from inglenook_apps.labs.style import card, grid, words

Row = dict[str, Any]
Measures = Mapping[str, Callable[[Row], float]]
_MOST_SETTINGS = 100  # of a number
MOST_MOVES = 600  # some bots would play on for ever
_PAUSE = 0.005  # seconds between games, so that clicks get handled


class Simulation(pn.viewable.Viewer):
    """A lab's "Does a ruling matter?" panel.

    Args:
        game: The game.
        frame: A game in play, whose other rulings the bots then use.
        ruling: The name of the ruling that is chosen at first. Blank for the game's first.
        measures: What to average: by its label, a function of a row from `inglenook.simulate`. It
            may also be a function that returns those, given the rows so far.
        bots: The level that is chosen at first.
        options: Whether the game's options can be compared too.

    Attributes:
        rows: The games of the last run, by setting.
    """

    def __init__(
        self,
        game: str | Game[Any, Any],
        frame: Frame[Any] | None,
        ruling: str,
        measures: Measures | Callable[[list[Row]], Measures],
        bots: str = "easy",
        *,
        options: bool = False,
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call,unused-ignore]
        self.game, self._measures = find_game(game), measures
        self._language = current_language()  # callbacks come later
        self._rulings = dict(frame.rulings) if frame else {}
        rules = {each.choice.name: each for each in self.game.rulings if each.choice}
        self._settable = {each.name: rules[each.name] for each in comparable(self.game.choices)}
        for each in comparable(self.game.options) if options else ():
            self._settable[each.name] = Ruling(each.name, each.label, each.note, "house", each)
        if not self._settable:
            raise BadSetup(f"{self.game.title} has no ruling with a choice to compare.")
        self.rows: dict[str, list[Row]] = {}
        self._stopped = False

        select: Any = pn.widgets.Select
        labels = {self._text(each.label): name for name, each in self._settable.items()}
        ruling = ruling or next(iter(self._settable))
        self.ruling = select(label=self._text(_("Ruling")), options=labels, value=ruling)
        self.first, self.second = (
            select(label=self._text(_("First setting"))),
            select(label=self._text(_("Second setting"))),
        )
        levels = [level for level in self.game.levels if level != SEARCH]
        self.bots = select(
            label=self._text(_("Bots")),
            options={self._text(capitalized(LEVEL_NAMES[level])): level for level in levels},
            value=bots if bots in levels else levels[-1],
        )
        self.games: Any = pn.widgets.IntSlider(
            label=self._text(_("Games each")), start=10, end=200, step=10, value=30
        )
        self.measure = select(label=self._text(_("Measure")))
        self._offer_measures()
        self.start = pn.widgets.Button(
            label=self._text(_("Run")), color="primary", on_click=self.run
        )
        self.stop = pn.widgets.Button(
            label=self._text(_("Stop")), disabled=True, on_click=self.halt
        )
        self.progress: Any = pn.widgets.Progress(value=0, active=False)
        self.status, self._rule = words(), words()
        self.chart = Bars(_("The two settings"), _("Average a game"), _("Setting"), chances=False)
        self._results = pn.Column(self.chart, visible=False, sizing_mode="stretch_width", margin=0)
        self._show_settings(ruling)
        pn.bind(self._show_settings, self.ruling, watch=True)
        pn.bind(self._draw, self.measure, watch=True)
        about = _("Bots play whole games, from the same seeds, under two settings of one ruling.")
        self._heading = words(h("h2", _("Does a ruling matter?")) + h("p", about))
        self._set_status(_("Press Run, and the averages appear here as the games are played."))

    def __panel__(self) -> pn.Column:
        choices = grid(self.first, self.second, self.bots, self.games, least=130, gap=16)
        buttons = grid(self.start, self.stop, least=100, gap=16)
        sides = (
            (self.ruling, self._rule, choices, buttons),
            (self.measure, self.progress, self.status, self._results),
        )
        return card(
            self._heading,
            grid(*(grid(*side, least=9999) for side in sides), least=400),
        )

    async def run(self, event: object = None) -> None:
        """Play the games, until they are done or Stop is pressed."""
        if self.start.disabled:
            return
        name, level, games = self.ruling.value, self.bots.value, self.games.value
        settings = {
            label: value
            for side in (self.first, self.second)
            for label, value in side.options.items()
            if value == side.value
        }
        if len(settings) < 2:
            self._set_status(_("Choose two different settings to compare."))
            return
        self.rows, self._stopped = {label: [] for label in settings}, False
        self.progress.param.update(value=0, max=games)
        self._results.visible = False
        self._lock(True)
        refusal = ""
        try:
            for n in range(games):
                self._set_status(
                    _("Playing game {n} of {total} under each setting.").format(
                        n=n + 1, total=games
                    )
                )
                if not await self._play_pair(name, settings, level, f"lab-{n}"):
                    break
                self.progress.value = n + 1
                self._offer_measures()
                self._draw(self.measure.value)
        except BadSetup as error:  # such as a setting that needs people
            refusal = reason(error)
        finally:
            self._lock(False)
            done = self.progress.value
            played = ngettext(
                "{ruling}. Played {n} game under each setting.",
                "{ruling}. Played {n} games under each setting.",
                done,
            )
            stopped = ngettext(
                "{ruling}. Stopped after {n} game under each setting.",
                "{ruling}. Stopped after {n} games under each setting.",
                done,
            )
            ending = played if done == games else stopped
            label = quoted_if_sentence(self._settable[name].label)
            self._set_status(refusal or ending.format(ruling=label, n=done))

    def halt(self, event: object = None) -> None:
        self._stopped = True

    async def _play_pair(self, name: str, settings: dict[str, Any], level: str, seed: str) -> bool:
        """Keeps both games or neither, so that the two averages are always of the same seeds."""
        pair, is_option = {}, name in self.game.usual_options
        for label, value in settings.items():
            await asyncio.sleep(_PAUSE)  # the browser's Python has no threads
            if self._stopped:
                return False
            [pair[label]] = inglenook.simulate(
                self.game,
                1,
                seed=seed,
                bots=level,
                options={name: value} if is_option else None,
                rulings=self._rulings if is_option else self._rulings | {name: value},
                max_moves=MOST_MOVES,
                progress=False,
            )
        for label, row in pair.items():
            self.rows[label].append(row)
        return True

    def _offer_measures(self) -> None:
        rows = [row for each in self.rows.values() for row in each]
        given = self._measures(rows) if callable(self._measures) else self._measures
        self.measures = {self._text(name): each for name, each in given.items()}
        chosen = self.measure.value if self.measure.value in self.measures else None
        self.measure.param.update(
            options=list(self.measures), value=chosen or next(iter(self.measures))
        )

    def _show_settings(self, name: str) -> None:
        ruling = self._settable[name]
        field: Any = ruling.choice
        usual = self._rulings.get(name, field.default)
        if isinstance(field, Pick):
            options: dict[str, Any] = {self._text(o.label): o.value for o in field.options}
        elif isinstance(field, Number):
            step = 1 + (field.high - field.low - 1) // _MOST_SETTINGS
            numbers = {*range(field.low, field.high, step), field.high, usual}
            options = {str(n): n for n in sorted(numbers)}
        else:
            options = {self._text(_("No")): False, self._text(_("Yes")): True}
        values = list(options.values())
        other = values[values.index(usual) - 1] if usual != values[0] else values[1]
        self.first.param.update(options=options, value=usual)
        self.second.param.update(options=options, value=other)
        with reading_in(self._language):
            label = h("strong", field.label, ":" * (field.in_sentence is field.label))
            self._rule.value = (ruling.text and h("p", ruling.text)) + h("p", label)

    def _draw(self, measure: str) -> None:
        if not all(self.rows.values()) or not self.rows:
            return
        found = {label: list(map(self.measures[measure], r)) for label, r in self.rows.items()}
        means = {fill(label, 16): fmean(values) for label, values in found.items()}
        possible = scale(value for values in found.values() for value in values)
        margins = {}
        for (label, mean), values in zip(means.items(), found.values(), strict=False):
            low, high = interval(values, possible)
            if low is not None and high is not None:
                margins[label] = max(mean - low, high - mean)
        note: str = _(
            "A grey line is a rough 95% interval: where two overlap much, it may be luck."
        )
        if cut := sum(not row["finished"] for rows in self.rows.values() for row in rows):
            long = ngettext(
                "{n} game had to stop at {moves} moves.",
                "{n} games had to stop at {moves} moves.",
                cut,
            )
            note = joined(" ", (note, long.format(n=cut, moves=MOST_MOVES)))
        with unlocked():
            self.chart.plot.title.text = measure
        self.chart.update({measure: means}, note, margins)
        self._results.visible = True

    def _lock(self, running: bool) -> None:
        for widget in self.ruling, self.first, self.second, self.bots, self.games, self.start:
            widget.disabled = running
        self.stop.disabled = not running

    def _set_status(self, sentence: str) -> None:
        self.status.value = h("p", self._text(sentence), role="status")

    def _text(self, text: str) -> str:
        with reading_in(self._language):
            return widget_text(text)
