"""The goals that a line of play could set as an exercise."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from gamekit.coach.tries import Problem, Try, follow, way_on
from gamekit.core import GamekitError, ListOf, MapOf, Match, OneOf, count
from gamekit.core.facts import Fact
from gamekit.core.kinds import Kind
from gamekit.core.rules import Rule

from ..lesson.exercise import Exercise

MOST_OF_A_KIND = 10  # goals tried about one position, or about rules
WORK = 200  # decisions spent on looking for a way to miss each, beyond the line's own length
MOST_TURNINGS = 24  # moves off the line that are tried, in search of a wrong one
GUESSES = 5  # deals of the hidden cards, in which a fact must stay the same to count as seen
BECOMES = " → "
TURN_KEEPING = ("at", "mover")  # facts that say where play stands, not what it has achieved


class Goal(NamedTuple):
    """Something that the line achieved: in words, as code that tests `match`, and as that test.

    `task` is what to tell the learner, if `text` is too short for that.
    """

    text: str
    code: str
    test: Callable[[Match], object]
    task: str = ""
    is_the_line: bool = False


def script(start: Match, end: Match) -> dict[str, Any]:
    """The line as an exercise's arguments. The learner is the first to have a choice."""
    replay = start.copy()
    made = []
    seat = None
    turns = 1
    for move in end.history[start.moves :]:
        if seat is None and len(replay.legal_actions()) > 1:
            seat = replay.to_move
        made.append((replay.to_move, move))
        turns = replay.turns - start.turns + 1  # the try ends with the turn of the last move
        replay.play(move)
    return {
        "solution": [move for mover, move in made if mover == seat],
        "replies": [move for mover, move in made if mover != seat],
        "seat": seat or 0,
        "turns": turns,
    }


def _results(start: Match, end: Match, seat: int) -> Iterator[Goal]:
    if seat in end.winners:
        text = f"Win as {start.names[seat]}"
        yield Goal(text, f"{seat} in match.winners", lambda match: seat in match.winners)
    score = end.scores()[seat]
    if (gain := score - start.scores()[seat]) > 0:
        text = f"Gain at least {count(gain, 'point')}"
        code = f"match.scores()[{seat}] >= {score}"
        yield Goal(text, code, lambda match: match.scores()[seat] >= score)


def _in_words(kind: Kind, value: Any, end: Match) -> str:
    if isinstance(kind, ListOf):
        return ", ".join(_in_words(kind.item, item, end) for item in value) or "none"
    if isinstance(kind, OneOf):
        labels = {str(choice): label for choice, label in kind.labels(end.state).items()}
        return labels.get(str(value), str(value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def _changes(start: Match, end: Match, fact: Fact, seat: int) -> Iterator[Goal]:
    """A goal for a fact's new value, or one for each new entry of a list or a map."""
    old = start.fact(fact.name, seat)
    new = end.fact(fact.name, seat)
    kind = fact.kind
    whose = f" ({start.names[seat]})" if fact.each else ""
    lead = f"Reach this: {fact.label}{whose}"
    reading = f"match.fact({fact.name!r}, {seat})"

    def read(match: Match) -> Any:
        return match.fact(fact.name, seat)

    def holds(item: Any, words: str) -> Goal:
        number = new.count(item)
        text = f"{lead} has {words}" if number == 1 else f"{lead} has {number} × {words}"
        code = f"{reading}.count({item!r}) >= {number}"
        return Goal(text, code, lambda match: read(match).count(item) >= number)

    def maps(key: str, words: str) -> Goal:
        code = f"{reading}.get({key!r}) == {new[key]!r}"
        return Goal(f"{lead}, {words}", code, lambda match: read(match).get(key) == new[key])

    if isinstance(kind, MapOf):
        for key, value in new.items():
            if value != old.get(key):
                name = _in_words(kind.key, key, end)
                yield maps(key, f"{name}{BECOMES}{_in_words(kind.value, value, end)}")
    elif isinstance(kind, ListOf):
        for at, item in enumerate(new):
            if fact.each and new.index(item) == at and new.count(item) > old.count(item):
                yield holds(item, _in_words(kind.item, item, end))
    elif new != old:
        text = f"{lead}{BECOMES}{_in_words(kind, new, end)}"
        yield Goal(text, f"{reading} == {new!r}", lambda match: read(match) == new)


def _position(start: Match, end: Match, learner: int) -> Iterator[Goal]:
    """What the learner can see to have changed: on the table, at their seat, then at the rest."""
    guesses = [end.guess(learner, seed) for seed in range(GUESSES)]
    facts = [fact for fact in start.game.facts if not fact.pile and fact.name not in TURN_KEEPING]
    places = [(fact, 0) for fact in facts if not fact.each]
    for seat in start.state.clockwise(learner):
        places += [(fact, seat) for fact in facts if fact.each]
    for fact, seat in places:
        if all(guess.fact(fact.name, seat) == end.fact(fact.name, seat) for guess in guesses):
            yield from _changes(start, end, fact, seat)


def _firing(start: Match, end: Match, rule: Rule, actor: int | None) -> Goal:
    total = len(end.fired(rule, actor))
    times = total - len(start.fired(rule, actor))
    text = f"Bring this about: {rule.title}"
    if actor is not None:
        text += f" ({start.names[actor]})"
    if times > 1:
        text += f", {times} times"
    code = f"len(match.fired({rule.id!r}, {actor})) >= {total}"
    return Goal(text, code, lambda match: len(match.fired(rule, actor)) >= total)


def _rules(start: Match, end: Match) -> Iterator[Goal]:
    events = end.log(None, len(start.state.events))
    for rule, actor in reversed(dict.fromkeys((event.rule, event.seat) for event in events)):
        yield _firing(start, end, rule, actor)


def _choices(start: Match, end: Match, seat: int) -> Iterator[tuple[int, str]]:
    """Each move that the learner had to choose: its number in the history, and its label."""
    replay = start.copy()
    for move in end.history[start.moves :]:
        if replay.to_move == seat and len(replay.legal_actions()) > 1:
            yield replay.moves + 1, replay.label(move)
        replay.play(move)


def _the_line(end: Match, labels: Iterable[str]) -> Goal:
    line = end.history
    return Goal(
        "Play this line",
        "match.history == line",
        lambda match: match.history == line,
        task=f"Play this line: {' → '.join(labels)}",
        is_the_line=True,
    )


def _turnings(problem: Problem, solution: list[str]) -> Iterator[Try]:
    """The tries that leave the solution with their last move, the earliest first."""
    now = Try(problem)
    for move in solution:
        yield from (now.after(other) for other in now.match.legal_actions() if other != move)
        now = now.after(move)


def _has_a_wrong_turning(exercise: Exercise, work: int) -> bool:
    """Whether one of the line's own choices matters, and not only some choice off the line."""
    solution = follow(exercise.problem, exercise.solution)[0].made
    turnings = islice(_turnings(exercise.problem, solution), MOST_TURNINGS)
    return any(way_on(turning, solution, work) is None for turning in turnings)


def exercise_for(goal: Goal, start: Match, end: Match, title: str = "") -> Exercise:
    line = end.history

    def left_the_line(match: Match) -> bool:
        return match.history != line[: match.moves]

    until = left_the_line if goal.is_the_line else None
    task = title or goal.task or goal.text
    return Exercise(task, start, goal.test, until=until, **script(start, end))


def goals(start: Match, end: Match) -> list[Goal]:
    """The goals that the line meets and that some other legal play misses."""
    seat = script(start, end)["seat"]
    choices = dict(_choices(start, end, seat))
    if not choices:
        return []
    chosen = end.at(max(choices))  # before the moves that follow tidy its effect away
    work = WORK + 2 * (end.moves - start.moves)

    def is_a_test(goal: Goal) -> bool:
        exercise = exercise_for(goal, start, end)
        try:
            exercise.lines()
        except GamekitError:
            return False
        return exercise.can_be_failed(work) and _has_a_wrong_turning(exercise, work)

    candidates = chain(
        _results(start, end, seat),
        islice(_position(start, chosen, seat), MOST_OF_A_KIND),
        [_the_line(end, choices.values())],
        islice(_position(start, end, seat), MOST_OF_A_KIND),
        islice(_rules(start, end), MOST_OF_A_KIND),
    )
    by_subject: dict[str, Goal] = {}  # a value is set once: as the learner's choice left it
    for goal in candidates:
        by_subject.setdefault(goal.text.partition(BECOMES)[0], goal)
    return [goal for goal in by_subject.values() if is_a_test(goal)]
