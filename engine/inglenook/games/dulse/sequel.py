"""The cast that the next game inherits."""

from inglenook.basics import limits
from inglenook.basics.grammar import shortened
from inglenook.fields import Text
from inglenook.games.dulse import content, words
from inglenook.games.dulse.state import State
from inglenook.toolkit.typed_text import departed_rows, with_free_names


def sequel(state: State) -> dict[str, object]:
    """The living go on, and an heir with a new name takes the place of each who is gone."""
    cast, taken = [], (*state.wheel.names, *state.departed)
    for at, each in enumerate(state.cast):
        name, role = each.name, each.role
        if each.gone:
            names = tuple(parts[at][0] for _, parts in content.CASTS.values())
            name = with_free_names(
                Text("name", "", names[0], limits.NAME, False, names), taken
            ).default
            role, taken = shortened(words.HEIR.format(name=each.name), limits.NAME), (*taken, name)
        cast.append({"name": str(name), "role": str(role)})
    gone = (each.name for each in state.cast if each.gone)
    return {"own_cast": cast, "departed": departed_rows((*state.departed, *gone))}
