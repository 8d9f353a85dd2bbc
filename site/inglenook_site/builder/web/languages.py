"""Add each language's files, which only a visitor who reads that language downloads.

A language has a JSON catalogue for the page, which needs no Python, and packs of `.mo` files for
Python: "es.inglenook" for what the games share, and one such as "es.hounds" for each game.
"""

import json
from copy import copy
from typing import Any

from babel import Locale
from babel.messages.catalog import Catalog

from inglenook import GAMES
from inglenook.languages import (
    ENGLISH,
    LANGUAGES,
    LOCALE,
    SHARED_DOMAINS,
    reading_in,
    translate,
    translated,
)
from inglenook.messages import Message, Source
from inglenook_site.builder.python.archives import add_pack, tar
from inglenook_site.builder.site import Site
from inglenook_site.builder.tools.file_trees import Files
from inglenook_site.builder.web import html_pages, offline
from inglenook_site.translation import catalogues, own, shipped

SHARED = "inglenook"


def add_languages(site: Site) -> None:
    with own.in_use(site.own.catalogues):
        locales = {code: own.locale_of(code) or Locale(ENGLISH) for code in LANGUAGES}
        details = site.config["languages"] = {
            code: {"name": LANGUAGES[code], "direction": locale.text_direction}
            for code, locale in locales.items()
        }
        # Rendering the pages collects their messages.
        html_pages.index_page(site)
        html_pages.render("templates/credits.html", site, licences=[])
        for code, locale in locales.items():
            details[code]["manifest"] = offline.MANIFEST
            if code == ENGLISH:
                continue
            group = offline.language_group(code)
            with reading_in(code):
                page = json.dumps(_page_catalogue(site, locale), ensure_ascii=False)
                details[code]["manifest"] = offline.add_manifest(site, locale.text_direction)
            details[code]["catalogue"] = site.add_hashed(f"{code}.json", page.encode(), group)
            for pack, files in _python_catalogues(site, code).items():
                add_pack(site, f"{code}.{pack}", tar(files), group)


def _page_catalogue(site: Site, locale: Locale) -> dict[str, Any]:
    """The page's words in the current language, as web/language.js reads them."""
    examples = {locale.plural_form(n): n for n in reversed(range(200))}
    scripts: dict[str, object] = {}
    for message in shipped.read_template(shipped.WEB):
        if not any(name.endswith(".js") for name, _ in message.locations):
            continue
        texts = catalogues.texts(message.id)
        source = Source(*texts)._replace(domain=shipped.WEB)
        forms = {category: translate(Message.of(source, n)) for category, n in examples.items()}
        scripts["\0".join(texts)] = forms if source.plural else translate(Message.of(source))
    return {
        "html": {n: translate(message) for n, message in site.messages.values()},
        "scripts": scripts,
        "site": translated(html_pages.words_for_scripts(site)),
    }


def _python_catalogues(site: Site, code: str) -> dict[str, Files]:
    """A language's compiled catalogues, by the pack of code that they go with."""
    pack_of = dict.fromkeys(SHARED_DOMAINS, SHARED) | {g: g for g in site.games if g in GAMES}
    packs: dict[str, Files] = {}
    for domain, pack in pack_of.items():
        if (path := LOCALE / code / f"{domain}.mo").exists():
            name = f"site-packages/inglenook/locale/{code}/{path.name}"
            packs.setdefault(pack, {})[name] = path.read_bytes()
    for n, catalogue in enumerate(site.own.catalogues):
        if catalogue.language == code:
            for pack, part in _split_by_game(catalogue.messages, site).items():
                name = f"own-catalogues/{code}/{n}-{pack}.mo"
                packs.setdefault(pack, {})[name] = catalogues.as_mo(part)
    return packs


def _split_by_game(whole: Catalog, site: Site) -> dict[str, Catalog]:
    """Part a host's catalogue into the messages that only one of our games uses, and the rest."""
    templates = {domain: shipped.read_template(domain) for domain in shipped.DOMAINS}
    templates["own"] = site.own.messages
    parts: dict[str, Catalog] = {}
    for message in whole:
        users = [name for name, each in templates.items() if each.get(message.id, message.context)]
        pack = users[0] if len(users) == 1 and users[0] in GAMES else SHARED
        if message.id and users != [shipped.WEB] and pack in (SHARED, *site.games):
            if pack not in parts:
                parts[pack] = Catalog(whole.locale_identifier, fuzzy=False)
                parts[pack].mime_headers = [("Plural-Forms", whole.plural_forms)]
            parts[pack][message.id] = copy(message)
    return parts
