"""Rules as pages show them: with their marks, their links and a small board that plays them out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from gamekit.coach.examples import example
from gamekit.core import Entry, Game
from gamekit.core.events import Reason
from gamekit.core.frame import Moment
from gamekit.core.rules import Rule
from gamekit.games import find
from gamekit.scene.marks import Marks

from ..box import aid
from ..course import teaching
from ..events import event_list, reason
from ..html import Html, button, doubts, h, join, link, note, source_mark
from ..messages import message
from ..pictures import game_of
from ..playing import Looking, touched

MAY_DIFFER = "The printed card or piece may differ: we made this one's values up."


def rule_link(text: Any, rule: Rule) -> Html:
    return link(text, "rules", f"?game={game_of(rule)}#{rule.id}")


def lesson_link(rule: Rule) -> Html:
    taught = teaching(game_of(rule)).get(rule.id)
    if not taught:
        return Html()
    return link(f"Lesson: {taught.heading}", taught.lesson.page, f"#{taught.view.key}")


def rule_list(rules: Iterable[Rule]) -> Html:
    items = (h("li", h("div.links", rule_link(r.title, r), lesson_link(r))) for r in rules)
    return h("ul.lines", items)


def _entry(entry: Entry, among_namesakes: bool) -> Html:
    group = f" · {entry.group}:" if among_namesakes else ""
    return h("p", h("strong", entry.name), group, source_mark(entry.source), " ", entry.text)


class Explaining(Looking):
    """A view that lists rules, one of which may be playing out on a small board."""

    game: Game[Any]
    showing: str = ""
    after = False

    def find_rule(self, rule_id: str) -> Rule:
        return self.game.rule(rule_id)

    @message
    def do_demo(self, rule_id: str) -> None:
        rule = self.find_rule(rule_id)
        self.after = self.showing == rule.id and not self.after
        self.showing = rule.id
        self.tapped = None
        if self.after and (found := self._example(rule)):
            self.animate(found[2])

    def _example(self, rule: Rule) -> tuple[Moment, Moment, list[Any], Any, Any] | None:
        """The table before and after, the events or refusal, and whose panels to show."""
        taught = teaching(game_of(rule)).get(rule.id)
        view = taught.view if taught else None
        for start, end, refusal in getattr(view, "lines", list)():
            if refusal and refusal.rule is rule:
                return end, end, [], refusal, view
            if found := example(start, end, rule):
                return (*found, None, view)
        return None

    def _demo(self, rule: Rule) -> Html:
        found = self._example(rule)
        if found is None:
            return note("info", h("p", "No single move shows this rule. Its lesson explains it."))
        before, after, events, refusal, view = found
        table, marks = (after, Marks(changed=touched(events))) if self.after else (before, Marks())
        said = (
            event_list(events) if not isinstance(refusal, Reason) else reason("Refused.", refusal)
        )
        step = ("Back", "arrow-left") if self.after else ("Play it", "play")
        return h(
            "div.stack",
            self.stage.show(table.scene(view.viewer, view.focus), marks),
            h("div", self.about(), said if self.after else "", aria_live="polite"),
            h("div", button(step[0], "demo", rule.id, look="go", sign=step[1])),
        )

    def article(
        self,
        rule: Rule,
        *links: Any,
        entries: Sequence[Entry] = (),
        kicker: str = "",
        **attributes: Any,
    ) -> Html:
        made_up = "stand-in" in (rule.source, *(entry.source for entry in entries))
        shown = self.showing == rule.id and not self.stage.panels
        return h(
            "article.article",
            h("p.kicker", kicker) if kicker else "",
            note("remark", h("p", MAY_DIFFER)) if made_up else "",
            (_entry(entry, len(entries) > 1) for entry in entries),
            h(
                "h3",
                rule.title,
                h("span.mark.sure", rule.source)
                if rule.source == "confirmed"
                else source_mark(rule.source),
            ),
            h("p", rule.text),
            doubts(rule),
            aid.box_under(find(game_of(rule)), rule),
            h(
                "div.links",
                button("Show me", "demo", rule.id) if rule.playable and not shown else "",
                links,
            ),
            self._demo(rule) if shown else join(),
            **attributes,
        )
