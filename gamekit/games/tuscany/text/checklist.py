"""The setup of a real table, a task at a time."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Task, Teach

from ..rules.state import State

FIRST_REGION_LAID = 3  # the boards are dealt, and then the first seat lays its three
CHOOSING_A_CASTLE = (
    Teach(
        "Before you choose",
        "Every tile that you build must touch one that you have built. So your region grows from "
        "your start castle, and one near the middle reaches most.",
        ["region"],
    ),
)
CHOOSING_A_BONUS = (
    Teach(
        "Before you choose",
        "A bonus tile helps you all game. The cards tile adds a card whenever you take a turn to "
        "draw. The storage tile lets you hold one more tile that is waiting to be built.",
        ["bonuses"],
        ["bonus:cards", "bonus:storage"],
    ),
    Teach(
        "Before you choose",
        "The worker tile adds a worker to each village that you build. Workers help to pay for "
        "tiles. The marble tile adds a marble to each quarry. Marble buys an extra action.",
        ["bonuses"],
        ["bonus:worker", "bonus:marble"],
    ),
    Teach(
        "Before you choose",
        "The yield tile adds a yield card, which is a small reward, to each wagon that you build. "
        "If in doubt, take the cards tile. Several players may take the same kind.",
        ["bonuses"],
        ["bonus:yield"],
    ),
)


def _choosing_a_region(s: State) -> tuple[Teach, ...]:
    return (
        Teach(
            "Before you choose",
            "You will join three boards into your region. "
            "Touching spaces of one colour form a zone. Filling a zone of 1, 2 or 3 spaces "
            f"scores 1, 3 or {s.options['big_zone']} green points.",
            ["region"],
        ),
        Teach(
            "Before you choose",
            "The boards may go in any order, each either way up. Zones run across the joins, "
            "so try to make like colours meet. In a first game, any layout will do.",
            ["region"],
        ),
    )


def checklist(s: State) -> Iterator[Task]:
    yield Task(
        "setup.supply",
        "Shuffle the region cards and the yield cards into two decks.",
        ["display"],
        lit=["deck", "yields"],
    )
    yield Task(
        "setup.supply",
        "Lay out the 25 square bonus tiles by type, and the 8 colour bonus "
        "tiles with side I up. Keep workers, marble and blue hexagons in reach.",
        ["bonuses"],
    )
    stacks = f"three stacks of {s.stack_size}"
    if s.options["short"]:
        stacks += ". Set the rest aside, face up"
    yield Task(
        "setup.player",
        f"Give each of the {len(s.players)} players a player board, a start castle "
        f"and their 21 tiles, shuffled face down into {stacks}.",
        ["board"],
        lit=["stacks:0"],
    )
    yield Task(
        "variant.draw3",
        "Check how many cards your player board shows for drawing: 2 or, "
        f"in later printings, 3. This list is for {s.options['draw_base']}.",
        pieces=["Player boards", "Region cards"],
    )
    yield Task(
        "setup.player",
        "Put each player's short marker on the green ring's 50 and the tall "
        "one on the red ring's 50. That space also means zero.",
        ["scores"],
    )
    text = f"Deal {s.options['start_cards']} region cards to each player."
    yield Task("setup.hand", text, ["board"], lit=["cards:0:*", "hand:0"])
    yield Task(
        "setup.region",
        "Deal everyone an A, a B and a C board. Without looking at the "
        "others, join yours side by side, each half a space higher or lower than the last.",
        ["region"],
        nth=FIRST_REGION_LAID,
        choice=_choosing_a_region(s),
    )
    text = "Each put your start castle on one of your three castle spaces."
    yield Task("setup.castle", text, ["region"], choice=CHOOSING_A_CASTLE)
    text = "Give the start card to the youngest player, or to one at random."
    yield Task("setup.first", text, pieces=["Start card"])
    yield Task(
        "setup.bonus",
        "Clockwise from that player, each take one bonus tile. A storage "
        "tile scores 2 green at once.",
        ["board"],
        lit=["owned:0"],
        choice=CHOOSING_A_BONUS,
    )
    yield Task(
        "setup.display",
        "Only now shuffle the 32 neutral tiles and turn up 8. Stack the other 24 face down.",
        ["table"],
        lit=["display:*", "reserve"],
    )
