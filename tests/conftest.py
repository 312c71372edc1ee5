import os
import sys
from tempfile import TemporaryDirectory

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"  # A window in another process follows the system's language.
# For fixtures that are wider than one test, and so are made before `home` is.
_SPARE_HOME = TemporaryDirectory(prefix="paleo-tests-", ignore_cleanup_errors=True)
os.environ["PALEO_HOME"] = _SPARE_HOME.name


def pytest_unconfigure():
    _SPARE_HOME.cleanup()


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test has a profile of its own, under an awkward name, and none touches the user's."""
    from paleo_desktop.files.base.user_dirs import UserDirs

    folder = tmp_path_factory.getbasetemp() / "homes" / os.urandom(6).hex() / "Zoë’s 洞窟"
    monkeypatch.setenv("PALEO_HOME", str(folder))
    return UserDirs.of_user()


@pytest.fixture(autouse=True)
def english():
    """A test that chooses a language leaves English for the next."""
    from paleo_desktop.words.i18n import set_language

    yield
    qt_side = sys.modules.get("paleo_desktop.ui.app.language")
    if qt_side and qt_side.QCoreApplication.instance():
        qt_side.apply_language("en")
    set_language("en")


@pytest.fixture
def qtbot(qtbot):
    """Holds each window until the test ends. The coach's thread would hang if it collected an open one."""
    held, add = [], qtbot.addWidget

    def add_and_hold(widget, **options):
        held.append(widget)
        add(widget, **options)

    qtbot.addWidget = add_and_hold
    return qtbot
