"""The table and the rulebook are wholly translated, fit in each language, and follow a change at once."""

import pytest

from paleo_desktop import load_box, load_position
from paleo_desktop.coach.puzzles.check import check_puzzle
from paleo_desktop.coach.teaching.lesson_check import begin, lesson_faults
from paleo_desktop.files.lessons import GUIDED, bundled_lessons
from paleo_desktop.files.puzzles import bundled_puzzles
from paleo_desktop.files.rulebook import manual_page
from paleo_desktop.ui.art.cache import clear_every_cache
from paleo_desktop.ui.rulebook.page_view import PageView
from paleo_desktop.ui.rulebook.pages import page_blocks, result_blocks
from paleo_desktop.ui.table.accessibility.names import name_of
from paleo_desktop.words.catalogue import ENGLISH, LANGUAGES
from paleo_desktop.words.i18n import in_language, set_language
from paleo_desktop.words.rulebook.book import rulebook
from paleo_desktop.words.rulebook.search import SearchIndex
from tests.support import clipped_text
from tests.support.mouse import sit_down
from tests.support.proofs import CARDS, proofreading
from tests.support.pseudo_language import pseudo_language, unmarked_words
from tests.ui.table.scenes import FULLEST

# English has a wider sweep, in boards/test_text_fit.py.
TRANSLATIONS = [code for code in LANGUAGES if code != ENGLISH]


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_all_text_fits(qapp, code):
    set_language(code)
    with proofreading() as proofs:
        clipped_text.read_everything(proofs)
    proofs.assert_clean(10 * len(CARDS))


def english_in(texts):
    return sorted(text for text in set(texts) if unmarked_words(text))


def test_no_unmarked_text_is_painted_pointed_at_or_spoken(qapp):
    texts = set()
    with pseudo_language(), proofreading() as proofs:
        for layout in (
            *clipped_text.tables(thorough=False),
            *clipped_text.some_lesson_tables(thorough=False),
        ):
            proofs.read_table(layout, "")
            tips = [hit.part.tip for hit in layout.hits if hit.part.has_tip]
            tips += [gesture.caption() for gesture in layout.gestures.all]
            texts |= {line for tip in tips for line in (tip.title, *tip.lines)}
            texts |= {name_of(layout.context, hit) for hit in layout.hits}
        clipped_text.read_rulebook_pictures(proofs)
    assert len(texts) > 500 and len(proofs.texts) > 300
    assert not english_in(texts | proofs.texts)


def test_a_users_own_text_is_painted_as_it_is_even_where_it_equals_ours(qtbot):
    ours = load_box().sets[0].cards[0]
    words = {"title": ours.title, "text": ours.text}
    own = {"id": "mine", "back": "camp", **words, "action": [{"label": "Help", "gain": {"food": 1}}]}
    game = load_position(
        {"step": "resolve", "card": [own], "group": [{"humans": ["ox"], "revealed": "mine"}]}
    )
    with pseudo_language(), proofreading() as proofs:
        proofs.read_table(sit_down(qtbot, game).layout, "")
    assert {ours.title, ours.text} <= proofs.texts
    assert any(text.startswith("Help") for text in proofs.texts)


def test_the_rulebook_has_no_unmarked_text(qtbot):
    qtbot.addWidget(view := PageView())
    view.resize(900, 600)
    with pseudo_language():
        book = rulebook(load_box().kit)
        pages = [lambda html, page=page: page_blocks(html, book, page) for page in book.pages]
        index = SearchIndex(book)
        pages += [
            lambda html, q=query: result_blocks(html, book, q, index.find(q)) for query in ("hlp", "W1")
        ]
        for blocks in pages:
            view.set_page(1, 1, frozenset(), blocks)
            assert view.toPlainText() and not english_in(view.toPlainText().splitlines())


def test_lessons_and_puzzles_play_through_in_another_language():
    with pseudo_language():
        for lesson in bundled_lessons().values():
            assert not unmarked_words(lesson.shown_title + lesson.shown_text)
            assert not lesson_faults(lesson)
        puzzle = next(iter(bundled_puzzles().values()))
        assert not check_puzzle(puzzle).faults and not unmarked_words(puzzle.lesson.shown_title)


def test_the_manual_stays_english():
    with in_language("de"):
        page = manual_page()
    assert page == manual_page()


@pytest.mark.parametrize("make", [lambda: load_position(FULLEST), lambda: begin(bundled_lessons()[GUIDED])])
def test_no_picture_keeps_the_old_language(qtbot, make):
    table = sit_down(qtbot, make()).table
    english = table.grab().toImage()
    with pseudo_language():
        table.controller.retranslate()  # No cache is cleared.
        table.finish_animations()
        changed = table.grab().toImage()
        clear_every_cache()
        assert english != changed == sit_down(qtbot, make()).table.grab().toImage()
