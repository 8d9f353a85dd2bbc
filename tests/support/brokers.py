"""A real MQTT broker on loopback, and a client that records all that passes through it."""

import os
import shutil
import socket
import subprocess
import tempfile
import threading
import time
import warnings
from contextlib import contextmanager
from pathlib import Path

import paho.mqtt.client as paho

from inglenook_site.builder.tools import fetch
from inglenook_site.builder.tools.cache import cached
from inglenook_site.builder.tools.programs import node, program, run

AEDES = Path(__file__).parents[1] / "rooms" / "aedes"
# Mosquitto 2.0 will not start with a WebSocket listener alone.
CONFIG = """
listener {plain} 127.0.0.1
listener {port} 127.0.0.1
protocol websockets
socket_domain ipv4
allow_anonymous true
set_tcp_nodelay true
"""
# Before 2.0.22, Mosquitto's own TLS offers HTTP/2, which locks Firefox out. stunnel's does not.
TUNNEL = """
foreground = yes
[inglenook]
accept = 127.0.0.1:{port}
connect = 127.0.0.1:{broker}
cert = fullchain.pem
key = privkey.pem
"""
CERTIFY = """req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1
-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def mosquitto():
    """Its path, if it is installed. Debian keeps it outside a plain user's PATH."""
    if os.environ.get("INGLENOOK_BROKER") == "aedes":
        return None
    return shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")


def aedes_modules():
    def install(folder):
        for name in ("package.json", "package-lock.json"):
            shutil.copy(AEDES / name, folder)
        options = ["--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=0"]
        run([program("npm"), "ci", *options], f"npm could not get aedes. {fetch.NETWORK}", folder)

    lock = (AEDES / "package-lock.json").read_text(encoding="utf-8")
    return cached("npm-tree-aedes", lock, install) / "node_modules"


class DidNotStart(RuntimeError):
    pass


def listening(command, port, folder):
    """The process, once it takes connections."""
    log = Path(folder, "log")
    with log.open("w") as output:
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)
    until = time.monotonic() + 60
    while process.poll() is None and time.monotonic() < until:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return process
        time.sleep(0.02)
    process.kill()
    process.wait()
    raise DidNotStart(f"{command[0]} did not start:\n{log.read_text()}")


@contextmanager
def behind_tls(broker, stunnel, openssl):
    """A wss:// address for `broker`, with a certificate that it signed itself."""
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([openssl, *CERTIFY.split()], cwd=folder, check=True, capture_output=True)
        Path(folder, "stunnel.conf").write_text(TUNNEL.format(port=port, broker=broker.port))
        with listening([stunnel, "stunnel.conf"], port, folder) as tunnel:
            try:
                yield f"wss://127.0.0.1:{port}/mqtt"
            finally:
                tunnel.kill()


class Broker:
    """Mosquitto or, failing that, aedes. It keeps its port when it is stopped and started."""

    def __init__(self, program=None):
        self.port = free_port()
        self.url = f"ws://127.0.0.1:{self.port}/mqtt"
        self.program = program or mosquitto() or "aedes"
        self._process = None

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory()
        try:
            self.start()
        except DidNotStart as failure:  # it has no WebSockets, or AppArmor hides its config
            if self.program == "aedes":
                raise
            warnings.warn(f"Using aedes, because {failure}", stacklevel=2)
            self.program = "aedes"
            self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        self._folder.cleanup()

    def start(self):
        self._process = self._process or listening(self._command(), self.port, self._folder.name)

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()
        self._process = None

    def _command(self):
        if self.program == "aedes":
            return [node(), AEDES / "broker.cjs", aedes_modules(), str(self.port)]
        config = Path(self._folder.name, "mosquitto.conf")
        config.write_text(CONFIG.format(plain=free_port(), port=self.port))
        return [self.program, "-c", config]


class Tap:
    """What the broker's owner sees and can do. `packets` holds (topic, payload), in order."""

    def __init__(self, broker):
        self.packets = []
        self._listening = threading.Event()
        client = self._client = paho.Client(
            paho.CallbackAPIVersion.VERSION2, transport="websockets"
        )
        client.reconnect_delay_set(0.05, 0.05)
        client.on_connect = lambda *_: client.subscribe("#")
        client.on_subscribe = lambda *_: self._listening.set()
        client.on_message = lambda _, __, got: self.packets.append((got.topic, got.payload))
        client.connect("127.0.0.1", broker.port)

    def __enter__(self):
        self._client.loop_start()
        assert self._listening.wait(60), "the broker did not take the subscription"
        return self

    def __exit__(self, *error):
        self._client.disconnect()
        self._client.loop_stop()

    def publish(self, packets):
        for topic, payload in packets:
            self._client.publish(topic, payload).wait_for_publish(60)
