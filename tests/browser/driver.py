"""Starting servers and Chromium, and using a page as a person does."""

import contextlib
import json
import os
import random
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path

import psutil
from playwright.sync_api import expect, sync_playwright

from gamekit.core import saved
from gamekit.scene.panel import HOLDINGS
from gamekit.scene.shapes import bounds, middle
from gamekit.views.notebooks import notebook
from gamekit.views.preview import WHOLE_PAGES
from tests.tools import chromium_on_path

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# The address bar is a web page of its own, which each new window would load.
QUIET += ["--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI"]
LAUNCH = {"executable_path": chromium_on_path(), "args": QUIET}
PATIENCE = 60  # seconds; a busy machine starts kernels slowly
# Below those that the system hands out, which a kernel could take while a server is starting.
PORTS = range(20_000, 32_000)
# Asked again and again, since a widget may be replaced, or pushed out of view by one above it.
COME_ALIVE = """([selector, number]) => {
  const found = document.querySelectorAll(selector)[number];
  if (!found?.checkVisibility()) return false;
  found.scrollIntoViewIfNeeded();
  return found.matches(".gk-ready");
}"""

expect.set_options(timeout=PATIENCE * 1000 / 3)


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**LAUNCH)
        yield browser
        browser.close()


def free_port():
    while True:
        port = random.SystemRandom().choice(PORTS)
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


@contextlib.contextmanager
def running(command, port, **popen):
    """A server process of our own, once it answers. Its `url` has no slash at the end."""
    popen.setdefault("stdout", subprocess.DEVNULL)
    env = {**os.environ, **popen.pop("env", {})}
    env["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), env["PATH"]])
    process = subprocess.Popen(list(map(str, command)), env=env, **popen)
    process.url = f"http://127.0.0.1:{port}"
    try:
        deadline = time.monotonic() + PATIENCE
        while True:
            assert process.poll() is None and time.monotonic() < deadline, "no server started"
            try:
                socket.create_connection(("127.0.0.1", port), 1).close()
                break
            except OSError:
                time.sleep(0.1)
        yield process
    finally:
        process.terminate()
        try:
            process.wait(PATIENCE)
        finally:
            process.kill()


def serve_command(port, *flags):
    return [sys.executable, "-m", "gamekit", "serve", "--no-browser", "--port", port, *flags]


def serving(*flags, **popen):
    port = free_port()
    return running(serve_command(port, *flags), port, **popen)


def write_page(folder, code, markdown=""):
    """The folder's page "one", as a teacher might write it."""
    (folder / "one.ipynb").write_text(json.dumps(notebook("One", code, markdown)))


def kernels(server):
    found = []
    for child in psutil.Process(server.pid).children():
        try:
            found += [child] * any("ipykernel" in word for word in child.cmdline())
        except psutil.Error:
            continue
    return found


def fetch(url, method="GET", data=None, headers=None):
    """The status and the body, whatever the status."""
    request = urllib.request.Request(url, data, headers or {}, method=method)
    try:
        with urllib.request.urlopen(request, timeout=PATIENCE) as response:
            return response.status, response.read().decode(errors="replace")
    except urllib.error.HTTPError as error:
        return error.code, error.read().decode(errors="replace")


def new_page(browser, screen=LAPTOP, **context):
    """A page in a browser profile of its own."""
    return watched(browser.new_context(**screen, **context).new_page())


def watched(page):
    """The page, listing its script errors and its requests."""
    page.set_default_timeout(PATIENCE * 1000)
    page.errors, page.requests = [], []
    page.on("pageerror", lambda error: page.errors.append(f"{error} at {page.url}"))
    page.on("request", lambda request: page.requests.append(request.url))
    return page


def visit(page, server, notebook, query="", in_screens=False):
    """Unless it is wanted `in_screens`, a lesson is opened as one page."""
    if not in_screens and notebook not in WHOLE_PAGES:
        query, mark, fragment = query.partition("#")
        query = f"{query}{'&' if query else '?'}view=page{mark}{fragment}"
    page.goto(f"{server.url}/voila/render/{notebook}.ipynb{query}")
    return loaded(page)


def loaded(page):
    page.wait_for_selector(".gk-page.gk-ready", state="attached")
    loose = "[...document.body.childNodes].map((node) => node.nodeType === 3 ? node.data : '')"
    assert "".join(page.evaluate(loose)).strip() == "", "markup shows as text"
    return page


def widget(page, kind, number=0):
    """The page's widget of a kind, brought into view and live."""
    selector = f".gk-live.gk-{kind}"
    page.wait_for_function(COME_ALIVE, arg=[selector, number], polling=50)
    return answered(page.locator(selector).nth(number))


def answered(found):
    """Wait until the kernel has answered all that was done to the widget."""
    expect(found).not_to_have_attribute("aria-busy", "true")
    return found


def press(found, name):
    found.get_by_role("button", name=name, exact=isinstance(name, str)).first.click()
    return answered(found)


def tap(found, panels, key):
    """Click or tap the piece with this key among the scene's panels.

    Returns the panel and the point, or None if it was one of a table's holdings.
    """
    drawn = ((panel, piece) for panel in panels for piece in panel.pieces if piece.key == key)
    panel, piece = next(drawn, (None, None))
    holding = found.locator(f'.gk-holding[data-key="{key}"]')
    if panel is None or (panel.role == HOLDINGS and holding.count()):
        holding.click()
        answered(found)
        return None
    slot = found.locator(f'[data-panel="{panel.name}"]')
    if not slot.count():
        found.locator(f'[data-holds~="{panel.name}"]').click()
    picture = slot.locator("> *").first
    x, y = middle(piece.area)
    heights = (y, bounds(piece.area)[1] + 5)  # others may lie on its middle
    y = next((at for at in heights if panel.at(x, at)[:1] == [piece]), y)
    scale = slot.bounding_box()["width"] / panel.width
    touch = found.page.evaluate("navigator.maxTouchPoints")
    if touch:
        slot.evaluate("(el, y) => scrollBy(0, el.getBoundingClientRect().top + y - 200)", y * scale)
        found.page.wait_for_timeout(350)  # any quicker is a double tap
    (picture.tap if touch else picture.click)(position={"x": x * scale, "y": y * scale})
    answered(found)
    return panel.name, x, y


def open_dialog(table, name):
    """ "settings" or "shelf"."""
    dialog = table.locator(f'details[data-key="{name}"]')
    if dialog.get_attribute("open") is None:
        if table.locator(".gk-dialog[open]").count():
            press(table, "Close")
        if not dialog.is_visible():
            press(table, "More")
        dialog.locator("> summary").click()
    return table


def sit_down(table, match):
    """Open the match as a file, with a person in the seat to move and easy bots in the others."""
    seats = ["human" if seat == (match.to_move or 0) else "easy" for seat in range(match.players)]
    file = {"name": "game.json", "mimeType": "application/json"}
    file["buffer"] = saved.dumps(match, seats=seats).encode()
    chooser = table.locator('[data-do="open"]').first
    chooser.set_input_files(file)
    expect(chooser).to_have_value("")  # it is emptied once the file has been sent
    for dismiss in answered(table).locator('[data-do="dismiss"]').all():
        dismiss.click()
    return answered(table)


def painted(canvas):
    return canvas.evaluate("""async (c) => {
      for (let tries = 0; tries < 200; tries++) {
        const { data } = c.getContext("2d").getImageData(0, 0, c.width, c.height);
        if (data.some(Boolean)) return true;
        await new Promise((go) => setTimeout(go, 100));
      } }""")


def choose(found, move):
    """Press the button of a move, opening the list of choices if it is in there."""
    button = found.locator(f'[data-do="move"][data-arg="{move}"]').first
    if not button.is_visible():
        found.locator('[data-key="choices"] > summary').click()
    button.click()
    return answered(found)


def pick(found, label, option):
    found.get_by_role("combobox", name=label).first.select_option(option)
    return answered(found)


def download(found, name):
    with found.page.expect_download() as started:
        press(found, name)
    return Path(started.value.path())
