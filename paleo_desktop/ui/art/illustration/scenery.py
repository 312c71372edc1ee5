"""What each setting shows, far and near. It stays softer than the figures that stand in it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from paleo_desktop.ui.art.illustration.figures import FIGURES
from paleo_desktop.ui.art.illustration.strokes import Canvas, Point, tint
from paleo_desktop.ui.art.palette import BONE, INK, OCHRE
from paleo_desktop.ui.art.svg import paint_svg

_GREENS = (
    ("#b4c88c", "#7fa468", "#5c8650"),
    ("#accaa8", "#6f9f80", "#4f8060"),
    ("#cbc884", "#9aa456", "#748844"),
)
_DREAM_SKIES = (
    ("#4c3884", "#8468b0", "#b88cbc"),
    ("#34488c", "#6c74bc", "#a894c8"),
    ("#6c3078", "#a45c9c", "#d08cac"),
)


def _day(c: Canvas, *skies: tuple[str, str]) -> None:
    c.sky(*c.rng.choice(skies))
    c.clouds(8, 30, 80, tint("#fff6e0", 0.7))


def steppe(c: Canvas) -> None:
    _day(c, ("#e3a552", "#fbe7b0"), ("#8fbcc4", "#f8e6b4"), ("#d9b47c", "#fcecc0"))
    c.land(c.contour(48, 5), "#b8917a", "#e8c88e", 0.3, 22)
    c.land(c.contour(57, 3, 170), "#c2923e", "#e2b964", 0.35, 14)


def forest(c: Canvas) -> None:
    far, middle, near = c.rng.choice(_GREENS)
    c.sky("#cfdca0", "#f8efb8")
    c.wood(60, 44, 15, far)
    c.land(c.contour(55, 1), far, middle, 0, 14)
    c.wood(66, 60, 30, middle)
    c.shafts("#fff8cc", 0.55)
    c.wood(68, 17, 24, near)


def forest_floor(c: Canvas) -> None:
    if c.width > 120:
        c.pine(c.rng.uniform(-6, 4), 90, 108, "#2f5238")
        c.pine(c.width - c.rng.uniform(-6, 4), 86, 98, "#35593a")
    c.grass(72, 100, 17, "#3f5a2c")
    c.stones(80, 99, 70, "#a79a78")


def river(c: Canvas) -> None:
    _day(c, ("#86bccb", "#f4ecc4"), ("#b4cfb4", "#fbeab8"), ("#e6b884", "#fbeec8"))
    c.land(c.contour(41, 6), "#8fae8c", "#d3d8a0", 0.3, 22)
    c.wood(55, 20, 17, "#5f8758")
    c.land(c.contour(54, 1.5), "#93a650", "#c9bc70", 0.3, 10)


def lake(c: Canvas) -> None:
    _day(c, ("#e8a67c", "#fce9c0"), ("#8cb6d2", "#f6e8cc"))
    c.peaks(40, 24, "#8f8fa8", "#e0d2bc")
    c.wood(59, 11, 8, "#587c6c")


def mountain(c: Canvas) -> None:
    _day(c, ("#7fa9c8", "#f1e6c8"), ("#dba878", "#f8e6c0"), ("#a9a2c0", "#f6e0c4"))
    c.peaks(30, 6, "#857f8e", "#dccbb0")
    c.land(c.contour(58, 4, 90), "#8d8272", "#c4b08c", 0.4, 16)


def valley(c: Canvas) -> None:
    _day(c, ("#8cc0d0", "#f8eec4"), ("#c4d6ac", "#fcecb8"))
    c.peaks(40, 26, "#9c9fb0", "#e6dcb8")
    for side, colours in ((0, ("#8aab58", "#cfd084")), (c.width, ("#6c964e", "#bcc674"))):
        reach = c.width * 0.62
        edge = [(x, y + 46 * min(1.2, abs(x - side) / reach) ** 0.8) for x, y in c.contour(24, 1.6, 60)]
        c.land(edge, *colours, 0.4, 46)
        for x, y in c.rng.sample(edge, len(edge) // 6):
            c.pine(x, y + 4, c.rng.uniform(9, 15), "#476e42")


def marsh(c: Canvas) -> None:
    c.sky(*c.rng.choice((("#8fab94", "#ece6b0"), ("#b8b070", "#f2e6b4"))))
    c.wood(57, 17, 10, "#93a884")
    c.clouds(36, 52, 46, tint(BONE, 0.45), 1.3)
    c.land(c.contour(56, 1), "#869a58", "#a9ae68", 0.25, 10)
    c.reeds(60, 65, 24, "#5f7a40")


def pools(c: Canvas) -> None:
    for x in c.across(44):
        y = c.rng.uniform(70, 92)
        c.stroke((x - 28, y), (x + 28, y), 7, QColor("#76aaa4"))
        c.stroke((x - 12, y), (x + 9, y), 0.9, tint(BONE, 0.7))
    c.grass(74, 100, 15, "#55663a", 11)


def camp(c: Canvas) -> None:
    _day(c, ("#d9824a", "#fcdf9c"), ("#c98870", "#fbdca4"), ("#e0a850", "#fce8b4"))
    c.land(c.contour(50, 4), "#ad7656", "#e2b87c", 0.3, 20)
    for x in c.across(84):
        size = c.rng.uniform(24, 32)
        c.stroke((x, 66 - size), (x + 7, 6), 2.4, tint(BONE, 0.4), 7)
        c.painter.setOpacity((before := c.painter.opacity()) * 0.5)
        paint_svg(c.painter, FIGURES, "tent", QRectF(x - size, 63 - size, size * 2, size))
        c.painter.setOpacity(before)


def cave(c: Canvas) -> None:
    c.sky("#7a5638", "#a87c4e")
    c.glow(QRectF(0, 0, c.width, 110), "#efc584", 0.8)
    for x in c.across(48):
        c.crack(x, c.rng.uniform(8, 30), 40, 0.3)
    c.teeth("#6d4c32", 17, 13)


def cave_floor(c: Canvas) -> None:
    c.stones(74, 99, 26, "#8d6e4c")
    c.teeth("#3d2a1c", 9, 9)


def night(c: Canvas) -> None:
    c.sky("#111a40", "#4a5c94")
    c.specks(48, 5, "#ffeeb0", 0.7)
    c.land(c.contour(52, 5), "#3a4468", "#4d5679", 0.4, 18)
    c.wood(64, 19, 21, "#2c3554")


def dream(c: Canvas) -> None:
    top, high, low = c.rng.choice(_DREAM_SKIES)
    c.sky(top, "#f2c4b0")
    for level, colour in ((20, high), (35, low), (50, "#e2b4b8")):
        edge = c.contour(level, 4.5, 85)
        c.land(edge, colour, "#e6c6b6", 0, 50)
        for x, y in edge[::2]:
            c.dot(x, y - 2.5, 0.7, tint(BONE, 0.6))
    for x in c.across(84):
        c.spiral(x, c.rng.uniform(14, 34), c.rng.uniform(10, 14), tint("#ffeeb0", 0.8))


def snow(c: Canvas) -> None:
    c.sky(*c.rng.choice((("#6f9cc4", "#e4ecec"), ("#8c9cc0", "#f6dcd0"), ("#8fa6b8", "#e8eae4"))))
    c.peaks(38, 20, "#8ea6c0", "#dae4ea", "#fbf8ef")
    c.wood(64, 18, 23, "#5c8088")


def storm(c: Canvas) -> None:
    c.sky("#3f465c", "#bdb898")
    c.clouds(14, 30, 38, tint("#6f717b", 0.6), 1.9)
    c.clouds(2, 12, 30, tint("#45464f", 0.7), 1.9)
    c.land(c.contour(54, 4), "#7d7f74", "#9d9a80", 0.4, 16)


def wall(c: Canvas) -> None:
    c.sky("#d3ad76", "#e2c592")
    for x in c.across(40):
        colour = c.rng.choice((BONE, BONE, "#c98a45", "#9d7a55"))
        c.glow(QRectF(x - 40, c.rng.uniform(-30, 60), 80, 64), colour, 0.35)
    for x in c.across(62):
        c.crack(x, c.rng.uniform(-5, 30), 70, 0.35)
    for x in c.across(110):
        y = c.rng.uniform(8, 20)
        for index in range(10):
            c.dot(x + index // 2 * 5, y + index % 2 * 5 + c.rng.uniform(-1, 1), 1.4, tint(OCHRE, 0.4))


def dusk(c: Canvas) -> None:
    _low_sun(c, "#6a3a66", "#f8a850", "#ffe29a")
    c.land(c.contour(52, 4), "#8a4652", "#c0704c", 0, 16)
    c.wood(64, 15, 26, "#63364a")


def dawn(c: Canvas) -> None:
    _low_sun(c, "#8f9cc8", "#ffd2a0", "#fff8d8")
    c.land(c.contour(53, 3), "#b08fa4", "#e8bc9c", 0.2, 14)


def _low_sun(c: Canvas, top: str, bottom: str, sun: str) -> None:
    c.sky(top, bottom)
    x = c.width * c.rng.uniform(0.3, 0.8)
    c.glow(QRectF(x - 60, 6, 120, 80), sun, 0.65)
    c.dot(x, 45, 13, QColor(sun))
    c.clouds(10, 36, 64, tint(bottom, 0.65))


def birchwood(c: Canvas) -> None:
    leaves, shade = c.rng.choice((("#d9b23c", "#b8862c"), ("#a9c256", "#7c9e44")))
    c.sky("#dcd890", "#f4ecbc")
    c.trunks(65, 3, 13, "#c4c08c")
    c.trunks(66, 5, 36, "#f8f2e0", scars=True)
    c.canopy(15, 15, leaves)
    c.canopy(7, 19, shade)


def thicket(c: Canvas) -> None:
    c.sky("#24443f", "#9cb884")
    c.trunks(66, 4, 14, "#587c60")
    c.shafts("#e8f0b0", 0.35)
    c.trunks(68, 9, 46, "#2f4a3c")
    c.canopy(11, 15, "#1f3a30")


def meadow(c: Canvas) -> None:
    _day(c, ("#78b8dc", "#f4f0cc"))
    c.land(c.contour(47, 5), "#8fb8a0", "#cfe0a8", 0.2, 18)
    c.land(c.contour(56, 3, 170), "#84ac4c", "#bcd070", 0.3, 14)


def blossom(c: Canvas) -> None:
    c.grass(70, 100, 17, "#4f7a30")
    for x in c.across(5):
        y = c.rng.uniform(68, 99)
        c.dot(x, y, y / 75, QColor(c.rng.choice((BONE, "#f2c840", "#d9603c"))))


def gorge(c: Canvas) -> None:
    c.sky("#9cbccc", "#f6e4bc")
    c.peaks(40, 28, "#b0a4a8", "#e6d4b8")
    for reach, top, bottom in ((0.42, "#c08c60", "#dcb484"), (0.24, "#8f5a3c", "#b88458")):
        edge: list[Point] = []
        for x, y in c.contour(0, 2, 23):
            inward = min(x, c.width - x) / (c.width * reach)
            edge.append((x, y + (4 if reach > 0.3 else -6) + 70 * min(1.1, max(0, inward)) ** 4))
        c.land(edge, top, bottom, 0.45, 70)


def sea(c: Canvas) -> None:
    _day(c, ("#5f9cc8", "#f4ecd4"), ("#7fa8c0", "#fce0b8"))
    c.clouds(34, 48, 70, tint(BONE, 0.8), 1.3)


def ice_field(c: Canvas) -> None:
    _low_sun(c, "#6f9cc8", "#fbe0cc", "#fffbe8")
    c.land(c.contour(57, 1.5, 40), "#a9cce0", "#dcecf2", 0.2, 8)


def aurora(c: Canvas) -> None:
    c.sky("#0c1636", "#24506c")
    c.specks(48, 8, "#ffeeb0", 0.6)
    c.curtain(30, "#b070d8")
    c.curtain(44, "#5cf0a8")
    c.wood(65, 17, 15, "#142c40")


def frost(c: Canvas) -> None:
    c.sky("#0e1634", "#4a6494")
    c.specks(44, 6, "#e6f0ff", 0.7)
    c.peaks(44, 28, "#5c74a8", "#7c94c0", "#b4c8e4")


def blizzard(c: Canvas) -> None:
    c.sky("#8496ac", "#e6ecee")
    c.wood(65, 26, 30, "#b8c6d0")


def driven_snow(c: Canvas) -> None:
    c.streaks(4, 98, 6, tint("#ffffff", 0.75), 44)
    c.specks(98, 3.6, "#ffffff", 1)


def blaze(c: Canvas) -> None:
    c.sky("#4a2420", "#f0923c")
    c.clouds(4, 26, 36, tint("#33201e", 0.55), 1.9)
    c.land(c.contour(55, 3), "#7a3420", "#b45c2c", 0.3, 14)


def mist(c: Canvas) -> None:
    for x in c.across(46):
        c.glow(QRectF(x - 56, c.rng.uniform(62, 84), 112, 28), "#f8f4ec", 0.6)


def grassy(colour: str, stone: str) -> Callable[[Canvas], None]:
    def cover(c: Canvas) -> None:
        c.streaks(70, 98, 22, tint(INK, 0.14), 24)
        c.stones(78, 99, 64, stone)
        c.grass(70, 100, 16, colour)

    return cover


def bank(c: Canvas) -> None:
    c.stones(91, 100, 20, "#b5aa92")
    c.grass(92, 101, 24, "#55663a", 9)


def scree(c: Canvas) -> None:
    c.streaks(70, 98, 18, tint(INK, 0.18), 20)
    c.stones(70, 100, 15, "#a89c8a")


def drifts(c: Canvas) -> None:
    c.streaks(68, 98, 12, tint("#7d9ab0", 0.45), 34)
