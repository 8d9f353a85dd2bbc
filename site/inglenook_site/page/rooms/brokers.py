"""The addresses of brokers, as a site's settings or a host gives them."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from inglenook.errors import BadSetup, shown

MOST = 4
_LONGEST = 200


def checked(brokers: Sequence[object]) -> list[str]:
    """The same addresses, each once, or BadSetup."""
    if len(brokers) > MOST:
        raise BadSetup(f"A room uses at most {MOST} brokers, not {len(brokers)}.")
    return list(dict.fromkeys(map(_checked, brokers)))


def name(broker: str) -> str:
    """What players are shown: the host and port, without any password."""
    return urlsplit(broker).netloc.rpartition("@")[2]


def _checked(broker: object) -> str:
    wrong = f"{shown(broker)} is not a broker's address, such as wss://broker.example:8081/mqtt."
    if not isinstance(broker, str) or len(broker) > _LONGEST:
        raise BadSetup(wrong)
    try:
        parts = urlsplit(broker)
        sound = parts.scheme in ("ws", "wss") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or not all(" " < letter <= "~" and letter not in '\\#<>^|"' for letter in broker):
        raise BadSetup(wrong)
    if parts.scheme == "ws" and parts.hostname not in ("localhost", "127.0.0.1", "::1"):
        raise BadSetup(f"A page on HTTPS cannot reach {name(broker)} by ws://. Use wss://.")
    return broker
