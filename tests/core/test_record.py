"""A record copies what can change and shares the rest, however it is declared."""

from dataclasses import dataclass, field

import pytest

from gamekit.core import Record


@dataclass(slots=True)
class Slotted(Record):
    hand: list[str] = field(default_factory=list)
    name: str = ""


@dataclass
class Mixed(Slotted):
    rivals: dict[int, Slotted] = field(default_factory=dict)
    partner: Slotted | None = None


@dataclass(frozen=True)
class Frozen(Record):
    hand: list[str]
    name: str


@pytest.mark.parametrize("kind", [Slotted, Mixed, Frozen])
def test_a_copy_is_equal_and_has_lists_of_its_own(kind):
    record = kind(["ace"], "Ann")
    twin = record.copy()
    assert twin == record
    twin.hand.append("king")
    assert record.hand == ["ace"]


def test_records_within_a_record_are_copied_and_undeclared_attributes_kept():
    record = Mixed(rivals={1: Slotted(["two"])}, partner=Slotted(["three"]))
    record.undeclared = 7
    twin = record.copy()
    twin.rivals[1].hand.clear()
    twin.partner.hand.clear()
    assert (record.rivals[1].hand, record.partner.hand, twin.undeclared) == (["two"], ["three"], 7)
