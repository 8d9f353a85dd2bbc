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
from inglenook.game import LEVELS, Choice, Sparing, Strategy, by_weight
from inglenook.games.dust_devils import advice
from inglenook.games.dust_devils.rules import deal
from inglenook.games.dust_devils.state import DEALER, SCORES, Character, Part
from inglenook.games.dust_devils.view import View
from inglenook.games.dust_devils.words import refusals

EVENING = 40  # conflicts, after which a table of bots calls the game
_MOST_AT_ONCE = 4  # chips that a bot stakes, bids or spends in one move


@frozen
class _Spot:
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
        from inglenook.games.dust_devils import odds  # large, and only strong bots need it

        conflict = self.view.conflict
        sizes = tuple(part.count for part in conflict.opponents(self.who.id))
        rivals = odds.rival_strengths(self.hand, sizes, conflict.decks, 80)
        return float(odds.beats(rank.strength, rivals))


def allows(frame: Frame[View], kind: str, fields: Answers) -> bool:
    """What the rules ask of an awaited move, beyond its fields."""
    view = frame.view
    if kind == "stake":
        part = next(part for part in view.conflict.parts if part.seat == frame.seat and part.step)
        return not deal.why_not_stake(view.character(part.id), part, fields)
    if kind == "strike":
        target, _, score = fields.text("target").partition(":")
        victim = view.character(target)
        return fields.number("points") <= (victim.score(score) if victim.scores else victim.cards)
    return True


def people_only(options: Answers, rulings: Answers) -> str:
    return refusals.NO_BOTS if rulings.text("cards") == "real" else ""


def _with_people(frame: Frame[View]) -> bool:
    return len({bool(seat.bot) for seat in frame.seats if seat.away != "left"}) > 1


def _looks(frame: Frame[None]) -> bool:
    """Whether the random bot may read the view."""
    return frame.asks[0].kind not in ("goal", "scores", "draw", "call", "verdict", "harm", "next")


def choose(frame: Frame[View], rng: Random, level: str) -> Choice:
    asks = {ask.kind: ask for ask in frame.asks}
    if "session" in asks and frame.view.conflicts >= EVENING and not _with_people(frame):
        return "finish", {}
    ask = by_weight(frame.asks, rng)
    if "conflict" in asks:
        ask = asks[_dealers_business(frame.view, asks, ask.kind)]
    elif level != "random":
        ask = asks[_judged(_Spot(frame, frame.asks[0], rng, level), asks) or ask.kind]
    answer = _ALL.get(ask.kind) or (level != "random" and _SENSIBLE.get(ask.kind))
    return ask.kind, answer(_Spot(frame, ask, rng, level)) if answer else random_fields(
        ask.fields, rng
    )


def _dealers_business(view: View, asks: dict[str, Ask], whim: str) -> str:
    if not any(who.seat == DEALER and not who.retired for who in view.cast):
        return "extra"
    # A session lasts a few conflicts at least, and a first one starts without delay.
    too_soon = not view.conflicts or (whim == "session" and view.conflicts < 4 * view.session)
    return "conflict" if too_soon else whim


def _judged(spot: _Spot, asks: dict[str, Ask]) -> str:
    """Which of several moves a thinking bot makes; "" leaves it to chance."""
    strong = spot.level == "strong"
    if "fold" in asks:
        hopeless = strong and "call" in asks and _should_fold(spot)
        return "fold" if hopeless else spot.ask.kind
    if "bid" in asks:
        # Narration pays only where it decides this character's own goal or Harm.
        blows = spot.view.conflict.blows
        exposed = any(blow.to == spot.who.id and blow.stage == "optional" for blow in blows)
        worth = exposed + (spot.part.outcome == "mixed") if strong else spot.rng.random() < 0.2
        return "bid" if spot.view.conflict.bid < worth else "pass"
    if "rest" in asks:
        return "recover" if "recover" in asks else "rest"
    return next((kind for kind in ("redeem", "strike") if kind in asks), "")


def _should_fold(spot: _Spot) -> bool:
    if not spot.who.scores or len(spot.view.conflict.opponents(spot.who.id)) > 1:
        return False
    return not spot.hand or spot.chance(advice.strongest(spot.hand)) < 0.15


def _frame(spot: _Spot) -> dict[str, Any]:
    rng, view = spot.rng, spot.view
    living = [view.character(who) for who in spot.offered("cast")]
    people = {seat.id for seat in spot.frame.seats if not seat.bot} - {DEALER}
    players = [who for who in living if who.seat != DEALER]
    lead = rng.choice([who for who in players if who.seat in people] or players or living)
    foe = rng.choice([who for who in living if who.seat == DEALER and who is not lead] or living)
    company = [who for who in living if rng.random() < (0.1 if who.seat == DEALER else 0.45)]
    cast = list(dict.fromkeys(who.id for who in (lead, foe, *company)))[:4]
    return {"scene": _scene(spot), "cast": cast if cast[1:] else [who.id for who in living[:2]]}


def _scene(spot: _Spot) -> str:
    field = spot.ask.field("scene")
    if not isinstance(field, Text) or spot.frame.options["scenes_use"] == "first":
        return ""  # the next in order
    unused = [title for n, title in enumerate(field.suggestions) if n not in spot.view.scenes_used]
    return spot.rng.choice(unused or field.suggestions)


def _create(spot: _Spot) -> dict[str, Any]:
    """A ready-made character's words hang together, so only the numbers are shuffled."""
    return random_fields((f for f in spot.ask.fields if not isinstance(f, Text)), spot.rng)


def _stake(spot: _Spot) -> dict[str, Any]:
    rng, who, part = spot.rng, spot.who, spot.part
    claims: dict[str, Any] = {}
    if who.scores:
        claims["trait"] = rng.choices(spot.offered("trait"), (3, 3, 1, 1, 3))[0]
        claims["devil"] = rng.choices(spot.offered("devil"), (2, 1, 3))[0]
        claims["role"] = rng.choice(spot.offered("role"))
    random = spot.level == "random"
    needed = len(deal.empty_scores(who, part))
    if 0 < needed <= deal.chips_left(who, claims) and rng.random() < (0.4 if random else 0.7):
        claims["delay"] = needed

    def spare(name: str) -> int:
        return min(spot.most(name), deal.chips_left(who, claims))

    if random:
        claims["stake"] = rng.randint(0, spare("stake"))
        claims["buy"] = rng.randint(0, spare("buy"))
    elif spot.level == "easy":
        claims["stake"] = rng.randint(0, min(1, spare("stake")))
    else:
        foes = spot.view.conflict.opponents(who.id)
        mine = deal.cards_due(deal.itemised(who, part, claims))
        edge = mine - max(deal.cards_due(foe.deal) + bool(foe.step and foe.scores) for foe in foes)
        claims["stake"] = spare("stake") if edge >= 2 else min(spare("stake"), int(edge == 1))
        claims["buy"] = min(spare("buy"), int(-2 <= edge <= 0 and who.chips > 1))
    return claims


def _goal(spot: _Spot) -> dict[str, Any]:
    if spot.level == "strong" and (who := spot.who).scores:
        return {"scores": sorted(SCORES, key=who.score)[-2:]}
    return {}


def _name_scores(spot: _Spot) -> dict[str, Any]:
    """Mostly as suggested; but trouble does not always come where it is wanted."""
    named = {}
    for field in spot.ask.fields:
        hoped = spot.view.conflict.part(field.name).scores
        if spot.rng.random() < 0.4:
            other = spot.rng.choice([score for score in SCORES if score not in hoped])
            named[field.name] = [spot.rng.choice(hoped), other]
    return named


def _draw(spot: _Spot) -> dict[str, Any]:
    if spot.level == "easy":
        return {"discard": list(advice.spare_cards(spot.hand, spot.part.swap))}
    close = bool(spot.hand) and 0.15 < spot.chance(advice.strongest(spot.hand)) < 0.7
    return {
        "discard": list(advice.best_discards(spot.hand, spot.part.swap, 30)),
        "buy": min(spot.most("buy"), int(close and spot.who.chips > 1)),
    }


def _call(spot: _Spot) -> dict[str, Any]:
    if spot.level == "easy" or not spot.hand:
        return {}
    best, high = advice.strongest(spot.hand), advice.for_narration(spot.hand, spot.frame.rulings)
    return advice.call_fields(high if spot.chance(best) - spot.chance(high) < 0.03 else best)


def _verdict(spot: _Spot) -> dict[str, Any]:
    """Kind to its own characters, and even-handed with the rest."""
    fields = random_fields(spot.ask.fields, spot.rng)
    for name in fields:
        kind, *ids = name.split("_")
        if ids and spot.view.conflict.part(ids[-1]).seat == spot.ask.seat:
            fields[name] = spot.offered(name)[0] if kind == "goal" else False
        elif kind == "goal" and spot.view.conflict.part(ids[0]).outcome == "lost":
            fields[name] = "fails"
    # Two opposed goals cannot both succeed in full.
    won = {part.id for part in spot.view.conflict.parts if part.fate}
    for part in sorted(spot.view.conflict.parts, key=lambda part: part.seat != spot.ask.seat):
        if fields.get(name := f"goal_{part.id}") == "succeeds":
            if won.isdisjoint(part.against):
                won.add(part.id)
            else:
                fields[name] = "partly"
    return fields


def _recover(spot: _Spot) -> dict[str, Any]:
    def value(target: str) -> int:
        who, _, score = target.partition(":")
        return spot.view.character(who).score(score)

    return {"score": min(spot.offered("score"), key=value)}


def _strike(spot: _Spot) -> dict[str, Any]:
    targets = spot.offered("target")
    foes = [target for target in targets if target.partition(":")[0] in spot.part.against]
    return {"target": spot.rng.choice(foes or targets), "points": 1}


_Answer = Callable[[_Spot], dict[str, Any]]
_ALL: dict[str, _Answer] = {
    "conflict": _frame,
    "create": _create,
    "extra": lambda spot: {},
    "stake": _stake,
    "strike": _strike,
    "bid": lambda spot: {"chips": spot.view.conflict.bid + 1},
}
_SENSIBLE: dict[str, _Answer] = {
    "goal": _goal,
    "scores": _name_scores,
    "draw": _draw,
    "call": _call,
    "verdict": _verdict,
    "harm": lambda spot: {},
    "recover": _recover,
    "redeem": lambda spot: {},
}
BOTS: dict[str, Strategy] = {level: partial(choose, level=level) for level in LEVELS}
BOTS["random"] = Sparing(BOTS["random"], _looks)
