import pytest

from paleo_desktop.files.preferences import Speed
from paleo_desktop.files.settings import SPEED
from paleo_desktop.ui.app.main_window import MainWindow
from tests.ui.screens.driving import click, shown
from tests.ui.screens.fixtures import unpainted  # noqa: F401


@pytest.fixture
def window(qtbot, unpainted):  # noqa: F811
    window = shown(qtbot, MainWindow())
    window.settings._chosen[SPEED.key] = Speed.OFF
    yield window
    window.current_game.close()


@pytest.fixture
def open_editor(window):
    def opened():
        click(window.showing, "My cards")
        return window.page

    return opened


@pytest.fixture
def editor(open_editor):
    return open_editor()
