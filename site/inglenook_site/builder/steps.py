"""The steps of a build, in order. Each takes the Site and adds to it."""

from collections.abc import Callable

from inglenook_site.builder import credits, keeping, lessons, pages, python, rooms, runtime
from inglenook_site.builder.site import Site

STEPS: list[Callable[[Site], None]] = [
    runtime.add_pyodide,
    runtime.add_panel,
    python.add_python,
    pages.add_scripts,
    # Features that add files, settings for the page, HTML or licences go here.
    keeping.add_stored_games,
    keeping.add_app,
    rooms.add_rooms,
    lessons.add_lessons,
    credits.add_credits,
    pages.add_index,
    # Steps that need `site.build` and the finished list of files go here.
    keeping.add_service_worker,
]
