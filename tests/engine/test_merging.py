"""Copies of one game: which is ahead, bringing them together, and forks."""

import json
import pickle
from pathlib import Path
from random import Random

import pytest

import inglenook
from inglenook import BadSave, BadSetup, Diverged, links
from support.toy_game import TOY

SAVES = Path(__file__).parents[1] / "saves"


def sent(table):
    return links.load(links.fragment(table), table.game)


def danced(turns=0):
    table = inglenook.new("dance", ["Ada", "Ben"])
    for turn in range(turns):
        for seat in "p1", "p2":
            table.play(seat, "dance", action=("breathe", "jest")[turn % 2])
    return table


def narrated(table, words, seat="p1"):
    """The id of the new paragraph."""
    table.play(seat, "narrate", text=words)
    return table.frame().log[-1].id


def exchange(one, other):
    links_ = sent(one), sent(other)
    one.merge(links_[1])
    other.merge(links_[0])
    assert links.fragment(one) == links.fragment(other)


def fork_of(table, other):
    before = table.save()
    with pytest.raises(Diverged) as caught:
        table.merge(other)
    assert table.save() == before
    return caught.value


def test_an_identity_lasts_and_is_no_function_of_the_seed():
    table, twin = (inglenook.new("dance", seed="apple") for _ in range(2))
    assert table.identity != twin.identity
    assert {
        each.identity for each in (sent(table), inglenook.load(table.save()), table.fork())
    } == {table.identity}
    table.play("p1", "quit")
    assert table.identity not in (table.sequel().identity, table.separate().identity)
    for other in twin, table.sequel("apple"), inglenook.new("hounds"), table.separate(), "a link":
        with pytest.raises(BadSetup, match=r"another game|is a Table"):
            table.merge(other)


def test_an_old_file_gets_one_identity_which_tells_nothing_of_a_typed_seed():
    old = json.loads((SAVES / "dance.v2.json").read_bytes())
    table = inglenook.load(json.dumps(old))
    assert table.identity == sent(table).identity == "89ea8fe4caaa5d59"
    guessed, drawn, other = (
        inglenook.load(json.dumps(old | {"seed": seed})) for seed in ("apple", "a" * 32, "b" * 32)
    )
    assert guessed.identity == table.identity
    assert not guessed.same_game(table)
    assert len({table.identity, drawn.identity, other.identity}) == 3


@pytest.mark.parametrize("path", sorted(SAVES.glob("*.json")), ids=lambda path: path.name)
def test_an_old_file_catches_up_with_itself(path):
    old = json.loads(path.read_bytes())
    whole = inglenook.load(path.read_bytes())
    early = {"moves": old["moves"][:5], "events": [], "edits": {}, "result": None, "bots": {}}
    table = inglenook.load(json.dumps(old | early | {"rewinds": []}))
    table.record.levels |= {} if old.get("events") else whole.record.levels
    assert whole.ahead_of(table)
    assert table.merge(whole)
    assert table.save() == whole.save()


@pytest.mark.parametrize(
    ("name", "value"), [("identity", 7), ("changes", {"a": "b"}), ("retold", {})]
)
def test_damage_to_the_new_members_is_named(name, value):
    with pytest.raises(BadSave, match=f'"{name}" is missing or damaged'):
        inglenook.load(json.dumps(json.loads(danced().save()) | {name: value}))


def test_a_copy_catches_up_once_and_tells_its_watchers_once():
    table = danced(1)
    behind, calls = sent(table), []
    table.rename("p2", "Bo")
    table.play("p1", "dance", action="jest")
    table.give("p2", "easy")
    table.end_chapter()
    table.edit_story("title", text="Embers")
    table.leave_out = ["Spiders", "Ants"]
    behind.watch(lambda: calls.append(behind.move_count))
    old = sent(behind)
    assert (table.ahead_of(behind), behind.ahead_of(table)) == (True, False)
    assert [behind.merge(each) for each in (sent(table), sent(table), old)] == [True, False, False]
    assert (behind.save(), calls) == (table.save(), [3])
    assert behind.frame("p2") == table.frame("p2")


def test_sealed_choices_made_apart_both_count():
    ada = danced(2)
    ben = sent(ada)
    ada.play("p1", "dance", action="breathe")
    hidden = narrated(ben, "A word too many", "p2")
    ben.edit_story("hide", hidden)
    ben.play("p2", "dance", action="breathe")
    assert ada.ahead_of(ben)
    assert ben.ahead_of(ada)
    exchange(ada, ben)
    assert (ada.move_count, ada.waiting) == (7, ("p1", "p2"))
    assert "too many" not in ben.story() + ada.save()


@pytest.mark.parametrize("game", ["dulse", "wine-dark-sea"])
def test_everyone_may_answer_a_sealed_round_at_once(game):
    played, rounds = inglenook.selfplay(game, "1", level="easy"), 0
    for at, move in enumerate(played.moves):
        if move.kind in ("give", "spend") and played.moves[at - 1].kind != move.kind:
            start = played.fork()
            start.cut(at)
            copies = [start.fork() for _ in start.waiting]
            for copy, answer in zip(copies, played.moves[at:], strict=False):
                copy.answer(answer.seat, answer.kind, answer.fields)
            ends = set()
            for order in copies, copies[::-1]:
                table = start.fork()
                assert all(table.merge(copy) for copy in order)
                ends.add(table.save())
            assert len(ends) == 1
            rounds += len(copies) > 1
    assert rounds > 1


def test_draws_from_one_deck_depend_on_their_order():
    played, forks = inglenook.selfplay("dust-devils", "1", max_moves=60), 0
    for at, (first, second) in enumerate(zip(played.moves, played.moves[1:], strict=False)):
        drew = (
            all(played.step(at + n).reveal for n in (1, 2)) and first.kind == second.kind == "draw"
        )
        if drew and first.seat != second.seat and second.seat in played.frame(None, at).waiting:
            ours, theirs = played.fork(), played.fork()
            ours.cut(at + 1)
            theirs.cut(at)
            theirs.answer(second.seat, second.kind, second.fields)
            forks += fork_of(ours, theirs).at == at
    assert forks


def test_two_answers_to_one_ask_are_a_fork():
    table = danced(2)
    other = sent(table)
    table.play("p1", "dance", action="breathe")
    other.play("p1", "dance", action="advance")
    fork = pickle.loads(pickle.dumps(fork_of(table, other)))
    assert (fork.at, fork.ours, fork.theirs) == (4, table.moves[4:], other.moves[4:])
    assert "part after move 4" in str(fork)


@pytest.mark.parametrize("keep", ["ours", "theirs"])
@pytest.mark.parametrize("undoer_chooses", [True, False])
def test_an_undo_is_a_fork_until_both_have_chosen(keep, undoer_chooses):
    ada = danced(1)
    regretted = narrated(ada, "Regretted")
    ada.play("p1", "dance", action="jest")
    ben = sent(ada)
    ada.undo()
    ada.edit_story("hide", regretted)
    assert (fork_of(ada, ben).at, fork_of(ben, sent(ada)).ours) == (3, ben.moves[3:])
    chooser, other = (ada, ben) if undoer_chooses else (ben, ada)
    moves = [chooser.move_count, other.move_count][:: 1 if keep == "ours" else -1]
    dropped = chooser.settle(sent(other), keep)
    assert [chooser.move_count, dropped.move_count] == moves
    assert not dropped.same_game(chooser)
    assert "Regretted" not in chooser.story() + dropped.story()
    if keep == "ours":
        fork_of(other, sent(chooser))
        other.settle(sent(chooser), "theirs")
    exchange(chooser, other)
    assert ada.move_count == moves[0]
    ada.edit_story("show", regretted)
    assert "Regretted" in ada.story()


@pytest.mark.parametrize("undone", [True, False])
def test_the_side_that_stands_plays_on_without_hearing_of_the_choice(undone):
    ada = danced(1)
    ben = sent(ada)
    for table in (ada, ben) if undone else (ada,):
        table.play("p2", "dance", action="jest")
        narrated(table, "Dropped", "p2")
    if undone:
        ben.undo(2)
    ben.play("p2", "dance", action="advance")
    ada.settle(sent(ben), "theirs")
    narrated(ben, "Later", "p2")
    assert ada.merge(sent(ben))
    assert ada.save() == ben.save()


def test_an_undo_that_nobody_saw_or_that_was_redone_is_no_fork():
    ada = danced(1)
    ben = sent(ada)
    ada.play("p1", "dance", action="jest")
    before = ada.save()
    ada.undo()
    assert ben.merge(sent(ada))
    ada.redo()
    assert ada.save() == before
    ada.undo()
    ada.play("p1", "dance", action="advance")
    ben.play("p2", "dance", action="jest")
    exchange(ada, ben)
    assert ada.move_count == 4


def test_hidden_words_stay_with_their_writer_until_they_are_shown_again():
    ada = danced(1)
    paragraph = narrated(ada, "A secret")
    ada.edit_story("add", paragraph, "Another secret")
    added, early = ada.frame().edits.paragraphs[-1].paragraph, sent(ada)
    for each in paragraph, added:
        ada.edit_story("hide", each)
    ben = sent(ada)
    assert not ben.merge(early)
    assert not ada.merge(sent(ben))
    assert "secret" not in ben.save()
    for each in paragraph, added:
        ben.edit_story("show", each)
    ada.merge(sent(ben))
    ben.merge(sent(ada))
    assert ben.save() == ada.save()
    assert ben.story().count("secret") == 2


def test_a_rewrite_that_is_taken_back_gives_everyone_the_first_words():
    ada = danced()
    paragraph = narrated(ada, "First")
    ada.edit_story("rewrite", paragraph, "Second")
    ben = inglenook.load(sent(ada).save())
    assert "First" not in ben.save()
    ben.edit_story("rewrite", paragraph, "")
    ada.merge(sent(ben))
    ben.merge(sent(ada))
    assert ben.save() == ada.save()
    assert "First" in ben.story()


def test_hidden_words_in_the_options_are_no_other_game():
    ada = inglenook.new("dance", options={"context": "A quarrel over a goat"})
    paragraph = next(line.id for line in ada.frame().log if "goat" in line.text)
    ada.edit_story("hide", paragraph)
    ben = sent(ada)
    ben.play("p2", "dance", action="jest")
    exchange(ada, ben)
    assert "goat" not in ben.save()
    ada.edit_story("show", paragraph)
    ben.merge(sent(ada))
    assert ben.save() == ada.save()


def test_taking_back_a_pause_or_a_hiding_takes_back_only_ones_own():
    ada = danced()
    paragraph = narrated(ada, "Too much")
    ben = sent(ada)
    for table in ada, ben:
        table.paused, table.leave_out = True, ["Spiders"]
        table.edit_story("hide", paragraph)
    ada.paused, ada.leave_out = False, ["Fire"]
    ada.edit_story("show", paragraph)
    exchange(ada, ben)
    assert (ada.paused, ada.leave_out, "Too much" in ada.story()) == (
        True,
        ("Fire", "Spiders"),
        False,
    )
    old, ada.paused = sent(ada), False
    assert not ada.merge(old)


def fiddle(table, rng, seat):
    """Anything that a player may do out of turn."""
    words = f"Words {rng.randrange(10**6)}."
    added = [edit.paragraph for edit in table.frame().edits.paragraphs]
    paragraph = rng.choice([*table.record.story_ids()[-4:], *added[-2:], None])
    match rng.choice(
        ["tell", "tell", "title", "add", "edit", "edit", "edit", "pause", "topic", "seat"]
    ):
        case "tell":
            table.play(seat, "narrate", text=words)
        case "title" | "add" as action:
            table.edit_story(action, paragraph, words)
        case "edit" if paragraph:
            action = rng.choice(["hide", "show", "rewrite"])
            blank = not paragraph.startswith("a") and rng.random() < 0.3
            table.edit_story(action, paragraph, "" if blank else words)
        case "pause":
            table.paused = not table.paused
        case "topic":
            table.leave_out = sorted({*table.leave_out} ^ {rng.choice(["Ants", "Fire", "Ice"])})
        case "seat":
            table.rename(seat, words[-7:-1]) if rng.random() < 0.7 else table.end_chapter()


def evening(game, rng, *, careless):
    """Each seat's copy and every link sent, when links come late, twice or never."""
    start = inglenook.new(game, seed=rng.random().hex())
    copies, post = {seat: sent(start) for seat in start.seats}, [sent(start)]
    bot = inglenook.bot(game, seed=rng.random().hex())
    for _ in range(40):
        seat, table = rng.choice(list(copies.items()))
        for link in rng.choices(post[-6:], k=2):
            try:
                table.merge(link)
            except Diverged:
                assert careless
        if rng.random() < 0.6:
            fiddle(table, rng, seat)
        if careless and table.move_count and rng.random() < 0.02:
            table.undo()
        frame = table.frame(seat)
        if frame.asks and (careless or all(ask.secret for ask in frame.asks)):
            table.answer(seat, *bot.move(frame))
        post.append(sent(table))
    return list(copies.values()), post


def delivered(post, rng):
    """What a new device makes of some of the links, and the newest, in any order."""
    table = post[0].fork()
    for link in rng.sample(post[1:], len(post) - 1):
        before = table.save()
        try:
            table.merge(link)
        except Diverged:
            assert table.save() == before
            return None
    return table


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", ["dance", TOY], ids=["dance", "toy"])
def test_sealed_play_and_edits_give_one_game_in_any_order(game, seed):
    rng = Random(seed)
    copies, post = evening(game, rng, careless=False)
    for _round in range(2):
        newest = [sent(table) for table in copies]
        for table in copies:
            for link in newest:
                table.merge(link)
    assert len({links.fragment(table) for table in copies}) == 1
    for _ in range(3):
        table = delivered([post[0], *rng.choices(post, k=12), *newest], rng)
        assert (table.story(), table.leave_out) == (copies[0].story(), copies[0].leave_out)
        assert not any(table.merge(link) for link in rng.sample(post, 6))
        assert inglenook.load(table.save(), game).save() == table.save()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", inglenook.GAMES)
def test_careless_play_gives_one_game_or_a_fork_that_can_be_settled(game, seed):
    rng = Random(seed)
    copies, post = evening(game, rng, careless=True)
    ends = [delivered([post[0], *post[:cut]], rng) for cut in (12, 12, 12)]
    assert len({(table.moves and table.state, table.waiting) for table in ends if table}) <= 1
    first = copies[0]
    for table, other, keep in [
        *((first, other, "ours") for other in copies[1:]),
        *((other, first, "theirs") for other in copies[1:]),
    ]:
        try:
            table.merge(sent(other))
        except Diverged as fork:
            assert table.moves[fork.at :] == fork.ours
            table.settle(sent(other), keep)
    assert len({(table.move_count, table.waiting) for table in map(sent, copies)}) == 1
