"""What the boards lay out: things with a look and a place, and what pointing at each can do."""

from collections.abc import Callable, Hashable
from enum import Enum, IntEnum, auto

from attrs import field, frozen
from PySide6.QtCore import QPointF, QRectF

from paleo_desktop.model.cards import Card
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.spots import TEAM, Spot
from paleo_desktop.ui.art.cache import Look


class Layer(IntEnum):
    WALL = 0
    BOARD = 10
    PIECE = 20
    CARD = 30
    RISEN = 40
    TRAY = 50
    IN_TRAY = 60
    FLYING = 70
    POINTING = 73
    NOTE = 75
    VEIL = 80
    SHEET = 90
    ON_SHEET = 100
    HELD = 110
    BUBBLE = 120


@frozen
class Tip:
    title: str
    lines: tuple[str, ...] = ()
    rule: str = ""  # where the rulebook says more

    @staticmethod
    def of(title: str, *lines: str, rule: str = "") -> "Tip":
        return Tip(title, tuple(line for line in lines if line), rule)


@frozen
class Play:
    """A button for one move. If the move is not legal, pressing it says why."""

    move: Move
    confirmed: bool = False


@frozen
class MoveButton:
    """A button for the moves of one kind that a thing can make."""

    source: Spot
    verb: Verb


@frozen
class TakeBack:
    group: int


@frozen
class Raise:
    """Bring a card that stays in play onto the stage, to use one of its actions."""

    spot: Spot


@frozen
class Enlarge:
    card: Card
    damage: int = 0
    stored: tuple[str, ...] = ()


@frozen
class Browse:
    pile: Spot
    page: int = 0


@frozen
class Confirm:
    question: str
    answer: str
    command: "Command"
    can_be_turned_off: bool = False


@frozen
class OpenRule:
    rule: str = ""


@frozen
class ScrollLog:
    lines: int


@frozen
class Seek:
    """Show the game as it was after so many moves."""

    moves: int


class UiCommand(Enum):
    CLOSE = auto()
    LOWER = auto()
    TOGGLE_SPREAD = auto()
    LOG = auto()
    MENU = auto()
    UNDO = auto()
    REWIND = auto()
    REDO = auto()
    DISMISS_NOTICE = auto()
    SCRUB = auto()
    RUN_OR_PAUSE = auto()
    PLAY_ON = auto()
    LEAVE_REPLAY = auto()
    KEYS = auto()
    HINT = auto()
    DISMISS_NOTE = auto()
    STOP_WARNING = auto()
    GO_AHEAD = auto()
    HOLD = auto()
    NEXT = auto()
    TRY_AGAIN = auto()
    SHOW_ME = auto()
    NEXT_LESSON = auto()


Modal = Enlarge | Browse | Confirm | UiCommand
Command = (
    Play
    | MoveButton
    | TakeBack
    | Raise
    | Enlarge
    | Browse
    | Confirm
    | ScrollLog
    | Seek
    | OpenRule
    | UiCommand
)


@frozen
class Note:
    """Something said to the players on the table, by a teacher or by a teammate."""

    title: str
    text: str
    points: tuple[Spot, ...] = ()
    move: Move | None = None  # shown by an arrow
    buttons: tuple[tuple[str, Command], ...] = ()
    only: tuple[Move, ...] | None = None  # if given, no other move is lit
    asks: bool = False  # nothing happens until its first button is pressed
    speaker: int = TEAM
    icon: str = "idea"
    share: float = -1  # of a lesson that is done


@frozen
class Part:
    """Somewhere to point. `sources` are what lifting it moves; `targets` are what dropping on it means."""

    rect: QRectF
    sources: tuple[Spot, ...] = ()
    targets: tuple[Spot, ...] = ()
    tip: Tip | None = None
    command: Command | None = None  # on a click that makes no move
    enlarge: Enlarge | None = None  # on a right click
    radius: float = 6
    row: bool = False  # an action: clicking it takes it
    name: str = ""  # for a screen reader, where the tip's title would not do
    primary: bool = False
    icon_at: Callable[[QPointF], Tip | None] | None = field(default=None, eq=False)


@frozen
class Node:
    """The key keeps it the same item on the table from one decision to the next."""

    key: Hashable
    look: Look
    body: Part
    layer: float = Layer.PIECE
    parts: tuple[Part, ...] = ()
    homes: tuple[Spot, ...] = ()  # events from and to these places fly from and to it
    ghost: Look | None = None  # what is dragged, if only one of a heap is lifted
    comes_from: Spot | None = None  # if it appears with no event of its own
    tilt: float = 0
    badged: bool = False  # a count sticks out of it, which no light should cross
    solid: bool = True  # otherwise the pointer passes through it
    opacity: float = 1

    @property
    def rect(self) -> QRectF:
        return self.body.rect


def card_key(handle: int) -> Hashable:
    return "card", handle


def scenery(key: Hashable, look: Look, rect: QRectF, layer: float = Layer.PIECE) -> Node:
    return Node(key, look, Part(rect), layer)
