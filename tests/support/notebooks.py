"""JupyterLab and `panel serve` on loopback, with their settings and logs in a scratch folder."""

import json
import os
import re
import secrets
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import expect

QUIET = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
}


@contextmanager
def jupyterlab(folder: Path):
    """Yields the server's address and its token."""
    home, token = folder / ".jupyter", secrets.token_hex(16)
    for plugin, settings in QUIET.items():
        path = home / "lab" / "user-settings" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(settings))
    names = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
        *("--ip=127.0.0.1", "--port=0", f"--IdentityProvider.token={token}"),
        *("--LabApp.extension_manager=readonly", f"--ServerApp.root_dir={folder}"),
    ]
    log = folder / "jupyter.log"
    with log.open("w") as output:
        environment = os.environ | dict.fromkeys(names, str(home))
        server = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
    try:
        yield _address(home, server, log), token
    finally:
        server.terminate()
        server.wait(60)


def _address(home, server, log):
    for _ in range(1200):
        for path in home.glob("jpserver-*.json"):
            if (text := path.read_text()).rstrip().endswith("}"):
                return json.loads(text)["url"]
        assert server.poll() is None, log.read_text()
        time.sleep(0.1)
    raise TimeoutError(log.read_text())


@contextmanager
def panel_serve(folder: Path, *scripts):
    """Yields the server's address. An error in its log fails the test."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        host = f"127.0.0.1:{free.getsockname()[1]}"
    command = [
        *(sys.executable, "-m", "panel", "serve", *scripts, "--address=127.0.0.1"),
        *(f"--port={host.partition(':')[2]}", f"--allow-websocket-origin={host}"),
    ]
    log = folder / "panel.log"
    with log.open("w") as output:
        server = subprocess.Popen(command, stdout=output, stderr=output)
    try:
        while "Starting Bokeh server with process id" not in log.read_text():
            assert server.poll() is None, log.read_text()
            time.sleep(0.1)
        yield f"http://{host}/"
    finally:
        server.terminate()
        server.wait(60)
    assert not re.search("Traceback|failed", log.read_text()), log.read_text()


def write_notebook(path, *sources):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)


def run_cell(page, number):
    """Run one code cell, wait for it to finish, and return its output area."""
    cell = page.locator(".jp-CodeCell").nth(number)
    prompt = cell.locator(".jp-InputPrompt")
    before = prompt.text_content()
    prompt.click()
    page.keyboard.press("Control+Enter")
    expect(prompt).not_to_have_text(before, timeout=120_000)
    expect(prompt).not_to_contain_text("*", timeout=120_000)
    return cell.locator(".jp-OutputArea")
