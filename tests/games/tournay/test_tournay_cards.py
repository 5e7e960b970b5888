"""Every card and every event is fired and checked. The numbers are worked out from its effect."""

import pytest

import gamekit

CARDS = gamekit.position("tournay").state.parts.cards
COLOURS = ("yellow", "white", "red")
QUEUE = "e-brigands e-ducasse e-tax"
each = pytest.mark.parametrize


def table(card, **facts):
    """Ann has 10 deniers, and the card on C3."""
    district = {0: {"C3": card, **facts.pop("beside", {})}, **facts.pop("rivals", {})}
    facts = {"deniers": 10, "queue": QUEUE, "expansion": "x-" in card, **facts}
    return gamekit.position("tournay", district=district, **facts)


def worked(card, **facts):
    return table(card, **facts).after("work C3", f"use {CARDS[card].colour}")


def legal(m):
    return [str(action) for action in m.legal_actions()]


# With 3 ramparts, 2 citizens of each colour, a Monk and a Knight out of line, and 5 filled cells
GAINS = {
    "y1-farm": 4, "y1-market": 4, "y1x-mill": 4, "y2-brewery": 7, "y2-tollhouse": 5,
    "y2x-fairground": 4, "w1-hospital": 4, "w1x-almshouse": 4, "w2-barn": 6, "w2x-hospice": 4,
    "r1-watchtower": 5, "r2-fort": 2, "r2-keep": 9, "r2x-siege": 3, "r2x-camp": 4,
}  # fmt: skip


@each(("card", "gain"), GAINS.items())
def test_buildings_that_give_deniers(card, gain):
    beside = {"D3": "w1-chapel", "D4": "w1-monk", "B3": "r1-arsenal", "B4": "r1-knight"}
    assert worked(card, beside=beside, ramparts=3).fact("deniers") == 10 + gain


RECRUITS = {
    "y1-inn": ("yellow", 3), "y2-guildhall": ("yellow", 1), "w1-monastery": ("white", 3),
    "w2-abbey": ("yellow white red", 2), "r1-barracks": ("red", 3), "r2-garrison": ("red", 1),
}  # fmt: skip


@each("card", RECRUITS)
def test_buildings_that_recruit(card):
    (colours, price), m = RECRUITS[card], worked(card)
    assert legal(m) == [*(f"recruit {colour}" for colour in colours.split()), "skip"]
    colour = colours.split()[-1]
    after = m.after(f"recruit {colour}")
    assert (after.fact("deniers"), after.state.supply[colour]) == (10 - price, 2)
    assert after.fact("standing")[colour] == m.fact("standing")[colour] + 1
    assert worked(card, deniers=price - 1).to_move == 1


DRAWS = {
    "y1-workshop": "y2", "y2-lodge": "y3", "w1-library": "y1 w1 r1", "w1-scriptorium": "w2",
    "w2-school": "y2 w2 r2", "w2-chapter": "y3 w3 r3", "r1-arsenal": "r2", "r2-armoury": "r3",
}  # fmt: skip


@each("card", DRAWS)
def test_buildings_that_draw(card):
    decks = DRAWS[card].split()
    m = worked(card, criers=decks)
    assert legal(m) == [*(f"draw {deck}" for deck in decks), "skip"]
    m.play(f"draw {decks[0]}")
    m.play(m.legal_actions()[0])
    assert [CARDS[kept].deck for kept in m.fact("hand")] == decks[:1]
    assert not any(m.fact("lying").values())


COPIES = {
    "y1-port": ["y2-brewery"],
    "w1-cloister": ["w1-hospital"],
    "r1-outpost": ["r2-keep"],
    "y2-wharf": ["y2-brewery", "w1-hospital", "r2-keep"],
}


@each("card", COPIES)
def test_buildings_that_copy(card):
    ben = {"B3": "y2-brewery", "C3": "w1-hospital", "D3": "r2-keep", "C4": "y2-banker"}
    ben["C2"] = "y1-port" if card == "y2-wharf" else "y2-wharf"
    m = worked(card, rivals={1: ben}, tokens={1: {"B3": "damage"}}, ramparts=[1, 0])
    assert legal(m) == [*(f"copy {model}" for model in COPIES[card]), "skip"]
    for model in COPIES[card]:
        after = m.after(f"copy {model}")
        assert after.fact("deniers") == {"y2-brewery": 17, "w1-hospital": 14, "r2-keep": 15}[model]
        assert after.state.players[1] == m.state.players[1]


WAKES = {"w1-chapel": 2, "w2-shrine": 4, "w2x-hospice": 1}


@each(("card", "number"), WAKES.items())
def test_buildings_that_wake(card, number):
    m = worked(card, lying={"red": 5})
    m = m.after(*["wake red"] * number)
    assert (m.to_move, m.fact("standing")["red"], m.fact("tokens")) == (
        1,
        number,
        {"C3": "citizen"},
    )


FIGHTS = {"r1-fort": 0, "r2-fort": 2}


@each(("card", "gain"), FIGHTS.items())
def test_buildings_that_fight(card, gain):
    m = worked(card, coins=[2, 1, 0])
    assert legal(m) == ["fight 1", "fight 2", "skip"]
    m.play("fight 1")
    assert (m.fact("hand"), m.fact("deniers"), m.fact("coins")) == (
        ["e-brigands"],
        10 + gain,
        [0, 1, 0],
    )


INCITES = {"r1-ballista": [2, 1, 0], "r2-trebuchet": [2, 1, 1]}


@each(("card", "coins"), INCITES.items())
def test_buildings_that_incite(card, coins):
    m = worked(card, coins=[1, 0, 0], rivals={1: {"C3": "y1-merchant"}})
    assert "incite 1" not in legal(m.after("incite 1"))
    m = m.after(*[f"incite {place}" for place, coin in enumerate(coins, 1) if coin])
    # Ben loses 2 to the Brigands, gains 2 from the Ducasse, and pays any tax. Ann is spared.
    assert (m.fact("coins"), m.fact("deniers"), m.fact("deniers", 1)) == (coins, 10, 6 - coins[2])
    assert m.to_move == 1 and not m.fact("criers")


def test_inciting_may_stop_early_and_a_good_event_can_pay_the_inciter():
    m = worked("r2-trebuchet").after("incite 2", "skip")
    assert (m.fact("coins"), m.fact("deniers"), m.fact("deniers", 1)) == ([0, 1, 0], 12, 8)


DAMAGES = ("r1x-catapult", "r2x-siege")


@each("card", DAMAGES)
def test_buildings_that_damage_each_rival(card):
    rivals = {1: {"C3": "y1-farm", "D3": "w1-monk"}, 2: {"C3": "r1-knight"}, 3: {"C3": "y1-inn"}}
    m = worked(card, players=4, rivals=rivals)
    assert legal(m) == ["damage C3", "skip"] and legal(m.after("damage C3")) == ["damage C3"]
    m = m.after("damage C3", "damage C3")
    assert [m.fact("tokens", seat) for seat in (1, 2, 3)] == [
        {"C3": "damage"},
        {},
        {"C3": "damage"},
    ]


@each(("token", "guards"), [("citizen", True), ("grey", True), ("damage", False)])
def test_a_manned_catapult_blocks_one_event_a_crier(token, guards):
    m = table("r1x-catapult", tokens={"C3": token}, at="crier", queue="e-brigands e-brigands e-tax")
    m = m.after("guard") if guards else m
    assert (m.to_move, m.fact("deniers"), m.fact("ramparts")) == (1, 9 if guards else 8, 0)


def test_a_copied_catapult_damages_but_does_not_guard():
    # No copier can reach a red building once the expansion is swapped in, so the Port is changed.
    rows = gamekit.position("tournay").game.tables["cards"]
    cards = [row | {"effect": "copy(any)"} if row["id"] == "y1-port" else row for row in rows]
    facts = {"components": {"cards": cards}, "expansion": True, "w1_deck": "w1-crier"}
    m = worked("y1-port", rivals={1: {"C3": "r1x-catapult"}}, **facts)
    m = m.after("copy r1x-catapult", "damage C3", "draw w1", "use white")
    m.play(m.legal_actions()[0])
    assert m.fact("tokens", 1) == {"C3": "damage"}
    assert m.fired("event.strike") and "guard" not in m.attempts()


def reaction(m, before):
    """What the character's owner was given, or is offered."""
    offers = [move for move in legal(m) if move != "skip"] if "skip" in legal(m) else []
    return offers or m.fact("deniers") - before


WAKE = ["wake red"]
PLAYED = {"B": ("y1-farm", 1), "C": ("w1-monk", 1), "P": ("y3-mint", 5)}
ON_PLAY = {
    "y1-architect": ("BP", 1), "y1-alderman": ("C", 2), "y2-builder": ("BP", 3),
    "w1-priest": ("B", WAKE), "w2-canon": ("P", 4), "w2-deacon": ("BCP", WAKE),
    "r1-knight": ("P", 3), "r2-provost": ("BCP", 2),
}  # fmt: skip


@each("kind", PLAYED)
@each("card", ON_PLAY)
def test_characters_that_react_to_a_card_played(card, kind):
    (kinds, reward), (played, cost) = ON_PLAY[card], PLAYED[kind]
    m = table(card, beside={"D3": "r1-fort"}, hand=played, lying={"red": 1}).after(f"play {played}")
    assert reaction(m.after("at E3"), 10 - cost) == (reward if kind in kinds else 0)
    assert reaction(m.after("at D4"), 10 - cost) == 0


WORKED = {"yellow": ("y2-brewery", 7), "white": ("w1-hospital", 4), "red": ("r2-keep", 3)}
ON_USE = {
    "y1-merchant": ("yellow", 2), "y2-banker": ("any", 2), "y2-foreman": ("yellow", WAKE),
    "w1-monk": ("white", 2), "w2-bishop": ("white", WAKE), "r1-sergeant": ("red", 2),
    "r2-advocate": ("red", WAKE), "r2-captain": ("red", 3),
}  # fmt: skip
ON_SECOND = {
    "y1x-apprentice": ("yellow", ["draw y1", "draw w1", "draw r1"]),
    "w1x-pilgrim": ("white", ["draw y2", "draw w2", "draw r2"]),
    "w2x-legate": ("white", ["recruit yellow", "recruit white", "recruit red"]),
    "r1x-knight": ("red", ["fight 1"]),
    "r2x-marshal": ("any", ["fight 1"]),
}


@each("colour", COLOURS)
@each("card", ON_USE)
def test_characters_that_react_to_a_building_worked(card, colour):
    (wanted, reward), (building, gain) = ON_USE[card], WORKED[colour]
    m = table(card, beside={"C4": building}, lying={"red": 1}).after("work C4", f"use {colour}")
    assert reaction(m, 10 + gain) == (reward if wanted in ("any", colour) else 0)


@each("colour", COLOURS)
@each("card", ON_SECOND)
def test_characters_that_react_every_second_time_even_across_a_gathering(card, colour):
    (wanted, reward), (building, gain) = ON_SECOND[card], WORKED[colour]
    m = table(card, beside={"C4": building}, coins=[1])
    for use in (1, 2, 3, 4):
        m = m.after("work C4", f"use {colour}")
        fires = wanted in ("any", colour) and use % 2 == 0
        assert reaction(m, 10 + use * gain) == (reward if fires else 0)
        m = m.after(*["skip"] * fires, "gather", "gather", "gather")


def test_the_legate_recruits_for_nothing():
    m = table("w2x-legate", beside={"C4": "w1-hospital"}, waiting="C3")
    m = m.after("work C4", "use white", "recruit red")
    assert (m.fact("deniers"), m.fact("standing")["red"]) == (14, 3)


ABILITIES = {
    "y1x-peddler": (["draw r1", "hire ben"], 9),
    "y2x-treasurer": (["income red", "lay 2"], 16),
    "y2x-mason": (["play y2-brewery", "at C4"], 9),
    "w2x-abbot": (["gather"], 13),
    "r1x-squire": (["fight 1", "use red"], 10),
}


@each("card", ABILITIES)
def test_abilities(card):
    moves, deniers = ABILITIES[card]
    m = table(card, hand="y2-brewery", coins=[3], criers="r1")
    assert m.after(*moves).fact("deniers") == deniers


def test_the_archivist_allows_six_cards():
    hand = ["y1-farm", "y1-inn", "y1-port", "r1-fort", "w1-monk", "e-flood", "e-fire"]
    assert table("w1x-archivist", hand=hand[:6]).after("gather").to_move == 1
    assert table("w1x-archivist", hand=hand).after("gather").to_move == 0


def test_an_ability_works_from_just_after_it_is_placed_until_it_is_covered():
    m = table("w1-monk", expansion=True, hand="y2x-mason y1-farm y2-brewery")
    m = m.after("play y2x-mason", "at C4", "gather", "gather")
    assert m.fact("deniers") == 7
    m = m.after("play y1-farm", "at C4", "gather", "gather")
    assert (m.fact("deniers"), m.after("play y2-brewery").fact("deniers")) == (7, 4)


# Each player has 2 yellow, 1 white and 2 red cards (2 of them characters), 13 deniers, 3 ramparts,
# and 2 yellow, 3 white and 1 red citizens. Card: (deniers it costs, owner's points, other's).
PRESTIGE = {
    "y3-belfry": (5, 4, 2), "y3-city-hall": (2, 4, 2), "y3-cloth-hall": (0, 4, 2),
    "y3-mint": (5, 6, 3), "y3-six": (5, 4, 2), "w3-cathedral": (20, 8, 0),
    "w3-madeleine": (2, 2, 0), "w3-brice": (5, 4, 2), "w3-jacques": (0, 2, 1),
    "w3-nicolas": (5, 3, 1), "w3-quentin": (2, 6, 3), "r3-pont": (5, 3, 1), "r3-vigne": (2, 2, 1),
    "r3-arras": (5, 4, 2), "r3-henry": (5, 6, 3), "r3-georges": (0, 4, 2),
}  # fmt: skip


@each("card", PRESTIGE)
def test_prestige_buildings(card):
    cost, *points = PRESTIGE[card]
    cells = ("B3", "C3", "D3", "B4", "C4", "D4")
    ann = ["y1-farm", "y1-architect", "w1-hospital", "r1-fort", "r1-knight", card]
    ben = ["y1-inn", "y1-merchant", "w1-library", "r1-fort", "r1-sergeant"]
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
    m = table("y1-farm", deniers=20, hand=[card, "e-flood"]).after(f"play {card}")
    extra = {0: "return standing", 2: "discard e-flood"}.get(cost, "at C2")
    assert (m.fact("deniers"), legal(m)[0]) == (20 - cost, extra)


# Event: circles, the colour and number that fight it, and what 1 coin does to Ann
EVENTS = {
    "e-ducasse": (3, "yellow", 2, {"deniers": 12}),
    "e-procession": (3, "white", 2, {"deniers": 12}),
    "e-joust": (3, "red", 2, {"deniers": 12}),
    "e-brigands": (3, "red", 1, {"deniers": 9}),
    "e-tax": (2, "yellow", 1, {"deniers": 8}),
    "e-raid": (2, "red", 2, ["damage B3", "damage C3", "damage D3"]),
    "e-fire": (2, "yellow", 2, ["damage C3"]),
    "e-interdict": (2, "white", 1, ["damage B3"]),
    "e-famine": (2, "yellow", 1, ["tire yellow"]),
    "e-heresy": (2, "white", 1, ["tire white"]),
    "e-truce": (2, "white", 1, ["tire red"]),
    "e-plague": (3, "white", 2, ["tire yellow", "tire white", "tire red"]),
    "e-flood": (1, "yellow", 1, ["discard y1-inn"]),
}


@each("event", EVENTS)
def test_events(event):
    circles, colour, citizens, outcome = EVENTS[event]
    beside = {"B3": "w1-hospital", "D3": "r1-ballista", "B4": "w1-monk", "C4": "y1-architect"}
    others = [other for other in EVENTS for _ in range(1 + (other in ("e-raid", "e-brigands")))]
    others.remove(event)
    facts = {"beside": beside, "queue": event, "hand": "y1-inn", "rampart_cards": {1: others}}
    m = table("y1-farm", at="crier", **facts)
    if isinstance(outcome, dict):
        assert {"deniers": m.fact("deniers")} == outcome
        assert m.fact("deniers", 1) == 6 - (event == "e-brigands")
    else:
        if m.to_move == 1:
            m.play(m.legal_actions()[0])
        assert (m.to_move, legal(m)) == (0, outcome)
        verb, what = outcome[0].split()
        m.play(outcome[0])
        fact = {"damage": "tokens", "tire": "lying", "discard": "hand"}[verb]
        assert m.fact(fact) == [] if verb == "discard" else m.fact(fact)[what] in ("damage", 1)
    assert table("y1-farm", at="crier", coins=[circles], **facts).fact("coins")[0] == circles
    m = table("y1-farm", coins=[1], **facts).after("fight 1", *[f"use {colour}"] * citizens)
    assert (m.fact("hand")[-1], m.fact("deniers")) == (event, 10 if citizens == 2 else 8)


def test_no_card_is_left_out():
    tables = (GAINS, RECRUITS, DRAWS, COPIES, WAKES, FIGHTS, INCITES, DAMAGES, ON_PLAY, ON_USE)
    tables += (ON_SECOND, ABILITIES, ["w1x-archivist"], PRESTIGE, EVENTS)
    tested = {card for cards in tables for card in cards}
    assert tested == {card.id for card in CARDS.values() if card.kind != "crier"}


def test_cards_of_levels_one_and_two_cost_1_and_3_and_score_1_and_2():
    cards = [card for card in CARDS.values() if card.kind in ("building", "character", "ability")]
    assert {(card.deck[1], card.cost, card.points) for card in cards} == {("1", 1, 1), ("2", 3, 2)}
