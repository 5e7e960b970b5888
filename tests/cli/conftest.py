import pytest

from gamekit.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder, and gives what it printed: its error, if it `fails`."""
    monkeypatch.chdir(tmp_path)

    def command(*words, fails=False):
        status = main(list(map(str, words)))
        out, err = capsys.readouterr()
        assert (status, bool(err)) == (fails, fails), err
        return err if fails else out

    return command
