"""Working a building, and all that it sets going: its effect, then the characters in its line."""

from __future__ import annotations

from gamekit.core import Refusal, refuse, step
from gamekit.core.effects import Effect, Effects
from gamekit.core.words import the

from . import effects
from .bearings import card_on
from .characters import counts_for_knight, knights_count, priest_for, watching_play, watching_work
from .citizens import UseCitizen, cannot_muster
from .district import line, same_row
from .offers import Button, Cause, Offer
from .state import State, in_words
from .vocabulary import colours

COPIERS = ("copy", "copy_free", "copy_intact")


def cannot_work(s: State, seat: int, cell: str, colour: str = "") -> Refusal | None:
    """The citizen is of the building's colour, unless a Monk or Templar sends another `colour`."""
    card = s.top(seat, cell)
    if card.kind == "prestige":
        text = "{card:The} is never worked. It only scores, at the end."
        return refuse("activate.building", text, card=card.name)
    if card.kind != "building":
        text = "{card:The} is a character: it needs no citizen."
        return refuse("character.trigger", text, card=card.name)
    return blocked(s, seat, cell) or cannot_muster(s, seat, colour or card.colour, 1)


def blocked(s: State, seat: int, cell: str) -> Refusal | None:
    """A building must be free. In a Priest's line it may have one occupant from an earlier turn."""
    player = s.players[seat]
    if player.is_free(cell):
        return None
    name = s.top(seat, cell).name
    pieces = player.pieces_on(cell)
    if player.is_damaged(cell) or not priest_for(s, seat, cell):
        text = "{card:The} has {pieces} on it. Gather first."
        return refuse("activate.blocked", text, card=name, pieces=in_words(pieces))
    if len(pieces) > 1:
        text = "{card:The} has been worked twice, and there is no third time. Gather first."
        return refuse("activate.twice", text, card=name)
    if cell in s.worked:
        text = "{card:The} can be worked a second time, but only on a later turn."
        return refuse("activate.twice", text, card=name)
    return None


def start_work(s: State, seat: int, cell: str, colour: str = "") -> None:
    card = s.top(seat, cell)
    colour = colour or card.colour
    key = f"cell:{seat}:{cell}"
    text = "{who} works {card:the}, which takes a {colour} citizen."
    s.say("activate.building", text, card=card.name, colour=colour, seat=seat, marks=(key,))
    if s.players[seat].is_occupied(cell):
        priest = priest_for(s, seat, cell)
        assert priest
        text = "{priest:The} is in line, so {card:the} takes a second occupant."
        s.say("activate.twice", text, priest=priest.name, card=card.name, seat=seat, marks=(key,))
    s.then(
        UseCitizen(seat, colour, left=1, aim=key, cell=cell),
        step(resolve, seat, Cause(card.name, "activate.building", cell), card.effects),
        step(after_work, seat, cell),
    )


# Effects


def resolve(s: State, seat: int, cause: Cause, deeds: Effects) -> None:
    """A card's effects, from left to right."""
    s.then(*[step(take_effect, seat, cause, effect) for effect in deeds])


def take_effect(s: State, seat: int, cause: Cause, effect: Effect) -> None:
    if effect.term == "gain":
        effects.gain(s, seat, cause, *effect.args)
        return
    if effect.term == "guard":
        text = "While it is manned, {card:the} blocks one bad event at each Town Crier."
        s.say(cause.rule, text, card=cause.name, seat=seat)
        return
    offer = OFFERS[effect.term](seat, cause, effect)
    if offer.is_possible(s):
        s.then(offer)
    else:
        offer.tell(s, "nothing happens, as {who} cannot {effect}.", effect=effect.text)


class Copy(Offer):
    """Use the effect of a rival's building as your own. Nothing is put on that building."""

    verb = "copy"

    def models(self, s: State) -> dict[str, list[tuple[int, str]]]:
        """The rivals' buildings of the right colour, each with the owner and cell of its copies."""
        (colour,) = self.effect.args
        models: dict[str, list[tuple[int, str]]] = {}
        for rival in s.rivals(self.seat):
            for cell in s.players[rival].district:
                card = s.top(rival, cell)
                if card.kind == "building" and card.colour in colours(colour):
                    models.setdefault(card.id, []).append((rival, cell))
        return models

    def allows(self, s: State, owner: int, cell: str) -> bool:
        """Level I copies a free building, and level II an undamaged one, occupied or not."""
        if self.effect.term == "copy_free":
            return s.players[owner].is_free(cell)
        if self.effect.term == "copy_intact":
            return not s.players[owner].is_damaged(cell)
        return True

    def best_model(self, s: State, card: str) -> tuple[int, str]:
        """Where that building is. Of two copies, one that can be copied."""
        return max(self.models(s)[card], key=lambda where: self.allows(s, *where))

    def tries(self, s: State) -> list[str]:
        return list(self.models(s))

    def fault(self, s: State, card: str) -> Refusal | None:
        model = s.card(card)
        if model.does(*COPIERS):
            text = "{model:The} copies too, so it cannot be copied."
            return refuse("activate.copy", text, model=model.name)
        owner, cell = self.best_model(s, card)
        if self.allows(s, owner, cell):
            return None
        return refuse(
            "activate.copy",
            "{card:The} copies only {wanted} building, and {model:the} has {pieces} on it.",
            card=self.cause.name,
            wanted="a free" if self.effect.term == "copy_free" else "an undamaged",
            model=model.name,
            pieces=in_words(s.players[owner].pieces_on(cell)),
        )

    def take(self, s: State, card: str) -> None:
        model = s.card(card)
        owner, cell = self.best_model(s, card)
        s.say(
            "activate.copy",
            "{card}: {who} copies a rival's {model}.",
            card=self.cause.name,
            model=model.name,
            seat=self.seat,
            marks=(f"cell:{owner}:{cell}",),
        )
        deeds = tuple(effect for effect in model.effects if effect.term != "guard")
        resolve(s, self.seat, self.cause._replace(name=model.name), deeds)

    def button(self, s: State, card: str) -> Button:
        owner, cell = self.best_model(s, card)
        return Button(f"Copy {the(s.card(card).name)}", f"cell:{owner}:{cell}")


class WorkAnother(Offer):
    """The Monk and the Templar: work one more building in their line, with a white citizen."""

    verb = "work"

    def tries(self, s: State) -> list[str]:
        return [cell for cell in s.players[self.seat].district if cell != self.cause.cell]

    def fault(self, s: State, cell: str) -> Refusal | None:
        colour, citizen = self.effect.args
        if cell not in line(self.cause.cell):
            text = "That card is in neither the row nor the column of {card:the}."
            return refuse("character.trigger", text, card=self.cause.name)
        if s.top(self.seat, cell).colour not in colours(colour):
            text = "{card:The} sends a citizen only to a {colour} building."
            return refuse("character.trigger", text, card=self.cause.name, colour=colour)
        return cannot_work(s, self.seat, cell, citizen)

    def take(self, s: State, cell: str) -> None:
        _, citizen = self.effect.args
        start_work(s, self.seat, cell, citizen)

    def button(self, s: State, cell: str) -> Button:
        return Button(f"Work {card_on(s, self.seat, cell)}", f"cell:{self.seat}:{cell}")


OFFERS: dict[str, type[Offer]] = {
    "levy": effects.Levy,
    "fine": effects.Fine,
    "recruit": effects.Recruit,
    "wake": effects.Wake,
    "wake_all": effects.WakeAll,
    "draw": effects.Draw,
    "take": effects.Take,
    "reveal": effects.Reveal,
    "fight": effects.Fight,
    "plunder": effects.Plunder,
    "preempt": effects.Preempt,
    "incite": effects.Incite,
    "damage": effects.Damage,
    "copy": Copy,
    "copy_free": Copy,
    "copy_intact": Copy,
    "work": WorkAnother,
}


# Characters


def after_work(s: State, seat: int, cell: str) -> None:
    s.then(*[step(react, seat, watcher, cell) for watcher in watching_work(s, seat, cell)])


def after_play(s: State, seat: int, cell: str) -> None:
    watchers = watching_play(s, seat, cell, s.top(seat, cell))
    s.then(*[step(react, seat, watcher, cell) for watcher in watchers])


def react(s: State, seat: int, watcher: str, cell: str) -> None:
    """The character on `watcher` answers what was just played or worked on `cell`."""
    character = s.top(seat, watcher)
    marks = (f"cell:{seat}:{watcher}",)
    if s.players[seat].is_damaged(watcher):
        text = "{who}'s {character} is damaged, and does not react."
        s.say("event.damage", text, character=character.name, seat=seat, marks=marks)
        return
    if character.does("on_pair") and not completes_a_pair(s, seat, watcher, cell):
        return
    if character.does("on_second") and not is_second_use(s, seat, watcher):
        return
    s.say(
        "character.trigger",
        "{who}'s {character} is in the same {line} as {card:the}, and reacts.",
        character=character.name,
        line="row" if same_row(watcher, cell) else "column",
        card=s.top(seat, cell).name,
        seat=seat,
        marks=marks,
    )
    resolve(s, seat, Cause(character.name, "character.trigger", watcher), character.deeds)


def completes_a_pair(s: State, seat: int, watcher: str, cell: str) -> bool:
    """Whether the piece just put on `cell` is the 2nd, 4th or 6th that the Knight counts."""
    knight = s.top(seat, watcher)
    colour, _ = knight.effects[0].args
    if not counts_for_knight(s, seat, cell, s.worked[cell], colour):
        return False
    pieces = knights_count(s, seat, watcher, colour)
    if pieces % 2 == 0:
        return True
    s.say(
        "character.trigger",
        "{who}'s {character} counts {pieces} at work in his line, and reacts at an even number.",
        character=knight.name,
        pieces=pieces,
        seat=seat,
        marks=(f"cell:{seat}:{watcher}",),
    )
    return False


def is_second_use(s: State, seat: int, watcher: str) -> bool:
    """Count one use for a character that reacts to every second."""
    player = s.players[seat]
    if watcher in player.waiting:
        player.waiting = tuple(cell for cell in player.waiting if cell != watcher)
        return True
    player.waiting = tuple(sorted([*player.waiting, watcher]))
    s.say(
        "character.trigger",
        "{who}'s {character} counts one use, and will react to the next.",
        character=s.top(seat, watcher).name,
        seat=seat,
        marks=(f"cell:{seat}:{watcher}",),
    )
    return False
