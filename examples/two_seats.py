"""One table for every visitor, with a board locked to each seat.

Run it with `panel serve examples/two_seats.py`. The page shows what each player knows, side by
side. Add `?seat=p1` or `?seat=p2` to the address to sit at one seat alone.
"""

import panel as pn

import inglenook
from inglenook_apps import play

WRAP = ":host { flex-wrap: wrap; min-width: 0 !important; }"  # one column on a phone

table = pn.state.as_cached("table", lambda: inglenook.new("hounds", players=["Ann", "Bo"]))
asked = [seat.decode() for seat in pn.state.session_args.get("seat", [])]
seats = [seat for seat in table.seats if seat in asked] or table.seats

page = pn.Row(stylesheets=[WRAP], sizing_mode="stretch_width")
for seat in seats:
    board = play(table, seat=seat)
    # The table outlives this visit, and would go on drawing the board.
    pn.state.on_session_destroyed(lambda context, board=board: board.close())
    heading = f"## What {table.frame().name(seat)} knows"
    page.append(pn.Column(heading, board, min_width=340, margin=5, sizing_mode="stretch_width"))
page.servable("Hounds of the Sea")
