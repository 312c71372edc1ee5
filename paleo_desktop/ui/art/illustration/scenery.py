"""Paints the distance and the ground cover of each setting, softer than the figures in front."""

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


def _day(canvas: Canvas, *skies: tuple[str, str]) -> None:
    canvas.sky(*canvas.rng.choice(skies))
    canvas.clouds(8, 30, 80, tint("#fff6e0", 0.7))


def steppe(canvas: Canvas) -> None:
    _day(canvas, ("#e3a552", "#fbe7b0"), ("#8fbcc4", "#f8e6b4"), ("#d9b47c", "#fcecc0"))
    canvas.land(canvas.contour(48, 5), "#b8917a", "#e8c88e", 0.3, 22)
    canvas.land(canvas.contour(57, 3, 170), "#c2923e", "#e2b964", 0.35, 14)


def forest(canvas: Canvas) -> None:
    far, middle, near = canvas.rng.choice(_GREENS)
    canvas.sky("#cfdca0", "#f8efb8")
    canvas.wood(60, 44, 15, far)
    canvas.land(canvas.contour(55, 1), far, middle, 0, 14)
    canvas.wood(66, 60, 30, middle)
    canvas.shafts("#fff8cc", 0.55)
    canvas.wood(68, 17, 24, near)


def forest_floor(canvas: Canvas) -> None:
    if canvas.width > 120:
        canvas.pine(canvas.rng.uniform(-6, 4), 90, 108, "#2f5238")
        canvas.pine(canvas.width - canvas.rng.uniform(-6, 4), 86, 98, "#35593a")
    canvas.grass(72, 100, 17, "#3f5a2c")
    canvas.stones(80, 99, 70, "#a79a78")


def river(canvas: Canvas) -> None:
    _day(canvas, ("#86bccb", "#f4ecc4"), ("#b4cfb4", "#fbeab8"), ("#e6b884", "#fbeec8"))
    canvas.land(canvas.contour(41, 6), "#8fae8c", "#d3d8a0", 0.3, 22)
    canvas.wood(55, 20, 17, "#5f8758")
    canvas.land(canvas.contour(54, 1.5), "#93a650", "#c9bc70", 0.3, 10)


def lake(canvas: Canvas) -> None:
    _day(canvas, ("#e8a67c", "#fce9c0"), ("#8cb6d2", "#f6e8cc"))
    canvas.peaks(40, 24, "#8f8fa8", "#e0d2bc")
    canvas.wood(59, 11, 8, "#587c6c")


def mountain(canvas: Canvas) -> None:
    _day(canvas, ("#7fa9c8", "#f1e6c8"), ("#dba878", "#f8e6c0"), ("#a9a2c0", "#f6e0c4"))
    canvas.peaks(30, 6, "#857f8e", "#dccbb0")
    canvas.land(canvas.contour(58, 4, 90), "#8d8272", "#c4b08c", 0.4, 16)


def valley(canvas: Canvas) -> None:
    _day(canvas, ("#8cc0d0", "#f8eec4"), ("#c4d6ac", "#fcecb8"))
    canvas.peaks(40, 26, "#9c9fb0", "#e6dcb8")
    for side, colours in ((0, ("#8aab58", "#cfd084")), (canvas.width, ("#6c964e", "#bcc674"))):
        reach = canvas.width * 0.62
        edge = [(x, y + 46 * min(1.2, abs(x - side) / reach) ** 0.8) for x, y in canvas.contour(24, 1.6, 60)]
        canvas.land(edge, *colours, 0.4, 46)
        for x, y in canvas.rng.sample(edge, len(edge) // 6):
            canvas.pine(x, y + 4, canvas.rng.uniform(9, 15), "#476e42")


def marsh(canvas: Canvas) -> None:
    canvas.sky(*canvas.rng.choice((("#8fab94", "#ece6b0"), ("#b8b070", "#f2e6b4"))))
    canvas.wood(57, 17, 10, "#93a884")
    canvas.clouds(36, 52, 46, tint(BONE, 0.45), 1.3)
    canvas.land(canvas.contour(56, 1), "#869a58", "#a9ae68", 0.25, 10)
    canvas.reeds(60, 65, 24, "#5f7a40")


def pools(canvas: Canvas) -> None:
    for x in canvas.across(44):
        y = canvas.rng.uniform(70, 92)
        canvas.stroke((x - 28, y), (x + 28, y), 7, QColor("#76aaa4"))
        canvas.stroke((x - 12, y), (x + 9, y), 0.9, tint(BONE, 0.7))
    canvas.grass(74, 100, 15, "#55663a", 11)


def camp(canvas: Canvas) -> None:
    _day(canvas, ("#d9824a", "#fcdf9c"), ("#c98870", "#fbdca4"), ("#e0a850", "#fce8b4"))
    canvas.land(canvas.contour(50, 4), "#ad7656", "#e2b87c", 0.3, 20)
    for x in canvas.across(84):
        size = canvas.rng.uniform(24, 32)
        canvas.stroke((x, 66 - size), (x + 7, 6), 2.4, tint(BONE, 0.4), 7)
        canvas.painter.setOpacity((before := canvas.painter.opacity()) * 0.5)
        paint_svg(canvas.painter, FIGURES, "tent", QRectF(x - size, 63 - size, size * 2, size))
        canvas.painter.setOpacity(before)


def cave(canvas: Canvas) -> None:
    canvas.sky("#7a5638", "#a87c4e")
    canvas.glow(QRectF(0, 0, canvas.width, 110), "#efc584", 0.8)
    for x in canvas.across(48):
        canvas.crack(x, canvas.rng.uniform(8, 30), 40, 0.3)
    canvas.teeth("#6d4c32", 17, 13)


def cave_floor(canvas: Canvas) -> None:
    canvas.stones(74, 99, 26, "#8d6e4c")
    canvas.teeth("#3d2a1c", 9, 9)


def night(canvas: Canvas) -> None:
    canvas.sky("#111a40", "#4a5c94")
    canvas.specks(48, 5, "#ffeeb0", 0.7)
    canvas.land(canvas.contour(52, 5), "#3a4468", "#4d5679", 0.4, 18)
    canvas.wood(64, 19, 21, "#2c3554")


def dream(canvas: Canvas) -> None:
    top, high, low = canvas.rng.choice(_DREAM_SKIES)
    canvas.sky(top, "#f2c4b0")
    for level, colour in ((20, high), (35, low), (50, "#e2b4b8")):
        edge = canvas.contour(level, 4.5, 85)
        canvas.land(edge, colour, "#e6c6b6", 0, 50)
        for x, y in edge[::2]:
            canvas.dot(x, y - 2.5, 0.7, tint(BONE, 0.6))
    for x in canvas.across(84):
        canvas.spiral(x, canvas.rng.uniform(14, 34), canvas.rng.uniform(10, 14), tint("#ffeeb0", 0.8))


def snow(canvas: Canvas) -> None:
    canvas.sky(*canvas.rng.choice((("#6f9cc4", "#e4ecec"), ("#8c9cc0", "#f6dcd0"), ("#8fa6b8", "#e8eae4"))))
    canvas.peaks(38, 20, "#8ea6c0", "#dae4ea", "#fbf8ef")
    canvas.wood(64, 18, 23, "#5c8088")


def storm(canvas: Canvas) -> None:
    canvas.sky("#3f465c", "#bdb898")
    canvas.clouds(14, 30, 38, tint("#6f717b", 0.6), 1.9)
    canvas.clouds(2, 12, 30, tint("#45464f", 0.7), 1.9)
    canvas.land(canvas.contour(54, 4), "#7d7f74", "#9d9a80", 0.4, 16)


def wall(canvas: Canvas) -> None:
    canvas.sky("#d3ad76", "#e2c592")
    for x in canvas.across(40):
        colour = canvas.rng.choice((BONE, BONE, "#c98a45", "#9d7a55"))
        canvas.glow(QRectF(x - 40, canvas.rng.uniform(-30, 60), 80, 64), colour, 0.35)
    for x in canvas.across(62):
        canvas.crack(x, canvas.rng.uniform(-5, 30), 70, 0.35)
    for x in canvas.across(110):
        y = canvas.rng.uniform(8, 20)
        for index in range(10):
            canvas.dot(
                x + index // 2 * 5, y + index % 2 * 5 + canvas.rng.uniform(-1, 1), 1.4, tint(OCHRE, 0.4)
            )


def dusk(canvas: Canvas) -> None:
    _low_sun(canvas, "#6a3a66", "#f8a850", "#ffe29a")
    canvas.land(canvas.contour(52, 4), "#8a4652", "#c0704c", 0, 16)
    canvas.wood(64, 15, 26, "#63364a")


def dawn(canvas: Canvas) -> None:
    _low_sun(canvas, "#8f9cc8", "#ffd2a0", "#fff8d8")
    canvas.land(canvas.contour(53, 3), "#b08fa4", "#e8bc9c", 0.2, 14)


def _low_sun(canvas: Canvas, top: str, bottom: str, sun: str) -> None:
    canvas.sky(top, bottom)
    x = canvas.width * canvas.rng.uniform(0.3, 0.8)
    canvas.glow(QRectF(x - 60, 6, 120, 80), sun, 0.65)
    canvas.dot(x, 45, 13, QColor(sun))
    canvas.clouds(10, 36, 64, tint(bottom, 0.65))


def birchwood(canvas: Canvas) -> None:
    leaves, shade = canvas.rng.choice((("#d9b23c", "#b8862c"), ("#a9c256", "#7c9e44")))
    canvas.sky("#dcd890", "#f4ecbc")
    canvas.trunks(65, 3, 13, "#c4c08c")
    canvas.trunks(66, 5, 36, "#f8f2e0", scars=True)
    canvas.canopy(15, 15, leaves)
    canvas.canopy(7, 19, shade)


def thicket(canvas: Canvas) -> None:
    canvas.sky("#24443f", "#9cb884")
    canvas.trunks(66, 4, 14, "#587c60")
    canvas.shafts("#e8f0b0", 0.35)
    canvas.trunks(68, 9, 46, "#2f4a3c")
    canvas.canopy(11, 15, "#1f3a30")


def meadow(canvas: Canvas) -> None:
    _day(canvas, ("#78b8dc", "#f4f0cc"))
    canvas.land(canvas.contour(47, 5), "#8fb8a0", "#cfe0a8", 0.2, 18)
    canvas.land(canvas.contour(56, 3, 170), "#84ac4c", "#bcd070", 0.3, 14)


def blossom(canvas: Canvas) -> None:
    canvas.grass(70, 100, 17, "#4f7a30")
    for x in canvas.across(5):
        y = canvas.rng.uniform(68, 99)
        canvas.dot(x, y, y / 75, QColor(canvas.rng.choice((BONE, "#f2c840", "#d9603c"))))


def gorge(canvas: Canvas) -> None:
    canvas.sky("#9cbccc", "#f6e4bc")
    canvas.peaks(40, 28, "#b0a4a8", "#e6d4b8")
    for reach, top, bottom in ((0.42, "#c08c60", "#dcb484"), (0.24, "#8f5a3c", "#b88458")):
        edge: list[Point] = []
        for x, y in canvas.contour(0, 2, 23):
            inward = min(x, canvas.width - x) / (canvas.width * reach)
            edge.append((x, y + (4 if reach > 0.3 else -6) + 70 * min(1.1, max(0, inward)) ** 4))
        canvas.land(edge, top, bottom, 0.45, 70)


def sea(canvas: Canvas) -> None:
    _day(canvas, ("#5f9cc8", "#f4ecd4"), ("#7fa8c0", "#fce0b8"))
    canvas.clouds(34, 48, 70, tint(BONE, 0.8), 1.3)


def ice_field(canvas: Canvas) -> None:
    _low_sun(canvas, "#6f9cc8", "#fbe0cc", "#fffbe8")
    canvas.land(canvas.contour(57, 1.5, 40), "#a9cce0", "#dcecf2", 0.2, 8)


def aurora(canvas: Canvas) -> None:
    canvas.sky("#0c1636", "#24506c")
    canvas.specks(48, 8, "#ffeeb0", 0.6)
    canvas.curtain(30, "#b070d8")
    canvas.curtain(44, "#5cf0a8")
    canvas.wood(65, 17, 15, "#142c40")


def frost(canvas: Canvas) -> None:
    canvas.sky("#0e1634", "#4a6494")
    canvas.specks(44, 6, "#e6f0ff", 0.7)
    canvas.peaks(44, 28, "#5c74a8", "#7c94c0", "#b4c8e4")


def blizzard(canvas: Canvas) -> None:
    canvas.sky("#8496ac", "#e6ecee")
    canvas.wood(65, 26, 30, "#b8c6d0")


def driven_snow(canvas: Canvas) -> None:
    canvas.streaks(4, 98, 6, tint("#ffffff", 0.75), 44)
    canvas.specks(98, 3.6, "#ffffff", 1)


def blaze(canvas: Canvas) -> None:
    canvas.sky("#4a2420", "#f0923c")
    canvas.clouds(4, 26, 36, tint("#33201e", 0.55), 1.9)
    canvas.land(canvas.contour(55, 3), "#7a3420", "#b45c2c", 0.3, 14)


def mist(canvas: Canvas) -> None:
    for x in canvas.across(46):
        canvas.glow(QRectF(x - 56, canvas.rng.uniform(62, 84), 112, 28), "#f8f4ec", 0.6)


def grassy(colour: str, stone: str) -> Callable[[Canvas], None]:
    def cover(canvas: Canvas) -> None:
        canvas.streaks(70, 98, 22, tint(INK, 0.14), 24)
        canvas.stones(78, 99, 64, stone)
        canvas.grass(70, 100, 16, colour)

    return cover


def bank(canvas: Canvas) -> None:
    canvas.stones(91, 100, 20, "#b5aa92")
    canvas.grass(92, 101, 24, "#55663a", 9)


def scree(canvas: Canvas) -> None:
    canvas.streaks(70, 98, 18, tint(INK, 0.18), 20)
    canvas.stones(70, 100, 15, "#a89c8a")


def drifts(canvas: Canvas) -> None:
    canvas.streaks(68, 98, 12, tint("#7d9ab0", 0.45), 34)
