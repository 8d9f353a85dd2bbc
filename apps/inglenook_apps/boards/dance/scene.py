"""The stage, with both dancers' gauges beneath it."""

from inglenook.basics.grammar import possessive
from inglenook.drawing.direction import isolated
from inglenook.frame import Frame
from inglenook.games.dance import View, picture, words
from inglenook.games.dance.rules.turn import frict_heat
from inglenook.games.dance.state import SEATS, STATS, Dancer, Rules, Turn
from inglenook.markup import Content, Html, bdi, h, svg


def theatre(frame: Frame[View]) -> Html:
    """The stage, the dancers' names and their gauges."""
    view = frame.view
    limit = f" of {view.rules.max_distance}" if view.rules.flight else ""
    gap = f"Distance {view.distance}{limit}"
    clash = view.previous is not None and view.previous.frict
    # The page announces a turn's story. These are its numbers.
    spoken = f"{words.both_in_words(view.scene.names, view)} {view.distance} apart."
    stage = svg(
        picture.WIDTH,
        picture.HEIGHT,
        f"The stage. {gap}.",
        picture.stage(view, view.previous),
        data_key=f"stage-{view.turns}",  # a new element each turn, so that its animation runs
    )
    return h(
        "div",
        h("div", stage, h("p", h("b", gap), clash and " · Frict!", cls="gap"), cls="boards"),
        h("div", _name_plate(frame, 0), _turn_number(view), _name_plate(frame, 1), cls="bill"),
        (
            h("div", _gauge(view, 0, stat), h("b", stat.title()), _gauge(view, 1, stat), cls="pair")
            for stat in STATS
        ),
        # Not before the first turn, when the word would mean nothing yet.
        bool(view.turns) and not view.ending and h("p", _frict_forecast(view), cls="frict-now"),
        h("p", spoken, cls="unseen", aria_live="polite", data_key="spoken"),
        cls="theatre",
        data_key="theatre",
    )


def last_turn(view: View, turn: Turn, story: str, names: tuple[str, ...]) -> Html:
    """A turn in the skin's words, and then what it cost and why."""
    why = " ".join([*words.harm(view.scene, turn), *words.heating(view.scene, turn)])
    frict = turn.frict and h("b", "A Frict! ")
    return h("p", h("em", isolated(story, names)), " ", h("span", frict, isolated(why, names)))


def _turn_number(view: View) -> Html:
    return h("small", "The end" if view.ending else f"Turn {view.turns + 1}")


def _name_plate(frame: Frame[View], who: int) -> Html:
    """A dancer's name, and how their last action went."""
    view = frame.view
    turn, computer = view.previous, frame.seats[who].bot
    role = "computer" if computer else "you" if frame.seat == SEATS[who] else ""
    deed = turn and words.deed(turn, who)
    return h(
        "div",
        h(
            "p",
            h("strong", bdi(view.scene.names[who])),
            h("small", role or (view.ready[who] and "has chosen")),
        ),
        h("small", deed or "Ready", cls="deed"),
        cls=("billing", SEATS[who]),
    )


def _at_limit(dancer: Dancer, stat: str, rules: Rules) -> bool:
    """Whether this stat is about to cost Will, or Will is about to run out."""
    return {
        "will": dancer.will - rules.least_will < rules.medium,
        "calm": dancer.calm == 0,
        "heat": dancer.heat == dancer.fire,
        "balance": abs(dancer.balance) == dancer.water,
    }[stat]


def _gauge(view: View, who: int, stat: str) -> Html:
    dancer, at = view.dancers[who], STATS.index(stat)
    value, limit = dancer.stats[at], dancer.elements[at]
    changes = view.previous.changes[who] if view.previous else ()
    change = sum(each.amount for each in changes if each.stat == stat)
    low, high = picture.bar_extent(dancer, stat)
    bound = f"±{limit}" if stat == "balance" else str(limit)
    tight = _at_limit(dancer, stat, view.rules)
    bar = h("i", style=f"inset-inline-start:{low:.0%};width:{high - low:.0%}")
    return h(
        "div",
        h("span", words.figure(stat, value), h("small", f"/{bound}"), cls="figure"),
        h("span", bar, cls="trough"),
        h("small", bool(change) and words.signed(change), cls="change"),
        cls=("gauge", stat, SEATS[who], tight and "tight"),
        role="meter",
        aria_label=f"{possessive(view.scene.names[who])} {stat.title()}",
        aria_valuenow=value,
        aria_valuemin=-limit if stat == "balance" else min(0, value),
        aria_valuemax=limit,
        aria_valuetext=f"{words.figure(stat, value)} of {bound}",
    )


def _frict_forecast(view: View) -> Content:
    """Who would win a Frict now."""
    first, second = view.dancers
    heats = frict_heat(first, second, view.rules), frict_heat(second, first, view.rules)
    if heats[0] == heats[1]:
        return f"A Frict now would be even: {heats[0]} Heat each."
    winner = h("strong", bdi(view.scene.names[heats.index(min(heats))]))
    return winner, f" would win a Frict now: {min(heats)} Heat against {max(heats)}."
