import re
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

import inglenook
from inglenook.games.dulse import Wheel
from inglenook.games.dulse.content import EVENTS, SEATS, VERBS
from inglenook.games.dulse.content.storylets import NARRATOR
from inglenook.games.dulse.state import ends
from support.dulse_example import act_out, begun, give_all, keep_all, picked, play_events
from support.stories import easy_games, repeated_share, slots_of, story_lines


def test_every_verb_has_its_past_tense():
    wheel = Wheel(tuple("ABCD"))
    past = [wheel.written("arras-calla", verb).recalled("arras-calla") for verb in VERBS]
    assert " ".join(each[2:-2] for each in past) == (
        "adored loathed desired deceived supported frustrated envied feared"
    )


def test_a_round_of_rewrites_is_one_paragraph():
    table = give_all(act_out(begun(), "birth"))
    table.play("arras", "rewrite", arrow="arras-baston", verb="fear")
    table.play("calla", "rewrite", arrow="dulse-calla", verb="envy")
    paragraph = "\n\nNow Arras fears Baston. Now Dulse and Calla envy each other.\n"
    assert paragraph in table.story(stock=False)


def test_an_even_share_of_tokens_leaves_both_torn():
    table = act_out(begun(), "birth")
    for seat, first_to in zip(table.seats, ["arras", "baston"] * 2, strict=True):
        table.play(seat, "give", first_to=first_to)
    assert "Arras and Baston are torn between love and honor." in table.story(stock=False)


def test_the_story_leaves_the_counting_to_the_log():
    story = inglenook.selfplay("dulse", "story").story().split("---")[0]
    assert "## Epilogues" in story
    assert not re.search(r"\d", story)


def test_the_story_asks_a_question_only_with_its_answer():
    table = begun()
    table.play("dulse", "frame", event="birth")
    assert "?" not in table.story()
    table.play("dulse", "call")
    assert "?" not in table.story() and "A child is born" in table.story()
    assert "What came of The Birth is told only aloud." in table.story(stock=False)
    table.undo()
    table.play("dulse", "call", answer="Baston.")
    assert "Who fathered the child?\n\n> Baston." in table.story(stock=False)


def test_the_story_says_how_the_dead_can_change_an_arrow():
    table = begun()
    table.play("dulse", "frame", event="killing")
    table.play("dulse", "call", gone=["arras"])
    give_all(table).play("arras", "rewrite", arrow="arras-baston", verb="fear")
    table.play("baston", "rewrite", arrow="baston-arras", verb="adore")
    story = table.story(stock=False)
    assert "The past looks different now: Arras feared Baston. Now Baston adores Arras." in story
    assert "Too late, Baston adores Arras" in table.story()
    assert "So far: The Killing. Arras is gone. Arras holds 4 love." in table.recap()


def test_a_sequel_keeps_the_living_and_gives_the_dead_an_heir():
    tables = (inglenook.selfplay("dulse", seed) for seed in range(20))
    table = next(each for each in tables if any(p.gone for p in each.frame().view.cast))
    for was, now in zip(table.frame().view.cast, table.sequel().frame().view.cast, strict=True):
        assert (now.name == was.name) != was.gone
        assert now.role == (f"Heir to {was.name}" if was.gone else was.role)


def test_a_groups_own_event_takes_the_place_of_a_usual_one():
    own = [{}, {}, {"title": "The {Flood}", "question": "Who is left {0}?"}, {}, {}]
    table = play_events(begun(options={"own_events": own}), "birth")
    story = inglenook.load(table.save()).story()
    assert "## The {Flood}" in story and "Birth" not in story and "child is" not in story
    assert EVENTS["birth"].image not in story
    for row, why in ({"title": "Flood"}, "needs a question"), (own[2], "Two events are called"):
        with pytest.raises(inglenook.BadSetup, match=why):
            inglenook.new("dulse", options={"own_events": [row, *own[1:]]})


def ideas(table, event):
    table.play(table.waiting[0], "frame", event=event)
    return table.frame("arras").ask("call").field("answer").suggestions


def storylet_and_seats(answer):
    id, _, seats = answer.id.partition("+")
    return NARRATOR.storylets[id], [seat for seat in ends(seats) if seat]


def test_little_is_repeated_within_a_story():
    assert max(map(repeated_share, easy_games("dulse"))) <= 0.08


def test_no_two_epilogues_share_a_sentence():
    for table in easy_games("dulse"):
        lives = [
            re.sub("Arras|Baston|Calla|Dulse", "", p.epilogue) for p in table.frame().view.cast
        ]
        for one, other in combinations(lives, 2):
            assert not {*one[:-1].split(". ")} & {*other[:-1].split(". ")}


@pytest.mark.parametrize("seed", range(12))
def test_ideas_follow_the_arrows_and_the_dead_stay_dead(seed):
    rng, table, gone = Random(seed), begun(seed=seed), set()
    for event in rng.sample(list(EVENTS), len(EVENTS)):
        offered, wheel = ideas(table, event), table.frame().view.wheel
        assert len(set(offered)) == 3
        for idea in offered:
            storylet, seats = storylet_and_seats(idea)
            assert not gone.intersection(seats)
            if storylet.when in VERBS:
                assert wheel.feeling(*seats) == storylet.when
            if "lost" not in slots_of(storylet):
                assert not any(seat.title() in idea for seat in gone)
        gone |= set(rng.sample(SEATS, rng.randint(0, 2)))
        table.play("arras", "call", answer=rng.choice(offered), gone=sorted(gone))
        keep_all(give_all(table, rng.randint(0, 1)))
    for seat in gone:
        offered = table.frame(seat).ask("epilogue").field("text").default
        assert re.match(rf"{seat.title()} (leaves|is remembered)", offered)


def test_ideas_follow_the_ideals_and_earlier_answers():
    answers = (s.answer for table in easy_games("dulse") for s in table.frame().view.scenes)
    conditions = {storylet_and_seats(a)[0].when for a in answers if a.id.startswith("answer.")}
    assert {"leaning", "they:wed", "child", "loss"} <= conditions


def test_no_stock_woman_is_suggested_as_the_father():
    for seed in range(5):
        offered = ideas(begun(seed=seed, options={"cast": "three-women"}), "birth")
        assert {storylet_and_seats(idea)[1][0] for idea in offered} == {"dulse"}


@pytest.mark.parametrize("change", ["", "hide", "reword"])
def test_a_wedding_is_recalled_unless_it_was_taken_out(change):
    table = begun()
    answer = ideas(table, "wedding")[0]
    table.play("arras", "call", answer=str(answer))
    if change == "hide":
        table.edit_story("hide", next(x.id for x in story_lines(table) if x.tag == "answer"))
    elif change == "reword":
        table.play("arras", "reword", target="answer:wedding", words="Nobody does.")
    play_events(keep_all(give_all(table)), "birth", "betrayal", "secret", "killing")
    for seat in SEATS:
        table.play(seat, "epilogue")
    for copy in table, inglenook.load(table.save()):
        lives = {person.seat: person.epilogue for person in copy.frame().view.cast}
        wed = {seat for seat, life in lives.items() if re.search("stay married|ring from", life)}
        assert wed == set(() if change else storylet_and_seats(answer)[1])


def test_the_narrator_does_not_explain_a_death_that_a_player_typed():
    table = act_out(begun(), "killing", answer="Calla dies.", gone=["calla"])
    assert "> Calla dies.\n\nCalla is gone, and lives on only in memory." in table.story()


@pytest.mark.parametrize("release", ["7dfdab8", "f948b59"])
def test_a_bots_killing_in_a_released_save_is_stock(release):
    save = (Path(__file__).parent / f"killing.{release}.json").read_text(encoding="utf-8")
    [name] = set(re.findall(r'"answer":\s*"(\w+) dies\."', save))
    table = inglenook.load(save)
    for copy in table, inglenook.load(table.save()):
        assert f"*It is {name} who dies.*" in copy.story()
        assert "dies" not in copy.story(stock=False)
        assert f"{name} is gone" in copy.story(stock=False)


def test_cues_come_only_where_someone_narrates():
    table = easy_games("dulse")[0]
    for at in range(table.move_count + 1):
        frame = table.frame(None, at)
        assert bool(frame.cues) == (frame.view.phase in ("talk", "event", "epilogue"))
        assert all(cue.endswith("?") and cue not in table.story() for cue in frame.cues)
    assert "What is Calla hiding from Arras?" in picked().frame().cues


def test_every_topic_is_reached_and_every_slot_is_filled(monkeypatch):
    given = {}

    def spy(method):
        def noting(memory, topic, *facts, **slots):
            given.setdefault(topic, set()).update(slots)
            return method(memory, topic, *facts, **slots)

        return noting

    for name in "tell", "suggest":
        monkeypatch.setattr(NARRATOR, name, spy(getattr(NARRATOR, name)))
    for seed in range(40):
        table = inglenook.selfplay("dulse", seed)
        for at, move in enumerate(table.moves):
            if move.kind in ("begin", "call", "epilogue"):
                assert table.frame(None, at).cues
    for id, storylet in NARRATOR.storylets.items():
        assert slots_of(storylet) <= given[id.rpartition(".")[0]], id


def test_the_manuals_story_is_what_the_engine_tells():
    page = Path(__file__).parents[3] / "docs/games/dulse-story.md"
    told = inglenook.selfplay("dulse", "story-0", level="easy").story()
    assert page.read_text(encoding="utf-8").endswith(told[told.index("## Four lives") :])
