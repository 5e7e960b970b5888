"""What every cube, symbol, card and knight does, in words."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Entry

from ..rules.field import RELATIVE_WORDS
from ..rules.parts import CUBES, Style, Tactic
from ..rules.state import State


def style_text(style: Style) -> str:
    ways = []
    for pattern in style.patterns.values():
        steps = ", ".join(RELATIVE_WORDS[way] for way in pattern.steps)
        ways.append(f"{steps}; face {RELATIVE_WORDS[pattern.sword]}")
    return f"Step {'. Or '.join(ways)}. Bonus +{style.bonus}."


def tactic_text(tactic: Tactic) -> str:
    return f"{tactic.text} Play it {tactic.when}."


def entries(s: State) -> Iterator[Entry]:
    for colour, cube in CUBES.items():
        wear = "One is lost."
        if cube.lower:
            wear = f"Wears to {cube.lower}, unless you pay {cube.keep}."
        text = f"Fight {cube.fight}, initiative {cube.initiative}. {wear}"
        yield Entry("Cubes", f"{colour.capitalize()} cube", text, "fight.downgrade")
    for name, text, rule in (
        ("Fight upgrade", "Adds to fight value.", "fight.value"),
        ("Initiative upgrade", "Adds to initiative value.", "fight.initiative"),
        ("Armour", "Cuts damage, then wears by 1.", "fight.armour"),
        ("Action token", f"Cannot attack{' or support' if s.teams else ''}.", "fight.tokens"),
        ("Block", "Stops whoever enters.", "move.blocked"),
        ("Herald", "Orders moves and fights.", "herald.player"),
    ):
        yield Entry("Symbols", name, text, rule)
    if s.teams:
        text = f"Costs {s.options['flag_cost']} ducats a knight if taken."
        yield Entry("Symbols", "Flag", text, "move.flag")
    for style in s.parts.styles.values():
        yield Entry("Style cards", style.name, style_text(style), "move.card", style.source)
    for tactic in s.parts.tactics.values():
        yield Entry(
            "Tactics cards", tactic.name, tactic_text(tactic), "general.tactics", tactic.source
        )
    for hero in s.parts.heroes.values():
        text = f"{hero.health} health."
        if s.options["powers"] == "on":
            text = f"{hero.health} health and {hero.power.text}."
        yield Entry("Knights", hero.name, text, "setup.sides", hero.source)
