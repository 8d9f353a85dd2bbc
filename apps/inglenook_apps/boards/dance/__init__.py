"""DANCE's board: a stage, four gauges a dancer, and six buttons."""

from inglenook_apps.boards.dance.board import DanceTabletop

TABLETOP = DanceTabletop
