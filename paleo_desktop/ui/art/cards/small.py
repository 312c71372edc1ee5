"""Paints cards at less than reading size: humans, strips, ideas, thumbnails and piles."""

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.model.amounts import Amount
from paleo_desktop.model.cards import Action, Card, When
from paleo_desktop.ui.art.boards import paint_shadow
from paleo_desktop.ui.art.cache import look, stamp
from paleo_desktop.ui.art.cards.backs import paint_back
from paleo_desktop.ui.art.cards.face import band_colour, paint_band, paint_paper, picture_of
from paleo_desktop.ui.art.cards.icon_row import action_width, fit_action, paint_action
from paleo_desktop.ui.art.cards.vitals import paint_abilities, paint_health, paint_stored, paint_vitals
from paleo_desktop.ui.art.controls import CENTRE, RIGHT, centred, inset, paint_slot, rounded
from paleo_desktop.ui.art.icons import paint_badge, paint_icon, paint_token
from paleo_desktop.ui.art.palette import BONE, INK
from paleo_desktop.ui.art.text import paint_text, text_width
from paleo_desktop.words.card_text import action_label
from paleo_desktop.words.i18n import _

_CHIP = (74, 34)
_LANDSCAPE = 60
_NARROWEST = 0.8
_FILLED = "#2f5d1e"


def _paint_clipped_picture(painter: QPainter, rect: QRectF, card: Card, radius: float) -> None:
    painter.save()
    painter.setClipPath(rounded(rect, radius), Qt.ClipOperation.IntersectClip)
    stamp(painter, rect, picture_of(card))
    painter.restore()


def paint_human(
    painter: QPainter, rect: QRectF, card: Card, damage: int = 0, stored: tuple[str, ...] = ()
) -> None:
    """Paint a human as a portrait, a landscape card or a small chip, whichever suits `rect`."""
    if rect.height() > rect.width():
        _paint_portrait(painter, rect, card, damage)
    elif rect.height() >= _LANDSCAPE:
        _paint_landscape(painter, rect, card, damage)
    else:
        shrink = min(1.0, rect.width() / _CHIP[0], rect.height() / _CHIP[1])
        painter.save()
        painter.translate(rect.topLeft())
        painter.scale(shrink, shrink)
        _paint_chip(painter, QRectF(0, 0, rect.width() / shrink, rect.height() / shrink), card, damage)
        painter.restore()
    paint_stored(painter, QRectF(rect.x(), rect.y() - 6, rect.width() + 4, 16), stored)


def _paint_portrait(painter: QPainter, rect: QRectF, card: Card, damage: int) -> None:
    assert card.human is not None
    scale = max(1.0, rect.width() / 76) ** 0.6
    line = 17 * scale
    paint_paper(painter, rect, 6)
    picture = rect.adjusted(3, line, -3, -line - 1)
    _paint_clipped_picture(painter, picture, card, 4)
    name = QRectF(rect.x() + 2, rect.y(), rect.width() - 4, line)
    paint_text(painter, name, card.title, 13 * scale, INK, bold=True, align=CENTRE, smallest=12)
    paint_abilities(
        painter, QRectF(picture.x() + 1, picture.bottom() - line - 1, picture.width(), line), card.human
    )
    health = QRectF(rect.x() + 3, rect.bottom() - line + 1, rect.width() - 6, line - 3)
    paint_health(painter, health, card.human, damage, centred=True)


def _paint_landscape(painter: QPainter, rect: QRectF, card: Card, damage: int) -> None:
    assert card.human is not None
    paint_paper(painter, rect, 6)
    picture = QRectF(
        rect.x() + 3, rect.y() + 3, min(rect.height() - 6, rect.width() * 0.48), rect.height() - 6
    )
    _paint_clipped_picture(painter, picture, card, 4)
    words = rect.adjusted(picture.width() + 9, 0, -5, 0)
    step = min((rect.height() - 8) / 3, 29)
    name, abilities, health = (
        QRectF(words.x(), rect.center().y() + (line - 1.5) * step, words.width(), step) for line in range(3)
    )
    paint_text(painter, name, card.title, min(18, step * 0.8), INK, bold=True, smallest=12)
    paint_abilities(painter, abilities.adjusted(0, 1, 0, -1), card.human)
    health = health.adjusted(0, 3, 0, -3)
    health.setWidth(min(health.width(), health.height() * card.human.health))
    paint_health(painter, health, card.human, damage)


def _paint_chip(painter: QPainter, rect: QRectF, card: Card, damage: int) -> None:
    assert card.human is not None
    paint_paper(painter, rect, 5)
    words = rect.adjusted(4, 1, -3, -2)
    if rect.width() >= _CHIP[0] + rect.height():
        _paint_clipped_picture(painter, QRectF(2, 2, rect.height() - 6, rect.height() - 4), card, 4)
        words.setLeft(rect.height())
    half = words.height() / 2
    paint_text(painter, words.adjusted(0, 0, 0, -half), card.title, 13, INK, bold=True, smallest=12)
    side = min(half - 1, 17)
    paint_vitals(painter, QRectF(words.x(), words.y() + half, words.width(), side), card.human, damage)


def _paint_summary(painter: QPainter, rect: QRectF, card: Card) -> None:
    """Paint the first action that works where the card lies and, if there is room, the alternative harm."""
    usable = [action for action in card.actions if action.when is not When.REVEAL]
    if not usable:
        return
    first = usable[0]
    harm = next((action for action in usable[1:] if action.negative), None)
    harm = harm and evolve(harm, when=When.REVEAL)  # Its timing mark would only repeat the first's.
    size = min(rect.height(), 20)
    word = _("or")
    gap = text_width(word, 13) + 8
    # The harm gets its room first, or the card would look harmless.
    tail = gap + action_width(harm, size) if harm else 0
    harm, tail = (harm, tail) if tail <= rect.width() * 0.45 else (None, 0)
    room = rect.adjusted(0, 0, -tail, 0)
    # If the whole action does not fit, its requirements matter more than its gains.
    asks = Action(needs=first.needs, pay=first.pay, stored=first.stored, when=When.CRAFT)
    shown = next((each for each in (first, asks) if fit_action(each, room, size).scale >= 0.96), None)
    if shown:
        room.setWidth(min(room.width(), action_width(shown, size)))
        paint_action(painter, room, shown, size)
    else:
        _paint_narrowed(painter, room, _("See the card") if harm else action_label(first), bold=False)
    if harm:
        paint_text(painter, QRectF(room.right(), rect.y(), gap, rect.height()), word, 13, INK, align=CENTRE)
        paint_action(painter, rect.adjusted(room.width() + gap, 0, 0, 0), harm, size)


def _paint_progress(painter: QPainter, rect: QRectF, has: int, wanted: int) -> None:
    """Paint a notch along the foot for each token that the card needs stored on it."""
    step = (rect.width() - 13) / wanted
    for index in range(wanted):
        notch = QRectF(rect.x() + 9 + index * step, rect.bottom() - 4.5, step - min(2, step / 3), 3)
        painter.fillPath(rounded(notch, 1.5), QColor(_FILLED) if index < has else QColor(90, 60, 30, 55))


def _paint_wanted(
    painter: QPainter, rect: QRectF, amounts: tuple[Amount, ...], stored: tuple[str, ...]
) -> None:
    """Paint how many tokens of each kind are stored, and how many are needed."""
    left, side = rect.x(), min(rect.height(), 18)
    for amount in amounts:
        has = min(sum(kind in amount.kinds for kind in stored), amount.count)
        for name in amount.names:
            paint_icon(painter, name, QRectF(left, rect.center().y() - side / 2, side, side))
            left += side
        words, full = QRectF(left + 1, rect.y(), 40, rect.height()), has == amount.count
        left += 7 + paint_text(
            painter, words, f"{has}/{amount.count}", 12, _FILLED if full else INK, bold=True
        )


def paint_strip(painter: QPainter, rect: QRectF, card: Card, stored: tuple[str, ...] = ()) -> None:
    """Paint a card that stays in play as a low strip."""
    paint_paper(painter, rect, 5)
    edge = QRectF(rect.x(), rect.y(), 5, rect.height())
    painter.fillPath(rounded(edge, 0).intersected(rounded(rect, 5)), QColor(band_colour(card)))
    amounts = next((action.stored for action in card.actions if action.stored), ())
    wanted = sum(amount.count for amount in amounts)
    words = rect.adjusted(9, 0, -3, -3 * bool(wanted))
    sign = next((a.when.value for a in card.actions if a.when in (When.FREE, When.HELP, When.NIGHT)), "")
    others = tuple(kind for kind in stored if not any(kind in amount.kinds for amount in amounts))
    has, counted = min(len(stored) - len(others), wanted), False
    if words.height() >= 33:
        head = min(19.0, words.height() - 18)
        foot = words.adjusted(0, head, 0, -1)
        if amounts and sum(18 * len(amount.names) + 26 for amount in amounts) <= foot.width() + 6:
            _paint_wanted(painter, foot, amounts, stored)
            counted = True
        else:
            _paint_summary(painter, foot, card)
        words.setHeight(head + 1)
        sign = ""
    if wanted:
        _paint_progress(painter, rect, has, wanted)
        count = "" if counted else f"{has}/{wanted}"
        words.setRight(
            words.right() - 3 - paint_text(painter, words, count, 12, _FILLED, bold=True, align=RIGHT)
        )
        sign = sign and amounts[0].names[0]
    paint_stored(painter, QRectF(rect.center().x(), rect.y() - 5, rect.width() / 2 + 5, 16), others)
    # The icons are shown only if the title leaves room for them.
    spare, side = words.width() - text_width(card.title, 12, bold=True), min(15.0, words.height() - 2)
    for icon in ("danger" * card.danger, sign):
        if icon and spare >= side - 1:
            paint_icon(painter, icon, QRectF(words.x() - 2, words.center().y() - side / 2, side, side))
            words.setLeft(words.x() + side - 1)
            spare -= side - 1
    _paint_narrowed(painter, words, card.title)


def _paint_narrowed(painter: QPainter, rect: QRectF, title: str, bold: bool = True) -> None:
    """Paint a title, condensing it a little before resorting to eliding it."""
    squeeze = max(_NARROWEST, min(1.0, rect.width() / max(text_width(title, 12, bold=bold), 1)))
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(squeeze, 1)
    room = QRectF(0, 0, rect.width() / squeeze, rect.height())
    paint_text(painter, room, title, 13, INK, bold=bold, smallest=12)
    painter.restore()


def product_icon(recipe: Action) -> str:
    """Return the name of the icon for what a recipe makes."""
    gain = recipe.gain
    if gain.tokens:
        return gain.tokens[0].names[0]
    return "victory" if gain.victory else next((effect.name for effect, _count in recipe.gains), "craft")


def paint_made(painter: QPainter, rect: QRectF, card: Card, made: str) -> None:
    """Paint an idea that makes no token as its picture, with the icon of what it gives."""
    _paint_clipped_picture(painter, rect, card, 4)
    paint_icon(painter, made, QRectF(rect.right() - 13, rect.y() - 2, 15, 15))


def paint_idea(painter: QPainter, rect: QRectF, card: Card, left: int | None) -> None:
    """Paint an idea on the Workbench: what it makes, its cost, and how many of its tokens are `left`."""
    paint_paper(painter, rect, 5)
    recipes = [action for action in card.actions if action.when is When.CRAFT]
    side = min(rect.width() - 12, rect.height() - 24)
    icon = centred(side, side, QPointF(rect.center().x(), rect.y() + 4 + side / 2))
    made = product_icon(recipes[0]) if recipes else "idea"
    if recipes and recipes[0].gain.tokens:
        paint_icon(painter, made, icon)
    else:
        paint_made(painter, rect.adjusted(2, 2, -2, -20), card, made)
    costs = (
        [amount.names[0] for amount in recipes[0].pay.tokens for _ in range(amount.count)] if recipes else []
    )
    step = min(15.0, (rect.width() - 20) / max(len(costs) - 1, 1))
    start = rect.center().x() - (step * (len(costs) - 1) + 15) / 2
    for index, kind in enumerate(costs):
        paint_icon(painter, kind, QRectF(start + index * step, rect.bottom() - 18, 15, 15))
    if left is not None:
        paint_badge(painter, rect.topRight() + QPointF(-5, 5), str(left), 8.5)


def paint_thumbnail(painter: QPainter, rect: QRectF, card: Card) -> None:
    """Paint a card's face as in a pile, with its title if there is room."""
    radius = min(7.0, rect.width() / 10)
    titled = rect.width() >= 70
    band = QRectF(rect.x(), rect.y(), rect.width(), 32 if titled else rect.height() * 0.16)
    paint_paper(painter, rect, radius)
    picture = QRectF(rect.x(), band.bottom(), rect.width(), rect.height() - band.height())
    _paint_clipped_picture(painter, inset(picture, 2), card, radius - 1)
    paint_band(painter, band, radius, card)
    if titled:
        title = band.adjusted(2, 0, -2, 0)
        paint_text(
            painter,
            title,
            card.title,
            16 if rect.width() > 130 else 13,
            "#fffaf0",
            bold=True,
            align=CENTRE,
            wrap=True,
            smallest=12,
        )
    if card.danger:
        mark = QRectF(picture.x() + 3, picture.y() + 3, 15, 15)
        painter.fillPath(rounded(mark, 3), QColor(band_colour(card)))
        paint_icon(painter, "danger", inset(mark, 1.5), pigment=BONE)


def paint_card_back(painter: QPainter, rect: QRectF, back: str, hint: str = "") -> None:
    paint_shadow(painter, rect, rect.width() * 0.08, min(6.0, rect.width() / 10))
    paint_back(painter, rect, back, hint)


def paint_pile(
    painter: QPainter,
    rect: QRectF,
    count: int,
    back: str = "",
    hint: str = "",
    face: Card | None = None,
    *,
    counted: bool = True,
) -> None:
    if not count:
        paint_slot(painter, rect)
        return
    radius = rect.width() * 0.08
    stamp(painter, rect, look(paint_shadow, radius, 4), spills=True)
    for depth in range(min(3, (count + 3) // 5), 0, -1):
        under = rounded(rect.translated(depth * 0.4, depth * 0.8), radius)
        painter.fillPath(under, QColor("#b9a37c"))
        painter.strokePath(under, QPen(QColor(30, 20, 12, 190), 0.7))
    if face:
        paint_thumbnail(painter, rect, face)
    else:
        stamp(painter, rect, look(paint_back, back, hint))
    if counted:
        paint_badge(painter, rect.topRight() + QPointF(-3, 4), str(count))


def paint_heap(painter: QPainter, rect: QRectF, kind: str, count: int, always: bool = False) -> None:
    """Paint a token with its count. A count of one is shown only with `always`."""
    paint_token(painter, kind, rect)
    if count > 1 or always:
        radius = 8 if rect.width() < 36 else 9.5
        paint_badge(painter, rect.bottomRight() - QPointF(radius * 0.55, radius * 0.65), str(count), radius)
