"""`inglenook serve`: build the site, and serve it on this machine."""

import signal
import tempfile
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from inglenook_site.commands import CommandError, build
from inglenook_site.server import SiteServer

HELP = "build the site and serve it on this machine"
# A browser keeps stored games by address, so the usual port is always tried first.
PORTS = (8000, 8001, 8002, 8003, 0)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help=f"default: {PORTS[0]}, or the next that is free")
    parser.add_argument("--out", type=Path, help="build into this folder, and keep it")
    build.add_site_options(parser)


def listen(folder: Path, port: int | None) -> SiteServer:
    """Open a server on `port`, or else on the first of PORTS that is free."""
    cause = ""
    for candidate in PORTS if port is None else (port,):
        try:
            return SiteServer(folder, candidate)
        except (OSError, OverflowError) as error:
            cause = getattr(error, "strerror", None) or "ports run from 0 to 65535"
    raise CommandError(f"Cannot serve on port {candidate}: {cause}. Choose another with --port.")


def run(args: Namespace) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        args.out = args.out or Path(scratch, "site")
        with listen(args.out.resolve(), args.port) as server:
            build.run(args)
            print(f"Inglenook is at {server.url} (Ctrl+C stops it)", flush=True)
            signal.signal(
                signal.SIGTERM, signal.default_int_handler
            )  # so that SIGTERM cleans up too
            with suppress(KeyboardInterrupt):
                server.serve_forever()
