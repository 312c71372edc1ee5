"""Places each teammate's remark by its own card, where it hides nothing that is read or played."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QRectF

from paleo_desktop.coach.teammates.remarks import Remark
from paleo_desktop.coach.teammates.requests import people
from paleo_desktop.model.config import Phase
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.spots import lane_of
from paleo_desktop.ui.art.callout import paint_speech, speech_height, speech_width
from paleo_desktop.ui.art.controls import inset
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.table.context import LayoutContext
from paleo_desktop.ui.table.nodes import Layer, Node, Part, Tip, UiCommand
from paleo_desktop.ui.table.overlays.note import rings_for
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import group_name, join_sentences

_GAP = 3
_WIDEST = 330
_NARROWEST = 76
_SMALLEST_TEXT = 12
_BLANK_OF_A_BACK = 0.42  # This share of a chosen back, from the top, shows nothing that tells it apart.


class _Slot(NamedTuple):
    """A place for a remark, which hangs from `top` or, if that is None, stands on the stage's floor."""

    left: float
    width: float
    top: float | None
    tail: int = 0  # This is -1 or 1 if the speaker's card lies to the left or the right.


class _Fit(NamedTuple):
    """A remark in its place, where it hides the area `covered` of things that should be seen."""

    covered: float
    place: QRectF
    says: str
    reasons: str
    size: int
    tail: int


def _title_band(card: Node) -> QRectF:
    """Return the band with a large card's title. Its last part is the magnifier, which lies in that band."""
    return QRectF(card.rect.x(), card.rect.y(), card.rect.width(), card.parts[-1].rect.height())


def _to_keep_clear(context: LayoutContext, table: Sequence[Node]) -> Iterator[QRectF]:
    stage = context.geometry.stage
    nodes = [
        node for node in table if node.layer > Layer.BOARD and node.solid and node.rect.intersects(stage)
    ]
    lanes = {lane_of(group) for group in range(len(context.view.groups))}
    for node in nodes:
        body, rect = node.body, node.rect
        if any(each.parts and each.layer > node.layer and each.rect.contains(rect) for each in nodes):
            continue
        if node.parts and body.enlarge:
            yield from (_title_band(node), *(part.rect for part in node.parts))
        elif not body.enlarge and not lanes.isdisjoint(node.anchors):
            yield rect.adjusted(0, rect.height() * _BLANK_OF_A_BACK, 0, 0)
        else:
            yield rect


def _subject(context: LayoutContext, remark: Remark, table: Sequence[Node]) -> Node | None:
    """Return the topmost card that the speaker faces, or else its lane."""
    seat, by_night = context.geometry.seats[remark.group], context.view.phase is Phase.NIGHT
    cards = [node for node in table if node.parts and node.body.enlarge]
    if by_night:
        spot = remark.move.target.whole_card if remark.move else None
        found = [node for node in cards if spot in node.body.sources] or cards
    else:
        found = [node for node in cards if seat.stage.contains(node.rect.center())]
        found = found or [node for node in table if lane_of(remark.group) in node.anchors]
    return max(found, key=lambda node: node.layer, default=None)


def _slots(context: LayoutContext, group: int, subject: Node | None) -> Iterator[_Slot]:
    """Yield the places to try, best first: on the card's picture, under the card, and beside it."""
    stage, own = context.geometry.stage, context.geometry.seats[group].stage
    card = subject.rect if subject else own
    wide = min(own.width() - 2 * _GAP, _WIDEST * context.text_scale)
    is_card = subject is not None and bool(subject.parts)
    tops: list[float | None] = [own.y() + _GAP, card.bottom() + _GAP, None]
    if subject and is_card:
        tops = [_title_band(subject).bottom() + _GAP, card.bottom() + _GAP]
    elif subject and subject.layer <= Layer.BOARD and card.bottom() >= own.bottom() - _GAP:
        tops = [(own.y() + card.y()) / 2 - 20, *tops]  # The group rests at the foot of an empty stage.
    for top in tops:
        for width in (card.width() - 2 * _GAP, wide) if is_card else (wide,):
            left = min(max(card.center().x() - width / 2, stage.x()), stage.right() - width)
            yield _Slot(left, width, top)
    # The gap between two cards belongs to neither, so all of it may be used.
    # Each teammate tries the side toward the first person first, so that no two want the same gap.
    for tail in (1, -1) if group > min(people(context.view), default=0) else (-1, 1):
        for width in (200, 150, 120, 100, 90, _NARROWEST):
            left = card.x() - _GAP - width if tail > 0 else card.right() + _GAP
            if stage.x() <= left <= stage.right() - width:
                yield from (_Slot(left, width, top, tail) for top in (own.y() + _GAP, None))


def _wordings(remark: Remark) -> Iterator[tuple[str, str]]:
    """Yield the sentence with its reasons in full, and then with ever more of them left to the tooltip."""
    yield remark.says, join_sentences(remark.reasons)
    for count in reversed(range(len(remark.reasons))):
        kept = join_sentences(remark.reasons[:count])
        # Translators: A teammate's remark, cut short.
        shortened = _("{words} …").format(words=kept or remark.says)
        yield (remark.says, shortened) if kept else (shortened, "")


def _covered(place: QRectF, clear: Sequence[QRectF]) -> float:
    overlaps = (place.intersected(rect) for rect in clear if place.intersects(rect))
    return sum(each.width() * each.height() for each in overlaps)


def _fit(context: LayoutContext, remark: Remark, slots: Sequence[_Slot], clear: Sequence[QRectF]) -> _Fit:
    """Return the first place that covers nothing, with the words that fit there, or else the best."""
    stage, largest = context.geometry.stage, round(15 * context.text_scale)
    best = _Fit(math.inf, QRectF(), remark.says, "", largest, 0)
    for (says, reasons), slot in product(_wordings(remark), slots):
        fitting = None
        # Most slots are too small even for the smallest text, so the sizes are tried upward.
        for size in range(_SMALLEST_TEXT, largest + 1):
            left, width, top, tail = slot
            if not tail and (spare := width - speech_width(says, reasons, size)) > 0:
                left, width = left + spare / 2, width - spare
            height = speech_height(says, reasons, width, size)
            floor = stage.bottom() - height
            place = QRectF(left, floor if top is None else min(top, floor), width, height)
            covered = _covered(place, clear) if floor >= stage.y() else math.inf
            fit = _Fit(covered, place, says, reasons, size, tail)
            if covered:
                best = fit if covered < best.covered else best
                break
            fitting = fit
        if fitting:
            return fitting
    return best


def _place(context: LayoutContext, remark: Remark, table: Sequence[Node], clear: Sequence[QRectF]) -> _Fit:
    """Place the remark. On a crowded table it lies over the title of its own card rather than over a row."""
    subject = _subject(context, remark, table)
    slots = list(_slots(context, remark.group, subject))
    fit = _fit(context, remark, slots, clear)
    if fit.covered and subject and subject.parts:
        band = _title_band(subject)
        higher = [slot._replace(top=band.y()) for slot in slots if not slot.tail]
        others = [rect for rect in clear if not inset(band, -1).contains(rect)]
        return min(fit, _fit(context, remark, higher, others), key=lambda each: each.covered)
    return fit


def build_nodes(context: LayoutContext, remarks: Sequence[Remark], table: Sequence[Node]) -> Iterator[Node]:
    clear = list(_to_keep_clear(context, table))
    for remark in remarks:
        group, name = remark.group, group_name(context.view, remark.group)
        _overlap, place, says, reasons, size, tail = _place(context, remark, table, clear)
        clear.append(place)
        if remark.move and remark.move.verb not in (Verb.HELP, Verb.EXPLORE):
            yield from rings_for(context, remark.move, table)
        body = Part(
            place,
            targets=(lane_of(group),),  # A card that is dropped here is meant for the card beneath.
            tip=Tip.of(name, remark.text, _("Open this to ask for something.")),
            command=UiCommand.TEAMMATES,
            radius=8,
            name=_("{group} says: {remark}").format(group=name, remark=remark.text),
        )
        face = look(paint_speech, group, says, reasons, size, tail)
        yield Node(("speech", face), face, body, Layer.SPEECH)
