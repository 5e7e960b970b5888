"""A real server on loopback, without a browser."""

import asyncio
import inspect
import re
import resource
import subprocess
import sys
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from tornado.httpclient import HTTPClientError
from tornado.websocket import websocket_connect
from voila import notebook_renderer

from gamekit.server.admission import FILES_PER_PAGE
from gamekit.server.templates import Exporter
from tests.browser.driver import PATIENCE, fetch, free_port, kernels, running, serving, write_page
from tests.browser.kernel import Kernel

GONE = "11111111-1111-1111-1111-111111111111"  # the kernel of a page from before a restart


def apart(coroutine):
    """Playwright may hold this thread's event loop."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, asyncio.wait_for(coroutine, PATIENCE)).result()


def page(server, name="one"):
    return fetch(f"{server.url}/voila/render/{name}.ipynb")


@pytest.fixture
def lessons(tmp_path):
    (tmp_path / "lessons").mkdir()
    write_page(tmp_path / "lessons", ["1"], "First words")
    return tmp_path / "lessons"


def open_files_limited(soft, hard):
    return lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


def test_the_limit_on_open_files_is_raised_for_every_place(lessons):
    async def three_pages():
        return [await Kernel.of_page(server.url, "one.ipynb") for _ in range(3)]

    with serving(lessons, preexec_fn=open_files_limited(40, 4096)) as server:
        process = psutil.Process(server.pid)
        before = process.num_fds()
        pages = apart(three_pages())
        assert 40 < process.num_fds() < before + len(pages) * FILES_PER_PAGE


def test_a_limit_that_cannot_be_raised_means_fewer_places_and_no_hang(lessons):
    limit = open_files_limited(100, 100)
    with serving(lessons, preexec_fn=limit, stdout=subprocess.PIPE, text=True) as server:
        assert "enough for 1 page at once" in server.stdout.readline()
        assert [page(server)[0], page(server)[0]] == [200, 503]


def test_a_folder_is_served_as_it_is_now(lessons):
    with serving(lessons, stdout=subprocess.PIPE, text=True) as server:
        assert "First words" in page(server)[1]
        write_page(lessons, ["1"], "Other words")
        html = page(server)[1]
        assert html.count("Other words") == 2 and "First words" not in html  # preview and page
        (lessons / "one.ipynb").rename(lessons / "two.ipynb")
        assert [page(server)[0], page(server, "two")[0]] == [404, 200]
        (lessons / "two.ipynb").write_text("{")
        assert "Other words" in page(server, "two")[1]
    assert "two.ipynb is not a notebook" in server.stdout.read()


def test_a_teachers_pictures_are_served(lessons):
    kinds = {"a.jpeg": "jpeg", "b.webp": "webp", "c.JPG": "jpeg", "d.png": "png"}
    for name in kinds:
        (lessons / name).write_text(name)
    (lessons / "marks.csv").write_text("Ann,7")
    with serving(lessons) as server:
        for name, kind in kinds.items():
            with urllib.request.urlopen(f"{server.url}/voila/render/{name}") as answer:
                assert answer.read() == name.encode()
                assert answer.headers["Content-Type"] == f"image/{kind}"
        assert fetch(f"{server.url}/voila/render/marks.csv")[0] == 403


def test_a_kernel_is_released_after_its_page_left_and_not_after_its_last_click(lessons):
    async def think_and_leave():
        kernel = await Kernel.of_page(server.url, "one.ipynb")
        await asyncio.sleep(5)
        left = time.monotonic()
        kernel.socket.close()
        while kernels(server):
            await asyncio.sleep(0.1)
        return time.monotonic() - left

    with serving(lessons, "--release-after", 4) as server:
        assert apart(think_and_leave()) >= 4


def test_a_page_from_before_a_restart_prints_nothing(lessons):
    async def reconnect():
        address = server.url.replace("http", "ws", 1)
        with pytest.raises(HTTPClientError, match="404"):
            await websocket_connect(f"{address}/api/kernels/{GONE}/channels?session_id=1")

    with serving(lessons, stderr=subprocess.PIPE, text=True) as server:
        apart(reconnect())
        assert fetch(f"{server.url}/api/kernels/{GONE}")[0] == 404
        assert fetch(f"{server.url}/voila/api/shutdown/{GONE}", "POST", b"")[0] == 403
        status, html = fetch(f"{server.url}/voila/labextensions/gone.js")
        assert status == 404 and "Go to the front page" in html
    assert server.stderr.read() == ""


def test_ctrl_c_stops_a_server_that_nobody_visits():
    """On Windows it wakes no waiting server, and neither does `interrupt_main` here."""
    port = free_port()
    code = f"""
import _thread, signal, threading
from gamekit.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=lambda: (input(), _thread.interrupt_main())).start()
main(["serve", "--no-browser", "--port", "{port}"])
"""
    with running([sys.executable, "-c", code], port, stdin=subprocess.PIPE) as server:
        assert fetch(f"{server.url}/nowhere")[0] == 404
        time.sleep(1)
        server.communicate(b"\n", PATIENCE)
        assert server.returncode == 0


@pytest.mark.parametrize("ip", ["127.0.0.1", "::1"])
def test_the_address_that_is_printed_answers(ip):
    command = [sys.executable, "-m", "gamekit", "serve", "--no-browser", "--ip", ip, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http\S+", server.stdout.readline())[0]
            deadline = time.monotonic() + PATIENCE
            while not psutil.Process(server.pid).net_connections():
                assert time.monotonic() < deadline
                time.sleep(0.1)
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert direct.open(address).url == f"{address}voila/render/index.ipynb"
        finally:
            server.terminate()


def test_voila_still_takes_its_exporter_from_the_name_that_we_replace():
    assert "VoilaExporter(" in inspect.getsource(notebook_renderer.NotebookRenderer.initialize)
    one, other = (Exporter(template_name="lab", base_url="/") for _ in range(2))
    assert one.environment.bytecode_cache is other.environment.bytecode_cache is Exporter.compiled


def test_a_pages_kernel_loads_no_debugger_and_no_completer(lessons):
    write_page(lessons, ["import sys\nprint([sys.modules[name] for name in ('debugpy', 'jedi')])"])
    with serving(lessons) as server:
        assert "[None, None]" in page(server)[1]
