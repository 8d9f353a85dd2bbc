"""Make a wheel of the running Inglenook. It is on no package index, so each own site keeps one."""

import io
import zipfile
from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import distribution

from inglenook_site.builder.python.sources import package_files
from inglenook_site.builder.web import manual

PACKAGES = ("inglenook", "inglenook_apps", "inglenook_site")
_WHEEL = "Wheel-Version: 1.0\nGenerator: inglenook\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def wheel() -> tuple[str, bytes]:
    """Return the wheel's file name and content."""
    installed = distribution("inglenook")
    stem = f"inglenook-{installed.version}"
    about = {"WHEEL": _WHEEL} | {
        name: installed.read_text(name) or ""
        for name in ("METADATA", "entry_points.txt", "licenses/LICENSE")
    }
    files = {name: data for each in PACKAGES for name, data in package_files(each).items()}
    files |= {f"inglenook_site/manual/{name}": data for name, data in manual.sources().items()}
    files |= {f"{stem}.dist-info/{name}": text.encode() for name, text in about.items()}
    record = f"{stem}.dist-info/RECORD"
    rows = [f"{name},sha256={_hash(data)},{len(data)}\n" for name, data in files.items()]
    files[record] = "".join([*rows, f"{record},,\n"]).encode()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return f"{stem}-py3-none-any.whl", buffer.getvalue()


def _hash(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).rstrip(b"=").decode()
