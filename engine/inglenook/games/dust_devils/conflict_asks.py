"""The steps of a conflict. Each ask's `about` starts with the character that it is for."""

from __future__ import annotations

from collections.abc import Iterator

from inglenook import limits, poker
from inglenook.asks import Ask
from inglenook.cards import DECK, SUIT_NAMES, is_joker, short
from inglenook.fields import Field, Flag, Number, Option, Pick, Picks, Share, Split, Text
from inglenook.games.dust_devils import content, deal, harm, sheets, showdown, words
from inglenook.games.dust_devils.state import DEALER, SCORES, Blow, Character, Part, State
from inglenook.story import counted

MOST_BOUGHT = 20
_DECLARATIONS = (
    Option("best", "Whatever is best"),
    *(Option(card, short(card), group=SUIT_NAMES[card[1]].title()) for card in DECK),
)


def conflict_asks(state: State, seat: str) -> Iterator[Ask]:
    if part := deal.due(state, seat):
        actor = state.character(part.id)
        yield _STEPS[part.step](state, actor, part)
        if state.phase == "cards" and not deal.why_not_fold(state.conflict, actor):
            yield _fold(state, part)
    elif state.phase == "scores" and seat == DEALER:
        yield _scores(state)
    elif state.phase == "auction":
        for bidder in [part for part in showdown.bidders(state) if part.seat == seat][:1]:
            yield from _auction(state, bidder)
    elif state.phase == "verdict" and seat == state.conflict.narrator_seat:
        yield _verdict(state)
    elif state.phase == "harm" and (blow := harm.next_blow(state, seat)):
        yield _harm(state, blow)
    elif state.phase == "end" and (who := harm.ending(state, seat)):
        yield from _the_end(state, who)


def _two_scores(name: str, label: str, who: Character, default: tuple[str, ...]) -> Picks:
    scores = tuple(
        Option(s, f"{s.title()} {who.score(s)}", content.MEANINGS[s] if who.score(s) else "The End")
        for s in SCORES
    )
    refusal = "A conflict uses two different Scores."
    return Picks(name, label, scores, 2, 2, default=default, refusal=refusal)


def _goal(state: State, who: Character, part: Part) -> Ask:
    scene = next((s for s in content.SCENES if s.title == state.conflict.scene), content.OWN_SCENE)
    others = [other for other in state.conflict.parts if other.id != part.id]
    across = [other for other in others if (other.seat == DEALER) != (part.seat == DEALER)]
    usual = tuple(other.id for other in others if other in across or other.id in part.against)
    # With only one side of the table in it, whoever comes first gets the scene's own goal.
    foe = part.seat == DEALER if across else part.id != state.conflict.parts[0].id
    fields: list[Field] = [
        Text("goal", "The goal", scene.foes_goal if foe else scene.goal),
        Picks(
            "against",
            "Who stands in the way?",
            tuple(Option(o.id, o.name, "opposes you" * (o.id in part.against)) for o in others),
            1,
            default=usual or tuple(other.id for other in others),
            refusal="Name at least one opponent.",
        ),
    ]
    if who.scores:
        fields.append(_two_scores("scores", "Going about it with", who, scene.scores))
    return Ask(
        part.seat,
        "goal",
        "State the goal",
        tuple(fields),
        prompt=f"What does {part.name} want?",
        help="Say the goal in one sentence, who opposes it, and how you go about it. Opposition "
        "is mutual, and the Dealer has the last word on the two Scores.",
        about=part.id,
    )


def _scores(state: State) -> Ask:
    parts = [part for part in state.conflict.parts if part.scores]
    return Ask(
        DEALER,
        "scores",
        "Name these Scores",
        tuple(_two_scores(p.id, p.name, state.character(p.id), p.scores) for p in parts),
        prompt="Which two Scores does each character use?",
        help="Their own suggestions are marked. The two Scores add up to the cards dealt, and a "
        "Score at 0 brings The End.",
    )


def _buy(state: State, chips: int) -> Number:
    single = state.rulings.text("chip_cards") == "one"
    most = min(chips, 1 if single else MOST_BOUGHT)
    limit = f"At most {counted(most, 'card')} can be bought here, at a chip each."
    refusal = limit if most else "An extra card costs a free chip."
    return Number("buy", "Extra cards, a chip each", 0, most, 0, refusal=refusal)


def _stake(state: State, who: Character, part: Part) -> Ask:
    spendable = who.chips + (2 if who.scores else 0)  # a Trait and the Devil can each earn one
    refusal = f"{who.name} has {words.some(who.chips, 'chip')} to stake."
    note = "Doubled if you beat everyone, lost if everyone beats you."
    fields: list[Field] = [
        *_claims(who),
        Number("stake", "Chips to stake", 0, who.chips, 0, note=note, refusal=refusal),
        _buy(state, spendable),
    ]
    if empty := deal.empty_scores(who, part):
        label = f"Delay The End: cards for {words.score_names(empty)}, a chip each"
        fields.insert(0, Number("delay", label, 0, min(spendable, MOST_BOUGHT), 0))
    return Ask(
        part.seat,
        "stake",
        "Deal me in",
        tuple(fields),
        prompt=f"What does {part.name} bring to this?",
        help="Claim only what fits the story that you are telling: the table is the judge. Chips "
        "that you earn now can be spent at once, but not staked.",
        about=part.id,
    )


def _claims(who: Character) -> tuple[Pick, ...]:
    if not who.scores:
        return ()
    cards, numbered = counted(who.devil_rating, "card"), list(enumerate(who.traits, 1))
    traits = (
        *(Option(f"use{n}", trait, "+1 card") for n, trait in numbered),
        *(Option(f"defy{n}", f"not {trait}", "+1 chip") for n, trait in numbered),
        Option("none", "No Trait"),
    )
    devil = (
        Option("with", "Give in", f"+{cards}"),
        Option("against", "Resist", f"−{cards}, +1 chip"),
        Option("none", "Neither"),
    )
    gloss = f"{who.devil}: {words.sentence(who.gloss)}"
    roles = (
        Option("past", who.past, _swaps(who.past_points)),
        Option("present", who.present, _swaps(who.present_points)),
        Option("none", "No role"),
    )
    return (
        Pick("trait", "Does a Trait come into it?", traits, "none"),
        Pick("devil", f"And the Devil, {who.devil}?", devil, "none", note=gloss),
        Pick("role", "Does a role fit?", roles, "none"),
    )


def _swaps(points: int) -> str:
    return f"swap {points}" if points else "no swap"


def _cards(state: State, part: Part) -> tuple[Option, ...]:
    return tuple(Option(card, short(card)) for card in state.held(part.id).cards)


def _secret(state: State) -> bool:
    return not state.rulings.flag("open_hands")


def _draw(state: State, who: Character, part: Part) -> Ask:
    limit = f"Your role swaps at most {counted(part.swap, 'card')}."
    refusal = limit if part.swap else "Swapping cards takes a role that fits."
    discard = Picks("discard", "Cards to swap", _cards(state, part), 0, part.swap, refusal=refusal)
    return Ask(
        part.seat,
        "draw",
        "Draw",
        (discard, _buy(state, who.chips)),
        prompt=f"{part.name}: the Draw",
        help="A role that fits swaps up to its value in cards. A chip buys an extra card, with "
        "no discard. You may keep what you have.",
        secret=_secret(state),
        about=part.id,
    )


def _call(state: State, who: Character, part: Part) -> Ask:
    held = state.held(part.id).cards
    plays_all = state.rulings.flag("short_hands_play_all") and len(held) < 5
    cards = Picks(
        "cards",
        "Cards to show",
        _cards(state, part),
        len(held) if plays_all else min(1, len(held)),
        5,
        default=poker.best(held).cards if held else (),
        refusal="A short hand is played whole." if plays_all else "A hand is one to five cards.",
    )
    wild = [card for card in held if is_joker(card)]
    jokers = (
        Pick(card, f"Joker {n} is" if wild[1:] else "The joker is", _DECLARATIONS, "best")
        for n, card in enumerate(wild, 1)
    )
    return Ask(
        part.seat,
        "call",
        "Play these cards",
        (cards, *jokers),
        prompt=f"{part.name}: what will you show?",
        help="The better poker hand wins, but the highest single card narrates, and the suits of "
        "the winning combination say where Harm falls. You need not play your best.",
        secret=_secret(state),
        about=part.id,
    )


def _fold(state: State, part: Part) -> Ask:
    return Ask(
        part.seat,
        "fold",
        "Fold for a chip",
        help="Folding avoids all Harm, but gives up the goal, the stake and the narration.",
        secret=_secret(state),
        weight=0.08,
        about=part.id,
    )


_STEPS = {"goal": _goal, "stake": _stake, "draw": _draw, "call": _call}


def _auction(state: State, part: Part) -> Iterator[Ask]:
    conflict, chips = state.conflict, state.character(part.id).chips
    low, about = conflict.bid + 1, f"{part.id}:{conflict.bid}"
    refusal = f"A bid must be at least {low}, and {part.name} has {counted(chips, 'chip')} free."
    yield Ask(
        part.seat,
        "bid",
        "Bid to narrate",
        (Number("chips", f"Chips ({chips} free)", low, chips, low, refusal=refusal),),
        prompt=f"Will {part.name} bid for the narration?",
        help="Any bid beats the high card, and only the top bidder pays. The Narrator tells how "
        "it goes and decides every result that is not clear-cut.",
        weight=0.25,
        about=about,
    )
    yield Ask(
        part.seat, "pass", "Pass", help="You may bid again if someone else does.", about=about
    )


def _verdict(state: State) -> Ask:
    conflict, fields = state.conflict, list[Field]()
    for part in conflict.parts:
        if part.outcome in ("mixed", "lost"):
            barred = "A hand beaten by all can win partial success at most." * (
                part.outcome == "lost"
            )
            fates = (
                Option("succeeds", "Succeeds", barred=barred),
                Option("partly", "Partly"),
                Option("fails", "Fails"),
            )
            usual = "fails" if barred else "partly"
            fields.append(Pick(f"goal_{part.id}", f"{part.name}: {part.goal}", fates, usual))
    for blow in conflict.blows:
        if blow.stage == "optional":
            by, to = (conflict.part(who).name for who in (blow.by, blow.to))
            fields.append(
                Flag(showdown.harm_field(blow), f"{by} deals {blow.amount} Harm to {to}", True)
            )
    story = Text("story", "How does it go? Say it aloud, or write it", "", limits.TEXT, True)
    return Ask(
        conflict.narrator_seat,
        "verdict",
        "That is how it goes",
        (*fields, story),
        prompt=f"{words.narrator_name(conflict)} narrates",
        help="An outright winner's goal must succeed and their Harm must land. Mixed results are "
        "yours to decide, and you may soften a defeat.",
        about=conflict.narrator,
    )


def _harm(state: State, blow: Blow) -> Ask:
    who = state.character(blow.to)
    room, left, usual = harm.room_for(who, blow), blow.amount, dict.fromkeys(SCORES, 0)
    for _ in range(left):
        usual[max(room, key=lambda score: room[score] - usual[score])] += 1
    shares = tuple(Share(s, f"{s.title()} (now {n})", 0, min(n, left)) for s, n in room.items())
    refusal = f"Put exactly {left} Harm on {words.score_names(room, 'or')}, taking none below 0."
    default = tuple(usual[score] for score in room)
    return Ask(
        who.seat,
        "harm",
        "Take the Harm",
        (Split("harm", "Points lost", left, shares, default=default, refusal=refusal),),
        prompt=f"{who.name} takes {left} Harm from {state.conflict.part(blow.by).name}",
        help="Divide it among the Scores whose suits are in the winning combination. A Score at 0 "
        "brings The End the next time that it is used.",
        about=f"{who.id}:{blow.by}",
    )


def _the_end(state: State, who: Character) -> Iterator[Ask]:
    others = [other for other in state.living() if other.id != who.id]
    foes = state.conflict.part(who.id).against
    leaving = [part.id for part in state.conflict.parts if part.at_end]

    def usual(offered: tuple[Option, ...], hostile: bool) -> str:
        """A foe to Harm or a friend to Redeem, and if possible one who is staying in the story."""
        ids = {each.value: each.value.partition(":")[0] for each in offered if not each.barred}
        return min(ids, key=lambda v: (ids[v] in leaving, (ids[v] in foes) != hostile), default="")

    targets = tuple(
        Option(f"{other.id}:{name}", f"{other.name}: {name.title()} {value}", group=other.name)
        for other in others
        for name, value in harm.room_for(other, Blow("", "", 0, SCORES)).items()
    )
    wounds = tuple(
        Option(
            f"{other.id}:{score}",
            f"{other.name}: {score.title()} {other.score(score)} to {other.score(score) + 1}",
            counted(sheets.price(other, score), "chip"),
            harm.why_not_redeem(who, other, score),
            other.name,
        )
        for other in others
        for score in SCORES
        if other.scores and other.lost(score)
    )
    if who.chips and targets:
        points = Number("points", "Points, a chip each", 1, who.chips, 1)
        fields = (Pick("target", "Harm whom?", targets, usual(targets, hostile=True)), points)
        help = "At The End each chip deals a point of Harm to any Score of anyone else."
        yield Ask(
            who.seat, "strike", "Deal Harm", fields, prompt="Harm someone", help=help, about=who.id
        )
    if first := usual(wounds, hostile=False):
        target = (Pick("target", "Redeem whom?", wounds, first),)
        help = "A point costs the Score's value plus one. Nothing else lifts a Score from 0."
        yield Ask(
            who.seat, "redeem", "Redeem", target, prompt="Redeem someone", help=help, about=who.id
        )
    yield Ask(
        who.seat,
        "retire",
        "End this story",
        (Text("story", "How does it end? Say it aloud, or write it", "", limits.TEXT, True),),
        prompt=f"The End of {who.name}",
        help="Spend any chips to Harm or Redeem others, then tell the last reckoning with the "
        "Devil. The character leaves the story, alive or not.",
        about=who.id,
    )
