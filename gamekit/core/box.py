"""The real box: the pieces in it, and the tasks of setting them up."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gamekit.scene import Picture

from .guide import Teach

BOX_RULE = "setup.box"  # wherever a game's rule of this id is shown, its contents are pictured


class Content(NamedTuple):
    """One kind of piece. `number` is the printed count, or None if no source gives one.

    Its picture is centred on (0, 0), and up to about 100 by 70.
    """

    group: str
    name: str
    number: int | None
    picture: Picture
    text: str = ""


class Task(NamedTuple):
    """A line of the setup checklist, with what to show beside it.

    That is `pieces`, or else `panels` with some pieces `lit`, as in `Teach`. The table is the one
    after the last step of setup that cites `after`, or the task's own rule; `nth` picks an earlier
    step. `choice` explains a choice before the players make it.

    A tick is stored by its text, so `was` must list every wording that the task has had.
    """

    rule: str
    text: str
    panels: Sequence[str] = ()
    lit: Sequence[str] = ()
    after: str = ""
    nth: int = -1
    pieces: Sequence[str] = ()
    choice: Sequence[Teach] = ()
    was: Sequence[str] = ()
