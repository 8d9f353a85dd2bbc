"""Set up, build, serve, test and benchmark Inglenook. Needs only Python 3.11+ and Node 20+.

python3 build.py                  build dist/
python3 build.py serve            build dist/ and serve it on this machine
python3 build.py install          only put the pinned tools in .venv, as every command does first
python3 build.py lessons          open the lessons in JupyterLab
python3 build.py check            run the linters and type checks, and no test
python3 build.py test [ARG...]    `check`, then every test; with arguments, just `pytest ARG...`
python3 build.py bench [NAME...]  run the benchmarks, or tests/bench/bench_NAME.py
python3 build.py lock             update the Python pins from pyproject.toml
python3 build.py translations     bring the catalogues up to date with the source, and compile them
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from functools import partial
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = "requirements-dev.txt"
COMPILER_LOCK = "site/inglenook_site/pins/compiler.txt"
OLDEST = (3, 11)
# The lock has a wheel of everything for each of these Pythons, on each of these platforms.
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
PLATFORMS = (
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
)
GET_NODE = "Install Node.js 20 or newer from https://nodejs.org."
NETWORK = "The first run needs the network: check the connection and any mirror or proxy setting."


def python(*args: str | Path, **variables: str) -> int:
    with subprocess.Popen([PYTHON, *args], cwd=ROOT, env={**os.environ, **variables}) as child:
        try:
            return child.wait()
        except KeyboardInterrupt:  # the child heard it too: let it tidy up
            raise SystemExit(child.wait()) from None


def run_all(kind: str, jobs: Mapping[str, Callable[[], int]]) -> int:
    failed = []
    for name, job in jobs.items():
        print(f"== {name}", flush=True)
        if job():
            failed.append(name)
    if failed:
        sys.exit(f"{kind} that failed: {', '.join(failed)}")
    return 0


def advice(complaint: str) -> str:
    """What to do about pip's or npm's complaint."""
    if re.search(
        r"(Connection|Proxy|SSL|Timeout)Error|\bE(CONN|NOTFOUND|AI_AGAIN|TIMEDOUT)", complaint
    ):
        return NETWORK
    if re.search("No matching distribution|subprocess-exited-with-error", complaint):
        return (
            f"A package has no wheel here for Python {sys.version.split()[0]}. The pins cover "
            f"Python {PYTHONS[0]} to {PYTHONS[-1]} on Linux, macOS and Windows: to use another "
            "Python, delete .venv first. If yours is covered, check any mirror setting."
        )
    return "Its reason is above."


def download(installer: str, *command: str | Path) -> None:
    done = subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, text=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stderr}\n{installer} could not install the tools. {advice(done.stderr)}")


def set_up() -> None:
    """Make .venv, or bring the one that is there up to date."""
    pinned = (ROOT / LOCK).read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    wanted = hashlib.sha256(pinned + bytes(ROOT)).hexdigest()
    stamp = VENV / "inglenook-installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    if not PYTHON.exists() or python("-c", "import pip"):
        print("Making .venv", flush=True)
        if subprocess.call([sys.executable, "-m", "venv", VENV]):
            sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv first.")
    print("Installing the pinned tools into .venv (a minute or two, the first time)", flush=True)
    pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps")
    download("pip", PYTHON, *pip, "--retries=2", "--require-hashes", "--requirement", LOCK)
    if python(*pip, "--no-build-isolation", "--editable", "."):
        sys.exit("pip could not install Inglenook into .venv.")
    stamp.write_text(wanted)


def install(args: list[str]) -> int:
    return 0  # `main` has done it


def build(args: list[str]) -> int:
    return python("-m", "inglenook_site", "build", "dist", *args)


def serve(args: list[str]) -> int:
    command = ("-m", "inglenook_site", "serve", "--out", "dist", *args)
    if os.name == "posix":  # become the server, so that stopping this process stops it
        os.chdir(ROOT)
        os.execv(PYTHON, (PYTHON, *command))
    return python(*command)


def lessons(args: list[str]) -> int:
    return python("-m", "inglenook_site", "lessons", *args)


def translations(args: list[str]) -> int:
    return python("-m", "inglenook_site.translation.shipped", *args)


def find_npm() -> str:
    return shutil.which("npm") or sys.exit(f"npm is not on PATH. {GET_NODE}")


def npm(*args: str) -> int:
    return subprocess.call([find_npm(), *args], cwd=ROOT)


def set_up_node_modules() -> None:
    wanted = (ROOT / "package-lock.json").read_bytes()
    stamp = ROOT / "node_modules/.inglenook-installed"
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    options = ("--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
    download("npm", find_npm(), "ci", *options)
    stamp.write_bytes(wanted)


def check(args: list[str]) -> int:
    """Every check runs, so that one run shows all that there is to mend."""
    set_up_node_modules()
    checks = {
        "ruff": lambda: python("-m", "ruff", "check") | python("-m", "ruff", "format", "--check"),
        "mypy": lambda: python("-m", "mypy"),
        "import-linter": lambda: python(
            "-c", "import importlinter.cli as c; c.lint_imports_command()"
        ),
        "ESLint": lambda: npm("run", "--silent", "lint"),
        "TypeScript": lambda: npm("run", "--silent", "types"),
    }
    return run_all("Checks", checks)


def test(args: list[str]) -> int:
    if args:
        return python("-m", "pytest", *args)
    # In the files' own order, so that the long browser tests do not all come last.
    order = ("--dist", "loadfile", "--no-loadscope-reorder")
    return check([]) or python("-m", "pytest", "-n", "3", *order)


def bench(names: list[str]) -> int:
    found = sorted(ROOT.glob("tests/bench/bench_*.py"))
    scripts = {path.stem.removeprefix("bench_"): path for path in found}
    if unknown := [name for name in names if name not in scripts]:
        sys.exit(f"There is no benchmark called {unknown[0]}. They are: {', '.join(scripts)}.")
    run = partial(python, PYTHONPATH=str(ROOT / "tests"))
    return run_all("Benchmarks", {name: partial(run, scripts[name]) for name in names or scripts})


def uv_pip(command: str, *args: str) -> int:
    variables = {
        "UV_CUSTOM_COMPILE_COMMAND": "python3 build.py lock",
        "MACOSX_DEPLOYMENT_TARGET": "14.0",
    }
    return python("-m", "uv", "pip", *command.split(), "--quiet", *args, **variables)


def lock(args: list[str]) -> int:
    pin = "compile --universal --generate-hashes --no-annotate"
    tools = f"pyproject.toml --group dev --python-version {PYTHONS[0]} --output-file {LOCK}"
    compiler = f"--group compiler --no-deps --python-version 3.14 --output-file {COMPILER_LOCK}"
    if uv_pip(f"{pin} {tools}", *args) or uv_pip(f"{pin} {compiler}", *args):
        return 1
    pins = ROOT / COMPILER_LOCK  # the builder reads one pin a line
    pins.write_text(pins.read_text("utf-8").replace(" \\\n    ", " "), "utf-8")
    trial = f"install --dry-run --reinstall --no-deps --only-binary :all: --requirements {LOCK}"
    trials = {
        f"wheels for Python {version} on {platform}": partial(
            uv_pip, f"{trial} --python-version {version} --python-platform {platform}"
        )
        for version, platform in product(PYTHONS, PLATFORMS)
    }
    return run_all("Searches", trials)


COMMANDS = (build, serve, install, lessons, check, test, bench, lock, translations)


def main(args: list[str]) -> int:
    commands = {each.__name__: each for each in COMMANDS}
    if args[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    name, *rest = args if args and not args[0].startswith("-") else ["build", *args]
    if name not in commands:
        sys.exit(f"There is no command called {name}.\n\n{__doc__}")
    if sys.version_info < OLDEST:
        sys.exit(f"Inglenook needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if name != "lock" and not shutil.which("node"):  # said before the long install
        sys.exit(f"Node.js is not on PATH. {GET_NODE}")
    set_up()
    return commands[name](rest)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
