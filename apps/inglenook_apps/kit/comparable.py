"""The options and rulings whose settings a lab can compare."""

from collections.abc import Sequence

from inglenook.fields import Field, Flag, Number, Pick, Rows, use_of


def comparable(fields: Sequence[Field]) -> list[Flag | Number | Pick]:
    """Those that have two settings or more, and are no part of a list."""
    of_lists = [use_of(field) for field in fields if isinstance(field, Rows)]

    def has_two(field: Flag | Number | Pick) -> bool:
        if isinstance(field, Pick):
            return len(field.options) > 1 and field not in of_lists
        return isinstance(field, Flag) or field.low < field.high

    return [f for f in fields if isinstance(f, Flag | Number | Pick) and has_two(f)]
