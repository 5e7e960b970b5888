"""A score pad for a real table. It scores what its boxes show, and nothing else."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Any

from gamekit.core import Fact, Number, OneOf, Words, series
from gamekit.core.events import Event
from gamekit.core.files import printable
from gamekit.core.pads import Box, Reading, Scoring, Tally, tally
from gamekit.core.rules import Rule
from gamekit.games import find

from .. import house
from ..events import event_list, reason
from ..forms import control, setup_fields
from ..html import Html, button, fold, h, join, note, source_mark, sums
from ..layout import live
from ..messages import message
from .party import Choosing, party_in_words
from .steps import Stepping

LONGEST_NAME = 24
LONGEST_ENTRY = 200
NO_NUMBER = "?"  # what the browser sends for a number box that holds something else

Typed = dict[str, dict[int, Any]]  # what each box holds, by field and seat


class ScorePad(Choosing, Stepping):
    """Scores what people type in, with the game's own scoring.

    `pad` picks one of a game's pads by name; the first scores the end. `entries` fills fields in
    beforehand, as position facts are given. A `stepped` pad asks for one category at a time, and
    leaves the players and options to the page's `Guide(game, "party")`.
    """

    kind = "scorepad"

    def __init__(
        self,
        game: str,
        pad: str | None = None,
        players: int = 2,
        entries: dict[str, Any] | None = None,
        *,
        stepped: bool = False,
        **options: Any,
    ) -> None:
        self.game = find(game)
        self.stepped = stepped
        self._pad_name = pad
        self.follows_page = not entries  # a worked example keeps its own players
        self.names: list[str | None] = []  # None until someone has typed in that box
        self.cleared: Typed = {}
        example = tally(self.game, pad, players, entries or {}, (), options)
        self.typed: Typed = {
            fact.name: fact.by_seat(entries[fact.name], example.state)
            for fact in example.fields
            if entries and fact.name in entries
        }
        self.set_up(players, options)
        self.done = False
        super().__init__(game, self.pad.name, entries)

    def check(self) -> set[Rule]:
        """The rules that its working shows."""
        return {line.rule for line in (*self.tally.lines, self.tally.result) if line}

    @property
    def tally(self) -> Tally:
        return self.reading.tally

    def offered(self) -> Collection[str]:
        return self.pad.options

    def followed(self) -> Collection[str]:
        """Also the options that pick among the pads of its name."""
        namesakes = [pad for pad in self.game.pads if pad.name == self.pad.name]
        return {*self.pad.options, *(name for pad in namesakes for name, _ in pad.when)}

    def last_step(self) -> int:
        """The names come before the categories, and the result after them."""
        return len(self._categories()) + 1 if self.stepped else 0

    def _categories(self) -> list[list[Fact]]:
        """Each field by itself, but for the rows that repeat."""
        categories: list[list[Fact]] = []
        for fact in self.tally.fields:
            if fact.name in self.pad.repeats[1:]:
                categories[-1].append(fact)
            else:
                categories.append([fact])
        return categories

    def set_up(self, players: int, options: dict[str, Any]) -> None:
        names = [(name or "").strip() for name in self.names]
        self.scoring = Scoring(self.game, self._pad_name, players, names, options)
        self.reading: Reading = self.scoring.read(self.typed)
        self.players = players
        self.options = options
        self.pad = self.scoring.pad
        self.title = self.pad.title
        self.done = self._begun() and self.reading.stands

    def _score(self) -> None:
        self.set_up(self.players, self.options)

    def _begun(self) -> bool:
        """Whether any box on show has been filled in. A pad of menus alone begins filled."""
        if all(isinstance(fact.kind, OneOf) for fact in self.tally.fields):
            return True
        for fact in self.tally.fields:
            typed = self.typed.get(fact.name, {})
            if any(typed.get(seat, "") != "" for seat in self.tally.state.seats):
                return True
        return False

    # What the person does

    @message
    def do_enter(self, where: str, value: Any) -> None:
        name, _, seat = where.rpartition(":")
        if isinstance(value, str):
            value = printable(value)[:LONGEST_ENTRY]
        self.typed = {**self.typed, name: {**self.typed.get(name, {}), int(seat): value}}
        self._score()

    @message
    def do_name(self, seat: str, name: str) -> None:
        self.names += [None] * (max(self.game.players) - len(self.names))
        self.names[int(seat)] = printable(name)[:LONGEST_NAME]
        self._score()

    @message
    def do_mend(self) -> None:
        """Go to the first category that stands in the way of a result."""
        wanted = [box.fact for box in self._in_the_way()]
        for at, facts in enumerate(self._categories(), 1):
            if any(fact in wanted for fact in facts):
                self.go(at)
                return

    def _in_the_way(self) -> list[Box]:
        return self.reading.wrong or self.reading.missing or self.reading.tied

    @message
    def do_clear(self) -> None:
        if self._begun():
            self.cleared = self.typed
            self.typed = {}
            self._score()
            self.go(0)

    @message
    def do_unclear(self) -> None:
        """Bring the cleared numbers back. Any that were typed since can be had back in turn."""
        if self.cleared:
            since = self.typed if self._begun() else {}
            self.typed = self.cleared
            self.cleared = since
            self._score()

    def remember(self) -> Any:
        # A number box cannot be made to show letters again, so it comes back empty.
        typed = {
            name: {seat: value for seat, value in boxes.items() if value != NO_NUMBER}
            for name, boxes in self.typed.items()
        }
        return {
            "players": self.players,
            "options": self.options,
            "typed": typed,
            "cleared": self.cleared,
            "names": self.names,
        }

    def restore(self, kept: Any) -> None:
        typed = _by_seat(kept["typed"])
        cleared = _by_seat(kept.get("cleared", {}))
        names = [str(name) if name else None for name in kept["names"]]
        self.set_up(kept["players"], dict(kept["options"]))
        self.typed = typed
        self.cleared = cleared
        self.names = names
        self._score()

    # What the person sees

    def _called(self, box: Box) -> str:
        who = self.tally.state.names[box.seat]
        return f"{box.fact.label}: {who}" if box.fact.each else box.fact.label

    def _box(self, box: Box) -> Html:
        fact, seat = box
        value = self.typed.get(fact.name, {}).get(seat, fact.default)
        asked_for = box in self.reading.tied or (box in self.reading.missing and self._begun())
        counts_as_zero = not self.scoring.needs(fact) and fact.name not in self.pad.tie_breaks
        is_number = isinstance(fact.kind, Number)
        return control(
            fact.kind,
            "" if value is None and not isinstance(fact.kind, OneOf) else value,
            self.tally.state,
            self._called(box),
            "enter",
            f"{fact.name}:{seat}",
            placeholder="0" if is_number and counts_as_zero else None,
            aria_invalid="true" if box in self.reading.wrong else None,
            data_asked=asked_for,
            data_live=True,
            data_keep=True,
        )

    def _row(self, fact: Fact) -> Html:
        label = h("p.label", fact.label, source_mark(fact.source))
        faults = [h("p.fault", self._fault(box)) for box in self.reading.wrong if box.fact == fact]
        if not fact.each:
            return h("div.row.single", label, self._box(Box(fact, 0)), faults, data_key=fact.name)
        boxes = (
            h("div", h("small", who), self._box(Box(fact, seat)))
            for seat, who in enumerate(self.tally.state.names)
        )
        return h("div.row", label, h("div.seats", boxes), faults, data_key=fact.name)

    def _fault(self, box: Box) -> str:
        fact, seat = box
        s = self.tally.state
        whose = f"{s.names[seat]}'s box" if fact.each else "The box"
        wanted = "a choice from its list" if isinstance(fact.kind, OneOf) else fact.kind.describe(s)
        return f"{whose} for “{fact.label}” needs {wanted}."

    def _name_box(self, seat: int, shown: str) -> Html:
        typed = dict(enumerate(self.names)).get(seat)
        return control(
            Words(),
            shown if typed is None else typed,
            self.tally.state,
            f"Name of player {seat + 1}",
            "name",
            str(seat),
            placeholder=shown,
            maxlength=LONGEST_NAME,
            data_select=True,
            data_live=True,
            data_keep=True,
        )

    def _wanted(self, boxes: Iterable[Box]) -> Html:
        """The boxes, a line for each field."""
        names = self.tally.state.names
        whose: dict[str, list[str]] = {}
        for fact, seat in boxes:
            whose.setdefault(fact.label, []).extend([names[seat]] if fact.each else [])
        lines = (f"{label}: {series(who)}" if who else label for label, who in whose.items())
        return h("ul.lines", (h("li", line) for line in lines))

    def _outcome(self) -> Html:
        reading = self.reading
        if not self._begun():
            return note(
                "info", h("p", "Type in what is on your table. The result follows as you go.")
            )
        if reading.wrong:
            faults = (h("p", self._fault(box)) for box in reading.wrong)
            return note("bad", h("p", h("strong", "Mend this first.")), faults)
        if reading.missing:
            return note("info", h("p", "Still to type in:"), self._wanted(reading.missing))
        if reading.tied:
            asked = h("p", h("strong", "It is a tie so far."), " To break it, type in:")
            return join(note("remark", asked, self._wanted(reading.tied)), totals(self.tally, ()))
        absent = Html()
        if reading.absent:
            who = series([self.tally.state.names[seat] for seat in reading.absent])
            fewer = "" if self.pad.players else " If fewer played, change Players."
            absent = note("remark", h("p", f"Nothing is typed in for {who} yet.{fewer}"))
        return join(absent, working(self.tally) if reading.stands else "")

    def _names(self) -> Html:
        names = (self._name_box(seat, who) for seat, who in enumerate(self.tally.state.names))
        return h("div.row", h("p.label", "Names"), h("div.seats", names), data_key="names")

    def _clearing(self) -> Html:
        return join(
            button("Clear the numbers", "clear", sign="eraser"),
            button("Undo", "unclear", sign="rotate-left") if self.cleared else "",
        )

    def _scored_by(self, facts: list[Fact]) -> Html:
        """The score lines that this category adds to those of the earlier ones."""
        names = [fact.name for fact in self.tally.fields]
        before = self._lines_from(names[: names.index(facts[0].name)])
        after = self._lines_from(names[: names.index(facts[-1].name) + 1])
        return event_list(line for line in after if line.track and line not in before)

    def _lines_from(self, names: list[str]) -> list[Event]:
        typed = {name: boxes for name, boxes in self.typed.items() if name in names}
        return self.scoring.read(typed).tally.lines

    def _one_step(self) -> Html:
        at = self.step
        if at == 0:
            party = "" if self.pad.players else party_in_words(self.game, self.tally.state, ())
            asked = live(h("p.title", "Who is playing?"), h("p.small", party))
            clearing = self._clearing() if self._begun() or self.cleared else ""
            return join(asked, self._names(), h("div.choices", clearing))
        if at == self.last_step():
            mend = button("Go to it", "mend") if self._begun() and self._in_the_way() else ""
            return join(live(self._outcome()), h("div.choices", mend, self._clearing()))
        facts = self._categories()[at - 1]
        return join(map(self._row, facts), live(self._scored_by(facts)))

    def render(self) -> Html:
        if self.stepped:
            kicker = h("p.kicker", f"{self.title} · {self.step + 1} of {self.last_step() + 1}")
            tools = h("div.choices", self.step_buttons())
            return h("div.card.plain.category", kicker, self._one_step(), tools)
        players = None if self.pad.players else self.players
        form = h(
            "div.form",
            h("p.kicker", self.title),
            h("div.fields", setup_fields(self.game, players, self.options, self.offered())),
            house.fields(self.game, self.options, self.offered()),
            self._names(),
            map(self._row, self.tally.fields),
        )
        talk = h("div.talk", live(self._outcome()))
        return h("div.card.sheet", form, h("div.aside", talk, h("div.tools", self._clearing())))


def _by_seat(stored: dict[str, dict[str, Any]]) -> Typed:
    """JSON has turned the seats into text."""
    return {
        name: {int(seat): value for seat, value in boxes.items()} for name, boxes in stored.items()
    }


def totals(filled: Tally, winners: Collection[int]) -> Html:
    if not any(line.track for line in filled.lines):
        return Html()
    return sums(
        (who, filled.totals[seat], "now" if seat in winners else "total")
        for seat, who in enumerate(filled.state.names)
    )


def working(filled: Tally) -> Html:
    return join(
        filled.result and reason("Result.", filled.result, "good"),
        totals(filled, filled.winners),
        fold("Line by line", event_list(filled.lines), name="lines", open_=True),
    )
