"""A player at the keyboard: makes any move with Tab, the arrows and Enter, and never touches the mouse."""

from PySide6.QtCore import Qt

from tests.support.mouse import Hands


class Fingers(Hands):
    """Where `Hands` would point, it has the test for the part instead, and tabs until the focus is there."""

    def at(self, wanted, what="that"):
        assert self.find(wanted) is not None, f"nothing on the table stands for {what}"
        return wanted

    def target(self, spot):
        own = lambda part: part.targets[:1] == (spot,)  # noqa: E731
        return own if self.find(own) else self.at(lambda part: spot in part.targets, f"the target {spot}")

    def click(self, wanted):
        for _ in range(len(self.table.keyboard_focus.tab_stops()) + 2):
            if (hit := self.table.keyboard_focus.hit) and wanted(hit.part):
                self.key(Qt.Key.Key_Return)
                return
            self.key(Qt.Key.Key_Tab)
        raise AssertionError("Tab never reaches it")
