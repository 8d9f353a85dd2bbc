"""A lesson's page in the built site: shared by the browser tests and the benchmark."""

from playwright.sync_api import expect


def address(site_url, file):
    return f"{site_url}lessons/lite/notebooks/index.html?path={file}"


def press(page, name):
    page.locator("#lesson-bar").get_by_role("button", name=name, exact=True).click()


def run_all(page):
    """Run a lesson that has not been run, to its end."""
    press(page, "Run all")
    last = page.locator(".jp-CodeCell").last.locator(".jp-OutputArea-output")
    trouble = page.locator("[data-mime-type='application/vnd.jupyter.stderr']")
    expect(last.or_(trouble).first).to_be_attached(timeout=240_000)
    assert trouble.all_inner_texts() == []
