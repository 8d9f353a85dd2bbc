from html import unescape
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

import inglenook
from inglenook.cards import Hand
from inglenook.markup import h
from inglenook_apps.pages.story.printouts import story_page
from support.screens import Clicker
from support.toy_game import TOY

TYPED = [
    "<script>alert(1)</script> &amp; <b>",
    "**bold** _it_ `code` ~~gone~~ $x$ a|b",
    "[link](http://example.com) ![image](x) <http://example.com>",
    "Tom & Jerry &#60; &lt; &",
    "# Heading",
    "- item",
    "1. first",
    "2) second",
    "> quote",
    "---",
    "===",
    "back\\slash\\",
    "שלום עולם 🐙👩‍👩‍👧",
]


@pytest.mark.parametrize("typed", TYPED)
def test_typed_text_reads_the_same_once_the_markdown_is_rendered(typed):
    table = inglenook.new(TOY, [typed, "South"])
    table.play("p2", "narrate", text=f"{typed}\n{typed}")
    page = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(table.story())
    for tag in "h1", "p", "blockquote", "strong":
        page = page.replace(f"<{tag}>", "").replace(f"</{tag}>", "")
    page = page.replace("<br />", "")
    assert "<" not in page
    lines = [line for line in unescape(page).splitlines() if line]
    assert lines == ["High Card", f"Played by {typed} and South.", "South", typed, typed]


def test_right_to_left_names_cannot_reorder_a_sentence():
    table = inglenook.new("dance", ["שרה", "שרה <2>"], options={"skin": "own", "context": "עז!"})
    assert (
        "<bdi>שרה</bdi> and <bdi>שרה &lt;2&gt;</bdi> face" in Clicker.at(table).click("Story").html
    )
    for page in table.draw(), story_page(table.game, table.frame()):
        assert "><bdi>שרה</bdi> and <bdi>שרה &lt;2&gt;</bdi> face each other." in page
        assert "<bdi>עז!</bdi>" in page
        assert 'dir="auto"' not in page


def test_markup_escapes_text_and_attributes_but_not_its_own_elements():
    made = h("p", "<i>", h("br"), None, False, 0, title='"><', aria_busy=False, hidden=False)
    assert made == '<p title="&quot;&gt;&lt;" aria-busy="false">&lt;i&gt;<br>0</p>'


def test_a_hand_draws_itself():
    assert 'aria-label="ace of spades, 10 of diamonds, joker"' in Hand("As Td X1")._repr_html_()
    for wrong, meant in ("10d", "Td"), ("AsKh", "As Kh"), ([7], "rank then suit"):
        with pytest.raises(ValueError, match=f"is not a card: write {meant}"):
            Hand(wrong)


def test_no_two_lines_make_a_markdown_table():
    table = inglenook.new(TOY)
    for rule in ":-:", ":-", "-:", "|-|", "- | -":
        table.play("p1", "narrate", text=f"this | that\n{rule}")
    assert "<table" not in MarkdownIt("commonmark").enable("table").render(table.story())


def test_any_name_leaves_a_picture_well_formed():
    table = inglenook.new("dance", ["A\uffff\x0b<", "B\ufffe&"])
    assert ElementTree.fromstring(table.game.picture(table.frame())).tag.endswith("svg")
