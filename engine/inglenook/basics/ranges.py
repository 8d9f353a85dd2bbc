"""Numbers that a caller hands to the odds."""

from inglenook.errors import shown, whole


def whole_in(
    name: str,
    value: object,
    low: int | None = None,
    high: int | None = None,
    error: type[ValueError] = ValueError,
) -> int:
    """The value as a plain int, or an error that says what would do."""
    number = whole(value)
    if number is None or (low is not None and number < low) or (high is not None and number > high):
        least = "" if low is None else f", {low} or more"
        bounds = least if high is None else f" from {low} to {high:,}"
        raise error(f"{name} is a whole number{bounds}, not {shown(value)}.")
    return number
