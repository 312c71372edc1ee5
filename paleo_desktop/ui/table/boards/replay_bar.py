"""Lays out the replay bar, with its step buttons, its track to drag along, and Play on."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from paleo_desktop.ui.art.controls import button_width, centred, paint_button, rounded
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.palette import BONE, GOLD, INK
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.table.boards.prompt_bar import bar_and_day
from paleo_desktop.ui.table.context import LayoutContext, button
from paleo_desktop.ui.table.nodes import Command, Node, Part, Seek, Tip, UiCommand, scenery
from paleo_desktop.words.i18n import _, pgettext

_KNOB = 8


def _paint_control(painter: QPainter, rect: QRectF, sign: str) -> None:
    """Paint a replay button from the characters of `sign`: triangles for < and >, and a bar for |."""
    paint_button(painter, rect, "")
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(BONE))
    widths = [5 if mark == "|" else 10 for mark in sign]
    left, middle = rect.center().x() - sum(widths) / 2, rect.center().y()
    for mark, width in zip(sign, widths, strict=True):
        if mark == "|":
            painter.drawRect(QRectF(left + 1, middle - 6, 3, 12))
        else:
            base, tip = (left, left + width) if mark == ">" else (left + width, left)
            painter.drawPolygon(
                QPolygonF([QPointF(base, middle - 6), QPointF(base, middle + 6), QPointF(tip, middle)])
            )
        left += width


def _paint_track(painter: QPainter, rect: QRectF, share: float, dawns: tuple[float, ...]) -> None:
    track = centred(rect.width() - 2 * _KNOB, 6, rect.center())
    painter.fillPath(rounded(track, 3), QColor("#65503a"))
    painter.fillPath(rounded(track.adjusted(0, 0, -track.width() * (1 - share), 0), 3), QColor("#e0a23a"))
    for dawn in dawns:
        painter.fillRect(
            centred(2, 16, QPointF(track.x() + track.width() * dawn, track.center().y())), QColor(BONE)
        )
    painter.setPen(QPen(QColor(INK), 1.5))
    painter.setBrush(QColor(GOLD))
    painter.drawEllipse(QPointF(track.x() + track.width() * share, track.center().y()), _KNOB, _KNOB)


def share_at(track: QRectF, point: QPointF) -> float:
    """Return how far along the track `point` lies, from 0 to 1."""
    return min(max((point.x() - track.x() - _KNOB) / (track.width() - 2 * _KNOB), 0), 1)


def build_nodes(context: LayoutContext) -> Iterator[Node]:
    replay, rect = context.view_state.replay, context.geometry.prompt.adjusted(0, 5, -5, -5)
    assert replay is not None
    yield from bar_and_day(context)
    controls: list[tuple[str, str, Command]] = [
        ("|<<", _("To the start"), Seek(0)),
        ("|<", _("One move back"), Seek(replay.position - 1)),
        ("||", pgettext("replay button", "Pause"), UiCommand.RUN_OR_PAUSE)
        if replay.playing
        else (">", pgettext("replay button", "Run"), UiCommand.RUN_OR_PAUSE),
        (">|", _("One move on"), Seek(replay.position + 1)),
        (">>|", _("To the end"), Seek(replay.length)),
    ]
    for index, (sign, name, command) in enumerate(controls):
        place = QRectF(rect.x() + 134 + index * 39, rect.y(), 36, rect.height())
        yield Node(("replay", index), look(_paint_control, sign), Part(place, tip=Tip(name), command=command))
    track, length = QRectF(place.right() + 8, rect.y(), 220, rect.height()), max(replay.length, 1)
    tip = Tip(_("Move {at} of {length}").format(at=replay.position, length=replay.length))
    appearance = look(_paint_track, replay.position / length, tuple(dawn / length for dawn in replay.dawns))
    yield Node("track", appearance, Part(track, tip=tip, command=UiCommand.SCRUB))
    buttons = [(_("Leave replay"), UiCommand.LEAVE_REPLAY)]
    buttons += [(pgettext("button in the table's bar", "Log"), UiCommand.LOG)] * (
        context.geometry.log is None
    )
    buttons += [(_("Play on from here"), UiCommand.PLAY_ON)] * (context.view.outcome is None)
    right = rect.right()
    for label, command in buttons:
        place = QRectF(right - button_width(label) + 4, rect.y(), button_width(label) - 4, rect.height())
        yield button(command, place, label, command)
        right = place.x() - 5
    entries = [entry for entry in context.session.log if entry.moves <= replay.position]
    story = " ".join(line.text for line, moves in entries if moves == entries[-1].moves and not line.heading)
    words = QRectF(track.right() + 10, rect.y() - 4, right - track.right() - 14, rect.height() + 8)
    yield scenery("prompt", look(paint_text, story, 14, BONE, wrap=True, smallest=12), words)
