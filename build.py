"""Set up, build, serve, test and benchmark Inglenook. Needs only Python 3.11+ and Node 20+.

python3 build.py                  build dist/
python3 build.py serve            build dist/ and serve it on this machine
python3 build.py lessons          open the lessons in JupyterLab
python3 build.py test [ARG...]    lint, types and every test; with arguments, just `pytest ARG...`
python3 build.py bench [NAME...]  run the benchmarks, or tests/bench/bench_NAME.py
python3 build.py lock             update requirements-dev.txt from pyproject.toml
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = "requirements-dev.txt"
OLDEST = (3, 11)


def python(*args: str | Path, **variables: str) -> int:
    with subprocess.Popen([PYTHON, *args], cwd=ROOT, env={**os.environ, **variables}) as child:
        try:
            return child.wait()
        except KeyboardInterrupt:  # the child heard it too: let it tidy up
            raise SystemExit(child.wait()) from None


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
    install = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps")
    if python(*install, "--retries=2", "--require-hashes", "--requirement", LOCK):
        sys.exit(
            "pip could not install the tools. The first run needs the network: "
            "check the connection and any mirror or proxy setting."
        )
    if python(*install, "--no-build-isolation", "--editable", "."):
        sys.exit("pip could not install Inglenook into .venv.")
    stamp.write_text(wanted)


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


def test(args: list[str]) -> int:
    if args:
        return python("-m", "pytest", *args)
    # In the files' own order, so that the long browser tests do not all come last.
    tests = "pytest -n 3 --dist loadfile --no-loadscope-reorder"
    for check in ("ruff check", "ruff format --check", "mypy", tests):
        print(f"== {check}", flush=True)
        if status := python("-m", *check.split()):
            return status
    return 0


def bench(names: list[str]) -> int:
    found = sorted(ROOT.glob("tests/bench/bench_*.py"))
    scripts = {path.stem.removeprefix("bench_"): path for path in found}
    if unknown := [name for name in names if name not in scripts]:
        sys.exit(f"There is no benchmark called {unknown[0]}. They are: {', '.join(scripts)}.")
    failed = []
    for name in names or scripts:
        print(f"== {name}", flush=True)
        if python(scripts[name], PYTHONPATH=str(ROOT / "tests")):
            failed.append(name)
    if failed:
        sys.exit(f"Benchmarks that failed: {', '.join(failed)}")
    return 0


def lock(args: list[str]) -> int:
    options = "--group dev --universal --python-version 3.11 --generate-hashes --no-annotate"
    command = f"-m uv pip compile pyproject.toml {options} --quiet --output-file {LOCK}"
    return python(*command.split(), *args, UV_CUSTOM_COMPILE_COMMAND="python3 build.py lock")


def main(args: list[str]) -> int:
    commands = {each.__name__: each for each in (build, serve, lessons, test, bench, lock)}
    if args[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    name, *rest = args if args and not args[0].startswith("-") else ["build", *args]
    if name not in commands:
        sys.exit(f"There is no command called {name}.\n\n{__doc__}")
    if sys.version_info < OLDEST:
        sys.exit(f"Inglenook needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if name != "lock" and not shutil.which("node"):  # said before the long install
        sys.exit("Node.js is not on PATH. Install Node.js 20 or newer from https://nodejs.org.")
    set_up()
    return commands[name](rest)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
