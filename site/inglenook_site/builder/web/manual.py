"""Build the manual with MkDocs, into manual/. It is not stored for offline play."""

import sys
import tempfile
from importlib.metadata import distribution
from pathlib import Path

from inglenook_site.builder.errors import BuildError
from inglenook_site.builder.python.sources import game_of, package_files
from inglenook_site.builder.site import Site
from inglenook_site.builder.tools.cache import cached, digest, say
from inglenook_site.builder.tools.file_trees import Files, matches, read_tree, write_tree
from inglenook_site.builder.tools.programs import run
from inglenook_site.builder.web.html_pages import WEB

GROUP = "manual pages"  # with a space, so that it is no game's id
CONFIG = "mkdocs.yml"
# A wheel has the manual's sources inside this package, and a checkout has them at its top.
SOURCE_FOLDERS = (WEB.parent / "manual", WEB.parents[2])
# The 404 page and the sitemap need the site's address, which a build does not know.
UNUSED = ("404.html", "sitemap.xml*", "*.map", "*.ttf")
FIXED_DATE = "946684800"  # MkDocs writes the date into its pages, and builds must not differ


def sources() -> Files:
    """Read mkdocs.yml and docs/."""
    for folder in SOURCE_FOLDERS:
        if (folder / CONFIG).is_file():
            docs = {f"docs/{name}": data for name, data in read_tree(folder / "docs").items()}
            return docs | {CONFIG: (folder / CONFIG).read_bytes()}
    raise BuildError("This copy of Inglenook lacks its manual. Install Inglenook again.")


def _documented_code() -> list[bytes]:
    """Read the modules whose docstrings the manual's reference may show."""
    files = package_files("inglenook") | package_files("inglenook_apps")
    return [files[name] for name in sorted(files) if name.endswith(".py") and not game_of(name)]


def add_manual(site: Site) -> None:
    if not site.settings["manual"]:
        return
    files, mkdocs = sources(), distribution("mkdocs")

    def make(folder: Path) -> None:
        say("Building the manual")
        with tempfile.TemporaryDirectory() as scratch:
            write_tree(Path(scratch), files)
            command = [
                sys.executable,
                "-m",
                "mkdocs",
                "build",
                "--no-strict",
                "--site-dir",
                str(folder),
            ]
            failure = "MkDocs could not build the manual. `manual = false` leaves it out."
            run(command, failure, Path(scratch), SOURCE_DATE_EPOCH=FIXED_DATE)

    versions = mkdocs.version, distribution("mkdocstrings-python").version
    key = digest(*versions, *files, *files.values(), *_documented_code())
    built = read_tree(cached("manual", key, make))
    pages = {name: data for name, data in built.items() if not matches(name, UNUSED)}
    # The theme's own script fails without highlight.js, which it would load from a CDN.
    pages["js/darkmode.js"] = (WEB / "templates/manual-dark-mode.js").read_bytes()
    site.add_all("manual", pages, GROUP)
    site.licences[f"MkDocs {mkdocs.version}"] = mkdocs.read_text("licenses/LICENSE") or ""
