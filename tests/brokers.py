"""A real MQTT broker on loopback, and a client that records all that passes through it."""

import os
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import paho.mqtt.client as paho

from inglenook_site.builder import fetch
from inglenook_site.builder.tools import node

AEDES = Path(__file__).parent / "rooms" / "aedes"
# Mosquitto 2.0 will not start with a WebSocket listener alone.
CONFIG = """
listener {plain} 127.0.0.1
listener {port} 127.0.0.1
protocol websockets
socket_domain ipv4
allow_anonymous true
set_tcp_nodelay true
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def mosquitto():
    """Its path, if it is installed. Debian keeps it outside a plain user's PATH."""
    if os.environ.get("INGLENOOK_BROKER") == "aedes":
        return None
    return shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")


class Broker:
    """Mosquitto or, failing that, aedes. It keeps its port when it is stopped and started."""

    def __init__(self, program=None):
        self.port = free_port()
        self.url = f"ws://127.0.0.1:{self.port}/mqtt"
        self.program = program or mosquitto() or "aedes"
        self._process = None

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory()
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        self._folder.cleanup()

    def start(self):
        if self._process:
            return
        log = Path(self._folder.name, "broker.log")
        with log.open("w") as output:
            self._process = subprocess.Popen(self._command(), stdout=output, stderr=output)
        until = time.monotonic() + 60
        while self._process.poll() is None and time.monotonic() < until:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.02)
        self.stop()
        raise RuntimeError(
            f"{self.program} did not start. To use aedes instead of a Mosquitto that has no "
            f"WebSockets, set INGLENOOK_BROKER=aedes.\n{log.read_text()}"
        )

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()
        self._process = None

    def _command(self):
        if self.program == "aedes":
            return [node(), AEDES / "broker.cjs", fetch.npm_tree(AEDES), str(self.port)]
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
