"""Bots play the same seeds under two settings of one ruling, a game at a time."""

import asyncio
from collections.abc import Callable, Mapping
from statistics import fmean
from textwrap import fill
from typing import Any

import panel as pn
from panel.io.document import unlocked

import inglenook
from inglenook import Frame
from inglenook.experiments.intervals import interval, scale
from inglenook.fields import Flag, Number, Pick
from inglenook.game import LEVEL_NAMES
from inglenook.games import find_game
from inglenook.languages import current_language, reading_in
from inglenook.markup import h
from inglenook.messages import _, capitalized, joined, ngettext
from inglenook_apps.kit.language import widget_text
from inglenook_apps.labs.charts import Bars
from inglenook_apps.labs.style import card, grid, words

Row = dict[str, Any]
MOST_MOVES = 600  # some bots would play on for ever
_PAUSE = 0.005  # seconds between games, so that clicks get handled


class Simulation(pn.viewable.Viewer):
    """A lab's "Does a ruling matter?" panel.

    `measures` names what to average over the rows that `inglenook.simulate` gives.
    `ruling` and `bots` are the first choices. The other rulings come from `frame`, if given.
    """

    def __init__(
        self,
        game: str,
        frame: Frame[Any] | None,
        ruling: str,
        measures: Mapping[str, Callable[[Row], float]],
        bots: str = "easy",
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call,unused-ignore]
        self.game, self.measures = (
            find_game(game),
            {widget_text(name): each for name, each in measures.items()},
        )
        self._language = current_language()  # callbacks come later
        self._rulings = dict(frame.rulings) if frame else {}
        settable = [r for r in self.game.rulings if isinstance(r.choice, Flag | Number | Pick)]
        self._settable = {each.name: each for each in settable}
        self.rows: dict[str, list[Row]] = {}  # of the last run, by setting
        self._stopped = False

        select: Any = pn.widgets.Select
        labels = {self._text(each.label): each.name for each in settable}
        self.ruling = select(label=self._text(_("Ruling")), options=labels, value=ruling)
        self.first, self.second = (
            select(label=self._text(_("First setting"))),
            select(label=self._text(_("Second setting"))),
        )
        self.bots = select(
            label=self._text(_("Bots")),
            options={self._text(capitalized(LEVEL_NAMES.get(b, b))): b for b in self.game.bots},
            value=bots,
        )
        self.games: Any = pn.widgets.IntSlider(
            label=self._text(_("Games each")), start=10, end=200, step=10, value=30
        )
        self.measure = select(label=self._text(_("Measure")), options=list(self.measures))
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
                self._draw(self.measure.value)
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
            self._set_status(ending.format(ruling=self._settable[name].label, n=done))

    def halt(self, event: object = None) -> None:
        self._stopped = True

    async def _play_pair(self, name: str, settings: dict[str, Any], level: str, seed: str) -> bool:
        """Keeps both games or neither, so that the two averages are always of the same seeds."""
        pair = {}
        for label, value in settings.items():
            await asyncio.sleep(_PAUSE)  # the browser's Python has no threads
            if self._stopped:
                return False
            [pair[label]] = inglenook.simulate(
                self.game,
                1,
                seed=seed,
                bots=level,
                rulings=self._rulings | {name: value},
                max_moves=MOST_MOVES,
                progress=False,
            )
        for label, row in pair.items():
            self.rows[label].append(row)
        return True

    def _show_settings(self, name: str) -> None:
        ruling = self._settable[name]
        field: Any = ruling.choice
        if isinstance(field, Pick):
            options: dict[str, Any] = {self._text(o.label): o.value for o in field.options}
        elif isinstance(field, Number):
            options = {str(n): n for n in range(field.low, field.high + 1)}
        else:
            options = {self._text(_("No")): False, self._text(_("Yes")): True}
        usual = self._rulings.get(name, field.default)
        values = list(options.values())
        other = values[values.index(usual) - 1] if usual != values[0] else values[1]
        self.first.param.update(options=options, value=usual)
        self.second.param.update(options=options, value=other)
        with reading_in(self._language):
            self._rule.value = h("p", ruling.text) + h("p", h("strong", field.label, ":"))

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
