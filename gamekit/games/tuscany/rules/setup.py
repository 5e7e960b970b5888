"""Setting up, from an empty table to the first turn."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from .display import check_five
from .effects import ChooseBonus
from .parts import BOARDS, DISPLAY, ROUNDS, SLOTS, START_CASTLE
from .region import SPACES, ways_to_lay
from .state import State, space_key
from .turn import begin_turn

WAYS = {"turned": "turned", "high": "higher", "low": "lower"}


def setup(s: State) -> None:
    s.deck = s.shuffled(s.parts.cards)
    s.yields = s.shuffled(s.parts.yield_cards)
    text = "Shuffle the region deck and the yield deck. Lay out the bonus and colour bonus tiles."
    s.say("setup.supply", text, marks=("deck", "yields"))
    s.then(step(stack_tiles), step(deal_hands), step(deal_boards))


def stack_tiles(s: State) -> None:
    used = ROUNDS * s.stack_size
    for player in s.players:
        tiles = s.shuffled(s.parts.stack_tiles)
        player.stacks = tiles[:used]
        for tile in tiles[used:]:
            s.set_aside(tile)
    text = "Each player shuffles their 21 tiles into 3 stacks of 7."
    if s.options["short"]:
        text = "Each player shuffles their tiles, makes 3 stacks of 3 and sets the rest aside."
    marks = tuple(f"stacks:{seat}" for seat in s.seats)
    s.say("setup.player", text, marks=marks)


def deal_hands(s: State) -> None:
    cards = s.options["start_cards"]
    for player in s.players:
        player.hand = s.deck[:cards]
        del s.deck[:cards]
    marks = tuple(f"hand:{seat}" for seat in s.seats)
    s.say("setup.hand", "Each player is dealt {cards} region cards.", cards=cards, marks=marks)
    s.say("info.hidden", "Hands are secret, and nobody looks into a deck or a stack.")


def deal_boards(s: State) -> None:
    piles = [s.shuffled(board for board in BOARDS if board[0] == letter) for letter in "ABC"]
    for seat, player in enumerate(s.players):
        player.boards = tuple(pile[seat] for pile in piles)
    s.say("setup.region", "Each player is dealt an A, a B and a C board to arrange in secret.")
    choices: list[LayBoard | StartCastle] = []
    for seat in s.seats:
        choices += [LayBoard(seat), LayBoard(seat), LayBoard(seat), StartCastle(seat)]
    s.then(*choices, step(reveal_regions), step(choose_first))


def how_laid(laid: str) -> str:
    """The words for "B3-turned-low" are "board B3, turned, lower"."""
    board, *ways = laid.split("-")
    return ", ".join([f"board {board}", *[WAYS[way] for way in ways]])


class LayBoard(Decision[State, str]):
    rule = "setup.region"
    verb = "lay"
    at_once = True

    def prompt(self, s: State) -> str:
        place = ("left", "middle", "right")[len(s.players[self.seat].layout)]
        return f"Choose the {place} board of your region. In a first game, any will do."

    def options(self, s: State) -> list[str]:
        player = s.players[self.seat]
        return ways_to_lay(player.boards, player.layout)

    def apply(self, s: State, board: str) -> None:
        s.players[self.seat].layout += (board,)
        public = "{who} lays a board in secret."
        text = "{who} lays {board}."
        s.say(self.rule, text, board=how_laid(board), seat=self.seat, others=public)

    def label(self, s: State, board: str) -> str:
        return how_laid(board).replace("board", "Board")

    def target(self, s: State, board: str) -> str:
        return f"lay:{board}"


class StartCastle(Decision[State, int]):
    rule = "setup.castle"
    verb = "castle"
    at_once = True

    def prompt(self, s: State) -> str:
        return "Put your start castle on a castle space. Your region grows from there."

    def options(self, s: State) -> range:
        return SPACES

    def objection(self, s: State, space: int) -> Refusal | None:
        kind = s.region(self.seat).kind[space]
        if kind != "castle":
            text = "Space {space} is for {kind:a}, not a castle."
            return refuse(self.rule, text, space=space, kind=kind)
        return None

    def apply(self, s: State, space: int) -> None:
        s.players[self.seat].castle = s.region(self.seat).castle_on(space)
        s.say(
            self.rule,
            "{who} puts the start castle on space {space}.",
            space=space,
            seat=self.seat,
            marks=(space_key(self.seat, space),),
            others="{who} places the start castle.",
        )

    def label(self, s: State, space: int) -> str:
        return f"{s.region(self.seat).kind[space].capitalize()} space {space}"

    def target(self, s: State, space: int) -> str:
        return space_key(self.seat, space)


def reveal_regions(s: State) -> None:
    for seat, player in enumerate(s.players):
        space = s.region(seat).castle_space(player.castle)
        player.tiles[space] = START_CASTLE
    s.revealed = True
    s.say("setup.castle", "Everyone shows their region. Start castles score nothing.")


def choose_first(s: State) -> None:
    s.first = s.dice().pick(s.seats)
    s.mover = s.first
    s.say("setup.first", "{who} is the start player, for the whole game.", seat=s.first)
    bonuses = [ChooseBonus(seat, "setup.bonus") for seat in s.clockwise(s.first)]
    s.then(*bonuses, step(fill_display), step(check_five), step(begin_turn))


def fill_display(s: State) -> None:
    s.reserve = s.shuffled(s.parts.neutral_tiles)
    for slot in SLOTS:
        if s.reserve:
            s.put_on_display(slot, s.reserve.pop(0))
    text = "Turn up {shown} neutral tiles as the display. The other {reserve} are the reserve."
    marks = tuple(f"display:{slot}" for slot in SLOTS)
    s.say("setup.display", text, shown=DISPLAY, reserve=len(s.reserve), marks=marks)
