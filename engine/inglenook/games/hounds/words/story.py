"""What the narrator is told at each moment of the story, and the lines that come of it.

Where a player typed the telling, the story gives only the bare fact after it.
"""

from collections.abc import Sequence

from inglenook.basics.silence import is_silent, story_only
from inglenook.basics.stock import Stock
from inglenook.games.hounds.content.adventures import subjects
from inglenook.games.hounds.content.suits import WAYS
from inglenook.games.hounds.content.twists import told
from inglenook.games.hounds.state import State
from inglenook.games.hounds.words import log, recall
from inglenook.lines import Line
from inglenook.messages import listed
from inglenook.toolkit.turn import NarratedTurn
from inglenook.toolkit.typed_text import if_typed, stock_line

_Turn = NarratedTurn[State]

# Each stage of the voyage, the one after it, and the scenes and twists that it takes to get there.
# Nobody knows how long a game will be, so the prize is in sight from then until the finale.
_NEXT_STAGE = {"in-port": ("trail", 0), "trail": ("place", 13), "place": ("prize", 26)}
_RIVAL_EVERY = 3  # scenes
_SCENE_FACTS = frozenset({"typed", "mourning", "betrayed"})  # forgotten when a new scene opens


def _tell(
    turn: _Turn, text: str, plain: str, *facts: int | str, tag: str = "", runs_on: bool = True
) -> None:
    """Add the narrator's sentence, or the bare fact if it is blank."""
    if text:
        turn.tell(Line(text, facts=facts, tag=tag, stock=True, plain=plain, runs_on=runs_on))
    else:
        turn.tell(Line(plain, facts=facts, tag=tag, runs_on=runs_on))


def _name(turn: _Turn, seat: str) -> str:
    return turn.state.pirate(seat).name


def _someone(state: State) -> str:
    """A living pirate's name, for a sentence that could be about any of them."""
    living = state.living
    return living[(state.twists + state.scene) % len(living)].name


def adventure(turn: _Turn) -> None:
    """Tell the adventure that was agreed, and keep its prize, place and rival for later."""
    agreed = turn.state.adventure
    turn.set(memory=turn.memory.with_slots(**subjects(agreed)))
    turn.tell(stock_line(agreed.synopsis, if_typed(agreed.synopsis)))
    for key, sentence in log.SUBJECTS.items():
        if typed := getattr(agreed, key):
            turn.tell(Line(sentence.format(it=typed), key=key))
    for sentence, ending in zip(log.ENDINGS, agreed.endings, strict=False):
        text, second = sentence.format(ending=ending), sentence != log.ENDINGS[0]
        turn.tell(Line(text, stock=isinstance(ending, Stock), runs_on=second))


def open_scene(turn: _Turn) -> None:
    """Give a new scene its title, move the voyage on, and recall what the last scene left."""
    if is_silent():
        turn.heading("", turn.state.scene)
        return
    state, facts = turn.state, _advance_voyage(turn)
    slots = {"name": _someone(state), **recall.last_betrayal(state)}
    facts += ["grudge"] * ("traitor" in slots) + ["rival-due"] * (state.scene % _RIVAL_EVERY == 2)
    recent, opening, aftermath = _SCENE_FACTS & turn.memory.facts, "", ""
    if "typed" not in recent:
        opening = turn.sentence("scene", *facts, **slots)
        aftermath = turn.sentence("aftermath", **slots) if recent else ""
    if recent:
        turn.remember(*[f"!{fact}" for fact in recent])

    chosen = [opening.id.partition("+")[0]] if isinstance(opening, Stock) else facts
    title = log.TITLED_SCENE.format(number=state.scene, title=turn.sentence("title", *chosen))
    plain = log.SCENE.format(number=state.scene)
    turn.tell(Line(title, "heading", facts=(state.scene,), tag="scene", stock=True, plain=plain))
    if state.scene == 1:
        _tell(turn, opening, log.ALL_THERE)
    else:
        turn.embellish("opening", opening)
    turn.embellish("aftermath", aftermath)


def _advance_voyage(turn: _Turn) -> list[str]:
    """Start the voyage's next stage if it is due. Returns the fact that says so."""
    for stage, (following, due) in _NEXT_STAGE.items():
        if stage in turn.memory.facts and turn.state.scene + turn.state.twists >= due:
            turn.remember(f"!{stage}", following)
            return ["new-stage"]
    return []


@story_only
def last_scene(turn: _Turn, name: str) -> None:
    _tell(turn, turn.sentence("last-scene", name=name), log.LAST_SCENE.format(name=name))


@story_only
def new_twist(turn: _Turn, title: str, text: str) -> None:
    turn.tell(told(title, text))


@story_only
def twist_returns(turn: _Turn, title: str) -> None:
    facts, trouble = recall.twist(turn.state)
    name = _someone(turn.state)
    again = turn.sentence("returns", *facts, title=title, trouble=trouble, name=name)
    turn.tell(stock_line(again, if_typed(title) and log.TWIST_AGAIN.format(title=title)))


@story_only
def calm_twist(turn: _Turn) -> None:
    facts, _ = recall.twist(turn.state)
    turn.embellish("clue", turn.sentence("calm", *facts, name=_someone(turn.state)))


@story_only
def passes(turn: _Turn, seat: str, suit: str, typed: bool) -> None:
    pirate, text = turn.state.pirate(seat), ""
    if not typed:
        facts, trouble = recall.twist(turn.state)
        # A habit outranks the twist's own answer, so it gets only every other chance.
        due = (turn.state.twists + pirate.rank) % 2
        habit = pirate.habit.id if due and isinstance(pirate.habit, Stock) else ""
        text = turn.sentence(f"pass.{suit}", habit, *facts, name=pirate.name, trouble=trouble)
    _tell(turn, text, log.PASSES.format(name=pirate.name, way=WAYS[suit]))


def fails(turn: _Turn, seat: str, typed: bool) -> None:
    if is_silent():
        turn.say("", seat)
        return
    name, (facts, trouble) = _name(turn, seat), recall.twist(turn.state)
    text = "" if typed else turn.sentence("fail", *facts, name=name, trouble=trouble)
    _tell(turn, text, log.FAILS.format(name=name), seat, tag="fail")
    turn.set(memory=recall.with_deed(turn.memory, seat, "they:failed", mishap=trouble))


def betrays(turn: _Turn, seat: str, suit: str, typed: bool) -> None:
    """Tell a betrayal. Its victim is whoever last betrayed this pirate, or else any shipmate."""
    if is_silent():
        turn.say("", seat, suit)
        return
    state, name, text = turn.state, _name(turn, seat), ""
    others = [pirate.seat for pirate in state.living if pirate.seat != seat]
    enemy, victim = recall.betrayer_of(state, seat), ""
    if others and not typed:
        victim = enemy or others[state.betrayals % len(others)]
    if not typed:
        facts, trouble = recall.twist(state)
        slots = {"name": name, "victim": victim and _name(turn, victim), "trouble": trouble}
        text = turn.sentence(f"betray.{suit}", *facts, *["company"] * bool(victim), **slots)
    _tell(turn, text, log.BETRAYS.format(name=name), seat, suit, tag="betray")
    turn.set(memory=recall.with_betrayal(turn.memory, seat, victim))
    turn.remember("betrayed", "revenge" if enemy else "!revenge")


@story_only
def betrayal_ends(turn: _Turn, seat: str, works: bool) -> None:
    name, text = _name(turn, seat), ""
    if victim := recall.last_betrayal(turn.state).get("victim"):
        topic = "betrayal-works" if works else "betrayal-fails"
        text = turn.sentence(topic, about=seat, name=name, victim=victim)
    _tell(turn, text, (log.BETRAYAL_WORKS if works else log.BETRAYAL_FAILS).format(name=name))
    turn.remember("they:traitor", about=seat)


def covers(turn: _Turn, seat: str, betrayal: bool, typed: bool) -> None:
    facts, slots = recall.pirate(turn.state, seat)
    facts += ["treachery"] * betrayal
    _, trouble = recall.twist(turn.state)
    text = "" if typed else turn.sentence("cover", *facts, about=seat, trouble=trouble, **slots)
    _tell(turn, text, log.COVERS.format(name=slots["name"]), seat, tag="cover")
    if not betrayal:
        turn.set(memory=recall.with_deed(turn.memory, seat, "they:hero", feat=trouble))


@story_only
def withholds_cover(turn: _Turn, seat: str, typed: bool) -> None:
    _, slots = recall.pirate(turn.state, seat)
    text = "" if typed else turn.sentence("withhold", about=seat, **slots)
    _tell(turn, text, log.WITHHOLDS.format(name=slots["name"]))


@story_only
def nobody_volunteers(turn: _Turn) -> None:
    _tell(turn, turn.sentence("nobody"), log.NOBODY)


def duel(turn: _Turn, seat: str, targets: Sequence[str], deadly: bool, typed: bool) -> None:
    name, foes = _name(turn, seat), listed([_name(turn, each) for each in targets])
    facts = ["deadly"] * deadly + ["grudge"] * recall.at_odds(turn.state, seat, targets)
    text = "" if typed else turn.sentence("duel", *facts, name=name, foe=foes)
    plain = (log.DEADLY_DUEL if deadly else log.DUEL).format(name=name, foes=foes)
    _tell(turn, text, plain, seat, int(deadly), *targets, tag="duel", runs_on=False)
    turn.remember("own-duel" if typed else "!own-duel")


def _in_duel(turn: _Turn, topic: str, **slots: str) -> str:
    """A sentence of a duel, unless its challenger typed what the duel is."""
    return "" if "own-duel" in turn.memory.facts else turn.sentence(topic, **slots)


@story_only
def strikes(turn: _Turn, seat: str, suit: str) -> None:
    name = _name(turn, seat)
    text = _in_duel(turn, f"strike.{suit}", name=name)
    _tell(turn, text, log.OPENS_WITH.format(name=name, way=WAYS[suit]))


@story_only
def wins_duel(turn: _Turn, seat: str, challenger: str, suit: str, typed: bool) -> None:
    name, foe = _name(turn, seat), _name(turn, challenger)
    text = "" if typed else _in_duel(turn, f"parry.{suit}", name=name, foe=foe)
    _tell(turn, text, log.PARRIES.format(name=name, way=WAYS[suit], foe=foe))


def loses_duel(turn: _Turn, seat: str, challenger: str, typed: bool) -> None:
    name, foe = _name(turn, seat), _name(turn, challenger)
    text = "" if typed else _in_duel(turn, "beaten", name=name, foe=foe)
    _tell(turn, text, log.BEATS.format(name=foe, foe=name), seat, tag="fail")


def doomed(turn: _Turn, seat: str) -> None:
    name = _name(turn, seat)
    omen = turn.sentence("omen", about=seat, name=name)
    _tell(turn, omen, log.IS_DOOMED.format(name=name), seat, tag="doom")


def dies(turn: _Turn, seat: str, told: bool) -> None:
    """Tell a death, barely if the manner of it was `told` already, and mourn the pirate."""
    state, pirate = turn.state, turn.state.pirate(seat)
    facts, slots = recall.pirate(state, seat)
    text = "" if told else turn.sentence("death", *facts, about=seat, **slots)
    plain = log.DIES.format(name=pirate.name, position=state.position(pirate))
    _tell(turn, text, plain, seat, tag="death", runs_on=seat in state.slain)
    memory = recall.without(turn.memory, seat).with_slots(dead=pirate.name)
    turn.set(memory=memory.with_facts("mourning"))


def goes_ashore(turn: _Turn, seat: str) -> None:
    turn.say(log.GOES_ASHORE.format(name=_name(turn, seat)), seat, tag="ashore")
    turn.set(memory=recall.without(turn.memory, seat))


@story_only
def open_finale(turn: _Turn) -> None:
    """Lead up to an ending that the cards drew. One of the group's own needs no help."""
    if isinstance(turn.state.ending, Stock) and "typed" not in turn.memory.facts:
        turn.embellish("finale", turn.sentence("finale"), runs_on=False)


@story_only
def ballad(turn: _Turn) -> None:
    """Close the story with a verse on what each survivor did, and one for the dead."""
    state = turn.state
    if state.ending_told:
        return
    turn.embellish("ballad", turn.sentence("ballad"))
    for pirate in state.survivors:
        _, slots = recall.pirate(state, pirate.seat)
        turn.embellish(f"verse-{pirate.seat}", turn.sentence("verse", about=pirate.seat, **slots))
    dead = state.departed[-state.deaths :] if state.deaths else ()
    count = ["many" if dead[1:] else "one"] if dead else []
    turn.embellish("ballad-end", turn.sentence("ballad-end", *count, dead=listed(dead)))
