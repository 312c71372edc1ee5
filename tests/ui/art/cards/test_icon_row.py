import pytest
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBitmap, QImage, QPainter, QRegion

from paleo_desktop.files.box.loader import load_box
from paleo_desktop.model.amounts import Amount
from paleo_desktop.model.cards import Action, Cost, Needs, Then, When
from paleo_desktop.model.effects import Gain, Harm
from paleo_desktop.ui.art.cards.icon_row import (
    SMALLEST_ICON,
    SMALLEST_NUMBER,
    action_icons,
    action_width,
    fit_action,
    paint_action,
    paint_amounts,
)
from paleo_desktop.ui.art.icons import icon_names

pytestmark = pytest.mark.usefixtures("qapp")


def some(kinds: str, count: int = 1) -> tuple[Amount, ...]:
    return (Amount(tuple(kinds.split()), count),)


HUNT = Action(
    needs=Needs(some("strength", 5), dice=2),
    pay=Cost(2, some("wood stone", 2)),
    gain=Gain(some("food", 5) + some("pelt"), secret=1),
    then=Then.REMOVE,
)
EVERYTHING = Action(
    when=When.FREE,
    needs=Needs(some("skill", 2), 1, 3, some("tent"), "shaman", some("wolf", 5)),
    stored=some("stone", 3),
    pay=Cost(1, (Amount(("torch", "spear"), 1, "any_tool"),)),
    gain=Gain(some("food"), 1, 1, 1, 1, 1, 1, 1, 12, 1, True),
    suffer=Harm(1, 1, 1),
    then=Then.JOIN,
)


def row(action: Action, rect: QRect, **options) -> QImage:
    image = QImage(400, 100, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        paint_action(painter, QRectF(rect), action, **options)
    return image


def inked(image: QImage) -> QRect:
    return QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect()


def test_icons_come_in_reading_order():
    assert " ".join(action_icons(HUNT)) == "strength die cards wood stone food pelt secret remove"


def test_every_part_of_an_action_has_a_drawn_icon():
    assert len(action_icons(EVERYTHING)) == 26
    assert set(action_icons(EVERYTHING)) <= icon_names()


def test_a_discard_is_shown_only_when_it_is_news():
    assert action_icons(Action(gain=Gain(some("food")), then=Then.DISCARD)) == ["food"]
    assert action_icons(Action(needs=Needs(some("skill")))) == ["skill", "discard"]
    assert action_icons(Action(when=When.FREE, gain=Gain(heal=1), then=Then.DISCARD))[-1] == "discard"


def test_a_need_has_a_plaque_and_a_cost_has_none():
    rect = QRect(0, 0, 200, 26)
    need, cost = row(Action(needs=Needs(some("skill"))), rect), row(Action(pay=Cost(1)), rect)
    assert (need.pixelColor(8, 4).alpha(), cost.pixelColor(8, 4).alpha()) == (255, 0)


def test_a_row_with_room_is_as_wide_as_measured():
    width = action_width(HUNT, 21)
    assert inked(row(HUNT, QRect(0, 0, 400, 26))).width() == pytest.approx(width, abs=3)
    right = row(HUNT, QRect(0, 0, 400, 26), align=Qt.AlignmentFlag.AlignRight)
    assert inked(right).left() == pytest.approx(400 - width, abs=1)


def test_a_long_row_wraps_when_there_is_height_for_it():
    low, tall = (fit_action(HUNT, QRectF(0, 0, 196, height), 21) for height in (26, 44))
    assert (len(low.lines), len(tall.lines)) == (1, 2)
    assert low.scale < tall.scale == 1
    assert tall.lines[1].parts[0][2].icon == "arrow"


@pytest.mark.parametrize("size", [(196, 26), (196, 44), (130, 20), (60, 9), (0, 0)])
@pytest.mark.parametrize("action", [HUNT, EVERYTHING, Action(when=When.CRAFT)])
def test_a_row_fits_without_being_cut(action, size):
    rect = QRect(30, 30, *size)
    fit = fit_action(action, QRectF(rect), 21)
    assert max(line.width for line in fit.lines) * fit.scale <= rect.width() + 0.1
    assert fit.style.size * len(fit.lines) * fit.scale <= rect.height() + 0.1
    assert rect.united(inked(row(action, rect))) == rect or rect.isEmpty()


def test_every_bundled_action_is_legible_on_a_card():
    for card in (card for card_set in load_box().sets for card in card_set.cards):
        for action in card.actions:
            fit = fit_action(action, QRectF(0, 0, 196, 44), 21)
            assert fit.style.size * fit.scale >= SMALLEST_ICON, card.id
            assert fit.style.number * fit.scale >= SMALLEST_NUMBER, card.id


def test_amounts_show_zero_and_report_their_width():
    amounts = some("strength", 0) + some("skull", 1)
    image = QImage(200, 30, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        used = paint_amounts(painter, QRectF(0, 0, 200, 30), amounts, 20)
        unseen = QRectF(0, 50, 200, 30)
        assert used == paint_amounts(painter, unseen, some("strength", 4) + some("skull", 2), 20)
    assert inked(image).width() == pytest.approx(used, abs=4)
