"""Effects written as text in a component table. They are parsed into data, and never run as code.

A game lists the terms that its cards may use, and its own rules act on what `parse` returns.

>>> gains = Vocabulary(
...     Term("gain", "{goods}+{number}", "gain {1} {0}"),
...     number=Number(1, 9), goods={"vp": "points", "silk": "bales of silk"}, separator=",",
... )
>>> [(effect.term, effect.args) for effect in gains.parse("silk+2, VP + 3")]
[('gain', ('silk', 2)), ('gain', ('vp', 3))]
>>> gains.wording(gains.parse("silk+2, vp+3"))
'gain 2 bales of silk, then gain 3 points'
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from .errors import quoted
from .kinds import Number, Words
from .words import sentence, series

LONGEST = 120  # characters in a cell
TOKEN = re.compile(r"[a-z_]+|[0-9]+|\S")
FORM = re.compile(r"\{\w+\}|" + TOKEN.pattern)

Slot: TypeAlias = "Number | Mapping[str, str] | Vocabulary"


class Term(NamedTuple):
    """One row of a vocabulary. Several rows may share a `name`, which the rules go by.

    `form` is how it is written, with a `{slot}` for each value. `wording` is a `words` template
    of those values, in order.
    """

    name: str
    form: str
    wording: str


class Effect(NamedTuple):
    """A term with its values: numbers, words, and a tuple of effects for a nested vocabulary."""

    term: str
    args: tuple[Any, ...]
    text: str


Effects = tuple[Effect, ...]


class Vocabulary:
    """The terms that a cell may list, with `separator` between them and `joiner` in their wording.

    Each further keyword is a slot: a `Number`, a mapping from the words allowed to their
    wording, or another vocabulary, which takes as many of the following terms as it knows.
    """

    def __init__(
        self, *terms: Term, separator: str = ";", joiner: str = ", then ", **slots: Slot
    ) -> None:
        self.terms = terms
        self.separator = separator
        self.joiner = joiner
        self.forms = [
            [slots[part[1:-1]] if part[0] == "{" else part for part in FORM.findall(term.form)]
            for term in terms
        ]

    def parse(self, text: str) -> Effects:
        """The effects, left to right; none for a blank. ValueError says what is wrong, and where.

        Spaces and capitals make no difference.
        """
        reader = _Reader(text)
        if not reader.tokens:
            return ()
        found = reader.effects(self, 0)
        if found and found[1] == len(reader.tokens):
            return found[0]
        if found:
            reader.expect(found[1], "nothing more")
        raise ValueError(reader.fault())

    def wording(self, effects: Iterable[Effect]) -> str:
        return self.joiner.join(effect.text for effect in effects)

    def cell(self, blank: bool = False) -> Words:
        """The kind for a table's column, so that a wrong cell is reported with its row."""
        return Words(LONGEST, self.parse, blank)

    def summary(self) -> str:
        """Every form, for a column's help."""
        forms = ", ".join(term.form for term in self.terms)
        return re.sub(r"\{(\w+)\}", lambda slot: slot[1].upper(), forms)


class _Reader:
    """Matches forms against one cell, and remembers the furthest place at which one failed."""

    def __init__(self, text: str) -> None:
        self.text = text.lower().replace("−", "-").replace("×", "*")
        self.tokens = list(TOKEN.finditer(self.text))
        self.furthest = 0
        self.expected: list[str] = []

    def token(self, at: int) -> str:
        return self.tokens[at][0] if at < len(self.tokens) else ""

    def expect(self, at: int, *what: str) -> None:
        if at > self.furthest:
            self.furthest = at
            self.expected = []
        if at == self.furthest:
            self.expected += what

    def fault(self) -> str:
        at = self.furthest
        before = self.text[: self.tokens[at - 1].end()].strip() if at else ""
        where = f"after “{before}”" if before else "at the start"
        found = quoted(self.token(at)) if self.token(at) else "nothing"
        return f"{where}, expected {series(dict.fromkeys(self.expected), 'or')}, but found {found}"

    def effects(self, vocabulary: Vocabulary, at: int) -> tuple[Effects, int] | None:
        """As many terms as follow one another from `at`, and where they end."""
        effects: list[Effect] = []
        end = at
        while found := self.longest(vocabulary, at):
            effects.append(found[0])
            end = found[1]
            if self.token(end) != vocabulary.separator:
                self.expect(end, f"“{vocabulary.separator}”")
                break
            at = end + 1
        return (tuple(effects), end) if effects else None

    def longest(self, vocabulary: Vocabulary, at: int) -> tuple[Effect, int] | None:
        rows = zip(vocabulary.terms, vocabulary.forms, strict=True)
        matches = filter(None, [self.match(term, form, at) for term, form in rows])
        return max(matches, key=lambda found: found[1], default=None)

    def match(self, term: Term, form: list[str | Slot], at: int) -> tuple[Effect, int] | None:
        values = []
        words = []
        for part in form:
            if isinstance(part, str):
                if self.token(at) != part:
                    self.expect(at, f"“{part}”")
                    return None
                at += 1
            elif found := self.slot(part, at):
                value, word, at = found
                values.append(value)
                words.append(word)
            else:
                return None
        return Effect(term.name, tuple(values), sentence(term.wording, words, (), None)), at

    def slot(self, slot: Slot, at: int) -> tuple[Any, Any, int] | None:
        """A slot's value, its wording, and where it ends."""
        token = self.token(at)
        if isinstance(slot, Vocabulary):
            found = self.effects(slot, at)
            return found and (found[0], slot.wording(found[0]), found[1])
        if isinstance(slot, Number):
            if re.fullmatch("[0-9]{1,9}", token) and slot.low <= int(token) <= slot.high:
                return int(token), int(token), at + 1
            self.expect(at, slot.describe(None))
        elif token in slot:
            return token, slot[token], at + 1
        else:
            self.expect(at, *(f"“{word}”" for word in slot))
        return None
