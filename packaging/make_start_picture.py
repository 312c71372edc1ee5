"""Paints assets/start.jpg. Run it when the title scene or its figures have changed."""

from PySide6.QtGui import QImage, QPainter

from paleo_desktop.ui.app.startup import application
from paleo_desktop.ui.art.backdrops.start_picture import AREA, PATH
from paleo_desktop.ui.art.backdrops.title_scene import paint_name, paint_title_scene

SCALE = 3  # pixels to a unit of the stage, as on a 4K screen

if __name__ == "__main__":
    application("offscreen")
    image = QImage((AREA.size() * SCALE).toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(SCALE, SCALE)
        painter.translate(-AREA.topLeft())
        paint_title_scene(painter, AREA)
        paint_name(painter, 62, 70, 100)
    if not image.save(str(PATH), quality=78):
        raise SystemExit(f"{PATH} could not be written")
