"""The stage, with both dancers' gauges beneath it."""

from inglenook.drawing.direction import isolated
from inglenook.frame import Frame
from inglenook.games.dance import View, picture, words
from inglenook.games.dance.rules.turn import frict_heat
from inglenook.games.dance.state import SEATS, STATS, Dancer, Rules, Turn
from inglenook.games.dance.translatable import _
from inglenook.games.dance.words import STAT_NAMES
from inglenook.markup import Content, Html, bdi, filled, h, svg
from inglenook.messages import joined


def theatre(frame: Frame[View]) -> Html:
    """The stage, the dancers' names and their gauges."""
    view = frame.view
    gap = (
        _("Distance {distance} of {most}") if view.rules.flight else _("Distance {distance}")
    ).format(distance=view.distance, most=view.rules.max_distance)
    clash = view.previous is not None and view.previous.frict
    # The page announces a turn's story. These are its numbers.
    spoken = _("{dancers} {distance} apart.").format(
        dancers=words.both_in_words(view.scene.names, view), distance=view.distance
    )
    stage = svg(
        picture.WIDTH,
        picture.HEIGHT,
        _("The stage. {distance}.").format(distance=gap),
        picture.stage(view, view.previous),
        data_key=f"stage-{view.turns}",  # a new element each turn, so that its animation runs
    )
    return h(
        "div",
        h(
            "div",
            stage,
            h("p", h("b", gap), clash and (" · ", _("Frict!")), cls="gap"),
            cls="boards",
        ),
        h("div", _name_plate(frame, 0), _turn_number(view), _name_plate(frame, 1), cls="bill"),
        (
            h(
                "div",
                _gauge(view, 0, stat),
                h("b", STAT_NAMES[stat]),
                _gauge(view, 1, stat),
                cls="pair",
            )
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
    why = joined(" ", [*words.harm(view.scene, turn), *words.heating(view.scene, turn)])
    frict = turn.frict and h("b", _("A [[Frict]]!"), " ")
    return h("p", h("em", isolated(story, names)), " ", h("span", frict, isolated(why, names)))


def _turn_number(view: View) -> Html:
    return h("small", _("The end") if view.ending else _("Turn {turn}").format(turn=view.turns + 1))


def _name_plate(frame: Frame[View], who: int) -> Html:
    """A dancer's name, and how their last action went."""
    view = frame.view
    turn, computer = view.previous, frame.seats[who].bot
    role = _("computer") if computer else _("you") if frame.seat == SEATS[who] else ""
    deed = turn and words.deed(turn, who)
    return h(
        "div",
        h(
            "p",
            h("strong", bdi(view.scene.names[who])),
            h("small", role or (view.ready[who] and _("has chosen"))),
        ),
        h("small", deed or _("Ready"), cls="deed"),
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
        aria_label=_("{name}'s {stat}").format(name=view.scene.names[who], stat=STAT_NAMES[stat]),
        aria_valuenow=value,
        aria_valuemin=-limit if stat == "balance" else min(0, value),
        aria_valuemax=limit,
        aria_valuetext=_("{value} of {limit}").format(value=words.figure(stat, value), limit=bound),
    )


def _frict_forecast(view: View) -> Content:
    """Who would win a Frict now."""
    first, second = view.dancers
    heats = frict_heat(first, second, view.rules), frict_heat(second, first, view.rules)
    if heats[0] == heats[1]:
        return _("A Frict now would be even: {heat} Heat each.").format(heat=heats[0])
    winner = h("strong", bdi(view.scene.names[heats.index(min(heats))]))
    text = _("{name} would win a Frict now: {less} Heat against {more}.")
    return filled(text, name=winner, less=min(heats), more=max(heats))
