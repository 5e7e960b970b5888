"""Firefox, WebKit and Chromium under Selenium, since Playwright drives only its own builds."""

import contextlib
import io
import os
import shutil
import subprocess

from PIL import Image
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from tests import tools
from tests.browser.driver import PATIENCE, QUIET

FEWEST_COLOURS = 30  # in a painted panel. One that has vanished shows a few.
# The part of each panel that is on the screen, in the screenshot's pixels.
PANELS = """return [...document.querySelectorAll(arguments[0] + " .gk-slot")].flatMap((slot) => {
  const whole = slot.getBoundingClientRect();
  let { left, top, right, bottom } = whole;
  for (let at = slot.parentElement; at !== document.body; at = at.parentElement) {
    const style = getComputedStyle(at), box = at.getBoundingClientRect();
    if (style.overflow === "visible" || style.display === "contents") continue;
    [left, top] = [Math.max(left, box.left), Math.max(top, box.top)];
    [right, bottom] = [Math.min(right, box.right), Math.min(bottom, box.bottom)];
  }
  const seen = [Math.max(left, 0), Math.max(top, 0), Math.min(right, innerWidth),
    Math.min(bottom, innerHeight)];
  const isInSight = seen[2] - seen[0] > 60 && seen[3] - seen[1] > 40;
  return isInSight ? [[slot.dataset.panel, seen.map((at) => at * devicePixelRatio)]] : [];
})"""


@contextlib.contextmanager
def _display():
    """WebKit has no headless mode."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().decode().strip()}"
        finally:
            xvfb.terminate()


def _chromium(_):
    options = webdriver.ChromeOptions()
    options.binary_location = tools.chromium_on_path()
    for flag in ["--headless", *QUIET, *["--no-sandbox"] * (os.geteuid() == 0)]:
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def _firefox(_):
    options = webdriver.FirefoxOptions()
    options.binary_location = tools.firefox()
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(tools.geckodriver()))


def _webkit(stack):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = tools.webkit_browser()
    options.add_argument("--automation")
    env = {**os.environ, "DISPLAY": stack.enter_context(_display())}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
    return webdriver.WebKitGTK(options, service)


STARTERS = {"Chromium": _chromium, "Firefox": _firefox, "WebKit": _webkit}


@contextlib.contextmanager
def started(name):
    with contextlib.ExitStack() as stack:
        browser = stack.enter_context(STARTERS[name](stack))
        browser.set_window_size(1366, 850)
        yield Window(browser, name)


class Window:
    """What a person does, each thing as soon as it can be done."""

    def __init__(self, browser, name):
        self.browser = browser
        self.name = name

    def until(self, condition, why=""):
        waiting = WebDriverWait(self.browser, PATIENCE, 0.1, [WebDriverException])
        return waiting.until(lambda _: condition(), why)

    def find(self, selector, text=""):
        def shown():
            found = self.browser.find_elements("css selector", selector)
            return next((el for el in found if el.is_displayed() and text in el.text), None)

        return self.until(shown, f"no {selector} with “{text}”")

    def open(self, address, kind):
        self.browser.get(address)
        self.settled(kind)

    def settled(self, kind):
        self.find(f".gk-live.gk-{kind}.gk-ready:not([aria-busy=true])")
        self.until(lambda: not self.browser.find_elements("id", "gk-preview"))

    def click(self, selector, text=""):
        self.until(lambda: self.find(selector, text).click() or True, f"{selector} is covered")

    def type(self, selector, text):
        self.find(selector).send_keys(text)

    def blank_panels(self, within):
        """Judged by a screenshot, since a canvas may hold a picture that is not shown."""
        screen = Image.open(io.BytesIO(self.browser.get_screenshot_as_png()))
        panels = self.browser.execute_script(PANELS, within)
        colours = {name: len(screen.crop(box).getcolors(1 << 24)) for name, box in panels}
        return [name for name in colours if colours[name] < FEWEST_COLOURS] if panels else ["all"]

    def sees_panels(self, within, name):
        """GAMEKIT_PICTURES names a folder for screenshots to look at."""
        self.until(lambda: not self.blank_panels(within), f"{name} has a blank panel")
        if folder := os.environ.get("GAMEKIT_PICTURES"):
            self.browser.save_screenshot(f"{folder}/{self.name}-{name}.png")
