import tomllib
from collections.abc import Callable, Iterator
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import Any

import pytest
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, qGray

from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.box.figures import DRAWN_SETTINGS
from paleo_desktop.files.box.loader import load_box
from paleo_desktop.model.cards import Art, Card
from paleo_desktop.ui.art import night_camp
from paleo_desktop.ui.art.cache import clear_stamps
from paleo_desktop.ui.art.illustration.compose import paint_picture
from paleo_desktop.ui.art.illustration.figures import (
    FIGURES,
    KINDS_AND_HEIGHTS,
    PIGMENTS,
    SEATED,
    WORDS,
    read_figure,
)
from paleo_desktop.ui.art.illustration.placement import HEIGHT, HORIZON, Placed, lay_out
from paleo_desktop.ui.art.illustration.rock import paint_cave_wall, paint_grain
from paleo_desktop.ui.art.illustration.settings import SETTINGS
from paleo_desktop.ui.art.illustration.strokes import Canvas
from paleo_desktop.ui.art.night_camp import paint_night_camp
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


def bundled_cards() -> list[Card]:
    return [card for card_set in load_box().sets for card in card_set.cards]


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


def test_grain_marks_only_the_inside_of_its_shape() -> None:
    def paint(painter: QPainter) -> None:
        painter.fillRect(0, 0, 120, 30, QColor("#c99a5b"))
        shape = QPainterPath()
        shape.addRect(0, 0, 60, 30)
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
            assert QRectF(0, 0, width + 1e-9, HEIGHT + 1e-9).contains(item.box), art


def test_bundled_cards_name_only_what_is_drawn() -> None:
    pictures = list(bundled_art())
    assert pictures
    for art in pictures:
        assert art.get("setting", "wall") in SETTINGS, art
        for name, *words in map(str.split, art.get("figures", ())):
            assert name in svg_names(FIGURES), art
            assert set(words) <= WORDS, art


def test_no_two_cards_have_the_same_picture() -> None:
    """Size, side and pigment are not enough: the setting or the figures must differ."""
    seen: dict[tuple[str, ...], str] = {}
    for card in bundled_cards():
        assert card.art.figures, card.id
        cast = (card.art.setting, *sorted({entry.split()[0] for entry in card.art.figures}))
        assert seen.setdefault(cast, card.id) == card.id


def test_every_human_has_a_portrait_and_a_seat_of_their_own() -> None:
    sitters = [read_figure(card.art.figures[0]) for card in bundled_cards() if card.human]
    assert all(figure.close and figure.name in svg_names(SEATED) for figure in sitters)
    assert len({figure.name for figure in sitters}) == len(sitters) >= 20


def test_humans_differ_in_greyscale_at_a_glance() -> None:
    def glance(art: Art) -> list[int]:
        image = painted(lambda painter: paint_picture(painter, QRectF(0, 0, 28, 24), art))
        return [qGray(pixel.rgb()) for pixel in pixels(image.copy(0, 0, 28, 24))]

    faces = {card.id: glance(card.art) for card in bundled_cards() if card.human}
    for one, other in combinations(faces, 2):
        assert fmean(abs(a - b) for a, b in zip(faces[one], faces[other], strict=True)) > 20, (one, other)


def test_every_figure_has_a_kind_and_is_in_the_manual() -> None:
    manual = (Path(__file__).parents[4] / "docs" / "pictures.md").read_text(encoding="utf-8")
    assert set(KINDS_AND_HEIGHTS) == svg_names(FIGURES)
    assert [name for name in (*KINDS_AND_HEIGHTS, *SETTINGS, *WORDS) if f"`{name}`" not in manual] == []


def test_a_portrait_fills_a_small_picture_alone() -> None:
    assert list(scene("hunter close", "bison", width=110)) == ["hunter"]
    wide = scene("hunter close", "bison")
    assert wide["hunter"].box.height() == HEIGHT
    assert wide["hunter"].box.right() <= wide["bison"].box.left()
    assert picture("steppe", "wolf close") == picture("steppe", "wolf")


def test_a_figure_stands_on_a_slope_that_runs_out_of_the_picture() -> None:
    crag = scene("ibex on", "ledge")
    assert crag["ledge"].box.left() == 0
    assert crag["ledge"].box.contains(crag["ibex"].box.center().x(), crag["ibex"].box.bottom())
    assert scene("ledge right")["ledge"].box.right() == pytest.approx(208)
    assert scene("ibex on")["ibex"].grounded


def test_wading_hides_the_legs_and_brings_water() -> None:
    def is_blue(image: QImage) -> bool:
        return image.pixelColor(6, 54).blue() > image.pixelColor(6, 54).red()

    dry, wet = scene("bear")["bear"].box, scene("bear wading")["bear"].box
    assert wet.width() == pytest.approx(dry.width())
    assert wet.height() < dry.height() * 0.7
    assert is_blue(picture("steppe", "bear wading"))
    assert not is_blue(picture("steppe", "bear sunk"))


@pytest.mark.parametrize("word", sorted(WORDS))
def test_any_word_can_follow_any_kind_of_figure(word: str) -> None:
    names = ("hunter", "wolf", "ledge", "raft", "moon", "raven", "pine")
    for entries in ([f"{name} {word}" for name in names], *([f"{name} {word}", "sitter"] for name in names)):
        for width in (40, 430):
            assert all(item.box.isValid() for item in scene(*entries, width=width).values()), entries


@pytest.mark.parametrize("count", [0, 1, 24])
def test_the_night_camp_seats_any_tribe(count: int) -> None:
    def camp(people: tuple[Art, ...]) -> QImage:
        return painted(lambda painter: paint_night_camp(painter, RECT, people))

    people = (Art("camp", ("elder close",)), Art(), Art("", ("wolf",))) * 9
    assert camp(people[:count]) != camp(people[: count + 1])


@pytest.mark.parametrize("width", [50, 70, 77, 90, 120])
def test_no_pine_stands_before_a_tent(width: int, monkeypatch: pytest.MonkeyPatch) -> None:
    def alone(owner: object, left_out: str) -> set[tuple[int, int]]:
        """The pixels that change when that is left out."""
        with monkeypatch.context() as patch:
            patch.setattr(owner, left_out, lambda *_, **__: None)
            without = place()
        return {(x, y) for x in range(width) for y in range(60) if without.pixel(x, y) != whole.pixel(x, y)}

    def place() -> QImage:
        clear_stamps()
        return painted(lambda painter: paint_night_camp(painter, QRectF(0, 0, width, 60), ()))

    monkeypatch.setattr(Canvas, "grass", lambda *_: None)
    whole = place()
    pines = alone(night_camp, "_paint_pines")
    monkeypatch.setattr(night_camp, "_paint_pines", lambda *_: None)
    whole = place()
    tents = {(x, y) for x, y in alone(night_camp, "paint_svg") if y > 20}  # beneath the moon
    clear_stamps()
    assert pines and tents and not pines & tents


def test_the_card_checker_knows_every_setting():
    assert set(DRAWN_SETTINGS) == set(SETTINGS)
