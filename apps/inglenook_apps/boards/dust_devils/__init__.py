"""Dust Devils at a poker table."""

from inglenook_apps.boards.dust_devils.board import DustDevilsTabletop

TABLETOP = DustDevilsTabletop
