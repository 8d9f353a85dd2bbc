"""Drives a screen without a browser, by the controls in the HTML that it draws."""

import json
from html.parser import HTMLParser

from inglenook_apps.widgets import Board


class _Controls(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found, self.words, self._open, self._form = [], [], None, None
        self.boxes = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if "data-card" in attributes:  # a face is read as its card, such as "2h"
            self.words.append(attributes["data-card"])
        if tag == "form":
            self._form = attributes["data-act"]
        elif action := attributes.get("data-act") or (tag == "button" and self._form):
            control = [attributes.get("aria-label", ""), json.loads(action)]
            self.found.append(control)
            if tag == "textarea" or (attributes.get("type") == "text" and '"seed"' not in action):
                self.boxes.append(control[1])
            self._open = control if tag == "button" and not control[0] else None

    def handle_endtag(self, tag):
        if tag == "button":
            self._open = None

    def handle_data(self, data):
        self.words.append(data)
        if self._open:
            self._open[0] += data


def controls_in(html):
    """Each control's label, and its action's name and arguments."""
    return _Controls(html).found


class Clicker:
    def __init__(self, board):
        self.board, self.screen, self.device = board, board.screen, board.device
        self.browser_commands = []
        board.send = self.browser_commands.append

    @classmethod
    def of(cls, game, table=None):
        return cls(Board(table or game))

    @classmethod
    def at(cls, table):
        return cls.of(table.game, table)

    @property
    def frame(self):
        return self.screen.playing.frame

    @property
    def drawing(self):
        return self.screen.playing.board

    @property
    def failed(self):
        return 'data-key="failure"' in self.html

    @property
    def html(self):
        return self.board.html

    @property
    def text(self):
        return "".join(_Controls(self.html).words)

    def click(self, *labels):
        for label in labels:
            found = controls_in(self.html)
            matches = [action for name, action in found if name.strip().startswith(label)]
            assert matches, f"no {label!r} among {[name for name, _ in found]}"
            self.send(matches[0][0], **matches[0][1])
        return self

    def send(self, action, /, **arguments):
        self.screen.handle(action, arguments)
        assert not self.failed
        return self

    def write(self, value):
        """Type in the page's last box for text: the one that has just been opened."""
        *_, (action, arguments) = _Controls(self.html).boxes
        self.screen.handle(action, arguments | {"value": value}, token="")
        return self

    def type(self, form, path, value):
        self.screen.handle("forms.set", {"form": form, "path": path, "value": value}, token="")
        return self
