"""Regatta, a tiny game that proves the core and docs/adding-a-game.md.

It has secret bids, a decision out of turn, teams, an automated rival and effects that nest.
"""

from dataclasses import dataclass, field

from gamekit import core
from gamekit.core import (
    SEAT,
    Chosen,
    Decision,
    Entry,
    Fact,
    Game,
    Line,
    ListOf,
    Number,
    OneOf,
    Pad,
    Record,
    Shuffled,
    points_fact,
    refuse,
    step,
)
from gamekit.scene import Panel, Rect, Text, palette

WINDS = ("calm",) * 4 + ("breeze",) * 4 + ("squall",) * 2
ROUNDS = 4


@dataclass
class Player(Record):
    oars: int = 5
    bid: int | None = None


@dataclass(kw_only=True)
class State(core.State):
    players: list[Player] = field(default_factory=list)
    winds: list[str] = field(default_factory=list)
    blown: list[str] = field(default_factory=list)
    round: int = 1
    leader: int = 0
    ghost: int = 0

    def __post_init__(self):
        self.players = [Player() for _ in self.seats]


def setup(s):
    s.winds = s.shuffled(WINDS)
    s.say("setup", "Shuffle the winds.", marks=("winds",))
    s.then(step(begin_round))


def begin_round(s):
    s.then(*(Bid(seat) for seat in s.clockwise(s.leader)), step(reveal), step(end_round))


class Bid(Decision):
    rule, verb = "bid", "bid"

    def prompt(self, s):
        return "Bid oars in secret."

    def options(self, s):
        return range(4)

    def objection(self, s, oars):
        held = s.players[self.seat].oars
        return refuse("bid", "You have {0:# oar}.", held) if oars > held else None

    def apply(self, s, oars):
        s.players[self.seat].bid = oars
        s.say("bid", "{who} bids {0}.", oars, seat=self.seat, others="{who} bids.")

    def target(self, s, oars):
        return f"oars:{oars}"


def reveal(s):
    bids = tuple(player.bid for player in s.players)
    winner = max(s.clockwise(s.leader), key=lambda seat: bids[seat])
    for player in s.players:
        player.oars, player.bid = player.oars - player.bid, None
    s.say("bid", "The bids are {0}: {who} sails.", bids, seat=winner)
    s.then(step(blow, winner), Protest((winner + 1) % len(s.players), winner))


def blow(s, seat):
    wind = s.draw(s.winds, s.blown, "wind", "The winds are shuffled again.")
    s.blown.append(wind)
    s.score(seat, 1 if wind == "calm" else 2, "wind", "{who} meets {0:a}.", wind, marks=("winds",))
    if wind == "squall":
        s.then(step(blow, seat))


class Protest(Decision):
    against: int
    rule = "protest"

    def prompt(self, s):
        return f"Pay an oar to take a point from {s.names[self.against]}?"

    def options(self, s):
        return "protest", "accept"

    def objection(self, s, choice):
        broke = choice == "protest" and not s.players[self.seat].oars
        return refuse("protest", "You have no oar.") if broke else None

    def apply(self, s, choice):
        if choice == "protest":
            s.players[self.seat].oars -= 1
            s.score(self.against, -1, "protest", "{who} loses a point.")


def end_round(s):
    s.ghost += s.dice().below(2)
    s.say("ghost", "The ghost ship is on {0}.", s.ghost)
    if s.round == ROUNDS:
        return name_winners(s)
    s.round, s.leader = s.round + 1, (s.leader + 1) % len(s.players)
    s.then(step(begin_round))


def name_winners(s):
    even, odd = (sum(s.points["points"][team::2]) for team in (0, 1))
    if even == odd or max(even, odd) <= s.ghost:
        return s.finish((), "end", "No crew wins.")
    crew = tuple(s.seats[odd > even :: 2])
    s.finish(crew, "end", "The crew of {0:who} wins.", crew)


def secrets(s, seat):
    yield Shuffled(s.winds)
    for other, player in enumerate(s.players):
        if other != seat and player.bid is not None:
            yield Chosen(player, "bid", range(min(3, player.oars) + 1))


def settle(s, given):
    s.winds += s.rest(WINDS, s.winds, s.blown)


def picture(s, seat, wide):
    p = Panel("water", "The water", 70 + 30 * len(s.players))
    for oars in range(4):
        p.piece(f"oars:{oars}", Rect(4 + 60 * oars, 4, 52, 52, palette.PAPER), f"Bid {oars}.")
        p.add(Text(30 + 60 * oars, 30, str(oars)))
    p.piece("winds", Rect(290, 4, 60, 52, palette.BLUE), f"{len(s.winds)} winds.")
    for at, player in enumerate(s.players):
        text = f"{s.names[at]}: {player.oars} oars, bid {player.bid}."
        p.piece(f"boat:{at}", Rect(4, 66 + 30 * at, 350, 26), text, fact=("oars", at))
        p.add(Text(8, 79 + 30 * at, text, align="left"))
    return [p]


def score_pad(s, entries):
    for seat, points in enumerate(entries["points"]):
        s.score(seat, points, "wind", "{who} sailed {0}.", points)
    name_winners(s)


GAME = Game(
    package=__name__,
    players=range(2, 5, 2),
    names=("Ada", "Bo", "Cy", "Di"),
    state=State,
    setup=setup,
    turn=begin_round,
    round=lambda s: s.round,
    secrets=secrets,
    score_rule="wind",
    facts=(
        Fact("round", "Round", Number(1, ROUNDS)),
        Fact("leader", "Who bids first", SEAT),
        Fact("ghost", "Ghost ship", Number()),
        Fact("oars", "Oars", Number(0, 5), each=True),
        points_fact("points", "Points"),
        Fact("winds", "Next winds", ListOf(OneOf(sorted(set(WINDS)))), default=[], pile=True),
        Fact("blown", "Winds blown", ListOf(OneOf(sorted(set(WINDS))))),
    ),
    settle=settle,
    problems=lambda s: ["Oars are owed." for player in s.players if player.oars < 0],
    picture=picture,
    easy=lambda s, asked, choices, dice: choices[len(choices) // 2],
    judge=lambda s, seat: sum(s.points["points"][seat % 2 :: 2]),
    checklist=lambda s: [Line("setup", "Shuffle the winds.")],
    glossary=lambda s: [Entry("Winds", "Squall", "Sail again.", "wind", icon="wind")],
    pads=(
        Pad("end", "Result", lambda s, _: [Fact("points", "Points", Number(), True)], score_pad),
    ),
)
