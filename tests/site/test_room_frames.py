"""What guests are sent: all that they need, nothing else, and no more late in a game than early."""

import json
from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import inglenook
from inglenook_apps.device.connection import LocalConnection
from inglenook_site.page.rooms import json_diff
from inglenook_site.page.rooms.guest.session import GuestConnection, Session
from inglenook_site.page.rooms.host.requests import Requests
from inglenook_site.page.rooms.host.room import Room
from support.long_game import long_hounds, next_move

SEED = "a-seed-that-stays-home"
VALUES = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=12,
)


class Wired:
    """A guest at each seat and a watcher, at "", joined to a room through JSON."""

    def __init__(self, table):
        self.sent = {seat: [] for seat in ("", *table.seats)}
        self.room = Room(self._post, lambda state: None, [])
        self.room.change_game(LocalConnection(table))
        requests = Requests(self.room, "1")
        self.visits = {}
        for seat in self.sent:
            visit = self.visits[seat] = Session(
                lambda message, seat=seat: requests.heard(seat, json.loads(json.dumps(message))),
                "1",
                {"name": f"Guest {seat}"},
            )
            requests.joined(seat, "0000")
            visit.hello()
            self.room.give([seat] if seat else [], self.room.guests[seat])

    def _post(self, messages, parcel):
        for seat, message in messages:
            self.sent[seat].append(json.dumps(message))
            self.visits[seat].hear(json.loads(self.sent[seat][-1]))


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(VALUES, VALUES)
def test_a_change_turns_one_value_into_the_other(old, new):
    before = json.dumps(old)
    change = json.loads(json.dumps(json_diff.diff(old, new)))
    assert json_diff.patch(old, change) == new
    assert json.dumps(old) == before


def test_objects_that_only_change_place_in_a_list_are_not_sent_again():
    old = [{"ask": "sign"}, {"ask": "leave"}, {"ask": "correct"}]
    new = [{"ask": "duel"}, old[0], old[2]]
    change = json.dumps(json_diff.diff(old, new))
    assert json_diff.patch(old, json.loads(change)) == new
    assert "sign" not in change


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_guests_hold_exactly_their_own_frames_through_moves_and_undos(game):
    table, rng = inglenook.new(game, seed=SEED), Random(game)
    wired, player = Wired(table), inglenook.bot(game, seed=1)
    for turn in range(60):
        if table.over or turn % 17 == 16:
            table.undo(2)
        else:
            link = GuestConnection(wired.visits[seat := rng.choice(table.waiting)])
            kind, fields = player.move(link.frame(seat))
            before = table.move_count
            link.submit(link.frame(seat).ask(kind), fields, lambda: None)
            assert table.move_count == before + 1
            assert not any('"copy": {' in sent[-1] for sent in wired.sent.values())
        for seat, visit in wired.visits.items():
            held = {each: copy.frame for each, copy in visit.copies.items()}
            assert held == {each: table.frame(each or None) for each in ("", seat)}
    for seat, sent in wired.sent.items():
        assert SEED not in "".join(sent)
        for message in map(json.loads, sent):
            assert set(message) <= {"room", "copy", "changes", "done", "refusal", "say"}
            assert set(message.get("copy") or message.get("changes", ())) <= {"", seat}


def test_updates_do_not_grow_with_the_game():
    def mean_update(moves):
        table, player = long_hounds(moves), inglenook.bot("hounds", "easy", 1)
        wired = Wired(table)
        for _ in range(60):
            table.answer(*next_move(table, player))
        return mean(map(len, wired.sent["p2"][-60:])), max(map(len, wired.sent["p2"]))

    (early, first_copy), (late, later_copy) = mean_update(40), mean_update(500)
    assert later_copy > 3 * first_copy
    assert late < 1.3 * early
