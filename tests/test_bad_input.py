"""Whatever is passed to the public functions, they work or raise a GamekitError."""

import contextlib
import inspect
from pathlib import Path

import pytest

import gamekit

ODD = [None, True, -1, 10**5000, 1.5, "", "3", "a\0b", "\ud800", "x" * 5000, b"x", Path()]
ODD += [[], [[]], [None], {}, {1: 2}, {"tiles": None}, object()]
MATCH = gamekit.new("caylus", 2, 1)
USUAL = {
    "game": "caylus",
    "question": "who bribes first?",
    "games": 1,
    "level": "easy",
    "seat": 0,
    "action": MATCH.legal_actions()[0],
    "rule": next(iter(gamekit.rules("caylus"))),
    "name": "deniers",
}

FUNCTIONS = [name for name in gamekit.__all__ if inspect.isfunction(getattr(gamekit, name))]
METHODS = [name for name, _ in inspect.getmembers(MATCH, inspect.ismethod) if name[0] != "_"]


def try_odd_values(function):
    parameters = inspect.signature(function).parameters
    usual = {name: value for name, value in USUAL.items() if name in parameters}
    for name, parameter in parameters.items():
        for value in ODD:
            with contextlib.suppress(gamekit.GamekitError):
                if parameter.kind == parameter.VAR_POSITIONAL:
                    function(value)
                elif parameter.kind == parameter.VAR_KEYWORD:
                    function(**usual, jeweller=value)
                else:
                    function(**usual | {name: value})


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_raises_no_raw_error(name):
    try_odd_values(getattr(gamekit, name))


@pytest.mark.parametrize("name", METHODS)
def test_a_match_raises_no_raw_error(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    try_odd_values(getattr(MATCH.copy(), name))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: gamekit.bot("easy").choose(None), "in a match, not in None"),
        (lambda: gamekit.bot("random").choose("caylus"), "in a match, not in 'caylus'"),
        (lambda: gamekit.bot("easy", 10**5000), "a huge number cannot be a seed"),
        (lambda: MATCH.log(0, "3"), "number of events, not '3'"),
        (lambda: MATCH.frames("3"), "number of decisions, not '3'"),
        (lambda: MATCH.svg(0, 3), "no panel 3"),
        (lambda: gamekit.load("a\0b"), "no file has such a name"),
    ],
)
def test_the_error_names_the_value(call, cause):
    with pytest.raises(gamekit.GamekitError, match=cause):
        call()
