"""Defines the nodes that the boards lay out, and the commands that a click on one can give."""

from collections.abc import Callable, Hashable
from enum import Enum, IntEnum, auto

from attrs import field, frozen
from PySide6.QtCore import QPointF, QRectF

from paleo_desktop.coach.teammates.remarks import Remark
from paleo_desktop.coach.teammates.requests import Request
from paleo_desktop.model.cards import Card
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.spots import TEAM, Spot
from paleo_desktop.ui.art.looks import Look


class Layer(IntEnum):
    """A layer is a z value: higher layers are drawn over lower ones."""

    WALL = 0
    BOARD = 10
    PIECE = 20
    CARD = 30
    RISEN = 40
    TRAY = 50
    IN_TRAY = 60
    FLYING = 70
    POINTING = 73
    SPEECH = 74
    NOTE = 75
    SCRIM = 80
    MODAL = 90
    ON_MODAL = 100
    DRAGGED = 110  # The keyboard focus is drawn here too.
    TOOLTIP = 120
    MOMENT = 130


@frozen
class Tip:
    """A tip is the content of a tooltip."""

    title: str
    lines: tuple[str, ...] = ()
    rule: str = ""  # This rule of the rulebook says more.

    @staticmethod
    def of(title: str, *lines: str, rule: str = "") -> "Tip":
        return Tip(title, tuple(line for line in lines if line), rule)


LateTip = Tip | Callable[[], Tip] | None  # A function puts off the wording until the tip is read.


def _worded(tip: LateTip) -> Tip | None:
    return tip() if callable(tip) else tip


@frozen
class Play:
    """This command makes one move, or says why the move is not legal."""

    move: Move
    confirmed: bool = False


@frozen
class PlayAll:
    """This command makes several moves as one gesture, such as paying a whole amount."""

    moves: tuple[Move, ...]


@frozen
class MoveButton:
    """This command makes or starts a move with `verb` from `source`."""

    source: Spot
    verb: Verb


@frozen
class TakeBack:
    """This command takes back the card that a group has chosen."""

    group: int


@frozen
class Raise:
    """This command brings a card that stays in play onto the stage, to use one of its actions."""

    spot: Spot


@frozen
class Enlarge:
    """This command opens a card at reading size, with its help text."""

    card: Card
    damage: int = 0
    stored: tuple[str, ...] = ()


@frozen
class TurnOver:
    """This command shows the other side of an enlarged two-state card. It changes nothing in the game."""

    side: Enlarge


@frozen
class Browse:
    """This command opens a pile to look through."""

    pile: Spot
    page: int = 0


@frozen
class Confirm:
    """This command asks `question`, and executes `command` if the player agrees."""

    question: str
    answer: str
    command: "Command"
    can_be_turned_off: bool = False
    heading: str = ""  # A question with a heading is a warning, and shows a skull.


@frozen
class OpenRule:
    """This command opens the rulebook at a rule, or at its start."""

    rule: str = ""


@frozen
class PinOption:
    """This command makes tonight's bill follow one option of a card, or stop following it."""

    card_id: str
    row: int


@frozen
class ScrollLog:
    """This command scrolls the log back by `lines`, or forward if that is negative."""

    lines: int


@frozen
class Seek:
    """This command shows the game as it was after `moves` moves."""

    moves: int


@frozen
class AskFor:
    """This command puts a request to the computer teammates."""

    request: Request


@frozen
class Withdraw:
    """This command withdraws a request that stands."""

    request: Request


@frozen
class ChangeSeat:
    """This command gives a group to the computer, or to a person."""

    group: int
    computer: bool


class UiCommand(Enum):
    """These commands take no arguments."""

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
    TONIGHT = auto()
    JOURNAL = auto()
    VICTORY_WAYS = auto()
    TEAMMATES = auto()
    MORE_REQUESTS = auto()


Modal = Enlarge | Browse | Confirm | UiCommand
Command = (
    Play
    | PlayAll
    | MoveButton
    | TakeBack
    | Raise
    | Enlarge
    | TurnOver
    | Browse
    | Confirm
    | PinOption
    | ScrollLog
    | Seek
    | OpenRule
    | AskFor
    | Withdraw
    | ChangeSeat
    | UiCommand
)


@frozen
class Note:
    """A note is a message on the table from the coach, or from the computer in a demonstration."""

    title: str
    text: str
    points: tuple[Spot, ...] = ()
    move: Move | None = None  # An arrow shows this move.
    buttons: tuple[tuple[str, Command], ...] = ()
    only: tuple[Move, ...] | None = None  # If these are given, no other move is highlighted.
    asks: bool = False  # Nothing happens until the first button is pressed.
    speaker: int = TEAM
    icon: str = "idea"
    share: float = -1  # This much of the lesson is done. It is negative outside a lesson.
    ends_play: bool = False  # A puzzle is over, so the table asks for nothing more.
    spoken: str = ""  # A screen reader says this in place of a text that speaks of the mouse.


@frozen
class TeamTalk:
    """The talk is what the computer teammates are saying, and how the people can answer."""

    remarks: tuple[Remark, ...] = ()
    button: tuple[str, UiCommand] | None = None  # It goes in the bar.
    prompt: str = ""  # This replaces the usual prompt.
    asks: bool = False  # The prompt asks for the button to be pressed.


@frozen
class Part:
    """A part is an area to point at. A drag from it moves `sources`, and a drop on it reaches `targets`."""

    rect: QRectF
    sources: tuple[Spot, ...] = ()
    targets: tuple[Spot, ...] = ()
    _tip: LateTip = field(default=None, eq=_worded)
    command: Command | None = None  # A click that makes no move executes this.
    enlarge: Enlarge | None = None  # A right click executes this.
    radius: float = 6
    row: bool = False  # The part is an action's row, and a click takes the action.
    name: str = ""  # A screen reader says this in place of the tip's title.
    primary: bool = False
    icon_at: Callable[[QPointF], Tip | None] | None = field(default=None, eq=False)

    @property
    def tip(self) -> Tip | None:
        return _worded(self._tip)

    @property
    def has_tip(self) -> bool:
        """Whether there is a tip. Asking for the tip itself would word it."""
        return self._tip is not None


@frozen
class Node:
    """A node is one item on the table. Its key identifies it from one layout to the next."""

    key: Hashable
    look: Look
    body: Part
    layer: float = Layer.PIECE
    parts: tuple[Part, ...] = ()
    anchors: tuple[Spot, ...] = ()  # Animations from and to these spots start and end here.
    ghost: Look | None = None  # This is dragged in place of the node, such as one token of a heap.
    comes_from: Spot | None = None  # The node slides in from here if no event brings it.
    follows: Spot | None = None  # The node changes when this spot does, though it does not stand for it.
    tilt: float = 0
    badged: bool = False  # A count badge sticks out, so the highlight goes beneath.
    solid: bool = True  # Hit tests skip a node that is not solid.
    opacity: float = 1

    @property
    def rect(self) -> QRectF:
        return self.body.rect


def card_key(handle: int) -> Hashable:
    return "card", handle


def scenery(key: Hashable, look: Look, rect: QRectF, layer: float = Layer.PIECE) -> Node:
    """Return a node that is only drawn, with no tooltip or command."""
    return Node(key, look, Part(rect), layer)
