"""Golden transcripts: seeded games, with a digest of every seat's Frame after each move.

After a change of wording or of a bot, write them anew on purpose, and read the diff:

    INGLENOOK_TRANSCRIPTS=write python3 build.py test tests/engine/test_transcripts.py
"""

import json
import os
from hashlib import sha256
from pathlib import Path

import pytest

import inglenook

FOLDER = Path(__file__).parents[1] / "transcripts"
MOVES = 120
SETUPS = {
    "dance": [
        {},
        {"level": "easy", "options": {"skin": "argument", "mode": "collaboration"}},
        {"rulings": {"fricts_stack": True, "retreat_escapes": True, "flight": False}},
    ],
    "dulse": [
        {},
        {"players": list("PQ"), "rulings": {"sealed_tokens": True, "pocketed_tokens": True}},
        {"level": "easy", "options": {"cast": "modern", "ideals": "peace-freedom"}},
    ],
    "dust-devils": [
        {},
        {"players": ["Dealer", "Ann"], "options": {"characters": "own"}},
        {"level": "easy", "rulings": {"ties": "suit", "chip_cards": "many"}},
    ],
    "hounds": [
        {},
        {"players": list("ABC"), "options": {"pirates": "own"}},
        {"level": "strong", "players": list("AB"), "rulings": {"duel_marks": "loser"}},
    ],
    "wine-dark-sea": [
        {},
        {"players": list("AB"), "options": {"crew": "own"}, "rulings": {"dice": "own"}},
        {"level": "easy", "rulings": {"spending": "open", "chart": False}},
    ],
}


def transcript(table):
    """A line for each move, its fields cut short, and then the story."""
    lines = []
    for at, move in enumerate((None, *table.moves)):
        frames = (table.frame(seat, at).to_json() for seat in (None, *table.seats))
        digests = " ".join(sha256(frame.encode()).hexdigest()[:4] for frame in frames)
        made = f"{move.seat} {move.kind} {json.dumps(move.fields.plain())}" if move else "start"
        lines.append(f"{digests}  {made[:60].rstrip()}\n")
    return "".join(lines) + "\n" + table.story()


@pytest.mark.parametrize("number", range(3))
@pytest.mark.parametrize("game", inglenook.GAMES)
def test_a_seeded_game_goes_as_recorded(game, number):
    table = inglenook.selfplay(game, f"golden-{number}", max_moves=MOVES, **SETUPS[game][number])
    path = FOLDER / f"{game}-{number}.txt"
    if os.environ.get("INGLENOOK_TRANSCRIPTS") == "write":
        path.write_text(transcript(table), encoding="utf-8")
    assert transcript(table) == path.read_text(encoding="utf-8")
