"""One controller for every board: pressing, dragging, clicking, and the bubble that explains."""

from collections.abc import Callable

from attrs import define
from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, QTimer, Signal

from paleo_desktop.files.preferences import Guidance
from paleo_desktop.ui.art.cache import look
from paleo_desktop.ui.art.controls import centred
from paleo_desktop.ui.art.tooltip import TooltipText, link_rect, paint_tooltip, tooltip_size
from paleo_desktop.ui.table.animation.tweens import Tween, eased
from paleo_desktop.ui.table.gestures import Gesture
from paleo_desktop.ui.table.input import hit_test
from paleo_desktop.ui.table.input.highlights import lights, playable
from paleo_desktop.ui.table.input.hit_test import Aim, Hand
from paleo_desktop.ui.table.items import Sprite
from paleo_desktop.ui.table.layout import Hit, Layout
from paleo_desktop.ui.table.nodes import Command, Layer, OpenRule, Raise, ScrollLog, Seek, Tip, UiCommand
from paleo_desktop.ui.table.overlays.tooltip_placement import bubble_place
from paleo_desktop.ui.table.scene import TableScene, between
from paleo_desktop.words.i18n import _
from paleo_desktop.words.input_mode import Instruction, worded
from paleo_desktop.words.table import instructions as how

_DRAG_FROM = 7  # table units
_TIP_AFTER = 380  # ms
_HOLD_TO_ENLARGE = 600
_REFUSAL_READ_IN = 5000
_TALLEST_HELD = 170


@define
class _Drag:
    sprite: Sprite
    size: QSizeF
    grip: QPointF  # from the held thing's corner to the pointer
    is_ghost: bool


def _repeats(command: Command) -> bool:
    """Whether clicking it several times quickly is just what people mean to do."""
    return isinstance(command, Seek | ScrollLog) or command in (
        UiCommand.UNDO,
        UiCommand.REDO,
        UiCommand.NEXT,
    )


class Pointer(QObject):
    """It reports what the player meant through `make` and `obey`, and changes nothing else."""

    refused = Signal()
    hand_changed = Signal()

    def __init__(
        self, scene: TableScene, make: Callable[[Gesture], None], obey: Callable[[Command], None]
    ) -> None:
        super().__init__(scene)
        self._scene, self._make, self._obey = scene, make, obey
        self.hand: Hand | None = None
        self.said: Tip | None = None  # what the bubble shows
        self.can_click = False
        self._drag: _Drag | None = None
        self._pressed: QPointF | None = None
        self._balked = False  # the button is still down on a thing that would not be lifted
        self._point: QPointF | None = None
        self._hot: Hit | None = None
        self._bubble: Sprite | None = None
        self._refused_at: QPointF | None = None
        self._link: QRectF | None = None  # in a refusal's bubble, to its rule
        self._linger = QTimer(self, singleShot=True)
        self._linger.timeout.connect(self._lingered)
        self._hold = QTimer(self, singleShot=True, interval=_HOLD_TO_ENLARGE)
        self._hold.timeout.connect(self._held)
        scene.motion.settled.connect(self.light)

    @property
    def _layout(self) -> Layout:
        assert self._scene.layout is not None
        return self._scene.layout

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    @property
    def is_idle(self) -> bool:
        reading = self._refused_at is not None and self._linger.isActive()
        return self.hand is None and self._pressed is None and not reading

    @property
    def point(self) -> QPointF | None:
        return self._point

    def light(self) -> None:
        if self._scene.motion.running or self._scene.layout is None:
            return
        hand = self.hand
        hot = [hit for hit in (self._hot, None if self._drag or not hand else hand.hit) if hit]
        lit = lights(self._layout, hand.choices if hand else (), bool(hand and hand.asking_who), hot)
        self._scene.light(lit)

    def _say(self, tip: Tip | None, near: QRectF | None = None, refusal: bool = False) -> None:
        """Beside `near` where there is room, so that it hides neither the thing nor the pointer."""
        if self._bubble:
            self._bubble.remove()
        self.said, self._bubble, self._refused_at, self._link = tip, None, None, None
        if tip is None or near is None:
            return
        sight, link = self._layout.sight, ""
        if tip.rule and not self._drag and (refusal or sight.guidance is Guidance.TEACHING):
            link = (_("Read rule {rule}") if refusal else _("F1: rule {rule}")).format(rule=tip.rule)
        words = TooltipText(tip.title, tip.lines, link, sight.text_scale)
        choices = [] if self._drag else self._choices()
        place = bubble_place(sight.at, self._layout.things.values(), near, tooltip_size(words), choices)
        self._bubble = Sprite(self._scene.easel, look(paint_tooltip, words, refusal), place, Layer.BUBBLE)
        self._link = link_rect(place, words) if link and refusal else None

    def _choices(self) -> list[QRectF]:
        hand = self.hand
        lit = playable(self._layout, hand.choices, hand.asking_who) if hand else playable(self._layout)
        return [part.rect for thing, part in lit if part is not thing.body or not thing.parts]

    def _worded(self, instruction: Instruction) -> str:
        return worded(instruction, self._layout.sight.preferences.manner)

    def _refuse(self, tip: Tip, point: QPointF, hit: Hit | None = None) -> None:
        small = hit is not None and hit.part.rect.width() < 340
        self._say(tip, hit.part.rect if hit and small else centred(16, 16, point), refusal=True)
        self._refused_at = point
        self._linger.start(_REFUSAL_READ_IN)
        self.refused.emit()

    def _is_on_link(self, point: QPointF) -> bool:
        return self._link is not None and self._link.contains(point)

    def _is_by_refusal(self, point: QPointF) -> bool:
        """Near where it was given, or on the way from there to its link."""
        if self._refused_at is None or self._bubble is None:
            return False
        return centred(120, 120, self._refused_at).united(self._bubble.rect).contains(point)

    def dwell(self, point: QPointF) -> None:
        """As if the mouse had come to rest there."""
        self._say(None)
        self.move(point)
        self._linger.stop()
        self._lingered()

    def _lingered(self) -> None:
        if self._refused_at is not None:
            return  # it stays until the pointer leaves, or a click meant for its link would land beneath
        if self._point is None or self._pressed is not None:
            self._say(None)
            return
        meant = hit_test.of_click(self._layout, self.hand, self._point)
        hit = next((hit for hit in self._layout.under(self._point) if hit.part.tip), None)
        tip = hit.part.tip if hit else None
        if meant.gesture and meant.hit:
            caption = meant.gesture.caption()
            own = tip.lines if tip and hit and hit.part is meant.hit.part and not self.hand else ()
            lines = tuple(dict.fromkeys(own + caption.lines))
            tip, hit = Tip(caption.title, lines, tip.rule if tip else ""), meant.hit
        elif meant.refusal and tip and hit and hit.part.row and not self.hand:
            tip = Tip(tip.title, tip.lines + meant.refusal.lines, meant.refusal.rule)
        if tip and hit and hit.part.icon_at and (icon := hit.part.icon_at(self._point)):
            told = _("{icon}: {meaning}").format(icon=icon.title, meaning=" ".join(icon.lines))
            tip = Tip(tip.title, (*tip.lines, told), icon.rule)
        if (
            tip
            and not self.hand
            and hit_test.small_card(self._layout, self._point) not in (None, meant.command)
        ):
            tip = Tip(tip.title, (*tip.lines, self._worded(how.ENLARGE)), tip.rule)
        big = hit is None or hit.part.rect.width() > 340
        self._say(tip, centred(16, 16, self._point) if big or hit is None else hit.part.rect)

    def press(self, point: QPointF) -> None:
        if self._is_on_link(point) and self.said:
            rule = self.said.rule
            self.cancel()
            self._obey(OpenRule(rule))
            return
        self.let_go()
        self._scene.motion.finish()
        self._linger.stop()
        self._say(None)
        self._pressed = self._point = point
        self._hold.start()

    def _held(self) -> None:
        """A small card has no room for a magnifier, and a click on it may mean something else."""
        if (
            self._pressed is not None
            and not self._drag
            and (card := hit_test.small_card(self._layout, self._pressed))
        ):
            self.cancel()
            self._obey(card)

    def let_go(self) -> None:
        """The button is known to be up, though no release came."""
        self._balked = False
        if self._pressed is not None:
            self.cancel()

    def move(self, point: QPointF) -> None:
        self._point = point
        if (
            self._pressed is not None
            and not self._drag
            and (point - self._pressed).manhattanLength() > _DRAG_FROM
        ):
            self._lift(self._pressed)
        if self._drag:
            self._carry(self._drag, point)
        elif self._balked:
            self._refused_at = point  # or the reason would be gone before a quick hand had stopped
        elif self._pressed is None:
            self._hover(point)

    def _hover(self, point: QPointF) -> None:
        meant = hit_test.of_click(self._layout, self.hand, point)
        self.can_click = bool(meant.gesture or meant.hand or meant.command) or self._is_on_link(point)
        stays_dark = meant.hit is not None and meant.hit.thing.layer == Layer.VEIL
        self._heat(meant.hit if self.can_click and not stays_dark else None)
        if self._is_by_refusal(point):
            return
        if self._refused_at is not None:
            self._say(None)
        elif self.said and self.hand is None:
            self._lingered()
        self._linger.start(0 if self.hand and meant.gesture else _TIP_AFTER)

    def _heat(self, hit: Hit | None) -> None:
        if (hit and hit.part) is not (self._hot and self._hot.part):
            self._hot = hit
            self.light()

    def _lift(self, point: QPointF) -> None:
        hit = next((hit for hit in self._layout.under(point) if hit.part.sources), None)
        if hit is None:
            return
        choices = self._layout.gestures.lifting(hit.part.sources)
        if not choices:
            # A slip of the hand on a row is still a click on it.
            if not self._layout.under(point)[0].part.row or self._strayed(point):
                self._pressed, self._balked = None, True
                self._refuse(self._layout.gestures.why_not(hit.part.sources[0]), point, hit)
            return
        if self._layout.under(point)[0].part is not hit.part and not self._strayed(point):
            return
        self.hand, self._hot = Hand(hit, tuple(choices)), None
        thing, sprite = hit.thing, self._scene.sprites[hit.thing.key]
        if thing.ghost:
            size = QSizeF(42, 42)
            sprite = Sprite(self._scene.easel, thing.ghost, QRectF(point, size), Layer.HELD)
            self._drag = _Drag(sprite, size, QPointF(21, 21), is_ghost=True)
        else:
            # A big card shrinks in the hand, so that it does not hide where it is going.
            shrink = min(1.05, _TALLEST_HELD / thing.rect.height())
            self._drag = _Drag(
                sprite, thing.rect.size() * shrink, (point - thing.rect.topLeft()) * shrink, False
            )
        self.light()
        sprite.item.setZValue(Layer.HELD)

    def _strayed(self, point: QPointF) -> bool:
        return self._point is not None and (self._point - point).manhattanLength() > 3 * _DRAG_FROM

    def _aim_drop(self, drag: _Drag, point: QPointF) -> Aim:
        assert self.hand is not None
        if not self._layout.at.whole.contains(point):
            return Aim()
        return hit_test.of_drop(self._layout, self.hand, point, QRectF(point - drag.grip, drag.size))

    def _carry(self, drag: _Drag, point: QPointF) -> None:
        held = QRectF(point - drag.grip, drag.size)
        drag.sprite.put(held, 0 if drag.is_ghost else 3)
        meant = self._aim_drop(drag, point)
        self._heat(meant.hit if meant.gesture or meant.command else None)
        if meant.gesture:
            self._say(meant.gesture.caption(), held)
        else:
            self._say(meant.refusal if meant.hit else None, held, refusal=True)

    def release(self, point: QPointF) -> bool:
        """Whether it did anything that a second click must not follow blindly."""
        pressed, self._pressed, drag = self._pressed, None, self._drag
        self._balked = False
        if pressed is None:
            return False
        if drag is None and (point - pressed).manhattanLength() > 3 * _DRAG_FROM:
            return False
        meant = self._aim_drop(drag, point) if drag else hit_test.of_click(self._layout, self.hand, point)
        hand = self.hand
        self.cancel(slide=not meant.gesture)
        if meant.gesture:
            self._make(meant.gesture)
        elif meant.command:
            self._obey(meant.command)
            if hand and isinstance(meant.command, Raise):
                self._pick_up(hand)
        elif meant.hand:
            self._pick_up(meant.hand)
        elif meant.refusal:
            self._refuse(meant.refusal, point, meant.hit)
        return bool(meant.gesture) or not (meant.command is None or _repeats(meant.command))

    def _pick_up(self, hand: Hand) -> None:
        self.hand = hand
        self.hand_changed.emit()
        self.light()
        ask = self._worded(how.WHO_OR_WHAT if hand.asking_who else how.NOW_THE_PLACE)
        self._say(Tip(ask), hand.hit.part.rect if hand.hit.part.rect.width() < 340 else None)

    def leave(self) -> None:
        self._point = None
        self._heat(None)
        if not self._drag:
            self._say(None)

    def cancel(self, slide: bool = True) -> bool:
        """Send home whatever is in hand. Returns whether anything was."""
        hand, drag = self.hand, self._drag
        self.hand = self._drag = self._pressed = self._hot = None
        self._linger.stop()
        self._say(None)
        if drag and hand and slide:
            self._slide_home(drag, hand)
        elif drag and drag.is_ghost:
            drag.sprite.remove()
        if slide:
            self.light()
        if hand:
            self.hand_changed.emit()
        return hand is not None

    def _slide_home(self, drag: _Drag, hand: Hand) -> None:
        sprite, thing, start = drag.sprite, hand.hit.thing, drag.sprite.rect
        home = (
            centred(drag.size.width(), drag.size.height(), thing.rect.center())
            if drag.is_ghost
            else thing.rect
        )

        def step(share: float) -> None:
            sprite.put(between(start, home, eased(share)) if share < 1 else home, thing.tilt)
            if share == 1 and drag.is_ghost:
                sprite.remove()
            elif share == 1:
                sprite.item.setZValue(thing.layer)

        self._scene.light({})
        self._scene.motion.run([Tween(0, 180, step)])
