import re
from datetime import UTC, date, datetime
from itertools import combinations
from pathlib import Path

import pytest
from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction, QColor, QPixmap
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QListWidget, QSlider, QWidget

from paleo_desktop import Game, load_box
from paleo_desktop.files.base import limits
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box.manifest import Manifest
from paleo_desktop.files.custom.merged_box import MergedBox, merge_box
from paleo_desktop.files.custom.user_sets import OwnFile
from paleo_desktop.files.difficulty import WinCount
from paleo_desktop.files.lessons import GUIDED, bundled_lessons
from paleo_desktop.files.licences import licences
from paleo_desktop.files.preferences import Speed, TextSize
from paleo_desktop.files.puzzles import bundled_puzzles
from paleo_desktop.files.saves.history import History
from paleo_desktop.files.saves.library import ListedGame
from paleo_desktop.files.saves.summary import Summary
from paleo_desktop.files.settings import Settings
from paleo_desktop.model.cards import Level
from paleo_desktop.model.config import HouseRule
from paleo_desktop.model.queries.known_cards import KnownCards, scenario_cards
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.scenarios import scenario
from paleo_desktop.session.daily_deal import DailyRecord, deal_of
from paleo_desktop.session.deal_code import LARGEST
from paleo_desktop.session.session import Session
from paleo_desktop.session.story import story_of
from paleo_desktop.session.valley_record import ValleyRecord, scenarios_of
from paleo_desktop.ui.app.language import apply_language
from paleo_desktop.ui.app.main_window import MainWindow
from paleo_desktop.ui.art import text as art_text
from paleo_desktop.ui.art.palette import BONE, DIM, INK, WARNING_ON_DARK
from paleo_desktop.ui.art.text import text_height
from paleo_desktop.ui.editor.box_screen import BoxScreen
from paleo_desktop.ui.editor.document import Document
from paleo_desktop.ui.editor.photos.photo_files import read_preview
from paleo_desktop.ui.editor.photos.screen import PhotosScreen
from paleo_desktop.ui.editor.printing.printables import printables
from paleo_desktop.ui.editor.printing.screen import PrintScreen
from paleo_desktop.ui.editor.widgets.file_chooser import FileChooser
from paleo_desktop.ui.screens.about import AboutScreen
from paleo_desktop.ui.screens.briefing import BriefingScreen
from paleo_desktop.ui.screens.daily import DailyScreen
from paleo_desktop.ui.screens.end import EndScreen
from paleo_desktop.ui.screens.game_list import ROW_STONE, GameRow
from paleo_desktop.ui.screens.guided import GuidedScreen
from paleo_desktop.ui.screens.history import HistoryScreen
from paleo_desktop.ui.screens.journal.entries import entry_for
from paleo_desktop.ui.screens.journal.screen import JournalScreen
from paleo_desktop.ui.screens.journal.ways_screen import WaysScreen
from paleo_desktop.ui.screens.keys import KeysScreen
from paleo_desktop.ui.screens.learn import LearnScreen
from paleo_desktop.ui.screens.new_game import difficulty
from paleo_desktop.ui.screens.new_game import modules as mix_screen
from paleo_desktop.ui.screens.new_game.modules import MixScreen
from paleo_desktop.ui.screens.new_game.screen import NewGameScreen
from paleo_desktop.ui.screens.new_game.seats import LONGEST_NAME
from paleo_desktop.ui.screens.pause import PauseScreen
from paleo_desktop.ui.screens.puzzles import tile
from paleo_desktop.ui.screens.puzzles.screen import PuzzlesScreen
from paleo_desktop.ui.screens.review.screen import ReviewScreen
from paleo_desktop.ui.screens.settings import SettingsScreen
from paleo_desktop.ui.screens.start import StartScreen
from paleo_desktop.ui.screens.valley_map.screen import MapScreen
from paleo_desktop.ui.screens.valley_map.stones import WON_STONE
from paleo_desktop.ui.widgets import controls as widgets
from paleo_desktop.ui.widgets.choices import Choice
from paleo_desktop.ui.widgets.controls import DARK_STONE, LIT_STONE, PALE_STONE
from paleo_desktop.ui.widgets.dialog import Answer, Question
from paleo_desktop.words.briefing import briefing_of
from paleo_desktop.words.catalogue import LANGUAGES
from tests.files.own import MODULE, put
from tests.files.playing import small_box, small_game
from tests.support.photos import photo
from tests.support.pseudo_language import pseudo_language, unmarked_words
from tests.ui.screens.driving import contrast, lost_game, press, shown, texts, visible, won_game
from tests.ui.screens.review_games import STORIES

LONG_NAMES = ("W" * LONGEST_NAME,) * 4
LEVELS = [Level(f"Across the Wide River {number}", ("shore", str(number))) for number in range(9)]
LONG_PATH = (
    "C:\\Users\\Zoë Featherstonehaugh\\AppData\\Local\\paleo-desktop\\games\\2026-12-25-0838-01bbe7c4.paleo"
)


def entries(outcome):
    game = Summary(LEVELS[0].modules, LONG_NAMES, 1, 4, 12, 5, 4, 900, outcome, assisted=True)
    return [
        ListedGame(Path(f"{number}.paleo"), datetime(2026, 1, 1, tzinfo=UTC), game) for number in range(500)
    ]


def crowded_start():
    screen = StartScreen()
    screen.offer(entries(None), LEVELS, can_continue=True)
    return screen


def crowded_history():
    screen = HistoryScreen(LEVELS)
    screen.show_history(History(tuple(entries("won"))))
    return screen


def first_start():
    screen = StartScreen()
    screen.offer((), (), can_continue=False, guide=True)
    return screen


def fullest_new_game():
    screen = NewGameScreen(load_box())
    screen.findChildren(QLineEdit)[-1].setText(f"{LARGEST}-easier-D+G+J-4")
    return screen


def owners_box():
    root = UserDirs.of_user().in_box("mine").cards
    files = [OwnFile(root / "box.toml", Manifest("W" * 80, ("tools",)).text)]
    return BoxScreen(
        merge_box([*files, OwnFile(root / "a.toml", MODULE.replace('"K"', '"A"') + "x = 1")], root)
    )


def mix():
    screen = MixScreen(load_box())
    screen.begin_with(("A", "I", "J"), 2)
    return screen


def guided():
    screen = GuidedScreen(bundled_lessons()[GUIDED])
    screen.offer_to_resume(True)
    return screen


def end_of(game):
    marked = evolve(Summary.of(game, 0), computer=(0,), house_rule=HouseRule.EASIER, assisted=True)
    return EndScreen(small_box(), story_of(Session(game)), marked, Speed.NORMAL)


def listed(games):
    return tuple(ListedGame(Path("gone.paleo"), datetime(2026, 1, 1, tzinfo=UTC), game) for game in games)


def valley(*, wall=False, levels=1):
    box = evolve(load_box(), levels=load_box().levels * levels)
    games = (Summary(each, (), 1, 4, 12, 5, 4, 9, "won", assisted=True) for each in scenarios_of(box))
    screen = MapScreen(ValleyRecord(box, History(listed(games) * 11)))
    screen.box_button.offer({"mine": "W" * 80}, "")
    if wall:
        next(each for each in screen.findChildren(Choice) if "72" in each.text()).click()
    return screen


def daily():
    seed, modules, groups, _rule = deal_of(sunday := date(2026, 9, 27))
    game = Summary(modules, (), seed, groups, 12, 4, 5, 9, "lost", assisted=True, computer=(1,))
    return DailyScreen(load_box(), sunday, DailyRecord(listed([game])))


def journal(met):
    cards = [card for each in load_box().sets for card in each.cards]
    entries = [entry_for(card, "Great Herds", met=met) for card in cards]
    screen = JournalScreen()
    screen.begin_with(entries, entries[:90] if met else ())
    screen.show_progress(1999)
    return screen


def ways(met):
    view = Referee(Game.new(load_box(), ("A", "B"), 2, 1)).view
    return WaysScreen(KnownCards(view, scenario_cards(load_box(), view.deal.modules), lambda card: met))


def briefing(*modules, **words):
    briefings = [briefing_of(evolve(each, **words)) for each in scenario(load_box(), modules)]
    return BriefingScreen("Herds and High Water", briefings, opening=True)


def photos(*paths):
    home = UserDirs.of_user()
    screen = PhotosScreen(Document(home, put(home.cards, "k/set.toml", MODULE)), FileChooser(None))
    if paths:
        screen.add([put(home.data, path, photo()) for path in paths])
        screen.batch.previews = {path: read_preview(path) for path in screen.batch.photos}
        screen.batch.match(in_order=False)
    return screen


LONGEST_WORDS = ("Wolves come back to the fire every night. " * 9)[: limits.BRIEFING_LENGTH]
SCREENS = {
    "journal": lambda: journal(met=True),
    "blank journal": lambda: journal(met=False),
    "ways": lambda: ways(met=True),
    "no ways": lambda: ways(met=False),
    "briefing": lambda: briefing("A", "B"),
    "longest briefing": lambda: briefing(
        "D", "I", "J", story=LONGEST_WORDS, nights=LONGEST_WORDS[: limits.NIGHTS_LENGTH], advice=LONGEST_WORDS
    ),
    "derived briefing": lambda: briefing("D", "H", "J", story="", nights="", advice=""),
    "start": crowded_start,
    "new game": lambda: NewGameScreen(load_box()),
    "fullest new game": fullest_new_game,
    "owner's box": owners_box,
    "first start": first_start,
    "mix": mix,
    "learn": lambda: LearnScreen(list(bundled_lessons().values())),
    "guided": guided,
    "keys": KeysScreen,
    "photos": lambda: photos("Spring Tide.jpg", "IMG_1.jpg"),
    "no photos": photos,
    "print": lambda: PrintScreen(printables(MergedBox(load_box())), None, FileChooser(None)),
    "about": lambda: AboutScreen(licences()),
    "map": lambda: valley(levels=2),
    "all scenarios": lambda: valley(wall=True),
    "daily": daily,
    "history": crowded_history,
    "no history": lambda: HistoryScreen(LEVELS[:1]),
    "settings": lambda: SettingsScreen(Settings(UserDirs.of_user()), UserDirs.at(Path(LONG_PATH))),
    "menu": lambda: PauseScreen(
        small_box(), Referee(small_game()).view, Summary.of(small_game(), 0), saved=False
    ),
    "won": lambda: end_of(won_game()),
    "lost": lambda: end_of(lost_game(LARGEST, LONG_NAMES)),
    "question": lambda: Question("Something went wrong", f"{LONG_PATH}\n" * 6, *map(Answer, ("One", "Two"))),
}

# These words are the test's own, or are names and codes that no language changes.
USERS_WORDS = {
    **dict.fromkeys(("briefing", "derived briefing"), "Herds and High Water"),
    "longest briefing": f"Herds and High Water {LONGEST_WORDS}",
    **dict.fromkeys(("start", "history", "no history"), f"{LEVELS[0].name} Jan"),
    **dict.fromkeys(("photos", "no photos"), "The Shore, Spring Tide, IMG"),
    **dict.fromkeys(("settings", "no sound"), f"{LONG_PATH} {' '.join(LANGUAGES.values())} Pseudo"),
    "about": " ".join(title for title in licences() if "code in Qt" not in title),
    "daily": "Mon Tue Wed Thu Fri Sat Sunday Sep September",
    "menu": "Low Tide",
    "lost": " ".join(["Low Tide", *(card.title for each in small_box().sets for card in each.cards)]),
    "question": f"{LONG_PATH} Something went wrong One Two",
    "review": "Long Hunt, Standing Stones, frail",
}


@pytest.fixture(params=SCREENS)
def screen(request, qtbot, monkeypatch):
    monkeypatch.setattr(difficulty, "win_count_for", lambda *asked: WinCount(2, 1000, 123, asked[-1]))
    return shown(qtbot, SCREENS[request.param]())


def test_a_screen(screen, monkeypatch):
    """In one test, since painting the screen is most of the work."""
    labels_are_plain_and_stand_out_from_the_paint_behind_them(screen)
    tab_reaches_every_control_and_each_has_a_name_and_shows_its_focus(screen)
    everything_fits_at_every_size(screen)
    screen.set_text_scale(TextSize.LARGEST.scale)
    no_words_on_a_stone_are_cut_short(screen, monkeypatch)


def no_words_on_a_stone_are_cut_short(screen, monkeypatch):
    """But for the players' names in a list of games, which its tooltip has in full."""

    def measure(painter, rect, text, size, colour, *, bold, serif, wrap, smallest, align):
        room = rect.height() + 0.05 if wrap else smallest * 1.5
        assert text_height(text, rect.width(), smallest, bold=bold, serif=serif) <= room, text

    with monkeypatch.context() as patch:
        patch.setattr(widgets, "paint_text", measure)
        for size in ((900, 460), (1093, 508), (1280, 638)):
            screen.resize(*size)
            for button in visible(screen, QAbstractButton):
                if not isinstance(button, GameRow):
                    button.render(QPixmap(1, 1), renderFlags=QWidget.RenderFlag.DrawChildren)


def everything_fits_at_every_size(screen):
    for size in ((900, 460), (1093, 508), (1280, 660), (1024, 768), (3840, 2160)):
        screen.resize(*size)
        parts = [part for part in visible(screen, QWidget) if part.parent() is screen]
        assert all(screen.rect().contains(part.geometry()) for part in parts)
        for one, other in combinations(parts, 2):
            shared = one.geometry() & other.geometry()
            assert min(shared.width(), shared.height()) <= 2 * screen.scale + 1, (one.text(), other.text())
        assert [label.text() for label in visible(screen, QLabel) if not label.shows_all()] == []


def labels_are_plain_and_stand_out_from_the_paint_behind_them(screen):
    labels = visible(screen, QLabel)
    for label in labels:
        label.hide()
    backdrop = screen.grab().toImage()
    for label in labels:
        label.show()
        assert label.textFormat() == Qt.TextFormat.PlainText
        box = label.geometry()
        behind = [
            backdrop.pixelColor(x, y)
            for x in range(box.left(), box.right(), 9)
            for y in range(box.top(), box.bottom(), 7)
        ]
        assert min(contrast(QColor(label.colour), colour) for colour in behind) >= 4.5, label.text()


def settings_without_sound():
    screen = SCREENS["settings"]()
    screen.show_sound_missing(True)
    return screen


# These have their other checks in files of their own.
EVERY_SCREEN = SCREENS | {
    "puzzles": lambda: PuzzlesScreen(list(bundled_puzzles().values()), {}),
    "review": lambda: ReviewScreen(Session(STORIES["eight in a day"]()).review()),
    "no sound": settings_without_sound,
}


@pytest.fixture
def painted(monkeypatch, unpainted):
    """Each text that is painted, and whether all of it showed."""
    seen, lay_out = {}, art_text._lay_out

    def watch(text, *room):
        laid_out = lay_out(text, *room)
        seen[text] = seen.get(text, True) and laid_out.whole
        return laid_out

    monkeypatch.setattr(art_text, "_lay_out", watch)
    monkeypatch.setattr(difficulty, "win_count_for", lambda *asked: WinCount(2, 1000, 123, asked[-1]))
    for module, name in ((widgets, "paint_slab"), (tile, "paint_picture"), (mix_screen, "paint_cover")):
        monkeypatch.setattr(module, name, lambda *_: None)
    return seen


def each_screen_painted(qtbot, painted, sizes):
    for name, make in EVERY_SCREEN.items():
        painted.clear()
        screen = make()
        qtbot.addWidget(screen)
        screen.resize(*sizes[0])
        screen.show()
        for size in sizes:
            screen.resize(*size)
            screen.grab()
        yield name, screen
        screen.close()


def cut_short(qtbot, painted):
    """The smallest window is the hardest, since text there is as small as it may be. Names may be cut."""
    return [
        (name, text)
        for name, _screen in each_screen_painted(qtbot, painted, [(900, 460), (1280, 638)])
        for text, whole in painted.items()
        if not whole and "WWW" not in text
    ]


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_text_is_cut_short_in_any_language(qtbot, painted, code):
    apply_language(code)
    assert cut_short(qtbot, painted) == []


def said_by(widget):
    """Yield all that a widget and its children show, or tell a screen reader."""
    for each in (widget, *widget.findChildren(QWidget)):
        yield from (each.accessibleName(), each.accessibleDescription(), each.toolTip(), each.windowTitle())
        if isinstance(each, QLabel | QAbstractButton):
            yield each.text()
        elif isinstance(each, QLineEdit):
            yield each.placeholderText()
        elif isinstance(each, QListWidget):
            yield from (each.item(row).text() for row in range(each.count()))
        yield from (action.text() for action in each.actions())


def english_in(said, users_words=""):
    """Return each text that has a word which came from no catalogue, with those words."""
    allowed = set(unmarked_words(users_words))
    found = {text: set(unmarked_words(re.sub(r"<[^<>]*>|&\w", "", text))) - allowed for text in said}
    return {text: words for text, words in found.items() if words}


def test_all_text_on_every_screen_is_marked_for_translation(qtbot, painted):
    found = {}
    with pseudo_language():
        for name, screen in each_screen_painted(qtbot, painted, [(1280, 660)]):
            if english := english_in([*painted, *said_by(screen)], USERS_WORDS.get(name, "")):
                found[name] = english
    assert found == {}


def test_all_text_in_the_menus_is_marked_for_translation(qtbot, unpainted):
    with pseudo_language():
        window = MainWindow(small_box())
        qtbot.addWidget(window)
        said = [*said_by(window)]
    assert len(window.menus.findChildren(QAction)) > 20 and english_in(said) == {}


def test_captions_stand_out_from_their_stones():
    for ink, stone in (
        (BONE, DARK_STONE),
        (BONE, WON_STONE),
        (DIM, ROW_STONE),
        (WARNING_ON_DARK, ROW_STONE),
        (INK, PALE_STONE),
        (INK, LIT_STONE),
    ):
        assert min(contrast(QColor(ink), QColor(colour)) for colour in stone) >= 4.5


def tab_reaches_every_control_and_each_has_a_name_and_shows_its_focus(screen):
    controls = [*visible(screen, QAbstractButton), *visible(screen, QLineEdit), *visible(screen, QSlider)]
    # Of a row of radio buttons, Tab stops only at the chosen one.
    wanted = {each for each in controls if not (isinstance(each, Choice) and not each.isChecked())}
    reached = set()
    for _ in range(len(controls) + 1):
        press(Qt.Key.Key_Tab)
        reached.add(screen.focusWidget())
    assert reached >= wanted
    for control in controls:
        told = QAccessible.queryAccessibleInterface(control)
        assert told.text(QAccessible.Text.Name) and told.rect().size() == control.size()
        assert (told.role() == QAccessible.Role.RadioButton) == isinstance(control, Choice)
        control.setFocus()
        focused = control.grab().toImage()
        control.clearFocus()
        assert control.grab().toImage() != focused


def test_the_end_tells_the_days_the_scenario_the_deal_and_who_is_left(qtbot):
    game = lost_game()
    view, screen = Referee(game).view, shown(qtbot, end_of(game))
    assert f"{small_box().levels[0].name} · Lost on day {view.day} · Deal 4071" in texts(screen)
    last_sentence = screen.accessibleDescription().rsplit(". ")[-1]
    assert all(human.card.title in last_sentence for group in view.groups for human in group.humans)


def test_a_position_has_no_deal_number_to_tell(qtbot):
    assert "A set position · Won on day 12" in texts(shown(qtbot, end_of(won_game())))


def test_the_start_gives_credit(qtbot):
    said = " ".join(texts(shown(qtbot, StartScreen())))
    assert all(
        words in said for words in ("unofficial", "Peter Rustemeyer", "Hans im Glück", "project’s own")
    )
