"""A game's cover: its art in the lobby, at set-up and on the TV."""

from inglenook.chance import keyed
from inglenook.markup import Html, h, svg
from inglenook_apps.drawing.lookup import board_class
from inglenook_apps.kit import assets


def cover(game_id: str, board: type | None = None) -> Html:
    """The `cover` of this board or of the game's own, as SVG, or else stock art in its own hue."""
    art: str = getattr(board or board_class(game_id), "cover", "").strip()
    if not art:
        return Html(assets.read("static/cover.svg").replace("HUE", str(keyed(game_id) % 360)))
    if not art.startswith("data:"):
        if "xmlns=" not in art or (art.startswith("<svg") and "<style" not in art):
            return Html(art)
        # A drawing program's styles and ids would reach the rest of the page.
        art = assets.data_address("svg+xml", art.encode())
    filling = h("image", href=art, width=320, height=180, preserveAspectRatio="xMidYMid slice")
    return svg(320, 180, "", filling, role=None, aria_label=None)
