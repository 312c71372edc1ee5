"""The bar across the table: the day, what is being decided, and the buttons."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from paleo_desktop.model.moves import Verb
from paleo_desktop.model.spots import PROMPT
from paleo_desktop.model.view import Ask, FinaleStage, View
from paleo_desktop.ui.art.controls import button_width, paint_button, paint_panel
from paleo_desktop.ui.art.looks import look, uncached
from paleo_desktop.ui.art.palette import BONE, GOLD
from paleo_desktop.ui.art.text import paint_text, text_width
from paleo_desktop.ui.table.boards.daylight import DIAL
from paleo_desktop.ui.table.boards.tonight import has_outlook, outlook_node
from paleo_desktop.ui.table.boards.tray import paint_dice
from paleo_desktop.ui.table.context import LayoutContext, button
from paleo_desktop.ui.table.nodes import Command, Layer, Node, Part, Play, Tip, UiCommand, scenery
from paleo_desktop.words.glossary import explain
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.table.labels import button_label
from paleo_desktop.words.table.prompt import prompt
from paleo_desktop.words.table.screen_reader import dice_name
from paleo_desktop.words.table.upkeep import outlook_line
from paleo_desktop.words.table.valley import is_night

_WIDEST_OUTLOOK = 184


def _buttons(context: LayoutContext) -> Iterator[tuple[str, Command, bool]]:
    """Yield the buttons from the right, each with whether the prompt asks for it."""
    yield pgettext("button in the table's bar", "Menu"), UiCommand.MENU, False
    if context.view_state.journal:
        yield pgettext("button in the table's bar", "Journal"), UiCommand.JOURNAL, False
    yield pgettext("button in the table's bar", "Log"), UiCommand.LOG, False
    yield pgettext("button in the table's bar", "Redo"), UiCommand.REDO, False
    yield pgettext("button in the table's bar", "Undo"), UiCommand.UNDO, False
    if context.referee.legal and not context.view_state.in_a_lesson:
        yield (
            pgettext("button in the table's bar", "Hint…")
            if context.view_state.thinking
            else pgettext("button in the table's bar", "Hint"),
            UiCommand.HINT,
            False,
        )
    # The golden button is always the nearest to Hint, so that a click from habit never gives up.
    yield from sorted(_move_buttons(context), key=lambda each: not each[2])


def _move_buttons(context: LayoutContext) -> Iterator[tuple[str, Command, bool]]:
    legal, note = context.referee.legal, context.view_state.note
    if (talk := context.view_state.talk).button:
        yield *talk.button, talk.asks
    for move in reversed(legal if context.asks_for_moves else ()):
        if move.source == PROMPT or move.verb in (Verb.FEED, Verb.GO_ON):
            declines = move.verb in (Verb.GIVE_UP, Verb.FINISH) and len(legal) > 1
            asked = note is None or note.only is None or move in note.only
            yield button_label(context.view, move), Play(move), asked and not declines


def _is_idle(context: LayoutContext, command: Command) -> bool:
    if command is UiCommand.UNDO:
        return not context.session.moves
    return command is UiCommand.REDO and not context.session.has_undone_moves


def _paint_idle_button(painter: QPainter, rect: QRectF, label: str) -> None:
    painter.save()
    painter.setOpacity(0.3)
    paint_button(painter, rect, label)
    painter.restore()


@uncached
def _paint_prompt(painter: QPainter, rect: QRectF, text: str, size: float) -> None:
    paint_text(painter, rect, text, size, BONE, wrap=True, smallest=12)


def _shows_the_roll(view: View) -> bool:
    """Return whether the dice lie in the bar, and not in the tray. A finale's leave when it has ended."""
    action = view.under_way.action if view.under_way else None
    is_fresh = view.finale is not FinaleStage.AT_DAWN or (action and action.needs.dice)
    return bool(view.dice and is_fresh) and view.decision.ask is not Ask.ROLLED


def bar_and_day(context: LayoutContext) -> tuple[Node, Node]:
    view, rect = context.view, context.geometry.prompt
    when = _("Night {day}") if is_night(view) else _("Day {day}")
    when = when.format(day=view.day)
    day = QRectF(
        rect.x() + DIAL + 14, rect.y(), text_width(when, 18, bold=True, serif=True) + 2, rect.height()
    )
    bar = scenery("prompt bar", look(paint_panel, 175), rect, Layer.BOARD)
    return bar, scenery("day", look(paint_text, when, 18, GOLD, bold=True, serif=True), day)


def build_nodes(context: LayoutContext) -> Iterator[Node]:
    view, rect = context.view, context.geometry.prompt
    bar, day = bar_and_day(context)
    yield from (bar, day)
    right = rect.right() - 5
    for label, command, primary in _buttons(context):
        width = button_width(label) + (20 if primary else -4)
        place = QRectF(right - width, rect.y() + 5, width, rect.height() - 10)
        node = button(command, place, label, command, primary=primary)
        # An idle button keeps its place and its key, so that none moves under the pointer or blinks.
        yield (
            scenery(node.key, look(_paint_idle_button, label), place) if _is_idle(context, command) else node
        )
        right = place.x() - 5
    if context.geometry.side is None and has_outlook(view) and not context.view_state.in_a_lesson:
        text = outlook_line(view, brief=True)
        width = min(text_width(text, 12, bold=True) + 38, _WIDEST_OUTLOOK)
        place = QRectF(right - width, rect.y() + 3, width, rect.height() - 6)
        yield outlook_node(view, place, text, 12)
        right = place.x() - 5
    if _shows_the_roll(view):
        place = QRectF(right - 32 * len(view.dice) - 4, rect.y() + 4, 32 * len(view.dice), 30)
        yield Node(
            "last roll",
            look(paint_dice, view.dice),
            Part(
                place,
                tip=Tip.of(_("The last roll"), explain("die")[1], rule="A2"),
                name=dice_name(_("The last roll"), view.dice),
            ),
        )
        right = place.x() - 6
    words = QRectF(day.rect.right() + 14, rect.y() + 1, right - day.rect.right() - 20, rect.height() - 2)
    text = context.view_state.talk.prompt or prompt(
        view, context.referee.legal, context.preferences.input_mode
    )
    # A lesson's own two sentences are all that a newcomer should have to read.
    if not context.view_state.in_a_lesson or (
        context.view_state.note and context.view_state.note.only is None
    ):
        said = look(_paint_prompt, text, 16 * context.text_scale)
        yield Node("prompt", said, Part(words, name=text), follows=PROMPT)
