"""Paints cards at less than reading size: humans, ideas, thumbnails and piles."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.model.cards import Action, Card, Needs, When
from paleo_desktop.ui.art.cache import stamp
from paleo_desktop.ui.art.cards.backs import paint_back, paint_back_grain, paint_smooth_back
from paleo_desktop.ui.art.cards.face import band_colour, paint_band, paint_paper, picture_of
from paleo_desktop.ui.art.cards.strip import actions_in_play, paint_more, paint_narrowed_title
from paleo_desktop.ui.art.cards.vitals import paint_abilities, paint_health, paint_stored, paint_vitals
from paleo_desktop.ui.art.controls import CENTRE, centred, inset, paint_slot, rounded
from paleo_desktop.ui.art.icons import paint_badge, paint_icon, paint_token
from paleo_desktop.ui.art.looks import look, packed_between
from paleo_desktop.ui.art.palette import BONE, INK
from paleo_desktop.ui.art.shadows import paint_shadow
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.words.printed import title_of

_CHIP = (74, 34)
SMALLEST_CHIP = QSizeF(44, 28)  # A name keeps its height down to this size.
_LANDSCAPE = 60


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
        shrink = min(1.0, rect.width() / SMALLEST_CHIP.width(), rect.height() / SMALLEST_CHIP.height())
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
    paint_text(painter, name, title_of(card), 13 * scale, INK, bold=True, align=CENTRE, smallest=12)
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
    paint_text(painter, name, title_of(card), min(18, step * 0.8), INK, bold=True, smallest=12)
    paint_abilities(painter, abilities.adjusted(0, 1, 0, -1), card.human)
    health = health.adjusted(0, 3, 0, -3)
    health.setWidth(min(health.width(), health.height() * card.human.health))
    paint_health(painter, health, card.human, damage)


def _paint_chip(painter: QPainter, rect: QRectF, card: Card, damage: int) -> None:
    assert card.human is not None
    paint_paper(painter, rect, 5)
    roomy = rect.width() >= _CHIP[0] and rect.height() >= _CHIP[1]
    words = rect.adjusted(4, 1, -3, -2) if roomy else rect.adjusted(2.5, 0, -2, -1)
    if rect.width() >= _CHIP[0] + rect.height():
        _paint_clipped_picture(painter, QRectF(2, 2, rect.height() - 6, rect.height() - 4), card, 4)
        words.setLeft(rect.height())
    half = words.height() / 2
    paint_narrowed_title(painter, words.adjusted(0, 0, 0, -half), title_of(card))
    side = min(half - 1, 17)
    paint_vitals(painter, QRectF(words.x(), words.y() + half, words.width(), side), card.human, damage)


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


def idea_has_more(card: Card) -> bool:
    """Return whether an idea says more than its tile, which shows one product and its plain token costs."""
    actions = actions_in_play(card)
    if len(actions) != 1:
        return bool(actions)
    (recipe,) = actions
    return bool(
        recipe.needs != Needs()
        or recipe.pay.cards
        or recipe.harms
        or len(recipe.gains) + len(recipe.gain.tokens) > 1
        or any(len(amount.names) > 1 for amount in recipe.pay.tokens + recipe.gain.tokens)
    )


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
    if idea_has_more(card):
        paint_more(painter, rect.topLeft() + QPointF(9, 6.5))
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
            title_of(card),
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


def _paint_smooth_card_back(painter: QPainter, rect: QRectF, back: str, hint: str = "") -> None:
    paint_shadow(painter, rect, rect.width() * 0.08, min(6.0, rect.width() / 10))
    paint_smooth_back(painter, rect, back, hint)


@packed_between(_paint_smooth_card_back, paint_back_grain)
def paint_card_back(painter: QPainter, rect: QRectF, back: str, hint: str = "") -> None:
    _paint_smooth_card_back(painter, rect, back, hint)
    paint_back_grain(painter, rect, back)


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
