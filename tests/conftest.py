import os
import tempfile
from pathlib import Path

# Set before gamekit is imported, so that every test and every kernel also finds the toy game.
os.environ["GAMEKIT_GAMES"] = str(Path(__file__).parent / "toy")

# No test's room is kept among the rooms of whoever runs the tests.
_data = tempfile.TemporaryDirectory(prefix="gamekit-tests-")
os.environ["GAMEKIT_DATA"] = _data.name
