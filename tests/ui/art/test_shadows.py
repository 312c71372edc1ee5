import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from paleo_desktop.ui.art import shadows


def alphas(paint, ratio, size, radius, depth):
    """How dark each pixel is once a card has been laid on its shadow."""
    image = QImage(260, 220, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    rect = QRectF(30 / ratio, 30 / ratio, size[0] / ratio, size[1] / ratio)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(ratio, ratio)
        paint(painter, rect, radius, depth)
        painter.setBrush("white")
        painter.drawRoundedRect(rect, radius, radius)
    return [pixel >> 24 for pixel in image.constBits().cast("I")]


@pytest.mark.parametrize("ratio", [0.8, 1, 1.3, 2.7])
@pytest.mark.parametrize(
    ("size", "radius", "depth"), [((200, 160), 11, 6), ((190, 60), 7, 3), ((12, 9), 4, 5)]
)
def test_a_stretched_shadow_looks_like_one_painted_layer_by_layer(qapp, ratio, size, radius, depth):
    stretched = alphas(shadows.paint_shadow, ratio, size, radius, depth)
    layered = alphas(shadows._paint_layers, ratio, size, radius, depth)
    assert any(0 < alpha < 255 for alpha in layered)
    assert max(abs(one - other) for one, other in zip(stretched, layered, strict=True)) <= 3
