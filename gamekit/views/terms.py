"""A game's own words. web/terms.js makes them tappable, and a tap brings one's card."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from gamekit.core import Game, Term
from gamekit.scene.svg import picture_svg

from .html import Html, h, icon


@cache
def by_form(game: Game[Any]) -> dict[str, Term]:
    """Each way to write a term, in lower case, the longest first."""
    forms = {}
    for term in game.look.terms():
        for form in (term.word, *term.also):
            forms[f"{form.lower()}s"] = term
            forms[form.lower()] = term
    return dict(sorted(forms.items(), key=lambda pair: -len(pair[0])))


@cache
def pattern(game: Game[Any]) -> str:
    """Finds any of them in a text. Python and JavaScript read it alike."""
    forms = (re.sub(r"[^\w -]", r"[\g<0>]", form) for form in by_form(game))
    return rf"\b(?:{'|'.join(forms)})\b(?!-)" if by_form(game) else ""


def terms_in(text: str, game: Game[Any]) -> list[Term]:
    found = re.findall(pattern(game), text, re.IGNORECASE) if pattern(game) else []
    return list(dict.fromkeys(by_form(game)[form.lower()] for form in found))


def term_card(form: str, game: Game[Any]) -> Html:
    term = by_form(game).get(form.lower())
    if term is None:
        return Html()
    title = term.word[:1].upper() + term.word[1:]
    return h(
        "div",
        Html(picture_svg(term.picture)) if term.picture else "",
        h("p", h("strong", title), " ", term.meaning),
        h("button.button.plain", icon("xmark"), aria_label="Close"),
    )
