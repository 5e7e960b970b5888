"""Retakes docs/screenshot.png and docs/lesson.gif: python -m tests.readme_pictures"""

from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.browser import driver
from tests.browser.looking import SCREENS
from tests.pictures import moment

DOCS = Path(__file__).parents[1] / "docs"
# Each glide waits, so that it can be photographed at any moment.
HOLD_GLIDES = """const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  const glide = animate.apply(this, how); glide.pause(); return glide; }"""
SET_TIME = "(time) => document.getAnimations().forEach((glide) => { glide.currentTime = time })"
FINISH = "document.getAnimations().forEach((glide) => glide.finish())"
STEP = 80  # milliseconds of a glide between two frames


def photo(thing):
    return Image.open(BytesIO(thing.screenshot(scale="css"))).convert("RGB")


def table(browser, server, screen, game):
    page = driver.new_page(browser, SCREENS[screen])
    found = driver.widget(driver.visit(page, server, "play", f"?game={game}"), "table")
    driver.sit_down(found, moment(game, 3, 0.5))
    page.wait_for_timeout(1500)
    return photo(page)


def screenshot(browser, server):
    laptop = table(browser, server, "laptop", "caylus")
    phone = table(browser, server, "phone", "venice")
    both = Image.new("RGB", (laptop.width + 24 + phone.width, laptop.height), "white")
    both.paste(laptop, (0, 0))
    both.paste(phone, (laptop.width + 24, (laptop.height - phone.height) // 2))
    both.save(DOCS / "screenshot.png", optimize=True)


def animation(browser, server):
    page = driver.new_page(browser)
    page.add_init_script(HOLD_GLIDES)
    driver.visit(page, server, "caylus/3-provost", in_screens=True)
    exercise = driver.widget(page, "exercise")
    page.wait_for_timeout(1500)
    frames = [(photo(page), 2500)]
    for move in ("provost -4", "provost -2"):  # refused, and then right
        exercise.locator(f'[data-do="move"][data-arg="{move}"]').first.dispatch_event("click")
        driver.answered(exercise).page.wait_for_timeout(500)
        for time in range(0, 640, STEP) if page.locator(".gk-ghost").count() else ():
            page.evaluate(SET_TIME, time)
            frames.append((photo(page), STEP))
        page.evaluate(FINISH)
        frames.append((photo(page), 3500))
    alike = (frame.crop((0, 0, *frames[0][0].size)) for frame, _ in frames)
    first, *rest = (frame.quantize(method=Image.Quantize.FASTOCTREE) for frame in alike)
    durations = [duration for _, duration in frames]
    first.save(DOCS / "lesson.gif", save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    with driver.chromium() as browser, driver.serving() as server:
        screenshot(browser, server)
        animation(browser, server)
