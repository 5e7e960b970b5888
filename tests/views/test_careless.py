"""Random things done in two tabs. No played game disappears, and a pad scores what it shows."""

import random
import re

import pytest

import gamekit
from gamekit.core import Number, links, saved
from gamekit.core.pads import tally
from gamekit.games import find
from gamekit.views import Desk, ScorePad, Table
from tests.support import LONG, REAL_GAMES
from tests.views.browsing import Browser, words

SEEDS = range(30 if LONG else 2)
GAMES = ("tuscany", "regatta")
FILE = saved.dumps(gamekit.position("regatta", seed=9).after("bid 1")).encode()
LINK = links.pack(gamekit.position("tuscany", seed=9))


def lines_of(match):
    """Each line of play with its start, and each note with the moves that lead to it."""
    start = (match.game.id, match.players, match.start.seed, repr(match.start.facts))
    lines = {(start, line) for line in (tuple(match.history), *match.branches)}
    return lines, {(start, moves, note.text) for moves, note in match.notes.items()}


def shelved(browser, kind):
    """All that a new tab can download from the shelf."""
    tab = browser.open(kind, kind.kind)
    count = len(tab.shelf())
    # Not by name, as two games that were first played at the same instant have the same one.
    buttons = tab.soup.select("[data-do=download_shelved]")
    assert len(buttons) == count
    files = [tab.use(button).frame["download"]["text"].encode() for button in buttons]
    found = [lines_of(saved.loads(file, find)) for file in files]
    return {x for lines, _ in found for x in lines}, {x for _, notes in found for x in notes}


def press_one(tab, dice, pattern):
    if names := [name for name, _ in tab.buttons() if re.match(pattern, name)]:
        tab.press(dice.choice(names))


def fiddle(tab, dice, other):
    """One thing that is no move. Undoing and deleting are left out, as they do drop moves."""
    seats = tab.soup.select("[data-do=seat]")
    things = [
        tab.reload,
        tab.look,
        lambda: tab.press("Start a new game"),
        lambda: tab.enter("Game", dice.choice(GAMES)),
        lambda: tab.visit(tab.query, LINK),
        lambda: tab.upload("Open a saved game", {"game.json": dice.choice([FILE, FILE[:99]])}),
        lambda: press_one(tab, dice, "Open "),
        lambda: press_one(tab, dice, "Back|Next|Let the computer (take|move|finish)"),
        lambda: seats and tab.use(dice.choice(seats), dice.choice(["human", "human", "easy"])),
        lambda: tab.send("ping", meanwhile=other.reload),
    ]
    dice.choice(things)()


def move_and_note(tab, dice, other, played):
    """Make a move, perhaps at the same instant as the other tab. Returns what must now be kept."""
    if not tab.uncover().moves():
        return

    def made(one):
        if one.view.played:
            played.append(lines_of(one.view.match))

    def meanwhile():
        made(tab)  # before it hears that the other came first
        if dice.random() < 0.3 and other.moves():
            made(other.send("move", dice.choice(other.moves())))

    tab.send("move", dice.choice(tab.moves()), meanwhile=meanwhile)
    if tab.offers("Annotate") and not tab.look().press("Annotate").value("Note on this move"):
        made(tab.enter("Note on this move", f"Note {dice.random()}"))
    press_one(tab, dice, "Play$")


@pytest.mark.parametrize("kind", [Table, Desk])
@pytest.mark.parametrize("seed", SEEDS)
def test_no_played_game_disappears(kind, seed):
    dice, browser, played = random.Random(seed), Browser(), []
    tabs = [browser.open(kind, kind.kind, f"?game={GAMES[seed % 2]}") for _ in range(2)]
    for _ in range(70):
        tab, other = dice.sample(tabs, 2)
        if dice.random() < 0.55:
            move_and_note(tab, dice, other, played)
        else:
            fiddle(tab, dice, other)
    kept_lines, kept_notes = shelved(browser, kind)
    assert len(played) > 10
    for lines, notes in played:
        assert notes <= kept_notes
        for start, line in lines:
            assert any(start == at and kept[: len(line)] == line for at, kept in kept_lines)


def on_screen(pad):
    """The players, the options and the entries that the pad's boxes show."""
    chosen = {
        box["data-arg"]: (box.select_one("[selected]") or box.option)["value"]
        for box in pad.soup.select("[data-do=choose]")
    }
    entries = {}
    for box in pad.soup.select("[data-do=enter]"):
        name, _, seat = box["data-arg"].rpartition(":")
        shown = (box.select_one("[selected]") or box.option) if box.name == "select" else box
        if shown["value"] != "":
            one_for_all = box.find_parent(class_="gk-single")
            seats = {**entries.get(name, {}), seat: shown["value"]} if not one_for_all else None
            entries[name] = seats or shown["value"]
    return int(chosen.pop("players", 2)), chosen, entries


def type_something(pad, dice):
    box = dice.choice(pad.soup.select("[data-do=enter]"))
    if box.name == "select":
        return pad.use(box, dice.choice(box.select("option"))["value"])
    odd = dice.choice(["", "", "-3", "1000", "2.5", "?"])
    return pad.use(box, odd if dice.random() < 0.12 else str(dice.randrange(4)))


def is_in_range(box):
    try:
        Number(int(box["min"]), int(box["max"])).clean(box["value"] or box["min"], None)
    except ValueError:
        return False
    return True


@pytest.mark.parametrize("game", REAL_GAMES)
@pytest.mark.parametrize("seed", SEEDS[::2])
def test_a_pads_result_is_the_engines_for_the_numbers_shown(game, seed):
    dice, browser, results = random.Random(seed), Browser(), 0
    tabs = [browser.open(lambda: ScorePad(game), "table") for _ in range(2)]
    for _ in range(120):
        pad, luck = dice.choice(tabs), dice.random()
        if luck < 0.03:
            press_one(pad, dice, "Clear the numbers|Undo")
        elif luck < 0.06:
            chooser = dice.choice(pad.soup.select("[data-do=choose]"))
            pad.use(chooser, dice.choice(chooser.select("option"))["value"])
        elif luck < 0.12:
            pad.reload()
        elif luck < 0.4 and (wrong := pad.soup.select("[aria-invalid], [data-asked]")):
            pad.use(wrong[0], "1")
        else:
            type_something(pad, dice)
        assert not pad.alert
        said = pad.soup.select_one(".gk-good > p")
        boxes = pad.soup.select("[type=number]")
        assert [box.has_attr("aria-invalid") for box in boxes] == [
            not is_in_range(b) for b in boxes
        ]
        if said:
            players, chosen, entries = on_screen(pad)
            offered = gamekit.options(game)
            options = {
                k: next(c for c in offered[k].choices if str(c) == chosen[k]) for k in chosen
            }
            engine = tally(find(game), None, players, entries, (), options)
            assert words(said) == f"Result. {engine.result.text}"
            assert [int(words(n)) for n in pad.soup.select(".gk-sums td + td")] in (
                engine.totals,
                [],
            )
            results += 1
    assert results


@pytest.mark.parametrize("steps_shown", [0, 1, 3])
def test_a_reload_in_the_computers_stepped_turn_loses_and_repeats_nothing(steps_shown):
    def seated():
        return Browser().open(lambda: Table(gamekit.position("caylus", players=4)))

    undisturbed = seated().move("pass")
    tab = seated().send("screen", {"calm": False})
    tab.view.receive({"do": "move", "args": ["pass"]})
    for _ in range(steps_shown):
        tab.view.work_on()
    tab.show(tab.view.next_frame())
    assert tab.offers("Skip") and not tab.moves()
    tab.reload()
    assert tab.game().history == undisturbed.game().history
    assert tab.moves() == undisturbed.moves() and not tab.alert
