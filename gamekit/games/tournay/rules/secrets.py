"""What a player cannot see: the decks, and the faces of the rivals' cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from gamekit.core import Chosen, Dice, Secret, Shuffled

from .district import open_cells
from .expansion import leave_out
from .parts import CRIERS
from .state import State


class Unseen(Shuffled):
    """The decks, the rivals' cards, and those left out of mixed decks. Backs show the deck."""

    def __init__(self, s: State, held: list[list[str]]) -> None:
        super().__init__(*s.decks.values(), *held, back=s.back)
        self.s = s

    def contents(self) -> list[str]:
        return [*super().contents(), *self.s.left_out]

    def hide(self) -> None:
        super().hide()
        Shuffled(self.s.left_out, back=self.back).hide()

    def redeal(self, dice: Dice) -> None:
        """A Town Crier is never in a hand, and only certain cards can be left out."""
        decks = self.s.decks
        unheard = [deck for deck, crier in CRIERS.items() if crier in decks[deck]]
        for deck in unheard:
            decks[deck].remove(CRIERS[deck])
        if self.s.left_out:
            self._leave_out_afresh(dice)
        in_play = Shuffled(*self.piles, back=self.back)
        in_play.redeal(dice)
        for deck in unheard:
            decks[deck].insert(dice.below(len(decks[deck]) + 1), CRIERS[deck])

    def _leave_out_afresh(self, dice: Dice) -> None:
        before = Counter(self.s.left_out)
        self.s.left_out = leave_out(self.s.parts, self.contents(), dice, ())
        after = Counter(self.s.left_out)
        leaving = self._by_deck((after - before).elements())
        returning = self._by_deck((before - after).elements())
        for leaves, returns in zip(leaving, returning, strict=True):
            pile = next(pile for pile in self.piles if leaves in pile)
            pile[pile.index(leaves)] = returns

    def _by_deck(self, cards: Iterable[str]) -> list[str]:
        return sorted(cards, key=self.back)


def secrets(s: State, seat: int) -> Iterator[Secret]:
    rivals = [s.players[rival] for rival in s.seats if rival != seat]
    held = []
    for rival in rivals:
        held += [rival.hand, rival.drawn, rival.ramparts]
    yield Unseen(s, held)
    if s.ending == "final-cards":
        for rival in rivals:
            yield Chosen(rival, "final", range(len(rival.hand) + 1))
            yield Chosen(rival, "final_cell", open_cells(tuple(rival.district)))
