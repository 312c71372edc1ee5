"""Paints assets/start.jpg. Run it when the title scene or its figures have changed."""

from PySide6.QtGui import QImage, QLinearGradient, QPainter

from paleo_desktop.ui.app.startup import application
from paleo_desktop.ui.art.backdrops.cave import SOOT
from paleo_desktop.ui.art.backdrops.start_picture import AREA, PATH
from paleo_desktop.ui.art.backdrops.title_scene import paint_name, paint_title_scene
from paleo_desktop.ui.art.illustration.strokes import tint

SCALE = 3  # pixels to a unit of the stage, as on a 4K screen
FADE = 0.1  # of the picture, at each edge


def fade_edges(painter: QPainter) -> None:
    """Darken the edges to the colour that fills the rest of a very wide or very tall window."""
    dark, clear = tint(SOOT, 1), tint(SOOT, 0)
    for far_corner in (AREA.topRight(), AREA.bottomLeft()):
        shade = QLinearGradient(AREA.topLeft(), far_corner)
        shade.setStops([(0.0, dark), (FADE, clear), (1 - FADE, clear), (1.0, dark)])
        painter.fillRect(AREA, shade)


if __name__ == "__main__":
    application("offscreen")
    image = QImage((AREA.size() * SCALE).toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(SCALE, SCALE)
        painter.translate(-AREA.topLeft())
        paint_title_scene(painter, AREA)
        paint_name(painter, 62, 70, 100)
        fade_edges(painter)
    if not image.save(str(PATH), quality=78):
        raise SystemExit(f"{PATH} could not be written")
