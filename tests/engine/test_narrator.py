"""The narrator's choice among storylets."""

import pytest

from inglenook.narrator import Narrator, Storylet

NARRATOR = Narrator(
    [
        Storylet("greet.nod", "{who} nods."),
        Storylet("greet.wave", "{who} waves."),
        Storylet("greet.bow", "{who} bows.", when="!rain"),
        Storylet("greet.lamp", "{who} lifts a lamp.", when="night"),
        Storylet("greet.key", "{who} brings the key.", when="night inn|camp", once=True),
        Storylet("debt.borrow", "{who} borrows.", when="!they:owes", then="they:owes lent"),
        Storylet("debt.repay", "{who} repays.", when="they:owes", then="!they:owes"),
        Storylet("find.prize", "{who} finds {prize}."),
    ]
)


def told(times, topic, *facts, seed="s"):
    memory, sentences = NARRATOR.start(seed), []
    for _ in range(times):
        sentence, memory = NARRATOR.tell(memory, topic, *facts, who="Jo")
        sentences.append(sentence)
    return sentences


def test_the_storylet_with_the_most_conditions_wins():
    assert told(2, "greet", "night", "camp") == ["Jo brings the key.", "Jo lifts a lamp."]


def test_none_comes_again_until_its_rivals_are_used_up():
    sentences = told(9, "greet")
    assert sorted(sentences[:3]) == ["Jo bows.", "Jo nods.", "Jo waves."]
    assert sentences == sentences[:3] * 3


def test_a_storylet_can_be_barred_or_told_only_once():
    sentences = told(12, "greet", "night", "inn", "rain")
    assert sentences.count("Jo brings the key.") == 1
    assert "Jo bows." not in sentences


def test_the_seed_decides_among_equals():
    assert told(3, "greet") == told(3, "greet")
    assert len({told(1, "greet", seed=str(seed))[0] for seed in range(20)}) == 3


def test_facts_are_remembered_for_each_person():
    _, memory = NARRATOR.tell(NARRATOR.start("s"), "debt", about="p1", who="Jo")
    assert memory.facts == {"lent"}
    assert NARRATOR.tell(memory, "debt", about="p2", who="Al")[0] == "Al borrows."
    assert NARRATOR.tell(memory.without("p1"), "debt", about="p1", who="Jo")[0] == "Jo borrows."
    sentence, memory = NARRATOR.tell(memory, "debt", about="p1", who="Jo")
    assert (sentence, memory.facts_about("p1")) == ("Jo repays.", [])


def test_a_storylet_needs_its_slots_and_takes_typed_words_as_they_are():
    memory = NARRATOR.start("s")
    assert NARRATOR.tell(memory, "find", who="Jo", prize="") == ("", memory)
    memory = memory.with_slots(prize="the {who} of Ys")
    assert NARRATOR.tell(memory, "find", who="Jo")[0] == "Jo finds the {who} of Ys."
    assert NARRATOR.tell(memory.with_slots(prize=""), "find", who="Jo")[0] == ""


def test_a_suggestion_counts_as_told_only_when_it_is_taken():
    memory = NARRATOR.start("s")
    ideas = NARRATOR.suggest(memory, "greet", "night", who="Jo")
    assert (ideas[0], ideas[0].id, len(ideas)) == ("Jo lifts a lamp.", "greet.lamp", 4)
    assert NARRATOR.taken(memory, "Jo lifts a lamp.") is memory  # typed, so it is not read
    later = NARRATOR.suggest(NARRATOR.taken(memory, ideas[0]), "greet", "night", who="Jo")
    assert later == (*ideas[1:], ideas[0])


@pytest.mark.parametrize("ids", [["a.b", "a.b"], ["no-topic"]])
def test_an_id_must_be_new_and_name_a_topic(ids):
    with pytest.raises(ValueError, match="must be a new id"):
        Narrator(Storylet(id, "Words.") for id in ids)


def test_an_unknown_topic_is_named():
    with pytest.raises(ValueError, match="'gret"):
        NARRATOR.tell(NARRATOR.start("s"), "gret")
