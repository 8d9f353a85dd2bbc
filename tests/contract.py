"""The contract that every game keeps. A game's tests subclass `Contract`."""

import dataclasses
import json
from functools import cache
from random import Random

import pytest

import inglenook
from inglenook import Frame, IllegalMove
from inglenook.bots import LEVELS
from inglenook.fields import random_fields
from inglenook.game import ORIGINS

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


class Contract:
    game = None  # the id
    kinds = frozenset()  # every kind of move that bots make
    never = frozenset()  # the kinds that they leave to people: quitting and corrections
    setups = ()  # more arguments for selfplay; turn every toggle and try each player count
    seeds = 12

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
                assert len({earlier.state, earlier.state}) == 1
                asks = table.game.asks(earlier.state)
                assert len({(ask.seat, ask.kind) for ask in asks}) == len(asks)
                assert all(ask.label and (ask.aside or ask.help) for ask in asks)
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
                        assert trial.over == (trial.game.asks(trial.state) == ())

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
                        twin = earlier.fork()
                        twin._steps[-1] = dataclasses.replace(twin.step(-1), state=state)
                        twin.cut(twin.move_count)
                        assert twin.frame(seat) == frame
                        compared += state != earlier.state
        assert compared, "no secret was ever changed"

    def test_a_sealed_answer_leaves_no_trace_in_other_frames(self, tables):
        """Two answers to an ask that every other seat is told the same about look the same."""
        for table in tables:
            for earlier in sampled(table, 6):
                for seat in earlier.waiting:
                    frame = earlier.frame(seat)
                    for ask in (ask for ask in frame.asks if self.sealed(ask)):
                        twins = earlier.fork(), earlier.fork()
                        try:
                            for n, twin in enumerate(twins):
                                twin.answer(seat, ask.kind, random_fields(ask.fields, Random(n)))
                        except IllegalMove:
                            continue
                        if not any(twin.reveals() for twin in twins):
                            for other in {None, *table.seats} - {seat}:
                                assert twins[0].frame(other) == twins[1].frame(other)

    def sealed(self, ask):
        """Whether nothing about the answer comes out until a later reveal."""
        return False

    def test_frames_survive_json(self, tables):
        for table in tables[:4]:
            for earlier in (*sampled(table, 4), table):
                for frame in frames(earlier)[:3]:
                    short = dataclasses.replace(frame, log=frame.log[-20:])
                    assert Frame.from_json(short.to_json()) == short

    @pytest.mark.parametrize("level", LEVELS[1:])
    def test_better_bots_play_legally(self, level):
        table = inglenook.selfplay(self.game, "levels", level=level, max_moves=60)
        assert table.over or table.move_count == 60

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
