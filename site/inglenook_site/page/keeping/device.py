"""What the page has said about this device."""

base = ""  # the site's address
trouble = ""  # why the last change could not be stored, if it could not
