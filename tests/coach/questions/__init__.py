"""Players' questions, written from the games' specs without sight of our rule texts.

They are model-labelled. Tune the search on tuning.csv only: held-back.csv is for reporting.
"""

import csv
from pathlib import Path
from statistics import fmean

import gamekit


def asked(half, games):
    """Each question, the ids of the rules that answer it, and the first three found."""
    with Path(__file__).with_name(f"{half}.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if row["game"] in games:
                found = [rule.id for rule in gamekit.ask(row["game"], row["question"])[:3]]
                yield row["question"], row["rules"].split(), found


def hit_rate(half, games):
    return fmean(bool({*right} & {*found}) for _, right, found in asked(half, games) if right)


def refusal_rate(half, games):
    return fmean(not found for _, right, found in asked(half, games) if not right)
