"""Makes the start screen's first frame. Run it when the title scene or its figures have changed:

python -m paleo_desktop.ui.app.poster
"""

from PySide6.QtGui import QImage, QPainter

from paleo_desktop.ui.app.startup import application
from paleo_desktop.ui.screens.start import POSTER, StartScreen
from paleo_desktop.ui.widgets.screen import STAGE

if __name__ == "__main__":
    application("offscreen")
    image = QImage(STAGE.size().toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        StartScreen().paint_backdrop(painter, STAGE)
    if not image.save(str(POSTER), quality=82):
        raise SystemExit(f"{POSTER} could not be written")
