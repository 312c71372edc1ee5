"""The scenery of each setting. It stays paler and softer than the figures that stand in it."""

from collections.abc import Callable

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from paleo_desktop.ui.art.palette import BONE, INK, OCHRE
from paleo_desktop.ui.art.picture_cast import FIGURES
from paleo_desktop.ui.art.picture_layout import HORIZON
from paleo_desktop.ui.art.picture_strokes import Canvas, tint
from paleo_desktop.ui.art.svg import paint_svg


@frozen
class Setting:
    """`distance` paints the sky and all above the horizon; `cover` strews what lies on the ground."""

    distance: Callable[[Canvas], None]
    ground: tuple[str, str]
    cover: Callable[[Canvas], None]
    wet: bool = False
    water: tuple[str, str] = ("#a9c6bd", "#5b929c")
    light: str = BONE  # sprayed behind the figures, so that they stand out
    light_strength: float = 0.3
    weather: Callable[[Canvas], None] | None = None


def _steppe(c: Canvas) -> None:
    c.sky("#e2b878", "#f4e2b8")
    c.clouds(10, 32, 80, tint(BONE, 0.6))
    c.land(c.contour(49, 5), "#cba47c", "#e6cd9e", 0.3, 22)
    c.land(c.contour(57, 3, 170), "#c9a260", "#dfc083", 0.35, 14)


def _forest(c: Canvas) -> None:
    c.sky("#d6cf9a", "#eee2b4")
    c.wood(60, 40, 11, "#c0c08c")
    c.land(c.contour(55, 1), "#c0c08c", "#aab07c", 0, 10)
    c.wood(66, 56, 27, "#9ba570")
    c.wood(68, 16, 19, "#899762")


def _forest_floor(c: Canvas) -> None:
    if c.width > 120:
        c.pine(c.chance.uniform(-2, 8), 82, 92, "#66774b")
        c.pine(c.width - c.chance.uniform(-2, 8), 80, 84, "#66774b")
    c.grass(72, 100, 13, "#55663a")
    c.stones(80, 99, 70, "#a79a78")


def _river(c: Canvas) -> None:
    c.sky("#cfd3b4", "#f2e4bd")
    c.clouds(8, 26, 90, tint(BONE, 0.7))
    c.land(c.contour(41, 6), "#b3b48c", "#d9d2a4", 0.3, 22)
    c.wood(55, 19, 15, "#919f70")
    c.land(c.contour(54, 1.5), "#b5ab6e", "#c9b77c", 0.3, 10)


def _lake(c: Canvas) -> None:
    c.sky("#e6bf92", "#f6e6c2")
    c.clouds(8, 24, 100, tint(BONE, 0.7))
    c.peaks(42, 28, "#b2a79f", "#e0d2b6")
    c.wood(59, 10, 6, "#8f9d7e")


def _mountain(c: Canvas) -> None:
    c.sky("#d9c39c", "#f4e4be")
    c.peaks(30, 6, "#ab9a8a", "#e2cfac")
    c.land(c.contour(58, 4, 90), "#a8987e", "#c9b694", 0.4, 16)


def _valley(c: Canvas) -> None:
    c.sky("#d5d8b4", "#f6e8bc")
    c.peaks(40, 26, "#bab3a4", "#e6dcb8")
    for side, colours in ((0, ("#a3ad72", "#cfcb90")), (c.width, ("#8f9f66", "#c4c486"))):
        reach = c.width * 0.62
        edge = [(x, y + 46 * min(1.2, abs(x - side) / reach) ** 0.8) for x, y in c.contour(24, 1.6, 60)]
        c.land(edge, *colours, 0.4, 46)
        for x, y in c.chance.sample(edge, len(edge) // 7):
            c.pine(x, y + 4, c.chance.uniform(9, 15), "#748552")


def _marsh(c: Canvas) -> None:
    c.sky("#c2c39c", "#ebe2b8")
    c.wood(57, 17, 10, "#b4b78f")
    c.clouds(36, 52, 46, tint(BONE, 0.45), 1.3)
    c.land(c.contour(56, 1), "#a9ab78", "#b9b47e", 0.25, 10)
    c.reeds(60, 65, 24, "#808c56")


def _pools(c: Canvas) -> None:
    for x in c.across(44):
        y = c.chance.uniform(70, 92)
        c.stroke((x - 28, y), (x + 28, y), 7, QColor("#93b2a6"))
        c.stroke((x - 12, y), (x + 9, y), 0.9, tint(BONE, 0.7))
    c.grass(74, 100, 15, "#55663a", 11)


def _camp(c: Canvas) -> None:
    c.sky("#dc9c62", "#f6dda6")
    c.clouds(8, 30, 80, tint("#f9e6bd", 0.55))
    c.land(c.contour(50, 4), "#c39468", "#e2c08c", 0.3, 20)
    for x in c.across(58):
        size = c.chance.uniform(24, 32)
        c.stroke((x, 66 - size), (x + 7, 6), 2.4, tint(BONE, 0.4), 7)
        c.painter.setOpacity((before := c.painter.opacity()) * 0.5)
        paint_svg(c.painter, FIGURES, "tent", QRectF(x - size, 63 - size, size * 2, size))
        c.painter.setOpacity(before)


def _cave(c: Canvas) -> None:
    c.sky("#7a5638", "#a87c4e")
    c.glow(QRectF(0, 0, c.width, 110), "#efc584", 0.8)
    for x in c.across(48):
        c.crack(x, c.chance.uniform(8, 30), 40, 0.3)
    c.teeth("#6d4c32", 17, 13)


def _cave_floor(c: Canvas) -> None:
    c.stones(74, 99, 26, "#8d6e4c")
    c.teeth("#3d2a1c", 9, 9)


def _night(c: Canvas) -> None:
    c.sky("#1f2848", "#56638a")
    c.specks(48, 5, "#ffeeb0", 0.7)
    c.land(c.contour(52, 5), "#3a4468", "#4d5679", 0.4, 18)
    c.wood(64, 19, 21, "#2c3554")


def _dream(c: Canvas) -> None:
    c.sky("#6c5c8c", "#dcb8b0")
    for level, colour in ((20, "#9681a6"), (35, "#b79cb2"), (50, "#d9b8b8")):
        edge = c.contour(level, 4.5, 85)
        c.land(edge, colour, "#e6c6b6", 0, 50)
        for x, y in edge[::2]:
            c.dot(x, y - 2.5, 0.7, tint(BONE, 0.6))
    for x in c.across(84):
        c.spiral(x, c.chance.uniform(14, 34), c.chance.uniform(10, 14), tint("#ffeeb0", 0.8))


def _snow(c: Canvas) -> None:
    c.sky("#9fb2bf", "#e2e4de")
    c.peaks(38, 20, "#a9b8c3", "#dfe4e2", "#fbf8ef")
    c.wood(64, 18, 23, "#7d9496")


def _storm(c: Canvas) -> None:
    c.sky("#5c5f6b", "#bdb7a0")
    c.clouds(14, 30, 38, tint("#6f717b", 0.6), 1.9)
    c.clouds(2, 12, 30, tint("#45464f", 0.7), 1.9)
    c.land(c.contour(54, 4), "#7d7f74", "#9d9a80", 0.4, 16)


def _wall(c: Canvas) -> None:
    c.sky("#d3ad76", "#e2c592")
    for x in c.across(40):
        colour = c.chance.choice((BONE, BONE, "#c98a45", "#9d7a55"))
        c.glow(QRectF(x - 40, c.chance.uniform(-30, 60), 80, 64), colour, 0.35)
    for x in c.across(62):
        c.crack(x, c.chance.uniform(-5, 30), 70, 0.35)
    for x in c.across(110):
        y = c.chance.uniform(8, 20)
        for index in range(10):
            c.dot(x + index // 2 * 5, y + index % 2 * 5 + c.chance.uniform(-1, 1), 1.4, tint(OCHRE, 0.4))


def _grassy(colour: str, stone: str) -> Callable[[Canvas], None]:
    def cover(c: Canvas) -> None:
        c.streaks(70, 98, 22, tint(INK, 0.14), 24)
        c.stones(78, 99, 64, stone)
        c.grass(70, 100, 13, colour)

    return cover


def _bank(c: Canvas) -> None:
    c.stones(91, 100, 20, "#b5aa92")
    c.grass(92, 101, 24, "#55663a", 9)


def _scree(c: Canvas) -> None:
    c.streaks(70, 98, 18, tint(INK, 0.18), 20)
    c.stones(70, 100, 15, "#a89c8a")


def _drifts(c: Canvas) -> None:
    c.streaks(68, 98, 12, tint("#7d9ab0", 0.45), 34)


WALL = Setting(_wall, ("", ""), lambda _: None)
SETTINGS = {
    "steppe": Setting(_steppe, ("#e0c283", "#c39a55"), _grassy("#8a6a2c", "#bfa988")),
    "forest": Setting(_forest, ("#c2bb7c", "#96935a"), _forest_floor, light_strength=0.45),
    "river": Setting(_river, ("#d3bd86", "#b39a62"), _bank, wet=True),
    "lake": Setting(_lake, ("#d9c493", "#b9a06c"), _bank, wet=True, water=("#c9d6c4", "#6c9fac")),
    "mountain": Setting(_mountain, ("#cdbb9a", "#a39073"), _scree),
    "cave": Setting(_cave, ("#b58c5a", "#6d4c32"), _cave_floor, light="#ffdf9e", light_strength=0.5),
    "camp": Setting(_camp, ("#ddb87e", "#b4854e"), _grassy("#85622f", "#b39c7c")),
    "night": Setting(
        _night,
        ("#636a88", "#383c58"),
        _grassy("#232842", "#6a708c"),
        water=("#7486ad", "#34496f"),
        light="#e6d6b4",
        light_strength=0.62,
    ),
    "dream": Setting(
        _dream,
        ("#c6a6b2", "#7f6a94"),
        lambda c: c.streaks(68, 98, 13, tint(BONE, 0.45), 26),
        water=("#b9c2dc", "#6a7fb8"),
        light_strength=0.55,
    ),
    "snow": Setting(
        _snow, ("#f7f4ea", "#d3dde0"), _drifts, weather=lambda c: c.specks(98, 3.6, "#fffdf6", 0.95)
    ),
    "valley": Setting(_valley, ("#d2cc8a", "#a3a660"), _grassy("#5f7038", "#b5aa8c")),
    "marsh": Setting(_marsh, ("#b9b57c", "#8c8c56"), _pools),
    "storm": Setting(
        _storm,
        ("#aaa27c", "#77735a"),
        _grassy("#45482f", "#8d897a"),
        light_strength=0.45,
        weather=Canvas.rain,
    ),
    "wall": WALL,
}


def paint_setting(c: Canvas, setting: Setting, dry: list[QRectF] | None) -> None:
    """With `dry`, something swims: water comes right to the front, except under those boxes."""
    setting.distance(c)
    if not setting.wet and dry is None:
        if setting is not WALL:
            c.land(c.contour(HORIZON + 2, 1.5, 190), *setting.ground, depth=40)
        setting.cover(c)
        return
    c.land(c.contour(HORIZON - 3, 1, 150), *setting.water, depth=38)
    c.streaks(63, 98, 7, tint(BONE, 0.6))
    c.streaks(66, 98, 15, tint("#2b5a73", 0.35))
    if dry is None:
        c.land(c.contour(83, 1.6), *setting.ground, 0.5, 20)
        setting.cover(c)
        return
    for box in dry:
        _shoal(c, box, setting)


def _shoal(c: Canvas, box: QRectF, setting: Setting) -> None:
    """A spit of land under a figure, which runs off the nearer side of the picture."""
    top, bottom = setting.ground if setting is not WALL else SETTINGS["river"].ground
    leftward = box.center().x() < c.width / 2
    edge = []
    for x, y in c.contour(box.bottom() - 7, 0.8, 50):
        beyond = x - box.right() + 6 if leftward else box.left() + 6 - x
        edge.append((x, y + (max(0, beyond) / 4.5) ** 2))
    c.land(edge, top, bottom, 0.5, 20)
