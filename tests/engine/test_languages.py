"""Messages, and what a translation can do with them."""

import json
import pickle
from gettext import GNUTranslations
from io import BytesIO

import pytest

from inglenook import BadSetup, languages
from inglenook.basics.message_json import pack, unpack
from inglenook.fields import Stock, Text
from inglenook.languages import Span, find_language, reading_in, spans, translate, translated
from inglenook.markup import h
from inglenook.messages import _, joined, listed, ngettext, number
from inglenook_site.translation import catalogues, pseudo

RIVAL = Stock("rival.1", "the Commodore")
FLEES = _("{who} flees from {rival}.")
TRANSLATIONS = {
    (
        "{who} flees from {rival}.",
        None,
    ): "{who.cap} huye de {rival}, {who|m:solo|f:sola|sin nadie}.",
    ("the Commodore", "rival.1"): "el comodoro || m; long: el viejo comodoro",
    ("For {rival}.", None): "Para {rival.long}.",
    (("{n} card", "{n} cards"), None): ("una carta", "{n} cartas"),
    ("{first} and {last}", None): "{first} y {last}",
    ("Two [[Fricts|Frict]] <here>", None): "Dos [[roces|Frict]] <aquí>",
    ("1,234.5", "number"): "1.234,5",
    ("50%", "number"): "50 %",
    ("none", "contractions"): "de el=del; y i*=e",
}


def catalogue_of(translations):
    catalogue = catalogues.blank("es")
    for (english, context), words in translations.items():
        catalogue.add(english, words, context=context)
    return catalogue


@pytest.fixture
def in_test_language(monkeypatch):
    monkeypatch.setitem(languages.LANGUAGES, "xx", "Test")
    monkeypatch.setattr(languages, "_added", {})
    compiled = catalogues.as_mo(catalogue_of(TRANSLATIONS))
    languages.add_catalogue("xx", "Test", GNUTranslations(BytesIO(compiled)))
    with reading_in("xx"):
        yield


def test_a_message_is_its_english_until_it_is_drawn(in_test_language):
    line = FLEES.format(who="Ann", rival=RIVAL)
    assert line == "Ann flees from the Commodore."
    words = "Ann huye del comodoro, sin nadie."
    assert h("p", line, title=line) == f'<p title="{words}">{words}</p>'


def test_a_stock_name_has_grammar_and_a_typed_name_stays_as_typed(in_test_language):
    line = FLEES.format(who=RIVAL, rival="el {who} [[x]]")
    assert translate(line) == "El comodoro huye de el {who} [[x]], solo."
    assert translate(FLEES.format(who="ann", rival="Bo")).startswith("ann huye")
    both = listed([RIVAL, "Inés"])
    assert translate(_("For {rival}.").format(rival=both)) == "Para el viejo comodoro e Inés."


def test_plurals_and_numbers_follow_the_language(in_test_language):
    cards = [ngettext("{n} card", "{n} cards", n).format(n=n) for n in (1, 2)]
    assert translate(joined(" · ", cards)) == "una carta · 2 cartas"
    assert translate(number(1234.5, ",.1f")) == "1.234,5"
    assert translate(number(0.195, ".1%")) == "19,5 %"


def test_terms_are_marked_and_a_translation_is_never_markup(in_test_language):
    line = _("Two [[Fricts|Frict]] <here>")
    assert line == "Two Fricts <here>"
    assert spans(line) == [Span("Dos "), Span("roces", "Frict"), Span(" <aquí>")]
    assert h("p", line) == "<p>Dos roces &lt;aquí&gt;</p>"


def test_a_missing_message_falls_back_to_english(in_test_language):
    assert translate(_("Nobody saw {rival}.").format(rival=RIVAL)) == "Nobody saw el comodoro."


@pytest.mark.parametrize(
    "copy",
    [lambda m: unpack(json.loads(json.dumps(pack(m)))), lambda m: pickle.loads(pickle.dumps(m))],
)
def test_a_message_can_be_sent_elsewhere(copy, in_test_language):
    line = FLEES.format(who=ngettext("{n} card", "{n} cards", 2).format(n=2), rival=RIVAL)
    assert (copy(line), translate(copy(line))) == (line, translate(line))
    assert copy(RIVAL).id == "rival.1"


def test_a_translated_suggestion_is_still_stock_when_it_is_taken(in_test_language):
    field = Text("name", "Name", suggestions=(RIVAL,))
    [offered] = translated(field).suggestions
    assert offered == "el comodoro"
    assert field.check(offered) is RIVAL


def test_a_regional_code_finds_its_language_and_an_unknown_one_is_refused():
    assert find_language("es-MX") == find_language("ES_es") == "es"
    with pytest.raises(BadSetup, match=r"no language 'tlh'.*de \(Deutsch\)"):
        find_language("tlh")


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("{quien} huye de {rival}.", "{quien} is not a placeholder"),
        ("{who} huye.", "lacks {rival}"),
        ("{who} huye de {rival} {", "not closed"),
        ("{who} [[huye]] de {rival}.", "is not a term"),
    ],
)
def test_a_broken_translation_is_named_with_its_file_and_line(words, fault, tmp_path):
    path = tmp_path / "es.po"
    path.write_bytes(catalogues.as_po(catalogue_of({(str(FLEES), None): words})))
    line = path.read_text("utf-8").splitlines().index(f'msgid "{FLEES}"') + 1
    with pytest.raises(catalogues.BadCatalogue) as error:
        catalogues.read(path)
    assert f"es.po, line {line}: " in str(error.value)
    assert fault in str(error.value)


@pytest.mark.parametrize("language", pseudo.PSEUDO_LANGUAGES)
def test_a_pseudo_language_changes_every_word_and_no_placeholder(language):
    template = catalogue_of(dict.fromkeys(TRANSLATIONS, ""))
    made = pseudo.catalogue(template, language)
    assert not [fault for message in made if message.id for fault in catalogues.faults_of(message)]
    words = made.get(str(FLEES)).string
    assert ("{who}" in words, "flees" in words) == (True, False)
