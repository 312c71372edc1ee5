"""Paints the large features of the table's scenery: mountains, rivers, crags and distant animals."""

from math import ceil, sin

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from paleo_desktop.ui.art.illustration.placement import HEIGHT
from paleo_desktop.ui.art.illustration.strokes import Canvas, Point, path_through, tint
from paleo_desktop.ui.art.svg import paint_svg, svg_aspect


def jagged(canvas: Canvas, corners: list[Point], roughness: float = 0.14, depth: int = 3) -> list[Point]:
    """Return the line through `corners`, roughened to look like rock."""
    for _ in range(depth):
        broken = corners[:1]
        for x, y in corners[1:]:
            last_x, last_y = broken[-1]
            out = canvas.rng.uniform(-roughness, roughness)
            broken += [((x + last_x) / 2 + (y - last_y) * out, (y + last_y) / 2 - (x - last_x) * out), (x, y)]
        corners = broken
    return corners


def mountain(canvas: Canvas, summit: Point, foot: float, lit: str, shade: str, haze: str, snow: str) -> None:
    """Paint a mountain that is lit from the left and fades into haze at its foot."""
    (x, y), uniform = summit, canvas.rng.uniform
    tall = foot - y
    left = jagged(canvas, [summit, (x - tall * uniform(0.4, 0.6), y + tall / 2), (x - tall * 1.5, foot)])
    right = jagged(canvas, [summit, (x + tall * uniform(0.45, 0.7), y + tall / 2), (x + tall * 1.5, foot)])
    spine = jagged(
        canvas,
        [summit, (x - tall * 0.08, y + tall * 0.3), (x + tall * 0.2, y + tall * 0.6), (x, foot)],
        0.3,
        2,
    )
    canvas.fill(path_through(left[::-1] + right), lit, haze, y + tall * 0.4, foot)
    canvas.fill(path_through(spine[::-1] + right), shade, haze, y + tall * 0.4, foot)
    for side, middle, alpha in ((left, spine[:6], 0.95), (right, spine[:6], 0.42)):
        (start_x, start_y), (end_x, end_y) = side[6], middle[-1]
        hem = [
            (
                start_x + (end_x - start_x) * step / 6,
                start_y + (end_y - start_y) * step / 6 - tall * uniform(0.04, 0.15) * (step % 2),
            )
            for step in range(1, 6)
        ]
        canvas.painter.fillPath(path_through(side[:7] + hem + middle[::-1]), tint(snow, alpha))


def river(canvas: Canvas, x: float, top: float, sway: float, colours: tuple[str, str, str]) -> None:
    """Paint a river winding from `top` to the front edge, in colours for its bank, far and near water."""
    bank, far, near = colours
    shares = [step / 40 for step in range(42)]
    course = [(x + sway * (0.2 + s) * sin(9.5 * s**0.62), top + (HEIGHT - top) * s, s) for s in shares]
    for more, upper, lower in ((1.25, bank, bank), (1.0, far, near)):
        left, right = (
            [(at + side * more * sway * (0.06 + 0.8 * s**1.3), y) for at, y, s in course] for side in (-1, 1)
        )
        canvas.fill(path_through(left + right[::-1]), upper, lower, top, HEIGHT)
    for at, y, share in course[8::2]:
        middle, half = at + sway * share * canvas.rng.uniform(-0.4, 0.4), sway * share * 0.2
        canvas.stroke((middle - half, y), (middle + half, y), 0.35, tint(far, 0.8))


def stand(canvas: Canvas, name: str, x: float, foot: float, height: float, flip: bool = False) -> None:
    """Paint a figure in its own colours, standing at (`x`, `foot`)."""
    width = height * svg_aspect("figures", name)
    paint_svg(canvas.painter, "figures", name, QRectF(x - width / 2, foot - height, width, height), flip=flip)


def silhouette(
    canvas: Canvas, name: str, x: float, foot: float, height: float, colour: str, flip: bool = False
) -> None:
    """Paint a figure in one colour, standing at (`x`, `foot`)."""
    width, ratio = height * svg_aspect("figures", name), abs(canvas.painter.deviceTransform().m22())
    image = QImage(ceil(width * ratio), ceil(height * ratio), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_svg(painter, "figures", name, QRectF(image.rect()), flip=flip)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), QColor(colour))
    canvas.painter.drawImage(QRectF(x - width / 2, foot - height, width, height), image)


def birds(canvas: Canvas, x: float, y: float, size: float, colour: str) -> None:
    for across, down in ((0, 0), (3.2, -1.4), (2.6, 2), (6, -2.6), (5.8, 3.2)):
        at, level = x + across * size, y + down * size
        for side in (-1, 1):
            canvas.stroke(
                (at, level), (at + side * size, level - size / 2), size / 4, QColor(colour), side / 3
            )
