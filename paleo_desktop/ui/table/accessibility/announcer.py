"""Works out what a screen reader announces after the table changes."""

from paleo_desktop.session.session import LogEntry
from paleo_desktop.ui.table.accessibility.names import name_of, spoken_note, spoken_prompt
from paleo_desktop.ui.table.context import LayoutContext
from paleo_desktop.ui.table.input.hit_test import Selection
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import Layer
from paleo_desktop.words.i18n import _, pgettext

_ANNOUNCED_KEYS = ("notice text", "modal title", "question", "card help", "answer")


def _log(context: LayoutContext) -> list[LogEntry]:
    replay = context.view_state.replay
    return [entry for entry in context.session.log if not replay or entry.moves <= replay.position]


def _visible_texts(layout: Layout) -> list[str]:
    """Return the prompt, then the text of each notice, dialog and note on the table."""
    context = layout.context
    if replay := context.view_state.replay:
        asked = _("Move {at} of {length}").format(at=replay.position, length=replay.length)
    else:
        asked = spoken_prompt(context) if "prompt" in layout.nodes else context.view_state.talk.prompt
    overlays = [
        node
        for node in layout.nodes.values()
        if node.key in _ANNOUNCED_KEYS or node.layer in (Layer.SPEECH, Layer.NOTE)
    ]
    return [asked, *(spoken_note(context, node) for node in overlays)]


class Announcer:
    """An announcer remembers what was last spoken, so that only changes are announced."""

    def __init__(self, layout: Layout) -> None:
        self._log, self._moves = _log(layout.context), layout.context.session.moves
        self._shown: list[str] = []
        self.asides: list[str] = []  # These are said after the log's next lines.
        self._selection: Selection | None = None

    def news(self, layout: Layout, selection: Selection | None) -> list[str]:
        """Return the sentences for everything that has changed since the last call."""
        context, shown, log = layout.context, _visible_texts(layout), _log(layout.context)
        same = next(
            (index for index, (old, new) in enumerate(zip(self._log, log, strict=False)) if old != new), None
        )
        same = min(len(log), len(self._log)) if same is None else same
        announcements = [entry.line.text for entry in log[same:]]
        if context.session.moves < self._moves:
            announcements.insert(0, pgettext("a screen reader says what happened", "Taken back"))
        elif context.view_state.replay:
            announcements = [
                entry.line.text for entry in log[same:] if entry.moves == context.view_state.replay.position
            ]
        announcements, self.asides = announcements + self.asides, []
        # After a move the prompt is said even if it reads the same: silence would leave a doubt.
        moved = context.session.moves != self._moves
        announcements += [
            text for index, text in enumerate(shown) if text not in self._shown or (moved and not index)
        ]
        if selection and selection is not self._selection:
            instruction = _("Who, or what? Tab goes through them, and Esc backs out.")
            if not selection.asking_who:
                instruction = _("In hand: {thing}. Tab goes to the places for it, and Esc puts it down.")
            announcements.append(instruction.format(thing=name_of(context, selection.hit).rstrip(".")))
        elif self._selection and not selection and not announcements:
            announcements.append(pgettext("a screen reader says what happened", "Put down"))
        self._log, self._moves, self._shown, self._selection = log, context.session.moves, shown, selection
        return announcements
