"""Finding the rules that answer a question in a player's own words, with lunr."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from typing import Any, NamedTuple

from lunr.builder import Builder
from lunr.stemmer import PorterStemmer

from gamekit.core import Entry, Game, GamekitError
from gamekit.core.errors import quoted
from gamekit.core.rules import Rule

LONGEST_QUESTION = 300
MOST_ANSWERS = 5
FILLER = frozenset(
    """a about also am an and any are as at be been but by can could did do does for from get got
    had has have how i if in into is it its just me my of on or our s should so some t that the
    their them then there these they this to us was we were what when where which while who why
    will with would you your happens happen mean means""".split()  # noqa: SIM905
)
_stem = cache(PorterStemmer().stem)


class Answer(NamedTuple):
    """A rule, and the component that led to it if the question named one."""

    rule: Rule
    entry: Entry | None = None


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
    return [word for word in re.findall(r"[a-z0-9]+", plain) if word not in FILLER]


class Index:
    def __init__(self, game: Game[Any]) -> None:
        self.same = {
            _stem(other): _stem(word)
            for word, others in game.guide.words.items()
            for other in others
        }
        self.answers: list[Answer] = []
        self.known = {other for others in game.guide.words.values() for other in others}
        builder = Builder()
        builder.ref("at")
        for field, boost in (("title", 2), ("text", 1)):
            builder.field(field, boost=boost)
        for answer, title, text in _documents(game):
            self.known.update(_words(f"{title} {text}"))
            fields = {"title": self.terms(_words(title)), "text": self.terms(_words(text))}
            builder.add({"at": str(len(self.answers)), **fields})
            self.answers.append(answer)
        self.index = builder.build()

    def terms(self, words: list[str]) -> list[str]:
        return [self.same.get(_stem(word), _stem(word)) for word in words]

    def mend(self, word: str) -> str | None:
        """The word as the rules spell it, or None if they have nothing like it."""
        if self.terms([word])[0] in self.index.inverted_index:
            return word
        return next(iter(get_close_matches(word, sorted(self.known), 1, 0.8)), None)

    def search(self, question: str) -> list[Answer]:
        words = _words(question)
        known = list(filter(None, map(self.mend, words)))
        if len(known) * 2 <= len(words):
            return []
        query = self.index.create_query()
        for term in dict.fromkeys(self.terms(known)):
            query.term(term, use_pipeline=False)
        return [self.answers[int(hit["ref"])] for hit in self.index.query(query)[:MOST_ANSWERS]]


def _documents(game: Game[Any]) -> Iterator[tuple[Answer, str, str]]:
    guide = game.guide
    for rule in game.rules.values():
        aids = (*guide.turn, *guide.scoring, *guide.mistakes)
        lines = [line.text for line in aids if game.rule(line.rule) is rule]
        title = f"{rule.title} {rule.id.partition('.')[2]}"
        yield Answer(rule), title, " ".join([rule.text, rule.caveat, *lines])
    for entry in game.glossary(game.empty_table(2, 0, {}, {})):
        yield Answer(game.rule(entry.rule), entry), entry.name, entry.text


_index = cache(Index)


def answers(game: Game[Any], question: str) -> list[Answer]:
    if not isinstance(question, str):
        raise GamekitError(f"A question is text, not {quoted(question)}.")
    return _index(game).search(question[:LONGEST_QUESTION])


def related(game: Game[Any], rule: Rule) -> list[Rule]:
    """Two other rules on the same matter."""
    alike = (answer.rule for answer in answers(game, f"{rule.title} {rule.text}"))
    return [other for other in dict.fromkeys(alike) if other is not rule][:2]
