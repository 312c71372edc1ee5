"""Paints the window afresh when the file of a card's picture has been replaced, or the language changed."""

from PySide6.QtWidgets import QWidget

from paleo_desktop.ui.art.cache import clear_every_cache
from paleo_desktop.ui.table.widget import TableWidget
from paleo_desktop.ui.widgets.screen import Screen


def repaint_words(window: QWidget) -> None:
    """Drop every picture with words in it, and lay out each table again in the new language."""
    clear_every_cache()
    for table in window.findChildren(TableWidget):
        table.retranslate()


def repaint_pictures(window: QWidget) -> None:
    """Drop what screens and tables hold of their own. The caches have been cleared already."""
    for widget in window.findChildren(QWidget):
        if isinstance(widget, Screen):
            widget.redraw()
        elif isinstance(widget, TableWidget):
            widget.table_scene.repaint_sprites()
        widget.update()
