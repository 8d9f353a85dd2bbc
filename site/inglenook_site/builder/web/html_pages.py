"""Add the lobby's HTML page and the scripts in web/."""

import json
import posixpath
import re
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from inglenook.game import ORIGINS
from inglenook.games import find_game
from inglenook.messages import Message, markers
from inglenook_apps.drawing.cover import cover
from inglenook_apps.drawing.lookup import guide_for
from inglenook_site.builder.site import Site
from inglenook_site.builder.tools.cache import digest
from inglenook_site.builder.tools.file_trees import matches, read_tree
from inglenook_site.builder.web import branding

WEB = Path(__file__).parents[2] / "web"
IMPORT = re.compile(r'^import (?:[^";]+ from )?"(\.[^"]+)";', re.MULTILINE)
_, ngettext, pgettext = markers("web")


def render(template: str, site: Site, **more: object) -> str:
    """Render a Jinja template from web/, with `site` and its `games` as variables.

    A message is written in English and numbered, so that web/language.js can translate it. In an
    attribute, write it with `attribute(name, message)`.
    """

    def number(message: Message) -> int:
        key = message.source, str(message)
        return site.messages.setdefault(key, (len(site.messages), message))[0]

    def element(tag: str, message: Message) -> Markup:
        return Markup('<{0} data-message="{1}">{2}</{0}>').format(tag, number(message), message)

    def attribute(name: str, message: Message) -> Markup:
        return Markup('{0}="{1}" data-message-{0}="{2}"').format(name, message, number(message))

    environment = Environment(
        loader=FileSystemLoader(WEB),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: element("span", value) if isinstance(value, Message) else value,
    )
    environment.globals.update(_=_, ngettext=ngettext, element=element, attribute=attribute)
    games = [find_game(game) for game in site.games]
    return environment.get_template(template).render(
        site=site, games=games, branding=branding, **more
    )


def add_to_lobby(site: Site, feature: str) -> None:
    """Add templates/<feature>.html to the lobby, with its stylesheet."""
    site.head.append(f"<style>\n{render(f'templates/{feature}.css', site)}\n</style>")
    site.lobby.append(render(f"templates/{feature}.html", site))


def add_stored_games(site: Site) -> None:
    add_to_lobby(site, "keeping")


def add_packs(site: Site) -> None:
    """Add the host's packs of house content, and map each pack's route to its file."""
    site.config["housePacks"] = {
        f"/{pack.game}/pack/{quote(pack.name)}": site.add_hashed(
            "choices.json", json.dumps({"title": pack.title, "choices": pack.choices}).encode()
        )
        for pack in site.own.packs
    }


def add_scripts(site: Site) -> None:
    """Copy web/ into a folder named after its hash, so that two versions never mix."""
    unserved = ("templates/*", "live/*", ".*", "*/.*")
    files = {name: data for name, data in read_tree(WEB).items() if not matches(name, unserved)}
    folder = f"app-{digest(*files, *files.values())}"
    site.add(f"{folder}/lab.js", files.pop("lab.js"), "later")
    site.add_all(folder, files, "core")
    site.config["app"] = folder


def imported_by(first: str) -> list[str]:
    """List the modules that a script imports, at any depth, so that the page can preload them."""
    found = [first]
    for name in found:
        source = (WEB / name).read_text(encoding="utf-8")
        for target in IMPORT.findall(source):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
            if path not in found:
                found.append(path)
    return found[1:]


def tagline(site: Site) -> Message:
    return _(site.settings["tagline"])


def words_for_scripts(site: Site) -> dict[str, object]:
    """The games' titles and their guides' cards, which scripts show before Python has started."""
    return {
        "games": {game: find_game(game).title for game in site.games},
        "guides": {game: guide.cards for game in site.games if (guide := guide_for(game))},
    }


def index_page(site: Site) -> str:
    config = site.config | words_for_scripts(site)
    config |= {"build": site.build, "settings": site.settings}
    config["labs"] = site.labs()
    more = {"cover": cover, "origins": ORIGINS, "scripts": imported_by("main.js")}
    return render("templates/index.html", site, config=config, tagline=tagline(site), **more)


def add_index(site: Site) -> None:
    """Add index.html, and set the build id from it and every file added before it."""
    site.build = digest(json.dumps(site.files, sort_keys=True), index_page(site))
    site.add("index.html", index_page(site), "core")
    site.add(".nojekyll", "", "hosting")
