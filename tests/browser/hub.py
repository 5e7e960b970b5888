"""A real JupyterHub on loopback, under a prefix, with the configuration that we ship."""

import subprocess
import sys
from pathlib import Path

from tests.browser.driver import fetch, free_port, loaded, running
from tests.tools import PROXY

CONFIG = Path(__file__).parents[2] / "deploy" / "jupyterhub_config.py"


def school(folder):
    port = free_port()
    (folder / "jupyterhub_config.py").write_text(f"""
load_subconfig({str(CONFIG)!r})
c.JupyterHub.bind_url = "http://127.0.0.1:{port}/school/"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{free_port()}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{free_port()}"
c.ConfigurableHTTPProxy.command = [{str(PROXY)!r}]
c.JupyterHub.authenticator_class = "dummy"
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {str(folder / "{username}")!r}
c.Spawner.args.append("--allow-root")
c.Spawner.env_keep = ["PATH", "PYTHONPATH"]
c.JupyterHub.services[-1]["url"] = "http://127.0.0.1:{free_port()}"
c.JupyterHub.services[-1]["environment"] = dict(
    GAMEKIT_DATA={str(folder)!r}, PYTHONPATH={str(CONFIG.parents[1])!r}
)
c.Spawner.http_timeout = 120
""")
    command = [sys.executable, "-m", "jupyterhub"]
    return running(command, port, cwd=folder, stderr=subprocess.DEVNULL)


def log_in(page, user):
    page.get_by_label("Username").fill(user)
    page.get_by_label("Password").fill("x")
    page.get_by_role("button", name="Sign in").click()


def sign_in(page, hub, user):
    login = f"{hub.url}/school/hub/login"
    while fetch(login)[0] != 200:
        page.wait_for_timeout(300)  # the proxy is up before the hub is
    page.goto(login)
    log_in(page, user)
    page.wait_for_url(f"**/school/user/{user}/voila/render/index.ipynb*")
    return loaded(page)
