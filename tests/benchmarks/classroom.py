"""A class on one server, driven through its websockets on loopback."""

import asyncio
import html
import random
import re
import time
from concurrent.futures import ThreadPoolExecutor

import psutil

from tests.benchmarks import pages
from tests.benchmarks.report import heading, percentile, row
from tests.browser import driver
from tests.browser.kernel import Kernel

LEARNERS, ARRIVAL, PAUSE, MINUTES = 30, 60, 3, 5


async def seated(server, game):
    kernel = await Kernel.of_page(server.url, f"play.ipynb?game={game}")
    await kernel.do(kernel.models[1], "hello", {"scale": 2, "width": 390})
    return kernel


async def click(kernel, dice):
    """Seconds to the answer."""
    moves = re.findall(r'data-do="move" data-arg="([^"]*)"', kernel.frame["html"])
    action = ["move", html.unescape(dice.choice(moves))] if moves else ["ping"]
    began = time.perf_counter()
    await kernel.do(kernel.models[1], *(["new"] if kernel.frame["done"] else action))
    return time.perf_counter() - began


async def learner(server, game, number, clicks, delay=0, pause=PAUSE):
    """The time of each click; None for one that was lost."""
    await asyncio.sleep(delay)
    kernel, dice, times = await seated(server, game), random.Random(number), []
    for _ in range(clicks):
        await asyncio.sleep(pause * dice.uniform(0.8, 1.2))
        try:
            times.append(await asyncio.wait_for(click(kernel, dice), 30))
        except TimeoutError:
            times.append(None)
    kernel.socket.close()
    return times


async def flat(server, game):
    kernel, dice, marks = await seated(server, game), random.Random(0), []
    for clicks in (200, 1000):
        for _ in range(clicks):
            await click(kernel, dice)
        marks.append(pages.memory(server))
    kernel.socket.close()
    return marks


async def everyone(server, games, count):
    clicks = MINUTES * 60 // PAUSE
    jobs = (
        learner(server, games[n % len(games)], n, clicks, n * ARRIVAL / count) for n in range(count)
    )
    return await asyncio.gather(*jobs)


def memory(games):
    heading("Memory (PSS) after 1,000 more clicks, against that after the first 200")
    for game in games:
        with driver.serving() as server:
            before, after = asyncio.run(flat(server, game))
        row(game, after / before, f"{before:.1f} MB, then {after:.1f} MB", at_most=1.05)


def run(games):
    heading(f"{LEARNERS} learners for {MINUTES} minutes: 95th percentile, against one alone")
    with driver.serving() as server:
        alone = {game: asyncio.run(learner(server, game, 0, 80, pause=0.3)) for game in games}
    with driver.serving() as server, ThreadPoolExecutor(1) as pool, driver.chromium() as browser:
        crowd = pool.submit(asyncio.run, everyone(server, games, LEARNERS - 1))
        page = driver.new_page(browser)
        page.add_init_script(pages.CLOCK)
        table = driver.widget(driver.visit(page, server, "play", f"?game={games[0]}"), "table")
        seen = []
        for turn in range(MINUTES * 60 // PAUSE):
            page.wait_for_timeout(PAUSE * 1000)
            seen.append(pages.play_a_move(page, table, turn))
        family = [psutil.Process(server.pid), *psutil.Process(server.pid).children()]
        used = sum(process.memory_full_info().pss for process in family) / 1e6
        times = crowd.result()
    for at, game in enumerate(games):
        theirs = [one for own in times[at :: len(games)] for one in own]
        slow, base = percentile(list(filter(None, theirs)), 0.95), percentile(alone[game], 0.95)
        detail = f"{1000 * slow:.0f} ms; alone {1000 * base:.0f} ms; {theirs.count(None)} lost"
        row(game, slow / base, detail + f" of {len(theirs)}", at_most=2)
    row("the browser among them", percentile(list(filter(None, seen)), 0.95), unit="ms")
    row("the whole server, per learner", used / LEARNERS, f"{used:.0f} MB in all", unit="MB")
