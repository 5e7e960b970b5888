"""The `gamekit` command."""

from __future__ import annotations

import argparse
import contextlib
import os
import sys
import warnings
from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from gamekit.core import GamekitError
from gamekit.core.errors import Notice


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("gamekit", description="Learn board games by playing them.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: str, text: str, *, game: bool = False) -> argparse.ArgumentParser:
        """`run` is "module.function" here, imported only if it is the command given."""
        one = commands.add_parser(name, help=text, description=text)
        one.set_defaults(run=run)
        if game:
            one.add_argument("game", help="an id from `gamekit list`")
        return one

    serve = command("serve", "serve.serve", "open the pages in a browser")
    lab = command("lab", "folders.lab", "edit the notebooks; other flags go to JupyterLab")
    build = command("build", "build.build", "write a static site that needs no Python server")
    for one in (serve, lab, build):
        one.add_argument("folder", nargs="?", type=Path, help="your own notebooks")
    serve.add_argument("--port", type=int, default=8866)
    serve.add_argument("--ip", default="127.0.0.1", help="0.0.0.0 lets the room in")
    serve.add_argument("--base-url", default="/", metavar="PATH", help="such as /games/")
    serve.add_argument("--no-browser", dest="browser", action="store_false")
    serve.add_argument("--learners", type=int, default=40, help="open pages at once (40)")
    after = "end the kernel of a page that has been gone this long (120)"
    serve.add_argument("--release-after", type=int, default=120, metavar="SECONDS", help=after)

    build.add_argument("-o", "--output", type=Path, required=True, metavar="SITE")
    build.add_argument("--games", nargs="+", default=[], help="only these games")
    build.add_argument("--title", default="", help="of the front page")
    build.add_argument("--url", default="", help="where the site will be, for links' previews")

    command("list", "terminal.list_games", "list the games and their options")
    simulate = command("simulate", "terminal.simulate", "let bots play", game=True)
    simulate.add_argument("--seed", type=int, default=0)
    simulate.add_argument("--games", type=int, default=1)
    simulate.add_argument("--bots", nargs="+", default=["easy"], help="random, easy or strong")
    simulate.add_argument("--save", type=Path, metavar="FILE", help="save the last game")
    simulate.add_argument("--csv", type=Path, metavar="FILE", help="a row for each seat and game")
    command("replay", "terminal.replay", "tell a saved game").add_argument("file", type=Path)
    ask = command("ask", "terminal.ask", "find the rule that answers a question", game=True)
    ask.add_argument("question", nargs="+")

    handout = command("handout", "teaching.handout", "write a printable player aid", game=True)
    handout.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.html")
    tables = command("components", "teaching.components", "write a game's tables", game=True)
    tables.add_argument("folder", type=Path, help="or FILE.xlsx, for the workbook alone")
    check = command("check", "teaching.check", "check notebooks, component tables or a game")
    check.add_argument("path", type=Path, help="a file, a folder, or an installed game's id")
    check.add_argument("--game", help="the game that the tables are for")

    new_game = command("new-game", "authoring.new_game", "write a game's package to start from")
    new_game.add_argument("folder", type=Path, metavar="NAME")

    for one in (simulate, handout):
        one.add_argument("--players", type=int, default=2)
        one.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    for one in (simulate, handout, tables, build):
        one.add_argument("--force", action="store_true", help="overwrite files that differ")
    return parser


@contextlib.contextmanager
def _plain_notices() -> Iterator[None]:
    """Print each notice as a plain line. Other warnings are shown as ever."""
    show_warning = warnings.showwarning

    def show(message: Any, category: type[Warning], *where: Any, **more: Any) -> None:
        if issubclass(category, Notice):
            print(message, flush=True)
        else:
            show_warning(message, category, *where, **more)

    with warnings.catch_warnings(action="always", category=Notice):
        warnings.showwarning = show
        yield


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    words = list(sys.argv[1:] if argv is None else argv)
    known, more = parser.parse_known_args(words)
    arguments = vars(known)
    module, _, function = arguments.pop("run").partition(".")
    if function == "lab":
        arguments = {"words": words[1:]}  # only JupyterLab can tell a folder from a flag's value
    elif more:
        parser.error(f"unrecognized arguments: {' '.join(more)}")
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="replace")  # for terminals that lack some characters
    # jsonschema loads this if it can, for a format that nothing here checks. It doubles start-up.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    try:
        with _plain_notices():
            return getattr(import_module(f"{__name__}.{module}"), function)(**arguments) or 0
    except GamekitError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:  # as when piped to `head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:  # a folder that may not be read, a name that is too long
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
