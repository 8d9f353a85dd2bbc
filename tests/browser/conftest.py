"""Fixtures for tests in Chromium. A console error or a request outside the site fails the test."""

import pytest
from playwright.sync_api import sync_playwright

from support.browsing import Visitor, launch_for_tests, serving


@pytest.fixture(scope="module")
def browser():
    # Not for the whole session: Playwright's event loop would get in the way of other tests.
    with sync_playwright() as playwright, launch_for_tests(playwright) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def site_url(site_folder):
    with serving(site_folder) as server:
        yield server.url


@pytest.fixture
def new_visitor(browser, request):
    """`new_visitor(url=site_url, allow=(), **context_options)` gives another device."""
    visitors = []

    def make(url=None, **options):
        options.setdefault("reduced_motion", "reduce")  # or every click waits for things to settle
        visitors.append(Visitor(browser, url or request.getfixturevalue("site_url"), **options))
        return visitors[-1]

    yield make
    problems = [problem for visitor in visitors for problem in visitor.close()]
    assert not problems, "\n".join(problems)


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()


@pytest.fixture
def open_game(visitor):
    """`open_game("dance")` gives a page that shows that game's set-up."""
    return visitor.open
