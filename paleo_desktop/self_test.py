"""Shows that this copy of the program is whole: that all of it was packed, and works on this system."""

import os
import platform
import re
import sys
import time
import traceback
import wave
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve, frozen
from PySide6.QtCore import QLibraryInfo, QLocale, QRectF, Qt, QTranslator, qVersion
from PySide6.QtGui import QFontInfo, QGuiApplication, QImage, QPainter, QRawFont
from PySide6.QtWidgets import QApplication

from paleo_desktop.coach.players import PLAYERS
from paleo_desktop.coach.simulation.background import BackgroundSimulation
from paleo_desktop.coach.simulation.playout import MOST_DECISIONS
from paleo_desktop.coach.simulation.runner import simulate
from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.box.pictures import as_picture
from paleo_desktop.files.check import check
from paleo_desktop.files.custom.archive import archive_entry, export, read_archive
from paleo_desktop.files.custom.merged_box import load_own_box
from paleo_desktop.files.custom.templates import start_set
from paleo_desktop.files.custom.user_sets import own_files
from paleo_desktop.files.lessons import bundled_lessons
from paleo_desktop.files.puzzles import bundled_puzzles
from paleo_desktop.files.rulebook import load_examples
from paleo_desktop.files.saves.format import SUFFIX, load_game, save_game
from paleo_desktop.files.sheets.exporting import export_sheet
from paleo_desktop.files.sheets.importing import check_sheet
from paleo_desktop.model.cards import SetKind
from paleo_desktop.model.game import Game
from paleo_desktop.session.session import Session
from paleo_desktop.ui.app.main_window import MainWindow
from paleo_desktop.ui.app.screenshot import table_png
from paleo_desktop.ui.art.cards.backs import paint_back
from paleo_desktop.ui.art.cards.face import paint_face
from paleo_desktop.ui.art.illustration.custom_picture import decode_picture, encode_picture
from paleo_desktop.ui.art.svg import paint_svg, svg_names
from paleo_desktop.ui.art.text import SANS, SERIF, font
from paleo_desktop.ui.platform.system import install_advice, missing_sound_libraries
from paleo_desktop.ui.printing.content import SetToPrint
from paleo_desktop.ui.printing.paper import Paper
from paleo_desktop.ui.printing.pdf import PrintJob
from paleo_desktop.ui.sound.catalogue import Sound, takes_of
from paleo_desktop.ui.sound.output import open_speaker
from paleo_desktop.version import __version__
from paleo_desktop.words.catalogue import ENGLISH, LANGUAGES, load_catalogue
from paleo_desktop.words.glossary import explain
from paleo_desktop.words.i18n import in_language
from paleo_desktop.words.printed import title_of

_PICTURE_FOLDERS = ("backs", "boards", "figures", "icons")
_GROUPS, _SEED = 2, 1
_MOVES_BETWEEN_PICTURES = 60
_MOST_SECONDS = 120
_FEWEST_COLOURS = 50  # in a screen that was really drawn


@frozen
class Check:
    name: str
    passed: bool
    detail: str
    seconds: float


@frozen
class SelfTestReport:
    passed: bool
    version: str
    system: dict[str, str | bool]
    checks: list[Check]
    sounds: int  # the files of sound that were read whole
    languages: list[str]  # the codes of those that work


class _Fault(Exception):
    pass


def self_test() -> SelfTestReport:
    """Run every check. It needs a running application, and does not touch the player's own files."""
    checks = [_attempt(name, job) for name, job in CHECKS.items()]
    system: dict[str, str | bool] = {
        "os": platform.platform(),
        "python": platform.python_version(),
        "qt": qVersion(),
        "qt_platform": QGuiApplication.platformName(),
        "frozen": hasattr(sys, "frozen"),
        "started_without_streams": sys.__stdout__ is None,
        "library_path": os.environ.get("LD_LIBRARY_PATH", ""),
        "cards": str(bundled("cards")),
    }
    languages = [code for code in LANGUAGES if not _language_fault(code)]
    passed = all(each.passed for each in checks)
    return SelfTestReport(passed, __version__, system, checks, _whole_sounds(), languages)


def _attempt(name: str, job: Callable[[], str]) -> Check:
    started = time.perf_counter()
    # Qt catches what is raised while a widget paints, and only tells this hook.
    errors: list[BaseException] = []
    hook, sys.excepthook = sys.excepthook, lambda _kind, error, _trace: errors.append(error)
    try:
        detail = job()
    except Exception as error:
        errors.append(error)
    finally:
        sys.excepthook = hook
    if errors:
        first = errors[0]
        detail = str(first) if isinstance(first, _Fault) else "".join(traceback.format_exception(first))
    return Check(name, not errors, detail, round(time.perf_counter() - started, 2))


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise _Fault(fault)


@contextmanager
def _canvas(name: str, width: int, height: int) -> Iterator[tuple[QPainter, QRectF]]:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    blank = image.copy()
    with QPainter(image) as painter:
        yield painter, QRectF(image.rect())
    _require(image != blank, f"{name} draws nothing")


def _require_picture(name: str, image: QImage) -> None:
    colours = {image.pixel(x, y) for x in range(0, image.width(), 16) for y in range(0, image.height(), 16)}
    _require(len(colours) >= _FEWEST_COLOURS, f"{name} is blank")


def _fonts() -> str:
    faces = [(bold, italic) for bold in (False, True) for italic in (False, True)]
    for family in (SANS, SERIF):
        tables = set()
        for bold, italic in faces:
            face = font(16, bold=bold, italic=italic, serif=family == SERIF)
            used = QFontInfo(face).family()
            _require(used == family, f"{family} is missing; {used or 'nothing'} stands in for it")
            tables.add(bytes(QRawFont.fromFont(face).fontTable("head").data()))
        # Qt fakes a missing bold or italic from the regular face.
        _require(len(tables) == len(faces), f"{family} has {len(tables)} of its {len(faces)} faces")
    return f"{2 * len(faces)} faces of {SANS} and {SERIF}"


def _pictures() -> str:
    folders = {*_PICTURE_FOLDERS, *(path.parent.name for path in bundled("assets").glob("*/*.svg"))}
    for folder in sorted(folders):
        _require(svg_names(folder), f"assets/{folder} has no pictures")
        for name in sorted(svg_names(folder)):
            with _canvas(f"assets/{folder}/{name}.svg", 96, 96) as (painter, rect):
                paint_svg(painter, folder, name, rect)
    return f"{sum(len(svg_names(folder)) for folder in folders)} pictures drawn"


def _is_whole(sound: Path) -> bool:
    try:
        with wave.open(str(sound)) as file:
            samples = file.readframes(file.getnframes())
            return any(samples) and len(samples) == file.getnframes() * file.getsampwidth()
    except (OSError, EOFError, wave.Error):
        return False


def _whole_sounds() -> int:
    return sum(_is_whole(take) for sound in Sound for take in takes_of(sound))


def _sounds() -> str:
    takes = [take for sound in Sound for take in takes_of(sound)]
    for take in takes:
        _require(_is_whole(take), f"assets/sounds/{take.name} is missing or damaged")
    read = f"{len(takes)} sounds read"
    if (speaker := open_speaker()) is None:
        # A bundle brings its own libraries. Elsewhere they are the system's, and the game can do without.
        _require(not hasattr(sys, "frozen"), "QtMultimedia, or a library that it needs, was not packed")
        missing = missing_sound_libraries()
        cause = install_advice(missing) if missing else "QtMultimedia cannot be imported."
        return f"{read}; the game is silent. {cause}"
    try:
        if not speaker.device_name:
            return f"{read}; there is no device to play them on"
        unplayable = speaker.unplayable()
        _require(not unplayable, f"Qt cannot play {', '.join(unplayable)} on {speaker.device_name}")
        return f"{read}, and loaded for {speaker.device_name}"
    finally:
        speaker.close()


def _cards() -> str:
    faults = check().faults
    _require(not faults, "\n".join(faults))
    cards = {card for card_set in load_box().sets for card in card_set.cards}
    for card in cards:
        with _canvas(f"the face of {card.id}", 180, 252) as (painter, rect):
            paint_face(painter, rect, card)
    for back, hint in {(card.back, card.hint) for card in cards}:
        with _canvas(f"the back {back}", 90, 126) as (painter, rect):
            paint_back(painter, rect, back, hint)
    return f"{len(cards)} different cards read and drawn"


def _teaching() -> str:
    lessons, examples = bundled_lessons(), load_examples().by_name
    _require(lessons, "assets/lessons has no lessons")
    _require(puzzles := bundled_puzzles(), "assets/puzzles has no puzzles")
    return f"{len(lessons)} lessons, {len(puzzles)} puzzles and {len(examples)} examples of the rules read"


def _language_fault(code: str) -> str:
    """Return what is wrong with a language, or nothing."""
    if code == ENGLISH:
        return ""
    try:
        load_catalogue(code)
    except Exception as error:
        return f"{code}.po cannot be read: {error!r}"
    with in_language(ENGLISH):
        english = explain("food")[1]
    with in_language(code):
        if explain("food")[1] == english:
            return f"{code}.po does not translate {english!r}"
        if all(title_of(card) == card.title for card_set in load_box().sets for card in card_set.cards):
            return f"{code}.po translates no card"
    qt, folder = QTranslator(), QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if not (qt.load(QLocale(code), "qtbase", "_", folder) and qt.translate("QPlatformTheme", "Cancel")):
        return f"Qt's own qtbase_{code}.qm is missing from {folder}, or damaged"
    return ""


def _languages() -> str:
    faults = [fault for code in LANGUAGES if (fault := _language_fault(code))]
    _require(not faults, "\n".join(faults))
    others = ", ".join(code for code in LANGUAGES if code != ENGLISH)
    return f"a card, a sentence and Qt's own words were translated into {others}"


def _printing() -> str:
    box = load_box()
    few = evolve(box.sets[0], cards=box.sets[0].cards[:2])
    job = PrintJob([SetToPrint.among(box, few, bundled("cards"))], Paper.A4)
    with TemporaryDirectory(prefix="paleo-") as folder:
        job.write(path := Path(folder, "Zoë 石器.pdf"))
        pdf = path.read_bytes()
    _require(pdf.startswith(b"%PDF-") and pdf.rstrip().endswith(b"%%EOF"), "the PDF is not whole")
    pages = len(re.findall(rb"/Type /Page\b", pdf))
    _require(pages == 2 * job.sheets, f"the PDF has {pages} of its {2 * job.sheets} pages")
    _require(b"/FontFile2" in pdf, "the PDF holds no font")
    return f"{len(job.cards)} cards written to a PDF of {pages} pages"


def _deal() -> Game:
    box = load_box()
    return Game.new(box, box.levels[0].modules, _GROUPS, _SEED)


def _game() -> str:
    game, player = _deal(), PLAYERS["greedy"](_SEED)
    session, pictures = Session(game), 0
    for move in range(MOST_DECISIONS):
        if move % _MOVES_BETWEEN_PICTURES == 0 or game.outcome:
            png = table_png(session, 1280, 660)
            _require_picture(f"the table at move {move}", QImage.fromData(png))
            pictures += 1
        if game.outcome:
            return f"{game.outcome} after {move} moves; the table was drawn {pictures} times"
        session.play(player.decide(game))
    raise _Fault("the game did not end")


def _saving() -> str:
    game, player = _deal(), PLAYERS["random"](_SEED)
    while game.outcome is None and len(game.history()) < 40:
        game.play(player.decide(game))
    with TemporaryDirectory(prefix="paleo-") as folder:
        path = Path(folder, f"Zoë 石器{SUFFIX}")
        save_game(game, path)
        loaded, size = load_game(path), path.stat().st_size
    _require(loaded.history() == game.history(), "the loaded game has other moves")
    while game.outcome is None and len(game.history()) < 80:
        move = player.decide(game)
        _require(loaded.play(move) == game.play(move), "the loaded game plays on differently")
    _require(loaded.position() == game.position(), "the loaded game has another table")
    return f"{size:,} bytes saved, loaded and played on"


def _window() -> str:
    with TemporaryDirectory(prefix="paleo-", ignore_cleanup_errors=True) as folder:
        home = UserDirs.at(Path(folder, "Zoë 石器"))
        window = MainWindow(load_box(), home)
        try:
            window.show()
            QApplication.processEvents()
            _require_picture("the start screen", window.grab().toImage())
            game = _deal()
            window.play(session := Session(game))
            session.play(PLAYERS["random"](_SEED).decide(game))
            moves = game.history()
            QApplication.processEvents()
            _require_picture("the table", window.grab().toImage())
        finally:
            window.close()
        saved = [load_game(path).history() for path in home.games.glob(f"*{SUFFIX}")]
        _require(moves in saved, "a move in the window was not saved")
    return f"opened on {QGuiApplication.platformName()}; a move was made and saved"


def _workers() -> str:
    box = load_box()
    alone, shared = (
        simulate(box, box.levels[0].modules, _GROUPS, "random", 2, _SEED, jobs) for jobs in (1, 2)
    )
    _require(alone == shared, "two processes play other games than one does")
    return "2 processes agree with 1"


def _editor() -> str:
    photo = QImage(64, 48, QImage.Format.Format_RGB32)
    photo.fill(Qt.GlobalColor.darkGreen)
    for kind in ("png", "jpeg", "webp"):
        _require(
            decode_picture(as_picture(encode_picture(photo, kind), kind)).size() == photo.size(),
            f"no {kind} is read",
        )
    with TemporaryDirectory(prefix="paleo-", ignore_cleanup_errors=True) as folder:
        home = UserDirs.at(Path(folder, "Zoë 石器"))
        window = MainWindow(load_box(), home)
        try:
            window.show()
            path = start_set(home.cards, load_own_box(home.cards), SetKind.MODULE)
            screen = window.pages.editor.show().edit(path)
            assert screen
            screen.put(("name",), "Zoë")
            QApplication.processEvents()
            _require_picture("the editor", window.grab().toImage())
        finally:
            window.close()
        export([archive_entry(file) for file in own_files(home.cards)], archive := home.data / "set.paleoset")
        _require('"Zoë"' in read_archive(archive)[0].text, "an edit was not saved and exported")
        export_sheet(path, sheet := home.data / "set.xlsx")
        _require(check_sheet(sheet).cards, "a set was not written to a workbook and read back")
    run = BackgroundSimulation(load_box(), load_box().levels[0].modules, _GROUPS, 1)
    run.wait(_MOST_SECONDS)
    run.stop()
    _require(run.progress.games, f"the editor's test game was not played: {run.failure!r}")
    return (
        "a set was edited and exported, a workbook, a JPEG and a WebP were read, and a test game was played"
    )


CHECKS = {
    "fonts": _fonts,
    "pictures": _pictures,
    "sounds": _sounds,
    "cards": _cards,
    "teaching": _teaching,
    "languages": _languages,
    "printing": _printing,
    "game": _game,
    "saving": _saving,
    "window": _window,
    "workers": _workers,
    "editor": _editor,
}
