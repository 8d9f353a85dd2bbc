"""`inglenook lessons`: copy the lessons into a folder, and open JupyterLab there."""

import subprocess
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from inglenook_site.commands import CommandError

HELP = "copy the lessons into a folder and open them in JupyterLab"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("inglenook-lessons"),
        help="default: %(default)s",
    )
    parser.add_argument(
        "--reset",
        action="store_true",
        help="bring back the published lessons, keeping edited ones under other names",
    )
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    parser.add_argument(
        "--lab", nargs="...", default=[], help="pass the rest to JupyterLab: --lab --no-browser"
    )


def run(args: Namespace) -> None:
    from inglenook_apps.lessons.catalogue import copy_lessons

    try:
        kept = copy_lessons(args.folder, args.reset)
    except OSError as error:
        raise CommandError(f"Cannot write to {args.folder}: {error.strerror}.") from error
    for path in kept:
        print(f"Your edited copy is now {path}")
    print(f"The lessons are in {args.folder}", flush=True)
    if args.copy_only:
        return
    with subprocess.Popen([sys.executable, "-m", "jupyterlab", *args.lab], cwd=args.folder) as lab:
        while lab.returncode is None:
            with suppress(KeyboardInterrupt):  # JupyterLab gets it too, and asks before it stops
                lab.wait()
    if lab.returncode:
        raise CommandError("JupyterLab stopped with an error; its own words are above.")
