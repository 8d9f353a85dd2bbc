"""A designer's usual mistakes each get a line and a sentence from `inglenook check`."""

from pathlib import Path

import pytest

from inglenook_site.cli import main
from inglenook_site.commands.init import STARTER
from inglenook_site.own import checks, twins
from support.editing import forgetting_games
from support.own_site import edit, line_of

PARTS = """

import panel as pn
from inglenook.markup import h
from inglenook_apps.device.guide import Card, Guide, Tip
from inglenook_apps.kit.actions import act, action
from inglenook_apps.widgets import Board


def easy(frame, rng):
    ask = frame.asks[0]
    return ask.kind, {ask.fields[0].name: ask.fields[0].options[0].value}


GAME = replace(GAME, bots={"easy": easy})


class Counter(Board):
    game = GAME
    guide = Guide(
        cards=(Card("The office", "Passengers come."),),
        tips=(Tip(("tell",), lambda view: view["at_the_counter"], "Pick one.", field="thing"),),
        done=lambda view: any(view["thanks"].values()),
        closing="That is all.",
    )

    def draw_picture(self, frame):
        return h("button", "Ring", **act(self.on_ring))

    @action
    def on_ring(self):
        self.rung = True

    def draw_controls(self, frame, ask):
        first = {"thing" if ask.kind == "tell" else "clerk": ask.fields[0].options[0].value}
        return h("button", "Go", **self.plays(ask, **first))

    def draw_details(self, frame):
        return h("p", len(frame.view["thanks"]))

    def coach_for(self, frame):
        return lambda: h("p", "Even", frame.moves)

    @classmethod
    def lab(cls, game, frame=None):
        from inglenook_apps.labs.layout import Lab

        slider, text = pn.widgets.IntSlider(start=1, end=5, value=3), pn.pane.HTML()

        def draw(clerks):
            text.object = str(1 / clerks)

        return Lab("Odds", "How likely?", [slider], [text], pn.bind(draw, slider, watch=True))


BOARD = Counter
"""

# The words to change, what they become, the words on the line to blame, and part of the sentence.
MISTAKES = {
    "bot": ("frame.asks[0]", "frame.akss[0]", "akss", "Did you mean 'asks'?"),
    "bot's move": ("return ask.kind,", "return 'tel',", "def easy", "easy bot's move was refused"),
    "bot's level": ('{"easy": easy}', '{"hard": easy}', "def easy", "choose the bot 'hard'"),
    "bot's arguments": ("easy(frame, rng)", "easy(frame)", "def easy", "takes (frame, rng)"),
    "arguments": ("view(state, seat)", "view(state)", "def view", "takes (state, seat)"),
    "minutes": ("most=5,", "most=5,\n    minutes=20,", "minutes=", "as in (10, 20)"),
    "key": ('fields["thing"]', 'fields["thign"]', "thign", "Did you mean 'thing'?"),
    "keyword": ("secret=True", "secrte=True", "secrte", "Did you mean 'secret'?"),
    "import": ("Drawn, Line", "Drawn", "Line(state", "from inglenook.lines import Line"),
    "comma": ("(vote,)", "(vote)", "(vote)", "needs a comma"),
    "style": ('"speech"', '"speach"', "speach", "Use heading, story, speech"),
    "changed state": (
        "    most = max(map",
        "    state.queue = ()\n    most = max(map",
        "state.queue = ()",
        "replace(",
    ),
    "no return": (
        "return replace(state, clerks=tuple",
        "replace(state, clerks=tuple",
        "def apply",
        "lack its return",
    ),
    "empty hand": (
        "    if not state.queue:\n        return ()\n",
        "",
        '"tell", _',
        "too few options",
    ),
    "same id": ('"map": "half', '"key": "half', '"key": "half', "'key' is here twice"),
    "audience": ("Line(fetches,", "Line(fetches, audience='Bob',", "def apply", "is for 'Bob'"),
    "score": ('view["thanks"][seat]', 'view["thank"][seat]', "score=", "Did you mean 'thanks'?"),
    "sheets": ("len(frame.view[", "len(frame.veiw[", "veiw", "Did you mean 'view'?"),
    "coach": ('"Even", frame.moves', '"Even", frame.mvoes', "mvoes", "AttributeError"),
    "hook": ("def draw_details", "def draw_detials", "detials", "Did you mean 'draw_details'?"),
    "action": ("self.rung = True", "self.rung = Ture", "Ture", "pressing the board's buttons"),
    "button": ('{"thing" if', '{"thign" if', "def draw_controls", "Its fields are: thing, tale"),
    "tip": ('view["at_the_counter"], "Pick', 'view["counter"], "Pick', "Pick one", "guided round"),
    "tip's kind": ('Tip(("tell",)', 'Tip(("say",)', "Pick one", "the kinds of ask are"),
    "tip's field": ('field="thing"', 'field="card"', "Pick one", "names the field 'card'"),
    "lab": ("start=1, end=5", "start=0, end=5", "1 / clerks", "met in the lab"),
}


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(checks, "_check_saves", lambda file, tables: None)  # these two are slow
    monkeypatch.setattr(twins, "compare", lambda file, table: 0)
    source = (STARTER / "lost_property.py").read_text(encoding="utf-8")
    Path("office.py").write_text(source + PARTS, encoding="utf-8")
    with forgetting_games(tmp_path):
        yield Path("office.py")


def test_check_runs_all_that_a_game_brings(game, capsys):
    assert main(["check", game.name, "--games=1"]) == 0
    said = capsys.readouterr().out
    for passed in "easy bot plays", "board works", "showed 1 of 1 tips", "took 3 changes":
        assert passed in said


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_has_its_line_and_a_sentence(game, capsys, mistake):
    old, new, at, cause = MISTAKES[mistake]
    edit(game, old, new)
    assert main(["check", game.name, "--games=1"]) == 1
    said = capsys.readouterr().err
    assert said.startswith(f"office.py, line {line_of(game, at)}: ")
    assert cause in said


def test_a_mistake_in_a_bot_stops_a_build(game, capsys):
    Path("inglenook.toml").write_text('games = ["office.py"]', encoding="utf-8")
    edit(game, *MISTAKES["bot"][:2])
    assert main(["build", "out", "--games=lost-property"]) == 1
    assert capsys.readouterr().err.startswith(f"office.py, line {line_of(game, 'akss')}: ")
