"""Facts about this browser, which the page sets through the handlers in topics.py."""

base = ""  # the site's address
trouble = ""  # why the last change could not be stored, if it could not
persistent: bool | None = None  # whether the browser has agreed to keep the store, once it has said
