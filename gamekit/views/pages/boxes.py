"""A game's box on the front page's shelf, and the ways in that stand under it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from gamekit.coach.examples import mid_game
from gamekit.core import Game
from gamekit.scene import Rect, sprite
from gamekit.scene.svg import part_svg, shapes_svg

from ..course import lessons
from ..html import Html, h, link
from ..notebooks import Lesson

COVER = Rect(0, 0, 240, 340)


def _art(game: Game[Any]) -> Html:
    """A game with no cover shows its board."""
    if game.look.cover:
        cover = sprite(game.look.cover, COVER.w / 2, COVER.h / 2, COVER.w)
        return Html(part_svg(COVER, [cover]))
    (panel,) = mid_game(game).scene(0, [game.guide.cover])
    return h("span.no-cover", Html(shapes_svg(panel.width, panel.height, panel.shapes)))


def _done(lesson: Lesson, pages: Mapping[str, Any]) -> tuple[int, int]:
    """Its tasks that are finished, and all its tasks."""
    page = pages.get(lesson.page, {"done": [], "total": 0})
    done = [task for task in page["done"] if task in page.get("tasks", page["done"])]
    return len(done), page["total"]


def _way_in(game: Game[Any], name: str, pages: Mapping[str, Any]) -> tuple[str, str, str]:
    """The main button's words, page and query: the first lesson that is not finished, or a game."""
    core = [lesson for lesson in lessons(game.id) if lesson.core]
    counts = [_done(lesson, pages) for lesson in core]
    if core and not any(done for done, _ in counts):
        return f"Learn {name}", core[0].page, ""
    for number, (lesson, (done, total)) in enumerate(zip(core, counts, strict=True), 1):
        if not total or done < total:
            return f"Continue: lesson {number} of {len(core)}", lesson.page, ""
    return f"Play {name}", "play", f"?game={game.id}"


def box(game: Game[Any], pages: Mapping[str, Any], is_playing: bool) -> Html:
    """`pages` is the learner's progress, and `is_playing` whether they have a game unfinished."""
    guide = game.guide
    course = lessons(game.id)
    core = [lesson for lesson in course if lesson.core]
    lead, _, name = guide.title.rpartition(" ")
    words, page, query = _way_in(game, name, pages)
    about = f"{game.players[0]}–{game.players[-1]} players"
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
