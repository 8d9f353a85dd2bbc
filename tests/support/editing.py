"""For tests in which an author edits a game between commands, or while `inglenook serve` runs."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from inglenook.basics.catalogue import SITE_GAMES


@contextmanager
def forgetting_games(folder):
    before = list(sys.path)
    try:
        yield
    finally:
        sys.path[:] = before
        forget_games(folder)


def forget_games(folder):
    """So that the next command reads the folder's files again, as a new process would."""
    SITE_GAMES.clear()
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith(str(folder)):
            del sys.modules[name]
    for cache in list(folder.rglob("__pycache__")):
        shutil.rmtree(cache)


@contextmanager
def serve(folder, *options):
    """Runs it in a process of its own, and gives the site's address."""
    command = [sys.executable, "-m", "inglenook_site", "serve", "--port=0", "--no-lessons"]
    with subprocess.Popen(
        [*command, *options], cwd=folder, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())
            assert address, "inglenook serve printed no address"
            yield address[0]
        finally:
            server.terminate()


def tell_a_tale(page, words):
    """One move in Lost Property."""
    page.locator(".step").get_by_role("radio").first.check(force=True)
    page.get_by_role("textbox", name="Why must it be theirs?").fill(words)
    page.get_by_role("button", name="Tell them").click()
