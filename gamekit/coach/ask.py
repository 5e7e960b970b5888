"""Finding the rules that answer a question in a player's own words.

A rule scores twice: by lunr's BM25 weights of the question's words in all that is written about it,
and by how alike the question is to the closest of its phrasings in the game's search.toml.
"""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from contextlib import suppress
from difflib import get_close_matches
from functools import cache, lru_cache
from heapq import nlargest
from itertools import pairwise
from math import hypot, log
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from lunr.builder import Builder
from lunr.stemmer import PorterStemmer

from gamekit.core import Entry, Game, GamekitError
from gamekit.core.errors import quoted
from gamekit.core.rules import Rule
from gamekit.core.texts import text_file

LONGEST_QUESTION = 300
MOST_ANSWERS = 5
FIELDS = {"title": 0.5, "text": 0.7, "questions": 1.0}
# Beside a word as it was typed, the weight of
RULES_WORD = 0.8  # the rules' word for it,
SYNONYM = 0.45  # any other word for it,
GUESS = 0.8  # its mended or completed spelling,
PAIR = 0.6  # two words in a row,
GRAMMAR = 0.4  # and filler, such as "who" or "how many".

UNNAMED = 0.5  # what is left of a component's score if the question does not name it
NEXT_BEST = 0.7  # what a game's answer counts for among other games', beside its one before
UNANSWERED = 0.6  # the likeness to an unanswered question at which to refuse

COMMON = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
FILLER = frozenset(COMMON["filler"].split())
FORMS = {form: word for word, forms in COMMON["forms"].items() for form in forms}
NOUNS = {form: noun for noun, forms in COMMON["nouns"].items() for form in (noun, *forms)}
PHRASES = {phrase: word for word, phrases in COMMON["phrases"].items() for phrase in phrases}
A_PHRASE = re.compile(rf"\b({'|'.join(sorted(PHRASES, key=len, reverse=True))})\b")

Weights = dict[str, float]


class Answer(NamedTuple):
    """A rule, and the component that led to it if the question named one."""

    rule: Rule
    entry: Entry | None = None


class Found(NamedTuple):
    """One game's answers, and how well the question fits that game, from 0 to about 1."""

    answers: list[Answer]
    fit: float = 0


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    words = re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters))
    return A_PHRASE.sub(lambda found: PHRASES[found[0]], " ".join(words)).split()


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    if word in NOUNS:
        return str(NOUNS[word])
    return word if word in FILLER else str(PorterStemmer().stem(FORMS.get(word, word)))


def _terms(text: str) -> list[str]:
    return [_stem(word) for word in _words(text) if word not in FILLER]


def _features(words: Sequence[str]) -> Weights:
    """The words of a phrasing and their pairs, both as they stand and with the filler left out."""
    terms = [_stem(word) for word in words if word not in FILLER]
    return {
        **{" ".join(pair): GRAMMAR for pair in pairwise(map(_stem, words))},
        **{" ".join(sorted(pair)): PAIR for pair in pairwise(terms)},
        **dict.fromkeys(sorted(FILLER.intersection(words)), GRAMMAR),
        **dict.fromkeys(terms, 1.0),
    }


def _bm25(documents: Iterable[Sequence[str]]) -> dict[str, dict[int, float]]:
    """lunr's weight of each term in each document. Its own queries are too slow for a keystroke."""
    builder = Builder()
    builder.ref("at")
    builder.b(0.5)
    for field, boost in FIELDS.items():
        builder.field(field, boost=boost)
    for at, texts in enumerate(documents):
        builder.add({"at": at, **dict(zip(FIELDS, map(_terms, texts), strict=True))})
    index = builder.build()
    terms = {posting["_index"]: term for term, posting in index.inverted_index.items()}
    weights: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for ref, vector in index.field_vectors.items():
        at = int(ref.partition("/")[2])
        for term, weight in zip(vector.elements[::2], vector.elements[1::2], strict=True):
            weights[terms[term]][at] += weight
    return dict(weights)


def _whole_glossary(game: Game[Any]) -> list[Entry]:
    """The usual entries, and then those that only an option or the fewest players bring."""
    usual = game.usual_players
    parties: list[tuple[int, dict[str, Any]]] = [(game.players[0], {})]
    for name, option in game.options.items():
        if option.house:
            continue
        parties += [(usual, {name: one}) for one in option.choices if one != option.default]
    entries = list(dict.fromkeys(game.glossary(game.empty_table(usual, 0, {}, {}))))
    for players, options in parties:
        known = {(entry.group, entry.name) for entry in entries}
        with suppress(GamekitError):  # that choice needs more players
            more = game.glossary(game.empty_table(players, 0, options, {}))
            entries += [entry for entry in more if (entry.group, entry.name) not in known]
    return entries


class Phrasings:
    """Short texts, each of a rule or of none, to compare with a question by their cosine."""

    def __init__(self, texts: Sequence[tuple[int | None, str]]) -> None:
        self.owners = [owner for owner, _ in texts]
        features = [_features(_words(text)) for _, text in texts]
        self.having: dict[str, list[int]] = {}
        for at, found in enumerate(features):
            for feature in found:
                self.having.setdefault(feature, []).append(at)
        self.lengths = [hypot(*self.weigh(found).values()) or 1 for found in features]

    def weigh(self, features: Weights) -> Weights:
        return {
            feature: weight * log(1 + len(self.owners) / (1 + len(self.having.get(feature, ()))))
            for feature, weight in features.items()
        }

    def closest(self, features: Weights, others: Weights) -> dict[int | None, float]:
        """Each owner's greatest likeness to a question, whose words may stand for `others`."""
        length = hypot(*self.weigh(features).values())
        shared: dict[int, float] = defaultdict(float)
        weights = others | features
        for feature, weight in self.weigh(weights).items():
            product = weight**2 / length
            for at in self.having.get(feature, ()):
                shared[at] += product
        best: dict[int | None, float] = defaultdict(float)
        for at, product in shared.items():
            owner = self.owners[at]
            best[owner] = max(best[owner], product / self.lengths[at])
        return best


class Index:
    def __init__(self, game: Game[Any]) -> None:
        file = text_file(game.folder, "search.toml")
        own = tomllib.loads(file.read_text("utf-8")) if file.exists() else {}
        try:
            questions = {game.rule(key).id: text for key, text in own.get("questions", {}).items()}
        except GamekitError as error:
            raise GamekitError(f"{file}: {error}") from None
        aids = (*game.guide.turn, *game.guide.scoring, *game.guide.mistakes)

        self.answers = [Answer(rule) for rule in game.rules.values()]
        self.titles: dict[tuple[str, ...], int] = {}
        documents = []
        phrasings: list[tuple[int | None, str]] = []
        for at, rule in enumerate(game.rules.values()):
            key = rule.id.partition(".")[2]
            asked = questions.get(rule.id, "")
            lines = [line.text for line in aids if game.rule(line.rule) is rule]
            text = " ".join([rule.text, rule.caveat, *lines])
            documents.append((f"{rule.title} {key}", text, asked))
            phrasings += [(at, line) for line in (rule.title, *asked.splitlines())]
            self.titles |= {tuple(_words(name)): at for name in (key, rule.id, rule.title)}
        self.phrasings = Phrasings(
            phrasings + [(None, line) for line in COMMON["unanswered"].splitlines()]
        )

        self.rule_at = {answer.rule.id: at for at, answer in enumerate(self.answers)}
        self.names: dict[int, set[str]] = {}  # without the part in brackets
        self.full_names: dict[int, set[str]] = {}
        self.entries: dict[str, list[Entry]] = defaultdict(list)  # by name
        glossary = _whole_glossary(game)
        for entry in sorted(glossary, key=lambda entry: bool(entry.icon)):  # symbols come last
            self.entries[entry.name].append(entry)
            self.names[len(self.answers)] = set(_terms(entry.name.partition("(")[0]))
            self.full_names[len(self.answers)] = set(_terms(entry.name))
            self.titles.setdefault(tuple(_words(entry.name)), len(self.answers))
            self.answers.append(Answer(game.rule(entry.rule), entry))
            documents.append((entry.name, entry.text, entry.name))
        self.weights = _bm25(documents)

        groups = []
        for source in (COMMON, own):
            groups += [[word, *rest] for word, rest in source.get("words", {}).items()]
        self.synonyms: dict[str, Weights] = {}
        for group in groups:
            terms = _terms(" ".join(group))
            for term in terms:
                others = self.synonyms.setdefault(term, {})
                others |= {other: others.get(other, SYNONYM) for other in terms}
                others[terms[0]] = RULES_WORD
        # A digit for the numeral in a name, as in "market 2"
        self.numerals = {other: word for word, *rest in groups for other in rest if other.isdigit()}
        self.off_topic = {*_terms(COMMON["off_topic"])} - {*self.weights, *self.synonyms}
        written = " ".join(text for texts in (*documents, *groups) for text in texts)
        self.spellings = sorted(set(_words(written)) - FILLER, key=lambda word: (len(word), word))

    def respell(self, word: str, unfinished: bool) -> list[str]:
        """The known words that this one may be, the likeliest first."""
        if word in FILLER or _stem(word) in self.weights or _stem(word) in self.synonyms:
            return [word]
        longer = [other for other in self.spellings if other.startswith(word)] if unfinished else []
        if longer:
            return nlargest(4, longer, key=lambda other: len(self.weights.get(_stem(other), ())))
        near = [
            other
            for other in self.spellings
            if (other[0] == word[0] or other[-4:] == word[-4:]) and abs(len(other) - len(word)) < 3
        ]
        letters = sorted(word)
        swapped = [other for other in near if len(other) == len(word) and sorted(other) == letters]
        return (swapped or get_close_matches(word, near, 1, 0.8))[:1] if len(word) > 3 else []

    def meanings(self, typed: str, spellings: Sequence[str]) -> Weights:
        """The terms that a typed word may stand for."""
        found: Weights = {}
        for word in spellings:
            found |= self.synonyms.get(_stem(word), {})
        return found | {_stem(word): 1.0 if word == typed else GUESS for word in spellings}

    def relevance(self, meanings: Sequence[Weights]) -> dict[int, float]:
        """BM25, with each word counted in its best meaning, and more for covering more words."""
        scores: dict[int, float] = defaultdict(float)
        covered: dict[int, int] = defaultdict(int)
        for meaning in meanings:
            best: dict[int, float] = {}
            for term, share in meaning.items():
                for at, weight in self.weights.get(term, {}).items():
                    best[at] = max(best.get(at, 0), share * weight)
            for at, weight in best.items():
                scores[at] += weight
                covered[at] += 1
        return {at: score * covered[at] ** 0.5 for at, score in scores.items()}

    def is_only_about(self, at: int, terms: Set[str]) -> bool:
        """Whether a question asks for no more than a component's own entry says."""
        beside = set(_terms(COMMON["beside"]))
        rest = terms - self.full_names[at]
        return not rest if self.names[at] <= beside else rest <= beside

    def search(self, question: str) -> Found:
        typed = _words(question)
        as_title = tuple(typed)
        first = [self.titles[as_title]] if as_title in self.titles else []
        if not self.off_topic.isdisjoint(map(_stem, typed)):
            return Found([])
        words = []
        meanings = {}
        unknown = 0
        for at, word in enumerate(typed, 1):
            unfinished = at == len(typed) and question[-1].isalnum()
            if unfinished and len(word) < 3 and not self.respell(word, False):
                continue  # too little of it to guess from
            spellings = self.respell(word, unfinished)
            words.append(spellings[0] if spellings else word)
            unknown += not spellings
            if spellings and word not in FILLER:
                meanings[_stem(spellings[0])] = self.meanings(word, spellings)

        named = set()
        alone = []
        for terms in (set(meanings), {self.numerals.get(term, term) for term in meanings}):
            fitting = [at for at, name in self.names.items() if name and name <= terms]
            named.update(fitting)
            alone += [at for at in fitting if self.is_only_about(at, terms)]
        in_full = [at for at in alone if self.full_names[at] == meanings.keys()]
        if not unknown:
            first += sorted(in_full or alone, key=lambda at: -len(self.names[at]))[:1]

        scores = self.relevance(list(meanings.values()))
        if not scores or (unknown >= len(meanings) and not first):
            return Found(self.one_per_rule(first), fit=len(first))
        others = {term: share for meaning in meanings.values() for term, share in meaning.items()}
        likeness = self.phrasings.closest(_features(words), others)
        if not first and likeness[None] >= max(UNANSWERED, *likeness.values()):
            return Found([])

        top = max(scores.values())
        for at in scores:
            if at in self.names and at not in named:
                scores[at] *= UNNAMED / top
            else:
                scores[at] = scores[at] / top + likeness[self.rule_at[self.answers[at].rule.id]]
        ranking = [*first, *sorted(scores, key=lambda at: -scores[at])]
        fit = self.known_share(typed) ** 2 * (1 if first else max(likeness.values()))
        return Found(self.one_per_rule(ranking, named), fit)

    def known_share(self, typed: Sequence[str]) -> float:
        """How much of a question is in this game's words. A guess at a word counts for half."""
        shares = []
        for word in typed:
            if word not in FILLER:
                spellings = self.respell(word, unfinished=word == typed[-1])
                guessed = 0.5 if spellings else 0
                shares.append(1 if spellings == [word] else guessed)
        return fmean(shares or [1])

    def one_per_rule(self, ranking: Sequence[int], named: Set[int] = frozenset()) -> list[Answer]:
        """The best few rules. Each brings a component that was named, and no name comes twice."""
        best: dict[Rule, int] = {}
        for at in ranking:
            rule = self.answers[at].rule
            has_room = rule not in best and len(best) < MOST_ANSWERS
            lacks_component = rule in best and best[rule] not in self.names
            if has_room or (lacks_component and at in named):
                best[rule] = at
        found = []
        shown = set()
        for at in best.values():
            rule, entry = self.answers[at]
            if entry is None or entry.name in shown:
                found.append(Answer(rule))
            else:
                shown.add(entry.name)
                found.append(Answer(rule, entry))
        return found


_index = cache(Index)


def _found(game: Game[Any], question: str) -> Found:
    if not isinstance(question, str):
        raise GamekitError(f"A question is text, not {quoted(question)}.")
    return _index(game).search(question[:LONGEST_QUESTION])


def answers(game: Game[Any], question: str) -> list[Answer]:
    """The answers, best first and each with a different rule; none if no rule answers."""
    return _found(game, question).answers


def answers_among(games: Sequence[Game[Any]], question: str) -> list[Answer]:
    """The answers from the games that a question names, or else from those that it fits best."""
    named = [game for game in games if game.id in _words(question)]
    for game in named:
        question = re.sub(rf"(?i)\b{re.escape(game.id)}\b", "", question)
    ranked = []
    for game in named or games:
        found = _found(game, question)
        ranked += [(found.fit * NEXT_BEST**at, one) for at, one in enumerate(found.answers)]
    ranked.sort(key=lambda pair: -pair[0])
    return [answer for _, answer in ranked[:MOST_ANSWERS]]


def namesakes(game: Game[Any], entry: Entry) -> list[Entry]:
    """All that bear an entry's name: the components, then the symbols."""
    return _index(game).entries[entry.name].copy()


@cache
def _related(game: Game[Any], rule: Rule) -> tuple[Rule, ...]:
    index = _index(game)
    terms = dict.fromkeys(_terms(f"{rule.title} {rule.text}"))
    scores = index.relevance([{term: 1} for term in terms])
    ranking = sorted((at for at in scores if at not in index.names), key=lambda at: -scores[at])
    return tuple(one.rule for one in index.one_per_rule(ranking) if one.rule != rule)[:2]


def related(game: Game[Any], rule: Rule) -> list[Rule]:
    """Two other rules on the same matter."""
    return list(_related(game, rule))
