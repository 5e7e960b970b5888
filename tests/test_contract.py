"""One suite holds every game, player count and option to the contract."""

import copy
import json
import os
import pickle
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import gamekit
from gamekit.coach.bots import play_out
from gamekit.core import saved
from gamekit.core.pads import tally
from gamekit.core.rules import SOURCES
from gamekit.games import find
from gamekit.scene import Text
from gamekit.scene.icons import glyph
from gamekit.scene.lettering import SMALLEST
from gamekit.scene.panel import HOLDINGS
from tests.support import GAMES, LONG, REAL_GAMES, every_setup, finished, playing


def check_question(m):
    legal, attempts = m.legal_actions(), m.attempts()
    assert legal, f"no move for: {m.prompt}"
    assert m.prompt.strip() and m.game.rule(m.state.asked.rule)
    assert len({str(a) for a in attempts}) == len(attempts) <= 48
    refusals = [m.why_not(a) for a in attempts]
    assert [a for a, why in zip(attempts, refusals, strict=True) if why is None] == legal
    assert all(why.text and why.rule.id in m.game.rules for why in refusals if why)
    assert all(m.label(a) for a in attempts)
    for action in legal:
        m.warning(action)
        action.decision.preview(m.state, action.choice)
    for action in [a for a, why in zip(attempts, refusals, strict=True) if why][:1]:
        before = m.view(None)
        with pytest.raises(gamekit.IllegalMove):
            m.play(action)
        assert m.view(None) == before


def check_picture(m):
    for seat, wide in ((m.to_move, False), (m.to_move, True), (None, True), (m.players - 1, True)):
        seen = m.game.seen_by(m.state, seat)
        panels = m.game.picture(seen, seat, wide)
        panels = [panel() if callable(panel) else panel for panel in panels]
        assert all(panel.width <= 1100 for panel in panels)
        texts = [shape for panel in panels for shape in panel.shapes if isinstance(shape, Text)]
        assert not m.game.look.cover or [text for text in texts if text.size < SMALLEST] == []
        standings = [m.game.look.standing(seen, other) for other in range(m.players)]
        held = [one for standing in standings for one in (*standing.scores, *standing.holdings)]
        pieces = [*held, *(piece for panel in panels for piece in panel.pieces)]
        assert {one.fact[0] for one in pieces if one.fact} <= {fact.name for fact in m.game.facts}
        assert all(m.game.rule(one.rule) for one in pieces if one.rule)
        names, now = m.game.look.phases(seen)
        assert now < len(names) or not names
        if seat == m.to_move:
            at_table = [panel for panel in m.scene(seat, None, wide) if panel.role != HOLDINGS]
            keys = {one.key for one in (*held, *(x for panel in at_table for x in panel.pieces))}
            assert {a.decision.target(m.state, a.choice) for a in m.legal_actions()} <= keys | {
                None
            }
    ElementTree.fromstring(m.svg(m.to_move))


def check_secrets(m, seat):
    guess = m.guess(seat, seed=1)
    assert json.dumps(guess.view(seat)) == json.dumps(m.view(seat))
    assert guess.log(seat) == m.log(seat)
    assert guess.scene(seat) == m.scene(seat)
    assert guess.guess(seat, seed=2).view(None) == m.guess(seat, seed=2).view(None)
    assert not list(m.game.problems(guess.state))
    if seat == m.to_move:
        assert guess.prompt == m.prompt
        told = [[(str(a), x.why_not(a), x.label(a)) for a in x.attempts()] for x in (m, guess)]
        assert told[0] == told[1]
        assert gamekit.bot("easy", 3).choose(guess) == gamekit.bot("easy", 3).choose(m)


def check_restoring(m):
    before, events = m.view(None), len(m.state.events)
    if not m.is_over:
        twin = m.copy()
        twin.play(twin.legal_actions()[-1])
        assert m.view(None) == before, "a copy shares something with its original"
        twin.undo()
        assert (twin.state, len(twin.state.events)) == (m.state, events)
    start, since = m.last_turn()
    facts = json.loads(json.dumps(start.facts))
    again = gamekit.Match(type(start)(**{**vars(start), "facts": facts})).after(*since)
    assert again.view(None) == before, "the facts leave something out"
    assert again.state.rolls == m.state.rolls


@pytest.mark.parametrize("level", ["random", "easy"])
@pytest.mark.parametrize(("game", "players", "options"), list(every_setup()))
def test_a_whole_game_keeps_the_contract(game, players, options, level):
    for seed in range(players, players + (5 if LONG else 1)):
        for m in playing(game, players, seed, level, **options):
            if not m.is_over and (LONG or m.moves % 5 == 0):
                check_question(m)
                assert not list(m.game.problems(m.state))
            if (
                m.is_over
                or m.moves % (13 if LONG or (m.moves < 60 and level == "easy") else 97) == 2
            ):
                check_picture(m)
                check_secrets(m, m.to_move or 0)
                check_secrets(m, ((m.to_move or 0) + 1) % players)
                check_restoring(m)
        assert m.to_move is None and not m.legal_actions() and m.why_not("pass")
        assert m.result.text and m.result.rule.id in m.game.rules
        assert set(m.winners) <= set(range(players))
        assert all(event.text and "{" not in event.text for event in m.events)
        sheet = m.score_sheet()
        assert [sum(x.points for x in sheet if x.seat == s) for s in range(players)] == m.scores()
        opened = saved.loads(saved.dumps(m).encode(), find)
        for twin in (opened, pickle.loads(pickle.dumps(m)), copy.deepcopy(m)):
            assert (twin.history, twin.view(None)) == (m.history, m.view(None))


@pytest.mark.parametrize("game", GAMES)
def test_frames_tell_the_whole_game_from_an_empty_table(game):
    m = finished(game)
    frames = m.frames()
    assert [event for frame in frames for event in frame.events] == m.events
    assert frames[-1].table == m.view(None)
    assert all(frame.svg(0) for frame in frames[:25] + frames[25::40] + frames[-25:])
    late = [event for frame in frames if frame.move >= 9 for event in frame.events]
    assert [event for frame in m.frames(9) for event in frame.events] == late


@pytest.mark.parametrize("game", GAMES)
def test_a_position_needs_no_facts_and_plays_to_the_end(game):
    for players in find(game).players:
        assert play_out(gamekit.position(game, players), gamekit.bot("easy")).is_over


@pytest.mark.parametrize("game", GAMES)
def test_the_words_cite_real_rules_panels_and_icons(game):
    found, m = find(game), gamekit.position(game)
    guide, entries = found.guide, list(found.glossary(m.state))
    assert all(r.source in SOURCES and r.title and r.text for r in found.rules.values())
    lines = [*guide.turn, *guide.scoring, *guide.mistakes, *guide.drills, *entries]
    assert all(found.rule(line.rule) for line in [*lines, *found.checklist(m.state)])
    assert all(glyph(entry.icon) for entry in entries if entry.icon)
    assert m.scene(0, [guide.cover, *(p for x in guide.teach + guide.drills for p in x.panels)])
    assert not {fact.name for fact in found.facts} & {*found.options, "players", "seed"}
    assert all(tally(found, pad.name).fields for pad in found.pads)


@pytest.mark.parametrize("game", REAL_GAMES)
def test_easy_beats_random_in_nine_games_of_ten(game):
    games, wins = 100 if LONG else 20, 0
    for seed in range(games):
        bots = [gamekit.bot("easy", seed), gamekit.bot("random", seed)][:: -1 if seed % 2 else 1]
        wins += play_out(gamekit.new(game, 2, seed), *bots).winners == [seed % 2]
    assert wins >= 0.9 * games


@pytest.mark.parametrize("game", REAL_GAMES)
def test_the_stored_playthrough_still_reads_the_same(game):
    """Set GAMEKIT_RECORD=1 to store it again after a change to a rule."""
    file = Path(__file__).parent / "playthroughs" / f"{game}.txt"
    if os.environ.get("GAMEKIT_RECORD"):
        moves = finished(game, 2, 7).history
    else:
        moves = [row[2:] for row in file.read_text("utf-8").splitlines() if row.startswith("> ")]
    m = gamekit.new(game, 2, 7)
    rows = [f"  {event.text} [{event.rule.id}]" for event in m.events]
    for move in moves:
        seen = len(m.state.events)
        m.play(move)
        rows += [f"> {move}", *(f"  {event.text} [{event.rule.id}]" for event in m.log(None, seen))]
    if os.environ.get("GAMEKIT_RECORD"):
        file.write_text("\n".join(rows) + "\n", "utf-8")
    assert m.is_over and rows == file.read_text("utf-8").splitlines()


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_game_in_every_process(game):
    code = f"from tests.support import finished; print(finished({game!r}, 4, 5).history)"
    env = {**os.environ, "PYTHONHASHSEED": "12345"}
    out = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    assert out.stdout.strip() == str(finished(game, 4, 5).history)
