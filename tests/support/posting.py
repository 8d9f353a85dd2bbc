"""A game by post between people who play as the easy computer does."""

import inglenook
from inglenook_site.page.post.state import people


def turns(table, seed):
    """Yield each sender, once they have made every move that they can."""
    player, everyone = inglenook.bot(table.game, "easy", seed), people(table)
    holder = everyone[0]
    while True:
        while own := [
            seat.id
            for seat in table.step(-1).seats
            if seat.id in table.waiting and holder in seat.players
        ]:
            table.answer(own[0], *player.move(table.frame(own[0])))
        yield holder
        if table.over:
            return
        at, waiting = everyone.index(holder), people(table, waiting=True)
        holder = next(name for name in everyone[at:] + everyone[:at] if name in waiting)
