"""What a dance may stand for."""

from inglenook.games.dance.content import argument, courtship, duel, own

SKINS = {"duel": duel.SKIN, "argument": argument.SKIN, "courtship": courtship.SKIN, "own": own.SKIN}
