"""A designer's game can have all that ours have, and gets defaults for what it leaves out."""

import asyncio

import pytest

import inglenook
from inglenook import GAMES, BadSetup
from inglenook.games import find_game
from inglenook_apps import lab, play
from inglenook_apps.drawing.cover import cover
from inglenook_apps.widgets.games import board_for
from inglenook_site.builder import BuildError, Site
from inglenook_site.builder.inputs.contents import contents
from inglenook_site.builder.inputs.settings import Settings
from inglenook_site.builder.lessons.pages import add_lessons
from inglenook_site.builder.web import branding
from inglenook_site.own.mistakes import Mistake
from inglenook_site.translation import own as own_languages
from inglenook_site.translation import shipped
from support.copied_game import COPY, MATCHES, PARTS, copy_out, site_in
from support.guided import follow
from support.screens import Clicker

BOARD = "from inglenook_apps.widgets import Board\nclass BOARD(Board):\n    game = GAME\n"
BESIDE = "from inglenook_apps.kit.assets import beside\n"


@pytest.fixture(autouse=True)
def every_game(monkeypatch):
    monkeypatch.delenv("INGLENOOK_GAMES", raising=False)


def one_file(folder, *code):
    (folder / "heap.py").write_text("\n".join([MATCHES, *code]), encoding="utf-8")
    return site_in(folder, 'games = ["heap.py"]')


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_one_of_ours_lacks_nothing(game, tmp_path):
    def drawn(table):
        screen = Clicker(play(table))
        pages = [page for page in screen.screen.parts if page not in ("setup", "lists")]
        found = [screen.board.css, screen.html]
        for page in pages:
            screen.device.open_page(page)
            found.append(screen.html)
        return [html.replace(f"shell {table.game.id}", "") for html in found]

    with site_in(tmp_path, copy_out(game, tmp_path)) as settings:
        _, own = contents(settings, None)
        ours, copy = (inglenook.selfplay(each, "same", max_moves=25) for each in (game, COPY))
        assert not board_for(copy.game).__module__.startswith("inglenook")
        assert drawn(copy) == drawn(ours)
        assert cover(COPY) == cover(game)
        assert {f"{COPY}/{name}" for name in ("board.css", "cover.svg", "lab.py")} <= set(
            own.owners
        )
        assert len(lab(COPY).charts) == len(lab(game).charts) > 0
        wanted = {(each.id, each.context) for each in shipped.read_template(game)}
        assert wanted <= {(each.id, each.context) for each in own.messages}
        with own_languages.in_use(own.catalogues):
            assert copy.story(language="es") == ours.story(language="es") != ours.story()


def test_a_game_with_no_board_can_be_ended_and_has_a_lab(tmp_path):
    with one_file(tmp_path) as settings:
        contents(settings, None)
        screen = Clicker(play("matches"))
        assert "Teach us" not in screen.text
        screen.click("Quick start", "Menu", "Correct or end the game", "End the game here")
        assert "The players end the game here." in screen.text
        assert "The game is over" in screen.text
        assert not screen.click("Undo").device.table.over

        simulation = lab("matches").simulation
        assert simulation.ruling.options == {"The last match": "loses", "Heap": "heap"}
        simulation.ruling.value, simulation.games.value = "heap", 10
        simulation.second.value = 5
        asyncio.run(simulation.run())
        lengths = [sum(row["moves"] for row in rows) for rows in simulation.rows.values()]
        assert lengths[0] > lengths[1]
        assert simulation.measure.options == [
            "Moves",
            "Score of North",
            "Score of South",
            "Winner: North",
            "Winner: South",
        ]


def test_a_game_with_nothing_to_compare_has_no_lab(tmp_path):
    plain = """
from dataclasses import replace
GAME = replace(GAME, options=(), rulings=(), start=lambda setup: State(setup.players, 13, False))
"""
    with one_file(tmp_path, plain) as settings:
        games, own = contents(settings, None)
        assert Site(tmp_path, games, settings, own=own).labs() == []
        with pytest.raises(BadSetup, match="Matches has no lab"):
            lab("matches")


def test_one_file_brings_every_part(tmp_path):
    with one_file(tmp_path, *PARTS) as settings:
        contents(settings, None)
        board = board_for(find_game("matches"))
    # As in a notebook, where no settings name the game.
    screen = Clicker(play(board, learn=True))
    assert board.cover.strip() in screen.html
    screen.click("Next", "Just me and the computer")
    assert "Sheets" in screen.text and "Coach" in screen.text
    assert {tip.words for tip, _ in follow(screen)} == {board.guide.tips[0].words}
    assert board.guide.closing in screen.text
    screen.click("Carry on", "Menu", "Correct or end the game", "Put one back")
    assert "A match goes back on the heap." in screen.text
    assert len(lab(board).charts) == 1


def test_files_beside_a_game_go_with_it(tmp_path):
    (tmp_path / "art").mkdir()
    for name in "art/cover.png", "playtest.json":
        (tmp_path / name).write_bytes(b"\x89PNG")
    code = BESIDE, BOARD + '    cover = beside(__file__, "art/cover.png")'
    with one_file(tmp_path, *code) as settings:
        assert set(contents(settings, None)[1].sources) == {"heap.py", "art/cover.png"}
        assert '<image href="data:image/png;base64,iVBORw=="' in cover("matches")


def test_a_drawing_programs_styles_stay_inside_its_cover():
    class Board:
        cover = '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"><style/></svg>'

    assert "<style" not in cover("any", Board)
    assert "data:image/svg+xml;base64," in cover("any", Board)


@pytest.mark.parametrize(
    "code, words",
    [
        (BOARD + '    cover = "cover.svg"', "cover takes SVG, or a file"),
        (BOARD + '    cover = "<svg>" + " " * 500_000', "over 300 kB"),
        (BOARD + '    guide = "Take some."', "guide must be a Guide"),
        (BOARD + "    def lab(self, game, frame): pass", "lab must be a class method"),
        (BESIDE + "def art(name): return beside(__file__, name)", "Write the file's name out"),
        (BESIDE + 'def art(): return beside(__file__, "no.png")', "There is no file no.png"),
    ],
)
def test_a_wrong_part_gets_a_sentence_and_its_line(code, words, tmp_path):
    line = f"{MATCHES}\n{code}".count("\n") + 1
    with (
        one_file(tmp_path, code) as settings,
        pytest.raises(Mistake, match=f"line {line}: .*{words}"),
    ):
        contents(settings, None)


def test_a_site_has_only_the_lessons_that_it_chooses(tmp_path):
    def chosen(**given):
        return [lesson.file for lesson in Settings(given).lessons()]

    assert len(chosen()) == len(chosen(games=["dance"], lessons=True)) > 2
    assert chosen(lessons=["5-rulings", "1-tour"]) == ["5-rulings.ipynb", "1-tour.ipynb"]
    with pytest.raises(BuildError, match=r"no lesson called tour\. The lessons are 1-tour, "):
        chosen(lessons=["tour"])
    settings = Settings({"games": ["dance"]})
    site = Site(tmp_path, ("dance",), settings, own=contents(settings, None)[1])
    add_lessons(site)
    assert (site.files, site.lobby) == ({}, [])


@pytest.mark.parametrize(
    "text, words",
    [
        ('\n[colours]\naccent = "blue"', "line 3: Give a colour for light and one for dark"),
        ('colours.ink = ["#000000", "red; }"]', "line 1: Give a colour"),
        ('[colours]\ntext = ["#000000", "#ffffff"]', "line 2: There is no colour called text"),
        ('logo = "logo.pdf"', "line 1: The logo's name must end in"),
        ('logo = "logo.png"', "line 1: There is no file"),
        ("lessons = 3", "line 1: The setting lessons must be a list, or true or false"),
    ],
)
def test_a_wrong_logo_or_colour_gets_a_sentence_and_its_line(text, words, tmp_path):
    with pytest.raises(BuildError, match=words), site_in(tmp_path, text) as settings:
        contents(settings, None)


def test_a_build_warns_of_colours_that_are_hard_to_read(tmp_path, capsys):
    branding.add_branding(Site(tmp_path, (), Settings({})))
    assert not any(capsys.readouterr())
    site = Site(tmp_path, (), Settings({"colours": {"accent": ["#ffd000", "#ffd000"]}}))
    branding.add_branding(site)
    [said] = "".join(capsys.readouterr()).splitlines()
    assert "In the light colours, accent is hard to read on page" in said
    assert branding.palette(site, "light")["on-accent"] == "#111111"
