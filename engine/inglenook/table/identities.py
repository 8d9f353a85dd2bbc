"""A game's identity, which all its copies share. It tells nothing of the seed."""

import json
import re
from hashlib import sha256

from inglenook.game import Setup
from inglenook.table.changes import token

_IDENTITY = re.compile(r"[0-9a-f]{16}")
_DRAWN_SEED = re.compile(r"[0-9a-f]{32}")  # as `checked_seed` draws one


def new_identity() -> str:
    return token(8)


def is_identity(value: object) -> bool:
    return isinstance(value, str) and bool(_IDENTITY.fullmatch(value))


def derived_identity(game: str, setup: Setup) -> str:
    """The identity of a game that was given none. Old files rely on it, so it must never change.

    A seed that somebody typed is left out, since its hash would let anyone test a guess.
    """
    seed = setup.seed if _DRAWN_SEED.fullmatch(setup.seed) else ""
    facts = json.dumps(["identity", game, setup.revision, setup.players, seed])
    return sha256(facts.encode()).hexdigest()[:16]
