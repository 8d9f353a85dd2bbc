"""MQTT brokers: checking their addresses, and saying why one cannot be reached."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from inglenook.errors import BadSetup, brief
from inglenook.messages import _, joined, listed

MOST = 4
_LONGEST = 200
# By the causes that web/rooms/presence.js reports. Any other is told as no answer.
_EXPLANATIONS = {
    "connection": _(
        "{brokers} refused the connection. Check any name and password in its address."
    ),
    "subscription": _(
        "{brokers} refused the subscription, so no message can arrive through it. It "
        "may limit subscriptions or topics."
    ),
    "permission": _(
        "If the browser asks to let this site reach your local network or this device, "
        "choose Allow: it must ask before it contacts {brokers} on a private address."
    ),
    "blocked": _(
        "The browser blocks this site from your local network or this device. If "
        "{brokers} is there, allow that in the site's settings, beside the address bar."
    ),
}


@dataclass(frozen=True)
class BrokerStatus:
    """Which brokers this device is connected to, and why it is not connected to the others."""

    online: Sequence[str] = ()
    unreachable: bool = False  # none has been online for ten seconds
    causes: Mapping[str, str] = field(default_factory=dict)  # by address

    @property
    def awaits_permission(self) -> bool:
        """Whether the browser may still be asking the player about the local network."""
        return "permission" in self.causes.values()

    def explanation(self) -> str:
        """A sentence for each refusal or missing permission. Empty if there is none."""
        sentences = []
        for cause, sentence in _EXPLANATIONS.items():
            if names := [name(broker) for broker in self.causes if self.causes[broker] == cause]:
                sentences.append(sentence.format(brokers=listed(names)))
        return joined(" ", sentences)

    def failure(self, brokers: Sequence[str]) -> str:
        """Says that none of these brokers is in reach, and why."""
        silent = [name(each) for each in brokers if self.causes.get(each) not in _EXPLANATIONS]
        named = _("No broker is in reach: no answer from {brokers}.").format(brokers=listed(silent))
        return joined(" ", (named if silent else _("No broker is in reach."), self.explanation()))


def checked(brokers: Sequence[object]) -> list[str]:
    """The addresses without duplicates. Raises BadSetup for a bad one, or for too many."""
    if len(brokers) > MOST:
        raise BadSetup(
            _("A room uses at most {most} brokers, not {given}.").format(
                most=MOST, given=len(brokers)
            )
        )
    return list(dict.fromkeys(map(_checked, brokers)))


def name(broker: str) -> str:
    """The broker's host and port, for players to read. Any password is left out."""
    return urlsplit(broker).netloc.rpartition("@")[2]


def _checked(broker: object) -> str:
    wrong = _(
        "{address} is not a broker's address, such as wss://broker.example:8081/mqtt."
    ).format(address=brief(broker))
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
        raise BadSetup(
            _("A page on HTTPS cannot reach {broker} by ws://. Use wss://.").format(
                broker=name(broker)
            )
        )
    return broker
