"""This module searches the rulebook by word, rule number, icon name or everyday synonym."""

import re
import unicodedata
from collections import Counter
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import NamedTuple

from paleo_desktop.words.catalogue import ENGLISH
from paleo_desktop.words.i18n import N_, _, language
from paleo_desktop.words.letters import without_accents, without_soft_hyphens
from paleo_desktop.words.rulebook.book import Book, BookEntry, EntryKind, Page
from paleo_desktop.words.rulebook.markup import RunKind, plain_text, split_runs

WORD = re.compile(r"[^\W_]+")
_UMLAUT_SPELLED_OUT = re.compile("(?<=[aou])e")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_NUMBER = re.compile(r"\b([a-z]) (\d)\b")
_ZERO_FOR_O = re.compile(r"\b0(?=\d\b)")

# Translators: For the rulebook's search. Before the colon are words of your rulebook, and after it are
# single words that a player might type for them. Choose your own, as many as you like.
_SYNONYMS = (
    N_("damage: wound hurt injury injured harm hit blood drop"),
    N_("health: heart life lives hp hitpoints"),
    N_("death dies: dead dying kill killed"),
    N_("heal healing: cure recover medicine bandage"),
    N_("prevent: block armour armor shield protect defend"),
    N_("hunger hungry eats: starve starving starvation feed feeding famine meal"),
    N_("food: meat drumstick"),
    N_("wood: log timber stick"),
    N_("stone: rock flint"),
    N_("pelt: fur hide skin leather"),
    N_("strength: muscle arm power fight attack combat"),
    N_("awareness: eye perception sight"),
    N_("skill: dexterity craftsmanship"),
    N_("abilities ability: stats attributes"),
    N_("human: person people character tribesman caveman member"),
    N_("group: player seat"),
    N_("tool: item equipment weapon gear"),
    N_("craft crafting: build create invent"),
    N_("idea: invention technology blueprint"),
    N_("help helper: assist support aid cooperate teamwork"),
    N_("ignore: skip pass decline"),
    N_("danger: hazard threat claw"),
    N_("setback: negative penalty punishment"),
    N_("sleep: rest bed nap"),
    N_("night: evening moon upkeep"),
    N_("dawn: morning sunrise reshuffle"),
    N_("victory win: point score vp winning mural"),
    N_("lose skull: defeat losing loss"),
    N_("dice: die luck random throw"),
    N_("explore pick: draw select"),
    N_("reveal: flip"),
    N_("cost pay: price afford"),
    N_("mission: quest objective task"),
    N_("graveyard: cemetery trash destroy exile"),
    N_("storage: stock stockpile inventory"),
    N_("solo: single solitaire singleplayer"),
    N_("raft: boat canoe"),
    N_("talisman: amulet charm"),
    N_("give hands: trade swap exchange transfer"),
    N_("level: difficulty"),
    N_("both: tie simultaneous"),
    N_("finale: boss showdown climax endgame"),
    N_("waiting rescue: hostage captive prisoner"),
    N_("hidden: ambush"),
)
# Translators: The search ignores these small words. List those of your language, with elided ones such as l.
_STOP_WORDS = N_(
    "a an and are be can do does for happens how i if in is it many may me much must my of on or our rule "
    "the to we what when where who why with work works you"
)
# Translators: The search takes these endings off words, and tries them on. List those of your language.
_ENDINGS = N_("ing ed es s")
# Translators: Searches to suggest, with commas between them. Each must find something in your rulebook.
_SAMPLE_QUERIES = N_("help, damage, night, craft, dice, red back")
_IN_TITLE, _IN_TEXT, _IS_NUMBER = 8.0, 2.0, 100.0
_SHORTEST_STEM = 3
_SHORTEST_PART = 4  # Fewer letters than this are found by chance inside too many words.


class SearchHit(NamedTuple):
    """A hit is an entry that matches a query, with its page."""

    page: Page
    entry: BookEntry


class SearchResult(NamedTuple):
    """A result holds the hits for a query, and the book's `words` that matched.

    Unless it is `complete`, no hit has every word of the query.
    """

    hits: list[SearchHit]
    words: frozenset[str]
    complete: bool
    suggestions: list[str]


@lru_cache(maxsize=4096)
def fold_word(word: str) -> str:
    """Return the word in lower case and without accents."""
    return without_accents(word.casefold().translate(_LIGATURES))


def _as_spelled(text: str) -> list[str]:
    return WORD.findall(unicodedata.normalize("NFC", without_soft_hyphens(text)))


def _words(text: str) -> list[str]:
    return [fold_word(word) for word in _as_spelled(text)]


def _texts(entry: BookEntry) -> list[str]:
    return [entry.text, entry.ruling, *(figure.caption for figure in entry.figures)]


def _weights(entry: BookEntry) -> dict[str, float]:
    texts, names_icons = _texts(entry), language() == ENGLISH  # The icons' names are English words.
    runs = (run for text in texts for run in split_runs(text))
    icons = [run.text for run in runs if run.kind is RunKind.ICON and names_icons]
    counts = Counter(_words(" ".join([*map(plain_text, texts), *icons, entry.see])))
    weights = {word: _IN_TEXT + min(count - 1, 3) * 0.5 for word, count in counts.items()}
    title = _words(entry.title)
    # A word that is the whole title says more than one of a dozen.
    weights |= dict.fromkeys(_words(entry.icon) if names_icons else (), _IN_TITLE / 2)
    weights |= {word: _IN_TITLE * (0.5 + 1 / len(title)) + counts[word] * 0.5 for word in title}
    if entry.kind is EntryKind.RULE:
        weights = {word: weight * 1.3 for word, weight in weights.items()} | {
            fold_word(entry.key): _IS_NUMBER
        }
    return weights


class SearchIndex:
    """The index holds the weight of each word in each entry of a book."""

    def __init__(self, book: Book) -> None:
        # Topics and rulings only say again what a rule says, apart from how to work the table.
        self._entries = [
            (SearchHit(page, entry), _weights(entry))
            for page in book.pages
            for entry in page.entries
            if entry.kind not in (EntryKind.TOPIC, EntryKind.RULING) or entry.key == "first:table"
        ]
        self._boost_explaining_rules(book)
        self._vocabulary = {word for _hit, weights in self._entries for word in weights}
        self._synonyms: dict[str, list[str]] = {}
        for line in _SYNONYMS:
            book_words, _colon, synonyms = _(line).partition(":")
            self._synonyms |= dict.fromkeys(_words(synonyms), _words(book_words))
        self._stop_words, self._endings = set(_words(_(_STOP_WORDS))), _words(_(_ENDINGS))

    def _boost_explaining_rules(self, book: Book) -> None:
        """Weigh an icon's name as a title of the rule that explains it, and weigh the setup rules less."""
        rules = {hit.entry.key: weights for hit, weights in self._entries}
        for icon in book.page("icons").entries:
            title = _words(icon.title)
            for word in title:
                rules[icon.see][word] = max(rules[icon.see].get(word, 0), _IN_TITLE * 2.2 / len(title))
        for entry in book.page("setup").entries:
            weights = rules[entry.key]
            weights |= {word: weight * 0.6 for word, weight in weights.items() if weight < _IS_NUMBER}

    def find(self, query: str) -> SearchResult:
        """Return the hits, best first. A word may be unfinished, since the search runs as one types."""
        typed = _words(_NUMBER.sub(r"\1\2", _ZERO_FOR_O.sub("o", query.casefold())))
        terms = [word for word in typed if word not in self._stop_words] or typed
        terms = [part for word in terms for part in self._understood(word)]
        expansions = [self._expand(word) for word in dict.fromkeys(terms)]
        scored = []
        for hit, weights in self._entries:
            scores = [
                max((weights[word] * matches[word] for word in matches.keys() & weights.keys()), default=0)
                for matches in expansions
            ]
            scored.append((sum(score > 0 for score in scores), sum(scores), hit))
        most = max((matched for matched, _score, _hit in scored), default=0)
        best = sorted((each for each in scored if most and each[0] == most), key=lambda each: -each[1])
        words = frozenset(word for matches in expansions for word in matches)
        unknown = [word for word in terms if not self._expand(word)]
        return SearchResult(
            [hit for *_scores, hit in best], words, most == len(expansions), self._similar_words(unknown)
        )

    def _forms(self, word: str) -> set[str]:
        """Return the word with each ending, in place of its own and after it."""
        stems = {word} | {
            word.removesuffix(ending) for ending in self._endings if len(word) - len(ending) >= _SHORTEST_STEM
        }
        return {stem + ending for stem in stems for ending in ("", *self._endings)}

    def _is_known(self, word: str) -> bool:
        return any(form in self._vocabulary or form in self._synonyms for form in self._forms(word))

    def _understood(self, typed: str) -> list[str]:
        """Return the word, or else its spelling with umlauts, or else the two words that it is made of."""
        for word in (typed, _UMLAUT_SPELLED_OUT.sub("", typed)):
            if self._expand(word):
                return [word]
            for cut in range(len(word) - _SHORTEST_PART, _SHORTEST_PART - 1, -1):
                if self._is_known(word[:cut]) and self._is_known(word[cut:]):
                    return [word[:cut], word[cut:]]
        return [typed]

    def _expand(self, typed: str) -> dict[str, float]:
        """Return the book's words that a typed word may stand for, each with a weight of up to 1."""
        endings, forms = self._endings, self._forms(typed)
        matches: dict[str, float] = {}
        if len(typed) >= _SHORTEST_PART:  # It may be a later part of a compound word.
            matches |= {word: 0.4 for word in self._vocabulary if typed in word[_SHORTEST_STEM:]}
        for synonym, book_words in self._synonyms.items():
            is_prefix = (
                len(typed) > _SHORTEST_STEM and typed not in self._vocabulary and synonym.startswith(typed)
            )
            if is_prefix or synonym in forms:
                matches |= {word + ending: 0.6 for word in book_words for ending in ("", *endings)}
        # "Red" is a word, so it does not also mean "reduce".
        if typed not in self._vocabulary or len(typed) != _SHORTEST_STEM:
            matches |= {word: 0.7 for word in self._vocabulary if word.startswith(typed)}
        matches |= dict.fromkeys(forms, 0.9) | {typed: 1.0}
        return {word: weight for word, weight in matches.items() if word in self._vocabulary}

    def _similar_words(self, unknown: list[str]) -> list[str]:
        words = sorted(self._vocabulary | self._synonyms.keys())
        similar = [each for word in unknown[:3] for each in get_close_matches(word, words, 2, 0.8)]
        return [self._spellings.get(word, word) for word in similar]

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """Each word with its accents, and with a capital only if it always has one."""
        entries = (hit.entry for hit, _weights in self._entries)
        texts = [plain_text(text) for entry in entries for text in (entry.title, *_texts(entry))]
        return {fold_word(word): word for word in sorted(_as_spelled(" ".join([*texts, *map(_, _SYNONYMS)])))}


def sample_queries() -> list[str]:
    """Return some queries to suggest when nothing was found."""
    return [each.strip() for each in _(_SAMPLE_QUERIES).split(",")]
