"""What each kind of tile does once placed. The castle's free tile is in `place`."""

from __future__ import annotations

from gamekit.core import Decision, Refusal, refuse, step

from .parts import BONUSES, HEXAGON, crops
from .state import State

MONASTERY_CARDS = 3
STORAGE_GREEN = 2
OVERFLOW_RED = 2


def resolve_effect(s: State, seat: int, space: int) -> None:
    bonus = s.players[seat].bonus
    match s.region(seat).kind[space]:
        case "city":
            s.then(ChooseBonus(seat, "city.bonus"))
        case "inn":
            gain_hexagon(s, seat, "inn.hexagon")
        case "farm":
            score_crops(s, seat, space)
        case "quarry":
            gain_marble(s, seat, 1 + bonus.count("marble"), "quarry.marble")
        case "village":
            gain_workers(s, seat, 1 + bonus.count("worker"), "village.workers")
        case "monastery":
            draw_cards(s, seat, MONASTERY_CARDS, "monastery.cards")
        case "wagon":
            s.then(*[step(reveal_yield, seat)] * (1 + bonus.count("yield")))


class ChooseBonus(Decision[State, str]):
    why: str
    rule, verb = "city.bonus", "bonus"

    def prompt(self, s: State) -> str:
        return "Choose a bonus tile. It helps you for the rest of the game."

    def options(self, s: State) -> list[str]:
        return list(BONUSES)

    def objection(self, s: State, bonus: str) -> Refusal | None:
        return None if s.bonus_left(bonus) else refuse(self.why, "No {0} tile is left.", bonus)

    def apply(self, s: State, bonus: str) -> None:
        seat = self.seat
        s.players[seat].bonus.append(bonus)
        text, path = "{who} takes a {0} tile: {1}.", (f"bonus:{bonus}", f"owned:{seat}")
        s.say(self.why, text, bonus, BONUSES[bonus], seat=seat, marks=path[1:], path=path)
        if bonus == "storage":
            text = "{who} scores {0} green for the storage tile."
            s.earn(seat, STORAGE_GREEN, "green", "bonus.storage", text, STORAGE_GREEN)

    def label(self, s: State, bonus: str) -> str:
        return f"{bonus.capitalize()} tile"

    def target(self, s: State, bonus: str) -> str:
        return f"bonus:{bonus}"


def draw_cards(s: State, seat: int, owed: int, rule: str) -> None:
    reshuffle = "The deck is empty, so the discards are shuffled into a new one."
    draws = [s.draw(s.deck, s.discards, "draw.reshuffle", reshuffle) for _ in range(owed)]
    cards = tuple(filter(None, draws))
    s.players[seat].hand += cards
    text, hidden = "{who} draws {0:# card}: {1}.", "{who} draws {0:# card}."
    path = ("deck", f"hand:{seat}")
    s.say(rule, text, len(cards), cards, seat=seat, marks=path[1:], path=path, others=hidden)
    if len(cards) < owed:
        s.say("draw.reshuffle", "No card is left to draw, so the rest are lost.", seat=seat)


def gain_marble(s: State, seat: int, marble: int, rule: str) -> None:
    s.players[seat].marble += marble
    s.say(rule, "{who} gains {0} marble.", marble, seat=seat, marks=(f"marble:{seat}",))
    _needs_no_storage(s, seat)


def gain_workers(s: State, seat: int, workers: int, rule: str) -> None:
    s.players[seat].workers += workers
    s.say(rule, "{who} gains {0:# worker}.", workers, seat=seat, marks=(f"workers:{seat}",))
    _needs_no_storage(s, seat)


def _needs_no_storage(s: State, seat: int) -> None:
    if len(s.players[seat].storage) >= s.players[seat].capacity:
        s.say("supply.unlimited", "Storage is full, but workers and marble need none.", seat=seat)


def gain_hexagon(s: State, seat: int, rule: str) -> None:
    player = s.players[seat]
    if len(player.storage) < player.capacity:
        player.storage.append(HEXAGON)
        s.say(rule, "{who} stores a blue hexagon.", seat=seat, marks=(f"stored:{seat}:{HEXAGON}",))
    else:
        text = "{who} has no room for a blue hexagon, and scores {0} red instead."
        s.earn(seat, OVERFLOW_RED, "red", "wild.overflow", text, OVERFLOW_RED)


def new_crops(s: State, seat: int, space: int, tile: str) -> tuple[str, ...]:
    tiles, zone = s.players[seat].tiles, s.region(seat).zone[space]
    grown = [crop for other in zone if other != space for crop in crops(tiles.get(other, ""))]
    return tuple(crop for crop in crops(tile) if crop not in grown)


def score_crops(s: State, seat: int, space: int) -> None:
    tile, marks = s.players[seat].tiles[space], (f"space:{seat}:{space}",)
    if tile == HEXAGON:
        text = "A blue hexagon is a crop of its own: 1 green for {who}."
        s.score(seat, 1, "wild.farm", text, track="green", marks=marks)
    elif new := new_crops(s, seat, space, tile):
        text = "{who} brings {0} to this zone: {1} green."
        s.score(seat, len(new), "farm.crops", text, new, len(new), track="green", marks=marks)
    else:
        s.say("farm.crops", "This zone already has {0}: no green.", tuple(crops(tile)), seat=seat)


def reveal_yield(s: State, seat: int) -> None:
    card = s.draw(s.yields, s.yield_discards, "wagon.yield", "The yield cards are reshuffled.")
    assert card  # each goes straight to the discards, so there is always one
    s.yield_discards.append(card)
    gain, rule = s.parts.yields[card], "yield.flat"
    s.say("wagon.yield", "{who} turns a yield card: {0}.", str(gain), seat=seat, marks=("yields",))
    if gain.cards:
        draw_cards(s, seat, gain.cards, rule)
    for track, points in (("red", gain.red), ("green", gain.green)):
        if points:
            s.earn(seat, points, track, rule, "{who} gains {0} {1} from it.", points, track)
    if gain.workers:
        gain_workers(s, seat, gain.workers, rule)
    if gain.marble:
        gain_marble(s, seat, gain.marble, rule)
    for _ in range(gain.hexagons):
        gain_hexagon(s, seat, rule)
