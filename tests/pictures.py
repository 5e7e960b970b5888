"""Screenshots to look at: python -m tests.pictures GAME FOLDER [--players 2 4] [--at 0.5] …

With --sprites, the game's sprite sheet. With --pages, those pages whole. With --lessons, a sheet
of each one's screens, which --shown takes after Show me. Otherwise its table.
"""

import argparse
import io
import math
from pathlib import Path

from PIL import Image

from gamekit.games import find
from gamekit.scene import Text, sprite, sprite_names
from gamekit.scene.svg import shapes_svg, standalone
from tests.browser import driver
from tests.browser.lessons import each_screen, faults_in_lesson, screen_of
from tests.browser.looking import SCREENS, faults_on_screen
from tests.support import finished


def sheet(browser, game, folder):
    find(game)
    shapes = []
    names = sprite_names(game)
    for at, name in enumerate(names):
        x = 60 + at % 10 * 120
        y = 50 + at // 10 * 110
        drawn = sprite(name, x, y, 100, "#2d6cbf")
        shapes += [sprite(name, x, y, min(100, 8000 / drawn.h), "#2d6cbf"), Text(x, y + 50, name)]
    page = browser.new_page(viewport={"width": 1220, "height": 100})
    page.set_content(standalone(shapes_svg(1200, 110 * (len(names) // 10 + 1), shapes)))
    page.screenshot(path=folder / f"{game}-sprites.png", full_page=True)


def moment(game, players, share):
    """About that far through a game between easy bots, at a real choice."""
    whole = finished(game, players)
    move = round(whole.moves * share)
    while move < whole.moves and len(whole.at(move).legal_actions()) < 2:
        move += 1
    return whole.at(move)


def shoot(page, path, **how):
    page.wait_for_timeout(700)
    page.screenshot(path=path, scale="css", **how)
    print(path, *page.errors, *([] if how else faults_on_screen(page)), sep="\n  ")


def tables(page, server, screen, wanted):
    table = driver.widget(driver.visit(page, server, "play", f"?game={wanted.game}"), "table")
    for players in wanted.players:
        for share in wanted.at:
            driver.sit_down(table, moment(wanted.game, players, share))
            name = f"{wanted.game}-{screen}-{players}p-{share:g}"
            shoot(page, wanted.folder / f"{name}.png")
            for tab in wanted.tabs:
                if table.locator(f'.gk-tab[data-key="{tab}"]').count():
                    driver.press(table, tab)
                    shoot(page, wanted.folder / f"{name}-{tab}.png")


def pages(page, server, screen, wanted):
    for name in wanted.pages:
        driver.visit(page, server, name, f"?game={wanted.game}")
        for found in page.locator(".gk-live").all():
            found.scroll_into_view_if_needed()
            page.wait_for_timeout(250)
        page.evaluate("scrollTo(0, 0)")
        shoot(page, wanted.folder / f"{name.replace('/', '-')}-{screen}.png", full_page=True)


def contact_sheet(shots):
    width, height = shots[0].size
    columns = min(len(shots), 5 if width < height else 2)
    rows = math.ceil(len(shots) / columns)
    whole = Image.new("RGB", (columns * (width + 8), rows * (height + 8)), "grey")
    for at, shot in enumerate(shots):
        whole.paste(shot, (at % columns * (width + 8), at // columns * (height + 8)))
    return whole


def lessons(page, server, screen, wanted):
    for lesson in wanted.lessons:
        driver.visit(page, server, f"{wanted.game}/{lesson}", in_screens=True)
        shots = []
        for name in each_screen(page):
            reveals = page.locator(".gk-screen [data-reveals]")
            if wanted.shown and reveals.count():
                reveals.click()
                screen_of(page)
            page.wait_for_timeout(200)
            shots.append(Image.open(io.BytesIO(page.screenshot(scale="css"))))
            for fault in faults_in_lesson(page, not wanted.shown):
                print(f"{lesson}#{name} on a {screen}: {fault}")
        path = wanted.folder / f"{wanted.game}-{lesson}-{screen}.png"
        contact_sheet(shots).save(path)
        print(path, *page.errors)


def parser():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--players", type=int, nargs="+", default=[3])
    parser.add_argument("--at", type=float, nargs="+", default=[0.5], help="0 to 1 of a game")
    parser.add_argument("--screens", nargs="+", choices=SCREENS, default=["laptop", "phone"])
    parser.add_argument("--tabs", nargs="+", default=[], help="open these too")
    parser.add_argument("--pages", nargs="+", default=[], help="such as caylus/1-setup")
    parser.add_argument("--lessons", nargs="+", default=[], help="such as 1-setup")
    parser.add_argument("--shown", action="store_true")
    parser.add_argument("--sprites", action="store_true")
    parser.add_argument("--dark", action="store_true")
    return parser


def main():
    wanted = parser().parse_args()
    wanted.folder.mkdir(parents=True, exist_ok=True)
    with driver.chromium() as browser:
        if wanted.sprites:
            sheet(browser, wanted.game, wanted.folder)
            return
        with driver.serving() as server:
            for screen in wanted.screens:
                theme = "dark" if wanted.dark else "light"
                page = driver.new_page(browser, SCREENS[screen], color_scheme=theme)
                if wanted.lessons:
                    page.emulate_media(reduced_motion="reduce")
                    lessons(page, server, screen, wanted)
                else:
                    (pages if wanted.pages else tables)(page, server, screen, wanted)
                page.context.close()


if __name__ == "__main__":
    main()
