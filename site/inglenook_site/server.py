"""Serve a built site from this machine, compressing text as a static host does."""

import functools
import gzip
import io
import sys
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import urlsplit

# Our own table, because the system's may be wrong: Windows can call JavaScript plain text.
TEXT = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


@functools.lru_cache(maxsize=512)
def compressed(path: Path, modified: int) -> bytes:
    """Gzip a file. `modified` is only there to make an edited file miss the cache."""
    return gzip.compress(path.read_bytes(), compresslevel=6, mtime=0)


class Handler(SimpleHTTPRequestHandler):
    """Serves the site's files below the server's prefix, with gzip and cache headers."""

    server: "SiteServer"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = TEXT | {".wasm": "application/wasm"}

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(self.server.prefix.rstrip("/")))

    def send_head(self) -> BinaryIO | None:
        address = urlsplit(self.path).path
        if not f"{address}/".startswith(self.server.prefix) or "%00" in address:
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        name = address.removeprefix(self.server.prefix) or "index.html"
        if (body := self.server.overlay.get(name)) is not None:
            return self._send_body(body, self.guess_type(name))
        path = Path(self.translate_path(self.path))
        if address.endswith("/"):
            path /= "index.html"
        wanted = "gzip" in self.headers.get("Accept-Encoding", "")
        if not (wanted and path.suffix in TEXT and path.is_file()):
            return super().send_head()
        return self._send_body(compressed(path, path.stat().st_mtime_ns), TEXT[path.suffix], "gzip")

    def _send_body(self, body: bytes, kind: str, encoding: str = "") -> BinaryIO:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        if encoding:
            self.send_header("Content-Encoding", encoding)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return io.BytesIO(body)

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        hashed = getattr(self, "path", "").removeprefix(self.server.prefix)
        immutable = code == HTTPStatus.OK and hashed.startswith(("lib/", "app-"))
        self.send_header("Cache-Control", "max-age=600" if immutable else "no-cache")

    def log_message(self, format: str, *args: Any) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    """An HTTP server on loopback for one built site, at the path `prefix`."""

    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use

    def __init__(
        self, folder: Path, port: int = 0, prefix: str = "/", handler: type[Handler] = Handler
    ) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.folder = folder
        self.prefix = prefix
        self.overlay: dict[str, bytes] = {}  # by path: served in place of the folder's files

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.prefix}"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab closed in mid-download
            super().handle_error(request, client_address)
