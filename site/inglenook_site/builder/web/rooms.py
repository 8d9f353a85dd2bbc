"""Add the scripts that rooms use, which a page loads only when a room is opened or joined."""

from inglenook_site.builder.site import Site
from inglenook_site.builder.tools import fetch

# The name in `site.rooms`: the npm package, its script and its licence.
LIBRARIES = {
    "mqtt": ("mqtt", "dist/mqtt.esm.js", "LICENSE.md"),
    "qr": ("uqr", "dist/index.mjs", "LICENSE"),
}


def add_rooms(site: Site) -> None:
    releases = [pin.split()[0] for pin in fetch.pins("npm")]
    for name, (package, script, licence) in LIBRARIES.items():
        folder = fetch.npm_package(package)
        path = site.add_hashed(f"{package}.js", (folder / script).read_bytes())
        site.config.setdefault("rooms", {})[name] = path
        release = next(each for each in releases if each.startswith(f"{package}@"))
        site.licences[release.replace("@", " ")] = (folder / licence).read_text(encoding="utf-8")
