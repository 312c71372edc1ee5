"""The table as a picture, drawn with no screen."""

from PySide6.QtCore import QBuffer, Qt

from paleo_desktop.files.preferences import Guidance, Preferences, Speed
from paleo_desktop.model.game import Game
from paleo_desktop.session.session import Session
from paleo_desktop.ui.table.widget import TableWidget


def table_png(game: Game, width: int, height: int) -> bytes:
    """Needs a running application."""
    table = TableWidget(Session(game), Preferences(Guidance.LEGAL_MOVES, Speed.OFF))
    table.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    table.setFixedSize(width, height)
    table.show()
    table.finish_animations()
    png = QBuffer()
    table.grab().save(png, "PNG")
    table.close()
    return bytes(png.data().data())
