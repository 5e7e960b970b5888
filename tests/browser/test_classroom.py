"""What a visitor can and cannot do on our own server, and what becomes of their kernel."""

import asyncio
import json
import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect
from tornado.websocket import websocket_connect

from tests.browser.driver import (
    PATIENCE,
    choose,
    fetch,
    kernels,
    loaded,
    serving,
    visit,
    widget,
    write_page,
)
from tests.browser.kernel import Kernel, kernel_id

LESSON = "tuscany/2-turns"
NEWER_PROTOCOL = "v1.kernel.websocket.jupyter.org"


def until(page, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        page.wait_for_timeout(200)


def apart(coroutine):
    """Playwright holds this thread's event loop."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, asyncio.wait_for(coroutine, 2 * PATIENCE)).result()


def before_the_kernel(server, page):
    return fetch(f"{server.url}/voila/render/{page}.ipynb")[1].partition('"kernelId"')[0]


def pictured(server, page=LESSON):
    """A first visitor may get the prose alone, so ask until there are pictures too."""
    for _ in range(10):
        early = before_the_kernel(server, page)
        if "<polygon" in early:
            break
    return early


def test_text_and_pictures_come_before_the_kernel_has_started(server):
    early = pictured(server)
    assert "<h1>One action a turn</h1>" in early and "<polygon" in early


def test_only_voilas_own_scripts_are_fetched_ahead_for_the_next_visitor(server):
    for script in ("voila.js", "voila.js?mine", "0.voila.js"):
        fetch(f"{server.url}/voila/static/{script}")
    early = before_the_kernel(server, "play")
    assert 'as="script" href="/voila/static/voila.js"' in early
    assert "?mine" not in early and "/0.voila.js" not in early
    assert 'data-base-url="/voila/"' in early


def test_a_visitor_runs_no_code_of_their_own(server, tmp_path):
    proof = tmp_path / "ran"

    async def attempt():
        kernel = await Kernel.of_page(server.url, "play.ipynb")
        kernel.send("execute_request", {"code": f"open({str(proof)!r}, 'w')", "silent": False})
        return await kernel.do(kernel.models[1], "components", {"cards.csv": str(proof)})

    assert "is not a table" in apart(attempt())["html"] and not proof.exists()
    for method in ("POST", "PUT"):
        for path in ("/api/kernels", "/api/contents/x.ipynb", "/api/terminals", "/api/sessions"):
            assert fetch(server.url + path, method, b"{}")[0] == 404


def test_neither_the_older_protocol_nor_a_damaged_message_hangs_the_server(server):
    async def attempt():
        older = await Kernel.of_page(server.url, "play.ipynb")
        frame = await older.do(older.models[1], "hello", {})  # its pictures are binary messages
        newer = await websocket_connect(older.address + "2", subprotocols=[NEWER_PROTOCOL])
        newer.write_message(b"\xff" * 16, binary=True)
        while await newer.read_message() is not None:
            pass
        return frame

    assert apart(attempt())["canvases"]
    assert fetch(f"{server.url}/nowhere")[0] == 404


def test_a_learner_who_is_only_thinking_stays_connected(server):
    async def think():
        kernel = await Kernel.of_page(server.url, "play.ipynb")
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(42):  # past the first ping that could find the line dead
                while await kernel.socket.read_message() is not None:
                    pass

    apart(think())


def test_a_visitor_reads_no_file_but_the_pages_own(tmp_path):
    folder = tmp_path / "lessons"
    folder.mkdir()
    write_page(folder, ["1"])
    for path in (tmp_path / "outside.svg", folder / "marks.csv", folder / ".hidden.svg"):
        path.write_text("SECRET")
    (folder / "link.svg").symlink_to(tmp_path / "outside.svg")
    (folder / "picture.svg").write_text("<svg/>")
    routes = ["render", "files", "static", "labextensions", "api/themes", "api/contents", "tree"]
    routes += ["templates/gamekit/static"]
    outside = str(tmp_path / "outside.svg")
    names = ["marks.csv", ".hidden.svg", "link.svg", outside, "..%2f" * 12 + outside[1:]]
    with serving(folder) as server:
        assert fetch(f"{server.url}/voila/files/picture.svg") == (200, "<svg/>")
        for route in routes:
            for name in names:
                assert "SECRET" not in fetch(f"{server.url}/voila/{route}/{name}")[1], (route, name)
        assert fetch(f"{server.url}/voila/files/one.ipynb")[0] == 403


def test_a_visitor_sees_no_other_learners_game(window, server):
    mine, theirs = (widget(visit(window(), server, LESSON), "exercise") for _ in range(2))
    expect(choose(mine, "draw")).to_contain_class("gk-done")
    expect(theirs).not_to_contain_class("gk-done")
    own = kernel_id(mine.page.content())
    assert own not in theirs.page.content()
    assert [fetch(server.url + path)[0] for path in ("/api/kernels", "/api/sessions")] == [404, 404]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a socket's path may not fit")
def test_a_kernel_needs_no_port_that_another_program_could_take(window):
    with serving(env={"TMPDIR": "/tmp"}) as server:
        visit(window(), server, LESSON)
        (kernel,) = kernels(server)
        connection = next(word for word in kernel.cmdline() if word.endswith(".json"))
        assert json.loads(Path(connection).read_text())["transport"] == "ipc"


def test_past_the_cap_a_polite_page_retries_until_someone_leaves(window):
    with serving("--learners", 1) as server:
        first, second = visit(window(), server, LESSON), window()
        assert second.goto(f"{server.url}/voila/render/{LESSON}.ipynb").status == 503
        expect(second.locator("h1")).to_have_text("Every place is taken just now")
        first.close(run_before_unload=True)
        loaded(second)
        assert len(kernels(server)) == 1
        second.close(run_before_unload=True)
        until(window(), lambda: not kernels(server))


def test_a_learner_whose_kernel_was_let_go_picks_up_where_they_were(window):
    with serving("--release-after", 4) as server:
        page, sockets, awake = window(), [], [True]

        def line(socket):
            sockets.append((socket, socket.connect_to_server())) if awake else socket.close()

        page.route_web_socket("**/channels*", line)
        exercise = choose(widget(visit(page, server, LESSON), "exercise"), "draw")
        before = kernel_id(page.content())
        awake.clear()
        for ends in sockets:
            ends[1].close()
        until(page, lambda: not kernels(server))
        awake.append(True)
        with page.expect_navigation():
            page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(exercise).to_contain_class("gk-done")
        assert kernel_id(page.content()) != before
        page.errors.clear()  # Jupyter's own complaints about the lost line


# A terminal and a service manager signal the server's whole group.
@pytest.mark.parametrize(
    ("send", "stop"),
    [
        (os.killpg, signal.SIGINT),
        (os.killpg, signal.SIGTERM),
        (os.kill, signal.SIGTERM),
        (os.kill, signal.SIGKILL),
    ],
)
def test_a_stopped_server_leaves_nothing_behind(window, send, stop):
    with serving(start_new_session=True) as server:
        pictured(server)
        assert kernels(server)
        children = psutil.Process(server.pid).children()
        send(server.pid, stop)
        assert server.wait(PATIENCE) in (0, -signal.SIGKILL)
    until(window(), lambda: not any(c.is_running() and c.status() != "zombie" for c in children))


def test_pictures_still_come_early_once_their_painter_has_died(window):
    with serving() as server:
        pictured(server)
        children = psutil.Process(server.pid).children()
        (painter,) = (child for child in children if "spawn_main" in " ".join(child.cmdline()))
        painter.kill()
        until(window(), lambda: not painter.is_running())
        assert "gk-slot" in pictured(server, "tuscany/3-tiles").partition("</style>")[2]


def test_a_page_says_so_when_its_server_has_stopped(window):
    with serving() as server:
        exercise = widget(visit(window(), server, LESSON), "exercise")
    exercise.get_by_role("button", name="Hint").click()
    expect(exercise.page.get_by_role("alert")).to_contain_text("then reload: your place is kept")
    exercise.page.errors.clear()


def test_a_dead_kernel_and_a_failing_goal_each_get_a_sentence(window, tmp_path):
    code = "import gamekit\nfrom gamekit.widgets import *\nPage('one')"
    goal = "Exercise('Go.', gamekit.position('tuscany'), lambda m: m.moves and 1 / 0, ['draw'])"
    write_page(tmp_path, [code, goal])
    with serving(tmp_path) as server:
        page = visit(window(), server, "one")
        exercise = choose(widget(page, "exercise"), "draw")
        expect(exercise.get_by_role("alert")).to_contain_text("Something went wrong")
        assert "Traceback" not in page.inner_text("body")
        kernels(server)[0].kill()
        exercise.get_by_role("button", name="Hint").click()
        expect(page.locator(".gk-banner")).to_contain_text("reload")
        page.errors.clear()
