"""Our notebooks in a JupyterLab that gamekit did not start."""

import shutil
import subprocess
import sys

from playwright.sync_api import expect

from gamekit.views.notebooks import NOTEBOOKS
from tests.browser.driver import free_port, running


def test_the_bars_links_open_notebooks_from_any_folder_under_the_home_folder(window, tmp_path):
    root = tmp_path / "work"
    shutil.copytree(NOTEBOOKS, root / "games" / "notebooks")
    port, page = free_port(), window()
    flags = ["--no-browser", "--allow-root", f"--port={port}", "--IdentityProvider.token=t"]
    flags += ["--LabApp.news_url=None", "--LabApp.expose_app_in_browser=True"]
    flags += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    command = [sys.executable, "-m", "jupyterlab", *flags]
    home = {"HOME": str(tmp_path)}
    with running(command, port, cwd=root, env=home, stderr=subprocess.DEVNULL) as lab:
        page.goto(f"{lab.url}/lab/tree/games/notebooks/tuscany/2-turns.ipynb?token=t")
        page.get_by_text("| Idle").wait_for()
        page.evaluate("jupyterapp.commands.execute('notebook:run-cell')")
        page.locator(".gk-page.gk-ready .gk-more > summary").click()
        page.locator(".gk-page").get_by_role("link", name="First steps").click()
        opened = page.get_by_role("tab", name="1-setup.ipynb")
        asked = page.get_by_text("Run Once").last  # as it asks of any untrusted notebook
        if opened.or_(asked).first.inner_text() == "Run Once":
            asked.click()
        expect(opened).to_be_visible()
        page.wait_for_url("**/tree/games/notebooks/tuscany/1-setup.ipynb")
        page.goto("about:blank")
    page.errors.clear()  # JupyterLab's own, on leaving
