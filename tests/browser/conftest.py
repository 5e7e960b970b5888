import os

import pytest

from tests import tools
from tests.browser import driver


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


@pytest.fixture
def window(browser):
    """Opens pages, and in the end holds each to no script error and no request of another host."""
    pages = []

    def open_one(screen=driver.LAPTOP, **context):
        pages.append(driver.new_page(browser, screen, **context))
        return pages[-1]

    yield open_one
    for page in pages:
        page.context.close()
    for page in pages:
        assert page.errors == []
        own = ("http://127.0.0.1:", "blob:", "data:", "file:")
        assert [url for url in page.requests if not url.startswith(own)] == []
