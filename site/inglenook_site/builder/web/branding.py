"""A site's own logo and colours."""

from pathlib import PurePosixPath

from inglenook_site.builder.inputs.settings import LOGO_TYPES
from inglenook_site.builder.site import Site
from inglenook_site.builder.tools.cache import say

SCHEMES = "light", "dark"
_USUAL = {  # as in templates/page.css
    "page": ("#f7f1e6", "#191512"),
    "paper": ("#fffcf6", "#241e19"),
    "ink": ("#2a211b", "#f0e7da"),
    "accent": ("#a8431f", "#f0a070"),
}
_INK_IN_PAPER = {"sunk": 0.07, "rule": 0.16, "edge": 0.55, "muted": 0.74}
# What page.css calls the colours that a board's theme has too.
_ON_PAGE = {"page": "paper", "paper": "card", "muted": "soft", "rule": "line"}
_LEGIBLE = 4.5  # the contrast that WCAG asks of text


def add_branding(site: Site) -> None:
    """Add the logo, and warn of any colours that are hard to read."""
    if site.own.logo:
        name = "logo" + PurePosixPath(site.settings["logo"]).suffix.lower()
        site.config["logo"] = site.add_hashed(name, site.own.logo, "core")
    for scheme in SCHEMES:
        colours = palette(site, scheme)
        for text in "ink", "accent":
            worst, ground = min(
                (_contrast(colours[text], colours[g]), g) for g in ("page", "paper")
            )
            if worst < _LEGIBLE:
                say(
                    f"In the {scheme} colours, {text} is hard to read on {ground}: "
                    f"the contrast is {worst:.1f}, and should be {_LEGIBLE} or more."
                )


def icon(site: Site) -> tuple[str, str]:
    """Return the path and the media type of the picture for a browser's tab."""
    path = site.config.get("logo") or f"{site.config['app']}/icon.svg"
    return path, f"image/{LOGO_TYPES[PurePosixPath(path).suffix]}"


def palette(site: Site, scheme: str) -> dict[str, str]:
    """Return the site's four colours in this scheme, and those that follow from them."""
    pairs = _USUAL | site.settings["colours"]
    found = {name: pair[SCHEMES.index(scheme)] for name, pair in pairs.items()}
    found |= {name: _mixed(found["ink"], found["paper"], n) for name, n in _INK_IN_PAPER.items()}
    found["on-accent"] = max("#ffffff", "#111111", key=lambda c: _contrast(c, found["accent"]))
    return found | {"glow": _mixed(found["accent"], found["page"], 0.16)}


def declarations(site: Site, scheme: str) -> str:
    """Return the CSS that sets these colours for the page, and for boards that have no palette."""
    colours = palette(site, scheme).items()
    return " ".join(f"--{_ON_PAGE.get(n, n)}: {c}; --site-{n}: {c};" for n, c in colours)


def _mixed(one: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a * share + b * (1 - share)) for a, b in pairs).hex()


def _contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    parts = (part / 255 for part in bytes.fromhex(colour[1:]))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
