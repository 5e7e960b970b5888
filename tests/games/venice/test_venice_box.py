"""An owner can type in every value that we made up, and what owners stored before still opens."""

import re
from functools import partial
from pathlib import Path

import pytest

import gamekit
from gamekit.coach.bots import play_out
from gamekit.core import links
from gamekit.games import find

STORED = Path(__file__).with_name("stored")  # written by c9c5c4a, and never edited
TABLES = find("venice").tables
position = partial(gamekit.position, "venice", players=3, hand=[])
arrival = partial(position, at="arrival")


def numbers(**values):
    rows = TABLES["numbers"]
    return {"numbers": [row | {"value": values.get(row["number"], row["value"])} for row in rows]}


def edited(table, row_id, **cells):
    rows = TABLES[table]
    return {table: [row | cells if row_id == next(iter(row.values())) else row for row in rows]}


def said(m, rule):
    return [event.text for event in m.fired(rule)]


def test_the_limits_on_cubes_and_scrolls_follow_the_table():
    box = numbers(most_cubes=6, most_scrolls=7)
    m = arrival(
        gondolas="library",
        assistants={"library": 2},
        scrolls=6,
        cargo={"silver": 5},
        components=box,
    )
    m = m.after("dock", "use all")
    assert (m.fact("scrolls"), sum(m.fact("cargo").values())) == (7, 6)
    assert said(m, "supply.limits") == ["The scroll track stops at 7, so Red loses the 1 over."]


@pytest.mark.parametrize(
    ("facts", "fault"),
    [
        ({"cargo": {"silver": 6}}, "holds up to 5 cubes"),
        ({"scrolls": 6}, "only 5 scrolls"),
        ({"hand": "m1 m2 m3 m4"}, "only 3 missions"),
    ],
)
def test_a_position_respects_the_limits(facts, fault):
    with pytest.raises(gamekit.GamekitError, match=fault):
        position(**facts)


def test_the_hand_limit_and_the_missions_drawn_follow_the_tables():
    box = numbers(most_missions=4) | edited("communal", "square", effect="mission of 3")
    m = arrival(gondolas="square", hand="m1 m2 m3", deck="m4 m5 m6 m7", components=box).after(
        "dock"
    )
    assert "draw 3 missions and keep 1" in m.prompt
    m = m.after("use", "keep m5")
    assert (m.fact("hand"), m.fact("deck")) == (["m1", "m2", "m3", "m5"], ["m7", "m4", "m6"])


def test_bridges_follow_the_table():
    box = numbers(bridge_coins=2, bridge_intrigue=3)
    bridges = {"kiln-weaver": 0, "kiln-palace": 1}
    m = position(at="move", gondolas="kiln", coins=0, bridges=bridges, components=box)
    assert m.after("sail weaver").fact("coins") == 2
    assert m.after("sail palace").fact("intrigue") == 3
    assert m.warning("sail palace").text == "Blue's bridge gives you 3 intrigue."


def test_the_tax_follows_the_table():
    m = arrival(
        gondolas="mint",
        hand="m7",
        cargo={"silver": 2, "cloth": 1},
        completed="m1 m2",
        components=numbers(tax_per_mission=2),
    )
    assert said(m.after("dock", "deliver m7"), "mission.tax") == [
        "It pays 6 coins, less 4 in tax for 2 earlier missions: Red takes 2."
    ]


def test_the_final_scoring_follows_the_table():
    box = numbers(
        scoring_space=2,
        council_per_vp=2,
        most_assistant_vp=4,
        coins_per_vp=5,
        intrigue_per_scroll=2,
    )
    crew = {"mint": 1, "kiln": 2, "ten": 4}
    m = position(
        at="scoring", assistants=crew, council=10, coins=11, scrolls=3, intrigue=3, components=box
    )
    assert m.scores()[0] == 10 + 2 * 4 + 2  # first on the council, two assistants, 11 coins
    assert "2 assistants on spaces 2, 3 and 4, worth 4 each" in said(m, "score.assistants")[0]
    assert "Red spends 2 scrolls to cancel 3 intrigue, which leaves 0." in said(
        m, "score.leftovers"
    )


def test_the_automated_rivals_follow_the_table():
    box = numbers(smuggler_intrigue=6, doge_vp_per_space=5)
    m = position(players=1, at="scoring", intrigue=5, scrolls=0, doge_council=2, components=box)
    assert m.state.arrested == ()
    assert m.fired("doge.score")[0].value("spaces") == 10


def test_the_smugglers_decks_and_assistants_follow_the_tables():
    box = numbers(smuggler_assistants=1) | edited("smugglers", "SA", deck="mint mint kiln")
    m = play_out(gamekit.new("venice", 2, 1, components=box), gamekit.bot("easy", 1))
    docks = [event.named for event in m.fired("smuggler.move") if "boat" in event.named]
    visited = {dock["place"] for dock in docks if dock["boat"] == "SA" and "place" in dock}
    assert visited == {"the Mint", "the Kiln"}
    assert len(m.fact("neutral")) == 1


def test_favour_cards_can_be_left_out():
    box = numbers(favour_cards=0)
    m = gamekit.new("venice", 3, 1, components=box)
    while m.in_setup:
        m.play(m.legal_actions()[0])
    assert m.fact("cards") == position(components=box).fact("cards") == []
    assert "favour" not in said(m, "setup.player")[0]


@pytest.mark.parametrize(
    ("box", "fault"),
    [
        (numbers(coins_per_vp=0), "coins_per_vp is 1 to 99, not 0"),
        ({"numbers": TABLES["numbers"][1:]}, "needs a row for favour_cards"),
        (numbers(most_cubes=3), "m14 takes more than a gondola's 3 cubes"),
        (edited("smugglers", "SB", deck="mint arsenal"), "needs a deck for SB"),
    ],
)
def test_a_wrong_value_is_named(box, fault):
    with pytest.raises(gamekit.GamekitError, match=fault):
        gamekit.new("venice", components=box)


@pytest.mark.parametrize("players", [1, 2, 4])
@pytest.mark.parametrize("level", ["random", "easy"])
def test_games_with_other_numbers_play_to_the_end_and_are_drawn(players, level):
    box = numbers(
        most_cubes=9,
        most_scrolls=1,
        most_missions=9,
        bridge_coins=0,
        intrigue_per_scroll=0,
        smuggler_assistants=0,
    )
    box |= edited("communal", "palace", effect="mission of 5")
    m = play_out(gamekit.new("venice", players, 1, components=box), gamekit.bot(level, 1))
    assert m.is_over and "and may keep 1." in m.svg(0)


def test_missions_that_are_alike_are_told_apart_in_words():
    first = TABLES["missions"][6]
    changes = [{}, {"silver": 1}, {"coins": 7}, {}]
    alike = [first | change | {"id": f"x{at}"} for at, change in enumerate(changes)]
    others = [row for row in TABLES["missions"] if row is not first]
    missions = position(components={"missions": alike + others}).state.parts.missions
    assert [missions[card].name for card in ("m20", "x0", "x1", "x2", "x3")] == [
        "Mint mission (12 VP)",
        "Mint mission (8 VP; takes 2 silver and 1 cloth; pays 6 coins; copy 1)",
        "Mint mission (8 VP; takes 1 silver and 1 cloth)",
        "Mint mission (8 VP; takes 2 silver and 1 cloth; pays 7 coins)",
        "Mint mission (8 VP; takes 2 silver and 1 cloth; pays 6 coins; copy 2)",
    ]


@pytest.mark.parametrize("players", [1, 3])
def test_nobody_reads_a_missions_code(players):
    m = gamekit.new("venice", players, 4)
    bot = gamekit.bot("easy", 4)
    read = [f"{entry.name} {entry.text}" for entry in m.game.glossary(m.state)]
    while not m.is_over:
        read.append(m.prompt)
        for action in m.attempts():
            read += [m.label(action), str(m.why_not(action))]
        m.play(bot.choose(m))
    read += [event.text for event in m.events]
    assert m.fired("mission.perk") and not re.findall(r"\b[Mm]\d+\b", " ".join(read))


def test_an_earlier_saved_game_with_an_owners_tables_opens_whole():
    m = gamekit.load(STORED / "1-own-tables.json")
    assert (m.notice, m.first_move, m.moves) == ("", 0, 585)
    assert str(m.result) == "Red wins with 151 VP."


def test_an_owners_earlier_folder_plays_the_same_game():
    saved = gamekit.load(STORED / "1-own-tables.json")
    m = gamekit.new("venice", 2, 3, components=STORED / "1-tables")
    assert m.start.tables.keys() == {"missions", "players"}
    assert m.after(*saved.history).view(None) == saved.view(None)


def test_an_earlier_link_with_an_owners_tables_opens_whole():
    m = links.unpack((STORED / "1-link.txt").read_text().strip(), find)
    assert (m.notice, m.first_move) == ("", 0)
    assert m.view(None) == gamekit.load(STORED / "1-own-tables.json").at(100).view(None)
