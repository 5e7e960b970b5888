"""Setting up, from an empty table to the first round."""

from __future__ import annotations

from collections.abc import Iterator

from gamekit.core import Decision, Line, Refusal, count, refuse, series, step

from .cards import draw
from .cleanup import PlaceFlag
from .field import COMPASS, WINDS
from .parts import CUBES, DECKS, POWERS, SIDES, UPGRADES
from .rounds import begin_round
from .state import State

CUBE_SET = tuple(f"{cube.start} {colour}" for colour, cube in CUBES.items())


def setup(s: State) -> None:
    if s.teams:
        text = "Italy is {0:who}, and France is {1:who}. Each side has {2:# knight}."
        s.say("setup.sides", text, tuple(s.team(0)), tuple(s.team(1)), sum(s.line_up) // 2)
    else:
        s.say("mode.individual", "There are no teams: everyone rides alone, for money.")
    picks = (ChooseKnight(seat) for seat in s.seat_order() for _ in range(s.line_up[seat]))
    steps = hand_out, deal_upgrades, set_tracks, plant_flags, deal_hands, deploy, begin_round
    s.then(*picks, *map(step, steps))


class ChooseKnight(Decision[State, str]):
    rule, verb = "setup.sides", "knight"

    def prompt(self, s: State) -> str:
        return f"Choose a knight to ride for {s.sides[s.players[self.seat].side]}."

    def options(self, s: State) -> list[str]:
        heroes, camp = s.parts.heroes, camp_of(s, self.seat)
        return sorted(heroes, key=lambda knight: heroes[knight].side != camp)

    def objection(self, s: State, knight: str) -> Refusal | None:
        hero = s.parts.heroes[knight]
        if knight in s.knights:
            return refuse(self.rule, "{0:who} has taken {1}.", s.knights[knight].seat, hero.name)
        if s.teams and hero.side != s.players[self.seat].side:
            return refuse(self.rule, "{0} rides for {1}.", hero.name, SIDES[hero.side])
        return None

    def apply(self, s: State, name: str) -> None:
        s.players[self.seat].runs += (name,)
        knight, text = s.enlist(self.seat, name), "{who} takes {0}: {1} health, and {2}."
        args = s.parts.heroes[name].name, knight.health, POWERS[knight.power]
        s.say(self.rule, text, *args, seat=self.seat, marks=(knight.key,))

    def label(self, s: State, knight: str) -> str:
        hero = s.parts.heroes[knight]
        power = f": {POWERS[hero.power]}" if s.options["powers"] == "on" else ""
        return hero.name.split()[0] + power


def hand_out(s: State) -> None:
    s.knights = {name: s.knights[name] for player in s.players for name in player.runs}
    for player in s.players:
        player.cubes = {colour: cube.start for colour, cube in CUBES.items()}
    s.pools = [s.full_pool] * len(s.sides)
    text = "Each player takes {0} cubes, and a base card per knight. Each pool gets {1} ducats."
    marks = tuple(f"pool:{side}" for side in range(len(s.sides)))
    s.say("setup.supply", text, CUBE_SET, s.full_pool, marks=marks)


def in_seat_order(s: State) -> list[tuple[int, str]]:
    return [(seat, knight) for seat in s.seat_order() for knight in s.players[seat].runs]


def deal_upgrades(s: State) -> None:
    s.upgrades = {deck: s.shuffled(s.parts.upgrades[deck]) for deck in UPGRADES}
    s.then(*(Upgrade(seat, knight) for seat, knight in in_seat_order(s) * 2))


class Upgrade(Decision[State, str]):
    knight: str
    rule, verb = "setup.upgrades", "upgrade"

    def prompt(self, s: State) -> str:
        return f"Pick a deck, and draw an upgrade from it for {s.knights[self.knight].name}."

    def options(self, s: State) -> tuple[str, ...]:
        return UPGRADES

    def objection(self, s: State, deck: str) -> Refusal | None:
        return None if s.upgrades[deck] else refuse(self.rule, "The {0} deck is empty.", deck)

    def apply(self, s: State, deck: str) -> None:
        knight, value = s.knights[self.knight], s.upgrades[deck].pop(0)
        setattr(knight, deck, getattr(knight, deck) + value)
        text, marks = "{0} draws an upgrade: {1} +{2}.", (f"{deck}:{knight.id}",)
        s.say(self.rule, text, knight.name, deck, value, seat=self.seat, marks=marks)

    def label(self, s: State, deck: str) -> str:
        return f"{deck.capitalize()} deck"

    def target(self, s: State, deck: str) -> str:
        return f"{deck}:{self.knight}"


def set_tracks(s: State) -> None:
    s.upgrades, s.round = {}, 1
    text = "The other upgrades are put away. It is round 1, and initiative starts at 0."
    s.say("setup.tracks", text, marks=("round", "marker"))


def plant_flags(s: State) -> None:
    if s.teams:
        first = s.players[s.youngest].side
        s.then(*(HomeFlag(s.team(side)[0], side) for side in (first, 1 - first)))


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
    s.then(*(step(_deal_hand, seat) for seat in s.seat_order()))


def _deal_hand(s: State, seat: int) -> None:
    for deck in DECKS:
        draw(s, seat, deck, "setup.hand")
    for knight in s.knights.values():
        if knight.seat == seat and knight.power == "captain":
            s.say("setup.hand", "{0} is a captain: one more style card.", knight.name, seat=seat)
            draw(s, seat, "style", "setup.hand")


def camp_of(s: State, seat: int) -> int:
    return s.players[seat].side if s.teams else s.seat_order().index(seat) % 2


def deploy(s: State) -> None:
    s.then(*(Deploy(seat, knight, camp_of(s, seat)) for seat, knight in in_seat_order(s)))


class Deploy(Decision[State, str]):
    knight: str
    camp: int
    rule, verb = "setup.deploy", "deploy"

    def prompt(self, s: State) -> str:
        return f"Put {s.knights[self.knight].name} on a tinted hex on your side of the field."

    def options(self, s: State) -> list[str]:
        field = s.parts.field
        camp = field.camps[self.camp]
        return [*camp, *(field.around[cell][3 * self.camp] for cell in camp[1::2])]

    def objection(self, s: State, cell: str) -> Refusal | None:
        if cell not in s.parts.field.camps[self.camp]:
            return refuse(self.rule, "{0} is beyond your two deployment rows.", cell)
        if other := s.occupied().get(cell):
            return refuse(self.rule, "{0} is standing on {1}.", other.name, cell)
        return None

    def apply(self, s: State, cell: str) -> None:
        knight = s.knights[self.knight]
        knight.cell, knight.facing = cell, 3 * self.camp
        s.then(Face(self.seat, self.knight))

    def label(self, s: State, cell: str) -> str:
        return f"Start on {cell}"

    def target(self, s: State, cell: str) -> str:
        return "hex:" + cell


class Face(Decision[State, str]):
    knight: str
    rule, verb = "setup.deploy", "face"

    def prompt(self, s: State) -> str:
        return f"Which way does {s.knights[self.knight].name} face?"

    def options(self, s: State) -> tuple[str, ...]:
        return COMPASS

    def apply(self, s: State, way: str) -> None:
        k = s.knights[self.knight]
        k.facing = COMPASS.index(way)
        text = "{0} starts on {1}, facing {2}."
        s.say(self.rule, text, k.name, k.cell, WINDS[k.facing], seat=self.seat, marks=(k.key,))

    def label(self, s: State, way: str) -> str:
        return f"Face {WINDS[COMPASS.index(way)]}"

    def target(self, s: State, way: str) -> str | None:
        cell = s.parts.field.around[s.knights[self.knight].cell][COMPASS.index(way)]
        return "hex:" + cell if cell else None


def checklist(s: State) -> Iterator[Line]:
    if s.teams:
        italy, france = (" + ".join(map(str, s.line_up[side::2])) for side in (0, 1))
        knights = count(sum(s.line_up) // 2, "knight")
        text = f"Form two sides of {knights}, sitting alternately. Knights per player: "
        yield Line("setup.sides", f"{text}{italy} against {france}.")
    else:
        yield Line("mode.individual", "Each take any one knight. There are no teams or flags.")
    text = f"Each take a screen and 10 cubes: {series(CUBE_SET)}."
    yield Line("setup.supply", text + (" Two knights share them." if 2 in s.line_up else ""))
    text = "For each knight take the figure, intent marker, Move and Feint tokens and a base card."
    yield Line("setup.supply", text)
    yield Line("setup.supply", f"Give each {'team' if s.teams else 'player'} {s.full_pool} ducats.")
    text = (
        "Shuffle the three upgrade decks. Twice round from the youngest, draw one card per knight"
    )
    yield Line("setup.upgrades", f"{text} from a deck of your choice. Put the rest away.")
    if s.options["powers"] == "on":
        yield Line("setup.upgrades", "Apply any knight's power that acts during setup.")
    markers = " and the initiative marker on 0" if s.teams else ""
    yield Line("setup.tracks", f"Put the round marker on 1{markers}.")
    if s.teams:
        yield Line("setup.flags", "Each team puts its flag on a part hex of its home edge.")
    yield Line("setup.hand", "Shuffle the style and tactics decks. Each draw one card from both.")
    rows = "your side's two starting rows" if s.teams else "the starting rows, at alternate ends"
    yield Line("setup.deploy", f"From the youngest, put your knights in {rows}, facing a hex edge.")
