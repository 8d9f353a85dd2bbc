"""The contract that every game keeps. A game's tests subclass `Contract`."""

import dataclasses
import json
import pickle
from contextlib import suppress
from functools import cache
from itertools import combinations_with_replacement, cycle
from random import Random

import pytest

import inglenook
from inglenook import Frame, IllegalMove
from inglenook.asks import built
from inglenook.fields import Number, Text, random_fields
from inglenook.game import LEVELS, ORIGINS

NONSENSE = (None, -(10**9), 1.5, "no such thing", ["no such thing"], {"no": "such"}, "x" * 10_001)


def frames(table):
    return [table.frame(seat) for seat in (None, *table.seats)]


@cache
def _played(cls):
    setups = [{}, *cls.setups]
    return [
        inglenook.selfplay(cls.game, f"contract-{n}", max_moves=5000, **setups[n % len(setups)])
        for n in range(cls.seeds)
    ]


def sampled(table, count):
    """Copies of a finished table as it stood at `count` seeded points, the start included."""
    steps = range(1, table.move_count + 1)
    for at in [0, *Random(table.setup.seed).sample(steps, min(count - 1, len(steps)))]:
        earlier = table.fork()
        earlier.cut(at)
        yield earlier


def with_state(table, state):
    twin = table.fork()
    twin.record.steps[-1] = dataclasses.replace(twin.step(-1), state=state)
    twin.cut(twin.move_count)
    return twin


def without_suggestions(frame):
    """The frame less its cues and suggested answers, which depend on the narrator's memory."""

    def bare(ask):
        offered = {field.default for field in ask.fields if isinstance(field, Text)}
        about = "" if ask.about in offered else ask.about
        return dataclasses.replace(ask, fields=tuple(map(limits, ask.fields)), about=about, id="")

    def limits(field):
        return field.name if isinstance(field, Text) else vars(field) | {"default": None}

    asks, asides = (tuple(map(bare, each)) for each in (frame.asks, frame.asides))
    return dataclasses.replace(frame, asks=asks, asides=asides, cues=())


def refusal(table, seat, kind, fields):
    try:
        table.fork().answer(seat, kind, fields)
    except IllegalMove as error:
        return str(error)
    return None


def finished(table, levels, most=5000):
    """Whether the game ends, with these levels going round the seats."""
    seated = zip(table.seats, cycle(levels))
    bots = {seat: inglenook.bot(table.game, level, seat) for seat, level in seated}
    while not table.over and table.move_count < most:
        seat = table.waiting[0]
        table.answer(seat, *bots[seat].move(table.frame(seat)))
    return table.over


class Contract:
    game = None  # the id
    kinds = frozenset()  # every kind of move that bots make
    never = frozenset()  # the kinds that they leave to people: quitting and corrections
    setups = ()  # more arguments for selfplay; turn every toggle and try each player count
    seeds = 12
    options_at_extremes = None  # any that the lowest or highest house rules call for

    def other_secrets(self, state, seat):
        """States that differ from this one only in what `seat` (None: a spectator) may not know."""
        raise NotImplementedError

    def check(self, state):
        """The game's own invariants, tested after every move."""

    @pytest.fixture
    def tables(self):
        return _played(type(self))

    def test_random_play_ends_and_keeps_the_invariants(self, tables):
        for table in tables:
            assert table.over
            assert table.game.asks(table.state) == ()
            for at in range(table.move_count + 1):
                self.check(table.step(at).state)

    def test_bots_make_every_kind_of_move_but_quitting_and_correcting(self, tables):
        assert {move.kind for table in tables for move in table.moves} == set(self.kinds)
        offered = {
            ask.kind
            for table in tables
            for earlier in sampled(table, 20)
            for ask in table.game.asks(earlier.state)
        }
        assert self.never, "every game has a table correction"
        assert set(self.never) <= offered <= set(self.kinds) | set(self.never)

    def test_states_are_hashable_and_asks_are_distinct(self, tables):
        for table in tables:
            for earlier in sampled(table, 10):
                twin = pickle.loads(pickle.dumps(earlier.state))
                assert twin is not earlier.state
                assert (twin, hash(twin)) == (earlier.state, hash(earlier.state))
                asks = table.game.asks(earlier.state)
                assert len({(ask.seat, ask.kind) for ask in asks}) == len(asks)
                assert all(ask.label and (ask.aside or ask.help) for ask in asks)
                for_people = map(built, table.game.asks.for_people(earlier.state) if asks else ())
                assert all(ask.aside and not ask.weight for ask in for_people)
                assert all(field.name != "ask" for ask in asks for field in ask.fields)

    def test_the_same_seed_plays_the_same_game(self, tables):
        assert inglenook.selfplay(self.game, "contract-0").save() == tables[0].save()

    def test_a_refused_move_changes_nothing(self, tables):
        rng = Random(1)
        for table in tables[:3]:
            for earlier in sampled(table, 6):
                before = earlier.save(), frames(earlier)
                for frame in before[1][1:]:
                    with pytest.raises(IllegalMove):
                        earlier.play(frame.seat, "no such move")
                    for ask in (*frame.asks, *frame.asides):
                        fields = random_fields(ask.fields, rng)
                        with pytest.raises(IllegalMove):
                            earlier.play(ask.seat, ask.kind, ask="stale", **fields)
                        with pytest.raises(IllegalMove):
                            earlier.play(ask.seat, ask.kind, no_such_field=1, **fields)
                assert (earlier.save(), frames(earlier)) == before

    def test_any_answer_is_played_or_refused_and_play_goes_on(self, tables):
        """Corrections and nonsense too: nothing else is raised, and no table sticks."""
        rng = Random(2)
        for table in tables[:4]:
            for earlier in sampled(table, 5):
                for frame in frames(earlier)[1:3]:
                    for ask in (*frame.asks, *frame.asides):
                        fields = random_fields(ask.fields, rng)
                        if fields and rng.random() < 0.3:
                            fields[rng.choice(list(fields))] = rng.choice(NONSENSE)
                        trial = earlier.fork()
                        try:
                            trial.play(ask.seat, ask.kind, **fields)
                        except IllegalMove:
                            assert trial.state == earlier.state
                            continue
                        player = inglenook.bot(self.game, seed=2)
                        for _ in range(10):
                            for seat in trial.waiting[:1]:
                                trial.answer(seat, *player.move(trial.frame(seat)))
                        ended = ask.kind == "end_early"
                        assert trial.over == (ended or trial.game.asks(trial.state) == ())

    def test_an_ask_is_answered_once(self, tables):
        for earlier in sampled(tables[0], 15):
            for seat in earlier.waiting[:1]:
                frame = earlier.frame(seat)
                kind, fields = inglenook.bot(self.game, seed=3).move(frame)
                earlier.play(seat, kind, ask=frame.ask(kind).id, **fields)
                with pytest.raises(IllegalMove):
                    earlier.play(seat, kind, ask=frame.ask(kind).id, **fields)

    def test_a_save_loaded_at_any_step_equals_the_live_table(self, tables):
        for table in tables[:4]:
            for earlier in (*sampled(table, 4), table):
                loaded = inglenook.load(earlier.save())
                assert loaded.state == earlier.state
                assert frames(loaded) == frames(earlier)
                assert loaded.save() == earlier.save()
            # The whole save passes through every step on its way.
            steps = range(table.move_count + 1)
            assert all(loaded.step(at) == table.step(at) for at in steps)

    def test_undo_never_rerolls(self, tables):
        table = tables[0].fork()
        table.undo(table.move_count)
        for move in tables[0].moves:
            table.play(move.seat, move.kind, **move.fields)
        assert table.state == tables[0].state

    def test_another_seats_secret_leaves_this_seats_whole_frame_equal(self, tables):
        compared = 0
        for table in tables:
            for earlier in sampled(table, 8):
                for seat in (None, *table.seats):
                    frame = earlier.frame(seat)
                    assert table.setup.seed not in repr((frame.view, frame.asks, frame.log[-9:]))
                    for state in self.other_secrets(earlier.state, seat):
                        assert with_state(earlier, state).frame(seat) == frame
                        compared += state != earlier.state
        assert compared, "no secret was ever changed"

    def test_no_refusal_depends_on_a_secret(self, tables):
        rng, compared = Random(4), 0
        for table in tables:
            for earlier in sampled(table, 3):
                frame = earlier.frame(rng.choice(table.seats))
                for state in set(self.other_secrets(earlier.state, frame.seat)) - {earlier.state}:
                    twin = with_state(earlier, state)
                    for ask in (*frame.asks, *frame.asides) * 2:
                        move = ask.seat, ask.kind, random_fields(ask.fields, rng)
                        assert refusal(twin, *move) == refusal(earlier, *move)
                        compared += 1
        assert compared, "no move was ever tried on twin states"

    def test_an_imagined_state_fits_the_frame_and_plays_on(self, tables):
        game = inglenook.GAMES[self.game]
        guessed = set()
        for table in tables[:6]:
            for earlier in (*sampled(table, 8), table):
                for frame in frames(earlier)[:3]:
                    imagined = game.imagine(frame, Random(5))
                    guessed.add(imagined != game.imagine(frame, Random(6)))
                    twin = with_state(earlier, imagined)
                    assert without_suggestions(twin.frame(frame.seat)) == without_suggestions(frame)
                    for state in self.other_secrets(earlier.state, frame.seat):
                        other = with_state(earlier, state).frame(frame.seat)
                        assert game.imagine(other, Random(5)) == imagined
                    self.check(imagined)
                    finished(twin, ("random",), twin.move_count + 5)
                    self.check(twin.state)
        assert True in guessed, "every guess was the same"

    def test_an_imagined_table_plays_to_an_end(self, tables):
        for earlier in sampled(tables[0], 3):
            world = inglenook.imagine(earlier.frame(earlier.seats[0]), Random(7))
            assert finished(world, ("random",))

    @pytest.mark.parametrize("levels", list(combinations_with_replacement(LEVELS, 2)), ids="-".join)
    def test_every_pairing_of_levels_finishes(self, levels):
        game = inglenook.GAMES[self.game]
        assert finished(inglenook.new(game, ["Ann", "Bo"], "pairing"), levels)

    @pytest.mark.parametrize("end", ["low", "high"])
    def test_it_ends_with_every_house_rule_at_an_extreme(self, end):
        game = inglenook.GAMES[self.game]
        rulings = {f.name: getattr(f, end) for f in game.choices if isinstance(f, Number)}
        table = inglenook.new(
            game,
            list("ABCDEFGH"[: game.most]),
            "extreme",
            options=self.options_at_extremes,
            rulings=rulings,
        )
        assert finished(table, LEVELS)

    def test_the_outcome_holds_each_seats_score(self, tables):
        scores = set()
        for table in tables:
            view = table.frame().view
            for seat in table.seats:
                scores.add(score := table.game.score(view, seat))
                assert table.game.outcome(view)[f"{seat}_score"] == score
        assert len(scores) > 1

    def test_a_sealed_answer_leaves_no_trace_in_other_frames(self, tables):
        compared = 0
        for table in tables:
            for earlier in sampled(table, 25):
                asks = (ask for seat in earlier.waiting for ask in earlier.frame(seat).asks)
                for ask in filter(self.sealed, asks):
                    with suppress(IllegalMove):
                        one, other = self.answered_twice(earlier, ask)
                        if one.state != other.state:
                            compared += 1
                            for seat in {None, *table.seats} - {ask.seat}:
                                assert one.frame(seat) == other.frame(seat)
        assert compared, "no two sealed answers were ever compared"

    def sealed(self, ask):
        """Whether nothing about the answer comes out until a later reveal."""
        raise NotImplementedError

    def answered_twice(self, table, ask):
        """Two tables just after this ask, which only its seat may tell apart."""
        twins = table.fork(), table.fork()
        for n, twin in enumerate(twins):
            kind, fields = inglenook.bot(self.game, seed=n).move(twin.frame(ask.seat))
            if kind != ask.kind:
                fields = random_fields(ask.fields, Random(n))
            twin.answer(ask.seat, ask.kind, fields)
        return (table, table) if any(twin.reveals() for twin in twins) else twins

    def test_frames_survive_json(self, tables):
        for table in tables[:4]:
            for earlier in (*sampled(table, 4), table):
                for frame in frames(earlier)[:3]:
                    short = dataclasses.replace(frame, log=frame.log[-20:])
                    assert Frame.from_json(short.to_json()) == short

    @pytest.mark.parametrize("level", LEVELS[1:])
    def test_better_bots_play_their_own_way_and_never_quit(self, level):
        table, by_chance = (
            inglenook.selfplay(self.game, "levels", level=each, max_moves=60)
            for each in (level, "random")
        )
        assert {move.kind for move in table.moves} <= set(self.kinds)
        assert table.moves != by_chance.moves

    def test_typed_text_stays_text(self):
        game = inglenook.GAMES[self.game]
        names = [f"<i>{n}</i> *שלום* 🐙" for n in range(len(game.players))]
        table = inglenook.selfplay(self.game, "text", players=names, max_moves=80)
        assert "<i>" not in table.story() + table.draw() + table.draw(table.seats[0])
        assert inglenook.load(table.save()).setup.players == tuple(names)

    def test_it_explains_and_credits_itself(self, tables):
        game = inglenook.GAMES[self.game]
        assert all((game.blurb, game.credit, game.content_note, game.how_to_play, game.rulings))
        assert len({ruling.name for ruling in game.rulings}) == len(game.rulings)
        for ruling in game.rulings:
            assert ruling.origin in ORIGINS
            assert ruling.choice is None or ruling.choice.name == ruling.name
        assert "<svg" in game.picture(tables[0].frame())
        assert json.loads(json.dumps(dict(game.outcome(tables[0].frame().view))))
