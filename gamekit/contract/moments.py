"""What must hold at any moment of a game."""

from __future__ import annotations

import json
from dataclasses import replace
from xml.etree import ElementTree

from gamekit.coach.bots import Easy
from gamekit.core import GamekitError, Match
from gamekit.core.errors import listed
from gamekit.scene import Text
from gamekit.scene.lettering import SMALLEST
from gamekit.scene.panel import HOLDINGS, MINE
from gamekit.views.stage import NOWHERE

from .checks import need

MOST_ATTEMPTS = 48
WIDEST_PANEL = 1100


def check_question(match: Match) -> None:
    asked = match.state.asked
    need(asked, "The agenda is empty, but the game is not over. Queue a step, or call s.finish.")
    assert asked
    name = type(asked).__name__
    legal = match.legal_actions()
    attempts = match.attempts()
    need(legal, f"{name} has no legal move. Add a pass, or do not ask.")
    need(match.prompt.strip(), f"{name}.prompt is empty.")
    match.game.rule(asked.rule)
    need(len(set(attempts)) == len(attempts), f"Two options of {name} have the same notation.")
    need(len(attempts) <= MOST_ATTEMPTS, f"{name} has over {MOST_ATTEMPTS} options. Split it.")
    refusals = {action: match.why_not(action) for action in attempts}
    allowed = [action for action in attempts if refusals[action] is None]
    need(allowed == legal, f"{name}.objection gives different answers when it is asked twice.")
    need(all(why.text for why in refusals.values() if why), f"A refusal of {name} has no words.")
    need(all(map(match.label, attempts)), f"{name}.label is empty for one of its options.")
    before = match.view(None)
    for action in legal:
        match.warning(action)
        action.decision.preview(match.state, action.choice)
    need(match.view(None) == before, f"Only {name}.apply may change the state.")
    problems = list(match.game.problems(match.state))
    need(not problems, f"Legal play has led to a table that `problems` refuses: {problems}")


def _check_side(match: Match, seat: int | None, wide: bool) -> None:
    game = match.game
    seen = game.seen_by(match.state, seat)
    panels = [panel() if callable(panel) else panel for panel in game.picture(seen, seat, wide)]
    for panel in panels:
        fits = panel.width <= WIDEST_PANEL or panel.role == MINE  # a hand scrolls sideways
        need(fits, f"The panel {panel.name} is over {WIDEST_PANEL} wide.")
        sizes = [shape.size for shape in panel.shapes if isinstance(shape, Text)]
        is_legible = not game.look.cover or min(sizes, default=SMALLEST) >= SMALLEST
        need(is_legible, f"The panel {panel.name} has text of a size under {SMALLEST}.")
    standings = [game.look.standing(seen, other) for other in seen.seats]
    held = [one for standing in standings for one in (*standing.scores, *standing.holdings)]
    pieces = [piece for panel in panels for piece in panel.pieces]
    facts = {fact.name for fact in game.facts}
    for piece in [*(one.as_piece(NOWHERE) for one in held), *pieces]:
        is_known = not piece.fact or piece.fact[0] in facts
        need(is_known, f"The piece {piece.key} names a fact that the game lacks.")
        if piece.rule:
            game.rule(piece.rule)
    names, now = game.look.phases(seen)
    need(now < len(names) or not names, "`phases` says that a phase is on which it does not name.")
    if seat == match.to_move:
        at_table = [panel for panel in match.scene(seat, None, wide) if panel.role != HOLDINGS]
        keys = {one.key for one in held} | {one.key for panel in at_table for one in panel.pieces}
        targets = {move.decision.target(match.state, move.choice) for move in match.legal_actions()}
        missing = sorted(key for key in targets if key and key not in keys)
        need(not missing, f"A move's target is no piece of the picture: {listed(missing)}.")


def check_picture(match: Match) -> None:
    mover = match.to_move
    for seat, wide in ((mover, False), (mover, True), (None, True), (match.players - 1, True)):
        _check_side(match, seat, wide)
    ElementTree.fromstring(match.svg(mover))


def _told(match: Match) -> list[object]:
    tries = [(str(move), match.why_not(move), match.label(move)) for move in match.attempts()]
    return [match.prompt, *tries]


def check_secrets(match: Match, seat: int) -> None:
    guess = match.guess(seat, seed=1)
    leak = "changes when what `secrets` hides from that seat is dealt again."
    views = [json.dumps(one.view(seat)) for one in (match, guess)]
    need(views[0] == views[1], f"A seat's view {leak}")
    need(guess.log(seat) == match.log(seat), f"A seat's log {leak} Give s.say an `others=`.")
    need(guess.scene(seat) == match.scene(seat), f"A seat's picture {leak}")
    again = [one.guess(seat, seed=2).view(None) for one in (match, guess)]
    need(again[0] == again[1], "A guess depends on the secrets that it is to replace.")
    problems = list(match.game.problems(guess.state))
    need(not problems, f"Dealing the secrets again gives an impossible table: {problems}")
    if seat == match.to_move:
        need(_told(guess) == _told(match), f"A seat's prompt, option or refusal {leak}")
        need(Easy(3).choose(guess) == Easy(3).choose(match), f"The easy bot's move {leak}")


def _differences(one: Match, other: Match) -> str:
    theirs = other.view(None)
    return listed(name for name, value in one.view(None).items() if value != theirs[name])


def check_restoring(match: Match) -> None:
    before = match.view(None)
    if not match.is_over:
        twin = match.after(match.legal_actions()[-1])
        shared = "Keep only lists, dicts, Records and immutable values in the state."
        need(match.view(None) == before, f"A copy shares something with its original. {shared}")
        twin.undo()
        is_same = twin.state == match.state and len(twin.state.events) == len(match.state.events)
        need(is_same, "Undo gives another table. Take all chance from s.dice() or s.shuffled().")
    start, since = match.last_turn()
    missing = "`facts` and `settle` must state the whole table at a turn's start"
    try:
        again = Match(replace(start, facts=json.loads(json.dumps(start.facts)))).after(*since)
    except GamekitError as error:
        need(False, f"{missing}, but a table built from them fails: {error}")
    need(again.view(None) == before, f"{missing}, but they lose: {_differences(match, again)}.")
    need(again.state.rolls == match.state.rolls, f"{missing}, but chance then falls otherwise.")
