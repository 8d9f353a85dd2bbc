"""The board of Hounds of the Sea: a ship, and a crew who sink toward the locker beneath it."""
