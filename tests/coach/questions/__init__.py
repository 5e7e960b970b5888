"""Players' questions, written from the games' specs without sight of our rule texts.

They are model-labelled. Tune the search on tuning.csv only: held-back.csv is for reporting.
Many are close to a phrasing that the search was given. Those would flatter it, and are left out.
"""

import csv
import re
import tomllib
from functools import cache
from pathlib import Path
from statistics import fmean

import gamekit
from gamekit.coach.ask import answers_among
from gamekit.core.texts import text_file
from gamekit.games import find


def words(text):
    return frozenset(re.findall(r"\w+", text.lower().replace("'", "")))


@cache
def indexed_lines(game):
    """The words of each phrasing in the game's search.toml."""
    search = tomllib.loads(text_file(find(game).folder, "search.toml").read_text("utf-8"))
    return [words(line) for lines in search["questions"].values() for line in lines.splitlines()]


def is_indexed(game, question):
    return words(question) in indexed_lines(game)


def is_new(game, question):
    """Whether it and each phrasing have under half of their words, taken together, in common."""
    own = words(question)
    return all(len(own & line) < len(own | line) / 2 for line in indexed_lines(game))


def questions(half, games):
    """The game, the question and the ids of the rules that answer it, for each new question."""
    with Path(__file__).with_name(f"{half}.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if row["game"] in games and is_new(row["game"], row["question"]):
                yield row["game"], row["question"], row["rules"].split()


def asked(half, games):
    """Each new question, the ids of the rules that answer it, and the first three found."""
    for game, question, right in questions(half, games):
        yield question, right, [rule.id for rule in gamekit.ask(game, question)[:3]]


def front_page_rate(half, games):
    """How often the rule is in the first three, when the search is not told the game."""
    among = [find(game) for game in games]
    return fmean(
        any(answer.rule.id in right for answer in answers_among(among, question)[:3])
        for _, question, right in questions(half, games)
        if right
    )


def hit_rate(half, games):
    return fmean(bool({*right} & {*found}) for _, right, found in asked(half, games) if right)


def refusal_rate(half, games):
    return fmean(not found for _, right, found in asked(half, games) if not right)
