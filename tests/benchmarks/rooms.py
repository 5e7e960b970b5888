"""Rooms: real websocket clients on loopback, with the teacher in Chromium."""

import asyncio
import contextlib
import html
import json
import os
import random
import re
import secrets
import tempfile
import threading
import time
from statistics import median

import psutil
from tornado.websocket import websocket_connect

from tests.benchmarks.report import heading, percentile, row
from tests.browser import driver
from tests.browser.lessons import screen_of
from tests.browser.looking import SCREENS
from tests.browser.test_rooms import from_the_dock, join, live

CLASS = 200
GAP = 3  # seconds between one learner's clicks
SECONDS = 30
CASTS = 20
SEEN = {"width": 300, "wide": False, "calm": False}
MOVES = re.compile(r'data-do="move" data-arg="([^"]*)"')


class Client:
    """It reads a frame only when it needs it, so as to leave the two cores to the server."""

    def __init__(self):
        self.arrivals = []
        self.answered = asyncio.Event()
        self.view = self.sent = 0
        self.frame = {}
        self.unread = None

    async def join(self, server, code, name):
        address = server.url.replace("http", "ws") + "/rooms/socket"
        self.socket = await websocket_connect(address, on_message_callback=self.hear)
        entry = {"enter": "join", "code": code, "token": secrets.token_hex(16), "seen": SEEN}
        self.socket.write_message(json.dumps(entry))
        await self.answered.wait()
        await self.send("join", name)

    def hear(self, text):
        self.arrivals.append(time.time())
        if text is None or (self.answered.is_set() and text.startswith(f'{{"view": {self.view},')):
            self.unread = text
            return
        self.unread = None
        envelope = json.loads(text)
        self.frame = envelope["frame"]
        if envelope["view"] != self.view:
            self.view = envelope["view"]
            self.sent = 0
            self.post("hello", SEEN)
        elif self.frame["answered"] == self.sent:
            self.answered.set()

    def latest(self):
        if self.unread:
            self.frame = json.loads(self.unread)["frame"]
            self.unread = None
        return self.frame

    def post(self, name, *args):
        self.sent += 1
        self.answered.clear()
        numbers = {"number": self.sent, "stamp": self.latest()["stamp"], "view": self.view}
        self.socket.write_message(json.dumps({"do": name, "args": args, **numbers}))

    async def send(self, name, *args):
        """The seconds until it is answered."""
        began = time.time()
        self.post(name, *args)
        await self.answered.wait()
        return time.time() - began

    async def click(self):
        """A move if one is on offer, or else another button. It is lost if nothing changes."""
        before = self.latest()
        moves = MOVES.findall(before["html"])
        if moves:
            seconds = await self.send("move", html.unescape(random.choice(moves)))
        elif 'data-do="again"' in before["html"] or "Well done" in before["html"]:
            seconds = await self.send("again")
        else:
            seconds = await self.send("tab", "Rivals" if self.sent % 2 else "")
        is_lost = moves and (self.frame["html"], self.frame["stamp"]) == (
            before["html"],
            before["stamp"],
        )
        return seconds, bool(is_lost) and "Not allowed" not in self.frame["html"]

    async def keep_clicking(self, gap):
        clicks = []
        await asyncio.sleep(random.uniform(0, gap))
        until = time.time() + SECONDS
        while time.time() < until:
            clicks.append(await self.click())
            await asyncio.sleep(max(0, gap - clicks[-1][0]))
        return clicks


@contextlib.contextmanager
def clients_loop():
    """Gives the function that runs coroutines side by side, in a thread of their own."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()

    async def together(jobs):
        return await asyncio.gather(*jobs)

    yield lambda jobs: asyncio.run_coroutine_threadsafe(together(jobs), loop).result()
    loop.call_soon_threadsafe(loop.stop)


def on_screen(teacher, server, lesson, name):
    return screen_of(driver.visit(teacher, server, lesson, f"#{name}", in_screens=True))


def following(teacher, server, clients):
    screen = on_screen(teacher, server, "caylus/7b-prestige", "a-whole-turn")
    from_the_dock(teacher, "Show")
    time.sleep(3)
    delays = []
    for _ in range(CASTS):
        heard = [len(client.arrivals) for client in clients]
        step = "el => { const now = Date.now(); el.click(); return now / 1000 }"
        clicked = screen.locator("[data-do=next]").evaluate(step)
        time.sleep(1)
        delays += [one.arrivals[at] - clicked for one, at in zip(clients, heard, strict=True)]
    teacher.evaluate("sessionStorage.clear()")
    return percentile(delays, 0.95)


def clicking(run, clients):
    """Few clients click more often, so that there are enough clicks to count."""
    time.sleep(6)
    gap = GAP if len(clients) == CLASS else GAP / 10
    clicks = [click for own in run([one.keep_clicking(gap) for one in clients]) for click in own]
    return percentile([seconds for seconds, _ in clicks], 0.95), sum(lost for _, lost in clicks)


def trying(teacher, server, run, clients):
    on_screen(teacher, server, "caylus/3-provost", "the-provost-stops-the-road")
    live(teacher, "teacher")
    from_the_dock(teacher, "Try").locator(".gk-tile").first.wait_for()
    return clicking(run, clients)


def playing(teacher, run, clients):
    dock = from_the_dock(teacher, "Play")
    driver.press(driver.pick(dock, "Start from", "4"), "Deal")
    return clicking(run, clients)


def megabytes(process):
    return process.memory_full_info().pss / 1e6


def scanning(browser, server, teacher, address):
    """From a first visit to its first answered tap: in a room, and in a lesson."""
    on_screen(teacher, server, "caylus/3-provost", "the-provost-stops-the-road")
    from_the_dock(teacher, "Try").locator(".gk-tile").first.wait_for()
    ways = {
        "room": lambda page, at: join(page, address, f"Late {at}"),
        "lesson": lambda page, _: page.goto(f"{server.url}/voila/render/caylus/3-provost.ipynb"),
    }
    times = {name: [] for name in ways}
    for at in range(3):
        for name, way in ways.items():
            page = driver.new_page(browser, SCREENS["phone"])
            began = time.time()
            way(page, at)
            page.locator(".gk-screen .gk-ready [data-do=hint]").dispatch_event("click")
            page.wait_for_function("document.querySelector('.gk-screen .gk-note')")
            times[name].append(time.time() - began)
            page.context.close()
    return median(times["room"]), median(times["lesson"])


def measure(browser, size):
    """A fresh server, with a class of this size."""
    with (
        tempfile.TemporaryDirectory() as data,
        driver.serving(env={**os.environ, "GAMEKIT_DATA": data}) as server,
        clients_loop() as run,
    ):
        teacher = driver.new_page(browser)
        teacher.goto(f"{server.url}/room")
        address = live(teacher, "teacher").get_by_role("link", name="/join/").get_attribute("href")
        clients = [Client() for _ in range(size)]
        for at, client in enumerate(clients):
            run([client.join(server, address.rpartition("/")[2], f"Learner {at}")])
        figures = {"following": following(teacher, server, clients)}
        figures["trying"] = trying(teacher, server, run, clients)
        figures["playing"] = playing(teacher, run, clients)
        figures["memory"] = megabytes(psutil.Process(server.pid))
        figures["kernel"] = max(map(megabytes, driver.kernels(server)))
        if size == 1:
            figures["scanning"] = scanning(browser, server, teacher, address)
        teacher.context.close()
        return figures


def run(games):
    with driver.chromium() as browser:
        one = measure(browser, 1)
        many = measure(browser, CLASS)
    heading(f"A room of {CLASS} on Caylus, against a room of one: 95th percentiles")
    detail = f"{many['following'] * 1000:.0f} ms; one {one['following'] * 1000:.0f} ms"
    row("teacher's click to a frame", many["following"] / one["following"], detail, at_most=3)
    for name in ("trying", "playing"):
        (slow, lost), (alone, _) = many[name], one[name]
        detail = f"{slow * 1000:.0f} ms; one {alone * 1000:.0f} ms"
        row(f"{name}, a click", slow / alone, detail, at_most=2)
        row(f"{name}, clicks lost", lost, unit="", at_most=0)
    each = (many["memory"] - one["memory"]) / (CLASS - 1)
    detail = f"{each:.2f} MB; a kernel {one['kernel']:.0f} MB"
    row("memory per member", each / one["kernel"], detail, at_most=0.02)
    room, lesson = one["scanning"]
    row(
        "scan to first answered tap",
        room / lesson,
        f"{room:.1f} s; a lesson {lesson:.1f} s",
        at_most=0.5,
    )
