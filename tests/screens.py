"""Drives a Shell without a browser, by the controls in the HTML that it draws."""

import json
from html.parser import HTMLParser

from inglenook_apps.shell import Shell


class _Controls(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found, self.words, self._open, self._form = [], [], None, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "form":
            self._form = attributes["data-act"]
        elif action := attributes.get("data-act") or (tag == "button" and self._form):
            control = [attributes.get("aria-label", ""), json.loads(action)]
            self.found.append(control)
            self._open = control if tag == "button" and not control[0] else None

    def handle_endtag(self, tag):
        if tag == "button":
            self._open = None

    def handle_data(self, data):
        self.words.append(data)
        if self._open:
            self._open[0] += data


class Screen:
    def __init__(self, shell):
        self.shell = shell
        self.errands = []
        shell.surface._send_msg = self.errands.append

    @classmethod
    def at(cls, table):
        return cls(Shell(table.game, table=table))

    @property
    def html(self):
        return self.shell.surface.html

    @property
    def text(self):
        return "".join(_Controls(self.html).words)

    def click(self, *labels):
        for label in labels:
            found = _Controls(self.html).found
            matches = [action for name, action in found if name.strip().startswith(label)]
            assert matches, f"no {label!r} among {[name for name, _ in found]}"
            self.send(matches[0][0], **matches[0][1])
        return self

    def send(self, action, /, **arguments):
        self.shell.handle(action, arguments)
        assert not self.shell.notice.failed
        return self

    def type(self, form, path, value):
        self.shell.handle("forms.set", {"form": form, "path": path, "value": value}, token="")
        return self
