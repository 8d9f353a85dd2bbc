"""Opens files with every stock text reworded. Run as a script, since games are imported once."""

import codecs
import json
import re
import sys

import inglenook
from inglenook import links
from inglenook.basics import stock
from inglenook.fields import Rows


def scrambled(text):
    """Every letter changed, but for those in {blanks}."""
    return re.sub(
        r"(\{\w*\})|\w+", lambda found: found[1] or codecs.encode(found[0], "rot13"), text
    )


def identity(value):
    """A value with all that is stock given by its id alone."""
    if hasattr(value, "id"):
        return f"<{value.id}>"
    if hasattr(value, "items"):
        return {name: identity(each) for name, each in value.items()}
    return [identity(each) for each in value] if isinstance(value, tuple) else value


def summary(text):
    """What a save, link or pack holds, apart from the wording of stock content."""
    if '"inglenook-pack"' in text:
        game = json.loads(text)["game"]
        table = inglenook.new(game, seed=1, **inglenook.load_pack(game, text))
    else:
        table = links.load(text)
    options = table.setup.options
    lists = [field for field in table.game.options if isinstance(field, Rows)]
    return {
        "options": identity(options),
        "ours": {field.name: len(field.custom_rows(options.rows(field.name))) for field in lists},
        "moves": [identity(move.fields) for move in table.moves],
        "facts": [list(line.facts) for line in table.frame().log],
        "story": table.story(),
    }


def main():
    assert not any(name.startswith("inglenook.games.") for name in sys.modules)
    make = stock.Stock.__new__
    stock.Stock.__new__ = lambda kind, id, text, was="": make(kind, id, scrambled(text), was)
    list(inglenook.GAMES.values())
    stock.Stock.__new__ = make
    json.dump({name: summary(text) for name, text in json.load(sys.stdin).items()}, sys.stdout)


if __name__ == "__main__":
    main()
