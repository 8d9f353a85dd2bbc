"""The controls for each kind of move that has its own."""

from inglenook_apps.boards.dust_devils.steps import opening, picker, real, showdown

CONTROLS = {
    "create": opening.create,
    "goal": opening.goal,
    "scores": opening.scores,
    "stake": opening.stake,
    "draw": picker.draw,
    "call": picker.call,
    "bid": showdown.bid,
    "verdict": showdown.verdict,
    "harm": showdown.harm,
    "recover": showdown.recover,
    "next": showdown.aftermath,
}
WITH_REAL_CARDS = CONTROLS | {"deal": real.deal, "draw": real.draw, "call": real.call}
