"""Tables arranged for a test. c1 to c3 are players' characters, at seats p2 to p4."""

import inglenook
from inglenook.games.dust_devils.state import SCORES

SEATS = {"c1": "p2", "c2": "p3", "c3": "p4"}


def table_of(deck="", chips=0, **rulings):
    """Three players with Scores 4/3/3/3, roles 3/1, a Devil of 2 and these chips each."""
    players, options = ["Dealer", "Ann", "Bo", "Cy"], {"characters": "own", "length": "campaign"}
    table = inglenook.new(
        "dust-devils", players, "test", options=options, rulings=rulings, stack={"deck": deck}
    )
    for (who, seat), name in zip(SEATS.items(), players[1:], strict=True):
        scores = dict(zip(SCORES, (4, 3, 3, 3), strict=True))
        table.play(
            seat, "create", name=name, scores=scores, roles={"past": 3, "present": 1}, rating=2
        )
        put(table, who, chips=chips)
    return table


def put(table, who, **numbers):
    for what, value in numbers.items():
        table.play("p1", "correct", target=f"{who}:{what}", value=value)


def play(table, who, kind, **fields):
    table.play(table.state.character(who).seat, kind, **fields)


def kinds(table, seat):
    return [ask.kind for ask in table.frame(seat).asks]


def oppose(table, against, scores=("hand", "eye")):
    """Run a conflict as far as the Stakes."""
    table.play("p1", "conflict", cast=list(against))
    for who, foes in against.items():
        more = {"scores": scores} if table.state.character(who).scores else {}
        play(table, who, "goal", against=foes.split(), **more)
    table.play("p1", "scores")


def deal(table, against, **stakes):
    """Run a conflict as far as the Deal: seven cards each, unless something is claimed."""
    oppose(table, against)
    for who in against:
        if table.state.conflict.part(who).step == "stake":
            play(table, who, "stake", **stakes.get(who, {}))


def show(table, who, cards=None, **jokers):
    if table.state.conflict.part(who).step == "draw":
        play(table, who, "draw")
    play(table, who, "call", cards=cards and cards.split(), **jokers)


def stacked(*hands, size=7):
    """A deck that deals these cards, each hand padded with cards that nobody shows."""
    used = " ".join(hands).split()
    spare = (card for card in inglenook.GAMES["dust-devils"].stacks["deck"] if card not in used)
    padded = (
        [*hand.split(), *(next(spare) for _ in range(size - len(hand.split())))] for hand in hands
    )
    return [card for hand in padded for card in hand]


def showdown(*hands, against=None, chips=0, stakes=None, **rulings):
    """These hands are shown, by c1, c2 and c3 in turn. By default all oppose all."""
    cast = list(SEATS)[: len(hands)]
    table = table_of(stacked(*hands), chips, **rulings)
    everyone = {who: " ".join(foe for foe in cast if foe != who) for who in cast}
    deal(table, against or everyone, **(stakes or {}))
    for who, hand in zip(cast, hands, strict=True):
        show(table, who, hand)
    return table


def run_to(table, *phases):
    """Pass, rest and take every default until one of these phases."""
    while table.state.phase not in phases:
        seat = table.waiting[0]
        offered = kinds(table, seat)
        table.play(seat, next((k for k in ("pass", "rest", "retire") if k in offered), offered[0]))
    return table


def account_for_cards(state):
    """Every card is in exactly one place, and each count is true."""
    if state.hands:
        pack = inglenook.GAMES["dust-devils"].stacks["deck"]
        held = [card for hand in state.hands for card in hand.cards]
        whole = [card + "'" * n for n in range(state.conflict.decks) for card in pack]
        assert sorted([*state.deck.cards, *state.discards, *held]) == sorted(whole)
    for hand in state.hands:
        assert state.conflict.part(hand.id).count == len(hand.cards)
        assert {card.partition("=")[0] for card in hand.chosen} <= set(hand.cards)
    for who in state.cast:
        assert who.chips >= 0
        assert all(0 <= now <= was <= 5 for now, was in zip(who.scores, who.unharmed, strict=True))


def account_for_chips(table):
    """The ledger explains every chip, and each stake pays what its outcome says."""
    ledger = {who.id: who.chips for who in table.step(0).state.cast}
    for at in range(1, table.move_count + 1):
        before, step = table.step(at - 1).state, table.step(at)
        entries = [line for line in step.told if getattr(line, "tag", "") == "chips"]
        for who, change, left in (line.facts for line in entries):
            ledger[who] = ledger.get(who, 0) + change
            assert ledger[who] == left >= 0
        held = {who.id: who.chips for who in step.state.cast if who.chips}
        assert {who: chips for who, chips in ledger.items() if chips} == held
        if step.state.phase == "verdict" != before.phase:
            paid = {
                line.facts[0]: line.facts[1] for line in entries if " as the stake" in line.text
            }
            for part in step.state.conflict.parts:
                times = {"won": 2, "mixed": 1, "unopposed": 1}.get(part.outcome, 0)
                assert paid.get(part.id, 0) == part.stake * times


def duel(level, rival, seed):
    """How one conflict between two identical fresh characters ends for the bot at `level`."""
    return duel_table(level, rival, seed).state.conflict.part(f"c{seed % 2 + 1}").outcome


def duel_table(level, rival, seed):
    """`level` plays c1 on even seeds and c2 on odd ones. Both use the same two Scores."""
    table = inglenook.new("dust-devils", seed=f"duel-{seed}", options={"characters": "own"})
    for seat in "p2", "p3":
        table.play(
            seat,
            "create",
            scores=dict(zip(SCORES, (4, 3, 3, 3), strict=True)),
            rating=2,
            roles={"past": 2, "present": 2},
        )
    oppose(table, {"c1": "c2", "c2": "c1"})
    levels = (rival, level) if seed % 2 else (level, rival)
    bots = {
        seat: inglenook.bot("dust-devils", each, f"{seed}/{seat}")
        for seat, each in zip(("p2", "p3"), levels, strict=True)
    }
    while table.state.phase not in ("rest", "after"):
        seat = table.waiting[0]
        table.answer(seat, *bots[seat].move(table.frame(seat)))
    return table
