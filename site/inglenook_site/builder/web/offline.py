"""Add what offline play needs: a web app manifest and a service worker."""

import json

from inglenook.languages import ENGLISH, current_language, translate
from inglenook_site.builder.site import Site
from inglenook_site.builder.web import branding
from inglenook_site.builder.web.html_pages import WEB, add_to_lobby, tagline

TEMPLATES = WEB / "templates"
ICONS = {size: f"icon-{size}.png" for size in (192, 512)}
MANIFEST = "app.webmanifest"


def language_group(code: str) -> str:
    """The group of the files that are stored only for readers of this language."""
    return f"language {code}"


def add_app(site: Site) -> None:
    """Add the manifest and icons that let a browser install the site."""
    if not site.own.logo:
        for path in ICONS.values():
            site.add(path, (TEMPLATES / path).read_bytes())
    site.head.append(f'<link rel="manifest" href="{add_manifest(site)}">')
    site.head.append(f'<link rel="apple-touch-icon" href="{_icons(site)[0]["src"]}">')
    add_to_lobby(site, "offline")


def add_manifest(site: Site, direction: str = "ltr") -> str:
    """Add the web app manifest in the current language. Returns its path."""
    language = current_language()
    own_looks = site.own.logo or site.settings["colours"]
    background = branding.palette(site, "light")["page"] if own_looks else "#2a1810"
    # No "id": it is read against the origin, and two sites there would be one app.
    manifest = {
        "name": site.settings["title"],
        "short_name": site.settings["title"],
        "description": translate(tagline(site)),
        "lang": language,
        "dir": direction,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": background,
        "theme_color": background,
        "icons": _icons(site),
    }
    text = json.dumps(manifest, indent=1)
    if language == ENGLISH:
        return site.add(MANIFEST, text)
    return site.add(f"app-{language}.webmanifest", text, language_group(language))


def _icons(site: Site) -> list[dict[str, str]]:
    if site.own.logo:
        path, kind = branding.icon(site)
        return [{"src": path, "sizes": "any", "type": kind}]
    return [
        {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size, path in ICONS.items()
        for purpose in ("any", "maskable")
    ]


def add_service_worker(site: Site) -> None:
    """Add the worker and the list of files that it stores, with the first move's files first."""

    def hashes(*groups: str) -> dict[str, str]:
        return {
            path: file["sha256"]
            for group in groups
            for path, file in site.files.items()
            if file["group"] == group
        }

    listing = {
        "version": 1,
        "build": site.build,
        "files": hashes("core", *site.games, "later"),
        "languages": {code: hashes(language_group(code)) for code in site.config["languages"]},
    }
    site.add("service-worker.js", (TEMPLATES / "service-worker.js").read_bytes(), "hosting")
    site.add("offline.json", json.dumps(listing, indent=1), "hosting")
