"""The steps of a conflict. Each ask's `about` starts with the character that it is for."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from inglenook.asks import Ask, Asks
from inglenook.basics import limits
from inglenook.basics.grammar import full_stop
from inglenook.cards import DECK, SUIT_NAMES, card_option, is_joker, real_cards, short, spoken
from inglenook.fields import Field, Flag, Number, Option, Pick, Picks, Share, Split, Text
from inglenook.games.dust_devils import content, words
from inglenook.games.dust_devils.rules import deal, harm, showdown
from inglenook.games.dust_devils.state import DEALER, SCORES, Blow, Character, Part, State
from inglenook.games.dust_devils.translatable import _, ngettext
from inglenook.games.dust_devils.words import labels, plot, refusals
from inglenook.games.dust_devils.words.asks import ASKS
from inglenook.messages import capitalized
from inglenook.poker.ranking import ranked

MOST_BOUGHT = 20
_FATES = (
    Option("succeeds", _("Succeeds")),
    Option("partly", _("Partly")),
    Option("fails", _("Fails")),
)
_LOST = Option("succeeds", _("Succeeds"), barred=refusals.BEATEN), *_FATES[1:]
_NARRATION = Text("story", labels.NARRATION, "", limits.TEXT, True)
_DECLARATIONS = (
    Option("best", labels.BEST),
    *(Option(card, short(card), group=capitalized(SUIT_NAMES[card[1]])) for card in DECK),
)


def conflict_asks(state: State) -> Asks:
    phase, conflict = state.phase, state.conflict
    if phase == "deal":
        n = conflict.decks
        decks = ngettext("{n} deck", "{n} decks", n).format(n=n) if n > 1 else _("the deck")
        yield ASKS.ask(DEALER, "deal", decks=decks)
    elif due := _first_of_each_seat([part for part in conflict.parts if part.step]):
        for part in due:
            yield from _step(state, part)
    elif phase == "scores":
        yield _scores(state)
    elif phase == "auction":
        for bidder in _first_of_each_seat(showdown.bidders(state)):
            yield from _auction(state, bidder)
    elif phase == "verdict":
        yield _verdict(state)
    elif phase == "harm":
        blows = (harm.next_blow(state, seat) for seat in (DEALER, *state.players))
        yield from (_harm(state, blow) for blow in blows if blow)
    elif phase == "end":
        for seat in DEALER, *state.players:
            if who := harm.ending(state, seat):
                yield from _the_end(state, who)


def _first_of_each_seat(parts: list[Part]) -> list[Part]:
    """Each seat's first. The Dealer takes their characters one at a time."""
    firsts: dict[str, Part] = {}
    for part in parts:
        firsts.setdefault(part.seat, part)
    return list(firsts.values())


def _step(state: State, part: Part) -> Asks:
    actor, seat, drawing = state.character(part.id), part.seat, state.phase == "cards"
    real = part.step in ("draw", "call") and state.real_cards
    secret = drawing and not (real or state.rulings.flag("open_hands"))
    case = f"{part.step}:real" if real else part.step
    form = partial(_STEPS[case], state, actor, part)  # a simulation builds only those it answers
    yield ASKS.lazy_ask(seat, case, form, about=part.id, secret=secret, name=part.name)
    if drawing and not deal.why_not_fold(state.conflict, actor, state.rulings):
        yield _fold(seat, part.id, secret, state.rulings.number("fold_cost"))


@lru_cache(maxsize=32)
def _fold(seat: str, who: str, secret: bool, cost: int) -> Ask:
    return ASKS.ask(seat, "fold", about=who, weight=0.08, secret=secret, cost=words.chips(cost))


@lru_cache(maxsize=64)
def _score(name: str, points: int) -> Option:
    return Option(
        name, words.points(name, points), content.MEANINGS[name] if points else _("The End")
    )


@lru_cache(maxsize=256)
def _two_scores(name: str, label: str, points: tuple[int, ...], default: tuple[str, ...]) -> Picks:
    scores = tuple(map(_score, SCORES, points))
    return Picks(name, label, scores, 2, 2, default=default, refusal=refusals.TWO_SCORES)


def _goal(state: State, who: Character, part: Part) -> Iterator[Field]:
    scene, ideas = plot.current_scene(state), plot.goal_ideas(state, who, part)
    others = [other for other in state.conflict.parts if other.id != part.id]
    across = [other.id for other in others if (other.seat == DEALER) != (part.seat == DEALER)]
    usual = [other.id for other in others if other.id in across or other.id in part.against]
    yield Text("goal", _("The goal"), ideas[0], suggestions=ideas, known=plot.GOALS)
    foes = tuple(
        [Option(o.id, o.name, _("opposes you") if o.id in part.against else "") for o in others]
    )
    default = tuple(usual or [other.id for other in others])
    yield Picks("against", labels.AGAINST, foes, 1, default=default, refusal=refusals.NO_OPPONENT)
    if who.scores:
        yield _two_scores("scores", labels.APPROACH, who.scores, scene.scores)


def _scores(state: State) -> Ask:
    parts = [part for part in state.conflict.parts if part.scores]
    fields = (_two_scores(p.id, p.name, state.character(p.id).scores, p.scores) for p in parts)
    return ASKS.ask(DEALER, "scores", *fields)


def _buy(state: State, chips: int) -> Number:
    single = state.rulings.text("chip_cards") == "one"
    return _buy_field(min(chips, 1 if single else MOST_BOUGHT))


@lru_cache(maxsize=32)
def _buy_field(most: int) -> Number:
    refusal = refusals.BUY.format(cards=words.cards(most)) if most else refusals.NO_BUY
    return Number("buy", labels.BUY, 0, most, 0, refusal=refusal)


def _stake(state: State, who: Character, part: Part) -> Iterator[Field]:
    spendable = who.chips + (2 if who.scores else 0)  # a Trait and the Devil can each earn one
    if empty := deal.empty_scores(who, part):
        label = labels.DELAY.format(scores=words.score_names(empty))
        yield Number("delay", label, 0, min(spendable, MOST_BOUGHT), 0)
    if who.scores:
        yield _trait(who.traits, who.trait_cards)
        yield _devil(who.devil, who.gloss, who.devil_rating)
        yield _role(who.past, who.past_points, who.present, who.present_points)
    yield _stake_field(who.name, who.chips, state.rulings.number("stake_pays"))
    yield _buy(state, spendable)


@lru_cache(maxsize=64)
def _stake_field(name: str, chips: int, pays: int) -> Number:
    refusal = refusals.STAKE.format(name=name, chips=words.chips(chips))
    note = labels.STAKE_NOTES[pays]
    return Number("stake", labels.STAKE, 0, chips, 0, note=note, refusal=refusal)


@lru_cache(maxsize=32)
def _trait(traits: tuple[str, ...], cards: int) -> Pick:
    numbered = list(enumerate(traits, 1))
    ways = (
        *(Option(f"use{n}", trait, words.plus(words.cards(cards))) for n, trait in numbered),
        *(
            Option(f"defy{n}", _("not {trait}").format(trait=trait), words.plus(words.chips(1)))
            for n, trait in numbered
        ),
        Option("none", _("No Trait")),
    )
    return Pick("trait", labels.TRAIT_FITS, ways, "none")


@lru_cache(maxsize=32)
def _devil(devil: str, gloss: str, rating: int) -> Pick:
    cards, note = words.cards(rating), words.labelled(devil, full_stop(gloss))
    ways = (
        Option("with", _("Give in"), words.plus(cards)),
        Option("against", _("Resist"), labels.RESIST.format(cards=cards)),
        Option("none", _("Neither")),
    )
    return Pick("devil", labels.DEVIL_FITS.format(devil=devil), ways, "none", note=note)


@lru_cache(maxsize=32)
def _role(past: str, past_points: int, present: str, present_points: int) -> Pick:
    roles = (
        Option("past", past, _swaps(past_points)),
        Option("present", present, _swaps(present_points)),
        Option("none", _("No role")),
    )
    return Pick("role", labels.ROLE_FITS, roles, "none")


def _swaps(points: int) -> str:
    return _("swap {n}").format(n=points) if points else _("no swap")


def _cards(state: State, part: Part) -> tuple[Option, ...]:
    return tuple(map(card_option, state.held(part.id).cards))


def _draw(state: State, who: Character, part: Part) -> Iterator[Field]:
    limit = refusals.SWAP.format(cards=words.cards(part.swap))
    refusal = limit if part.swap else refusals.NO_SWAP
    yield Picks("discard", labels.SWAP, _cards(state, part), 0, part.swap, refusal=refusal)
    yield _buy(state, who.chips)


def _best_five(held: tuple[str, ...]) -> tuple[str, ...]:
    return ranked(held).cards if held else ()


def _call(state: State, who: Character, part: Part) -> Iterator[Field]:
    held = state.held(part.id).cards
    plays_all = state.rulings.flag("short_hands_play_all") and len(held) < 5
    least = len(held) if plays_all else min(1, len(held))
    best = _best_five(held)
    refusal = refusals.SHORT_HAND if plays_all else refusals.HAND
    yield Picks("cards", labels.SHOW, _cards(state, part), least, 5, default=best, refusal=refusal)
    yield from _jokers(held)


def _jokers(cards: Sequence[str]) -> Iterator[Field]:
    wild = [card for card in cards if is_joker(card)]
    for n, card in enumerate(wild, 1):
        label = labels.NTH_JOKER.format(n=n) if wild[1:] else labels.THE_JOKER
        yield Pick(card, label, _DECLARATIONS, "best")


def _real_draw(state: State, who: Character, part: Part) -> Iterator[Field]:
    most = min(part.swap, part.count)
    refusal = refusals.SWAP.format(cards=words.cards(most)) if most else refusals.NO_SWAP
    yield Number("swap", labels.SWAP, 0, most, 0, refusal=refusal)
    yield _buy(state, who.chips)


def _real_call(state: State, who: Character, part: Part) -> Iterator[Field]:
    deck = [card for n in range(state.conflict.decks) for card in deal.pack(n)]
    shown = {
        card.partition("=")[0]: refusals.SHOWN.format(card=spoken(card), name=other.name)
        for other in state.conflict.parts
        for card in other.shown
    }
    plays_all = state.rulings.flag("short_hands_play_all") and part.count < 5
    least, most = part.count if plays_all else 1, min(5, part.count)
    yield real_cards("cards", labels.SHOWN, least, most, deck=deck, barred=shown)
    yield from _jokers([card for card in deck if card not in shown])


_STEPS = {
    "goal": _goal,
    "stake": _stake,
    "draw": _draw,
    "call": _call,
    "draw:real": _real_draw,
    "call:real": _real_call,
}


def _auction(state: State, part: Part) -> Iterator[Ask]:
    conflict, chips = state.conflict, state.character(part.id).chips
    low, about = conflict.bid + 1, f"{part.id}:{conflict.bid}"
    refusal = refusals.BID.format(low=low, name=part.name, chips=words.chips(chips))
    bid = Number("chips", labels.BID.format(chips=chips), low, chips, low, refusal=refusal)
    yield ASKS.ask(part.seat, "bid", bid, about=about, weight=0.25, name=part.name)
    yield ASKS.ask(part.seat, "pass", about=about)


def _verdict(state: State) -> Ask:
    conflict, fields = state.conflict, list[Field]()
    for part in conflict.parts:
        if part.outcome in ("mixed", "lost"):
            fates, usual = (_LOST, "fails") if part.outcome == "lost" else (_FATES, "partly")
            fields.append(
                Pick(f"goal_{part.id}", words.labelled(part.name, part.goal), fates, usual)
            )
    for blow in conflict.blows:
        if blow.stage == "optional":
            by, to = (conflict.part(who).name for who in (blow.by, blow.to))
            label = labels.BLOW.format(by=by, harm=blow.amount, to=to)
            fields.append(Flag(showdown.harm_field(blow), label, True))
    fields.append(_NARRATION)
    name = words.narrator_name(conflict)
    return ASKS.ask(conflict.narrator_seat, "verdict", *fields, about=conflict.narrator, name=name)


def _harm(state: State, blow: Blow) -> Ask:
    who = state.character(blow.to)
    room, left, usual = harm.points_at_risk(who, blow), blow.amount, dict.fromkeys(SCORES, 0)
    for _point in range(left):
        usual[max(room, key=lambda score: room[score] - usual[score])] += 1
    shares = tuple(
        Share(s, _("{score} (now {n})").format(score=labels.SCORE_NAMES[s], n=n), 0, min(n, left))
        for s, n in room.items()
    )
    refusal = refusals.HARM.format(harm=left, scores=words.score_names(room, "or"))
    default, by = tuple(usual[score] for score in room), state.conflict.part(blow.by)
    split = Split("harm", _("Points lost"), left, shares, default=default, refusal=refusal)
    about = f"{who.id}:{by.id}"
    return ASKS.ask(who.seat, "harm", split, about=about, name=who.name, harm=left, by=by.name)


def recovery_option(who: Character, score: str, barred: str, group: str, lead: str = "") -> Option:
    """One point of a Score to buy back, by recovery or Redemption. `lead` goes before its label."""
    now = who.score(score)
    rise = labels.RISE.format(score=labels.SCORE_NAMES[score], now=now, then=now + 1)
    label = words.labelled(lead, rise) if lead else rise
    return Option(f"{who.id}:{score}", label, words.chips(who.price(score)), barred, group)


def _the_end(state: State, who: Character) -> Iterator[Ask]:
    others = [other for other in state.living() if other.id != who.id]
    foes = state.conflict.part(who.id).against
    leaving = [part.id for part in state.conflict.parts if part.at_end]

    def usual(offered: tuple[Option, ...], hostile: bool) -> str:
        """A foe to Harm or a friend to Redeem, and if possible one who is staying in the story."""
        ids = {each.value: each.value.partition(":")[0] for each in offered if not each.barred}
        return min(ids, key=lambda v: (ids[v] in leaving, (ids[v] in foes) != hostile), default="")

    targets = tuple(
        Option(
            f"{other.id}:{name}",
            words.labelled(other.name, words.points(name, value)),
            group=other.name,
        )
        for other in others
        for name, value in harm.points_at_risk(other, Blow("", "", 0, SCORES)).items()
    )
    wounds = tuple(
        recovery_option(
            other, score, harm.why_not_redeem(who, other, score), other.name, other.name
        )
        for other in others
        for score in other.wounds
    )
    if who.chips and targets:
        target = Pick("target", _("Harm whom?"), targets, usual(targets, hostile=True))
        points = Number("points", labels.LAST_BLOW, 1, who.chips, 1)
        yield ASKS.ask(who.seat, "strike", target, points, about=who.id)
    if first := usual(wounds, hostile=False):
        target = Pick("target", _("Redeem whom?"), wounds, first)
        yield ASKS.ask(who.seat, "redeem", target, about=who.id)
    story = Text("story", labels.LAST_WORDS, "", limits.TEXT, True)
    yield ASKS.ask(who.seat, "retire", story, about=who.id, name=who.name)
