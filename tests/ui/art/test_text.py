import runpy
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBitmap, QFontInfo, QImage, QPainter, QRegion

from paleo_desktop.ui.art import text as text_module
from paleo_desktop.ui.art.text import SANS, SERIF, _lay_out, font, paint_text, text_height, text_width
from paleo_desktop.words.i18n import _
from paleo_desktop.words.letters import SOFT_HYPHEN

pytestmark = pytest.mark.usefixtures("qapp")

LONG = "The old bull turns at the edge of the marsh and lowers his tusks"


def written(rect: QRectF, text: str, size: float = 14, **options) -> tuple[float, QRect, QImage]:
    """The width reported, the box that was inked, and the picture."""
    image = QImage(500, 200, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        used = paint_text(painter, rect, text, size, "#000000", **options)
    return used, QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect(), image


@pytest.mark.parametrize(("serif", "family"), [(False, SANS), (True, SERIF)])
def test_the_bundled_typefaces_are_the_ones_used(serif, family):
    found = QFontInfo(font(15, serif=serif, bold=True))
    assert (found.family(), found.pixelSize(), found.bold()) == (family, 15, True)


def test_widths_scale_evenly():
    assert text_width(LONG, 36) == pytest.approx(3 * text_width(LONG, 12), rel=0.01)


def test_text_fits_a_rect_of_its_own_width():
    width = text_width(LONG, 14)
    assert written(QRectF(0, 0, width, 20), LONG)[0] == width


def test_markup_and_ampersands_are_shown_as_typed():
    assert written(QRectF(0, 0, 400, 20), "<b>&a</b>")[1].width() > 4 * text_width("a", 14)


def test_text_shrinks_before_it_is_elided():
    width = text_width(LONG, 12)
    assert written(QRectF(0, 0, width + 1, 20), LONG, 16, smallest=10)[0] == width


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("text", [LONG, "m" * 90, "one\ntwo\nthree\nfour"])
def test_too_much_text_stays_in_its_rect(text, wrap):
    rect = QRect(50, 50, 80, 36)
    assert rect.contains(written(QRectF(rect), text, wrap=wrap, smallest=12)[1])


def test_the_measured_height_holds_all_of_the_text():
    height = text_height(LONG, 120, 14)
    options = {"wrap": True, "align": Qt.AlignmentFlag.AlignTop}
    whole = written(QRectF(0, 0, 120, 200), LONG, **options)[2]
    assert written(QRectF(0, 0, 120, height), LONG, **options)[2] == whole
    assert written(QRectF(0, 0, 120, height - 2), LONG, **options)[2] != whole


def test_right_aligned_text_ends_at_the_right():
    assert written(QRectF(0, 0, 300, 20), "Day", align=Qt.AlignmentFlag.AlignRight)[1].right() in range(
        296, 301
    )


@pytest.mark.parametrize("wrap", [False, True])
def test_no_text_uses_no_width(wrap):
    assert written(QRectF(0, 0, 50, 20), "", wrap=wrap)[0] == 0


def test_the_fonts_are_found_under_a_folder_with_square_brackets(tmp_path, monkeypatch):
    added = []
    for name in ("font_source_sans_pro", "font_source_serif_pro"):
        folder = tmp_path / "games [new]" / name
        shutil.copytree(Path(getattr(text_module, name).__file__).parent, folder, copy_function=copy_if_code)
        monkeypatch.setattr(text_module, name, SimpleNamespace(**runpy.run_path(str(folder / "__init__.py"))))
    monkeypatch.setattr(text_module, "QFontDatabase", SimpleNamespace(addApplicationFont=added.append))
    text_module.load_fonts.__wrapped__()
    assert len({file for file in added if "[new]" in file and Path(file).is_file()}) == 8


def copy_if_code(source, target):
    return shutil.copy(source, target) if source.endswith(".py") else Path(target).touch()


@pytest.mark.parametrize(
    "name", ["שועל", "ثعلب", "\u202eFox", "שועל שועל שועל שועל שועל שועל שועל שועל שועל"]
)
def test_our_words_stay_to_the_right_of_a_name_that_runs_the_other_way(name):
    def last_line(words):
        sentence = _("{name} " + words).format(name=name)
        height = text_height(sentence, 190, 14)
        image = written(QRectF(0, 0, 190, height), sentence, wrap=True)[2]
        return image.copy(0, round(height) - 16, 12, 16)

    assert last_line("go") == last_line("hid.")


def fitted(words, width, lines=1):
    return _lay_out(words.replace("¬", SOFT_HYPHEN), width, 15 * lines, (12, 12), (False,) * 3, lines > 1)


def test_a_hyphen_is_drawn_only_where_a_word_is_broken(qapp):
    assert fitted("Mam¬mut¬jäger", 50, lines=2).lines == ["Mammut-", "jäger"]
    assert fitted("Mam¬mut¬jäger", 200).lines == ["Mammutjäger"]
    assert fitted("Der Mam¬mut¬jäger", 80, lines=2).lines == ["Der", "Mammutjäger"]
    for width in range(36, 90):
        assert max(fitted("Mam¬mut¬jäger im Mam¬mut¬tal", width, lines=9).widths) <= width + 0.1


def test_text_is_condensed_before_it_is_cut_or_torn(qapp):
    width = text_width("Wahrnehmung", 12)
    for lines in (1, 2):
        laid_out = fitted("Wahrnehmung", width * 0.85, lines)
        assert laid_out.whole and laid_out.lines == ["Wahrnehmung"] and laid_out.widths[0] <= width * 0.851
        assert not fitted("Wahrnehmung", width * 0.7, lines).whole


@pytest.mark.parametrize("words", ["A fish: 3", "שועל (2)", "Pay \u2068ثعلب\u2069 now", "洞窟 Zoë"])
def test_cached_glyphs_look_as_qt_would_draw_the_line(qapp, words):
    images = [QImage(200, 40, QImage.Format.Format_RGB32) for _each in range(2)]
    rect, laid_out = QRectF(5, 0, 190, 40), _lay_out(words, 190, 40, (20, 20), (False,) * 3, False)
    for image in images:
        image.fill(Qt.GlobalColor.white)
    with QPainter(images[0]) as painter:
        paint_text(painter, rect, words, 20, "#000000", align=Qt.AlignmentFlag.AlignTop)
    with QPainter(images[1]) as painter:
        painter.setFont(font(20))
        painter.drawText(QPointF(5, laid_out.baseline), words)
    assert images[0] == images[1]
