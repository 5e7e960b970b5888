import pytest

from gamekit.views.room import limits
from tests.rooms.phones import rooms_in_a_thread


@pytest.fixture
def rooms(tmp_path, monkeypatch):
    monkeypatch.setenv("GAMEKIT_DATA", str(tmp_path))
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 10_000)  # these phones tap faster than people
    with rooms_in_a_thread() as server:
        yield server
