"""Making, checking and compiling the gettext catalogues."""
