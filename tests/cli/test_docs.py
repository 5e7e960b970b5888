"""Every command and example in the README and the docs runs.

Servers listen on loopback, on a free port. What would install programs or start this suite again
is only rehearsed.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from gamekit.cli import main
from gamekit.views.notebooks import notebook
from tests import pictures, tools
from tests.browser.conftest import need
from tests.browser.driver import fetch, free_port, running

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def scripts():
    """Each block of commands, and each command within a sentence, once."""
    found = []
    for page in PAGES:
        found += blocks(page, "sh")
        found += re.findall(r"`((?:gamekit|make) [^`\n]+)`", page.read_text("utf-8"))
    return list(dict.fromkeys(found))


def rehearse(*command):
    subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)


def answers(command, port, path, **popen):
    with running([sys.executable, "-m", *command], port, **popen) as server:
        status, text = fetch(server.url + path)
    assert status == 200
    return text


def run_gamekit(words, env):
    port = free_port()
    if words[0] == "serve":
        words = [word.strip("[]").replace("0.0.0.0", "127.0.0.1") for word in words]
        page = answers(["gamekit", *words, "--no-browser", "--port", port], port, "/", env=env)
        assert "kernelId" in page and "Traceback" not in page
    elif words[0] == "lab":
        flags = ["--no-browser", "--allow-root", "--port", port, "--IdentityProvider.token", "t"]
        listing = "/api/contents?token=t"
        assert "index.ipynb" in answers(["gamekit", *words, *flags], port, listing)
    elif words == ["check", "kalah"]:  # tests/cli/test_authoring.py installs such a game
        assert main(words) == 1 and Path("kalah", "pyproject.toml").exists()
    elif len(words) == 1 and words != ["list"]:  # it is only named, and "each takes --help"
        with pytest.raises(SystemExit, match="0"):
            main([*words, "--help"])
    else:
        need(words[0] != "build" or shutil.which("npm"), "NPM")
        assert main(words) == 0


def run_line(line):
    words = shlex.split(line, comments=True)
    env = {}
    if "=" in words[0]:
        name, _, folder = words.pop(0).partition("=")
        env[name] = str(ROOT / folder)
    port = free_port()
    match [Path(words[0]).name, *words[1:]]:
        case ["gamekit", *more]:
            run_gamekit(more, env)
        case ["python", "-m", "http.server", *more]:
            command = ["http.server", *more, "--bind", "127.0.0.1", port]
            assert "gk-preview" in answers(command, port, "/voici/render/index.html")
        case ["python", "-m", "tests.pictures", *more]:
            pictures.parser().parse_args(more)
        case ["python3", "-m", "venv", folder]:
            subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
        case ["jupyterhub", *more]:  # tests/browser starts a whole hub from this file
            shutil.copytree(ROOT / "deploy", "deploy")
            command = [sys.executable, "-m", "jupyterhub", *more, "--ip=127.0.0.1", "--show-config"]
            assert "/voila/render/index.ipynb" in subprocess.check_output(command, text=True)
        case ["make", *more]:
            rehearse("make", "--dry-run", *more)
        case ["pip", "install", "-e", "kalah"]:
            rehearse(sys.executable, "-m", "pip", "install", "--dry-run", Path("kalah").resolve())
        case ["pip", "install", *more]:
            assert set(re.findall(r"\[(\w+)\]", line)) <= set(PROJECT["optional-dependencies"])
            rehearse(sys.executable, "-m", "pip", "install", "--dry-run", "--no-deps", *more)
        case ["npm", "install", "-g", program]:  # tests/tools.py installs it
            assert program == tools.PROXY.name
        case ["conda", "env", "create", "-f", file]:
            assert "- -e .\n" in (ROOT / file).read_text("utf-8")  # which brings all that it needs
        case ["conda", "activate", name]:
            assert f"name: {name}\n" in (ROOT / "environment.yml").read_text("utf-8")
        case _:
            pytest.fail(f"Teach this test to run: {line}")


@pytest.mark.parametrize("script", scripts(), ids=lambda script: re.sub(r"\W+", "-", script)[:50])
def test_the_commands_run(script, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    os.mkdir("my-lessons")
    Path("my-lessons/one.ipynb").write_text(json.dumps(notebook("One", ["import gamekit"])))
    for line in script.splitlines():
        run_line(line)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(["import gamekit", *blocks(page, "python")]), {})
