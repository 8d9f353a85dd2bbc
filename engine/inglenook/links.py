"""Share links: a whole game in an address."""

from inglenook.files.share_links import fragment, load

__all__ = ["fragment", "load"]
