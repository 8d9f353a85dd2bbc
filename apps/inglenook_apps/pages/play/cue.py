"""The cue: one question to help whoever must narrate. It never enters the story."""

from typing import Any

from inglenook.drawing.direction import isolated, rtl_names
from inglenook.frame import Frame
from inglenook.markup import Content, h
from inglenook.messages import _
from inglenook_apps.device.device import Device
from inglenook_apps.kit.actions import act
from inglenook_apps.kit.elements import button


def cue(device: Device, frame: Frame[Any]) -> Content:
    """The cue on show, with a button for another if there is one."""
    if not (device.connection and (words := device.connection.cue(frame))):
        return None
    another = len(frame.cues) > 1 and button(
        _("Another"), act(Device.another_cue), "quiet", aria_label=_("Another question")
    )
    question = h("p", isolated(words, rtl_names(frame)), aria_live="polite")
    return h("div", question, another, cls="cue", data_key="cue")
