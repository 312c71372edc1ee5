"""Applies a language to the running application: our words, Qt's own, and the form of dates and numbers."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from paleo_desktop.words.catalogue import ENGLISH
from paleo_desktop.words.i18n import set_language

_TRANSLATOR = "qtbase"


def apply_language(code: str) -> None:
    """Use one of `LANGUAGES` for all that is made from now on. It needs a running application."""
    set_language(code)
    QLocale.setDefault(_locale_for(code))
    app = QCoreApplication.instance()
    assert app is not None
    translator = app.findChild(QTranslator, _TRANSLATOR)
    if translator:
        app.removeTranslator(translator)
    if code != ENGLISH:
        translator = translator or QTranslator(app)
        translator.setObjectName(_TRANSLATOR)
        if translator.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            app.installTranslator(translator)


def _locale_for(code: str) -> QLocale:
    """Return the system's locale if it is of this language, since it has the player's own kind of clock."""
    system, usual = QLocale.system(), QLocale(code)
    spoken = QLocale.Language.English if system.language() == QLocale.Language.C else system.language()
    return system if spoken == usual.language() else usual
