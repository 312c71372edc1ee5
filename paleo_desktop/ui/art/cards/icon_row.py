"""Paints an action as a row of icons: timing, needs on a plaque, costs with a minus, arrow, results."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.model.amounts import ABILITIES, RESOURCES, Amount
from paleo_desktop.model.cards import Action, Then, When
from paleo_desktop.model.effects import Argument, Effect
from paleo_desktop.ui.art.cache import stamp
from paleo_desktop.ui.art.cards.states import STATE_COLOUR, state_label
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.palette import BONE, DIM, INK, WARNING_ON_DARK, WARNING_ON_LIGHT
from paleo_desktop.ui.art.text import aligned_left, paint_text, text_width
from paleo_desktop.words.i18n import _, cached_by_language
from paleo_desktop.words.printed import tag_name

SMALLEST_ICON = 16
SMALLEST_NUMBER = 12

_LEFT = Qt.AlignmentFlag.AlignLeft
_RIM = 1.0  # A plaque reaches this far above and below its icons.
_WRAP_GAIN = 2  # A second line is harder to read, so it must make the icons this much larger.
_ALWAYS_COUNTED = {*ABILITIES, *RESOURCES, "any_ability", "any_resource", "damage", "heal", "prevent"}


class _Role(IntEnum):
    MARK = auto()
    STATE = auto()
    NEED = auto()
    STORED = auto()
    COST = auto()
    ARROW = auto()
    GAIN = auto()
    HARM = auto()
    BECOMES = auto()


_FRAMED = (_Role.STATE, _Role.NEED, _Role.STORED)


class _Part(NamedTuple):
    """A part is either an icon or some text."""

    icon: str = ""
    text: str = ""
    small: bool = False  # A word is set smaller than a count.


class _Term(NamedTuple):
    """A term is a group of parts that are read together, such as "2 wood/stone"."""

    role: _Role
    parts: tuple[_Part, ...]


class _Style(NamedTuple):
    size: float
    tight: bool = False

    @property
    def number(self) -> int:
        return max(SMALLEST_NUMBER, round(self.size * (0.7 if self.tight else 0.76)))

    @property
    def gap(self) -> float:
        return self.size * (0.12 if self.tight else 0.26)

    @property
    def padding(self) -> float:
        return self.size * (0.14 if self.tight else 0.22)

    @property
    def height(self) -> float:
        return self.size + 2 * _RIM

    def text_size(self, part: _Part) -> int:
        return max(SMALLEST_NUMBER, round(self.number * 0.8)) if part.small else self.number

    def width(self, part: _Part) -> float:
        if part.icon:
            return self.size * (0.72 if part.icon == "arrow" else 1)
        return text_width(part.text, self.text_size(part), bold=True) + (
            0.5 if self.tight else self.size * 0.07
        )


class _Line(NamedTuple):
    """A line holds the left edge of each part and frame, measured from its start."""

    parts: list[tuple[float, _Role, _Part]]
    frames: list[tuple[float, float, _Role]]
    width: float


class Fit(NamedTuple):
    """A fit is an action laid out in a rectangle. `scale` is under 1 only if nothing else made it fit."""

    style: _Style
    lines: list[_Line]
    scale: float = 1.0


def paint_action(
    painter: QPainter,
    rect: QRectF,
    action: Action,
    size: float = 21,
    *,
    on_dark: bool = False,
    align: Qt.AlignmentFlag = _LEFT,
) -> None:
    _paint(painter, rect, fit_action(action, rect, size), on_dark, align)


def stamp_action(painter: QPainter, rect: QRectF, action: Action, size: float) -> None:
    """Paint an action at the left of `rect`. One line is the same at any height, so it is cached."""
    fit = fit_action(action, rect, size)
    squeezed = fit.lines[0].frames and fit.style.height > rect.height() + 0.01
    if fit.scale < 1 or len(fit.lines) > 1 or squeezed:
        _paint(painter, rect, fit, False, _LEFT)
        return
    line = QRectF(rect.x(), rect.center().y() - fit.style.height / 2, fit.lines[0].width, fit.style.height)
    stamp(painter, line, look(paint_action, action, fit.style.size))


def action_width(action: Action, size: float) -> float:
    """Return the width of an action on one line with normal spacing."""
    return _lay_out(_terms(action), _Style(size)).width


def action_icons(action: Action) -> list[str]:
    """Return each icon of the action once, in order, without the arrow."""
    terms = (term for term in _terms(action) if term.role is not _Role.ARROW)
    return list(dict.fromkeys(part.icon for term in terms for part in term.parts if part.icon))


def icon_under(point: QPointF, rect: QRectF, action: Action, size: float) -> str:
    """Return the icon at `point` in a left-aligned action. A count belongs to the icon after it."""
    fit = fit_action(action, rect, size)
    if not rect.contains(point) or fit.scale <= 0:
        return ""
    line = fit.lines[min(int((point.y() - rect.y()) / rect.height() * len(fit.lines)), len(fit.lines) - 1)]
    along = (point.x() - rect.x()) / fit.scale
    name = next(
        (part.icon for x, _, part in line.parts if part.icon and along <= x + fit.style.width(part)), ""
    )
    return "" if name == "arrow" else name


def fit_action(action: Action, rect: QRectF, size: float) -> Fit:
    return _fit_action(action, rect.width(), rect.height(), size)


@cached_by_language(1024)
def _fit_action(action: Action, width: float, height: float, size: float) -> Fit:
    rect = QRectF(0, 0, width, height)
    fit = _fit_terms(_terms(action), rect, size)
    if fit.scale < 1 and (buried := action.needs.graveyard + action.needs.graveyard_title):
        # Tags and words can be left out to save room, because the action's sentence names them too.
        counts = tuple(Amount((), amount.count) for amount in buried)
        needs = evolve(action.needs, graveyard=counts, graveyard_title=())
        action = evolve(action, needs=needs)
        fit = _fit_terms(_terms(action), rect, size)
    if fit.scale < 1 and (action.state or action.becomes) and width > SMALLEST_ICON:
        # So can the names of states, which leave their icons. A row that is only measured keeps them.
        terms = (
            term._replace(parts=tuple(part for part in term.parts if not part.small))
            for term in _terms(action)
        )
        return _fit_terms(tuple(terms), rect, size)
    return fit


def _fit_terms(terms: tuple[_Term, ...], rect: QRectF, size: float) -> Fit:
    fits = [_fit([terms], rect, size)]
    if rect.height() >= 2 * SMALLEST_ICON and len(terms) > 1:
        arrow = next((index for index, term in enumerate(terms) if term.role is _Role.ARROW), 0)
        if arrow:
            fits.append(_fit([terms[:arrow], terms[arrow:]], rect, size))
        if all(fit.scale < 1 for fit in fits):
            fits += [_fit([terms[:index], terms[index:]], rect, size) for index in range(1, len(terms))]
    if fits[0].scale == 1 and all(fit.style.size < fits[0].style.size + _WRAP_GAIN for fit in fits):
        return fits[0]
    return max(fits, key=lambda fit: (fit.scale, fit.style.size, -max(line.width for line in fit.lines)))


def paint_amounts(
    painter: QPainter,
    rect: QRectF,
    amounts: Sequence[Amount],
    size: float,
    *,
    on_dark: bool = False,
    align: Qt.AlignmentFlag = _LEFT,
) -> float:
    """Paint each amount as a count and an icon, and return the width used."""
    fit = _fit([_pairs(amounts)], rect, size)
    _paint(painter, rect, fit, on_dark, align)
    return fit.lines[0].width * fit.scale


def _pairs(amounts: Sequence[Amount]) -> tuple[_Term, ...]:
    return tuple(_Term(_Role.GAIN, (_Part(text=str(amount.count)), *_choices(amount))) for amount in amounts)


def _choices(amount: Amount) -> list[_Part]:
    if amount.wild:
        return [_Part(amount.wild)]
    if set(amount.kinds) == set(ABILITIES):
        return [_Part("any_ability")]
    return [part for kind in amount.kinds for part in (_Part(text="/"), _Part(kind))][1:]


def _counted(role: _Role, amount: Amount, lead: str = "") -> _Term:
    parts = _choices(amount)
    if role is _Role.COST:
        parts.insert(0, _Part(text=f"−{amount.count}"))
    elif amount.count != 1 or any(part.icon in _ALWAYS_COUNTED for part in parts):
        parts.insert(0, _Part(text=str(amount.count)))
    return _Term(role, (_Part(lead), *parts) if lead else tuple(parts))


def _each(role: _Role, **counts: int) -> list[_Term]:
    return [_counted(role, Amount((icon,), int(count))) for icon, count in counts.items() if count]


@cached_by_language(512)
def _terms(action: Action) -> tuple[_Term, ...]:
    before, after = list(_conditions(action)), list(_results(action))
    if before and after:
        return *before, _Term(_Role.ARROW, (_Part("arrow"),)), *after
    return *before, *after


def _conditions(action: Action) -> Iterator[_Term]:
    needs = action.needs
    if action.when in (When.FREE, When.HELP, When.NIGHT, When.FINALE):
        yield _Term(_Role.MARK, (_Part(action.when.value),))
    if action.state:
        yield _Term(_Role.STATE, (_Part(text=state_label(action.state), small=True), _Part("state")))
    yield from (_counted(_Role.NEED, amount) for amount in needs.abilities)
    if needs.dice:
        plus = "+" if needs.abilities else ""
        count = plus + (str(needs.dice) if needs.dice > 1 else "")
        yield _Term(_Role.NEED, (_Part(text=count), _Part("die")) if count else (_Part("die"),))
    yield from _each(_Role.NEED, human=needs.humans, card=bool(needs.card))
    for index, amount in enumerate(needs.holding):
        yield _counted(_Role.NEED, amount, "" if index else "holding")
    for amount in needs.graveyard:
        # Tags are free words, so they have no icons.
        tags = "/".join(map(tag_name, amount.kinds))
        yield _Term(_Role.NEED, (_Part(text=f"{amount.count} {tags}".strip()), _Part("graveyard")))
    for amount in needs.graveyard_title:
        words = "/".join(amount.kinds).replace("_", " ")
        # Translators: On a card's row: this many cards in the Graveyard with these words in their titles.
        demand = _("{count} “{words}”").format(count=amount.count, words=words)
        yield _Term(_Role.NEED, (_Part(text=demand), _Part("graveyard")))
    for index, amount in enumerate(action.stored):
        yield _counted(_Role.STORED, amount, "" if index else "stored")
    yield from _each(_Role.COST, cards=action.pay.cards)
    yield from (_counted(_Role.COST, amount) for amount in action.pay.tokens)


def _effect_terms(role: _Role, effects: Iterable[tuple[Effect, int]]) -> Iterator[_Term]:
    for effect, argument in effects:
        if effect.argument is Argument.CARD_NUMBER:
            yield _Term(role, (_Part(text=f"#{argument}"), _Part(effect.name)))
        else:
            yield from _each(role, **{effect.name: argument})


def _results(action: Action) -> list[_Term]:
    terms = [_counted(_Role.GAIN, amount) for amount in action.gain.tokens]
    terms += _effect_terms(_Role.GAIN, action.gains)
    terms += _effect_terms(_Role.HARM, action.harms)
    if action.becomes:
        terms.append(
            _Term(_Role.BECOMES, (_Part(text=state_label(action.becomes), small=True), _Part("becomes")))
        )
    # A revealed card is discarded anyway (O7), which is worth saying only if nothing else happens.
    usual = Then.DISCARD if action.when is When.REVEAL else None
    then = action.then or usual
    if then and (then is not usual or not terms):
        terms.append(_Term(_Role.GAIN, (_Part(then.value),)))
    return terms


@lru_cache(maxsize=1024)
def _lay_out(terms: tuple[_Term, ...], style: _Style) -> _Line:
    parts, frames = [], []
    x = 0.0
    for role, run in groupby(terms, key=lambda term: term.role):
        start = x
        padding = style.padding if role in _FRAMED else 0
        x += padding
        for term in run:
            for part in term.parts:
                parts.append((x, role, part))
                x += style.width(part)
            x += style.gap
        if padding:
            x += padding * 0.6  # Icons have some margin of their own.
            frames.append((start, x - style.gap - start, role))
    return _Line(parts, frames, max(0.0, x - style.gap))


def _fit(rows: Sequence[tuple[_Term, ...]], rect: QRectF, size: float) -> Fit:
    """Return the largest style in which every row fits, or else the smallest one scaled down."""
    row_height = rect.height() / len(rows)
    floor = min(size, SMALLEST_ICON)
    framed = any(term.role in _FRAMED for row in rows for term in row)
    size = max(floor, min(size, row_height - (2 * _RIM if framed else 0)))
    while True:
        for style in (_Style(size), _Style(size, tight=True)):
            lines = [_lay_out(row, style) for row in rows]
            width = max(line.width for line in lines)
            if width <= rect.width() + 0.01 and size <= row_height:
                return Fit(style, lines)
        if size <= floor:
            return Fit(style, lines, max(0.0, min(rect.width() / max(width, 1), row_height / max(size, 1))))
        size = max(floor, size - 1)


def _paint(painter: QPainter, rect: QRectF, fit: Fit, on_dark: bool, align: Qt.AlignmentFlag) -> None:
    if fit.scale <= 0:
        return
    room = QRectF(0, 0, rect.width() / fit.scale, rect.height() / fit.scale)
    step = min(fit.style.height + 2, room.height() / len(fit.lines))
    height = min(fit.style.height, step)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    painter.translate(rect.topLeft())
    painter.scale(fit.scale, fit.scale)
    for row, line in enumerate(fit.lines):
        middle = room.center().y() + (row - (len(fit.lines) - 1) / 2) * step
        box = QRectF(aligned_left(room, line.width, align), middle - height / 2, line.width, height)
        for x, width, role in line.frames:
            _paint_frame(painter, QRectF(box.left() + x, box.top(), width, height), role, on_dark)
        for x, role, part in line.parts:
            cell = QRectF(box.left() + x, middle - fit.style.size / 2, fit.style.width(part), fit.style.size)
            colour = _colour(role, on_dark)
            if part.icon:
                stamp_icon(painter, part.icon, cell, colour if role is _Role.ARROW else None)
            else:
                paint_text(painter, cell, part.text, fit.style.text_size(part), colour, bold=True)
    painter.restore()


def stamp_icon(painter: QPainter, name: str, rect: QRectF, pigment: str | None = None) -> None:
    stamp(painter, rect, look(_paint_icon, name, pigment))


def _paint_icon(painter: QPainter, rect: QRectF, name: str, pigment: str | None) -> None:
    paint_icon(painter, name, rect, pigment=pigment)


def _colour(role: _Role, on_dark: bool) -> str:
    if role is _Role.BECOMES and not on_dark:
        return STATE_COLOUR
    if role is _Role.HARM:
        return WARNING_ON_DARK if on_dark else WARNING_ON_LIGHT
    return BONE if on_dark or role in (_Role.NEED, _Role.STATE) else INK


def _paint_frame(painter: QPainter, box: QRectF, role: _Role, on_dark: bool) -> None:
    if role is _Role.STATE:
        painter.setBrush(QColor(STATE_COLOUR))
        painter.setPen(QPen(QColor(DIM if on_dark else STATE_COLOUR), 1))
    elif role is _Role.NEED:
        painter.setBrush(QColor("#1b130e" if on_dark else "#3d2c20"))
        painter.setPen(QPen(QColor("#9c8768" if on_dark else "#3d2c20"), 1))
    else:
        pen = QPen(QColor(DIM if on_dark else "#6f5836"), 1)
        pen.setDashPattern([2.5, 2])
        painter.setPen(pen)
        painter.setBrush(QColor(150, 110, 50, 45))
    corner = box.height() * 0.26
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), corner, corner)
    painter.setBrush(QColor(INK))  # In a PDF, the icons that follow would be as faint as the brush.
