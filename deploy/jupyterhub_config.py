"""A JupyterHub on which each learner lands on gamekit's front page. See docs/publishing.md.

Logging in and starting servers are left at the hub's defaults: the machine's own accounts.
"""

import sys
from pathlib import Path
from typing import Any

from gamekit.pages import JUPYTER
from gamekit.views.notebooks import NOTEBOOKS

c: Any = get_config()  # type: ignore[name-defined]  # noqa: F821

c.Authenticator.allow_all = True  # everyone who can log in may learn
c.JupyterHub.template_paths = [str(Path(__file__).with_name("templates"))]

c.Spawner.notebook_dir = str(NOTEBOOKS)
c.Spawner.default_url = "/voila/render/index.ipynb"
c.Spawner.environment = {
    "JUPYTER_PATH": str(JUPYTER),  # our page template and kernel
    "GAMEKIT_ROOMS_URL": lambda spawner: f"{spawner.user.settings['base_url']}services/rooms/",
}
c.Spawner.args = [
    "--VoilaConfiguration.template=gamekit",
    "--MappingKernelManager.cull_idle_timeout=120",
    "--MappingKernelManager.cull_interval=30",
]

# Stop the server of a learner who has been away for half an hour.
culler = [sys.executable, "-m", "jupyterhub_idle_culler", "--timeout=1800"]
rooms = {
    "name": "rooms",
    "command": [sys.executable, "-m", "gamekit.server.rooms.hub", str(NOTEBOOKS)],
    "url": "http://127.0.0.1:8867",
    "oauth_no_confirm": True,
}
c.JupyterHub.services = [{"name": "idle-culler", "command": culler}, rooms]
c.JupyterHub.load_roles = [
    {"name": "user", "scopes": ["self", "access:services!service=rooms"]},
    {
        "name": "idle-culler",
        "scopes": ["list:users", "read:users:activity", "read:servers", "delete:servers"],
        "services": ["idle-culler"],
    },
]
