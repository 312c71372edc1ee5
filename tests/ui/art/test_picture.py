import tomllib
from collections.abc import Callable, Iterator
from typing import Any

import pytest
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from paleo_desktop.files.bundled import bundled
from paleo_desktop.model.cards import Art
from paleo_desktop.ui.art.picture import paint_picture
from paleo_desktop.ui.art.picture_cast import FIGURES, PIGMENTS, WORDS, read_figure
from paleo_desktop.ui.art.picture_layout import HEIGHT, HORIZON, Placed, lay_out
from paleo_desktop.ui.art.picture_settings import SETTINGS
from paleo_desktop.ui.art.rock import paint_cave_wall, paint_grain
from paleo_desktop.ui.art.svg import paint_svg, svg_aspect, svg_names

pytestmark = pytest.mark.usefixtures("qapp")
RECT = QRectF(0, 0, 120, 60)


def painted(paint: Callable[[QPainter], None]) -> QImage:
    image = QImage(120, 60, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter)
    return image


def pixels(image: QImage) -> list[QColor]:
    return [image.pixelColor(x, y) for x in range(0, image.width(), 2) for y in range(0, image.height(), 2)]


def picture(setting: str, *figures: str, seed: str = "") -> QImage:
    return painted(lambda painter: paint_picture(painter, RECT, Art(setting, figures), seed))


def scene(*entries: str, width: float = 208) -> dict[str, Placed]:
    figures = [figure for entry in entries if (figure := read_figure(entry))]
    return {item.figure.name: item for item in lay_out(figures, width)}


def bundled_art() -> Iterator[dict[str, Any]]:
    def search(value: object) -> Iterator[dict[str, Any]]:
        if isinstance(value, dict):
            if "art" in value:
                yield value["art"]
            value = list(value.values())
        if isinstance(value, list):
            for item in value:
                yield from search(item)

    for path in bundled("cards").glob("*.toml"):
        yield from search(tomllib.loads(path.read_text(encoding="utf-8")))


@pytest.mark.parametrize("name", sorted(svg_names(FIGURES)))
def test_every_figure_draws(name: str) -> None:
    image = painted(lambda painter: paint_svg(painter, FIGURES, name, RECT))
    assert sum(pixel.alpha() > 128 for pixel in pixels(image)) > 15


def test_pigment_replaces_red_ochre() -> None:
    def has_blue(pigment: str | None) -> bool:
        image = painted(lambda painter: paint_svg(painter, FIGURES, "horse", RECT, pigment=pigment))
        return any(pixel.blue() > pixel.red() + 100 for pixel in pixels(image))

    assert has_blue("#0000ff")
    assert not has_blue(None)


def test_a_drawing_keeps_its_aspect_and_side_when_flipped() -> None:
    left = Qt.AlignmentFlag.AlignLeft
    plain = painted(lambda painter: paint_svg(painter, FIGURES, "hunter", RECT, align=left))
    flipped = painted(lambda painter: paint_svg(painter, FIGURES, "hunter", RECT, align=left, flip=True))
    edge = int(60 * svg_aspect(FIGURES, "hunter")) + 1
    assert plain != flipped
    assert not any(pixel.alpha() for pixel in pixels(flipped.copy(QRect(edge, 0, 120 - edge, 60))))


def test_grain_marks_only_paint_inside_its_shape() -> None:
    def paint(painter: QPainter) -> None:
        painter.fillRect(0, 0, 120, 30, QColor("#c99a5b"))
        shape = QPainterPath()
        shape.addRect(0, 0, 60, 60)
        paint_grain(painter, shape)

    image = painted(paint)
    assert len({pixel.name() for pixel in pixels(image.copy(0, 0, 60, 30))}) > 10
    assert {pixel.name() for pixel in pixels(image.copy(60, 0, 60, 30))} == {"#c99a5b"}
    assert not any(pixel.alpha() for pixel in pixels(image.copy(0, 30, 120, 30)))


def test_the_cave_wall_is_opaque_and_dark_enough_for_pale_text() -> None:
    wall = pixels(painted(lambda painter: paint_cave_wall(painter, RECT)))
    assert all(pixel.alpha() == 255 and pixel.lightness() < 90 for pixel in wall)


@pytest.mark.parametrize("setting", [*SETTINGS, "", "unheard_of"])
def test_a_picture_covers_its_rectangle_and_no_more(setting: str) -> None:
    art = Art(setting, ("mammoth big", "fish", "unicorn", "", "hunter sideways"))
    image = painted(lambda painter: paint_picture(painter, QRectF(0, 0, 80, 60), art))
    assert all(pixel.alpha() == 255 for pixel in pixels(image.copy(0, 0, 80, 60)))
    assert not any(pixel.alpha() for pixel in pixels(image.copy(80, 0, 40, 60)))


def test_the_seed_alone_varies_the_scenery() -> None:
    assert picture("forest", "deer", seed="a") == picture("forest", "deer", seed="a")
    assert picture("forest", "deer", seed="a") != picture("forest", "deer", seed="b")


def test_unknown_names_fall_back_to_bare_rock() -> None:
    assert picture("unheard_of", "unicorn") == picture("") == picture("wall", "hand")


def test_words_set_side_size_distance_facing_and_pigment() -> None:
    plain = scene("wolf")["wolf"]
    assert scene("wolf left")["wolf"].box.left() < plain.box.left() < scene("wolf right")["wolf"].box.left()
    assert scene("wolf small")["wolf"].box.height() < plain.box.height()
    assert scene("wolf far")["wolf"].box.bottom() < plain.box.bottom()
    assert scene("wolf flip")["wolf"].flip != plain.flip
    assert scene("wolf white")["wolf"].figure.pigment == PIGMENTS["white"]


def test_a_beast_faces_its_hunter_and_game_walks_away() -> None:
    bear, deer = scene("bear", "hunter"), scene("deer", "hunter")
    assert bear["hunter"].box.left() < bear["bear"].box.left()
    assert (bear["hunter"].flip, bear["bear"].flip) == (False, True)
    assert (deer["hunter"].flip, deer["deer"].flip) == (False, False)
    assert scene("deer", "hunter right")["hunter"].flip


def test_a_runner_flees_a_beast() -> None:
    chase = scene("lion", "runner")
    assert chase["lion"].box.left() < chase["runner"].box.left()
    assert (chase["lion"].flip, chase["runner"].flip) == (False, False)


def test_birds_fly_fish_swim_and_people_ride_a_raft() -> None:
    shore = scene("hunter", "bird", "fish")
    assert shore["bird"].box.bottom() < HORIZON < shore["fish"].box.top()
    crossing = scene("raft", "fisher")
    assert crossing["raft"].box.contains(crossing["fisher"].box.center().x(), crossing["fisher"].box.bottom())


@pytest.mark.parametrize("width", [75, 208, 320])
def test_bundled_figures_stay_inside_the_picture(width: float) -> None:
    for art in bundled_art():
        for item in scene(*art.get("figures", ()), width=width).values():
            assert QRectF(0, 0, width, HEIGHT).contains(item.box), art


def test_bundled_cards_name_only_what_is_drawn() -> None:
    pictures = list(bundled_art())
    assert pictures
    for art in pictures:
        assert art.get("setting", "wall") in SETTINGS, art
        for name, *words in map(str.split, art.get("figures", ())):
            assert name in svg_names(FIGURES), art
            assert set(words) <= WORDS, art
