"""A player's hands: makes a move on the table with real mouse events, by dragging or by clicking."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest

from paleo_desktop.files.preferences import Guidance, Preferences, Speed
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.spots import PROMPT, Zone
from paleo_desktop.session.session import Session
from paleo_desktop.ui.table.gestures import source_of
from paleo_desktop.ui.table.nodes import Play, Raise, UiCommand
from paleo_desktop.ui.table.widget import TableWidget
from tests.support.sessions import game_in

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def sit_down(qtbot, game, *, motion=False, size=(1280, 660), **preferences):
    speed = Speed.NORMAL if motion else Speed.OFF
    table = TableWidget(
        Session(game), Preferences(**{"guidance": Guidance.LEGAL_MOVES, "speed": speed, **preferences})
    )
    qtbot.addWidget(table)
    table.resize(*size)
    table.show()
    return Hands(table)


class Hands:
    def __init__(self, table):
        self.table = table

    @property
    def game(self):
        return game_in(self.table.session)

    @property
    def layout(self):
        return self.table.current_layout

    @property
    def said(self):
        tip = self.table.pointer.tooltip
        return " ".join((tip.title, *tip.lines)) if tip else ""

    def swap(self, game):
        """Another game on the same table, which is quicker than a new window."""
        self.table.session._go_back_to(game)
        self.table.controller._went_back()

    @property
    def note(self):
        note = self.table.controller.view_state.note
        return f"{note.title}. {note.text}" if note else ""

    def pixel(self, point):
        return self.table.mapFromScene(point)

    def find(self, wanted):
        """A point where such a part lies uppermost, or else where it is at least not covered by a card."""
        layout, fallback = self.layout, None
        for hit in layout.hits:
            if wanted(hit.part) and (point := layout.point_on(hit)) is not None:
                if layout.under(point)[0].part is hit.part:
                    return self.pixel(point)
                fallback = fallback or self.pixel(point)
        return fallback

    def at(self, wanted, what="that"):
        point = self.find(wanted)
        assert point is not None, f"nothing on the table stands for {what}"
        return point

    def source(self, spot):
        return self.at(lambda part: spot in part.sources, f"the source {spot}")

    def target(self, spot):
        """Its own place, if it has one, before a place that also stands for it."""
        point = self.find(lambda part: part.targets[:1] == (spot,))
        return point or self.at(lambda part: spot in part.targets, f"the target {spot}")

    def button(self, command):
        return self.at(lambda part: part.command == command, command)

    def has_button(self, command):
        return self.find(lambda part: part.command == command) is not None

    def hover(self, point):
        viewport = self.table.viewport()
        # Qt sends no event for a move to where the cursor is, and an earlier test may have left it there.
        if QCursor.pos() == viewport.mapToGlobal(point):
            QTest.mouseMove(viewport, point + QPoint(1, 0))
        QTest.mouseMove(viewport, point)

    def click(self, point, button=LEFT, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.mouseClick(self.table.viewport(), button, modifier, point)

    def press_button(self, command):
        self.click(self.button(command))

    def lift(self, start, end):
        QTest.mousePress(self.table.viewport(), LEFT, pos=start)
        for point in (start + QPoint(14, 14), (start + end) / 2, end):
            self.hover(point)

    def drop(self, point, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.mouseRelease(self.table.viewport(), LEFT, modifier, point)

    def drag(self, start, end):
        self.lift(start, end)
        self.drop(end)

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.table, key, modifier)

    def _bring_forward(self, move):
        if move.verb is Verb.ACT and self.find(lambda part: part.row and move.target in part.targets) is None:
            self.press_button(Raise(move.target.whole_card))

    def _confirm(self, move):
        if self.table.controller.view_state.modals:
            self.press_button(Play(move, confirmed=True))

    def make_by_dragging(self, move):
        if move.source == PROMPT:
            self.press_button(Play(move))
            self._confirm(move)
            return
        self._bring_forward(move)
        self.drag(self.source(source_of(move)), self.target(move.target))
        self._confirm(move)

    def make_by_clicking(self, move):
        if move.source == PROMPT or move.verb is Verb.SLEEP:
            self.press_button(Play(move))
            self._confirm(move)
            return
        self._bring_forward(move)
        before = self.table.session.referee
        places = [lambda: self.source(source_of(move)), lambda: self.target(move.target)]
        # An action is taken by its row; the marker is needed only to say which group takes it.
        for place in places[::-1] if move.source.zone is Zone.MARKER else places:
            if self.table.session.referee is before:
                self.click(place())
                self._confirm(move)

    def make(self, move, *, dragging):
        moments = self.table.table_scene.moments
        if moments.are_due or moments._just_ended:  # A press now would only skip the scene.
            self.table.finish_animations()
        played = len(self.game.history())
        (self.make_by_dragging if dragging else self.make_by_clicking)(move)
        made = [each.move for each in self.game.history()[played : played + 1]]
        way = "dragging" if dragging else "clicking"
        assert made == [move], f"{way} for [{move}] made {[str(each) for each in made]}; it said: {self.said}"

    def whole_amount(self, title):
        return self.at(lambda part: part.name == title and bool(part.sources), f"the button {title!r}")

    def undo(self):
        self.press_button(UiCommand.UNDO)

    def picture(self):
        self.table.finish_animations()
        return self.table.grab().toImage()

    def assert_at_rest(self):
        """Nothing is held, every thing is drawn in its place, and nothing else is drawn."""
        self.table.finish_animations()
        pointer, scene, nodes = self.table.pointer, self.table.table_scene, self.layout.nodes
        assert not pointer.dragging
        assert scene.sprites.keys() == nodes.keys()
        for key, node in nodes.items():
            sprite = scene.sprites[key]
            drawn = (sprite.look, sprite.rect, sprite.item.zValue(), sprite.item.opacity())
            assert drawn == (node.look, node.rect, node.layer, node.opacity), key
        lights = sum(len(sprite.highlights) for sprite in scene.sprites.values())
        focus = len(self.table.keyboard_focus._sprites)
        assert bool(focus) == bool(self.table.keyboard_focus.hit)
        glows = [glow for sprite in scene.sprites.values() for _highlight, glow in sprite._glows]
        sprites = [*scene.sprites.values(), *(glow for glow in glows if glow.item.isVisible())]
        sprites += self.table.keyboard_focus._sprites
        shown = sum(item.isVisible() for item in scene.items())
        items = shown - sum(len(getattr(each, "pieces", ())) for each in sprites)
        assert items == len(nodes) + lights + (pointer.tooltip is not None) + focus
