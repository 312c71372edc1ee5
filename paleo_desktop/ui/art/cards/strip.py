"""Paints a card that stays in play as a low strip, which marks whatever it has no room for."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from paleo_desktop.model.amounts import Amount
from paleo_desktop.model.cards import Action, Card, Cost, Needs, When
from paleo_desktop.ui.art.cards.face import band_colour, paint_paper
from paleo_desktop.ui.art.cards.icon_row import SMALLEST_ICON, fit_action, paint_action, stamp_icon
from paleo_desktop.ui.art.cards.states import paint_state, painted_actions, state_width
from paleo_desktop.ui.art.cards.vitals import paint_stored
from paleo_desktop.ui.art.controls import CENTRE, RIGHT, centred, rounded
from paleo_desktop.ui.art.palette import BONE, INK
from paleo_desktop.ui.art.text import NARROWEST, paint_text, text_width
from paleo_desktop.words.i18n import _, cached_by_language
from paleo_desktop.words.printed import title_of

_FILLED = "#2f5d1e"
_LINE = 16.5
_ICON = 14
_FOOT = 2
_MORE = 15  # the width of the mark that says there is more
_GIST = 34  # the width of that mark and an arrow
_TOTAL, _DIVIDER = 24, 7  # the widths of the count of stored tokens, and of the line after it
_LEAST_TITLE = 46
_GRAVEST = ("win", "victory", "skull", "death", "damage", "damage_waiting")
_IDLE = 0.45  # A line that does not count in the present state has this opacity.


class StripPlan(NamedTuple):
    """A strip's plan says what it shows. An action is shown whole or not at all."""

    lines: tuple[tuple[Action, ...], ...]  # Actions on one line are joined by "or".
    icons: tuple[str, ...]  # These stand for results of the actions that are left out.
    has_more: bool  # Some action is left out.
    shows_stored: bool  # The last line counts the stored tokens, kind by kind.
    beside_title: bool = False  # The strip is low but wide, so its one line follows the title.
    state_line: bool = False  # The card's state has a line of its own, which it shares with the icons.
    gist: Action | None = None  # This prize is too long, so a line gives its results after the mark for more.


def actions_in_play(card: Card) -> list[Action]:
    """Return the actions that work where a staying card lies."""
    return [action for action in painted_actions(card) if action.when is not When.REVEAL]


def result_icons(actions: Sequence[Action]) -> list[str]:
    """Return an icon for each kind of reward and harm in the actions, the gravest first."""
    names = [effect.name for action in actions for effect, _count in action.harms + action.gains]
    names += [amount.names[0] for action in actions for amount in action.gain.tokens]
    names += ["becomes" for action in actions if action.becomes]
    return list(dict.fromkeys([*(name for name in _GRAVEST if name in names), *names]))


def tokens_to_store(card: Card) -> tuple[Amount, ...]:
    return next((action.stored for action in card.actions if action.stored), ())


def without_timing_mark(action: Action) -> Action:
    """Return the action as one that is painted with no mark for its timing."""
    return evolve(action, when=When.CRAFT)


def _as_painted(line: Sequence[Action]) -> Iterator[Action]:
    for action in line:
        yield without_timing_mark(action) if action is not line[0] and action.when is line[0].when else action


def _or_width() -> float:
    return text_width(_("or"), 12) + 6


def _width(action: Action) -> float:
    fit = fit_action(action, QRectF(0, 0, 1, _LINE), SMALLEST_ICON)  # No room gives the tightest setting.
    return fit.lines[0].width


def _line_width(line: Sequence[Action]) -> float:
    return sum(map(_width, _as_painted(line))) + _or_width() * (len(line) - 1)


def _lines_needed(line: Sequence[Action], width: float) -> int:
    """Return how many lines of a strip these actions take. One long action may wrap onto a second."""
    return 1 if _line_width(line) <= width else 2


def _fits(action: Action, width: float, count: int) -> bool:
    height = _LINE * min(count, 2)
    return count > 0 and fit_action(action, QRectF(0, 0, width, height), SMALLEST_ICON).scale == 1


def _fill_lines(actions: list[Action], width: float, count: int) -> list[list[Action]]:
    """Return as many whole actions as fit on `count` lines, in the card's order."""
    crowded = sum(_lines_needed([action], width) for action in actions) > count
    lines: list[list[Action]] = []
    for action in actions:
        alike = crowded and lines and lines[-1][0].when is action.when
        if alike and _line_width([*lines[-1], action]) <= width:
            lines[-1].append(action)
        elif _fits(action, width, count):
            lines.append([action])
            count -= _lines_needed([action], width)
    return lines


def _is_prize(action: Action) -> bool:
    return bool(action.gain.victory or action.gain.secret) and action.when is not When.FINALE


def _results_alone(action: Action) -> Action:
    return evolve(without_timing_mark(action), needs=Needs(), pay=Cost(), stored=())


def _choose_lines(
    actions: list[Action], width: float, count: int
) -> tuple[list[list[Action]], Action | None]:
    """Return the lines, and the prize that is given as a gist. No lesser action is shown without a prize."""
    lines = _fill_lines(actions, width, count)
    prizes = sorted(filter(_is_prize, actions), key=lambda action: not action.gain.victory)
    if all(any(prize in line for line in lines) for prize in prizes):
        return lines, None
    others = [*prizes[1:], *(action for action in actions if action not in prizes)]
    if _fits(prizes[0], width, count):
        lines = _fill_lines([prizes[0], *others], width, count)
        return sorted(lines, key=lambda line: actions.index(line[0])), None
    if count > 0 and _width(_results_alone(prizes[0])) <= width - _GIST:
        return _fill_lines(others, width, count - 1), prizes[0]
    return [], None


def _stored_width(amounts: tuple[Amount, ...]) -> float:
    return sum(16 * len(amount.names) + 25 for amount in amounts)


@cached_by_language(256)
def plan_strip(card: Card, width: float, height: float) -> StripPlan:
    actions, amounts = actions_in_play(card), tokens_to_store(card)
    room, count = width - 11, max(int((height - 3 * bool(amounts)) / _LINE) - 1, 0)
    state_line = bool(card.state and count)
    count -= state_line
    shows_stored = bool(amounts and count) and _stored_width(amounts) <= room + 6
    lines, gist = _choose_lines(actions, room, count - shows_stored)
    left_out = [action for action in actions if not any(action in line for line in lines)]
    title = text_width(title_of(card), 12, bold=True)
    if actions and not (count or amounts or card.state) and _line_width(actions) <= room - title - 12:
        return StripPlan((tuple(actions),), (), False, False, beside_title=True)
    # The icons take what the title can spare, but a victory token always has its place.
    free = room - _MORE - (_TOTAL + _DIVIDER if amounts and not shows_stored else 0)
    free -= state_width(card, 12) + 2 if card.state else 0
    title, least_title = (0.0, 0.0) if state_line else (title, _LEAST_TITLE)
    least_title = title * NARROWEST if card.state else least_title
    icons = result_icons(left_out) + [When.NIGHT.value] * any(each.when is When.NIGHT for each in left_out)
    spare = int((free - title * NARROWEST) // _ICON)
    grave = min(sum(name in _GRAVEST for name in icons), int((free - least_title) // _ICON))
    shown = icons[: max(spare, grave, "victory" in icons)]
    return StripPlan(
        tuple(map(tuple, lines)), tuple(shown), bool(left_out), shows_stored, state_line=state_line, gist=gist
    )


def paint_card_edge(painter: QPainter, rect: QRectF, card: Card) -> None:
    """Paint a strip's paper, with the card's colour down its left edge."""
    paint_paper(painter, rect, 5)
    edge = QRectF(rect.x(), rect.y(), 5, rect.height())
    painter.fillPath(rounded(edge, 0).intersected(rounded(rect, 5)), QColor(band_colour(card)))


def paint_narrowed_title(painter: QPainter, rect: QRectF, title: str) -> None:
    paint_text(painter, rect.adjusted(0, 0, 0.4, 0), title, 13, INK, bold=True, smallest=12)


def paint_stored_counts(
    painter: QPainter, rect: QRectF, amounts: tuple[Amount, ...], stored: tuple[str, ...]
) -> None:
    """Paint how many tokens of each kind are stored, and how many are needed."""
    left = rect.x()
    for amount in amounts:
        has = min(sum(kind in amount.kinds for kind in stored), amount.count)
        for name in amount.names:
            stamp_icon(painter, name, QRectF(left, rect.center().y() - 8, 16, 16))
            left += 16
        words, colour = QRectF(left + 1, rect.y(), 40, rect.height()), _FILLED if has == amount.count else INK
        left += 6 + paint_text(painter, words, f"{has}/{amount.count}", 12, colour, bold=True)


def _paint_progress(painter: QPainter, rect: QRectF, has: int, wanted: int) -> None:
    """Paint a notch along the foot for each token that the card needs stored on it."""
    step = (rect.width() - 13) / wanted
    for index in range(wanted):
        notch = QRectF(rect.x() + 9 + index * step, rect.bottom() - 4.5, step - min(2, step / 3), 3)
        painter.fillPath(rounded(notch, 1.5), QColor(_FILLED) if index < has else QColor(90, 60, 30, 55))


def paint_more(painter: QPainter, centre: QPointF) -> None:
    painter.fillPath(rounded(centred(14, 9, centre), 4.5), QColor(INK))
    for step in (-3.6, 0, 3.6):
        painter.fillPath(rounded(centred(2.2, 2.2, centre + QPointF(step, 0)), 1.1), QColor(BONE))


def _paint_line(painter: QPainter, rect: QRectF, line: tuple[Action, ...]) -> None:
    if len(line) == 1:
        paint_action(painter, rect, line[0], min(rect.height(), 20))
        return
    left, stretch = rect.x(), min(rect.width() / _line_width(line), 1.2)
    for index, action in enumerate(_as_painted(line)):
        if index:
            word = QRectF(left, rect.y(), _or_width() * stretch, rect.height())
            paint_text(painter, word, _("or"), 12, INK, align=CENTRE)
            left = word.right()
        place = QRectF(left, rect.y(), _width(action) * stretch, rect.height())
        paint_action(painter, place, action, min(rect.height(), 20))
        left = place.right()


def _paint_gist(painter: QPainter, rect: QRectF, action: Action) -> None:
    paint_more(painter, QPointF(rect.x() + 8, rect.center().y()))
    stamp_icon(painter, "arrow", centred(12, 15, QPointF(rect.x() + 25, rect.center().y())), INK)
    paint_action(painter, rect.adjusted(_GIST, 0, 0, 0), _results_alone(action), min(rect.height(), 20))


def paint_strip(
    painter: QPainter, rect: QRectF, card: Card, stored: tuple[str, ...] = (), idle: tuple[Action, ...] = ()
) -> None:
    """Paint the strip. The `idle` actions are marked for a state that no card is in, and are dimmed."""
    paint_card_edge(painter, rect, card)
    plan, amounts = plan_strip(card, rect.width(), rect.height()), tokens_to_store(card)
    wanted = sum(amount.count for amount in amounts)
    others = tuple(kind for kind in stored if not any(kind in amount.kinds for amount in amounts))
    has = min(len(stored) - len(others), wanted)
    words = rect.adjusted(8, 0, -3, -3 * bool(wanted))
    below = () if plan.beside_title else plan.lines
    spans = [
        1,
        *[1] * plan.state_line,
        *[1] * bool(plan.gist),
        *(_lines_needed(line, words.width()) for line in below),
        *[1] * plan.shows_stored,
    ]
    step = min(words.height() / sum(spans), 22)
    top = words.center().y() - step * sum(spans) / 2
    if len(spans) > 1:
        # Icons fill their line and a title does not, so a full strip rises to keep them off its foot.
        top = min(top, rect.bottom() - _FOOT - step * sum(spans))
    tops = accumulate((step * span for span in spans), initial=top)
    head, *rows = (
        QRectF(words.x(), top, words.width(), step * span) for top, span in zip(tops, spans, strict=False)
    )
    if rows:
        head.moveTop(max(head.top(), rect.top()))  # The title does not rise with the lines past the edge.
    if plan.state_line:
        paint_narrowed_title(painter, head, title_of(card))
        head = rows.pop(0)
    if plan.beside_title:
        rows = [head.adjusted(head.width() - _line_width(plan.lines[0]), 0, 0, 0)]
        head.setRight(rows[0].left() - 4)
    if plan.gist:
        painter.save()
        painter.setOpacity(painter.opacity() * (_IDLE if plan.gist in idle else 1))
        _paint_gist(painter, rows.pop(0), plan.gist)
        painter.restore()
    for line, row in zip(plan.lines, rows, strict=False):
        painter.save()
        painter.setOpacity(painter.opacity() * (_IDLE if all(action in idle for action in line) else 1))
        _paint_line(painter, row, line)
        painter.restore()
    if plan.shows_stored:
        paint_stored_counts(painter, rows[-1], amounts, stored)
    if plan.has_more:
        paint_more(painter, QPointF(head.right() - 7, head.center().y()))
        head.setRight(head.right() - _MORE)
    for name in reversed(plan.icons):
        stamp_icon(painter, name, QRectF(head.right() - _ICON, head.center().y() - _ICON / 2, _ICON, _ICON))
        head.setRight(head.right() - _ICON)
    if wanted:
        _paint_progress(painter, rect, has, wanted)
        if plan.icons and not plan.shows_stored:
            # Without a line between them, the count would seem to be of the icon's kind.
            painter.fillRect(QRectF(head.right() - 3, head.center().y() - 7, 1, 14), QColor(INK))
            head.setRight(head.right() - _DIVIDER)
        total = "" if plan.shows_stored else f"{has}/{wanted}"
        head.setRight(
            head.right() - 2 - paint_text(painter, head, total, 12, _FILLED, bold=True, align=RIGHT)
        )
    paint_stored(painter, QRectF(rect.center().x(), rect.y() - 5, rect.width() / 2 + 5, 16), others)
    if card.state:
        label = centred(state_width(card, 12), min(head.height() - 1, 16), head.center())
        label.moveLeft(head.left() if plan.state_line else head.right() - label.width() - 1)
        paint_state(painter, label, card, 12)
        head.setRight(label.left() - 2)
    if not plan.state_line:
        paint_narrowed_title(painter, head, title_of(card))
