from paleo_desktop.files.preferences import Speed
from paleo_desktop.files.settings import SPEED
from paleo_desktop.ui.app.main_window import MainWindow
from paleo_desktop.ui.art.illustration.custom_picture import shown_pictures
from tests.files.own import MODULE, png, put
from tests.ui.editor.driving import keys
from tests.ui.screens.driving import click, shown


def test_a_replaced_picture_shows_on_the_table_and_in_the_editor_behind_it(qtbot, home):
    def has(colour):
        pixels = window.grab().toImage()
        return bytes(reversed(colour)).join([b"\xff"] * 30) in bytes(pixels.constBits())

    first, second = b"\x10\xc0\x20", b"\x30\x20\xf0"
    put(home.cards, "k/set.toml", MODULE)
    put(home.cards, "k/seal.png", png(colour=first))
    window = shown(qtbot, MainWindow(), (900, 480))
    window.settings._chosen[SPEED.key] = Speed.OFF
    editor = window.pages.editor.show()
    click(editor.showing, "Edit")
    keys("PgDown", "PgDown")
    assert has(first)
    click(editor.showing, "Try this card")
    assert has(first)
    put(home.cards, "k/seal.png", png(colour=second))
    shown_pictures()._timer.timeout.emit()
    assert has(second) and not has(first)
    editor.showing.escaped.emit()
    assert has(second) and not has(first)
    window.current_game.close()
