"""A game's box on the front page's shelf, and the ways in that stand under it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from gamekit.coach.examples import mid_game
from gamekit.core import Game
from gamekit.core.words import from_to
from gamekit.scene import Rect, sprite
from gamekit.scene.svg import part_svg, shapes_svg

from ..carrying import is_finished, tasks_done
from ..course import lessons
from ..html import Html, h, link

COVER = Rect(0, 0, 240, 340)


def _art(game: Game[Any]) -> Html:
    """A game with no cover shows its board."""
    if game.look.cover:
        cover = sprite(game.look.cover, COVER.w / 2, COVER.h / 2, COVER.w)
        return Html(part_svg(COVER, [cover]))
    (panel,) = mid_game(game).scene(0, [game.guide.cover])
    return h("span.no-cover", Html(shapes_svg(panel.width, panel.height, panel.shapes)))


def _way_in(game: Game[Any], name: str, learnt: Mapping[str, Any]) -> tuple[str, str, str]:
    """The main button's words, page and the rest of its address."""
    core = [lesson.page for lesson in lessons(game.id) if lesson.core]
    pages = learnt["pages"]
    unfinished = [page for page in core if not is_finished(pages.get(page))]
    if not unfinished:
        return f"Play {name}", "play", f"?game={game.id}"
    page, _, screen = learnt.get("places", {}).get(game.id, "").partition("#")
    if page not in core:
        if not any(tasks_done(pages[one]) for one in core if one in pages):
            return f"Learn {name}", core[0], ""
        page = unfinished[0]
        record = pages.get(page, {"done": []})
        to_do = [task for task in record.get("tasks", ()) if task not in record["done"]]
        screen = to_do[0] if to_do and tasks_done(record) else ""
    words = f"Continue: lesson {core.index(page) + 1} of {len(core)}"
    return words, page, screen and f"#{quote(screen)}"


def box(game: Game[Any], learnt: Mapping[str, Any], is_playing: bool) -> Html:
    """`learnt` is the learner's progress, and `is_playing` whether a game of theirs is open."""
    guide = game.guide
    course = lessons(game.id)
    core = [lesson for lesson in course if lesson.core]
    name = guide.name
    lead = guide.title.removesuffix(name).strip() if guide.title.endswith(name) else ""
    words, page, query = _way_in(game, name, learnt)
    about = f"{from_to(game.players)} players"
    bar = Html()
    if core:
        about += f" · {sum(lesson.minutes for lesson in core)} min to learn"
        counted = " ".join(lesson.page for lesson in core)
        bar = h("progress", max=1, value=0, data_progress=counted, aria_label="Your progress")
    title = h("h2", h("small", lead), " ", name)
    table = [lesson for lesson in course if lesson.page.endswith("/at-the-table")]
    return h(
        "section.game",
        h("div.box", link([_art(game), title], page, query), style=f"--box:{game.look.box}"),
        h(
            "div.ways-in",
            h("p", guide.blurb),
            h("p.small", about),
            link(words, page, query, look="button.go"),
            bar,
            h(
                "div.links",
                link("Continue game" if is_playing else "Play", "play", f"?game={game.id}"),
                (link(lesson.label, lesson.page) for lesson in table),
                link("Rules", "rules", f"?game={game.id}"),
            ),
        ),
    )
