"""Download pinned packages through pip and npm, so that the user's mirror settings apply."""

import base64
import hashlib
import sys
import tarfile
from pathlib import Path

from inglenook_site.builder.errors import BuildError
from inglenook_site.builder.tools.cache import cached, say
from inglenook_site.builder.tools.file_trees import write_tree
from inglenook_site.builder.tools.programs import program, run
from inglenook_site.page.python_version import VERSION

PINS = Path(__file__).parents[2] / "pins"
PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")
NETWORK = "The first build needs the network: check the connection and any mirror or proxy setting."


def pins(name: str) -> list[str]:
    """Return the entries of pins/<name>.txt."""
    lines = (PINS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line.strip() for line in lines if line.strip() and not line.startswith("#")]


def wheels(name: str) -> list[Path]:
    """Download the wheels that pins/<name>.txt lists, for the browser's Python."""

    def download(folder: Path) -> None:
        say(f"Downloading the {name} wheels")
        command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--retries=2"]
        command += ["--require-hashes", "--only-binary=:all:", f"--python-version={VERSION}"]
        command += [f"--platform={platform}" for platform in PLATFORMS]
        command += ["--dest", str(folder), "--requirement", str(PINS / f"{name}.txt")]
        run(command, f"pip could not download the {name} wheels. {NETWORK}")

    return sorted(cached(f"wheels-{name}", "\n".join(pins(name)), download).glob("*.whl"))


def npm_package(name: str) -> Path:
    """Download and unpack a package from pins/npm.txt, without its dependencies."""
    release, integrity = next(pin.split() for pin in pins("npm") if pin.startswith(f"{name}@"))

    def download(folder: Path) -> None:
        npm = program("npm")
        say(f"Downloading {release}")
        command = [npm, "pack", release, "--ignore-scripts", "--fetch-retries=0"]
        run(command, f"npm could not download {release}. {NETWORK}", cwd=folder)
        [archive] = folder.glob("*.tgz")
        found = base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode()
        if f"sha512-{found}" != integrity:
            raise BuildError(f"The download of {release} does not match its pinned hash.")
        with tarfile.open(archive) as tar:
            for member in tar:
                if member.isfile() and (stream := tar.extractfile(member)):
                    write_tree(folder, {member.name.partition("/")[2]: stream.read()})
        archive.unlink()

    return cached(f"npm-{name.replace('/', '-')}", integrity, download)
