"""Setting up, from an empty table to the first round."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step, with_article

from .cards import draw
from .cleanup import PlaceFlag
from .extras import occupied_by_knight
from .field import COMPASS, TOWARDS_THE_ENEMY, WALL, WINDS, hex_key
from .parts import CUBES, DECKS, FRANCE, ITALY, SIDES, UPGRADES, enemy_of
from .rounds import begin_round
from .state import Knight, State

CUBE_SET = tuple(f"{cube.start} {colour}" for colour, cube in CUBES.items())


def setup(s: State) -> None:
    announce_sides(s)
    picks = []
    for seat in s.seat_order():
        picks += [ChooseKnight(seat)] * s.line_up[seat]
    s.then(
        *picks,
        step(hand_out),
        step(deal_upgrades),
        step(set_tracks),
        step(plant_flags),
        step(deal_hands),
        step(deploy),
        step(begin_round),
    )


def announce_sides(s: State) -> None:
    if s.teams:
        s.say(
            "setup.sides",
            "Italy is {italy:who}, and France is {france:who}. Each side has {knights:# knight}.",
            italy=tuple(s.team(ITALY)),
            france=tuple(s.team(FRANCE)),
            knights=s.team_size,
        )
    else:
        s.say("mode.individual", "There are no teams: everyone rides alone, for money.")


class ChooseKnight(Decision[State, str]):
    rule = "setup.sides"
    verb = "knight"

    def prompt(self, s: State) -> str:
        return f"Choose a knight to ride for {s.sides[s.players[self.seat].side]}."

    def options(self, s: State) -> list[str]:
        """Those of the player's own camp come first."""
        camp = camp_of(s, self.seat)
        return sorted(s.parts.heroes, key=lambda name: s.parts.heroes[name].side != camp)

    def objection(self, s: State, name: str) -> Refusal | None:
        hero = s.parts.heroes[name]
        if name in s.knights:
            text = "{player:who} has taken {knight}."
            return refuse(self.rule, text, player=s.knights[name].seat, knight=hero.name)
        if s.teams and hero.side != s.players[self.seat].side:
            text = "{knight} rides for {side}."
            return refuse(self.rule, text, knight=hero.name, side=SIDES[hero.side])
        return None

    def apply(self, s: State, name: str) -> None:
        s.players[self.seat].runs += (name,)
        knight = s.enlist(self.seat, name)
        text = "{who} takes {knight}: {health} health"
        text += ", and {power}." if knight.gift.gives else "."
        s.tell(
            knight,
            self.rule,
            text,
            knight=s.parts.heroes[name].name,
            health=knight.health,
            power=knight.gift.text,
        )

    def label(self, s: State, name: str) -> str:
        hero = s.parts.heroes[name]
        if s.options["powers"] == "on":
            return f"{hero.first_name}: {hero.power.text}"
        return hero.first_name

    def target(self, s: State, name: str) -> str:
        return f"hero:{name}"


def hand_out(s: State) -> None:
    by_seat = sorted(s.knights.values(), key=lambda knight: knight.seat)
    s.knights = {knight.id: knight for knight in by_seat}
    for player in s.players:
        player.cubes = {colour: cube.start for colour, cube in CUBES.items()}
    s.pools = [s.full_pool] * len(s.sides)
    text = "Each player takes {cubes} cubes, and a base card per knight. "
    text += "Each pool gets {ducats} ducats."
    marks = tuple(f"pool:{side}" for side in range(len(s.sides)))
    s.say("setup.supply", text, cubes=CUBE_SET, ducats=s.full_pool, marks=marks)


def in_seat_order(s: State) -> list[Knight]:
    return [s.knights[name] for seat in s.seat_order() for name in s.players[seat].runs]


def deal_upgrades(s: State) -> None:
    """Twice round the table, one card for each knight."""
    s.upgrades = {deck: s.shuffled(s.parts.upgrades[deck]) for deck in UPGRADES}
    once_round = [Upgrade(knight.seat, knight.id) for knight in in_seat_order(s)]
    s.then(*once_round, *once_round)


class Upgrade(Decision[State, str]):
    knight: str
    rule = "setup.upgrades"
    verb = "upgrade"

    def prompt(self, s: State) -> str:
        return f"Pick a deck, and draw an upgrade from it for {s.knights[self.knight].name}."

    def options(self, s: State) -> tuple[str, ...]:
        return UPGRADES

    def objection(self, s: State, deck: str) -> Refusal | None:
        if not s.upgrades[deck]:
            return refuse(self.rule, "The {deck} deck is empty.", deck=deck)
        return None

    def apply(self, s: State, deck: str) -> None:
        knight = s.knights[self.knight]
        value = s.upgrades[deck].pop(0)
        match deck:
            case "fight":
                knight.fight += value
            case "initiative":
                knight.initiative += value
            case "armour":
                knight.armour += value
        s.say(
            self.rule,
            "{knight} draws an upgrade: {deck} +{value}.",
            knight=knight.name,
            deck=deck,
            value=value,
            seat=self.seat,
            marks=(self.target(s, deck),),
        )

    def label(self, s: State, deck: str) -> str:
        return f"{deck.capitalize()} deck"

    def target(self, s: State, deck: str) -> str:
        return f"{deck}:{self.knight}"


def set_tracks(s: State) -> None:
    s.upgrades = {}
    s.round = 1
    text = "The other upgrades are put away. It is round 1, and initiative starts at 0."
    s.say("setup.tracks", text, marks=("round", "marker"))


def plant_flags(s: State) -> None:
    if s.teams:
        first = s.players[s.youngest].side
        s.then(*[HomeFlag(s.team(side)[0], side) for side in (first, enemy_of(first))])


class HomeFlag(PlaceFlag):
    rule = "setup.flags"

    def prompt(self, s: State) -> str:
        return f"Put {s.sides[self.side]}'s flag on its home edge."

    def options(self, s: State) -> tuple[str, ...]:
        italy, france = s.parts.field.edges["short"]
        return italy + france

    def objection(self, s: State, cell: str) -> Refusal | None:
        if cell not in s.parts.field.edges["short"][self.side]:
            return refuse(self.rule, "That is the enemy's home edge. You guard your own flag.")
        return None


def deal_hands(s: State) -> None:
    s.decks = {deck: s.shuffled(s.parts.decks[deck]) for deck in DECKS}
    s.say("general.hidden", "Shuffle both decks. Hands are secret, even from your teammate.")
    s.then(*[step(_deal_hand, seat) for seat in s.seat_order()])


def _deal_hand(s: State, seat: int) -> None:
    for deck in DECKS:
        draw(s, seat, deck, "setup.hand")
    for name in s.players[seat].runs:
        knight = s.knights[name]
        if knight.gift.gives in DECKS:
            _draw_for_power(s, knight)


def _draw_for_power(s: State, knight: Knight) -> None:
    power, deck, cards = knight.gift
    more = f"one more {deck} card" if cards == 1 else f"{cards} more {deck} cards"
    text = "{knight} is " + f"{with_article(power)}: {more}."
    s.say("setup.hand", text, knight=knight.name, seat=knight.seat)
    for _ in range(cards):
        draw(s, knight.seat, deck, "setup.hand")


def camp_of(s: State, seat: int) -> int:
    """Without teams, players take the two camps by turns."""
    if s.teams:
        return s.players[seat].side
    return s.seat_order().index(seat) % len(SIDES)


def deploy(s: State) -> None:
    s.then(
        *[Deploy(knight.seat, knight.id, camp_of(s, knight.seat)) for knight in in_seat_order(s)]
    )


class Deploy(Decision[State, str]):
    knight: str
    camp: int
    rule = "setup.deploy"
    verb = "deploy"

    def prompt(self, s: State) -> str:
        return f"Put {s.knights[self.knight].name} on a tinted hex on your side of the field."

    def options(self, s: State) -> list[str]:
        """The camp, and as wrong tries the hex ahead of every other one of its hexes."""
        field = s.parts.field
        camp = field.camps[self.camp]
        ahead = [field.next_to(cell, TOWARDS_THE_ENEMY[self.camp]) for cell in camp[1::2]]
        return [*camp, *[cell for cell in ahead if cell not in camp]]

    def objection(self, s: State, cell: str) -> Refusal | None:
        if cell not in s.parts.field.camps[self.camp]:
            return refuse(self.rule, "That hex is beyond your two deployment rows.")
        return occupied_by_knight(s, cell, self.rule)

    def apply(self, s: State, cell: str) -> None:
        knight = s.knights[self.knight]
        knight.cell = cell
        knight.facing = TOWARDS_THE_ENEMY[self.camp]
        s.then(Face(self.seat, self.knight))

    def label(self, s: State, cell: str) -> str:
        return f"Start on {s.parts.field.in_words(cell)}"

    def target(self, s: State, cell: str) -> str:
        return hex_key(cell)


class Face(Decision[State, str]):
    knight: str
    rule = "setup.deploy"
    verb = "face"

    def prompt(self, s: State) -> str:
        return f"Which way does {s.knights[self.knight].name} face?"

    def options(self, s: State) -> tuple[str, ...]:
        return COMPASS

    def apply(self, s: State, way: str) -> None:
        knight = s.knights[self.knight]
        knight.facing = COMPASS.index(way)
        text = "{knight} starts on {place}, facing {facing}."
        facing = WINDS[knight.facing]
        place = s.parts.field.in_words(knight.cell)
        s.tell(
            knight, self.rule, text, knight=knight.name, hex=knight.cell, facing=facing, place=place
        )

    def label(self, s: State, way: str) -> str:
        return f"Face {WINDS[COMPASS.index(way)]}"

    def target(self, s: State, way: str) -> str | None:
        cell = s.parts.field.next_to(s.knights[self.knight].cell, COMPASS.index(way))
        return None if cell == WALL else hex_key(cell)
