"""The site follows the browser's language, and keeps the one that its reader chooses."""

import re

from playwright.sync_api import expect

from support.browsing import go, ready

FILE_OF_A_LANGUAGE = re.compile(r"/lib/(de|es)[.-]")


def test_the_browsers_language_then_the_chosen_one_also_offline(new_visitor):
    visitor = new_visitor(locale="es-MX", service_workers="allow")
    asked = []
    visitor.context.on("request", lambda sent: asked.extend(FILE_OF_A_LANGUAGE.findall(sent.url)))
    page = visitor.open()
    html = page.locator("html")
    expect(html).to_have_attribute("lang", "es")
    expect(page.get_by_text("Todo funciona en tu navegador.")).to_be_visible()
    expect(page.get_by_text("Todos los juegos funcionan ya sin conexión")).to_be_visible()
    assert set(asked) == {"es"}

    page.get_by_role("button", name="Idioma").click()
    expect(page.get_by_text("Ningún hablante nativo")).to_be_visible()
    page.get_by_role("button", name="Deutsch").click()
    expect(page.get_by_text("auf diesem Gerät jetzt auch offline")).to_be_visible()

    visitor.context.set_offline(True)
    visitor.expect_errors("ERR_INTERNET_DISCONNECTED", "ERR_FAILED")
    page.reload()
    expect(ready(page).get_by_text("Alles läuft in deinem Browser.")).to_be_visible()
    expect(html).to_have_attribute("lang", "de")
    page.get_by_role("button", name="Sprache").click()
    page.get_by_role("button", name="English").click()
    expect(page.get_by_text("Everything runs in your browser.")).to_be_visible()
    page.get_by_role("button", name="Language").click()
    page.get_by_role("button", name="Deutsch").click()
    expect(html).to_have_attribute("lang", "de")
    go(page, "dance")
    # Python has the game's catalogue, which this device has never used.
    read = "from inglenook.languages import LOCALE; (LOCALE / 'de/dance.mo').exists()"
    assert page.workers[-1].evaluate("(code) => pyodide.runPython(code)", read)
