"""JupyterLite, with a kernel that finds Python, Panel and Bokeh in its own folder."""

import io
import json
import re
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatchcase
from hashlib import sha256
from pathlib import Path
from typing import Any

from inglenook_site.builder import fetch
from inglenook_site.builder.bytecode import Files, read_zip, write_tree
from inglenook_site.builder.cache import cached, say
from inglenook_site.builder.errors import BuildError
from inglenook_site.builder.tools import run

PYODIDE = "static/pyodide"
LOCK = f"{PYODIDE}/pyodide-lock.json"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
UNUSED = """
    */tests/* *-linux-gnu.so *.map *.ts *.data/* bokeh/server/static/* jedi/third_party/django*
    jedi/third_party/typeshed/stubs/* panel/dist/* panel/ui/* pyviz_comms/labextension/static/*
""".split()  # noqa: SIM905
PANEL_FILES = """
    panel/dist/panel.min.js panel/dist/css/* panel/dist/assets/* panel/dist/bundled/theme/*.css
    panel/dist/bundled/reactiveesm/*
""".split()  # noqa: SIM905
# Both libraries insist on their CDNs under Pyodide, so each is told that its CDN is this folder.
HERE = '__import__("js").location.href.rsplit("/extensions/", 1)[0] + "/cdn{}"'
CDNS = {
    "bokeh/resources.py": ('"https://cdn.bokeh.org"', HERE.format("")),
    "panel/config.py": ('"https://cdn.holoviz.org/panel/"', HERE.format("/panel/")),
}
NEEDS = {
    "ipython": """ipython-pygments-lexers jedi parso matplotlib-inline prompt-toolkit wcwidth
        pygments stack-data asttokens executing pure-eval traitlets""",
    "jedi": "parso",
    "bokeh": "jinja2 markupsafe narwhals numpy packaging pyyaml typing-extensions xyzservices",
    "panel": "bokeh param pyviz-comms tqdm",
    "inglenook": "panel",
}
LAUNCH = (
    "import sys; sys.path.insert(0, sys.argv.pop(1)); from jupyterlite_core.app import main; main()"
)


def application() -> Path:
    """A folder that holds all of JupyterLite but Inglenook and the notebooks."""
    tools, runtime = fetch.wheels("jupyterlite"), fetch.npm_package("pyodide")
    wheels = [*fetch.wheels("browser"), *fetch.wheels("kernel")]

    def make(folder: Path) -> None:
        say("Building JupyterLite for the lessons")
        _build_lab(folder, tools, next(w for w in wheels if w.name.startswith("pyviz_comms")))
        files = {f"{PYODIDE}/{name}": (runtime / name).read_bytes() for name in RUNTIME}
        lock = json.loads((runtime / "pyodide-lock.json").read_bytes()) | {"packages": {}}
        for wheel in wheels:
            name, version = wheel.name.split("-")[:2]
            contents = read_zip(wheel)
            files |= _in_place_of_cdn(name, version, contents)
            files |= add_package(lock, name, version, _for_kernel(contents))
        write_tree(folder, files | {LOCK: json.dumps(lock).encode()})
        _configure(folder / "jupyter-lite.json")
        # JupyterLite adds its icon too late to stop a request outside the site's folder.
        page = folder / "lab" / "index.html"
        icon = b'<link rel="icon" href="favicon.ico"></head>'
        page.write_bytes(page.read_bytes().replace(b"</head>", icon, 1))

    key = [
        runtime.name,
        *(wheel.name for wheel in tools + wheels),
        Path(__file__).read_text("utf-8"),
    ]
    return cached("jupyterlite", "\n".join(key), make)


def add_package(lock: dict[str, Any], name: str, version: str, files: Files) -> Files:
    """Enter a package in the kernel's lock, so that importing it loads it. Returns its wheel."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as wheel:
        for path, data in files.items():
            wheel.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED)
    key, file_name = name.replace("_", "-"), f"{name}-{version}-py3-none-any.whl"
    tops = {re.split(r"/|\.py$", path)[0] for path in files}
    lock["packages"][key] = {
        "name": key,
        "version": version,
        "file_name": file_name,
        "install_dir": "site",
        "package_type": "package",
        "sha256": sha256(archive.getvalue()).hexdigest(),
        "imports": sorted(filter(str.isidentifier, tops)),
        "depends": NEEDS.get(key, "").split(),
    }
    return {f"{PYODIDE}/{file_name}": archive.getvalue()}


def _build_lab(folder: Path, tools: list[Path], comms: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for wheel in (*tools, comms):
            for path, data in read_zip(wheel).items():
                _, shared, extension = path.partition("/share/jupyter/labextensions/")
                home = f"extensions/{extension}" if shared else f"tools/{path}"
                write_tree(scratch, {home: data})
        (scratch / "lite").mkdir()
        # -I -S: nothing installed beside us may add an extension or an addon.
        command = [sys.executable, "-I", "-S", "-c", LAUNCH, str(scratch / "tools"), "build"]
        command += ["--apps=lab", "--no-sourcemaps", "--no-unused-shared-packages"]
        command += ["--ignore-sys-prefix", f"--output-dir={folder}"]
        command += [f"--FederatedExtensionAddon.extra_labextensions_path={scratch / 'extensions'}"]
        run(
            command, "JupyterLite could not be built. --no-lessons leaves it out.", scratch / "lite"
        )


def _matches(path: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(path, pattern) for pattern in patterns)


def _for_kernel(contents: Files) -> Files:
    kept = {
        path: data
        for path, data in contents.items()
        if _matches(path, PANEL_FILES[1:]) or not _matches(path, UNUSED)
    }
    for path in CDNS.keys() & kept.keys():
        theirs, ours = (text.encode() for text in CDNS[path])
        if theirs not in kept[path]:
            raise BuildError(f"{path} no longer names its CDN where the build expects it.")
        kept[path] = kept[path].replace(theirs, ours)
    return kept


def _in_place_of_cdn(name: str, version: str, contents: Files) -> Files:
    if name == "bokeh":
        return {
            f"cdn/bokeh/release/{part}-{version}.min.js": contents[
                f"bokeh/server/static/js/{part}.min.js"
            ]
            for part in ("bokeh", "bokeh-gl", "bokeh-widgets", "bokeh-tables")
        }
    return {
        path.replace("panel/", f"cdn/panel/{version}/", 1): data
        for path, data in contents.items()
        if _matches(path, PANEL_FILES)
    }


def _configure(path: Path) -> None:
    config = json.loads(path.read_bytes())
    data = config["jupyter-config-data"]
    kernel = data.setdefault("litePluginSettings", {}).setdefault(
        "@jupyterlite/pyodide-kernel-extension:kernel", {}
    )
    kernel |= {"pyodideUrl": f"./{PYODIDE}/pyodide.mjs", "disablePyPIFallback": True}
    data["contentsAllJsonFile"] = "all.json"
    data["appName"] = "Inglenook lessons"
    data["settingsOverrides"] = {
        "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
        # A board that is scrolled out of sight must stay alive.
        "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
    }
    path.write_text(json.dumps(config, indent=1), encoding="utf-8")
