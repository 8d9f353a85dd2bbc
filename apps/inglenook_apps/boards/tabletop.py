"""The frame and the board together, as the steps of Hounds take them."""

from typing import Generic, TypeVar

from inglenook.frame import Frame
from inglenook_apps.drawing.base import BoardDrawing
from inglenook_apps.kit.folding import Folding

V = TypeVar("V")


class Tabletop(Folding, Generic[V]):
    prefix = BoardDrawing.prefix

    def __init__(self, board: BoardDrawing, frame: Frame[V]) -> None:
        self.frame, self.view = frame, frame.view
        self.form, self.unfolded = board.form, board.unfolded
