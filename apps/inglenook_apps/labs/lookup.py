"""Finds a game's lab by its id, and imports it when it is first opened."""

from importlib import import_module
from typing import Any

from inglenook import Frame
from inglenook.basics.catalogue import package_of
from inglenook.languages import current_language, reading_in
from inglenook_apps.labs.layout import Lab


def lab_for(game_id: str, frame: Frame[Any] | None = None, language: str | None = None) -> Lab:
    with reading_in(language or current_language()):
        made: Lab = import_module(f"inglenook_apps.boards.{package_of(game_id)}.lab").lab(frame)
    return made
