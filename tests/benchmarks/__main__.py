"""`make bench`: every speed and memory target, as ratios in one run. See docs/performance.md."""

import argparse

from tests.benchmarks import classroom, coach, engine, pages, publishing, rooms, site, studies
from tests.support import REAL_GAMES

PARTS = {
    "engine": engine.run,
    "search": coach.search,
    "bots": coach.bots,
    "studies": studies.run,
    "pages": pages.run,
    "memory": classroom.memory,
    "class": classroom.run,
    "rooms": rooms.run,
    "publishing": publishing.run,
    "site": site.run,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser("make bench ARGS=")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--games", nargs="+", choices=REAL_GAMES, default=REAL_GAMES)
    arguments = parser.parse_args()
    for part in arguments.parts:
        PARTS[part](arguments.games)
