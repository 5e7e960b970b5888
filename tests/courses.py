"""What a course is held to. `python -m tests.courses GAME` lists its lessons and their faults.

With --write it first brings each notebook's `minutes` and `rules` up to date.
"""

import argparse
import json
import math
import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from gamekit.coach.tries import Try, endings, follow
from gamekit.games import find
from gamekit.views import Exercise, Page, Quiz, Spotlight, Walkthrough
from gamekit.views.course import lessons
from gamekit.views.notebooks import NOTEBOOKS, Lesson, run
from gamekit.views.terms import terms_in

MOST_WORDS = 35  # of prose on a screen
MOST_TASK_WORDS = 22
MOST_NEW_RULES = 8  # in a lesson
MOST_MINUTES = 25  # on the core path
WORDS_A_SECOND = 200 / 60
SECONDS_TO_THINK = 8
SECONDS_A_TAP = 3
MISS_SEARCH = 400  # decisions


class Screen(NamedTuple):
    lesson: Lesson
    heading: str
    prose: str
    views: list

    def __str__(self):
        return f"{self.lesson.page} “{self.heading}”"


def is_taught(lesson):
    return not lesson.page.endswith(("at-the-table", "first-game"))


@cache
def screens(lesson):
    found = []
    for markdown, views in run(NOTEBOOKS / f"{lesson.page}.ipynb"):
        markdown = re.sub(r"(?m)^\[Next: .*\)$", "", markdown)
        for at, text in enumerate(re.split(r"(?m)^#{1,3} (.*)$", markdown)):
            if at % 2:
                found.append(Screen(lesson, text, "", []))
            elif text.strip():
                found[-1] = found[-1]._replace(prose=f"{found[-1].prose} {text.strip()}")
        for view in views:
            if not isinstance(view, Page) and getattr(view, "part", "") != "credits":
                found[-1].views.append(view)
    return found


def taught_screens(game):
    return [screen for lesson in lessons(game) if is_taught(lesson) for screen in screens(lesson)]


def words(text):
    return len(re.findall(r"\S*\w\S*", re.sub(r"\]\(.*?\)", "", text)))


def sentences(view):
    """What its author wrote for it, and what the engine says as a walkthrough's steps."""
    if isinstance(view, Exercise):
        return [view.title, view.hint, view.success, *(miss.why for miss in view.misses)]
    if isinstance(view, Walkthrough):
        return [view.title, *(event.text for step in view.steps for event in step.events)]
    if isinstance(view, Quiz):
        return [view.title, view.why, *view.choices]
    return [view.title] if isinstance(view, Spotlight) else []


def seconds(screen):
    """A model of a steady reader, who gets each task right."""
    read = words(f"{screen.heading} {screen.prose}")
    total = SECONDS_A_TAP
    for view in screen.views:
        if isinstance(view, Exercise):
            read += words(f"{view.title} {view.success}")
            taps = len(follow(view.problem, view.solution)[0].made)
            total += SECONDS_TO_THINK + SECONDS_A_TAP * taps
        elif isinstance(view, Walkthrough):
            read += words(" ".join(sentences(view)))
            total += SECONDS_A_TAP * (len(view.steps) - 1)
        else:
            read += words(" ".join(sentences(view)))
            total += SECONDS_TO_THINK + SECONDS_A_TAP
    return total + read / WORDS_A_SECOND


@cache
def figures(game):
    """Each lesson's `minutes` and new `rules`, by page. The minutes are rounded as they add up."""
    known = set()
    spent = 0
    found = {}
    for lesson in filter(is_taught, lessons(game)):
        views = [view for screen in screens(lesson) for view in screen.views]
        shown = {rule.id for view in views if hasattr(view, "check") for rule in view.check()}
        before = math.ceil(spent / 60)
        spent += sum(map(seconds, screens(lesson)))
        new = [rule.partition(".")[2] for rule in find(game).rules if rule in shown - known]
        found[lesson.page] = {"minutes": max(1, math.ceil(spent / 60) - before), "rules": new}
        known |= shown
    return found


def screen_faults(game):
    for screen in (screen for lesson in lessons(game) for screen in screens(lesson)):
        if words(screen.prose) > MOST_WORDS:
            yield f"{screen} has {words(screen.prose)} words."
        if len(screen.views) > 1:
            yield f"{screen} has more than one thing to do."
    for screen in taught_screens(game):
        for view in screen.views:
            if sentences(view) and words(view.title) > MOST_TASK_WORDS:
                yield f"{screen} has a task of {words(view.title)} words."
            if isinstance(view, Exercise | Quiz) and not view.light:
                yield f"{screen} lights nothing."
            if isinstance(view, Quiz) and not (view.why or view.refusal):
                yield f"{screen} does not say why its answer is right."
    for lesson in filter(is_taught, lessons(game)):
        if not screens(lesson)[0].views:
            yield f"{lesson.page} has nothing to do on its first screen."


def word_faults(game):
    """A word is introduced by setting it in bold, in a screen's prose."""
    introduced = set()
    for screen in taught_screens(game):
        for bold in re.findall(r"\*\*(.+?)\*\*", screen.prose):
            introduced.update(term.word for term in terms_in(bold, find(game)))
        said = [screen.heading, screen.prose.replace("*", "")]
        said += [sentence for view in screen.views for sentence in sentences(view)]
        for term in terms_in(". ".join(said), find(game)):
            if term.word not in introduced:
                yield f"{screen} uses “{term.word}” before it has been introduced."
    for term in find(game).look.terms():
        if term.word not in introduced:
            yield f"“{term.word}” is never introduced."
        if not term.picture or len(re.findall(r"[.!?](?: |$)", term.meaning)) != 1:
            yield f"“{term.word}” needs a picture and one sentence."


def _failed_tries(exercise):
    ends = [follow(exercise.problem, line)[0] for line in exercise.wrong]
    ends += endings(Try(exercise.problem), MISS_SEARCH)
    return [end for end in ends if end.failed]


def miss_faults(game):
    for screen in taught_screens(game):
        for exercise in (view for view in screen.views if isinstance(view, Exercise)):
            failed = _failed_tries(exercise)
            unexplained = [end.made for end in failed if not exercise.miss_for(end)]
            if unexplained:
                yield f"{screen} does not explain {min(unexplained, key=len)}."
            tempting = [follow(exercise.problem, line)[0] for line in exercise.wrong]
            for end in tempting:
                miss = exercise.miss_for(end)
                if miss and not miss.moves:
                    yield f"{screen} has no sentence of its own for the wrong line {end.made}."


def size_faults(game):
    for lesson in filter(is_taught, lessons(game)):
        wanted = figures(game)[lesson.page]
        if len(wanted["rules"]) > MOST_NEW_RULES:
            yield f"{lesson.page} has {len(wanted['rules'])} new rules."
        if wanted != {"minutes": lesson.minutes, "rules": list(lesson.rules)}:
            yield f"{lesson.page} is out of date: run python -m tests.courses {game} --write"
    minutes = sum(lesson.minutes for lesson in lessons(game) if lesson.core)
    if minutes > MOST_MINUTES:
        yield f"The core path takes {minutes} minutes."


def link_faults(game):
    """Each lesson ends with a link to the next, which is where its last Next goes."""
    course = [lesson for lesson in lessons(game) if not lesson.page.endswith("at-the-table")]
    for lesson, following in pairwise(course):
        cells = json.loads((NOTEBOOKS / f"{lesson.page}.ipynb").read_text("utf-8"))["cells"]
        file = following.page.partition("/")[2]
        if not re.search(rf"(?m)^\[Next: .*\]\({file}\.ipynb\)\Z", "".join(cells[-1]["source"])):
            yield f"{lesson.page} does not end with a link to {file}."


CHECKS = (screen_faults, word_faults, miss_faults, size_faults, link_faults)


def write_figures(game):
    for page, wanted in figures(game).items():
        path = NOTEBOOKS / f"{page}.ipynb"
        notebook = json.loads(path.read_text("utf-8"))
        notebook["metadata"]["gamekit"] |= wanted
        text = json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True)
        path.write_text(text + "\n", "utf-8")
    lessons.cache_clear()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--write", action="store_true")
    wanted = parser.parse_args()
    if wanted.write:
        write_figures(wanted.game)
    for lesson in filter(is_taught, lessons(wanted.game)):
        kind = "core" if lesson.core else "optional"
        size = f"{len(screens(lesson))} screens, {sum(map(seconds, screens(lesson))):.0f} s"
        print(f"{lesson.page} ({kind}, {size}):", *figures(wanted.game)[lesson.page]["rules"])
    for check in CHECKS:
        print(*check(wanted.game), sep="\n")


if __name__ == "__main__":
    main()
