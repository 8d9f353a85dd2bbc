"""The reader's language: Python's half of web/language-menu.js."""

from pathlib import Path
from typing import Any

from inglenook import languages
from inglenook_apps.pages.screen import Screen
from inglenook_site.page import bus, stage
from inglenook_site.page.python_version import LIBRARY

OWN_CATALOGUES = Path(LIBRARY, "own-catalogues")  # packed by builder/web/languages.py
_added: set[Path] = set()


@bus.handle("language.set")
def set_language(message: dict[str, Any]) -> None:
    """Draw in the language `code`, whose catalogues have arrived. `names` lists them all."""
    code = message["code"]
    languages.LANGUAGES.update(message["names"])
    for path in set((OWN_CATALOGUES / code).glob("*.mo")) - _added:
        from gettext import GNUTranslations

        with path.open("rb") as file:
            languages.add_catalogue(code, message["names"][code], GNUTranslations(file))
        _added.add(path)
    languages.catalogues_changed()
    bus.language = code
    if stage.screen:
        stage.screen.device.language = code


@stage.on_show
def follow_page(screen: Screen) -> None:
    screen.device.language = bus.language
    # The page downloads the catalogues, and then sets the language.
    screen.device.request_language = lambda code: bus.send("language.chosen", code)
