from dataclasses import replace

from support.contract import Contract

SECRET = {"sealed_tokens": True, "pocketed_tokens": True}


class TestDulse(Contract):
    game = "dulse"
    kinds = frozenset(
        {"pick", "begin", "frame", "call", "give", "rewrite", "keep", "propose", "reply"}
        | {"epilogue"}
    )
    never = frozenset({"reword", "correct_arrow", "correct_tokens"})
    setups = (
        {"players": list("PQR"), "rulings": {"sealed_tokens": True}},
        {"players": list("PQRST"), "rulings": {"pocketed_tokens": True}},
        {"players": list("PQ"), "rulings": SECRET, "options": {"ideals": "peace-freedom"}},
        {"players": list("P"), "options": {"cast": "modern", "minutes": 15}},
    )
    seeds = 6

    def sealed(self, ask):
        return ask.secret

    def other_secrets(self, state, seat):
        if state.sealed and state.phase == "tokens":
            flipped = (
                g if g.giver == seat else replace(g, first_to=g.second_to, second_to=g.first_to)
                for g in state.gifts
            )
            yield replace(state, gifts=tuple(flipped))
        if state.pocketed and state.phase not in ("epilogue", "over"):
            cast = (c if c.seat == seat else replace(c, tokens=c.tokens[::-1]) for c in state.cast)
            yield replace(state, cast=tuple(cast))

    def check(self, state):
        first, second = map(sum, zip(*(each.tokens for each in state.cast), strict=True))
        assert first == second <= 20
        if state.phase in ("epilogue", "over"):
            assert [sum(each.tokens) for each in state.cast] == [10] * 4
            assert len({scene.event for scene in state.scenes}) == 5
            framers = [scene.framer for scene in state.scenes]
            assert framers[::4] == ["dulse"] * 2
            assert sorted(framers[1:4]) == ["arras", "baston", "calla"]
