"""What a screen reader announces: all that is new on the table since it last spoke."""

from paleo_desktop.session.session import LogEntry
from paleo_desktop.ui.table.accessibility.names import name_of
from paleo_desktop.ui.table.context import LayoutContext
from paleo_desktop.ui.table.input.hit_test import Selection
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import Layer
from paleo_desktop.words.i18n import _
from paleo_desktop.words.input_mode import InputMode
from paleo_desktop.words.table.labels import prompt

_READ_OUT = ("notice text", "sheet title", "question", "reading")


def _log(context: LayoutContext) -> list[LogEntry]:
    replay = context.focus.replay
    return [entry for entry in context.session.log if not replay or entry.moves <= replay.position]


def _on_show(layout: Layout) -> list[str]:
    """The prompt, and whatever is said or asked over the table."""
    context = layout.context
    if replay := context.focus.replay:
        asked = _("Move {at} of {length}").format(at=replay.position, length=replay.length)
    else:
        asked = (
            prompt(context.view, context.referee.legal, InputMode.KEYS) if "prompt" in layout.nodes else ""
        )
    laid = [node for node in layout.nodes.values() if node.key in _READ_OUT or node.layer == Layer.NOTE]
    return [asked, *(node.body.name for node in laid)]


class Announcer:
    def __init__(self, layout: Layout) -> None:
        self._log, self._moves = _log(layout.context), layout.context.session.moves
        self._shown: list[str] = []
        self._selection: Selection | None = None

    def news(self, layout: Layout, selection: Selection | None) -> list[str]:
        context, shown, log = layout.context, _on_show(layout), _log(layout.context)
        same = next(
            (at for at, (old, new) in enumerate(zip(self._log, log, strict=False)) if old != new), None
        )
        same = min(len(log), len(self._log)) if same is None else same
        said = [entry.line.text for entry in log[same:]]
        if context.session.moves < self._moves:
            said.insert(0, _("Taken back"))
        elif context.focus.replay:
            said = [entry.line.text for entry in log[same:] if entry.moves == context.focus.replay.position]
        # After a move the prompt is said even if it reads the same: silence would leave a doubt.
        moved = context.session.moves != self._moves
        said += [text for at, text in enumerate(shown) if text not in self._shown or (moved and not at)]
        if selection and selection is not self._selection:
            held = _("Who, or what? Tab goes through them, and Esc backs out.")
            if not selection.asking_who:
                held = _("In hand: {thing}. Tab goes to the places for it, and Esc puts it down.")
            said.append(held.format(thing=name_of(context, selection.hit).rstrip(".")))
        elif self._selection and not selection and not said:
            said.append(_("Put down"))
        self._log, self._moves, self._shown, self._selection = log, context.session.moves, shown, selection
        return said
