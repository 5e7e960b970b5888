"""Every card and every event is fired and checked, with the numbers printed on it."""

import pytest

import gamekit

PARTS = gamekit.position("tournay").state.parts
CARDS = PARTS.cards
COLOURS = ("yellow", "white", "red")
QUEUE = "e-brigands e-ducasse e-marauding"
each = pytest.mark.parametrize


def table(card, **facts):
    """Ann has 10 deniers, and the card on C3. Mixed decks may hold any card."""
    district = {0: {"C3": card, **facts.pop("beside", {})}, **facts.pop("rivals", {})}
    facts = {"deniers": 10, "queue": QUEUE, "expansion": "mixed", **facts}
    return gamekit.position("tournay", district=district, **facts)


def worked(card, **facts):
    return table(card, **facts).after("work C3", f"use {CARDS[card].colour}")


def legal(m):
    return [str(action) for action in m.legal_actions()]


# Each deck's cards with their points. "-" leaves with the expansion, and "+" comes with it.
DECKS = {
    "y1": "Architect 1, Journeyman 1, Barn 1, Residence 1, Market 0, Port 1, -Quarry 1, "
    "-Councillor 1, -Farmhouse 0, +Inn 1, +Brewery 0, +Senator 1",
    "y2": "Architect 1, Journeyman 0, Barn 1, Residence 2, Market 1, Port 1, -Quarry 2, "
    "-Councillor 2, -Tollbooth 0, +Bakery 2, +Brewery 0, +Senator 2",
    "w1": "Library 1, Bishopric 0, Hospital 1, Monastery 0, Bridge 0, Priest 1, -Library 0, "
    "-Bishop 1, -Prior 0, +Abbey 0, +Monk 0, +Templar 0",
    "w2": "Library 0, Bishopric 1, Monastery 0, Monastery 2, Bridge 0, Priest 1, -Library 0, "
    "-Augustinian 2, -Prior 0, +Abbey 0, +Monk 0, +Templar 0",
    "r1": "Arsenal 1, Ballista 1, Barracks 1, Knight 1, Road 1, Fort 1, -Fort 1, -Lawyer 1, "
    "-Tax Collector 1, +Catapult 1, +Seigniory 1, +Knight 1",
    "r2": "Arsenal 1, Ballista 2, Barracks 2, Bastion 1, Road 1, Fort 1, -Fort 1, -Lawyer 2, "
    "-Tax Collector 2, +Courthouse 2, +Mercenary 2, +Knight 2",
}


@each(("expansion", "absent"), [(False, "+"), (True, "-")])
@each("deck", DECKS)
def test_each_deck_holds_its_printed_cards(deck, expansion, absent):
    dealt = gamekit.new("tournay", expansion=expansion).state.decks[deck]
    cards = [CARDS[card] for card in dealt if card != f"{deck}-crier"]
    printed = [card.lstrip("+-") for card in DECKS[deck].split(", ") if card[0] != absent]
    assert sorted(f"{c.name.split(' I')[0]} {c.points}" for c in cards) == sorted(printed)
    for card in cards:
        is_dear = card.id in ("w1-monk", "w1x-templar")
        assert card.cost == (5 if is_dear else {"1": 1, "2": 3}[deck[1]])


def test_no_two_cards_go_by_one_name_and_only_the_drought_stands_in():
    cards = [card for card in CARDS.values() if card.kind != "crier"]
    assert len({card.name for card in cards}) == len(cards)
    assert [card.id for card in cards if card.source != "confirmed"] == ["e-drought"]
    told_apart = {
        "w1-hospital": "Hospital",
        "y1-market": "Market I",
        "y2-market": "Market II",
        "w1-library-two": "Library I (two cards)",
        "w2-monastery-white": "Monastery II (white citizen)",
        "r1x-knight": "Knight I (expansion)",
    }
    assert {card: CARDS[card].name for card in told_apart} == told_apart


# With 3 filled cells. Standing, once the worker has gone: 2 yellow, 4 white and 3 red. 1 is lying.
GAINS = {
    "y1-market": 5, "y1-quarry": 4, "y1-farm": 6, "y1-inn": 8, "y1x-brewery": 9, "y2-market": 6,
    "y2-quarry": 5, "y2-tollhouse": 3, "y2x-bakery": 8, "y2-brewery": 2, "w1-hospital": 4,
}  # fmt: skip


@each(("card", "gain"), GAINS.items())
def test_buildings_that_give_deniers(card, gain):
    citizens = {"standing": {"yellow": 3, "white": 4, "red": 3}, "lying": {"red": 1}}
    m = worked(card, beside={"D3": "r1-fort", "B3": "r1-arsenal"}, **citizens)
    assert m.fact("deniers") == 10 + gain


RECRUITS = {
    "y1-residence": ("yellow", 3), "y2-residence": ("yellow", 2),
    "w1-monastery": ("yellow white red", 3), "w2-monastery": ("yellow white red", 2),
    "w2-monastery-white": ("white", 2), "r1-barracks": ("red", 3), "r2-barracks": ("red", 2),
}  # fmt: skip


@each("card", RECRUITS)
def test_buildings_that_recruit(card):
    colours, price = RECRUITS[card]
    m = worked(card)
    assert legal(m) == [*(f"recruit {colour}" for colour in colours.split()), "skip"]
    colour = colours.split()[-1]
    after = m.after(f"recruit {colour}")
    assert (after.fact("deniers"), after.state.supply[colour]) == (10 - price, 2)
    assert after.fact("standing")[colour] == m.fact("standing")[colour] + 1
    assert worked(card, deniers=price - 1).to_move == 1


DRAWS = {"y1-barn": "y2", "y2-barn": "y3", "r1-arsenal": "r2", "r2-arsenal": "r3"}


@each(("card", "deck"), DRAWS.items())
def test_buildings_that_draw(card, deck):
    m = worked(card, criers=deck)
    assert legal(m) == [f"draw {deck}", "skip"]
    m.play(f"draw {deck}")
    m.play(m.legal_actions()[0])
    assert [CARDS[kept].deck for kept in m.fact("hand") + m.fact("face_up")] == [deck, deck]
    assert not any(m.fact("lying").values())


TAKES = {
    "w1-library": ("y2 w2 r2", 1), "w1-bishopric": ("w2", 2), "w1-library-two": ("y1 w1 r1", 2),
    "w2-library": ("y3 w3 r3", 1), "w2-bishopric": ("w3", 1), "w2-library-two": ("y2 w2 r2", 2),
}  # fmt: skip


@each("card", TAKES)
def test_buildings_that_take(card):
    decks, number = TAKES[card]
    m = worked(card, criers=decks)
    assert legal(m) == [*(f"take {deck}" for deck in decks.split()), "skip"]
    top = m.state.decks[decks[:2]][:number]
    m.play(f"take {decks[:2]}")
    assert (m.fact("hand"), m.fact("face_up"), m.to_move) == (top, [], 1)


def test_taking_begins_with_the_face_up_card_and_a_crier_strikes_once_you_hold_them():
    m = worked("w1-bishopric", face_up="w2-priest", w2_deck="w2-crier w2-bridge").after("take w2")
    assert (m.fact("hand"), m.fact("criers")) == (["w2-priest", "w2-bridge"], ["w2"])
    texts = [event.text for event in m.log(1)]
    taken = texts.index("Bishopric I: Ann takes 1 card from the top of the white II deck.")
    assert texts[taken + 1].startswith("A coin goes") and "Bridge" not in " ".join(texts)


def test_a_short_deck_gives_what_it_has():
    held = [card for card in PARTS.base if CARDS[card].deck == "w2"][:8]
    m = worked("w1-bishopric", expansion=False, hand={1: held}, criers="w2").after("take w2")
    assert m.fact("hand") == ["w2-prior"]


REVEALS = {"w1x-abbey": 1, "w2-abbey": 2}


@each(("card", "level"), REVEALS.items())
def test_an_abbey_turns_up_three_cards_and_takes_two(card, level):
    yellow, white, red = (f"y{level}-barn", f"w{level}-priest", f"r{level}-road")
    decks = {f"y{level}_deck": yellow, f"w{level}_deck": f"w{level}-crier {white}"}
    m = worked(card, face_up=red, hand="e-plague", **decks).after(f"reveal {level}")
    assert m.fact("face_up") == [yellow, red], "the crier strikes before his deck's next card"
    m = m.after("suffer", "suffer")
    assert legal(m) == [f"take {colour}{level}" for colour in "ywr"]
    m = m.after(f"take r{level}", f"take w{level}")
    assert (m.fact("hand")[1:], m.fact("face_up"), m.to_move) == ([red, white], [yellow], 1)


COPIES = {
    "y1-port": "y1-market",
    "y2-port": "y1-market y2-market",
    "r1-road": "r1-barracks",
    "r2-road": "r1-barracks r2-barracks",
    "w1-bridge": "y1-market r1-barracks w1-hospital",
    "w2-bridge": "y1-market y2-market r1-barracks r2-barracks w1-hospital",
}


@each("card", COPIES)
def test_buildings_that_copy(card):
    ben = {
        "B2": "y1-market", "C2": "y2-market", "D2": "y2-barn",
        "B3": "r1-barracks", "C3": "r2-barracks", "D3": "r2-fort",
        "B4": "w1-hospital", "C4": "y2-port" if card == "y1-port" else "y1-port",
        "D4": "y1-journeyman",
    }  # fmt: skip
    tokens = {"C2": "citizen", "D2": "damage", "C3": "grey", "D3": "damage"}
    m = worked(card, rivals={1: ben}, tokens={1: tokens})
    assert legal(m) == [*(f"copy {model}" for model in COPIES[card].split()), "skip"]
    for model in set(COPIES[card].split()) & set(GAINS):
        after = m.after(f"copy {model}")
        assert after.fact("deniers") == 10 + GAINS[model]
        assert after.state.players[1] == m.state.players[1]


def test_a_copy_counts_your_own_things_and_your_characters_react_to_the_copier():
    beside = {"B3": "w1-prior", "D3": "r1-collector"}
    m = worked("w1-bridge", beside=beside, rivals={1: {"C3": "y1-farm"}})
    assert m.after("copy y1-farm").fact("deniers") == 10 + 6 + 2


def test_of_two_forts_a_level_one_road_copies_the_free_one():
    forts = {1: {"C3": "r1-fort"}, 2: {"C3": "r1-fort"}}
    m = worked("r1-road", players=3, rivals=forts, tokens={1: {"C3": "citizen"}}, coins=[1])
    assert m.after("copy r1-fort", "fight 1").fact("hand") == ["e-brigands"]


FIGHTS = {
    "r1-fort": (["fight 1", "fight 2"], "e-brigands", 0),
    "r2-fort": (["plunder 1", "plunder 2"], "e-brigands", 2),
    "r2-bastion": (["preempt 3"], "e-marauding", 0),
}


@each("card", FIGHTS)
def test_buildings_that_fight(card):
    moves, event, gain = FIGHTS[card]
    m = worked(card, coins=[2, 1, 0])
    assert legal(m) == [*moves, "skip"]
    m.play(moves[0])
    assert (m.fact("hand"), m.fact("deniers")) == ([event], 10 + gain)
    assert all(m.fact("queue")) and event not in m.fact("queue")


INCITES = {"r1-ballista": [2, 1, 0], "r2-ballista": [2, 1, 1]}


@each(("card", "coins"), INCITES.items())
def test_buildings_that_incite(card, coins):
    m = worked(card, coins=[1, 0, 0], rivals={1: {"C3": "y1-market"}})
    assert "incite 1" not in legal(m.after("incite 1"))
    m = m.after(*[f"incite {place}" for place, coin in enumerate(coins, 1) if coin])
    # Ben loses 2 to the Brigands, gains 2 at the Great Gathering, and may lose 1. Ann is spared.
    assert (m.fact("coins"), m.fact("deniers"), m.fact("deniers", 1)) == (coins, 10, 6 - coins[2])
    assert m.to_move == 1 and not m.fact("criers")


def test_inciting_may_stop_early_and_a_good_event_can_pay_the_inciter():
    m = worked("r2-ballista").after("incite 2", "skip")
    assert (m.fact("coins"), m.fact("deniers"), m.fact("deniers", 1)) == ([0, 1, 0], 12, 8)


def test_the_catapult_damages_a_free_building_of_each_rival():
    rivals = {1: {"C3": "y1-farm", "D3": "w1-monk"}, 2: {"C3": "r1-knight"}, 3: {"C3": "y1-inn"}}
    m = worked("r1x-catapult", players=4, rivals=rivals)
    assert legal(m) == ["damage C3", "skip"] and legal(m.after("damage C3")) == ["damage C3"]
    m = m.after("damage C3", "damage C3")
    damaged = {"C3": "damage"}
    assert [m.fact("tokens", seat) for seat in (1, 2, 3)] == [damaged, {}, damaged]


@each(("token", "guards"), [("citizen", True), ("grey", True), ("damage", False)])
def test_a_manned_catapult_blocks_one_event_a_crier(token, guards):
    m = table(
        "r1x-catapult", tokens={"C3": token}, at="crier", queue="e-brigands e-cassel e-drought"
    )
    m = m.after("guard") if guards else m
    assert (m.to_move, m.fact("deniers"), m.fact("ramparts")) == (1, 8 if guards else 7, 0)


def test_a_catapult_does_not_guard_against_a_ballista():
    m = worked("r1-ballista", rivals={1: {"C3": "r1x-catapult"}}, tokens={1: {"C3": "citizen"}})
    assert m.after("incite 1", "skip").fact("deniers", 1) == 5


def test_a_copied_catapult_damages_but_does_not_guard():
    m = worked("r1-road", rivals={1: {"C3": "r1x-catapult"}}, w1_deck="w1-crier")
    m = m.after("copy r1x-catapult", "damage C3", "draw w1", "use white")
    m.play(m.legal_actions()[0])
    assert m.fact("tokens", 1) == {"C3": "damage"}
    assert m.fired("event.strike") and "guard" not in m.attempts()


def test_the_seigniory_taxes_buildings_of_one_colour():
    ben = {"B3": "y1-farm", "C3": "y1-barn", "D3": "y1-architect", "C4": "y3-mint", "C2": "r1-fort"}
    cleo = {"C3": "y1-port", "D3": "y2-port"}
    m = worked("r1x-seigniory", players=3, rivals={1: ben, 2: cleo}, deniers=[10, 6, 1])
    m.play("levy yellow")
    assert [player.deniers for player in m.state.players] == [13, 4, 0]


@each(("before", "after"), [
    ([5, 9, 9, 8], [11, 6, 6, 8]), ([9, 9, 1, 1], [12, 6, 1, 1]), ([0, 2, 1, 1], [2, 0, 1, 1]),
])  # fmt: skip
def test_the_courthouse_fines_the_richest(before, after):
    m = worked("r2x-courthouse", players=4, deniers=before).after("fine richest")
    assert [player.deniers for player in m.state.players] == after


def test_the_courthouse_counts_after_hiring_and_may_find_nobody():
    assert worked("r2x-courthouse", deniers=[10, 9]).to_move == 1
    m = table("r2x-courthouse", deniers=[10, 9]).after("work C3", "hire ben", "fine richest")
    assert (m.fact("deniers"), m.fact("deniers", 1)) == (11, 8)


def reaction(m, before):
    """What the character's owner was given, or is offered."""
    if "skip" in legal(m):
        return legal(m)[:-1]
    return m.fact("deniers") - before


# A building, character, ability or prestige card, and its colour
PLAYED = {
    "By": "y1-market", "Bw": "w1-hospital", "Br": "r1-arsenal", "Cw": "w1-priest",
    "Cr": "r1x-knight", "Ay": "y2x-senator", "Py": "y3-mint", "Pw": "w3-brice",
}  # fmt: skip
ON_PLAY = {
    "y1-architect": ("By Bw Br Py Pw", 1), "y2-architect": ("By Bw Br Py Pw", 2),
    "y1-alderman": ("Cw Cr Ay", 2), "y2-councillor": ("Cw Cr Ay", 4),
    "w2-augustinian": ("Bw Cw", 2), "r1-knight": ("Py Pw", ["plunder 1"]),
    "r1-lawyer": ("By Bw", 2), "r2-advocate": ("By Bw", 3),
}  # fmt: skip


@each("kind", PLAYED)
@each("card", ON_PLAY)
def test_characters_that_react_to_a_card_played(card, kind):
    kinds, reward = ON_PLAY[card]
    played = CARDS[PLAYED[kind]]
    m = table(card, beside={"D3": "r1-road"}, hand=played.id, coins=[1]).after(f"play {played.id}")
    assert reaction(m.after("at E3"), 10 - played.cost) == (reward if kind in kinds else 0)
    assert reaction(m.after("at D4"), 10 - played.cost) == 0


WORKED = {"yellow": ("y2-market", 6), "white": ("w1-hospital", 4), "red": ("r1-fort", 0)}
ON_USE = {
    "y1-journeyman": ("any", 1), "y2-journeyman": ("any", 2), "w1-bishop": ("white", ["wake all"]),
    "w1-prior": ("white", 2), "w2-prior": ("white", 3), "r1-collector": ("yellow", 1),
    "r2-collector": ("yellow", 2), "w1-monk": ("white", ["work B3"]),
    "w2x-monk": ("white", ["work B3"]), "w1x-templar": ("white", ["work D3"]),
    "w2x-templar": ("white", ["work D3"]),
}  # fmt: skip


@each("colour", COLOURS)
@each("card", ON_USE)
def test_characters_that_react_to_a_building_worked(card, colour):
    wanted, reward = ON_USE[card]
    building, gain = WORKED[colour]
    beside = {"B3": "y1-barn", "D3": "r1-road", "C4": building, "B4": "y1-port", "D4": "r2-road"}
    m = table(card, beside=beside, lying={"red": 1}).after("work C4", f"use {colour}")
    assert reaction(m, 10 + gain) == (reward if wanted in ("any", colour) else 0)


def test_the_bishop_stands_up_lying_citizens_and_clears_nothing():
    beside = {"C4": "w1-hospital", "D3": "y1-barn"}
    m = table("w1-bishop", beside=beside, tokens={"D3": "damage"}, lying={"red": 2, "yellow": 1})
    m = m.after("work C4", "use white", "wake all")
    assert m.fact("standing") == {"yellow": 2, "white": 1, "red": 2}
    assert m.fact("tokens") == {"D3": "damage", "C4": "citizen"}


def test_the_monks_citizen_stays_white_and_that_buildings_characters_react():
    beside = {"B3": "w1-hospital", "D3": "y1-market", "D4": "r1-collector"}
    m = table("w1-monk", beside=beside, hand="w3-jacques y1-barn")
    m = m.after("work B3", "use white", "work D3")
    assert m.after("hire ben").fact("tokens")["D3"] == "grey" and m.why_not("use yellow")
    m = m.after("use white", "gather")
    assert (m.fact("deniers"), m.fact("tokens")["D3"]) == (10 + 4 + 5 + 1, "white")
    assert m.after("gather").fact("standing") == dict.fromkeys(COLOURS, 2)
    assert m.after("play y1-barn", "at D3").fact("lying")["white"] == 1
    assert m.after("play w3-jacques", "return D3").fact("tokens") == {"B3": "citizen"}


PRIESTS = {"w1-priest": ["white"], "w2-priest": COLOURS}


@each("colour", COLOURS)
@each("card", PRIESTS)
def test_priests(card, colour):
    beside = {"C4": WORKED[colour][0], "D4": "w1-bridge"}
    m = table(card, beside=beside, tokens={"C4": "grey", "D4": "grey"})
    assert ("work C4" in legal(m)) == (colour in PRIESTS[card]) and "work D4" not in legal(m)


def test_two_monks_and_a_priest_cannot_work_one_building_twice_in_a_turn():
    beside = {"B3": "w1-monk", "B2": "w1-hospital", "C2": "w2x-monk", "D3": "w2-priest"}
    m = table("y1-market", beside=beside).after("work B2", "use white", "work C3", "use white")
    assert (m.to_move, m.fact("deniers")) == (1, 10 + 4 + 5)
    assert m.after("gather", "work C3", "use yellow").fact("tokens")["C3"] == "citizen white"


KNIGHTS = {"r1x-knight": "fight 1", "r2x-knight": "plunder 1"}


@each(("there", "citizen", "fights"), [
    ({}, "use red", False),
    ({"B3": "citizen"}, "use red", True),
    ({"B3": "grey"}, "hire ben", True),
    ({"B3": "white"}, "use red", False),
    ({"B3": "damage"}, "use red", False),
    ({"B4": "citizen"}, "use red", False),
    ({"C2": "grey"}, "use red", False),
    ({"B3": "citizen", "D3": "grey"}, "use red", False),
    ({"B3": "citizen grey", "D3": "grey"}, "use red", True),
])  # fmt: skip
@each("card", KNIGHTS)
def test_the_expansions_knights_count_pairs_in_their_line(card, there, citizen, fights):
    beside = {"B3": "r1-arsenal", "D3": "r2-arsenal", "B4": "r2-road", "C2": "y1-barn"}
    m = table(card, beside=beside | {"C4": "r1-road"}, tokens=there, coins=[1])
    m = m.after("work C4", citizen)
    assert legal(m) == [KNIGHTS[card], "skip"] if fights else m.to_move == 1


@each(("citizen", "fights"), [("use white", False), ("hire ben", True)])
def test_a_templars_own_citizen_does_not_move_the_knight(citizen, fights):
    beside = {"B3": "w1x-templar", "B4": "w1-hospital", "D3": "r1-road", "C4": "r2-road"}
    m = table("r1x-knight", beside=beside, tokens={"C4": "citizen"}, coins=[1])
    m = m.after("work B4", "use white", "work D3", citizen)
    assert (m.to_move == 0) == fights


ABILITIES = {
    "y1x-senator": (["gather"], 12),
    "y2x-senator": (["gather"], 13),
    "r2x-mercenary": (["income red", "lay 2"], 16),
}


@each("card", ABILITIES)
def test_abilities_work_while_visible_and_undamaged(card):
    moves, deniers = ABILITIES[card]
    without = table("w1-hospital").after(*moves).fact("deniers")
    covered = f"{card[0]}3-{'mint' if card[0] == 'y' else 'pont'} {card}"
    assert table(card).after(*moves).fact("deniers") == deniers
    assert table(card, tokens={"C3": "damage"}).after(*moves).fact("deniers") == without
    assert table(covered).after(*moves).fact("deniers") == without


def test_senators_add_up_once_repaired_and_the_mercenary_knows_one_colour():
    m = table("y1x-senator", beside={"D3": "y2x-senator"}, tokens={"D3": "damage"})
    assert m.after("gather", "gather", "gather").fact("deniers") == 10 + 2 + 5
    assert table("r2x-mercenary").after("income white", "lay 2").fact("deniers") == 14


# Each player has 2 yellow, 1 white and 2 red cards (2 of them characters), 13 deniers, 3 ramparts,
# and 2 yellow, 3 white and 1 red citizens. Card: (copies, deniers, owner's points, other's).
PRESTIGE = {
    "y3-belfry": (1, 5, 4, 2), "y3-city-hall": (2, 2, 4, 2), "y3-cloth-hall": (2, 0, 4, 2),
    "y3-mint": (2, 5, 6, 3), "y3-six": (2, 5, 4, 2), "w3-cathedral": (1, 20, 8, 0),
    "w3-madeleine": (2, 2, 2, 0), "w3-brice": (1, 5, 4, 2), "w3-jacques": (2, 0, 2, 1),
    "w3-nicolas": (1, 5, 3, 1), "w3-quentin": (2, 2, 6, 3), "r3-pont": (1, 5, 3, 1),
    "r3-vigne": (2, 2, 2, 1), "r3-arras": (2, 5, 4, 2), "r3-henry": (2, 5, 6, 3),
    "r3-georges": (2, 0, 4, 2),
}  # fmt: skip


@each("card", PRESTIGE)
def test_prestige_buildings(card):
    copies, cost, *points = PRESTIGE[card]
    cells = ("B3", "C3", "D3", "B4", "C4", "D4")
    ann = ["y1-farm", "y1-architect", "w1-hospital", "r1-fort", "r1-knight", card]
    ben = ["y1-barn", "y1-journeyman", "w1-library", "r1-fort", "r1-lawyer"]
    citizens = {"yellow": 2, "white": 3, "red": 1}
    m = gamekit.position(
        "tournay",
        at="scoring",
        district={0: dict(zip(cells, ann, strict=True)), 1: dict(zip(cells, ben, strict=False))},
        deniers=[13, 13],
        ramparts=[3, 3],
        standing={0: citizens, 1: citizens},
    )
    assert [line.points for line in m.fired("score.prestige")] == points
    assert (m.state.box.count(card), CARDS[card].points) == (copies, 0)
    m = table("y1-farm", deniers=20, hand=[card, "r1-fort"]).after(f"play {card}")
    extra = {0: "return standing", 2: "discard r1-fort"}.get(cost, "at C2")
    assert (m.fact("deniers"), legal(m)[0]) == (20 - cost, extra)


# Event: circles, the colour and number that fight it, and Ann's deniers or choices after 1 coin
EVENTS = {
    "e-ducasse": (4, "yellow", 1, 12),
    "e-procession": (2, "white", 1, 12),
    "e-visit": (3, "red", 1, 12),
    "e-brigands": (3, "yellow", 2, 9),
    "e-marauding": (1, "white", 2, 9),
    "e-cassel": (4, "red", 2, 9),
    "e-plague": (2, "yellow", 1, ["tire yellow"]),
    "e-excommunication": (2, "white", 1, ["tire white"]),
    "e-bouvines": (2, "red", 1, ["tire red"]),
    "e-crusade": (2, "red", 1, ["tire yellow", "tire white", "tire red"]),
    "e-courtrai": (3, "yellow", 1, ["damage C3", "damage C4"]),
    "e-heresy": (3, "white", 1, ["damage B3", "damage B4"]),
    "e-william": (3, "red", 1, ["damage D3"]),
    "e-raid": (2, "white", 1, ["damage B3", "damage C3", "damage D3", "damage B4", "damage C4"]),
    "e-drought": (2, "yellow", 2, 9),
}


@each("event", EVENTS)
def test_events(event):
    circles, colour, citizens, outcome = EVENTS[event]
    beside = {"B3": "w1-hospital", "D3": "r1-ballista", "B4": "w1-monk", "C4": "y1x-senator"}
    others = [other for other in EVENTS if other != event]
    facts = {"beside": beside | {"D4": "r3-pont"}, "queue": event, "rampart_cards": {1: others}}
    m = table("y1-farm", at="crier", **facts)
    if isinstance(outcome, int):
        assert (m.fact("deniers"), m.fact("deniers", 1)) == (outcome, 5 if outcome < 10 else 6)
    else:
        if m.to_move == 1:
            m.play(m.legal_actions()[0])
        assert (m.to_move, legal(m)) == (0, outcome)
        verb, what = outcome[0].split()
        m.play(outcome[0])
        assert m.fact("tokens" if verb == "damage" else "lying")[what] in ("damage", 1)
    for coins in (circles - 1, circles):
        assert table("y1-farm", at="crier", coins=[coins], **facts).fact("coins")[0] == circles
    m = table("y1-farm", coins=[1], **facts).after("fight 1", *[f"use {colour}"] * citizens)
    assert (m.fact("hand"), m.fact("deniers")) == ([event], 10 if citizens == 2 else 8)


def test_no_card_is_left_out():
    tables = (GAINS, RECRUITS, DRAWS, TAKES, REVEALS, COPIES, FIGHTS, INCITES, ON_PLAY, ON_USE)
    tables += (PRIESTS, KNIGHTS, ABILITIES, PRESTIGE, EVENTS)
    tables += (["r1x-catapult", "r1x-seigniory", "r2x-courthouse"],)
    tested = {card for cards in tables for card in cards}
    assert tested == {card.id for card in CARDS.values() if card.kind != "crier"}
