"""Practice questions, found in fresh games and answered by the engine."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from gamekit.core import Action, Dice, Game, Match
from gamekit.core.events import Event
from gamekit.core.guide import Drill
from gamekit.core.rules import Rule
from gamekit.core.start import Start

from .bots import Bot, Easy

# A rule's box is 0 after a wrong answer, and one higher after each right one. It sets the odds.
ODDS = (30.0, 1.5, 0.6, 0.3)
ODDS_UNSEEN = 2.0
SPARE = 6  # questions kept for each rule
FRESH_GAME_EVERY = 5
STRAY = 0.15  # the share of random moves, which reach what good play avoids
LEAD_UP = 3


class Question(NamedTuple):
    """Asked of the table after `at` moves of `match`, about `move`.

    `kind` is "legal", "why", "points" or the question of one of the game's drills.
    """

    kind: str
    rule: Rule
    match: Match
    at: int
    move: str
    drill: Drill | None = None


class Posed(NamedTuple):
    """The last line of `text` is the question, and any before it set the scene."""

    kind: str
    rule: Rule
    text: str
    start: Match
    move: str
    answer: object
    choices: Sequence[object]
    panels: Sequence[str] | None


def next_box(box: int | None, right: bool) -> int:
    return min(len(ODDS) - 1, (box or 0) + 1) if right else 0


def _number(drill: Drill, events: Sequence[Event], seat: int) -> int | None:
    """What a move's events add up to for a drill: the mover's, if they are several seats'."""
    fired = [event for event in events if event.rule.id.partition(".")[2] == drill.rule]
    if len({event.seat for event in fired}) > 1:
        fired = [event for event in fired if event.seat == seat]
    numbers = [number for event in fired for number in _asked_for(drill, event)]
    return sum(numbers) if numbers and all(type(n) is int for n in numbers) else None


def _asked_for(drill: Drill, event: Event) -> Iterator[Any]:
    """The value of the event that the drill asks for, if the event has it."""
    if drill.value is None:
        yield event.points
    elif isinstance(drill.value, str):
        if drill.value in event.named:
            yield event.value(drill.value)
    elif drill.value < len(event.values):
        yield event.values[drill.value]


def _questions(game: Game[Any], dice: Dice) -> Iterator[Question]:
    seed = dice.below(2**30)
    match = Match(Start(game, dice.pick([n for n in game.players if n in (2, 3)]), seed))
    easy = Easy(seed)
    stray = Bot(seed)
    while (seat := match.to_move) is not None:
        at = match.moves
        seen = len(match.state.events)
        legal = match.legal_actions()
        tried = dice.pick(match.attempts())
        turns = match.turns
        why = match.why_not(tried) if match.turns else None
        if why:
            yield Question(dice.pick(("legal", "legal", "why")), why.rule, match, at, str(tried))
        elif match.turns and len(legal) < len(match.attempts()):
            yield Question("legal", game.rule(tried.decision.rule), match, at, str(tried))
        move: Action = (stray if dice.random() < STRAY else easy).choose(match)
        match.play(move)
        events = match.log(None, seen)
        for drill in game.guide.drills:
            fits = drill.verb in ("", str(move).partition(" ")[0])
            if fits and _number(drill, events, seat) is not None and not match.is_over:
                yield Question(drill.question, game.rule(drill.rule), match, at, str(move), drill)
        scored = _own_scoring(match, events, seat) if match.turns == turns else None
        if scored:
            drill = Drill(scored.id.partition(".")[2], "How many points do you score for that?")
            yield Question("points", scored, match, at, str(move), drill)


def _own_scoring(match: Match, events: Sequence[Event], seat: int) -> Rule | None:
    """The one rule by which the last move itself scored, unless a drill asks about it."""
    lines = [event for event in events if event.points > 0 and event.seat == seat]
    if match.is_over or len({line.rule for line in lines}) != 1:
        return None
    rule = lines[0].rule
    if any(match.game.rule(drill.rule) == rule for drill in match.game.guide.drills):
        return None
    first_step = match.frames(match.moves)[0].events
    return rule if all(line in first_step for line in lines) else None


def _lead_up(match: Match) -> str:
    """The mover's choices just before this one, as the picture may not show them."""
    back = match.copy()
    labels: list[str] = []
    while back.moves and len(labels) < LEAD_UP:
        move = back.history[-1]
        back.undo()
        if back.to_move != match.to_move or back.turns != match.turns:
            break
        labels.insert(0, f"“{back.label(move)}”")
    return f"You have just chosen {', then '.join(labels)}." if labels else ""


def _gives_away(text: str, question: str, answer: int) -> bool:
    """Whether the text has the answer, as a number of the very things that are asked for."""
    if answer == 0 and text.endswith("(free)"):
        return True
    things = re.findall(rf"\b{answer} (\w+?)s?\b", text.replace("VP", "points"))
    return any(re.search(rf"\b{thing}s\b", question.replace("VP", "points")) for thing in things)


def _discreet(label: str, question: str, answer: int) -> str | None:
    """The label, less whatever gives the answer away. None if it makes no sense without."""
    without_brackets = re.sub(r" \([^)]*\)", "", label)
    without_number = re.sub(rf"^(\w+) {answer} (\w+s)$", r"\1 \2", label)  # "Draw cards"
    wordings = (label, without_brackets, without_number)
    return next((one for one in wordings if not _gives_away(one, question, answer)), None)


def _lines(*lines: str) -> str:
    return "\n".join(line for line in lines if line)


def _pose(question: Question, dice: Dice) -> Posed | None:
    """The question in words. None if it tells its answer, or the mover cannot work that out."""
    kind, rule, match, at, move, drill = question
    start = match.at(at)
    seat = start.to_move or 0
    label = start.label(move)
    story = _lead_up(start)
    asked = f"Now: {start.prompt}"
    if kind == "legal":
        text = _lines(story, asked, f"May you choose “{label}”?")
        return Posed(kind, rule, text, start, move, not start.why_not(move), (), None)
    if drill is None:
        rules = list(match.game.rules.values())
        others = [other for other in rules if other.playable and other.chapter != rule.chapter]
        others = others or rules  # a small game has one chapter
        titles = sorted({rule.title, dice.pick(others).title, dice.pick(others).title})
        text = _lines(story, asked, f"You may not choose “{label}”. Which rule says so?")
        return Posed(kind, rule, text, start, move, rule.title, titles, None)
    seen = len(start.state.events)
    worlds = [start, *(start.guess(seat, seed) for seed in range(4))]
    answers = {_number(drill, world.after(move).log(None, seen), seat) for world in worlds}
    if len(answers) > 1:
        return None
    (answer,) = answers
    assert answer is not None
    choice = _discreet(label, drill.question, answer)
    if choice is None or _gives_away(story, drill.question, answer):
        return None
    if _gives_away(asked, drill.question, answer):
        asked = ""
    text = _lines(story, asked, f"You choose “{choice}”. {drill.question}")
    return Posed(kind, rule, text, start, move, answer, (), drill.panels or None)


class Examiner:
    """An endless supply of questions on one game. A seed repeats them."""

    def __init__(self, game: Game[Any], seed: int) -> None:
        self.game = game
        self.dice = Dice("practice", seed)
        self.pool: dict[Rule, list[Question]] = {}
        self.asked = 0

    def _refill(self) -> None:
        found = list(_questions(self.game, self.dice))
        self.dice.shuffle(found)
        for question in found:
            self.pool[question.rule] = [*self.pool.get(question.rule, ()), question][-SPARE:]

    def ask(self, boxes: Mapping[str, int], avoid: Collection[Rule] = ()) -> Posed:
        """The next question. `boxes` holds each practised rule's box, by id."""
        if not self.asked % FRESH_GAME_EVERY:
            self._refill()
        self.asked += 1
        while True:
            rules = [rule for rule, questions in self.pool.items() if questions]
            rules = [rule for rule in rules if rule not in avoid] or rules
            if not rules:
                self._refill()
                continue

            def lot(rule: Rule) -> float:
                box = boxes.get(rule.id)
                odds = ODDS_UNSEEN if box is None else ODDS[min(box, len(ODDS) - 1)]
                return float(self.dice.random() ** (1 / odds))

            drawn = max(rules, key=lot)
            posed = _pose(self.pool[drawn].pop(), self.dice)
            if posed:
                return posed
