from itertools import pairwise

import pytest
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from paleo_desktop.ui.art.boards import paint_board, paint_painting
from paleo_desktop.ui.art.illustration.rock import paint_cave_wall
from paleo_desktop.ui.art.palette import BONE, DIM, GROUP_COLOURS
from paleo_desktop.ui.art.shadows import paint_shadow

pytestmark = pytest.mark.usefixtures("qapp")


def drawn(width: int, height: int, paint, *arguments, margin: int = 0) -> dict[tuple[int, int], int]:
    """The pixels that were touched."""
    image = QImage(width + 2 * margin, height + 2 * margin, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter, QRectF(margin, margin, width, height), *arguments)
    pixels = image.constBits().cast("I")
    return {divmod(at, image.width())[::-1]: pixel for at, pixel in enumerate(pixels) if pixel}


def luminance(colour: QColor) -> float:
    """As WCAG defines it."""
    channels = (colour.redF(), colour.greenF(), colour.blueF())
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("name", ["base_camp", "workbench", "wilderness", "graveyard", "night", "lane"])
@pytest.mark.parametrize("width", [80, 270, 420, 900])
def test_bone_text_can_be_read_anywhere_on_a_board(name, width):
    lightest = max(luminance(QColor(pixel)) for pixel in set(drawn(width, 140, paint_board, name).values()))
    assert (luminance(QColor(BONE)) + 0.05) / (lightest + 0.05) >= 4.5


@pytest.mark.parametrize("size", [(311, 160), (202, 454)])
def test_each_group_has_a_country_of_its_own_on_which_text_can_be_read(size):
    hues = []
    for seat in range(len(GROUP_COLOURS)):
        pixels = drawn(*size, paint_board, "lane", seat)
        lightest = max(luminance(QColor(pixel)) for pixel in set(pixels.values()))
        assert (luminance(QColor(BONE)) + 0.05) / (lightest + 0.05) >= 4.5
        hues.append(QColor(pixels[size[0] // 2, size[1] // 3]).hue())
    assert hues == pytest.approx([QColor(colour).hue() for colour in GROUP_COLOURS], abs=20)


@pytest.mark.parametrize(("paint", "what"), [(paint_board, "night"), (paint_board, "?"), (paint_painting, 3)])
def test_a_slab_fills_its_rect_and_no_more(paint, what):
    touched = drawn(120, 72, paint, what, margin=20)
    assert all(QRect(20, 20, 120, 72).contains(*at) for at in touched)
    assert len(touched) > 0.98 * 120 * 72


def test_each_victory_paints_another_part_of_the_mammoth():
    def ochre(pieces: int) -> int:
        colours = map(QColor, drawn(120, 72, paint_painting, pieces).values())
        return sum(colour.red() > 2 * colour.green() for colour in colours)

    counts = [ochre(pieces) for pieces in range(6)]
    assert counts[0] < 10
    assert all(after > before + 60 for before, after in pairwise(counts))


@pytest.mark.parametrize("depth", [2, 5, 14])
def test_a_shadow_falls_downwards_within_its_depth(depth):
    touched = drawn(40, 40, paint_shadow, 6, depth, margin=20)
    assert all(QRect(20, 20, 40, 40).adjusted(-depth, -depth, depth, depth).contains(*at) for at in touched)
    assert touched[40, 60] >> 24 > touched.get((40, 19), 0) >> 24


def test_even_dim_text_can_be_read_anywhere_on_the_cave_wall():
    lightest = max(luminance(QColor(pixel)) for pixel in set(drawn(480, 270, paint_cave_wall).values()))
    assert (luminance(QColor(DIM)) + 0.05) / (lightest + 0.05) >= 4.5
