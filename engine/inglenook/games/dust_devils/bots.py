"""Computer players. Whether a Trait, a role or the Devil fits is a judgement of the fiction, so
every level makes those claims at random: the better bots are better only with cards and chips.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from inglenook import poker
from inglenook.asks import Ask
from inglenook.basics.answers import Answers
from inglenook.basics.frozen import frozen
from inglenook.fields import Number, Pick, Picks, Text, random_fields
from inglenook.frame import Frame
from inglenook.game import LEVELS, Choice, Strategy, by_weight
from inglenook.games.dust_devils import advice
from inglenook.games.dust_devils.rules import deal
from inglenook.games.dust_devils.state import DEALER, SCORES, Character, Part
from inglenook.games.dust_devils.view import View
from inglenook.games.dust_devils.words import refusals

MOST_CONFLICTS = 40  # after so many, a table with only bots ends the game
_MOST_AT_ONCE = 4  # chips that a bot stakes, bids or spends in one move


@frozen
class _Decision:
    """One ask as a bot sees it."""

    frame: Frame[View]
    ask: Ask
    rng: Random
    level: str

    @property
    def view(self) -> View:
        return self.frame.view

    @property
    def who(self) -> Character:
        return self.view.character(self.ask.about.partition(":")[0])

    @property
    def part(self) -> Part:
        return self.view.conflict.part(self.who.id)

    @property
    def hand(self) -> tuple[str, ...]:
        return self.view.hand(self.who.id)

    def most(self, name: str) -> int:
        field = self.ask.field(name)
        return min(field.high, _MOST_AT_ONCE) if isinstance(field, Number) else 0

    def offered(self, name: str) -> list[str]:
        field = self.ask.field(name)
        options = field.options if isinstance(field, Pick | Picks) else ()
        return [option.value for option in options if not option.barred]

    def chance(self, rank: poker.Rank) -> float:
        """The sampled chance that this hand beats every opponent."""
        from inglenook.games.dust_devils import odds  # large, and only strong bots need it

        conflict = self.view.conflict
        sizes = tuple(part.count for part in conflict.opponents(self.who.id))
        rivals = odds.rival_strengths(self.hand, sizes, conflict.decks, 80)
        return float(odds.beats(rank.strength, rivals))


def allows(frame: Frame[View], kind: str, fields: Answers) -> bool:
    """Whether the rules accept a move whose fields are each valid."""
    if kind == "stake":
        view = frame.view
        part = next(part for part in view.conflict.parts if part.seat == frame.seat and part.step)
        return not deal.why_not_stake(view.character(part.id), part, fields)
    if kind == "strike":
        target, _, score = fields.text("target").partition(":")
        victim = frame.view.character(target)
        return fields.number("points") <= (victim.score(score) if victim.scores else victim.cards)
    return True


def people_only(options: Answers, rulings: Answers) -> str:
    """Why no bot can play with these rulings, or a blank."""
    return refusals.NO_BOTS if rulings.text("cards") == "real" else ""


def _with_people(frame: Frame[View]) -> bool:
    """Whether both people and bots are seated."""
    return len({bool(seat.bot) for seat in frame.seats if seat.away != "left"}) > 1


def choose(frame: Frame[View], rng: Random, level: str) -> Choice:
    asks = {ask.kind: ask for ask in frame.asks}
    if "session" in asks and frame.view.conflicts >= MOST_CONFLICTS and not _with_people(frame):
        return "finish", {}
    ask = by_weight(frame.asks, rng)
    if "conflict" in asks:
        ask = asks[_dealers_move(frame.view, asks, ask.kind)]
    elif level != "random":
        ask = asks[_considered_move(_Decision(frame, frame.asks[0], rng, level), asks) or ask.kind]
    answer = _EVERY_LEVEL.get(ask.kind) or (level != "random" and _THINKING_LEVELS.get(ask.kind))
    return ask.kind, answer(_Decision(frame, ask, rng, level)) if answer else random_fields(
        ask.fields, rng
    )


def _dealers_move(view: View, asks: dict[str, Ask], drawn: str) -> str:
    """The kind of move that the Dealer makes between conflicts, given one drawn at random."""
    if not any(who.seat == DEALER and not who.retired for who in view.cast):
        return "extra"
    # A session lasts a few conflicts at least, and a first one starts without delay.
    too_soon = not view.conflicts or (drawn == "session" and view.conflicts < 4 * view.session)
    return "conflict" if too_soon else drawn


def _considered_move(decision: _Decision, asks: dict[str, Ask]) -> str:
    """Which of several moves a thinking bot makes; "" leaves it to chance."""
    strong = decision.level == "strong"
    if "fold" in asks:
        hopeless = strong and "call" in asks and _should_fold(decision)
        return "fold" if hopeless else decision.ask.kind
    if "bid" in asks:
        # Narration pays only where it decides this character's own goal or Harm.
        blows = decision.view.conflict.blows
        exposed = any(blow.to == decision.who.id and blow.stage == "optional" for blow in blows)
        worth = (
            exposed + (decision.part.outcome == "mixed") if strong else decision.rng.random() < 0.2
        )
        return "bid" if decision.view.conflict.bid < worth else "pass"
    if "rest" in asks:
        return "recover" if "recover" in asks else "rest"
    return next((kind for kind in ("redeem", "strike") if kind in asks), "")


def _should_fold(decision: _Decision) -> bool:
    if not decision.who.scores or len(decision.view.conflict.opponents(decision.who.id)) > 1:
        return False
    return not decision.hand or decision.chance(advice.strongest(decision.hand)) < 0.15


def _conflict(decision: _Decision) -> dict[str, Any]:
    """Choose a player's character, an opponent, and perhaps more, for the scene on offer."""
    rng, view = decision.rng, decision.view
    living = [view.character(who) for who in decision.offered("cast")]
    people = {seat.id for seat in decision.frame.seats if not seat.bot} - {DEALER}
    players = [who for who in living if who.seat != DEALER]
    lead = rng.choice([who for who in players if who.seat in people] or players or living)
    foe = rng.choice([who for who in living if who.seat == DEALER and who is not lead] or living)
    company = [who for who in living if rng.random() < (0.1 if who.seat == DEALER else 0.45)]
    cast = list(dict.fromkeys(who.id for who in (lead, foe, *company)))[:4]
    return {"cast": cast if cast[1:] else [who.id for who in living[:2]]}


def _random_but_words(decision: _Decision) -> dict[str, Any]:
    """Random choices and numbers, with the words left as offered, since those fit the story."""
    return random_fields((f for f in decision.ask.fields if not isinstance(f, Text)), decision.rng)


def _stake(decision: _Decision) -> dict[str, Any]:
    rng, who, part = decision.rng, decision.who, decision.part
    claims: dict[str, Any] = {}
    if who.scores:
        claims["trait"] = rng.choices(decision.offered("trait"), (3, 3, 1, 1, 3))[0]
        claims["devil"] = rng.choices(decision.offered("devil"), (2, 1, 3))[0]
        claims["role"] = rng.choice(decision.offered("role"))
    random = decision.level == "random"
    needed = len(deal.empty_scores(who, part))
    if 0 < needed <= deal.chips_left(who, claims) and rng.random() < (0.4 if random else 0.7):
        claims["delay"] = needed

    def spare(name: str) -> int:
        return min(decision.most(name), deal.chips_left(who, claims))

    if random:
        claims["stake"] = rng.randint(0, spare("stake"))
        claims["buy"] = rng.randint(0, spare("buy"))
    elif decision.level == "easy":
        claims["stake"] = rng.randint(0, min(1, spare("stake")))
    else:
        foes = decision.view.conflict.opponents(who.id)
        mine = deal.cards_due(deal.itemised(who, part, claims))
        edge = mine - max(deal.cards_due(foe.deal) + bool(foe.step and foe.scores) for foe in foes)
        claims["stake"] = spare("stake") if edge >= 2 else min(spare("stake"), int(edge == 1))
        claims["buy"] = min(spare("buy"), int(-2 <= edge <= 0 and who.chips > 1))
    return claims


def _goal(decision: _Decision) -> dict[str, Any]:
    if decision.level == "random":
        return _random_but_words(decision)
    if decision.level == "strong" and (who := decision.who).scores:
        return {"scores": sorted(SCORES, key=who.score)[-2:]}
    return {}


def _name_scores(decision: _Decision) -> dict[str, Any]:
    """Keep most of the suggested Scores, and change one in some pairs."""
    named = {}
    for field in decision.ask.fields:
        hoped = decision.view.conflict.part(field.name).scores
        if decision.rng.random() < 0.4:
            other = decision.rng.choice([score for score in SCORES if score not in hoped])
            named[field.name] = [decision.rng.choice(hoped), other]
    return named


def _draw(decision: _Decision) -> dict[str, Any]:
    if decision.level == "easy":
        return {"discard": list(advice.spare_cards(decision.hand, decision.part.swap))}
    close = bool(decision.hand) and 0.15 < decision.chance(advice.strongest(decision.hand)) < 0.7
    return {
        "discard": list(advice.best_discards(decision.hand, decision.part.swap, 30)),
        "buy": min(decision.most("buy"), int(close and decision.who.chips > 1)),
    }


def _call(decision: _Decision) -> dict[str, Any]:
    if decision.level == "easy" or not decision.hand:
        return {}
    best, high = (
        advice.strongest(decision.hand),
        advice.for_narration(decision.hand, decision.frame.rulings),
    )
    return advice.call_fields(
        high if decision.chance(best) - decision.chance(high) < 0.03 else best
    )


def _verdict(decision: _Decision) -> dict[str, Any]:
    """Kind to its own characters, and even-handed with the rest."""
    fields = random_fields(decision.ask.fields, decision.rng)
    for name in fields:
        kind, *ids = name.split("_")
        if ids and decision.view.conflict.part(ids[-1]).seat == decision.ask.seat:
            fields[name] = decision.offered(name)[0] if kind == "goal" else False
        elif kind == "goal" and decision.view.conflict.part(ids[0]).outcome == "lost":
            fields[name] = "fails"
    # Two opposed goals cannot both succeed in full.
    won = {part.id for part in decision.view.conflict.parts if part.fate}
    for part in sorted(
        decision.view.conflict.parts, key=lambda part: part.seat != decision.ask.seat
    ):
        if fields.get(name := f"goal_{part.id}") == "succeeds":
            if won.isdisjoint(part.against):
                won.add(part.id)
            else:
                fields[name] = "partly"
    return fields


def _recover(decision: _Decision) -> dict[str, Any]:
    def value(target: str) -> int:
        who, _, score = target.partition(":")
        return decision.view.character(who).score(score)

    return {"score": min(decision.offered("score"), key=value)}


def _strike(decision: _Decision) -> dict[str, Any]:
    targets = decision.offered("target")
    foes = [target for target in targets if target.partition(":")[0] in decision.part.against]
    return {"target": decision.rng.choice(foes or targets), "points": 1}


_Answer = Callable[[_Decision], dict[str, Any]]
_EVERY_LEVEL: dict[str, _Answer] = {
    "conflict": _conflict,
    "create": _random_but_words,
    "goal": _goal,
    "extra": lambda decision: {},
    "stake": _stake,
    "strike": _strike,
    "bid": lambda decision: {"chips": decision.view.conflict.bid + 1},
}
_THINKING_LEVELS: dict[str, _Answer] = {
    "scores": _name_scores,
    "draw": _draw,
    "call": _call,
    "verdict": _verdict,
    "harm": lambda decision: {},
    "recover": _recover,
    "redeem": lambda decision: {},
}
BOTS: dict[str, Strategy] = {level: partial(choose, level=level) for level in LEVELS}
