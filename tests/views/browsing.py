"""A browser with tabs, without the browser: it shows frames, keeps storage and presses buttons.

Its storage follows gamekit/web/storage.js, which tests/browser/test_nothing_lost.py tries for real.
"""

import json
import re
from urllib.parse import urlencode

from bs4 import BeautifulSoup

from gamekit.core import saved
from gamekit.games import find
from gamekit.views.view import OUR_FAULT

PLAY_PAGE = "http://192.0.2.1:8866/voila/render/play.ipynb"


def words(element):
    return " ".join(element.get_text(" ").split())


class Browser:
    def __init__(self, local=None):
        self.local = dict(local or {})
        self.progress = {}

    def open(self, make, page="play", query="", fragment=""):
        """A new tab, on a page with the one widget that `make` gives."""
        return Tab(self, make, page, query, fragment)


class Tab:
    """It hears of other tabs' changes only with its next message, or on `look`."""

    def __init__(self, browser, make, page, query, fragment):
        self.browser = browser
        self.make = make
        self.page = page
        self.session = {}
        self.visit(query, fragment)

    def visit(self, query="", fragment=""):
        self.query = query
        self.view = self.make()
        self.view.finish_work()
        self.told = {"local": {}, "session": {}}
        self.refused = {}
        self.show(self.view.next_frame())
        where = {"page": self.page, "query": query, "fragment": fragment, "address": PLAY_PAGE}
        return self.send("hello", where)

    def reload(self):
        return self.visit(self.query)

    def look(self):
        return self.send("ping")

    # Messages and frames

    def report(self):
        report = {"refused": self.refused, "progress": self.browser.progress}
        self.refused = {}
        watched = re.compile("|".join(self.frame["watches"]))
        for area, texts in (("local", self.browser.local), ("session", self.session)):
            now = {key: text for key, text in texts.items() if watched.search(key)}
            keys = now.keys() | self.told[area].keys()
            report[area] = {k: texts.get(k) for k in keys if texts.get(k) != self.told[area].get(k)}
            self.told[area] |= report[area]
        return report

    def send(self, name, *args, files=(), meanwhile=None):
        """`meanwhile` happens after the message has left, and before its answer comes."""
        message = {"do": name, "args": list(args), "stamp": self.frame["stamp"], **self.report()}
        self.view.receive(json.loads(json.dumps(message)), files)
        self.view.finish_work()
        if meanwhile:
            meanwhile()
        self.show(self.view.next_frame())
        return self.look() if self.refused else self

    def show(self, frame):
        self.frame = frame = json.loads(json.dumps(frame))
        assert OUR_FAULT not in frame["html"]
        self.soup = BeautifulSoup(re.sub(r"<svg.*?</svg>", "", frame["html"]), "html.parser")
        for area, texts in (("session", self.session), ("local", self.browser.local)):
            for key, was, now in frame.get(area, ()):
                self.told[area][key] = now
                if area == "local" and texts.get(key) not in (was, now):
                    self.refused |= {} if now is None else {key: now}
                elif now is None:
                    texts.pop(key, None)
                else:
                    texts[key] = now
        if "query" in frame:
            self.query = "?" + urlencode(frame["query"])
        if self.browser.progress:
            self.browser.progress = frame.get("carried", self.browser.progress)
        self.browser.progress = frame.get("progress", self.browser.progress)

    # What the person sees

    @property
    def text(self):
        return words(self.soup)

    @property
    def alert(self):
        return " ".join(map(words, self.soup.select("[role=alert]")))

    def buttons(self):
        found = self.soup.select("button[data-do]:not([disabled])")
        return [(one.get("aria-label") or words(one), one) for one in found]

    def offers(self, label):
        return any(name == label for name, _ in self.buttons())

    def control(self, label):
        for one in self.soup.select("input, select, textarea"):
            wrapper = one.find_parent("label")
            caption = wrapper and (wrapper.find("span") or wrapper)
            if label in (one.get("aria-label"), caption and words(caption)):
                return one
        raise AssertionError(f"No box is labelled {label!r} in: {self.text}")

    def value(self, label):
        box = self.control(label)
        if box.name == "select":
            return (box.select_one("[selected]") or box.option)["value"]
        return box.get_text().removeprefix("\n") if box.name == "textarea" else box["value"]

    def shelf(self):
        """The names under My games or My demos, in order."""
        if label := next((name for name, _ in self.buttons() if name.startswith("Show all")), ""):
            self.press(label)
        return [words(name) for name in self.soup.select(".gk-shelved strong")]

    def moves(self):
        return [one["data-arg"] for one in self.soup.select("button[data-do=move]")]

    # What the person does

    def use(self, control, *value, **more):
        arg = [control["data-arg"]] if control.has_attr("data-arg") else []
        return self.send(control["data-do"], *arg, *value, **more)

    def press(self, label, **more):
        found = [one for name, one in self.buttons() if name == label]
        assert found, f"No button {label!r} among {[name for name, _ in self.buttons()]}"
        return self.use(found[0], **more)

    def enter(self, label, value):
        box = self.control(label)
        if form := box.find_parent("form"):
            return self.use(form, str(value))
        return self.use(box, value if isinstance(value, bool) else str(value))

    def upload(self, label, files):
        return self.send(self.control(label)["data-do"], *files, files=list(files.values()))

    def download(self, label):
        return self.press(label).frame["download"]["text"].encode()

    def uncover(self):
        if cover := next((name for name, _ in self.buttons() if name.startswith("I am ")), ""):
            self.press(cover)
        return self

    def move(self, notation=None, **more):
        """Make that move or the first on offer, and confirm it if asked."""
        notation = notation or self.uncover().moves()[0]
        assert notation in self.uncover().moves(), self.text
        self.send("move", notation, **more)
        if any(name.startswith("Confirm:") for name, _ in self.buttons()):
            self.send("move", notation)
        return self

    def play(self, moves):
        for _ in range(moves):
            self.move()
        return self

    def game(self):
        """The game on the table, as its file has it."""
        return saved.loads(self.download("Download this game"), find)
