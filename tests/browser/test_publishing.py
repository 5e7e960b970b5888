"""The same notebooks under JupyterLab, plain Voila and a hub, and from a wheel."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from gamekit.views.choices import target
from gamekit.views.notebooks import NOTEBOOKS, run
from tests.browser.driver import (
    PHONE,
    choose,
    free_port,
    loaded,
    painted,
    press,
    running,
    serving,
    tap,
    visit,
    widget,
)
from tests.browser.hub import log_in, school, sign_in
from tests.browser.lessons import screen_of
from tests.browser.test_rooms import from_the_dock, join, live

ROOT = Path(__file__).parents[2]
LESSON = "tuscany/2-turns"


def draw_by_tapping(found):
    views = (view for cell in run(NOTEBOOKS / f"{LESSON}.ipynb") for view in cell.views)
    twin = next(view for view in views if view.kind == "exercise")
    twin.wide = found.bounding_box()["width"] > 700
    twin.html()
    tap(found, twin.stage.panels.values(), target(twin.match, twin.match.legal_actions()[0]))
    expect(found).to_contain_class("gk-done")


def test_jupyterlab(window, tmp_path):
    port, page = free_port(), window({"viewport": {"width": 1366, "height": 1100}})
    flags = ["--no-browser", "--allow-root", f"--port={port}", "--IdentityProvider.token=t"]
    flags += ["--LabApp.news_url=None", "--LabApp.expose_app_in_browser=True"]
    flags += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    homes = {f"JUPYTERLAB_{kind}_DIR": str(tmp_path / kind) for kind in ("WORKSPACES", "SETTINGS")}
    command = [sys.executable, "-m", "gamekit", "lab", *flags]
    with running(command, port, cwd=tmp_path, env=homes, stderr=subprocess.DEVNULL) as lab:
        page.goto(f"{lab.url}/lab/tree/{LESSON}.ipynb?token=t")
        page.get_by_text("| Idle").wait_for()
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        page.evaluate("jupyterapp.shell.currentWidget.content.scrollToItem(2)")
        exercise = widget(page, "exercise")
        assert painted(exercise.locator("canvas").first)
        draw_by_tapping(exercise)
        expect(page.locator(".jp-CodeCell").nth(1)).to_contain_text("Exercise(")
        page.locator(".gk-more > summary").click()
        page.locator(".gk-page").get_by_role("link", name="First steps").click()
        opened, asked = (
            page.get_by_role("tab", name="1-setup.ipynb"),
            page.get_by_text("Run Once").last,
        )
        if (
            opened.or_(asked).first.inner_text() == "Run Once"
        ):  # as it does for any untrusted notebook
            asked.click()
        expect(page.get_by_role("tab", name="1-setup.ipynb")).to_be_visible()
        page.goto("about:blank")
    page.errors.clear()  # JupyterLab's own, on leaving


def test_plain_voila(window):
    port, page = free_port(), window(PHONE)
    page.route("https://cdn.jsdelivr.net/**", lambda route: route.abort())  # its own style sheets
    command = [sys.executable, "-m", "voila", "notebooks/", "--no-browser", f"--port={port}"]
    with running(command, port, cwd=NOTEBOOKS.parent, stderr=subprocess.DEVNULL) as voila:
        draw_by_tapping(widget(visit(page, voila, LESSON), "exercise"))
        page.goto("about:blank")
    page.requests.clear()


def test_the_wheel_serves_from_any_folder(window, tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "installed")
    env = {"PYTHONPATH": str(tmp_path / "installed")}
    code = "from gamekit.views.notebooks import NOTEBOOKS; print(NOTEBOOKS)"
    used = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=os.environ | env)
    assert Path(used.decode().strip()).is_relative_to(tmp_path)
    with serving(cwd=tmp_path, env=env) as server:
        page = visit(window(), server, LESSON)
        draw_by_tapping(widget(page, "exercise"))
        page.goto("about:blank")


def lose_the_kernel(page):
    """End it as the hub does for a sleeping phone. At the next tap the page starts afresh."""
    page.evaluate("""() => {
      const { baseUrl, kernelId } = JSON.parse(document.querySelector("#jupyter-config-data").text);
      const headers = { "X-XSRFToken": document.cookie.match(/_xsrf=([^;]*)/)[1] };
      return fetch(`${baseUrl}api/kernels/${kernelId}`, { method: "DELETE", headers });
    }""")
    with page.expect_navigation():
        page.locator(".gk-table [data-do=tab]").first.dispatch_event("click")


def hold_a_room(teacher, learner, stranger, hub):
    teacher.locator(".gk-more > summary").click()
    teacher.get_by_role("link", name="Open a room").first.click()
    address = live(teacher, "teacher").get_by_role("link", name="/join/").get_attribute("href")
    assert address.startswith(f"{hub.url}/school/services/rooms/join/")
    stranger.goto(address)
    expect(stranger.get_by_label("Username")).to_be_visible()
    join(learner, address, "Bo")
    teacher.goto(f"{hub.url}/school/user/ada/voila/render/{LESSON}.ipynb")
    screen_of(loaded(teacher))
    from_the_dock(teacher, "Try")
    expect(choose(live(learner, "exercise"), "draw")).to_contain_text("Well done.")
    expect(live(teacher, "teacher")).to_contain_text("1 solved ✓")


def test_a_hub_with_two_users_under_a_prefix(window, node, tmp_path):
    with school(tmp_path) as hub:
        ada, bo = sign_in(window(), hub, "ada"), window(PHONE)
        ada.locator(".gk-page").get_by_role("link", name="Teach").click()
        ada.wait_for_url("**/desk.ipynb")
        desk = press(choose(widget(loaded(ada), "desk"), "draw"), "Share")
        bo.goto(desk.get_by_label("Link to this position").input_value())
        log_in(bo, "bo")
        expect(widget(loaded(bo), "table")).to_contain_text("Blue draws 2 cards")
        assert "/user/bo/" in bo.url
        lose_the_kernel(bo)
        expect(widget(loaded(bo), "table")).to_contain_text("Blue draws 2 cards")
        assert bo.goto(ada.url).status in (403, 404)
        hold_a_room(ada, bo, window(), hub)
        for page in (ada, bo):
            page.goto("about:blank")
