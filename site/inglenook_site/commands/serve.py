"""`inglenook serve`: build the site, serve it on this machine, and follow its author's edits."""

import signal
import tempfile
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread

from inglenook_site.commands import CommandError, build
from inglenook_site.server import SiteServer

HELP = "build the site, serve it on this machine, and follow your edits"
# A browser keeps stored games by address, so the usual port is always tried first.
PORTS = (8000, 8001, 8002, 8003, 0)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help=f"default: {PORTS[0]}, or the next that is free")
    parser.add_argument("--out", type=Path, help="build into this folder, and keep it")
    parser.add_argument(
        "--no-watch", action="store_true", help="ignore edits, and behave as a published site does"
    )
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
    from inglenook_site.builder.inputs.settings import OWN_FILE

    settings = args.settings or Path(OWN_FILE)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that SIGTERM cleans up too
    with tempfile.TemporaryDirectory() as scratch:
        args.out = args.out or Path(scratch, "site")
        with listen(args.out.resolve(), args.port) as server, suppress(KeyboardInterrupt):
            if settings.is_file() and not args.no_watch:
                _serve_and_watch(server, settings, args)
            else:
                build.run(args)
                print(f"Inglenook is at {server.url} (Ctrl+C stops it)", flush=True)
                server.serve_forever()


def _serve_and_watch(server: SiteServer, settings: Path, args: Namespace) -> None:
    from inglenook_site.builder import BuildError
    from inglenook_site.live.preview import Preview

    def started() -> None:
        print(f"Inglenook is at {server.url} (Ctrl+C stops it)")
        print("Save a file, and the open page will follow.", flush=True)

    # The author's code runs in the main thread, the only one that an endless loop can be ended in.
    Thread(target=server.serve_forever, daemon=True).start()
    try:
        only, build_site = build.chosen_games(args), partial(build.build_site, args)
        Preview(server, settings, only, build_site).follow_edits(started)
    except BuildError as error:
        raise CommandError(str(error)) from None
    except OSError as error:
        cause = f"Cannot watch your files: {error.strerror}. To serve without that, add --no-watch."
        raise CommandError(cause) from None
    finally:
        server.shutdown()
