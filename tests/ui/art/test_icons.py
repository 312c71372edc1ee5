from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QBitmap, QImage, QPainter, QRegion

from paleo_desktop.files.box.loader import load_box
from paleo_desktop.model.amounts import ABILITIES, ANY_RESOURCE, ANY_TOOL, RESOURCES
from paleo_desktop.model.cards import Then
from paleo_desktop.ui.art.icons import (
    icon_names,
    paint_badge,
    paint_die,
    paint_icon,
    paint_marker,
    paint_token,
)

pytestmark = pytest.mark.usefixtures("qapp")

SPOT = QRect(20, 20, 32, 32)


def drawn(paint) -> QImage:
    image = QImage(72, 72, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter, QRectF(SPOT))
    return image


def icon(name: str, **options) -> QImage:
    return drawn(lambda painter, rect: paint_icon(painter, name, rect, **options))


def outline(image: QImage) -> QRegion:
    return QRegion(QBitmap.fromImage(image.createAlphaMask()))


def area(region: QRegion) -> int:
    return sum(part.width() * part.height() for part in region)


def test_everything_that_a_bundled_card_can_name_has_an_icon():
    assert {*ABILITIES, *RESOURCES, ANY_RESOURCE, ANY_TOOL, *Then, *load_box().kit.tools} <= icon_names()


def test_every_icon_fills_its_rect_and_stays_in_it():
    for name in icon_names():
        box = outline(icon(name)).boundingRect()
        assert SPOT.contains(box), name
        assert max(box.width(), box.height()) >= 26, name


@pytest.mark.parametrize("family", [ABILITIES, tuple(RESOURCES), ("damage", "heart", "skull", "death")])
def test_related_icons_differ_in_outline(family):
    for one, other in combinations(family, 2):
        assert area(outline(icon(one)).xored(outline(icon(other)))) > 60, (one, other)


def test_markers_differ_in_outline():
    shapes = [
        outline(drawn(lambda p, rect, group=group: paint_marker(p, group, rect))) for group in range(-1, 4)
    ]
    assert min(area(one.xored(other)) for one, other in combinations(shapes, 2)) > 40


@pytest.mark.parametrize("name", ["bone_flute", "", "../backs/red"])
def test_an_unknown_name_gets_a_token_of_its_own(name):
    assert area(outline(icon(name))) > 600
    assert icon(name) != icon("sling")


def test_pigment_recolours_a_plain_icon():
    assert icon("arrow", pigment="#0000ff").pixelColor(SPOT.center()).name() == "#0000ff"


def test_a_token_keeps_its_shadow_inside_its_rect():
    assert SPOT.contains(outline(drawn(lambda p, rect: paint_token(p, "spear", rect))).boundingRect())


def test_every_face_of_the_die_looks_different():
    faces = [None, *load_box().kit.die]
    pictures = [drawn(lambda p, rect, face=face: paint_die(p, rect, face)) for face in faces]
    assert all(one != other for one, other in combinations(pictures, 2))


def test_a_badge_widens_for_a_long_count():
    short, long = (
        outline(drawn(lambda p, _, text=text: paint_badge(p, QPointF(36.5, 36.5), text))).boundingRect()
        for text in ("7", "1200")
    )
    assert short.width() == short.height() == long.height() < long.width()
