"""What a person would see is wrong with a table's layout."""

from tests.browser.driver import LAPTOP, PHONE


def _window(width, height, like=LAPTOP):
    return {**like, "viewport": {"width": width, "height": height}}


SCREENS = {
    "laptop": LAPTOP,
    "phone": _window(390, 720, PHONE),
    "projector": _window(1920, 1080),
    "small-laptop": _window(1280, 720),
    "phone-on-its-side": _window(844, 390, PHONE),
    "small-phone": _window(320, 640, PHONE),
    "zoomed": _window(341, 192),  # 1366 × 768 at 400%
}
# A part that scrolls is scrolled first. Where the page may not, nothing may lie off the screen.
FAULTS = """(mayScroll) => {
  const faults = [], root = document.documentElement;
  if (root.scrollWidth > innerWidth + 1) faults.push("the page scrolls sideways");
  if (!mayScroll && root.scrollHeight > innerHeight + 1) faults.push("the page scrolls");
  const READ = `button, :not(.gk-rule) > summary, .gk-rule > summary > span, .gk-prompt,
    .gk-kicker, .gk-flag > span > *`;
  const named = (el) => (el.ariaLabel || el.textContent).trim().slice(0, 40);
  const table = document.querySelector(".gk-live .gk-tabletop") ?? document.head;
  const shown = (selector) => [...table.querySelectorAll(selector)]
    .filter((el) => el.checkVisibility() && el.getBoundingClientRect().width > 1);
  const scrolled = [root, ...shown(".gk-pans, .gk-talk, .gk-others, .gk-hand")]
    .map((el) => [el, el.scrollLeft, el.scrollTop]);
  for (const el of shown(READ)) {
    el.scrollIntoView({ block: "nearest", inline: "nearest" });
    const box = el.getBoundingClientRect();
    const [dx, dy] = [Math.min(8, box.width / 3), Math.min(8, box.height / 3)];
    const points = [[box.left + dx, box.top + dy], [box.right - dx, box.bottom - dy]];
    if (box.height > innerHeight) continue;
    const hidden = points.some(([x, y]) => !el.contains(document.elementFromPoint(x, y)));
    if (hidden) faults.push(`cut off or covered: ${named(el)}`);
    if (el.clientWidth && el.scrollWidth > el.clientWidth + 2) faults.push(`spills: ${named(el)}`);
  }
  for (const [el, left, top] of scrolled) el.scrollTo(left, top);
  for (const slot of shown(".gk-slot")) {
    const scale = slot.getBoundingClientRect().width / slot.dataset.width;
    if (scale * 13 < 11.95) faults.push(`text is too small on: ${slot.dataset.panel}`);
  }
  return faults;
}"""
IS_HIDDEN = """(el) => {
  const box = el.getBoundingClientRect();
  const points = [[box.left + 8, box.top + 6], [box.right - 8, box.bottom - 6]];
  return points.some(([x, y]) => !el.contains(document.elementFromPoint(x, y)));
}"""


def out_of_sight(page, selector):
    """The words on those parts of a table that are hidden until something is scrolled."""
    parts = page.locator(".gk-live .gk-tabletop").locator(selector)
    return parts.evaluate_all(f"(all) => all.filter({IS_HIDDEN}).map((el) => el.textContent)")


def faults_on_screen(page):
    size = page.viewport_size
    return page.evaluate(FAULTS, size["height"] < 720)
