"""The editor's shorthand in other languages than English."""

from collections import defaultdict
from unittest.mock import patch

import pytest

from paleo_desktop.files.box.figures import DRAWN_SETTINGS, drawn_figures, figures_in_title
from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.custom.draft import Draft, EntryKind
from paleo_desktop.files.custom.local_shorthand import (
    example,
    keywords,
    read_face,
    read_typed,
    short_example,
    why_typed_unclear,
    write_face,
    write_typed,
)
from paleo_desktop.files.custom.merged_box import bundled_files
from paleo_desktop.files.custom.shorthand import TERM_OF_KEY, Term, english_words, read_line, vocabulary
from paleo_desktop.words import i18n
from paleo_desktop.words.catalogue import ENGLISH, LANGUAGES, Catalogue
from paleo_desktop.words.i18n import in_language
from paleo_desktop.words.pictures import figure_name, read_figure_entry, setting_name, write_figure_entry
from paleo_desktop.words.shorthand import ENDINGS, JOINTS, NAMES, listed, plain, spellings
from tests.support.pseudo_language import pseudo_language, unmarked_words

TOOLS = tuple(load_box().kit.tools)
WORDS = {
    "strength": "Stärke, Stärke",
    "skill": "Geschick, Geschick",
    "dice": "Würfel, Würfel",
    "cards": "Karte, Karten",
    "food": "Nahrung, Nahrung, Essen",
    "wood": "Holz, Holz, Hölzer",
    "stone": "Stein, Steine",
    "torch": "Fackel, Fackeln",
    "hand_axe": "hache d’os, haches d’os",
    "pelt": "Fell, Felle",
    "rope": "Seil, Seile",
    "tent": "Zelt, Zelte",
    "raft": "Floß, Flöße",
    "tame_wolf": "zahmer Wolf, zahme Wölfe",
    "secret": "Geheimnis, Geheimnisse",
    "victory": "Sieg\u00adpunkt, Siegpunkte",
    "or": "oder",
    "and": "und",
    "a": "ein, eine, einen",
    "token": "Marker, de",
    "holding": "mit",
    "in graveyard": "im Friedhof, Friedhof",
    "in graveyard titles": "in Friedhof-Titeln",
}


@pytest.fixture
def sample_language():
    """A language whose words are fixed here, so that no correction of a catalogue changes these tests."""
    texts = {(NAMES | JOINTS)[key]: words for key, words in WORDS.items()} | {ENDINGS: "e, n, en"}
    messages = {(each.context, str(each)): (words,) for each, words in texts.items()}
    messages |= {("figure", "mammoth"): ("Mammut",), ("word after a figure", "big"): ("groß",)}
    with patch.object(i18n, "load_catalogue", lambda _code: Catalogue(messages, bool)), in_language("sample"):
        yield


@pytest.mark.usefixtures("sample_language")
@pytest.mark.parametrize(
    ("part", "typed", "english"),
    [
        (Term.GAIN, "3 Nahrung, Fell und ein Siegpunkt", "3 food, pelt, victory"),
        (Term.GAIN, "3n 2h", "3 food, 2 wood"),
        (Term.GAIN, "2 HOELZER, 2 flosse, 2 Steinen", "2 wood, 2 raft, 2 stone"),
        (Term.GAIN, "2 zahme Wolfe, Geheimnis 23", "2 tame wolf, secret 23"),
        (Term.GAIN, "2 haches d'os, 3 Marker de Holz", "2 hand axe, 3 wood"),
        (Term.GAIN, "2 food, Holz x2, return skull, hand axes", "2 food, 2 wood, return skull, hand axe"),
        (Term.GAIN, '2 "Holz", 1 Bernstein', '2 "holz", 1 bernstein'),
        (Term.PAY, "2 Karten, 2 Holz oder Stein", "2 cards, 2 wood or stone"),
        (Term.NEEDS, "3 sta\u0308rke oder Geschick, 1 wurfel", "3 strength or skill, 1 die"),
        (Term.NEEDS, "mit Zelt, Karte holz-und-stein", "holding tent, card holz-und-stein"),
        (Term.NEEDS, "5 Stein oder Fell im Friedhof", "5 stein or fell in graveyard"),
        (Term.NEEDS, "2 Wolf in Friedhof-Titeln", "2 wolf in graveyard titles"),
    ],
)
def test_a_line_means_what_its_english_does(part, typed, english):
    table = read_line(english, part, TOOLS)
    assert isinstance(table, dict)
    assert read_typed(typed, part, TOOLS) == table
    assert read_typed(write_typed(table, part, TOOLS), part, TOOLS) == table


@pytest.mark.usefixtures("sample_language")
def test_lines_are_written_and_refused_in_the_language():
    assert write_typed({"cards": 2, "wood_or_stone": 1}, Term.PAY, TOOLS) == "2 Karten, 1 Holz oder Stein"
    assert short_example("2c 1w", Term.PAY, TOOLS) == "2k 1h"
    reason = why_typed_unclear("1 Holz oder 2 Steine", Term.PAY, TOOLS)
    assert '"2 Holz oder Steine"' in reason
    assert '"1 Holz oder 2 Steine"' in reason
    assert (write_face("strength 2"), read_face("stärke 2")) == ("Stärke 2", "strength 2")
    assert (write_figure_entry("mammoth big"), read_figure_entry("mamm GROSS")) == (
        "Mammut groß",
        "mammoth big",
    )
    assert figures_in_title("Das alte Mammut") == ["mammoth"]


@pytest.mark.usefixtures("sample_language")
def test_a_users_own_tool_keeps_its_name_and_a_spreadsheet_stays_english():
    tools = (*TOOLS, "seil")
    assert read_typed("2 Seil", Term.GAIN, tools) == {"seil": 2}
    assert write_typed({"rope": 1}, Term.GAIN, tools) == "1 rope"
    assert read_line("2 Holz", Term.GAIN, TOOLS) == {"holz": 2}


def test_every_name_can_be_translated():
    assert {name for part in Term for name in vocabulary(part, TOOLS)} == NAMES.keys()
    with pseudo_language():
        settings = [setting_name(each) for each in DRAWN_SETTINGS if each != "wall"]
        assert not unmarked_words(" ".join([*settings, *map(figure_name, drawn_figures())]))


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_two_keywords_collide(code):
    with in_language(code):
        for part in Term:
            meanings = defaultdict(set)
            for word, english in keywords(part, TOOLS):
                for form in spellings(word):
                    meanings[form].add(english)
                if english not in JOINTS and code != ENGLISH:
                    typed = "{} 1" if english == "secret" else "1 {}"
                    wanted = read_line(typed.format(english), part, TOOLS)
                    assert read_typed(typed.format(word), part, TOOLS) == wanted, word
            assert {form: keys for form, keys in meanings.items() if len(keys) > 1} == {}
            for word in english_words(part, TOOLS):
                assert read_typed(f"1 {word}", part, TOOLS) == read_line(f"1 {word}", part, TOOLS), word
        assert all(listed(each) for each in (*NAMES.values(), *JOINTS.values()))


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_figure_has_a_name_of_its_own(code):
    with in_language(code):
        by_name = defaultdict(list)
        for figure in drawn_figures():
            by_name[plain(figure_name(figure))].append(figure)
            assert read_figure_entry(write_figure_entry(f"{figure} big left")) == f"{figure} big left"
        assert [figures for figures in by_name.values() if len(figures) > 1] == []


@pytest.mark.parametrize("code", [each for each in LANGUAGES if each != ENGLISH])
def test_the_bundled_actions_are_read_back_as_they_are_shown(code):
    drafts = [Draft.of(file.text, EntryKind.CARDS) for file in bundled_files().values()]
    actions = [
        each for draft in drafts for at in range(len(draft.blocks)) for each in draft.data(at)["action"]
    ]
    tables = {
        (key, str(value)): value for each in actions for key, value in each.items() if key in TERM_OF_KEY
    }
    for (key, _text), table in tables.items():
        part = TERM_OF_KEY[key]
        wanted = read_typed(write_typed(table, part, TOOLS), part, TOOLS)
        with in_language(code):
            assert read_typed(write_typed(table, part, TOOLS), part, TOOLS) == wanted
    with in_language(code):
        assert read_typed(example("secret 23", Term.GAIN), Term.GAIN, TOOLS) == {"secret": 23}
