"""Going through a lesson's screens, and what a person would see is wrong with one."""

from playwright.sync_api import expect

from tests.browser.driver import answered
from tests.browser.looking import IS_HIDDEN

LEAST_BOARD = 170  # pixels of its height that must be in view
FAULTS = """(isHidden, [leastBoard, isOpening, width]) => {
  const faults = [], root = document.documentElement, screen = document.querySelector(".gk-screen");
  const named = (el) => (el.ariaLabel || el.textContent).trim().slice(0, 40);
  const shown = (selector) => [...screen.querySelectorAll(selector)]
    .filter((el) => el.checkVisibility() && el.getBoundingClientRect().width > 1);
  if (root.scrollWidth > width + 1) faults.push("the page scrolls sideways");
  if (root.scrollHeight > innerHeight + 1) faults.push("the page scrolls");
  const always = ".gk-onward button, .gk-way > button, .gk-fitted .gk-tools button";
  const verdict = ".gk-fitted .gk-note > p";
  const task = `.jp-RenderedMarkdown > *, .gk-fitted :is(.gk-title, .gk-choices > *, .gk-holding)`;
  for (const el of shown(`${always}, ${isOpening ? task : verdict}`)) {
    if (isHidden(el)) faults.push(`cut off or covered: ${named(el)}`);
    if (el.clientWidth && el.scrollWidth > el.clientWidth + 2) faults.push(`spills: ${named(el)}`);
  }
  const [room] = shown(".gk-fitted .gk-room");
  if (!room || !isOpening) return faults;
  const view = room.getBoundingClientRect();
  const height = room.parentElement.offsetHeight;
  if (height < leastBoard) faults.push(`the board is ${height} px high`);
  for (const slot of shown(".gk-slot")) {
    const scale = slot.getBoundingClientRect().width / slot.dataset.width;
    if (scale * 13 < 11.95) faults.push(`text is too small on: ${slot.dataset.panel}`);
  }
  for (const hole of shown(".gk-dimmed svg > :not(:first-child)")) {
    const box = hole.getBoundingClientRect();
    const across = Math.min(box.right, view.right) - Math.max(box.left, view.left);
    const down = Math.min(box.bottom, view.bottom) - Math.max(box.top, view.top);
    const isSeen = across >= 0.7 * box.width && down >= 0.7 * Math.min(box.height, view.height);
    const panel = hole.closest("[data-key]").dataset.key;
    if (!isSeen) faults.push(`a lit piece is out of view on: ${panel}`);
  }
  return [...new Set(faults)];
}"""


def screen_of(page):
    """The screen that is showing, once its widget is live and has panned."""
    screen = page.locator(".gk-screen")
    expect(screen).to_have_count(1)
    expect(page.locator("#gk-preview")).to_have_count(0)
    for found in screen.locator(".gk-live").all():
        expect(found).to_contain_class("gk-ready")
        answered(found)
    page.evaluate("new Promise((go) => requestAnimationFrame(() => setTimeout(go, 20)))")
    return screen


def each_screen(page):
    """Go to each screen in turn by its address, and yield its name."""
    screen_of(page)
    for name in page.locator(".gk-slide").evaluate_all("all => all.map(el => el.dataset.name)"):
        page.evaluate("name => { location.hash = name }", name)
        expect(page.locator(".gk-screen")).to_have_attribute("data-name", name)
        screen_of(page)
        yield name


def faults_in_lesson(page, is_opening=True):
    script = f"(given) => ({FAULTS})({IS_HIDDEN}, given)"
    return page.evaluate(script, [LEAST_BOARD, is_opening, page.viewport_size["width"]])
