"""A JupyterHub on which each learner lands on gamekit's front page. See docs/publishing.md.

Logging in and starting servers are left at the hub's defaults: the machine's own accounts.
"""

import sys
from typing import Any

from gamekit.pages import JUPYTER
from gamekit.views.notebooks import NOTEBOOKS

c: Any = get_config()  # type: ignore[name-defined]  # noqa: F821

c.Authenticator.allow_all = True  # everyone who can log in may learn

c.Spawner.notebook_dir = str(NOTEBOOKS)
c.Spawner.default_url = "/voila/render/index.ipynb"
c.Spawner.environment = {"JUPYTER_PATH": str(JUPYTER)}  # our page template and kernel
c.Spawner.args = [
    "--VoilaConfiguration.template=gamekit",
    "--MappingKernelManager.cull_idle_timeout=120",
    "--MappingKernelManager.cull_interval=30",
]

# Stop the server of a learner who has been away for half an hour.
culler = [sys.executable, "-m", "jupyterhub_idle_culler", "--timeout=1800"]
c.JupyterHub.services = [{"name": "idle-culler", "command": culler}]
c.JupyterHub.load_roles = [
    {
        "name": "idle-culler",
        "scopes": ["list:users", "read:users:activity", "read:servers", "delete:servers"],
        "services": ["idle-culler"],
    }
]
