"""A group's own entries read properly and are all used, and a sequel leaves the dead alone."""

import re

import pytest

import inglenook
from inglenook.fields import Rows
from support import devils_tables, voyaging

ISLANDS = ["Zebra Rock", "Goat Rock", "Eel Bay", "Far Fen"]
NAMES = ["Rolo", "Pim", "Quince", "Tod", "Ulla"]


def with_own(game, use, **lists):
    options = {}
    for name, rows in lists.items():
        options[name] = [*inglenook.GAMES[game].usual_options.rows(name), *rows]
        options[f"{name}_use"] = use
    return options


def named(names):
    return [{"name": name} for name in names]


@pytest.mark.parametrize("use", ["first", "only"])
@pytest.mark.parametrize("seed", range(4))
def test_a_voyage_uses_every_own_island_and_name_before_any_other(use, seed):
    options = with_own("wine-dark-sea", use, islands=named(ISLANDS), names=named(NAMES))
    rulings = {"odysseus_start": 4}
    table = inglenook.selfplay(
        "wine-dark-sea", seed, options=options, rulings=rulings, level="easy"
    )
    story = table.story()
    landed = list(dict.fromkeys(re.findall(r"(?m)^#+ \d+\\?\. (?:Still at )?(.*)", story)))
    assert len(landed) > 1
    assert set(landed[:4]) <= set(ISLANDS)
    assert set(list(dict.fromkeys(table.state.named))[:5]) <= set(NAMES)
    assert not re.search(rf"({'|'.join(ISLANDS + NAMES)}) \d|stranger the", story)


def test_a_forced_voyage_spends_no_own_island_on_those_that_it_passes():
    options = with_own("wine-dark-sea", "only", islands=named(ISLANDS))
    table = inglenook.new("wine-dark-sea", seed=1, options=options)
    voyaging.put(table, 0, 3)
    table.play("p1", "sail")
    *passed, landfall = table.state.islands[1:]
    assert [island.name for island in passed] == ["Unnamed isle"] * 2
    voyaging.put(table, 4, 4)
    voyaging.reckon(table)
    voyaging.onward(table, to=passed[0].id)
    assert table.state.here.id == passed[0].id
    assert table.state.here.name in set(ISLANDS) - {landfall.name}


def test_pinning_an_episode_keeps_the_islands_own_description():
    table = voyaging.landed()
    sight = table.state.here.sight
    voyaging.reckon(table)
    voyaging.put(table, 3, 0)
    voyaging.onward(table, sight="The volcano wakes")
    assert (table.state.here.sight, table.state.here.episode) == (sight, "The volcano wakes")
    assert "The volcano wakes." in table.story()


@pytest.mark.parametrize("game", ["dust-devils", "hounds", "wine-dark-sea"])
def test_an_entry_with_only_its_first_column_reads_properly(game):
    options = {}
    for field in inglenook.GAMES[game].options:
        if isinstance(field, Rows) and not field.carried:
            count = field.least if field.least == field.most else 2
            words = (
                f"{field.name.title()}{chr(97 + n // 26)}{chr(97 + n % 26)}" for n in range(count)
            )
            options[field.name] = [{field.columns[0].name: word} for word in words]
    story = inglenook.selfplay(game, 1, options=options, max_moves=150, level="easy").story()
    assert not re.search(
        r"\S  \S| [.,:]|“”|\(\)|[a-z] An? |narrator says|[a-z]{2} [2-9] the", story
    )


def test_characters_given_only_a_name_differ():
    options = with_own("dust-devils", "only", cast=named(NAMES[:2]))
    one, other = inglenook.new("dust-devils", options=options).state.cast[:2]
    assert {one.name, other.name} == set(NAMES[:2])
    assert one.devil != other.devil
    assert not {*one.traits} & {*other.traits}


@pytest.mark.parametrize("own", [[], NAMES[:1]])
@pytest.mark.parametrize("rename", [False, True])
def test_a_new_character_is_nobody_who_has_left_in_this_game_or_the_last(own, rename):
    options = with_own("dust-devils", "only", cast=named(own)) | {"characters": "own"}
    table = inglenook.new("dust-devils", ["Dealer", "Ann"], 1, options=options)
    table.play("p2", "create")
    met = [*table.state.living("p2")]
    for turn in range(6):
        if turn == 3:
            table.play("p1", "finish")
            table = table.sequel(2)
        table.play("p1", "create", **({"name": f"Alias {turn}"} if rename else {}))
        [who] = table.state.living("p1")
        table.play("p1", "dismiss", who=who.id)
        met.append(who)
    for part in "name", "devil", "traits":
        assert len({getattr(who, part) for who in met}) == len(met)


def test_a_sequel_does_not_deal_a_renamed_character_again():
    table = inglenook.new("dust-devils", seed=1)
    [villain] = (who for who in table.state.living("p1") if who.scores)
    table.play("p1", "reword", target=f"{villain.id}:name", words="The Baron")
    table.play("p1", "dismiss", who=villain.id)
    table.play("p1", "finish")
    assert villain.devil not in [who.devil for who in table.sequel().state.cast]


def dead_and_new(game, table):
    """The names of those who died or were lost, and of everyone who came on."""
    states = [table.step(at).state for at in range(table.move_count + 1)]
    people = [each for state in states for each in (state.cast if game == "dulse" else state.crew)]
    lost = (each for each in people if (each.dead if game == "hounds" else each.gone))
    return {each.name for each in lost} - {"Odysseus"}, {each.name for each in people}


@pytest.mark.parametrize("game", ["dulse", "hounds", "wine-dark-sea"])
def test_no_sequel_brings_back_the_dead(game):
    dead, options = set(), None
    for seed in range(5):
        table = inglenook.selfplay(game, seed, options=options)
        died, everyone = dead_and_new(game, table)
        assert not dead & everyone
        options = table.sequel().setup.options.plain()
        dead |= died & {row["name"] for row in options["departed"]}
        assert game == "dulse" or died <= dead
    assert dead


def test_a_first_game_has_no_list_from_a_last_one():
    [field] = (f for f in inglenook.GAMES["dust-devils"].options if f.name == "survivors")
    assert field.carried
    assert not devils_tables.table_of().setup.options.rows("survivors")


def test_a_dulse_heir_never_has_the_name_of_a_forebear():
    game, options, names = inglenook.GAMES["dulse"], {}, []
    for _ in range(8):
        state = inglenook.new(game, options=options).state
        names.append(state.name("arras"))
        options = game.sequel(state.with_character("arras", gone=True))
    assert len(set(names)) == len(names)
