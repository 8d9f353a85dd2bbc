"""Short ways to bring a Wine Dark Sea table to the moment that a test is about."""

import inglenook


def landed(players=("Ann", "Bo", "Cy"), stack=None, **rulings):
    """On the first island: p1 keeps it, p2 plays Odysseus, and m1, m2... are p1's, p2's..."""
    rulings = {"dice": "own", "odysseus_start": 4, "rising_sea": False} | rulings
    table = inglenook.new("wine-dark-sea", players, "test", rulings=rulings, stack=stack)
    table.play("p1", "sail")
    return table


def seen(table, seat=None):
    return table.frame(seat).view


def asked(table):
    return [(seat, ask.kind) for seat in table.waiting for ask in table.frame(seat).asks]


def fate(table, who="odysseus", track="mortality"):
    point = seen(table).character(who).fate(track)
    return point.time, point.distance


def put(table, time, distance, who="odysseus", track="mortality"):
    table.play("p1", "correct", who=who, track=track, time=time, distance=distance)


def bank(table, seat, mortality=0, wanderlust=0):
    table.play("p1", "points", player=seat, mortality=mortality, wanderlust=wanderlust)


def contest(table, result, roll=None, **framing):
    """A whole conflict with the group's own dice."""
    table.play(seen(table).keeper, "conflict", **framing)
    table.play(table.waiting[0], "roll", **(roll or {}))
    table.play("p1", "result", result=result)


def reckon(table, **orders):
    """End the island. Seats that are not named spend nothing."""
    table.play(seen(table).keeper, "award")
    while seen(table).phase == "spend":
        seat = table.waiting[0]
        table.play(seat, "spend", **orders.pop(seat, {}))
    assert not orders, "these seats were never asked"


def tellings(table):
    return [(each.who, each.event, each.narrators) for each in seen(table).tellings]


def onward(table, **fields):
    """Tell whatever is waiting, then sail or linger."""
    while seen(table).phase == "tell":
        table.play(*asked(table)[0])
    table.play(*asked(table)[0], **fields)
