"""The manual in a browser. The visitor fails the test on any request outside the site."""

from playwright.sync_api import expect


def test_the_lobby_leads_to_a_manual_that_can_be_searched(new_visitor):
    visitor = new_visitor(color_scheme="dark")
    page = visitor.open(wait=False)
    page.get_by_role("link", name="Manual").click()
    page.wait_for_function("window.min_search_length !== undefined")  # the index has loaded
    expect(page.locator("html")).to_have_attribute("data-bs-theme", "dark")
    page.get_by_role("link", name="Search").click()
    page.locator("#mkdocs-search-query").press_sequentially("mosquitto")
    page.locator("#mkdocs-search-results a[href*=brokers]").first.click()
    expect(page.get_by_role("main")).to_contain_text("Mosquitto")
    assert page.url.startswith(f"{visitor.url}manual/")
