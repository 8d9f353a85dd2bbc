"""A screen in the reader's language: what follows the reader, and what stays as it was."""

import json
import re

import panel as pn
import pytest

import inglenook
from inglenook.asks import Ask
from inglenook.fields import Rows, Stock, Text
from inglenook.languages import reading_in, translate
from inglenook.markup import h
from inglenook.messages import _
from inglenook_apps import controls, play
from inglenook_apps.device.answer import Answer
from inglenook_apps.device.drafts import Drafts
from inglenook_apps.kit.glossary_links import explained, with_terms_marked
from support.languages import english_left, pseudo_language
from support.screens import Clicker


@pytest.fixture
def pseudo():
    """The pseudo-language's code. As in a real callback, the current language stays English."""
    with pseudo_language() as code, reading_in(None):
        yield code


def dance():
    return inglenook.new("dance", ["Åå", "Øø"], "seed", bots={"p2": "random"})


def in_language(code, text):
    with reading_in(code):
        return translate(text)


def test_the_menu_changes_the_language_and_not_the_save():
    screen = Clicker(play(table := dance()))
    save = table.save()
    screen.click("Menu", "Language", "Deutsch")
    assert screen.board.language == "de"
    assert 'lang="de" dir="ltr"' in screen.html
    assert "Sprachmodell" in screen.text
    screen.send("saves.download")
    assert screen.browser_commands[-1]["text"] == save
    screen.send("story.page")
    assert '<html lang="de"' in screen.browser_commands[-1]["text"]
    screen.board.language = "es-MX"
    assert "Deshacer" in screen.text


def test_an_unknown_language_is_refused():
    board = play("dance", language="es")
    with pytest.raises(inglenook.BadSetup, match="Deutsch"):
        board.language = "xx"
    assert board.language == "es"
    with pytest.raises(inglenook.BadSetup, match="Deutsch"):
        play("dance", language="xx")


def test_a_right_to_left_language_sets_the_direction():
    with pseudo_language("ar-XB") as code:
        assert 'dir="rtl"' in play("dance", language=code).html


def test_only_marked_terms_are_linked_in_a_marked_game():
    def draw():
        words = _("A trick, then [[two tricks|trick]] and a [[trick]].")
        page = h("p", h("button", words), "trick \ufffetrick\ufffftrick\ufffe", words)
        return explained(page, (_("trick"),), lambda term: {"data_act": term})

    html = with_terms_marked(draw)
    assert re.findall(r'data-act="(\w+)">([\w ]+)<', html) == [("trick", "two tricks")]
    assert "<button>A trick, then two tricks and a trick.</button>" in html


def test_a_suggestion_follows_the_reader_after_a_reload_and_typed_words_do_not():
    idea, drafts = _("Rules"), Drafts()
    ask = Ask("", "say", "", (Text("a", "A", suggestions=(idea,)), Text("b", "B")), id="say")
    with reading_in("es"):
        answer = Answer(ask, drafts)
        answer.put(a=answer.as_stock("a", "Reglas"), b=answer.as_stock("b", "Reglas"))
    drafts.restore(json.loads(json.dumps(drafts.values)))
    assert [in_language("de", each) for each in answer.values().values()] == ["Regeln", "Reglas"]


def test_editing_one_cell_of_a_stock_entry_leaves_the_others_stock(pseudo):
    screen = Clicker(play("wine-dark-sea", language=pseudo))
    options = screen.device.set_up.options
    field, (first, second, *_rest) = next(
        (field, texts)
        for field in options.ask.fields
        if isinstance(field, Rows)
        and len(texts := [c.name for c in field.columns if isinstance(c, Text)]) > 1
    )
    stock = field.default[0][second]
    screen.type(options.ask.id, f"{field.name}/0/{first}", "Ours")
    screen.type(options.ask.id, f"{field.name}/0/{second}", in_language(pseudo, stock))
    screen.send("lists.done", name=field.name)
    options.put(**{field.name: options.value(field.name)})
    screen.device.drafts.restore(json.loads(json.dumps(screen.device.drafts.values)))
    edited, *others = field.check(options.value(field.name))
    assert (edited[first], type(edited[second]), edited[second].id) == ("Ours", Stock, stock.id)
    assert not field.custom_rows(others)


def test_a_paragraph_is_edited_in_the_readers_language(pseudo):
    screen = Clicker(play(table := dance(), language=pseudo))
    line = next(line for line in table.frame().log if line.id and line.in_story)
    screen.send("device.open_page", page="story").send("edit.toggle")
    screen.send("edit.open", does="rewrite", paragraph=line.id)
    [(form, box)] = screen.screen.parts["edit"].drafts.open.items()
    assert box.text.startswith(in_language(pseudo, line.text))
    assert box.text == box.original
    screen.send("edit.save", form=form)
    assert not table.frame().edits.paragraphs


def test_stock_widgets_keep_their_language_when_the_table_moves(pseudo):
    column = controls(table := dance(), "p1", language=pseudo)
    column._forms[table.frame("p1").asks[0].kind].button.clicks += 1
    table.undo(table.move_count)
    words = [each.value for each in column.select(pn.widgets.StaticText)]
    words += [each.label for each in column.select(pn.widgets.Widget)]
    assert not english_left(" ".join(filter(None, words)))


def test_a_default_name_follows_the_reader_and_is_saved_in_english():
    screen = Clicker(play("dust-devils", language="es"))
    screen.send("setup.player", value="Inés", at=1, column=0)
    drafts = screen.device.drafts
    drafts.restore(json.loads(json.dumps(drafts.values)))
    assert 'value="Crupier"' in screen.send("setup.add").html
    save = screen.send("setup.start").device.table.save()
    assert "Crupier" not in save
    assert "Gespielt von Geber, Inés" in inglenook.load(save).story(language="de")
