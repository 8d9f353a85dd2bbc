"""Checks the whole-number arguments of the odds functions."""

from inglenook.errors import as_int, brief


def checked_int(
    name: str,
    value: object,
    low: int | None = None,
    high: int | None = None,
    error: type[ValueError] = ValueError,
) -> int:
    """The argument `name` as an int from `low` to `high`. Otherwise raises `error`."""
    number = as_int(value)
    if number is None or (low is not None and number < low) or (high is not None and number > high):
        least = "" if low is None else f", {low} or more"
        bounds = least if high is None else f" from {low} to {high:,}"
        raise error(f"{name} is a whole number{bounds}, not {brief(value)}.")
    return number
