"""Gives Qt's own widgets one fixed look, whatever the system's theme is or becomes."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication, QToolTip

from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, INK, PARCHMENT, SHADE
from paleo_desktop.ui.art.text import font

STONE = "#57402d"
EDGE = "#8f7650"
_FAINT_INK = "#66523c"
_DISABLED = "#9a8a73"

_Role = QPalette.ColorRole
_COLOURS = {
    INK: (_Role.Window, _Role.Text, _Role.HighlightedText),
    BONE: (_Role.WindowText, _Role.ButtonText, _Role.ToolTipText, _Role.BrightText),
    PARCHMENT: (_Role.Base,),
    DIM: (_Role.AlternateBase,),
    SHADE: (_Role.ToolTipBase, _Role.Dark, _Role.Shadow),
    STONE: (_Role.Button, _Role.Mid),
    EDGE: (_Role.Light, _Role.Midlight),
    GOLD: (_Role.Highlight, _Role.Accent, _Role.Link, _Role.LinkVisited),
    _FAINT_INK: (_Role.PlaceholderText,),
}
# Platforms keep palettes of their own for these classes, which only a style sheet overrules.
_STYLE_SHEET = f"""
QToolTip {{ color: {BONE}; background: {SHADE}; border: 1px solid {GOLD}; padding: 4px 6px; }}
QDialog, QMenu {{ color: {BONE}; background: {INK}; }}
QDialog QLabel {{ color: {BONE}; }}
QDialog QPushButton {{
    color: {BONE}; background: {STONE}; border: 1px solid {EDGE}; border-radius: 5px; padding: 6px 18px;
}}
QDialog QPushButton:focus {{ border: 2px solid {GOLD}; }}
QFileDialog QToolButton {{ background: {DIM}; border: 1px solid {EDGE}; border-radius: 4px; padding: 3px; }}
QFileDialog QToolButton:checked {{ background: {GOLD}; }}
QMenuBar {{ color: {DIM}; background: {SHADE}; font-size: 14px; border: none; padding: 0 4px; }}
QMenuBar::item {{ background: transparent; padding: 1px 10px; }}
QMenuBar::item:selected, QMenuBar::item:pressed {{ color: {INK}; background: {GOLD}; }}
QMenu {{ border: 1px solid {EDGE}; padding: 4px; }}
QMenu::item {{ padding: 5px 22px 5px 14px; }}
QMenu::separator {{ height: 1px; background: {STONE}; margin: 4px 8px; }}
QMenu::item:selected {{ color: {INK}; background: {GOLD}; }}
QMenu::item:disabled {{ color: {_DISABLED}; }}
QLineEdit {{
    color: {INK}; background: {PARCHMENT}; placeholder-text-color: {_FAINT_INK};
    selection-color: {BONE}; selection-background-color: {STONE};
    border: 2px solid {EDGE}; border-radius: 6px;
}}
QLineEdit:focus {{ background: #fffaea; border: 3px solid {GOLD}; }}
"""


def apply_theme(app: QApplication) -> None:
    if app.styleSheet() == _STYLE_SHEET:
        return
    app.setStyle("Fusion")
    app.setFont(font(15))
    app.setWindowIcon(app_icon())
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark)  # for the title bar
    _set_palette()
    app.setStyleSheet(_STYLE_SHEET)
    # Queued, because Qt resets its palettes just after it announces the switch.
    app.styleHints().colorSchemeChanged.connect(_set_palette, Qt.ConnectionType.QueuedConnection)


def app_icon() -> QIcon:
    largest = QPixmap(256, 256)
    largest.fill(Qt.GlobalColor.transparent)
    with QPainter(largest) as painter:
        paint_icon(painter, "app", QRectF(largest.rect()))
    icon = QIcon(largest)
    for side in (16, 32, 48, 128):
        icon.addPixmap(largest.scaledToWidth(side, Qt.TransformationMode.SmoothTransformation))
    return icon


def _set_palette() -> None:
    palette = QPalette()
    for colour, roles in _COLOURS.items():
        for role in roles:
            palette.setColor(role, QColor(colour))
    for role in (_Role.WindowText, _Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(_DISABLED))
    QApplication.setPalette(palette)
    QToolTip.setPalette(palette)
    QToolTip.setFont(font(14))
