"""One table, read in several languages."""

import json
import re
from random import Random

import pytest

import inglenook
from inglenook import cards, links, poker
from inglenook.basics import codec
from inglenook.basics.message_json import pack, unpack
from inglenook.basics.stock import Stock
from inglenook.drawing import story
from inglenook.fields import Text
from inglenook.games.dust_devils.content.lists import CAST
from inglenook.games.dust_devils.content.storylets import NARRATOR
from inglenook.languages import reading_in, translate
from inglenook.markup import filled, h
from inglenook.messages import _, capitalized, reason

MOVES = 30


def played(game, words=lambda field, number: ""):
    """A game's first moves, in which `words` gives the answer to each text field."""
    table, bot = inglenook.new(game, seed="reader"), inglenook.bot(game, seed=1)
    table.record.identity = "0" * 16  # each new game has its own, even from one seed
    while not table.over and table.move_count < MOVES:
        frame = table.frame(table.waiting[0])
        kind, fields = bot.move(frame)
        texts = (field for field in frame.ask(kind).fields if isinstance(field, Text))
        table.answer(frame.seat, kind, fields | {f.name: words(f, frame.moves) for f in texts})
    return table


def suggestion(field, number):
    """As a form gives it back: plain text, in the reader's language."""
    return "".join(translate(Random(number).choice(field.suggestions or [field.default])))


def in_german(text):
    with reading_in("de"):
        return translate(text)


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_a_game_played_in_spanish_is_stored_as_in_english_and_read_in_german(game):
    english = played(game, suggestion)
    with reading_in("es"):
        spanish = played(game, suggestion)
        stored = spanish.save(), links.fragment(spanish)
    assert stored == (english.save(), links.fragment(english))
    assert "Gespielt von" in english.story(language="de")
    for reopened in map(links.load, stored):
        assert reopened.story(language="de") == english.story(language="de")
        assert reopened.recap(language="de") == english.recap(language="de")
        assert reopened.frame(language="de").to_json() == english.frame(language="de").to_json()
    assert (english.save(), english.story()) == (stored[0], spanish.story(language="en"))


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_a_translated_frame_offers_the_same_moves(game):
    table = played(game)
    for at in range(0, table.move_count, 5):
        seat = table.step(at + 1).move.seat
        german, english = table.frame(seat, at, language="de"), table.frame(seat, at)
        assert german.choices() == english.choices()


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_hidden_words_are_in_no_language_and_in_no_argument(game):
    table = played(game, lambda field, number: f"Zq{number}{field.name[:6]}{field.name[-2:]}")
    table.play(table.seats[0], "narrate", text="Zq aside")
    for line in table.frame().log:
        if line.id and "Zq" in line.text:
            table.edit_story("hide", line.id)
    english = table.frame().to_json()
    typed = {word for move in table.moves for word in move.fields.values() if "Zq" in str(word)}
    hidden = [word for word in typed if word not in english]
    assert "Zq aside" in hidden
    for each in table, links.load(links.fragment(table)):
        spanish = each.frame(language="es").to_json()
        assert ("(oculto)" in spanish, "(hidden" in spanish) == (True, False)
        sent = json.dumps(pack(codec.encode(each.frame())))
        shown = spanish + sent + each.story(language="es") + each.recap(language="es")
        assert [word for word in hidden if word in shown] == []


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_the_same_stock_prose_is_left_out_in_every_language(game):
    table = played(game)
    frame, bare = table.frame(), table.story(stock=False, language="de")
    made_up = [in_german(line.text) for line in frame.log if line.stock and not line.plain]
    assert [text for text in made_up if text in bare] == []
    assert bare.count("\n\n") == table.story(stock=False).count("\n\n")
    with reading_in("de"):
        blanked, is_printable = story.without_stock(frame), story.printable(frame, stock=False)
    assert blanked == story.without_stock(frame)
    assert all(is_printable(line.text) for line in story.edited(frame, stock=False))


def test_english_is_the_default_and_an_unknown_language_is_refused():
    table = inglenook.new("dance", ["Ann", "Iris"])
    assert list(inglenook.LANGUAGES) == ["en", "de", "es"]
    assert "Played by Ann and Iris." in table.story()
    assert "Una partida de Ann e Iris." in table.story(language="es-MX")
    assert "Am Tisch: Ann und Iris." in table.recap(language="de")
    assert "nach 0 Zügen." in table.draw(language="de")
    for read in table.story, table.recap, table.frame, table.draw:
        with pytest.raises(inglenook.BadSetup, match="Español"):
            read(language="tlh")


def test_a_refusal_is_english_until_it_is_shown():
    table = played("dance")
    with pytest.raises(inglenook.BadSave) as error:
        inglenook.load(table.save().partition('"digest"')[0])
    assert str(error.value) == "This file is cut short, before its first move."
    assert in_german(reason(error.value)) == "Diese Datei bricht ab, noch vor dem ersten Zug."
    with pytest.raises(inglenook.BadSave) as error:
        inglenook.load_pack("dance", table.save())
    assert in_german(reason(error.value)) == "Das ist ein Inglenook-Spielstand, kein Paket."


@pytest.mark.parametrize(
    ("name", "spanish", "german"),
    [
        (cards.short("Qh"), "Q♥", "D♥"),
        (cards.spoken("Td"), "10 de diamantes", "Karo-10"),
        (capitalized(cards.spoken("As")), "As de picas", "Pik-Ass"),
        (poker.rank("9s Th Jd Qc Ks").name, "una escalera al rey", "eine Straße bis zum König"),
        (capitalized(poker.rank("Qs").name), "Reina como carta alta", "Dame hoch"),
    ],
)
def test_cards_and_hands_have_their_own_names(name, spanish, german):
    with reading_in("es"):
        assert (translate(name), in_german(name)) == (spanish, german)


def test_a_slot_may_hold_markup_and_the_rest_stays_text():
    with reading_in("de"):
        html = filled(_("{new} takes over from {old}."), new=h("b", "Ann"), old="<Bo>")
    assert html == "<b>Ann</b> übernimmt von &lt;Bo&gt;."


def test_a_sent_message_holds_only_what_its_words_show():
    line = _("Played by {players}.").format(players="Ann", hand="As Kh")
    assert "As Kh" not in json.dumps(pack(line))


def test_a_message_that_a_guest_stored_can_still_be_read():
    stored = {
        "@message": '{"source":["Played by {players}.","","",""],'
        '"with":{"players":{"source":["the Loom","","island.1","stock"]}}}'
    }
    line = unpack(stored)
    assert (line, in_german(line)) == ("Played by the Loom.", "Gespielt von the Loom.")
    assert type(line.arguments["players"]) is Stock


def hidden_on_the_board(table):
    return json.dumps(codec.encode(table.frame().view)).count("(hidden)")


@pytest.mark.parametrize("game", ["dust-devils", "wine-dark-sea"])
def test_a_rewrite_that_keeps_its_stock_phrases_hides_no_more_than_in_english(game):
    def rewritten(language):
        table = played(game, suggestion)
        for line in story.edited(table.frame()):
            with reading_in(language):
                table.edit_story("rewrite", line.id, f"Oh. {translate(line.text)}")
        return table

    english = hidden_on_the_board(rewritten("en"))
    for table in map(rewritten, ("es", "de")):
        for copy in table, inglenook.load(table.save()), links.load(links.fragment(table)):
            assert hidden_on_the_board(copy) == english


@pytest.mark.parametrize(
    ("language", "stock", "typed"),
    [
        ("es", "Ann entrega las riendas al Orgullo.", "Ann entrega las riendas a Rum."),
        ("de", "Ann überlässt dem Stolz die Zügel.", "Ann überlässt Rum die Zügel."),
    ],
)
def test_a_stock_devil_takes_its_article_and_a_typed_one_stays_as_typed(language, stock, typed):
    storylet = NARRATOR.storylets["devil.with-4"]
    line, pride = Stock(storylet.id, storylet.text), CAST.default[1]["devil"]
    with reading_in(language):
        assert translate(line.format(name="Ann", devil=pride)) == stock
        assert translate(line.format(name="Ann", devil="Rum")) == typed


def test_a_dulse_epilogue_keeps_its_id_and_follows_the_reader_after_loading():
    table = inglenook.load(inglenook.selfplay("dulse", "words").save())
    epilogue = table.frame().view.cast[0].epilogue
    assert epilogue.id.removeprefix("dulse.love-honor.").isdigit()
    assert "Arras" in in_german(epilogue) != epilogue


@pytest.mark.parametrize(("language", "title"), [("es", "Ítaca"), ("de", "Ithaka")])
def test_a_voyage_has_no_english_and_no_missed_contraction(language, title):
    log = inglenook.selfplay("wine-dark-sea", "tongues", level="easy", max_moves=80).frame().log
    with reading_in(language):
        told = [translate(line.text) for line in log]
    assert told[0] == title
    assert not re.search(r"[{}|]|\b(the|and|[ad]e? el|bei dem)\b", " ".join(told))
