"""The subcommands of `inglenook`. Each module has HELP, add_arguments(parser) and run(args)."""

COMMANDS = ["init", "serve", "build", "check", "story", "lessons", "tournament"]


class CommandError(Exception):
    """A command cannot go on. The message is all that its user sees."""
