import os
from pathlib import Path

# Set before gamekit is imported, so that every test and every kernel also finds the toy game.
os.environ["GAMEKIT_GAMES"] = str(Path(__file__).parent / "toy")
