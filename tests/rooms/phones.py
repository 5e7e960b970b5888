"""Phones on real websockets, with no browser, and the rooms' handlers in a thread."""

import asyncio
import contextlib
import json
import re
import secrets
import sys
import threading
import time
from concurrent.futures import Future

import websocket
from bs4 import BeautifulSoup
from tornado.web import Application

from gamekit.server.rooms.house import House
from gamekit.server.rooms.pages import routes
from gamekit.views.notebooks import NOTEBOOKS, run
from gamekit.views.offers import main_line
from gamekit.views.view import OUR_FAULT
from tests.browser.driver import PATIENCE, free_port
from tests.views.browsing import Tab, words

SEEN = {"width": 300, "wide": False, "calm": True}


class Rooms:
    """`call` runs a function on the server's own loop."""

    def __init__(self):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        self.house = self.call(House, NOTEBOOKS, "/voila/render/")
        application = Application(routes(self.house, "/"))
        self.server = self.call(application.listen, self.port, "127.0.0.1")

    def call(self, function, *args):
        async def work():
            return function(*args)

        done: Future = asyncio.run_coroutine_threadsafe(work(), self.loop)
        return done.result(PATIENCE)

    def close(self):
        self.call(self.server.stop)
        self.call(self.house.close)
        self.loop.call_soon_threadsafe(self.loop.stop)


class Phone(Tab):
    """It reads as a `Tab` does. `heard` is all that its socket has received."""

    def __init__(self, server, enter, token=None, **entry):
        self.server = server
        self.token = token or secrets.token_hex(16)
        self.entry = {"enter": enter, "token": self.token, "seen": SEEN, **entry}
        self.heard = []
        self.orders = {}
        self.connect()

    def connect(self):
        self.view = self.sent = 0
        self.refused = self.warning = ""
        self.frame = {"answered": 0}
        address = self.server.url.replace("http", "ws") + "/rooms/socket"
        self.socket = websocket.create_connection(
            address, timeout=PATIENCE / 2, http_no_proxy=["*"]
        )
        self.socket.send(json.dumps(self.entry))
        self.listen()
        return self.settle()

    def close(self):
        self.socket.close()

    def again(self):
        """Another tab of the same browser."""
        entry = {key: value for key, value in self.entry.items() if key not in ("token", "seen")}
        return Phone(self.server, token=self.token, **entry)

    def listen(self):
        text = self.socket.recv()
        self.heard.append(text)
        envelope = json.loads(text or '{"refused": "The line was closed."}')
        self.refused = envelope.get("refused", "")
        self.warning = envelope.get("warning", self.warning)
        if "frame" not in envelope:
            return
        self.frame = frame = envelope["frame"]
        self.orders |= frame
        self.title = envelope["title"]
        self.code = envelope["code"]
        if self.entry["enter"] == "invite":
            self.entry = {**self.entry, "enter": "join", "code": self.code}
        assert OUR_FAULT not in frame["html"]
        self._soup = None
        if envelope["view"] != self.view:
            self.view = envelope["view"]
            self.sent = 0
            self.post("hello", SEEN)

    @property
    def soup(self):
        if self._soup is None:
            html = re.sub(r"<svg.*?</svg>", "", self.frame["html"])
            self._soup = BeautifulSoup(html, "html.parser")
        return self._soup

    def post(self, name, *args):
        self.sent += 1
        numbers = {"number": self.sent, "stamp": self.frame["stamp"], "view": self.view}
        message = json.dumps({"do": name, "args": args, **numbers})
        self.socket.send(message)
        return message

    def settle(self):
        while not self.refused and self.frame["answered"] < self.sent:
            self.listen()
        return self

    def send(self, name, *args):
        self.post(name, *args)
        return self.settle()

    def until(self, wanted):
        """Wait for these words, or until a function of the phone is true."""
        is_there = wanted if callable(wanted) else lambda phone: wanted in phone.text
        try:
            while not is_there(self.settle()):
                assert not self.refused, self.refused
                self.listen()
        except websocket.WebSocketTimeoutException:
            raise AssertionError(f"{wanted} never came: {self.text}") from None
        return self

    def look(self):
        """Hear all that is on its way."""
        time.sleep(0.02)
        return self.send("ping")

    def move(self, notation=None):
        notation = notation or self.moves()[0]
        self.send("move", notation)
        if any(name.startswith("Confirm:") for name, _ in self.buttons()):
            self.send("move", notation)
        return self

    def texts(self, selector):
        return [words(found) for found in self.soup.select(selector)]


def unhurried_server(port):
    """The command for `gamekit serve`, letting a phone tap faster than a person can."""
    code = "import gamekit.cli, gamekit.views.room.limits as limits\n"
    code += "limits.MESSAGES_A_SECOND = 10_000\n"
    code += f"gamekit.cli.main(['serve', '--no-browser', '--port', '{port}'])"
    return [sys.executable, "-c", code]


def joined(server, code, name):
    return Phone(server, "join", code=code).enter("Your name", name)


def friends(server, match, seats, names=("Ana", "Bo", "Cy", "Di")):
    """Everyone with a seat, once all have joined. The first invited the others."""
    invitation = {"game": main_line(match), "seats": seats}
    first = Phone(server, "invite", invitation=invitation).enter("Your name", names[0])
    others = [joined(server, first.code, name) for name in names[1 : seats.count("phone") + 1]]
    return [
        phone.until(lambda phone: phone.soup.select(".gk-tabletop")) for phone in (first, *others)
    ]


def lesson_offer(page, heading):
    """What the widget under that heading hands over, with what web/dock.js adds."""
    is_under = False
    for markdown, views in run(NOTEBOOKS / f"{page}.ipynb"):
        is_under = heading in markdown if markdown else is_under
        for view in views if is_under else ():
            view.html()
            return {**view.offer(), "page": page, "heading": heading, "tasks": [view.key]}
    raise AssertionError(f"{page} has no heading {heading}")


@contextlib.contextmanager
def rooms_in_a_thread():
    rooms = Rooms()
    try:
        yield rooms
    finally:
        rooms.close()
