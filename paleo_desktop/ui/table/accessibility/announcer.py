"""What a screen reader announces: all that is new on the table since it last spoke."""

from paleo_desktop.session.session import LogEntry
from paleo_desktop.ui.table.accessibility.names import name_of
from paleo_desktop.ui.table.context import LayoutContext
from paleo_desktop.ui.table.input.hit_test import Hand
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import Layer
from paleo_desktop.words.i18n import _
from paleo_desktop.words.input_mode import InputMode
from paleo_desktop.words.table.labels import prompt

_READ_OUT = ("notice text", "sheet title", "question", "reading")


def _log(sight: LayoutContext) -> list[LogEntry]:
    replay = sight.focus.replay
    return [entry for entry in sight.session.log if not replay or entry.moves <= replay.at]


def _on_show(layout: Layout) -> list[str]:
    """The prompt, and whatever is said or asked over the table."""
    sight = layout.sight
    if replay := sight.focus.replay:
        asked = _("Move {at} of {length}").format(at=replay.at, length=replay.length)
    else:
        asked = prompt(sight.view, sight.referee.legal, InputMode.KEYS) if "prompt" in layout.things else ""
    laid = [thing for thing in layout.things.values() if thing.key in _READ_OUT or thing.layer == Layer.NOTE]
    return [asked, *(thing.body.name for thing in laid)]


class Announcer:
    def __init__(self, layout: Layout) -> None:
        self._log, self._moves = _log(layout.sight), layout.sight.session.moves
        self._shown: list[str] = []
        self._hand: Hand | None = None

    def news(self, layout: Layout, hand: Hand | None) -> list[str]:
        sight, shown, log = layout.sight, _on_show(layout), _log(layout.sight)
        same = next(
            (at for at, (old, new) in enumerate(zip(self._log, log, strict=False)) if old != new), None
        )
        same = min(len(log), len(self._log)) if same is None else same
        said = [entry.line.text for entry in log[same:]]
        if sight.session.moves < self._moves:
            said.insert(0, _("Taken back"))
        elif sight.focus.replay:
            said = [entry.line.text for entry in log[same:] if entry.moves == sight.focus.replay.at]
        # After a move the prompt is said even if it reads the same: silence would leave a doubt.
        moved = sight.session.moves != self._moves
        said += [text for at, text in enumerate(shown) if text not in self._shown or (moved and not at)]
        if hand and hand is not self._hand:
            held = _("Who, or what? Tab goes through them, and Esc backs out.")
            if not hand.asking_who:
                held = _("In hand: {thing}. Tab goes to the places for it, and Esc puts it down.")
            said.append(held.format(thing=name_of(sight, hand.hit).rstrip(".")))
        elif self._hand and not hand and not said:
            said.append(_("Put down"))
        self._log, self._moves, self._shown, self._hand = log, sight.session.moves, shown, hand
        return said
