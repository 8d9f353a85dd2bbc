"""`inglenook translations`: write out a site's messages, and report the untranslated ones."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from inglenook_site.commands import CommandError
from inglenook_site.commands.build import add_settings_option

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

    from inglenook_site.builder.inputs.contents import OwnContent

HELP = "write a template to translate, or list the messages that lack a translation"
TEMPLATE = "messages.pot"
LISTED = 20  # missing messages of each language, without --all


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, dest="action", metavar="ACTION")
    template = actions.add_parser("template", help=f"write {TEMPLATE}, or a language's .po file")
    template.add_argument(
        "language", metavar="LANGUAGE", nargs="?", help="start or update its file, such as fr.po"
    )
    missing = actions.add_parser("missing", help="list what each language has yet to translate")
    missing.add_argument("--all", action="store_true", help=f"list more than {LISTED} of each")
    for action in template, missing:
        add_settings_option(action)


def run(args: Namespace) -> int:
    from inglenook_site.builder import BuildError
    from inglenook_site.builder.inputs.contents import contents
    from inglenook_site.builder.inputs.settings import read_settings
    from inglenook_site.translation import catalogues

    try:
        settings = read_settings(args.settings)
        games, own = contents(settings, ())
        if args.action == "missing":
            return _report_missing(games, own, None if args.all else LISTED)
        if args.language:
            _write_catalogue(args.language, games, own, settings.path)
        else:
            template, path = _template(games, own), settings.path.with_name(TEMPLATE)
            path.write_bytes(catalogues.as_po(template))
            print(f"Wrote {path}, with {len(template):,} messages.")
    except (BuildError, catalogues.BadCatalogue) as error:
        raise CommandError(str(error)) from None
    except OSError as error:
        raise CommandError(f"Cannot use {error.filename}: {error.strerror}.") from None
    return 0


def _template(games: tuple[str, ...], own: OwnContent, language: str = "") -> Catalog:
    """The site's messages. In a language that Inglenook has, only the site's own are wanted."""
    from inglenook import GAMES
    from inglenook_site.translation import shipped, templates

    domains = [each for each in shipped.DOMAINS if each in games or each not in GAMES]
    ours = [] if language in shipped.languages() else map(shipped.read_template, domains)
    return templates.merged([own.messages, *ours])


def _write_catalogue(given: str, games: tuple[str, ...], own: OwnContent, settings: Path) -> None:
    """Start a language's file, or add the new messages to it. No translation is dropped."""
    from babel.messages.pofile import write_po

    from inglenook.languages import ENGLISH
    from inglenook_site.translation import catalogues, pseudo, templates
    from inglenook_site.translation.own import language_code

    if not (code := language_code(given)) or code == ENGLISH:
        raise CommandError(f"Name a language other than English by a code such as fr, not {given}.")
    listed = next((each.path for each in own.catalogues if each.language == code), None)
    path, template = listed or settings.with_name(f"{code}.po"), _template(games, own, code)
    if code in pseudo.PSEUDO_LANGUAGES:
        catalogue = pseudo.catalogue(template, code)
    else:
        catalogue = catalogues.read(path) if path.exists() else catalogues.blank(code)
        # A translation that takes the place of one of ours is still in use.
        whole = _template(games, own)
        replacing = (whole.get(each.id, each.context) for each in catalogue if each.id)
        wanted = templates.merged([template, filter(None, replacing)])
        catalogue.update(wanted, no_fuzzy_matching=True, update_header_comment=False)
        templates.drop_format_flags(catalogue)
    written = BytesIO()
    write_po(written, catalogue, width=100, include_lineno=False)
    path.write_bytes(written.getvalue())
    left = len(catalogues.missing(template, catalogue))
    print(f"Wrote {path}: {left:,} of {len(template):,} messages are left to translate.")
    if not listed:
        print(f'To use it, list it in {settings}: languages = ["{path.name}"]')


def _report_missing(games: tuple[str, ...], own: OwnContent, most: int | None) -> int:
    """Print each language's untranslated messages. Returns 1 if there are any."""
    from inglenook_site.translation import catalogues, shipped

    status = 0
    for code in dict.fromkeys([*(each.language for each in own.catalogues), *shipped.languages()]):
        template = _template(games, own, code)
        files = [each for each in own.catalogues if each.language == code]
        left = [
            message
            for message in template
            if message.id and not any(catalogues.translates(f.messages, message) for f in files)
        ]
        print(f"{code}: {len(left):,} of {len(template):,} messages are not translated.")
        for message in left[:most]:
            entry = files[0].messages.get(message.id, message.context) if files else None
            where = f"{files[0].path}, line {entry.lineno}: " if entry else ""
            print(f"  {where}{catalogues.texts(message.id)[0]}")
        if most and len(left) > most:
            print("  Add --all to see the rest.")
        status |= bool(left)
    return status
