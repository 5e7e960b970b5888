"""My games and My demos: the shelf as a list, to open, rename, download and delete from."""

from __future__ import annotations

import time
from dataclasses import replace
from typing import TYPE_CHECKING

from gamekit.core import GamekitError, count

from ..html import Html, button, dialog, h, join, link, note
from ..messages import message
from ..pictures import sign
from .shelf import LONGEST_NAME, Shelved, tidy_name, title_of

if TYPE_CHECKING:
    from .sitting import Sitting

FIRST_SHOWN = 8
SPANS = (("day", 86_400), ("hour", 3_600), ("minute", 60))  # in seconds


def _ago(then: float) -> str:
    seconds = time.time() - then
    for unit, length in SPANS:
        if seconds >= length:
            return f"{count(int(seconds // length), unit)} ago"
    return "just now"


def _summary(record: Shelved) -> str:
    saved = record.kept["game"]
    parts = [title_of(record.game), count(saved["players"], "player")]
    parts.append(count(len(saved["moves"]), "move"))
    if record.kept.get("over"):
        parts.append("finished")
    if saved.get("components"):
        parts.append("own tables")
    return " · ".join([*parts, _ago(record.changed)])


class ShelfList:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.renaming = ""  # a record's id
        self.everything = False

    @property
    def title(self) -> str:
        return f"My {self.sitting.shelf_kind}"

    def _record(self, record_id: str) -> Shelved:
        record = self.sitting.shelf.get(record_id)
        if record is None:
            raise GamekitError(f"That is no longer under {self.title}.")
        return record

    @message
    def do_take_down(self, record_id: str) -> None:
        self.sitting.open_record(self._record(record_id))

    @message
    def do_download_shelved(self, record_id: str) -> None:
        record = self._record(record_id)
        self.sitting.download_game(self.sitting.read(record.kept), record.kept, record.name)

    @message
    def do_ask_name(self, record_id: str) -> None:
        self.renaming = record_id
        self.sitting.tell_browser(focus="rename")

    @message
    def do_rename(self, record_id: str, name: str) -> None:
        name = tidy_name(name)
        if name:
            self.sitting.shelf.put(replace(self._record(record_id), name=name))
        self.renaming = ""

    @message
    def do_discard(self, record_id: str) -> None:
        sitting = self.sitting
        if record := sitting.shelf.get(record_id):
            if record.id == sitting.record_id:
                sitting.clear_table()
            sitting.shelf.delete(record)

    @message
    def do_undiscard(self, record_id: str) -> None:
        shelf = self.sitting.shelf
        for record in shelf.deleted(self.sitting.shelf_kind):
            if record.id == record_id:
                shelf.undelete(record)

    @message
    def do_whole_shelf(self) -> None:
        self.everything = True

    def _row(self, record: Shelved) -> Html:
        name = record.name
        if record.id == self.renaming:
            box = h("input", type="text", value=name, maxlength=LONGEST_NAME, data_select=True)
            form = h(
                "form.choices",
                h("label.field", h("span", "Name"), box),
                h("button.button.go", "Save"),
                button("Cancel", "ask_name", "", type="button"),
                data_do="rename",
                data_arg=record.id,
            )
            return h("li", form, data_key=record.id)
        is_open = record.id == self.sitting.record_id
        about = h("p.small", _summary(record), " · open here" if is_open else "")
        actions = {
            "take_down": "Open",
            "ask_name": "Rename",
            "download_shelved": "Download",
            "discard": "Delete",
        }
        buttons = (
            button(label, do, record.id, aria_label=f"{label} {name}")
            for do, label in actions.items()
        )
        words = h("div", h("p", h("strong", name)), about)
        return h("li", words, h("div.choices", buttons), data_key=record.id)

    def _deleted_row(self, record: Shelved) -> Html:
        words = h("p", f"“{record.name}” is deleted. Until this tab closes, you can have it back.")
        undo = button("Undo", "undiscard", record.id, aria_label=f"Undo deleting {record.name}")
        return h("li.deleted", words, undo, data_key=record.id)

    def html(self) -> Html:
        sitting = self.sitting
        kept = sitting.shelf.all(sitting.shelf_kind)
        deleted = [
            r for r in sitting.shelf.deleted(sitting.shelf_kind) if not sitting.shelf.get(r.id)
        ]
        if not sitting.any_game:
            kept = [record for record in kept if record.game == sitting.game.id]
            deleted = [record for record in deleted if record.game == sitting.game.id]
        # A deleted one holds its place, so that a second tap cannot land on its neighbour.
        records = sorted(kept + deleted, key=lambda record: -record.changed)
        shown = records if self.everything else records[:FIRST_SHOWN]
        rows = [self._deleted_row(one) if one in deleted else self._row(one) for one in shown]
        empty = note("info", h("p", "Whatever you play on is kept here, in this browser."))
        more = button(f"Show all {len(records)}", "whole_shelf") if shown != records else ""
        backup = link("Carry everything to another browser", "index", "#kept")
        body = join(h("ul.shelved", rows) if rows else empty, h("div.links", more, backup))
        opener = [sign("scroll"), h("span", "Saved")]
        return dialog(opener, f"{self.title} ({len(kept)})", body, name="shelf")
