"""The credits page: the games' authors, and the licence of every library that the site bundles."""

import re
import zipfile
from pathlib import Path

from inglenook_site.builder.site import Site
from inglenook_site.builder.tools import fetch
from inglenook_site.builder.web.html_pages import render

# Texts for the libraries whose packages come without one.
LICENCES = Path(__file__).parents[2] / "licences"


def wheel_licence(wheel: Path) -> tuple[str, str]:
    """Return a wheel's name and version, and the text of its licence files."""
    with zipfile.ZipFile(wheel) as archive:
        pattern = re.compile(r"[^/]+\.dist-info/(licenses/|LICEN|COPYING|NOTICE)(.*[^/])?")
        names = sorted(filter(pattern.fullmatch, archive.namelist()), key=len)
        texts = dict.fromkeys(archive.read(name).decode(errors="replace").strip() for name in names)
    return " ".join(wheel.name.split("-")[:2]), "\n\n\n".join(texts)


def add_credits(site: Site) -> None:
    licences = dict(map(wheel_licence, fetch.wheels("browser"))) | site.licences
    for path in LICENCES.glob("*.txt"):
        title, _, text = path.read_text(encoding="utf-8").partition("\n")
        licences[title] = text.strip()
    ordered = sorted(licences.items(), key=lambda licence: licence[0].lower())
    site.add("credits.html", render("templates/credits.html", site, licences=ordered))
