"""The story of the voyage: setting out, landings, partings and the ending.

Each function tells one beat. Where a player typed the words, it tells the bare fact and no more.
"""

from inglenook.basics.grammar import full_stop
from inglenook.basics.silence import is_silent, log_only, story_only
from inglenook.games.wine_dark_sea.content.storylets import NARRATOR
from inglenook.games.wine_dark_sea.state import JOINT, Character, State, Telling
from inglenook.games.wine_dark_sea.state.chart import Island, Stranger
from inglenook.games.wine_dark_sea.state.fate import ODYSSEUS, TRACKS
from inglenook.games.wine_dark_sea.translatable import _, ngettext
from inglenook.games.wine_dark_sea.words import facts, fates, terms
from inglenook.lines import Line
from inglenook.messages import joined, layout, listed
from inglenook.toolkit.turn import NarratedTurn
from inglenook.toolkit.typed_text import if_typed

_CLOSE = 3  # with so few points on a track, the omens grow plainer
_RECALLED = "keepsake", "saved", "wound", "lost", "hero"
# By how the scores of Mortality and Wanderlust moved.
_DRIFTS = {
    (-1, -1): _("The death and the last home of Odysseus both draw nearer."),
    (-1, 0): _("The death of Odysseus draws nearer."),
    (-1, 1): _("The death of Odysseus draws nearer, but his last home recedes."),
    (0, -1): _("The last home of Odysseus draws nearer."),
    (0, 1): _("The last home of Odysseus recedes."),
    (1, -1): _("The death of Odysseus recedes, but his last home draws nearer."),
    (1, 0): _("The death of Odysseus recedes."),
    (1, 1): _("The death and the last home of Odysseus both recede."),
}
_DEATH, _HOME = {-1: "death-nearer", 1: "death-farther"}, {-1: "home-nearer", 1: "home-farther"}


class StoryTurn(NarratedTurn[State]):
    """A move in the making, with the narrator at hand."""

    narrator = NARRATOR

    def local(self, topic: str, /, *holding: str, **slots: str) -> str:
        """The narrator's sentence, which may draw on this island's people and places."""
        if is_silent():
            return ""
        lore, places = facts.setting(self.state.here)
        slots |= places
        text, memory = NARRATOR.tell(self.state.memory, topic, *lore, *holding, about="", **slots)
        self.set(memory=memory)
        return text

    def offer_troubles(self, *stakes: str) -> None:
        """Pick new troubles for these stakes. They are kept, since every keeper's ask has them."""
        offered = dict(zip(terms.STAKES, self.state.troubles, strict=False))
        offered |= {each: facts.ideas(self.state, f"sea.troubles.{each}", 1)[0] for each in stakes}
        self.set(troubles=tuple(offered.values()))

    def keep(self, **ids: str) -> None:
        """Remember characters or islands for a later callback."""
        self.set(memory=self.memory.with_slots(**ids))

    def narrate(
        self, text: str, plain: str, *checked: int | str, tag: str = "", runs_on: bool = False
    ) -> None:
        """Tell the narrator's `text`, or the `plain` fact if that is blank."""
        stock = bool(text) and text != plain
        plain, text = plain if stock else "", text or plain
        self.told.append(
            Line(text, facts=checked, tag=tag, stock=stock, plain=plain, runs_on=runs_on)
        )


@log_only
def prose(*sentences: str) -> str:
    return joined(" ", sentences)


def opening(turn: StoryTurn) -> None:
    """Ithaca, with any old shipmates and ready-made crew."""
    turn.heading(_("Ithaca"))
    turn.narrate(turn.sentence("opening"), _("Odysseus sets out again."))
    for owner in dict.fromkeys(trait.owner for trait in turn.state.odysseus.traits):
        gift(turn, owner)
    for number, mariner in enumerate(turn.state.crew[1:]):
        enlisted(turn, mariner, runs_on=number > 0)


def gift(turn: StoryTurn, owner: str) -> None:
    state = turn.state
    *sides, motivation = (trait for trait in state.odysseus.traits if trait.owner == owner)
    checked: tuple[int | str, ...] = owner, *(trait.dice for trait in sides)
    if is_silent():
        turn.say("", *checked)
        return
    giver = listed([player.name for player in state.players if owner in (player.seat, JOINT)])
    many = "many" * (owner == JOINT)
    epithet, reason = sides[0].epithet, motivation.words
    slots = {"giver": giver, "epithet": unstopped(epithet), "reason": unstopped(reason)}
    plain = {
        (True, True): _("To {giver} he is “{epithet}”, and he sails for this: “{reason}”."),
        (True, False): _("To {giver} he is “{epithet}”."),
        (False, True): _("To {giver}, he sails for this: “{reason}”."),
        (False, False): "",
    }[bool(if_typed(epithet)), bool(if_typed(reason))].format(**slots)
    text = "" if if_typed(epithet) and if_typed(reason) else turn.local("gift", many, **slots)
    turn.narrate(text, plain, *checked, runs_on=True)


def unstopped(words: str) -> str:
    """Words to quote inside a sentence. Typed ones may end in a full stop of their own."""
    return words[:-1] if words.endswith(".") else words


def enlisted(turn: StoryTurn, mariner: Character, runs_on: bool = False) -> None:
    text, plain = _newcomer(turn, mariner, "enlist", False)
    turn.narrate(text, plain, mariner.id, *(t.dice for t in mariner.traits), runs_on=runs_on)


def recruited(turn: StoryTurn, stranger: str, mariner: Character, typed: bool) -> None:
    turn.narrate(*_newcomer(turn, mariner, "recruit", typed), stranger, mariner.id, tag="recruit")


def _newcomer(turn: StoryTurn, mariner: Character, topic: str, typed: bool) -> tuple[str, str]:
    if is_silent():
        return "", ""
    person, epithet = facts.person(mariner.name, mariner.profession), mariner.epithets[0]
    named = _("{person}, called “{epithet}”, joins the crew.").format(
        person=person, epithet=unstopped(epithet)
    )
    plain = named if if_typed(epithet) else _("{person} joins the crew.").format(person=person)
    if typed or if_typed(epithet):
        return named, plain
    return turn.local(topic, person=person, epithet=epithet), plain


@story_only
def leaving(turn: StoryTurn) -> None:
    """Close an island's chapter with how the crew got away, and whom they miss."""
    state, here = turn.state, turn.state.here
    if state.earlier and facts.lore_of(here).keepsake:
        won = facts.crew_won(state.earlier[-1]) and here.visits == 1
        parting = turn.local("leave", "won" * won, keepsake=facts.lore_of(here).keepsake)
        if won and "kept" not in turn.memory.facts:
            turn.keep(kept_from_id=here.id)
            turn.remember("kept")
        turn.embellish("leave", parting)
    if "mourning" in turn.memory.facts:
        turn.remember("!mourning")
        missed = turn.local("missed", lost=facts.recalled(state)["lost"])
        turn.embellish("missed", missed)


def landed(turn: StoryTurn, origin: Island, island: Island, forced: int) -> None:
    """`island` is as it was before this landing, and `forced` is how far Fate drove the ship."""
    turn.heading(
        layout("{n}. {island}").format(n=turn.state.tally.islands, island=island.name), tag="island"
    )
    turn.offer_troubles(*terms.STAKES)
    if is_silent():
        turn.say("", island.id, *island.spot)
        return
    if forced:
        passage = ngettext(
            "Fate drives the ship one island on, to {island}.",
            "Fate drives the ship {n} islands on, to {island}.",
            forced,
        )
    elif island.visits:
        passage = _("The ship returns to {island}.")
    else:
        passage = _("The ship comes to {island}.")
    passage = passage.format(n=forced, island=island.name)
    sight = "" if island.visits else full_stop(island.sight)  # it is told at the first landing
    if sight and if_typed(island.sight):
        text, plain = "", prose(passage, sight)
    else:
        first = turn.state.tally.islands == 1
        holding = "forced" * bool(forced), "again" * bool(island.visits), "first" * first
        slots = {"origin": origin.name, "island": island.name, "steps": str(forced)}
        crossing = turn.local("sail", *holding, "far" * (forced > 1), **slots)
        text, plain = prose(crossing, sight), passage
    turn.narrate(text, plain, island.id, *island.spot)
    if island.visits and ("settled_at_id", island.id) in turn.memory.slots:
        stayed = dict(turn.memory.slots)["settler_id"]
        name = next((c.name for c in turn.state.crew if c.id == stayed and c.gone), "")
        turn.embellish("reunion", turn.local("reunion", settler=name))


def held(turn: StoryTurn) -> None:
    """Open another episode on an island that the ship cannot leave."""
    here = turn.state.here
    turn.heading(
        _("{n}. Still at {island}").format(n=turn.state.tally.islands, island=here.name),
        tag="island",
    )
    turn.set(memory=NARRATOR.taken(turn.memory, here.episode))
    plain = prose(
        _("The ship cannot leave {island}.").format(island=here.name),
        full_stop(if_typed(here.episode)),
    )
    text = "" if if_typed(here.episode) else prose(turn.local("held"), full_stop(here.episode))
    turn.narrate(text, plain, here.id)


def met(turn: StoryTurn, who: Stranger) -> None:
    person = facts.person(who.name, who.profession)
    another = len(turn.state.here.strangers) > 1 or turn.state.episode > 0
    typed = if_typed(who.name) or if_typed(who.profession)
    text = "" if typed else turn.local("meet", "another" * another, person=person)
    turn.narrate(text, _("Odysseus meets {person}.").format(person=person), who.id, runs_on=True)


@story_only
def omen(turn: StoryTurn, before: Character) -> None:
    """Tell how the players' points moved Odysseus's two ends, if they did."""
    now = turn.state.odysseus
    changes = [now.fate(track).score - before.fate(track).score for track in TRACKS]
    death, home = ((change > 0) - (change < 0) for change in changes)
    if not (death or home):
        return
    # The omen is of the end that moved more.
    of_death = abs(changes[0]) >= abs(changes[1])
    close = (now.mortality if of_death else now.wanderlust).points <= _CLOSE
    text = turn.local("omen", _DEATH[death] if of_death else _HOME[home], "close" * close)
    turn.narrate(text, _DRIFTS[death, home])


def parted(turn: StoryTurn, telling: Telling, typed: bool) -> None:
    text = "" if typed else turn.local(f"exit.{telling.event}", who=telling.name)
    checked, sudden = (telling.who, telling.event), telling.event in ("killed", "taken")
    turn.narrate(text, terms.happening(telling), *checked, tag="parting", runs_on=sudden)
    here = turn.state.here.id
    turn.keep(lost_id=telling.who, lost_at_id=here)
    turn.remember("mourning", "settled" if "settle" in telling.event else "!settled")
    if telling.event in ("settles", "stays-to-settle"):
        turn.keep(settler_id=telling.who, settled_at_id=here)


def written_out(turn: StoryTurn, mariner: Character) -> None:
    text = _("{name} leaves the voyage at {island}.").format(
        name=mariner.name, island=turn.state.here.name
    )
    turn.say(text, mariner.id, tag="parting")


def ending(turn: StoryTurn, telling: Telling, typed: bool) -> None:
    """Look back over the voyage, and tell how it ends."""
    state = turn.state
    turn.heading(_("The end of the voyage"))
    _look_back(turn)
    island, left = state.here.name, terms.survivors(state.aboard)
    sudden = "sudden" * (not state.orders)
    text = "" if typed else turn.local(f"ending.{telling.event}", sudden, island=island)
    plain = prose(fates.ENDINGS_AT[telling.event].format(island=island), left)
    turn.narrate(text and prose(text, left), plain, ODYSSEUS, telling.event, tag="parting")


@story_only
def _look_back(turn: StoryTurn) -> None:
    state = turn.state
    names = {each.id: each.name for each in state.islands[1:] if each is not state.here}
    islands = [names[id] for id in dict.fromkeys(state.route) if id in names]
    count = "many" if islands[1:] else "one" if islands else "none"
    route = turn.local("recall.route", count, islands=listed(islands) if islands else "")
    turn.embellish("route", route, runs_on=False)
    slots = facts.recalled(turn.state)
    for topic in _RECALLED:
        turn.embellish(topic, turn.local(f"recall.{topic}", **slots))
