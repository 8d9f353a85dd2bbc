"""Firefox and WebKitGTK, through Selenium: Playwright drives only its own builds of them."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path
from random import Random

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from support.browsing import DESK, PATIENCE
from support.playing import CHOICES, MOVES, OTHERS
from support.programs import needed

FIND = """const [selector, words] = arguments;
const within = (root) => [
    ...root.querySelectorAll(selector),
    ...[...root.querySelectorAll("*")]
        .flatMap((it) => it.shadowRoot ? within(it.shadowRoot) : []),
];
const says = (each) => `${each.ariaLabel} ${each.labels?.[0]?.textContent} ${each.textContent}`;
return within(document).filter((it) => it.getClientRects().length && says(it).includes(words));"""
CENTRE = """arguments[0].scrollIntoView({ block: "center", behavior: "instant" });
const { x, y, width, height } = arguments[0].getBoundingClientRect();
return [x + width / 2, y + height / 2].map(Math.round);"""
# WebKitGTK's browser asks where to save in a dialog that no driver reaches.
CATCH_DOWNLOAD = """HTMLAnchorElement.prototype.click = function () {
    if (!this.download) return;
    fetch(this.href).then(async (file) => (window.caught = await file.text()));
};"""
# A control has been redrawn, or has moved: look again.
OUT_OF_REACH = (StaleElementReferenceException, ElementClickInterceptedException)


class Tab:
    """A page of the site. Each method waits for what it needs."""

    def __init__(self, driver, downloads=None):
        self.driver, self.downloads = driver, downloads
        driver.set_window_size(DESK["width"], DESK["height"])

    def until(self, condition, what):
        try:
            wait = WebDriverWait(self.driver, PATIENCE / 1000, 0.1, OUT_OF_REACH)
            return wait.until(lambda _: condition())
        except TimeoutException:
            shown = [each.get_property("innerText") for each in self.all("body, .shell")]
            raise AssertionError(f"Waited in vain for {what}. The page says: {shown}") from None

    def all(self, selector, words=""):
        return self.driver.execute_script(FIND, selector, words)

    def find(self, selector, words=""):
        return self.until(lambda: self.all(selector, words), f"{selector} {words}")[0]

    def ready(self):
        state = self.find("html[data-state]:not([data-state=loading])").get_attribute("data-state")
        assert state == "ready", self.driver.find_element(value="cause").get_property("textContent")
        return self

    def open(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)
        return self.ready()

    def go(self, route):
        """Move within the site, as a link does."""
        self.driver.execute_async_script(
            """const [hash, moved] = arguments;
            addEventListener("hashchange", () => moved(), { once: true });
            location.hash = hash;""",
            f"#/{route}",
        )
        return self.ready()

    def reload(self):
        self.driver.refresh()
        return self.ready()

    def click(self, selector, words="", pick=lambda found: found[0]):
        def clicked():
            if not (found := self.all(selector, words)):
                return False
            control = pick(found)
            centre = self.driver.execute_script(CENTRE, control)
            if control.get_property("namespaceURI").endswith("svg"):  # which `click` refuses
                mouse = ActionBuilder(self.driver, duration=0)
                mouse.pointer_action.move_to_location(*centre).click()
                mouse.perform()
            else:
                control.click()
            return True

        self.until(clicked, f"{selector} {words}")
        self.until(lambda: not self.all("[data-busy], .room-pending"), "an answer to the click")
        return self

    def press(self, name):
        return self.click(".shell :is(button, [role=button])", name)

    def moves_made(self):
        return int(self.find("[data-moves]").get_attribute("data-moves"))

    def press_on(self):
        """Make one move, as `playing.press_on` does in Chromium."""
        rng, before = Random(0), self.moves_made()
        for attempt in range(40):
            kind = rng.choice((CHOICES, OTHERS)) if attempt % 2 else MOVES
            if self.all(kind) and self.click(kind, pick=rng.choice).moves_made() > before:
                return self
        raise AssertionError(f"no move could be made: {self.find('.shell').text}")

    def download(self, name):
        """The text of the file that this button gives."""
        if not self.downloads:
            self.driver.execute_script(CATCH_DOWNLOAD)
            self.press(name)
            return self.until(lambda: self.driver.execute_script("return window.caught"), "a file")

        def whole():
            return [f for f in self.downloads.iterdir() if f.suffix != ".part" and f.stat().st_size]

        self.press(name)
        [file] = self.until(whole, "a file")
        text = file.read_text(encoding="utf-8")
        file.unlink()
        return text


@contextmanager
def firefox(folder, preferences=()):
    options = webdriver.FirefoxOptions()
    options.binary_location = needed("Firefox", "firefox-esr", "firefox")
    service = webdriver.FirefoxService(needed("Firefox", "geckodriver"))
    options.add_argument("-headless")
    options.accept_insecure_certs = True
    for name, value in {
        "browser.download.folderList": 2,
        "browser.download.dir": str(folder),
        "browser.download.alwaysOpenPanel": False,
        "network.dns.disabled": True,  # so that nothing can leave this machine
        "javascript.options.wasm_optimizingjit": False,  # it costs more than a short run gains
        "ui.prefersReducedMotion": 1,
        **dict(preferences),
    }.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, service) as driver:
        yield Tab(driver, folder)


@contextmanager
def virtual_screen():
    command = [needed("WebKitGTK", "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder):
    program = needed("WebKitGTK", "WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    browsers = map(str, sorted(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
    options.binary_location = needed("WebKitGTK", "MiniBrowser", *browsers)
    options.add_argument("--automation")
    options.accept_insecure_certs = True
    with virtual_screen() as display:
        variables = {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "XDG_CACHE_HOME": str(folder),
            "XDG_DATA_HOME": str(folder),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # with no GPU it is slow
            "JSC_useOMGJIT": "0",  # as in Firefox
        }
        service = webdriver.WebKitGTKService(program, env=os.environ | variables)
        with webdriver.WebKitGTK(options, service) as driver:
            yield Tab(driver)
