"""The lines of the story. A function that uses the narrator returns the state with its memory."""

from collections.abc import Mapping

from inglenook.basics.frozen import replace
from inglenook.basics.silence import is_silent
from inglenook.basics.stock import Stock
from inglenook.games.dulse.content import EVENTS, SEATS
from inglenook.games.dulse.content.storylets import NARRATOR
from inglenook.games.dulse.state import RIM, SPOKES, Character, State, ends, mutual
from inglenook.games.dulse.translatable import _
from inglenook.games.dulse.words import answers, stated
from inglenook.games.dulse.words.facts import is_married, living, story_so_far
from inglenook.lines import Line, MoveLog
from inglenook.messages import joined, layout, listed
from inglenook.narrator import Memory

Result = tuple[State, MoveLog]
EPILOGUES: MoveLog = (Line(_("Epilogues"), "heading"),)

# The bare facts behind each topic of the narrator's, about one character and about several.
_PULLS = {
    "pull.drawn": (_("{name} is drawn to {ideal}."), _("{names} are drawn to {ideal}.")),
    "pull.torn": (
        _("{name} is torn between {first} and {second}."),
        _("{names} are torn between {first} and {second}."),
    ),
    "pull.remembered": (_("{name} is remembered as drawn to {ideal}."),),
    "pull.remembered-torn": (_("{name} is remembered as torn between {first} and {second}."),),
}


def opening(state: State) -> MoveLog:
    if is_silent():
        return ()
    cast = listed(
        [layout("{name} ({role})").format(name=each.name, role=each.role) for each in state.cast]
    )
    first, second = state.ideals
    return (
        Line(_("Four lives"), "heading"),
        *([Line(state.setting, "speech")] if state.setting else []),
        Line(
            _(
                "{cast} have known each other since childhood. Each will have to choose "
                "between {first} and {second}."
            ).format(cast=cast, first=first, second=second)
        ),
    )


def wheel_filled(state: State) -> Result:
    """A paragraph on the ties with Dulse, and one on the other three."""
    if is_silent():
        return state, ()
    wheel, memory, lines = state.wheel, state.memory, []
    for topic, arrows in ("tie.shared", SPOKES), ("tie.one-way", RIM):
        plain, told = [stated(wheel, arrow) for arrow in arrows], []
        for arrow, fact in zip(arrows, plain, strict=True):
            one, other = map(wheel.name, ends(arrow))
            text, memory = NARRATOR.tell(memory, topic, wheel[arrow], one=one, other=other)
            told.append(text or fact)
        lines.append(Line(joined(" ", told), stock=True, plain=joined(" ", plain)))
    return replace(state, memory=memory), tuple(lines)


def begun(notes: str) -> MoveLog:
    return (
        Line(notes, "speech") if notes else Line(_("The story begins."), "detail", tag="begun"),
    )


def event_opened(state: State) -> Result:
    """An event's title and image. The usual image gains a sentence that recalls the story."""
    scene = state.scenes[-1]
    event = state.event(scene.event)
    title = Line(event.title, "heading", facts=(scene.event, scene.framer), tag="event")
    if is_silent():
        return state, (title,)
    featured = listed([state.name(seat) for seat in event.featured])
    stock = event.image == EVENTS[scene.event].image
    lines = [
        title,
        Line(
            _("{name} [[frames|frame]] it, around {featured}.").format(
                name=state.name(scene.framer), featured=featured
            ),
            "detail",
            tag="framer",
        ),
    ]
    if event.image:
        lines.append(Line(event.image, stock=stock))
    if stock:
        text, memory = _scene(state, scene.event)
        state = replace(state, memory=memory)
        if text:
            lines.append(Line(text, stock=True, key="scene", runs_on=True))
    # The story asks the question only once it has an answer.
    return state, (*lines, Line(event.question, "detail"))


def _scene(state: State, event: str) -> tuple[str, Memory]:
    facts, slots = story_so_far(state)
    one, other = map(state.character, EVENTS[event].featured[:2])
    if not (one.gone or other.gone):
        slots |= {"one": one.name, "other": other.name}
    else:
        slots["absent"] = one.name if one.gone else other.name
    return NARRATOR.tell(state.memory, "scene", event, *facts, **slots)


def event_ended(before: State, after: State) -> Result:
    """An event's answer, and who is gone or back."""
    scene = after.scenes[-1]
    event = after.event(scene.event)
    memory = answers.learn(after.memory, scene.event, scene.answer)
    lines = [Line(_("{event} ends.").format(event=event.title), "detail")]
    if scene.answer:
        # A typed answer keeps its question, which it would make no sense without.
        stock = isinstance(scene.answer, Stock)
        question = Line(event.question, stock=stock and event.usual_question)
        lines += question, Line(scene.answer, "speech", tag="answer", stock=stock)
    else:
        plain = _("What came of {event} is told only aloud.").format(event=event.title)
        lines.append(Line(event.upshot, stock=True, plain=plain) if event.upshot else Line(plain))
    for was, now in zip(before.cast, after.cast, strict=True):
        if was.gone == now.gone:
            continue
        text = _("{name} returns.").format(name=now.name)
        if now.gone:
            text = _("{name} is gone, and lives on only in memory.").format(name=now.name)
        line = Line(text, facts=(now.seat, int(now.gone)))
        if now.gone and answers.is_death(scene.answer, now.seat):
            how, memory = _death(after, memory, now)
            line = replace(line, text=how, stock=True, plain=text)
        lines.append(line)
    return replace(after, memory=memory), tuple(lines)


def _death(state: State, memory: Memory, victim: Character) -> tuple[str, Memory]:
    """How a bot's victim died. It follows from how a featured survivor felt about them."""
    memory = memory.with_facts("blood")
    for seat in state.event(state.scenes[-1].event).featured:
        if seat in living(state):
            verb, name = state.wheel.feeling(seat, victim.seat), state.name(seat)
            return NARRATOR.tell(memory, "death", verb, about=seat, one=name, other=victim.name)
    return NARRATOR.tell(memory, "death", other=victim.name)


def tokens_given(state: State, pulls: Mapping[str, int | None]) -> Result:
    """What an event's tokens say about its characters. `pulls` has the ideal each got more of."""
    if is_silent():
        return state, ()
    key, memory = state.scenes[-1].event, state.memory
    event = key if state.event(key).usual_question else ""
    ideals = {"first": state.ideals[0], "second": state.ideals[1]}
    groups = _pull_groups(state, pulls)
    plain = [_PULLS[topic][size == "many"].format(**ideals, **s) for topic, size, s in groups]
    told = []
    if len(pulls) < len(SEATS) and not any(state.character(seat).gone for seat in pulls):
        one, other = sorted(pulls, key=lambda seat: pulls[seat] or 0)
        topic = "pull.neither" if pulls[one] is None else "pull.pair"
        groups = [(topic, "", {"one": state.name(one), "other": state.name(other)})]
    for topic, size, slots in groups:
        text, memory = NARRATOR.tell(memory, topic, event, size, **ideals, **slots)
        told.append(text)
    line = Line(joined(" ", told), tag="leanings", stock=True, plain=joined(" ", plain))
    return replace(state, memory=memory), (line,)


def _pull_groups(
    state: State, pulls: Mapping[str, int | None]
) -> list[tuple[str, str, dict[str, str]]]:
    """A topic, "one" or "many", and slots: for the living who lean alike, and each of the gone."""
    alike: dict[tuple[int | None, str], list[str]] = {}
    for seat, pull in pulls.items():
        who = state.character(seat)
        alike.setdefault((pull, seat if who.gone else ""), []).append(who.name)
    groups = []
    for (pull, gone), names in alike.items():
        slots = {"name": names[0], "names": listed(names)}
        if pull is None:
            topic = "pull.remembered-torn" if gone else "pull.torn"
        else:
            topic, slots["ideal"] = "pull.remembered" if gone else "pull.drawn", state.ideals[pull]
        groups.append((topic, "many" if names[1:] else "one", slots))
    return groups


def arrow_rewritten(state: State, arrow: str, was: str) -> tuple[Memory, MoveLog]:
    """A changed feeling. The dead feel nothing new, but the living can learn what they felt."""
    wheel = state.wheel
    checked = arrow, wheel[arrow]
    if is_silent():
        return state.memory, (Line("", facts=checked),)
    one, other = map(state.character, ends(arrow))
    if one.gone or (other.gone and mutual(arrow)):
        topic = "change.revealed-shared" if mutual(arrow) else "change.revealed"
        plain = _("The past looks different now: {feeling}.").format(feeling=wheel.recalled(arrow))
    else:
        one_way = "change.toward-gone" if other.gone else "change.one-way"
        topic = "change.shared" if mutual(arrow) else one_way
        plain = _("Now {feeling}.").format(feeling=wheel.sentence(arrow))
    facts = [wheel[arrow], f"was:{was}"]
    facts += [fact.replace("they:", "other:") for fact in state.memory.facts_about(other.seat)]
    if is_married(state, one.seat) and is_married(state, other.seat):
        facts.append("couple")
    text, memory = NARRATOR.tell(state.memory, topic, *facts, one=one.name, other=other.name)
    line = Line(
        text or plain,  # the bare fact is better than a sentence that was told already
        facts=checked,
        tag="rewrite",
        stock=bool(text),
        plain=plain if text else "",
        runs_on=len(state.rewrites) > 1,
    )
    if wheel.mirrored(arrow):
        note = _("The feeling now runs both ways, which a rewrite may bring about.")
        return memory, (line, Line(note, "detail"))
    return memory, (line,)
