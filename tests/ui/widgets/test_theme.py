from collections import Counter

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QLineEdit,
    QMenu,
    QMenuBar,
    QMessageBox,
    QPushButton,
    QToolTip,
)

from tests.ui.screens.driving import contrast, shown

WORDS = "MMM HHH lll"


def legibility(widget) -> float:
    """The contrast, as drawn, between its ground and its boldest mark, leaving out the border."""
    image = widget.grab(widget.rect().adjusted(4, 4, -4, -4)).toImage()
    pixels = Counter(image.pixel(x, y) for x in range(image.width()) for y in range(image.height()))
    ground = QColor(pixels.most_common(1)[0][0])
    return max(contrast(ground, QColor(pixel)) for pixel in pixels)


@pytest.mark.qt_log_ignore("This plugin does not support raise")
@pytest.mark.parametrize(
    ("scheme", "colour"), [(Qt.ColorScheme.Light, "white"), (Qt.ColorScheme.Dark, "black")]
)
def test_a_live_switch_of_the_system_theme_leaves_everything_readable(qtbot, qapp, scheme, colour):
    field = shown(qtbot, QLineEdit(WORDS), (200, 40))
    ours = qapp.palette()
    # The worst that a platform could do: announce a switch, then make every role one colour.
    qapp.styleHints().colorSchemeChanged.emit(scheme)
    system = QPalette()
    for role in set(QPalette.ColorRole) - {QPalette.ColorRole.NColorRoles}:
        system.setColor(role, QColor(colour))
    qapp.setPalette(system)
    QToolTip.setPalette(system)
    qtbot.waitUntil(lambda: qapp.palette() == ours)

    dialog = QMessageBox(
        QMessageBox.Icon.NoIcon, "", f"{WORDS}\n{WORDS}", QMessageBox.StandardButton.Ok, field
    )
    menu = QMenu(field)
    menu.addAction(WORDS)
    menu.adjustSize()
    QToolTip.showText(field.mapToGlobal(QPoint()), WORDS, field)
    tip = next(widget for widget in QApplication.topLevelWidgets() if widget.inherits("QTipLabel"))
    bar = QMenuBar(field)
    bar.setNativeMenuBar(False)
    bar.addMenu(WORDS)
    bar.resize(200, 24)
    assert min(map(legibility, (tip, field, menu, bar))) >= 4.5
    QToolTip.hideText()
    dialog.grab()
    label = dialog.findChild(QLabel, "qt_msgbox_label")
    assert min(map(legibility, (label, dialog.findChild(QPushButton)))) >= 4.5
