from itertools import combinations

import pytest
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QBitmap, QImage, QPainter, QRegion, qGray

from paleo_desktop.files.box.loader import load_box
from paleo_desktop.ui.art.cards.backs import paint_back
from paleo_desktop.ui.art.svg import svg_names

pytestmark = pytest.mark.usefixtures("qapp")


def back(name: str, width: int, hint: str = "", margin: int = 0) -> QImage:
    height = round(width * 1.4)
    image = QImage(width + 2 * margin, height + 2 * margin, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        paint_back(painter, QRectF(margin, margin, width, height), name, hint)
    return image


def grey_difference(one: QImage, other: QImage) -> float:
    points = [(x, y) for x in range(one.width()) for y in range(one.height())]
    return sum(abs(qGray(one.pixel(*at)) - qGray(other.pixel(*at))) for at in points) / len(points)


def test_every_bundled_back_and_hint_is_drawn():
    cards = [card for card_set in load_box().sets for card in card_set.cards]
    assert {card.back for card in cards} <= svg_names("backs")
    assert {card.hint for card in cards if card.hint} <= svg_names("figures")


def test_the_smallest_backs_differ_in_greyscale():
    pictures = {name: back(name, 14) for name in svg_names("backs") - {"plain"}}
    for one, other in combinations(pictures, 2):
        assert grey_difference(pictures[one], pictures[other]) > 18, (one, other)


def test_a_hint_shows_on_a_small_back():
    assert grey_difference(back("forest", 40), back("forest", 40, "mammoth")) > 20
    assert grey_difference(back("forest", 40, "fish"), back("forest", 40, "mammoth")) > 5


def test_unknown_backs_can_be_told_apart():
    assert back("swamp", 40) != back("marsh", 40)


@pytest.mark.parametrize("name", ["river", "idea", "swamp", ""])
def test_a_back_fills_exactly_its_rect(name):
    mask = back(name, 50, "no_such_figure", margin=30).createAlphaMask()
    assert QRegion(QBitmap.fromImage(mask)).boundingRect() == QRect(30, 30, 50, 70)


def test_hints_differ_in_greyscale_on_the_smallest_backs():
    hints = {card.hint for card_set in load_box().sets for card in card_set.cards if card.hint}
    patches = {hint: back("forest", 22, hint).copy(3, 17, 16, 12) for hint in hints}
    for one, other in combinations(patches, 2):
        assert grey_difference(patches[one], patches[other]) > 18, (one, other)
