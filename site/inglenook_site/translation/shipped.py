"""The catalogues that come with Inglenook: one domain for each game, and a few shared ones.

`python3 build.py translations [DOMAIN...]` brings them up to date with the source.
"""

import sys
import tomllib
from functools import cache
from importlib import import_module
from pathlib import Path

from babel.messages.catalog import Catalog

import inglenook
import inglenook_apps
import inglenook_site
from inglenook.basics.catalogue import IDS, package_of
from inglenook.languages import LOCALE, SHARED_DOMAINS
from inglenook_site.translation import catalogues, templates

WEB = "web"  # the domain of the page's own scripts and HTML, which work before Python has started
DOMAINS = (*SHARED_DOMAINS, WEB, *IDS)
_ENGINE, _APPS, _SITE = (
    Path(*each.__path__) for each in (inglenook, inglenook_apps, inglenook_site)
)


def languages() -> list[str]:
    return sorted(folder.name for folder in LOCALE.iterdir() if folder.is_dir())


def po_path(language: str, domain: str) -> Path:
    return LOCALE / language / f"{domain}.po"


def template_path(domain: str) -> Path:
    return LOCALE / f"{domain}.pot"


@cache
def read_template(domain: str) -> Catalog:
    """The messages as of the last `update`."""
    return catalogues.read(template_path(domain))


def extract(domain: str) -> Catalog:
    """The messages that the source has today."""
    files = {name: path for name, path in _source_files().items() if _domain_of(name) == domain}
    engine = [name for name in files if name.startswith("inglenook/games/") and domain in IDS]
    engine += ["inglenook/toolkit/typed_text.py"] * (domain == "engine")  # shared stock text
    modules = (name.removesuffix(".py").removesuffix("/__init__") for name in engine)
    found = templates.template(files, [import_module(name.replace("/", ".")) for name in modules])
    if domain == WEB:
        found.add(tomllib.loads((_SITE / "settings.toml").read_text(encoding="utf-8"))["tagline"])
    return found


def update(domain: str) -> None:
    """Write the template, merge it into each language, and compile them."""
    template = extract(domain)
    template_path(domain).write_bytes(catalogues.as_po(template))
    for language in languages():
        path = po_path(language, domain)
        catalogue = catalogues.read(path) if path.exists() else catalogues.blank(language)
        catalogue.update(template, no_fuzzy_matching=True, update_header_comment=False)
        templates.drop_format_flags(catalogue)
        path.write_bytes(catalogues.as_po(catalogue))
        path.with_suffix(".mo").write_bytes(catalogues.as_mo(catalogue))
        if lacking := catalogues.missing(template, catalogue):
            print(f"{language}/{path.name}: {len(lacking)} of {len(template)} are not translated.")


def _source_files() -> dict[str, Path]:
    patterns = (_ENGINE, "**/*.py"), (_APPS, "**/*.py"), (_SITE, "page/**/*.py")
    web = (_SITE, "web/**/*.js"), (_SITE, "web/**/*.html")
    paths = ((root, path) for root, glob in (*patterns, *web) for path in root.glob(glob))
    return dict(sorted((path.relative_to(root.parent).as_posix(), path) for root, path in paths))


def _domain_of(name: str) -> str:
    for game in IDS:
        if any(f"/{folder}/{package_of(game)}/" in name for folder in ("games", "boards")):
            return game
    if name.startswith("inglenook_site/"):
        return "site" if name.endswith(".py") else WEB
    return "apps" if name.startswith("inglenook_apps/") else "engine"


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(DOMAINS):
        sys.exit(f"There is no catalogue called {min(unknown)}. They are: {', '.join(DOMAINS)}.")
    try:
        for each in sys.argv[1:] or DOMAINS:
            update(each)
    except catalogues.BadCatalogue as error:
        sys.exit(str(error))
