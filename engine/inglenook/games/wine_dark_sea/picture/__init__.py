"""The pictures. Their modules load only when one is drawn."""

from inglenook.frame import Frame
from inglenook.games.wine_dark_sea.state import Character
from inglenook.games.wine_dark_sea.view import FateGraph, View
from inglenook.markup import Html
from inglenook.toolkit.drawable import draw_object


def picture(frame: Frame[View]) -> Html:
    from inglenook.games.wine_dark_sea.picture.voyage import table_picture

    return table_picture(frame.view)


@draw_object.register
def _voyage(view: View) -> Html:
    from inglenook.games.wine_dark_sea.picture.voyage import voyage_picture

    return voyage_picture(view)


@draw_object.register
def _fates(shown: FateGraph | Character) -> Html:
    from inglenook.games.wine_dark_sea.picture.graph import fate_picture

    return fate_picture(shown.crew if isinstance(shown, FateGraph) else (shown,))
