"""Add what offline play needs: a web app manifest and a service worker."""

import json

from inglenook_site.builder.site import Site
from inglenook_site.builder.web.html_pages import WEB, add_to_lobby

TEMPLATES = WEB / "templates"
ICON_SIZES = (192, 512)


def add_app(site: Site) -> None:
    """Add the manifest and icons that let a browser install the site."""
    icons = {
        size: site.add(f"icon-{size}.png", (TEMPLATES / f"icon-{size}.png").read_bytes())
        for size in ICON_SIZES
    }
    # No "id": it is read against the origin, and two sites there would be one app.
    manifest = {
        "name": site.settings["title"],
        "short_name": site.settings["title"],
        "description": site.settings["tagline"],
        "lang": "en",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#2a1810",
        "theme_color": "#2a1810",
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size, path in icons.items()
            for purpose in ("any", "maskable")
        ],
    }
    path = site.add("app.webmanifest", json.dumps(manifest, indent=1))
    site.head.append(f'<link rel="manifest" href="{path}">')
    site.head.append(f'<link rel="apple-touch-icon" href="{icons[min(icons)]}">')
    add_to_lobby(site, "offline")


def add_service_worker(site: Site) -> None:
    """Add the worker and the list of files that it stores, with the first move's files first."""
    order = ["core", *site.games, "later"]
    files = {
        path: file["sha256"]
        for group in order
        for path, file in site.files.items()
        if file["group"] == group
    }
    listing = {"version": 1, "build": site.build, "files": files}
    site.add("service-worker.js", (TEMPLATES / "service-worker.js").read_bytes(), "hosting")
    site.add("offline.json", json.dumps(listing, indent=1), "hosting")
