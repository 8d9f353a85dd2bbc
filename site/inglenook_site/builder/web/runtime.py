"""Add Pyodide, and the scripts and styles that Panel and Bokeh would fetch from their CDNs."""

import json
import zipfile

from inglenook_site.builder.python.archives import add_pack
from inglenook_site.builder.site import Site
from inglenook_site.builder.tools import fetch
from inglenook_site.builder.web.board_script import board_script
from inglenook_site.page.python_version import LIBRARY

PANEL_STYLES = ("css/loading.css", "bundled/theme/default.css", "bundled/theme/native.css")
WIDGET_STYLES = ("button", "listpanel", "progress", "select")  # what the labs' widgets ask for
SHIMS = "bundled/reactiveesm/es-module-shims@^1.10.0/dist/es-module-shims.min.js"


def add_pyodide(site: Site) -> None:
    runtime = fetch.npm_package("pyodide")
    add_pack(site, "wasm", (runtime / "pyodide.asm.wasm").read_bytes(), "core")
    # Named .js, because some servers do not know that .mjs is JavaScript.
    loader, module = (
        site.add_hashed(f"{name}.js", (runtime / f"{name}.mjs").read_bytes(), "core")
        for name in ("pyodide", "pyodide.asm")
    )
    info = json.loads((runtime / "pyodide-lock.json").read_bytes())["info"]
    site.config["pyodide"] = {"loader": loader, "module": module, "info": info, "library": LIBRARY}


def add_panel(site: Site) -> None:
    wheels = {wheel.name.split("-")[0]: wheel for wheel in fetch.wheels("browser")}
    version = wheels["panel"].name.split("-")[1]
    with zipfile.ZipFile(wheels["bokeh"]) as bokeh, zipfile.ZipFile(wheels["panel"]) as panel:
        widgets = {
            "bokeh-widgets.js": bokeh.read("bokeh/server/static/js/bokeh-widgets.min.js"),
            "panel.js": panel.read("panel/dist/panel.min.js"),
        }
        scripts = {
            "bokeh.js": bokeh.read("bokeh/server/static/js/bokeh.min.js"),
            "panel-board.js": board_script(*map(bytes.decode, widgets.values())).encode(),
            "shims.js": panel.read(f"panel/dist/{SHIMS}"),
        }

        def add_style(name: str, group: str) -> str:
            path = f"lib/panel/{version}/dist/{name}"
            return site.add(path, panel.read(f"panel/dist/{name}"), group)

        styles = [add_style(name, "core") for name in PANEL_STYLES]
        for name in WIDGET_STYLES:
            add_style(f"css/{name}.css", "later")
    site.config["panel"] = {
        "root": "lib/panel/",
        "scripts": [site.add_hashed(name, data, "core") for name, data in scripts.items()],
        "widgets": [site.add_hashed(name, data, "later") for name, data in widgets.items()],
        "styles": [f"{path}?v={version}" for path in styles],
    }
