"""The HTML pages and the page's own scripts."""

import json
import posixpath
import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from inglenook import GAMES
from inglenook.game import ORIGINS
from inglenook_site.builder.cache import digest
from inglenook_site.builder.site import Site

WEB = Path(__file__).parent.parent / "web"
IMPORT = re.compile(r'^import (?:[^";]+ from )?"(\.[^"]+)";', re.MULTILINE)


def render(template: str, site: Site, **more: object) -> str:
    environment = Environment(
        loader=FileSystemLoader(WEB),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    games = [GAMES[game] for game in site.games]
    return environment.get_template(template).render(site=site, games=games, **more)


def add_scripts(site: Site) -> None:
    """web/ goes into a folder named after its content, so that two versions never mix."""
    files = {
        path.relative_to(WEB).as_posix(): path.read_bytes()
        for path in sorted(WEB.rglob("*"))
        if path.is_file() and not path.name.startswith(".") and "templates" not in path.parts[-2:]
    }
    folder = f"app-{digest(*files, *files.values())}"
    for name, data in files.items():
        site.add(f"{folder}/{name}", data, "core")
    site.config["app"] = folder


def imported_by(first: str) -> list[str]:
    """The modules that a script imports, however deep: the page asks for them all at once."""
    found = [first]
    for name in found:
        source = (WEB / name).read_text(encoding="utf-8")
        for target in IMPORT.findall(source):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
            if path not in found:
                found.append(path)
    return found[1:]


def add_index(site: Site) -> None:
    """Seals the site: the build id covers this page and every file added before it."""
    from inglenook_apps.boards import emblem

    def page() -> str:
        titles = {game: GAMES[game].title for game in site.games}
        config = site.config | {"build": site.build, "games": titles, "settings": site.settings}
        more = {"emblem": emblem, "origins": ORIGINS, "scripts": imported_by("main.js")}
        return render("templates/index.html", site, config=config, **more)

    site.build = digest(json.dumps(site.files, sort_keys=True), page())
    site.add("index.html", page(), "core")
    site.add(".nojekyll", "", "hosting")
