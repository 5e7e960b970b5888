"""Running the other programs that a build needs."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from gamekit.core import GamekitError


def run(command: Sequence[str], what: str, folder: Path, **env: str) -> None:
    done = subprocess.run(command, cwd=folder, env=os.environ | env, capture_output=True, text=True)
    if done.returncode:
        said = (done.stderr.strip() or done.stdout.strip()).splitlines()[-1:]
        raise GamekitError(f"Could not {what}. {''.join(said)}")
