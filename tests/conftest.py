import gc
import os
import signal
import tempfile
from pathlib import Path
from unittest import mock

import pytest

# With every test's imports in memory, Python's frequent collections take a third of the time.
gc.set_threshold(20_000, 20, 20)

# A suite that was started in the background ignores Ctrl+C, and so would each server it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Set before gamekit is imported, so that every test and every kernel also finds the toy game.
os.environ["GAMEKIT_GAMES"] = str(Path(__file__).parent / "toy")

# No test's room is kept among the rooms of whoever runs the tests.
_data = tempfile.TemporaryDirectory(prefix="gamekit-tests-")
os.environ["GAMEKIT_DATA"] = _data.name


@pytest.fixture(autouse=True)
def own_environment():
    """A server that a test makes in this process sets variables, which no later test may see."""
    with mock.patch.dict(os.environ):
        yield


@pytest.fixture(autouse=True)
def one_step_a_slice():
    """How much work fits in a slice depends on the machine, so no test may count on any."""
    with mock.patch("gamekit.views.view.SLICE", -1):
        yield
