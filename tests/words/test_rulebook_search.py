"""The rulebook's search forgives what players of each language type."""

import pytest

from paleo_desktop import load_box
from paleo_desktop.words.catalogue import LANGUAGES
from paleo_desktop.words.i18n import set_language
from paleo_desktop.words.rulebook.book import Book, BookEntry, EntryKind, Page, rulebook
from paleo_desktop.words.rulebook.search import SearchIndex, sample_queries

RULES = {
    "A1": "Die Stärke der Gruppe",
    "A2": "Ein großer Toten\N{SOFT HYPHEN}kopf",
    "A3": "Jede Karte in der Nacht",
    "A4": "Le cœur de l’épieu",
}


@pytest.fixture
def index():
    entries = tuple(BookEntry(key, EntryKind.RULE, "", text) for key, text in RULES.items())
    empty = tuple(Page(key, "", "", (), "", ()) for key in ("icons", "setup"))
    return SearchIndex(Book((Page("rules", "", "", (), "", entries),), empty))


@pytest.mark.parametrize(
    ("rule", "queries"),
    [
        ("A1", ("STÄRKE", "starke", "staerke", "sta\N{COMBINING DIAERESIS}rke", "a 1")),
        ("A2", ("grosser", "GROẞER", "totenkopf", "kopf", "Toten\N{SOFT HYPHEN}kopf")),
        ("A3", ("Nachtkarte",)),
        ("A4", ("coeur", "epieu", "a4")),
    ],
)
def test_a_word_is_found_however_it_is_typed(index, rule, queries):
    for query in queries:
        found = index.find(query)
        assert found.complete and [hit.entry.key for hit in found.hits] == [rule], query


def test_a_suggestion_is_spelled_as_in_the_book(index):
    assert index.find("stärkke").suggestions == ["Stärke"]


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_finds_its_own_titles_numbers_and_suggested_searches(code):
    set_language(code)
    book = rulebook(load_box().kit)
    index = SearchIndex(book)
    for rule in book.rules()[::6]:
        assert index.find(rule.key).hits[0].entry == rule
        assert rule in [hit.entry for hit in index.find(rule.title).hits]
    assert all(index.find(query).hits for query in sample_queries())
