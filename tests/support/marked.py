"""Games in which every text field holds a marker word of its own."""

import re
import zlib
from base64 import urlsafe_b64decode
from functools import cache
from itertools import count
from random import Random

import inglenook
from inglenook import IllegalMove
from inglenook.drawing import story
from inglenook.fields import Rows, Text, random_fields
from inglenook.games import find_game

MARKER = re.compile(r"zq\d+x", re.IGNORECASE)
OWN_CHARACTERS = {"dust-devils": "characters", "hounds": "pirates", "wine-dark-sea": "crew"}


def markers(text):
    return {found.lower() for found in MARKER.findall(text)}


def link_text(fragment):
    return zlib.decompressobj().decompress(urlsafe_b64decode(fragment.partition(".")[2])).decode()


def _options(game, mark):
    options = {}
    for field in game.options:
        if isinstance(field, Text):
            options[field.name] = mark()
        elif isinstance(field, Rows):
            texts = [c.name for c in field.columns if isinstance(c, Text) and c.name != "player"]
            if field.name == "own_cast":  # these names are the seats'
                texts.remove("name")
            rows = [row.plain() for row in field.default] or [{}]
            if texts and field.name not in ("survivors", "shipmates", "veterans"):
                options[field.name] = [row | {name: mark() for name in texts} for row in rows]
    return options


@cache
def _played(name, own):
    game, rng, numbers = find_game(name), Random(1), count()

    def mark():
        return f"Zq{next(numbers)}x"

    def marked(ask, fields):
        texts = (field.name for field in ask.fields if isinstance(field, Text))
        # A newcomer's own name is no part of the fiction.
        person = {"join": "name" if ask.aside else "", "invite": "player"}.get(ask.kind)
        return fields | {name: "Newcomer" if name == person else mark() for name in texts}

    options = _options(game, mark) | ({OWN_CHARACTERS[name]: "own"} if own else {})
    table, tried = inglenook.new(game, seed="marked", options=options), set()
    bot = inglenook.bot(game, "easy", "marked")
    while not table.over and table.move_count < 400:
        frame = table.frame(table.waiting[0])
        for ask in frame.asides:
            typed = any(isinstance(field, Text) for field in ask.fields)
            early = frame.moves < (16 if ask.kind == "bow_out" else 12)
            if typed and not early and ask.kind not in (*tried, "leave"):
                tried.add(ask.kind)
                try:
                    table.answer(ask.seat, ask.kind, marked(ask, random_fields(ask.fields, rng)))
                    break
                except IllegalMove:
                    continue
        else:
            kind, fields = bot.move(frame)
            table.answer(frame.seat, kind, marked(frame.ask(kind), fields))
    return table


def marked_table(name, own=False):
    """With `own`, the players make their characters in play."""
    return _played(name, own).fork()


def take_out(table, action="hide"):
    """Hide or rewrite every paragraph that has a marker. Returns the markers that they had."""
    found = set()
    for line in story.edited(table.frame()):
        if marked := markers(f"{line.by} {line.text}"):
            table.edit_story(action, line.id, "Something kinder.")
            found |= marked
    return found
