"""An own site's catalogues: the template, the report, and what the build refuses."""

from codecs import BOM_UTF8
from pathlib import Path
from unittest.mock import patch

import pytest

import inglenook
from inglenook import languages
from inglenook_site.builder.inputs.settings import read_settings
from inglenook_site.cli import main
from inglenook_site.translation import catalogues
from support.own_site import edit, line_of, own_folder

TAKES = 'msgid "{name} takes {n}."\nmsgstr '


@pytest.fixture
def folder(tmp_path, monkeypatch, capsys):
    monkeypatch.delenv("INGLENOOK_GAMES", raising=False)
    with (
        own_folder(tmp_path / "ours") as made,
        patch.dict(languages.LANGUAGES),
        patch.dict(languages._added),
    ):
        monkeypatch.chdir(made)
        capsys.readouterr()
        yield made
    languages.catalogues_changed()


@pytest.fixture
def french(folder, capsys):
    assert main(["translations", "template", "fr"]) == 0
    edit(folder / "inglenook.toml", '"es.po"]', '"es.po", "fr.po"]')
    edit(folder / "fr.po", TAKES + '""', TAKES + '"{name} en prend {n}."')
    capsys.readouterr()
    return Path("fr.po")


def test_the_starter_is_translated_whole(folder, capsys):
    assert main(["translations", "missing"]) == 0
    assert "es: 0 of " in capsys.readouterr().out


def test_the_template_has_the_sites_own_words_and_ours(folder):
    assert main(["translations", "template"]) == 0
    template = catalogues.read(folder / "messages.pot")
    for text in "Play it", "Pick one, and pull up a chair.", "A long night", "Your games":
        assert template.get(text)
    places = {name for message in template for name, _ in message.locations}
    assert not [name for name in places if "/hounds/" in name]


def test_new_text_is_reported_and_added_without_losing_a_translation(folder, capsys):
    edit(folder / "chestnuts.py", '_("Play it")', '_("Lay it down")')
    assert main(["translations", "missing"]) == 1
    assert "  Lay it down" in capsys.readouterr().out
    assert main(["translations", "template", "es"]) == 0
    assert "1 of " in capsys.readouterr().out
    written = (folder / "es.po").read_text(encoding="utf-8")
    assert '#~ msgstr "Jugarla"' in written and "Your games" not in written
    main(["translations", "missing"])
    line = line_of(folder / "es.po", 'msgid "Lay it down"')
    assert f"es.po, line {line}: Lay it down" in capsys.readouterr().out


@pytest.mark.parametrize("saved", [bytes, lambda data: BOM_UTF8 + data.replace(b"\n", b"\r\n")])
def test_a_new_language_is_used_and_falls_back_to_english(french, saved):
    french.write_bytes(saved(french.read_bytes()))
    settings = read_settings()
    table = inglenook.selfplay(settings.game_files()["chestnuts"].game, "story")
    Path("save.json").write_text(table.save(), encoding="utf-8")
    assert main(["story", "save.json"]) == 0
    assert languages.LANGUAGES["fr"] == "Français"
    with languages.reading_in("fr-CA"):
        log = " ".join(languages.translate(line.text) for line in table.frame().log)
    assert " en prend " in log and "The game goes to" in log


@pytest.mark.parametrize(
    ("old", "new", "at", "cause"),
    [
        ("{name} en", "{nom} en", 'msgid "{name} takes', "{nom} is not a placeholder"),
        ("prend {n}", "prend", 'msgid "{name} takes', "lacks {n}"),
        ('msgstr "{name} en', 'msgtsr "{name} en', "msgtsr", "keyword"),
        ('"Language: fr', '"Language: French', '"Language: ', "by its code"),
        (" plural=(", " plural=(x", '"Plural-Forms', "rule for plurals"),
    ],
)
def test_a_broken_catalogue_stops_the_build(french, capsys, old, new, at, cause):
    edit(french, old, new)
    assert main(["build", "out"]) == 1
    said = capsys.readouterr().err
    assert said.startswith(f"fr.po, line {line_of(french, at)}: ") and cause in said
    assert not Path("out").exists()


@pytest.mark.parametrize("code", ["en-XA", "ar-XB"])
def test_a_pseudo_language_is_written_whole(folder, code):
    assert main(["translations", "template", code]) == 0
    edit(folder / "inglenook.toml", '"es.po"]', f'"es.po", "{code}.po"]')
    assert read_settings().catalogues()[-1].language == code
    assert main(["translations", "missing"]) == 0


@pytest.mark.parametrize("code", ["French", "en", "../fr"])
def test_a_language_is_named_by_its_code(folder, capsys, code):
    assert main(["translations", "template", code]) == 1
    assert "a code such as fr" in capsys.readouterr().err
