"""Lost Property: a story game. "A story game, step by step", in the manual, builds it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from inglenook.asks import Ask
from inglenook.chance import Deck
from inglenook.fields import Option, Pick, Stock, Text
from inglenook.game import Game
from inglenook.lines import Drawn, Line
from inglenook.lists import stock_list, texts_by_id
from inglenook.messages import _, listed

# Each text has an id, on its left. Reword, add and remove texts freely, but never change an id.
PASSENGER_TEXTS = {
    "bride": "A bride in muddy boots",
    "admiral": "An admiral who has never seen the sea",
    "twin": "One of a pair of twins",
    "beekeeper": "A beekeeper in a great hurry",
    "ghost": "A ghost with a valid ticket",
    "inspector": "An inspector in a poor disguise",
}
THING_TEXTS = {
    "key": "a key that is still warm",
    "map": "half a map",
    "goose": "a sleeping goose",
    "letter": "a letter dated next week",
    "glove": "a glove with six fingers",
    "cake": "a cake with a file in it",
    "jar": "a jar of fog",
    "crown": "a paper crown",
    "tuba": "a tuba full of earth",
    "clock": "a clock that runs backwards",
    "portrait": "a portrait with no face",
    "ladder": "a very short ladder",
    "medal": "a medal for coming last",
    "egg": "an egg that ticks",
    "wig": "a wet wig",
    "diary": "a diary in two handwritings",
}
ROUNDS = 3
PASSENGERS = stock_list("passengers", _("Passengers"), PASSENGER_TEXTS, least=ROUNDS)
THINGS = stock_list("things", _("Things"), THING_TEXTS, least=5 * ROUNDS)
TALE = Text(
    "tale",
    _("Why must it be theirs?"),
    Stock("tale.name", "It has your name on it, more or less."),
    long=True,
    suggestions=(
        Stock("tale.window", "You threw it from the window, and the wind threw it back."),
        Stock("tale.sleep", "You spoke of nothing else in your sleep."),
        Stock("tale.next", "You have not lost it yet, but you will."),
    ),
)
RULES = _(
    "Offer each passenger a thing from your shelf, and tell why it must be theirs. Then vote for "
    "another clerk's tale. The clerk with the most votes at dawn wins."
)
# The board makes its headings from the view's keys. Marking them here gets them translated.
HEADINGS = _("At the counter"), _("Your shelf"), _("Thanks")


@dataclass(frozen=True)
class Clerk:
    seat: str
    name: str
    tale: str = ""
    hand: tuple[str, ...] = ()  # the ids of things
    thing: str = ""  # the one on the counter
    vote: str = ""  # a seat
    thanks: int = 0


@dataclass(frozen=True)
class State:
    clerks: tuple[Clerk, ...]
    queue: tuple[str, ...]  # the first passenger is at the counter
    things: Mapping[str, str]  # the words for each id


def start(setup):
    passengers, things = texts_by_id(setup, PASSENGERS), texts_by_id(setup, THINGS)
    queue = Deck.new(setup, "passengers", passengers).cards[:ROUNDS]
    deck, clerks = Deck.new(setup, "things", things), []
    for seat in setup.seats:
        hand, deck = deck.draw(ROUNDS)
        clerks.append(Clerk(seat.id, seat.name, hand=hand))
    return State(tuple(clerks), tuple(passengers[id] for id in queue), things)


def opening(state):
    return *(Drawn("things", clerk.hand) for clerk in state.clerks), Line(state.queue[0], "heading")


def asks(state):
    if not state.queue:
        return ()
    if all(clerk.tale for clerk in state.clerks):
        return tuple(ask_vote(state, clerk) for clerk in state.clerks if not clerk.vote)
    return tuple(ask_tale(state, clerk) for clerk in state.clerks if not clerk.tale)


def ask_tale(state, clerk):
    shelf = tuple(Option(id, state.things[id]) for id in clerk.hand)
    thing = Pick("thing", _("From your shelf"), shelf)
    prompt = _("What did this passenger leave on the train?")
    return Ask(clerk.seat, "tell", _("Tell them"), (thing, TALE), prompt=prompt, secret=True)


def ask_vote(state, clerk):
    others = (other for other in state.clerks if other is not clerk)
    offers = tuple(Option(other.seat, state.things[other.thing], other.tale) for other in others)
    vote = Pick("clerk", _("The best tale"), offers)
    return Ask(clerk.seat, "vote", _("Vote"), (vote,), prompt=_("Which is it really?"), secret=True)


def apply(state, move):
    clerk = next(clerk for clerk in state.clerks if clerk.seat == move.seat)
    if move.kind == "tell":
        return tell(state, clerk, move.fields)
    state = changed(state, clerk, vote=move.fields["clerk"])
    return count_votes(state) if all(clerk.vote for clerk in state.clerks) else (state, ())


def changed(state, clerk, **changes):
    clerks = (replace(each, **changes) if each is clerk else each for each in state.clerks)
    return replace(state, clerks=tuple(clerks))


def tell(state, clerk, fields):
    thing, tale = fields["thing"], fields["tale"]
    hand = tuple(id for id in clerk.hand if id != thing)
    fetches = _("{name} fetches {thing}.").format(name=clerk.name, thing=state.things[thing])
    return changed(state, clerk, tale=tale, thing=thing, hand=hand), (
        Line(fetches, facts=(thing,), reveal=True),
        Line(tale, "speech", by=clerk.name, stock=isinstance(tale, Stock)),
    )


def count_votes(state):
    votes = [clerk.vote for clerk in state.clerks]
    most = max(map(votes.count, votes))
    taken = [state.things[c.thing] for c in state.clerks if votes.count(c.seat) == most]
    leaves = _("The passenger takes {things}, and goes.").format(things=listed(taken))
    clerks = tuple(
        replace(c, tale="", thing="", vote="", thanks=c.thanks + votes.count(c.seat))
        for c in state.clerks
    )
    state = replace(state, clerks=clerks, queue=state.queue[1:])
    after = Line(state.queue[0], "heading") if state.queue else closing(state)
    return state, (Line(leaves, facts=tuple(votes), reveal=True), after)


def closing(state):
    most = max(clerk.thanks for clerk in state.clerks)
    best = [clerk.name for clerk in state.clerks if clerk.thanks == most]
    if len(best) > 1:
        return Line(_("At dawn, {names} must share the cap.").format(names=listed(best)))
    return Line(_("At dawn, {name} puts on the stationmaster's cap.").format(name=best[0]))


def view(state, seat):
    hand = next((clerk.hand for clerk in state.clerks if clerk.seat == seat), ())
    return {
        "at_the_counter": state.queue[0] if state.queue else None,
        "your_shelf": tuple(state.things[id] for id in hand) or None,
        "thanks": {clerk.seat: clerk.thanks for clerk in state.clerks},
    }


GAME = Game(
    id="lost-property",
    title="Lost Property",
    blurb=_("You are clerks of the night train. Tell each passenger what they lost, and why."),
    how_to_play=((_("The night"), RULES),),
    players=("Ada", "Bram", "Cleo"),
    least=3,
    most=5,
    options=(PASSENGERS, THINGS),
    start=start,
    opening=opening,
    asks=asks,
    apply=apply,
    view=view,
    score=lambda view, seat: view["thanks"][seat],
)
