from dataclasses import replace

import inglenook
from support.contract import Contract


class TestWineDarkSea(Contract):
    game = "wine-dark-sea"
    kinds = frozenset(
        {"give", "joint", "mariner", "sail", "linger", "meet", "conflict", "roll", "result"}
        | {"save", "award", "spend", "tell", "welcome"}
    )
    never = frozenset(
        {"reword", "notes", "assign", "correct", "condition", "points", "overrule"}
        | {"join", "sit_out", "leave"}
    )
    setups = (
        {"players": ["A", "B"], "options": {"crew": "own"}},
        {"players": list("ABCD"), "rulings": {"dice": "own", "spent_out": "island_end"}},
        {"players": list("ABCDE"), "rulings": {"spending": "open", "chart": False}},
        {"players": list("ABCDEF"), "options": {"crew": "own"}, "rulings": {"syllables": True}},
        {"level": "easy", "rulings": {"base_dice": 2, "mariner_start": 1}},
    )

    def other_secrets(self, state, seat):
        if seat != state.keeper:
            yield replace(state, notes="another plot")
        yield replace(state, dice=replace(state.dice, seed="other dice"))
        if state.phase == "spend" and state.rulings["spending"] == "sealed":
            blank = {"shifts": (), "recruits": (), "banked": "none"}
            orders = (
                each if each.seat == seat else replace(each, **blank) for each in state.orders
            )
            yield replace(state, orders=tuple(orders))

    def sealed(self, ask):
        return ask.secret

    def check(self, state):
        assert state.keeper != state.odysseus.player
        assert len({island.spot for island in state.islands}) == len(state.islands)
        for player in state.players:
            assert min(player.bank.mortality, player.bank.wanderlust) >= 0
            assert player.bank.total <= 3
        for mariner in state.aboard[1:]:
            for point in (mariner.mortality, mariner.wanderlust):
                assert max(point.time, point.distance) <= 3
                assert state.phase != "sail" or point.omen == "clear"
        if state.phase == "over":
            assert "met" in (state.odysseus.mortality.omen, state.odysseus.wanderlust.omen)


def test_most_voyages_last_five_to_nine_islands():
    """A seeded sample of the experiment in tests/bench/bench_wine_dark_sea.py."""
    lengths = [
        inglenook.selfplay("wine-dark-sea", f"voyage-{n}", level=level).state.tally.islands
        for level in ("random", "easy")
        for n in range(20)
    ]
    assert sum(5 <= islands <= 9 for islands in lengths) > len(lengths) * 2 / 3
