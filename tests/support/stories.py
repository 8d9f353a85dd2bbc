"""Measures of a story, and checks of a narrator's content, for every game's tests."""

import re
from functools import cache
from string import Formatter

import inglenook
from inglenook.drawing import story

RUN = 5  # words


@cache
def easy_games(game):
    """Twenty finished games between `easy` bots. They are shared, so change none."""
    return [inglenook.selfplay(game, f"story-{seed}", level="easy") for seed in range(20)]


def story_lines(table):
    return story.edited(table.frame())


def repeated_share(table, names=()):
    """The share of the story's five-word runs that it had used before.

    Every name counts as the same single word, so a sentence that comes again about somebody else
    is a repeat. Give the characters' and places' `names`; the seats' are added.
    """
    seats = table.frame().seats
    names = {*names, *(name for seat in seats for name in (seat.name, *seat.players))} - {""}
    any_name = re.compile(rf"\b({'|'.join(map(re.escape, sorted(names, key=len)[::-1]))})(?!\w)")
    runs = []
    for paragraph in story.in_paragraphs(story_lines(table)):
        text = any_name.sub("NAME", " ".join(line.text for line in paragraph))
        words = re.findall(r"[\w']+", re.sub(r"NAME((,| and) NAME)+", "NAME", text).casefold())
        runs += [tuple(words[at : at + RUN]) for at in range(len(words) - RUN + 1)]
    return 1 - len(set(runs)) / len(runs)


def slots_of(storylet):
    return {name for _, name, _, _ in Formatter().parse(storylet.text) if name}
