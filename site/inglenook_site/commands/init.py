"""`inglenook init FOLDER`: start a site of one's own from the files in starter/."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from inglenook_site.commands import CommandError

HELP = "start a site of your own: settings, two games, a notebook and a Pages workflow"
STARTER = Path(__file__).parent.parent / "starter"
# Packaging leaves out hidden files, so these are kept under other names.
HIDDEN_FILES = {"pages.yml": ".github/workflows/pages.yml", "gitignore": ".gitignore"}
REQUIREMENTS = "vendor/requirements.txt"
TUTORIAL_SETTINGS = "tutorial.toml"
NOT_IN_TUTORIAL = ("chestnuts.py", "high-cards.ipynb", "long-night.json")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="files in it are left alone")
    parser.add_argument(
        "--tutorial", action="store_true", help="start with only the tutorial's story game"
    )


def run(args: Namespace) -> None:
    from inglenook_site.builder.wheel import wheel

    paths = sorted(path for path in STARTER.iterdir() if path.is_file())
    files = {HIDDEN_FILES.get(path.name, path.name): path.read_bytes() for path in paths}
    tutorial_settings = files.pop(TUTORIAL_SETTINGS)
    if args.tutorial:
        files = _for_tutorial(files) | {"inglenook.toml": tutorial_settings}
    name, data = wheel()
    if kept := next(args.folder.glob("vendor/inglenook-*.whl"), None):
        print("Kept   the Inglenook in vendor/. To renew it, delete it and run this again.")
    else:
        files[f"vendor/{name}"] = data
    # Windows' shells do not expand *, and the wheel's name changes with its version.
    files[REQUIREMENTS] = f"./vendor/{kept.name if kept else name}\n".encode()
    try:
        if not kept:
            (args.folder / REQUIREMENTS).unlink(missing_ok=True)  # it names the deleted wheel
        for name, data in files.items():
            print("Wrote " if _write_new(args.folder / name, data) else "Kept  ", name)
    except OSError as error:
        raise CommandError(f"Cannot write to {error.filename}: {error.strerror}.") from None
    print(f"\nTo play, go to {args.folder} and run: inglenook serve")


def _for_tutorial(files: dict[str, bytes]) -> dict[str, bytes]:
    """The starter without its other examples, or the README's rows about them."""
    rows = tuple(f"| `{name}` |".encode() for name in NOT_IN_TUTORIAL)
    readme = (line for line in files["README.md"].splitlines(True) if not line.startswith(rows))
    kept = {name: data for name, data in files.items() if name not in NOT_IN_TUTORIAL}
    return kept | {"README.md": b"".join(readme)}


def _write_new(path: Path, data: bytes) -> bool:
    """Write a file unless it exists, and return whether it was written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError:
        return False
    return True
