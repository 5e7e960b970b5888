import os
from collections import defaultdict
from urllib.parse import urlparse

import pytest
from filelock import FileLock

from tests import tools
from tests.browser import driver, sites


def wipe(page):
    """Close the page, and leave its profile nothing but a warm cache."""
    tab = page.context.new_page() if page.is_closed() else page
    tab.goto("about:blank")
    session = tab.context.new_cdp_session(tab)
    for host in {urlparse(url).netloc for url in page.requests if url.startswith("http")}:
        what = {"origin": f"http://{host}", "storageTypes": "cookies,local_storage"}
        session.send("Storage.clearDataForOrigin", what)
    tab.close()


def need(there, what):
    if not there:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{what} IS MISSING")


@pytest.fixture(scope="session")
def browser():
    need(tools.has_chromium(), "CHROMIUM")
    with driver.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def node():
    need(tools.PROXY.exists(), "NPM")


@pytest.fixture(scope="session")
def server():
    with driver.serving("--release-after", 20) as server:
        yield server


@pytest.fixture(scope="session")
def site(node, tmp_path_factory):
    """A club's site under a path of its host. One of pytest's processes builds it for both."""
    own = tmp_path_factory.getbasetemp()
    shared = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "host"
    with FileLock(f"{shared}.lock"):
        if not shared.exists():
            sites.build_for_a_club(own / "mine", shared / "club" / "games")
    with sites.hosting(shared, own / "requests.log") as host:
        host.folder = shared / "club" / "games"
        host.pages = f"{host.url}/club/games/voici/render"
        yield host


@pytest.fixture(scope="session")
def idle():
    """Profiles that no test is using, by screen. A new one takes seconds to compile Voila."""
    return defaultdict(list)


@pytest.fixture
def window(browser, idle):
    """Opens pages, and in the end holds each to no script error and no request of another host."""
    pages = []

    def open_one(screen=driver.LAPTOP, **media):
        spare = idle[repr(screen)]
        profile = spare.pop() if spare else browser.new_context(**screen)
        page = driver.watched(profile.new_page())
        page.emulate_media(**media)
        page.spare = spare
        pages.append(page)
        return page

    yield open_one
    for page in pages:
        wipe(page)
        page.spare.append(page.context)
    for page in pages:
        assert page.errors == []
        own = ("http://127.0.0.1:", "blob:", "data:", "file:")
        assert [url for url in page.requests if not url.startswith(own)] == []
