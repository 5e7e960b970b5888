"""The served pages wherever they are hosted, and in browsers that are old or slow."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gamekit.cli import main
from gamekit.views.notebooks import NOTEBOOKS
from tests.browser.conftest import need
from tests.browser.driver import (
    PHONE,
    choose,
    fetch,
    free_port,
    loaded,
    running,
    serving,
    visit,
    widget,
)
from tests.browser.lessons import screen_of
from tests.browser.test_rooms import from_the_dock, join, live

LESSON = "tuscany/2-turns"
LOCATION = Path(__file__).parents[2] / "deploy" / "nginx.conf"
NGINX = """
daemon off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    server {{ listen 127.0.0.1:{port}; {location} }}
}}
"""
SLOW_MODULES = """{
  const read = URL.createObjectURL;
  const wait = "await new Promise((go) => setTimeout(go, 2500));";
  let isFirst = true;
  URL.createObjectURL = (blob) => {
    const slowed = isFirst ? new Blob([wait, blob], { type: blob.type }) : blob;
    isFirst = false;
    return read(slowed);
  };
}"""
# The widget manager looks for a model every 100 ms. This phone is too busy for that, at first.
BUSY_PHONE = """if (performance.getEntriesByType("navigation")[0].type !== "reload") {
  const later = setTimeout;
  window.setTimeout = (work, delay, ...rest) => later(work, delay === 100 ? 4000 : delay, ...rest);
}"""


def nginx(folder, server):
    need(shutil.which("nginx"), "NGINX")
    port = free_port()
    location = LOCATION.read_text().replace("http://127.0.0.1:8866", server.url)
    (folder / "nginx.conf").write_text(NGINX.format(port=port, location=location))
    return running(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "errors.log"], port)


def test_under_a_prefix_behind_nginx(window, tmp_path):
    data = {"GAMEKIT_DATA": str(tmp_path)}
    with serving("--base-url", "games", env=data) as server, nginx(tmp_path, server) as front:
        teacher, learner = window(), window(PHONE)
        teacher.goto(f"{front.url}/games/")
        loaded(teacher).locator(".gk-more > summary").click()
        teacher.get_by_role("link", name="Open a room").first.click()
        address = live(teacher, "teacher").get_by_role("link", name="/join/").get_attribute("href")
        join(learner, address, "Bo")
        teacher.goto(f"{front.url}/games/voila/render/{LESSON}.ipynb")
        screen_of(loaded(teacher))
        from_the_dock(teacher, "Try")
        expect(choose(live(learner, "exercise"), "draw")).to_contain_text("Well done.")
        status, missing = fetch(f"{front.url}/games/nothing")
        assert status == 404 and 'href="/games/"' in missing
        for page in (teacher, learner):
            asked = [url for url in page.requests if url.startswith("http")]
            assert [url for url in asked if not url.startswith(f"{front.url}/games/")] == []
            page.goto("about:blank")


@pytest.mark.parametrize("prefix", ["https://example.org/games/", "/my games/", "/../"])
def test_a_prefix_is_a_plain_path(prefix, capsys):
    assert main(["serve", "--base-url", prefix]) != 0
    assert "such as /games/" in capsys.readouterr().err


def test_links_and_progress_where_the_whole_checkout_is_served_as_on_binder(window):
    port, page = free_port(), window()
    flags = ["--no-browser", f"--port={port}", "--template=gamekit"]
    env = {"JUPYTER_PATH": str(NOTEBOOKS.parent / "gamekit" / "pages" / "jupyter")}
    command = [sys.executable, "-m", "voila", ".", *flags]
    with running(command, port, cwd=NOTEBOOKS.parent, env=env, stderr=subprocess.DEVNULL) as binder:
        exercise = widget(visit(page, binder, f"notebooks/{LESSON}"), "exercise")
        expect(choose(exercise, "draw")).to_contain_class("gk-done")
        assert LESSON in page.evaluate("JSON.parse(localStorage['gamekit.progress']).pages")
        page.locator(".gk-brand").click()
        page.wait_for_url("**/voila/render/notebooks/index.ipynb")
        expect(widget(loaded(page), "home")).to_contain_text("Continue")
        page.goto("about:blank")


def test_a_slow_phone_with_ios_16_gets_its_lesson(window, server):
    page = window(PHONE)
    page.add_init_script("delete AbortSignal.any;" + SLOW_MODULES)
    exercise = widget(visit(page, server, LESSON), "exercise")
    expect(choose(exercise, "draw")).to_contain_text("Well done.")
    expect(page.get_by_text("too old")).to_have_count(0)


def test_a_page_whose_widgets_came_a_moment_too_late_starts_again(window, server):
    page = window(PHONE)
    page.add_init_script(BUSY_PHONE)
    exercise = widget(visit(page, server, LESSON), "exercise")
    expect(choose(exercise, "draw")).to_contain_text("Well done.")


def test_an_older_browser_is_told_so(window, server):
    page = window(PHONE)
    page.add_init_script("CSS.supports = () => false")
    for address in (f"voila/render/{LESSON}.ipynb", "join"):
        page.goto(f"{server.url}/{address}", wait_until="commit")
        expect(page.get_by_role("alert")).to_contain_text("They need iOS 16")
