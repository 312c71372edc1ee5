import pytest
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBitmap, QFontInfo, QImage, QPainter, QRegion

from paleo_desktop.ui.art.text import SANS, SERIF, font, paint_text, text_height, text_width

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
