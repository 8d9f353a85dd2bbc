"""A file that will not open."""

from inglenook.table import Table


class BadSave(ValueError):
    """A save or a pack cannot be opened whole.

    `move` counts from 1 to the first bad move. `table` is the game up to the last good one.
    """

    def __init__(self, cause: str, move: int | None = None, table: Table | None = None) -> None:
        super().__init__(cause)
        self.move = move
        self.table = table
