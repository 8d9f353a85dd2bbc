"""The error that a failed build shows to its user."""


class BuildError(Exception):
    """The site could not be built. The message names the cause and what to do."""
