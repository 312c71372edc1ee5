"""The picture that `paleo screenshot` draws."""

from paleo_desktop import Game, load_box
from paleo_desktop.model.cards import Valley
from paleo_desktop.session.session import Session
from paleo_desktop.ui.app.screenshot import table_png
from paleo_desktop.ui.table.widget import TableWidget


def test_a_screenshot_shows_the_valley_of_its_modules(qapp, monkeypatch):
    walls, grab = [], TableWidget.grab

    def spy(table):
        walls.append(table.table_scene.layout.nodes["wall"].look.args[0])
        return grab(table)

    monkeypatch.setattr(TableWidget, "grab", spy)
    table_png(Session(Game.new(load_box(), modules=["F", "G"], groups=2, seed=1)), 640, 330)
    assert Valley.SNOW in walls[0].args[-1]
