"""The example game from the text of Dulse, and ways to play on from it."""

import inglenook

PLAYERS = ["Mike", "Monica", "Val", "Scott"]
PICKS = [
    ("dulse", "dulse-baston", "adore"),
    ("arras", "arras-calla", "fear"),
    ("baston", "baston-calla", "loathe"),
    ("calla", "dulse-calla", "support"),
    ("dulse", "arras-baston", "envy"),
    ("arras", "baston-arras", "frustrate"),
    ("baston", "calla-arras", "deceive"),
    ("calla", "calla-baston", "desire"),
    ("dulse", "dulse-arras", "loathe"),
]


def picked(count=9, **setup):
    table = inglenook.new("dulse", **{"players": PLAYERS, "seed": "example"} | setup)
    for seat, arrow, verb in PICKS[:count]:
        table.play(seat, "pick", arrow=arrow, verb=verb)
    return table


def begun(**setup):
    table = picked(**setup)
    table.play("dulse", "begin")
    return table


def act_out(table, event, **call):
    table.play(table.waiting[0], "frame", event=event)
    table.play("arras", "call", **call)
    return table


def give_all(table, choice=0):
    """Every seat still to give sends the first ideal to the same one of its two options."""
    for seat in table.waiting:
        option = table.frame(seat).ask("give").field("first_to").options[choice]
        table.play(seat, "give", first_to=option.value)
    return table


def keep_all(table):
    for seat in table.waiting:
        table.play(seat, "keep")
    return table


def play_events(table, *events):
    for event in events or ("wedding", "birth", "betrayal", "secret", "killing"):
        keep_all(give_all(act_out(table, event)))
    return table


def tokens(table, seat=None):
    return [person.tokens for person in table.frame(seat).view.cast]
