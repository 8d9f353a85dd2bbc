"""`inglenook build OUT`: build the static site."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from inglenook_site.commands import CommandError

if TYPE_CHECKING:
    from inglenook_site.builder import Site
    from inglenook_site.builder.inputs.settings import Settings

HELP = "build the static site into a folder"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("out", metavar="OUT", type=Path, help="the folder to build into")
    add_site_options(parser)


def add_site_options(parser: ArgumentParser) -> None:
    parser.add_argument("--games", metavar="ID,ID", help="build only these games")
    parser.add_argument("--no-lessons", action="store_true", help="leave out the lessons")
    add_settings_option(parser)


def add_settings_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--settings", metavar="FILE", type=Path, help="site settings (default: ./inglenook.toml)"
    )


def load_own_games(args: Namespace) -> None:
    """Load the games that the settings name, so that each is found by its id, and its languages."""
    from inglenook.languages import add_catalogue
    from inglenook_site.builder import BuildError
    from inglenook_site.builder.inputs.settings import read_settings

    try:
        settings = read_settings(args.settings)
        settings.game_files()
        for own in settings.catalogues():
            add_catalogue(own.language, own.name, own.compiled)
    except BuildError as error:
        raise CommandError(str(error)) from None


def chosen_games(args: Namespace) -> list[str] | None:
    return args.games.replace(",", " ").split() if args.games else None


def build_site(args: Namespace, settings: "Settings") -> "Site":
    from inglenook_site.builder import build

    return build(args.out, chosen_games(args), settings, False if args.no_lessons else None)


def run(args: Namespace) -> None:
    from inglenook_site.builder import BuildError
    from inglenook_site.builder.inputs.settings import read_settings

    try:
        build_site(args, read_settings(args.settings))
    except BuildError as error:
        raise CommandError(str(error)) from None
