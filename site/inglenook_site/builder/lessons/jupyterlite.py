"""JupyterLite, with the scripts and styles that Panel and Bokeh would fetch from their CDNs."""

import json
import sys
import tempfile
from pathlib import Path

from inglenook_site.builder.lessons.kernel import PANEL_STYLES
from inglenook_site.builder.tools import fetch
from inglenook_site.builder.tools.cache import cached, say
from inglenook_site.builder.tools.file_trees import Files, matches, read_zip, write_tree
from inglenook_site.builder.tools.programs import run

# A lesson opens in "notebooks". Its menus lead to "tree", "edit" and "consoles".
APPS = ("notebooks", "lab", "tree", "edit", "consoles")
# Listed as installed already, or the kernel would download them as it starts.
INSTALLED = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
LAUNCH = (
    "import sys; sys.path.insert(0, sys.argv.pop(1)); from jupyterlite_core.app import main; main()"
)


def application() -> Path:
    """Return a cached folder with all of JupyterLite except Python and the notebooks."""
    tools = fetch.wheels("jupyterlite")
    wheels = {wheel.name.split("-")[0]: wheel for wheel in fetch.wheels("browser")}

    def make(folder: Path) -> None:
        say("Building JupyterLite for the lessons")
        _build_apps(folder, [*tools, wheels["pyviz_comms"]])
        write_tree(folder, _bokeh_cdn(wheels["bokeh"]) | _panel_cdn(wheels["panel"]))
        _configure(folder / "jupyter-lite.json")

    key = [*(wheel.name for wheel in (*tools, *wheels.values())), *PANEL_STYLES]
    return cached("jupyterlite", "\n".join([*key, Path(__file__).read_text("utf-8")]), make)


def _build_apps(folder: Path, wheels: list[Path]) -> None:
    """Run `jupyter lite build` from these wheels, without installing them."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for wheel in wheels:
            for path, data in read_zip(wheel).items():
                _, shared, extension = path.partition("/share/jupyter/labextensions/")
                home = f"extensions/{extension}" if shared else f"tools/{path}"
                write_tree(scratch, {home: data})
        (scratch / "lite").mkdir()
        # -I -S: nothing installed beside us may add an extension or an addon.
        command = [sys.executable, "-I", "-S", "-c", LAUNCH, str(scratch / "tools"), "build"]
        command += [f"--apps={app}" for app in APPS]
        command += ["--no-sourcemaps", "--no-unused-shared-packages"]
        command += ["--ignore-sys-prefix", f"--output-dir={folder}"]
        command += [f"--FederatedExtensionAddon.extra_labextensions_path={scratch / 'extensions'}"]
        run(
            command, "JupyterLite could not be built. --no-lessons leaves it out.", scratch / "lite"
        )


def _bokeh_cdn(wheel: Path) -> Files:
    """Return Bokeh's scripts, at the paths that its CDN uses."""
    version, contents = wheel.name.split("-")[1], read_zip(wheel)
    return {
        f"cdn/bokeh/release/{part}-{version}.min.js": contents[
            f"bokeh/server/static/js/{part}.min.js"
        ]
        for part in ("bokeh", "bokeh-gl", "bokeh-widgets", "bokeh-tables")
    }


def _panel_cdn(wheel: Path) -> Files:
    """Return Panel's script and styles, at the paths that its CDN uses."""
    return {
        path.replace("panel/", f"cdn/panel/{wheel.name.split('-')[1]}/", 1): data
        for path, data in read_zip(wheel).items()
        if matches(path, ["panel/dist/panel.min.js", *PANEL_STYLES])
    }


def _configure(path: Path) -> None:
    """Edit jupyter-lite.json to use our Python and our settings."""
    config = json.loads(path.read_bytes())
    data = config["jupyter-config-data"]
    data["litePluginSettings"]["@jupyterlite/pyodide-kernel-extension:kernel"] |= {
        "pyodideUrl": "./python.js",
        "loadPyodideOptions": {"packages": INSTALLED},
        "disablePyPIFallback": True,
    }
    data["contentsAllJsonFile"] = "all.json"
    data["appName"] = "Inglenook lessons"
    data["exposeAppInBrowser"] = True  # for web/lessons/
    data["disabledExtensions"] = [
        "@jupyter-notebook/notebook-extension:scroll-output",  # it would fold a tall board
        "@jupyter-notebook/notebook-extension:tab-icon",  # its icons come from a server
        "@jupyter-notebook/notebook-extension:checkpoints",  # it polls, for a row that we hide
    ]
    data["settingsOverrides"] = {
        "@jupyter-notebook/application-extension:top": {"visible": "no"},
        "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
        "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 5},
        # A board that is scrolled out of sight must stay alive.
        "@jupyterlab/notebook-extension:tracker": {
            "windowingMode": "none",
            "autoStartDefaultKernel": True,
            "codeCellConfig": {"lineWrap": True},
        },
    }
    path.write_text(json.dumps(config, indent=1), encoding="utf-8")
