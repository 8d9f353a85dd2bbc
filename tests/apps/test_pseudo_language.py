"""Every screen of every game in the pseudo-language, where unmarked English stands out."""

import asyncio
from itertools import chain

import panel as pn
import pytest

import inglenook
from inglenook.languages import reading_in
from inglenook.markup import h, join
from inglenook_apps import lab, play
from inglenook_apps.drawing.lookup import guide_for
from inglenook_apps.kit.spotlight import controls
from inglenook_apps.pages.screen_part import Drawer
from inglenook_apps.pages.tv import TvContent, open_questions, tv
from support.languages import english_left, proper_names, pseudo_language
from support.one_screen import actions
from support.screens import Clicker

games = pytest.mark.parametrize("game", inglenook.GAMES)
SHORT = {"harm": [{"harm": 5}] * 10}
TABLES = [
    ("dance", {}, {}),
    ("dance", {"mode": "collaboration"}, {}),
    ("dulse", {"minutes": 5}, {}),
    ("dust-devils", {}, SHORT),
    ("dust-devils", {"characters": "own"}, SHORT | {"cards": "real"}),
    ("hounds", {"pirates": "own"}, {}),
    ("hounds", {}, {"cards": "real"}),
    ("wine-dark-sea", {}, {"syllables": True}),
    ("wine-dark-sea", {"crew": "own"}, {"dice": "own", "spending": "open", "chart": False}),
]


def folds(html):
    """The closed folds and list entries, each with a key. The entries of one list share theirs."""
    for each in controls(html):
        closed = each.action == "lists.open" or each.attributes.get("aria-expanded") == "false"
        if closed and each.action != "device.open_page":
            yield str(each.arguments | {"at": None}), each


class Reader:
    """Visits a screen's pages, and notes the English in them."""

    def __init__(self, screen):
        self.screen, self.device, self.english = screen, screen.device, {}
        self.allowed = proper_names(self.device.game)

    def read(self, html):
        for word in english_left(html, self.allowed):
            at = html.find(word)
            self.english.setdefault(word, html[max(0, at - 80) : at + 40])

    def read_unfolded(self):
        """Opens each closed fold, and those inside it, and an entry of each list."""
        self.read(self.screen.html)
        opened = set()
        while closed := {k: v for k, v in folds(self.screen.html) if k not in opened}:
            opened |= closed.keys()
            for each in closed.values():
                self.read(self.screen.send(each.action, **each.arguments).html)

    def read_pages(self, drawers):
        for prefix, part in self.screen.screen.parts.items():
            if part.title and isinstance(part, Drawer) == drawers:
                self.screen.send("device.open_page", page=prefix)
                self.read_unfolded()
        self.screen.send("device.open_page")

    def read_texts(self, *texts):
        with reading_in(self.device.language):
            self.read(join(h("p", text) for text in texts))

    def read_tv(self):
        table, board = self.device.table, self.screen.drawing
        with reading_in(self.device.language):
            self.read(tv(table.game, TvContent(table.frame(), open_questions(table)), "", board))


@pytest.fixture
def pseudo():
    """The pseudo-language's code. As in a real callback, the current language stays English."""
    with pseudo_language() as code, reading_in(None):
        yield code


@games
def test_set_up_the_rules_and_the_guide(game, pseudo):
    reader, guide = Reader(Clicker(play(game, language=pseudo))), guide_for(game)
    reader.read_unfolded()
    reader.read_pages(drawers=False)
    reader.read(reader.screen.send("learn.start").html)
    reader.read_pages(drawers=False)
    reader.read_texts(*chain(*guide.cards), *(tip.words for tip in guide.tips), guide.closing)
    assert not reader.english


@pytest.mark.parametrize(("game", "options", "rulings"), TABLES)
def test_a_whole_game(game, options, rulings, pseudo):
    table = inglenook.new(game, seed="words", options=options, rulings=rulings)
    screen, seen = Clicker.at(table), set()
    screen.board.language = pseudo  # after a drawing in English, which a cache might keep
    reader = Reader(screen)
    for _action, kind in actions(screen):
        reader.read(screen.html)
        if kind not in seen:
            seen.add(kind)
            reader.read_unfolded()
            reader.read_pages(drawers=True)
            reader.read_tv()
            reader.read_texts(*table.game.recap(table.frame().view), *table.frame().cues)
    reader.read_pages(drawers=False)
    screen.send("device.open_page", page="story").send("edit.toggle")
    reader.read(screen.html)
    for export in "story.markdown", "story.page", "story.print_sheets":
        reader.read(screen.send(export).browser_commands[-1]["text"])
    reader.read_texts(*(text for line in table.frame().log for text in (line.text, line.plain)))
    reader.read(screen.send("device.pause", paused=True).html)
    assert not reader.english


@games
def test_a_lab(game, pseudo):
    made = lab(game, language=pseudo)
    made.simulation.games.value = 2
    asyncio.run(made.simulation.run())
    slider = made.select(pn.widgets.IntSlider)[0]
    slider.value = slider.start
    words = [each.value for each in made.select(pn.widgets.StaticText)]
    for widget in made.select(pn.widgets.Widget):
        words += widget.label, *getattr(widget, "labels", ())
    for chart in *made.charts, made.simulation.chart:
        chart.tabled.value = chart.tabled.options
        words += chart.note.html, chart.numbers.html, chart.plot.title.text
        words += (axis.axis_label for axis in chart.plot.axis)
        words += (name for name, _column in chart.plot.hover.tooltips)
    assert not english_left(" ".join(filter(None, words)), proper_names(inglenook.GAMES[game]))
