"""Everything about a game in progress, hidden cards included. Piles are tuples, top first."""

from attrs import Factory, define, field, frozen

from paleo_desktop.model.amounts import Face
from paleo_desktop.model.cards import Card, Kit
from paleo_desktop.model.config import Deal, Phase
from paleo_desktop.model.events import ActionBegun, Event, Seen
from paleo_desktop.model.rng import Rng
from paleo_desktop.model.spots import TEAM
from paleo_desktop.model.steps import EndAction, Party, Step


@frozen(slots=False)
class Piece:
    """One copy of a card."""

    card: Card
    handle: int
    river: bool = False  # T7

    def back(self) -> Seen:
        return Seen(self.handle, self.card.back, self.card.hint)

    def face(self) -> Seen:
        return Seen(self.handle, self.card.back, self.card.hint, self.card)


Pile = tuple[Piece, ...]


@define
class Group:
    humans: Pile = ()
    damage: tuple[int, ...] = ()
    tools: dict[str, int] = Factory(dict)  # no zero counts
    deck: Pile = ()
    kept: Pile = ()
    lane: Piece | None = None  # face down while choosing, then face up until it is resolved
    asleep: bool = False
    helping: int = TEAM
    partners: tuple[int, ...] = ()  # W7: who it helped, or was helped by, this turn
    healing: int = 0  # W7: what is left of roots spent this turn
    tried: tuple[tuple[int, int], ...] = ()  # K1: handle and row of free actions rolled for this turn

    def copy(self) -> "Group":
        return Group(
            self.humans,
            self.damage,
            self.tools.copy(),
            self.deck,
            self.kept,
            self.lane,
            self.asleep,
            self.helping,
            self.partners,
            self.healing,
            self.tried,
        )


@frozen
class FoundSecret:
    """R8: the secret on show. `joined` are the groups that used their cards to help with it."""

    piece: Piece
    party: Party
    joined: tuple[int, ...] = ()


@frozen
class SecretDue:
    number: int
    party: Party


@define
class State:
    kit: Kit
    deal: Deal
    chance: Rng
    groups: list[Group]
    storage: dict[str, int]
    stored: dict[str, tuple[str, ...]] = Factory(dict)  # K4: card id to its tokens
    pending: list[Step] = Factory(list)  # the last is next
    phase: Phase = Phase.CHOOSE
    day: int = 1
    victory: int = 0
    skulls: int = 0
    missions: Pile = ()
    waiting: Pile = ()
    workbench: Pile = ()
    secrets: Pile = ()
    human_deck: Pile = ()
    dream_deck: Pile = ()
    idea_deck: Pile = ()
    river_deck: Pile = ()
    river_discard: Pile = ()
    face_up: Pile = ()
    face_down: Pile = ()
    graveyard: Pile = ()
    revealed: bool = False  # the cards in the lanes are face up
    found: FoundSecret | None = None
    secrets_due: tuple[SecretDue, ...] = ()
    rolls: tuple[Face, ...] = ()  # faces that a position fixed in advance
    dice: tuple[Face, ...] = ()  # the last requirement dice of this turn
    called: tuple[Face, ...] = ()  # T8
    night_due: tuple[int, ...] = ()  # handles of the cards that have yet to act
    missions_done: bool = False  # N2 is over, N3 has begun
    handles: int = 0  # how many have been issued
    events: list[Event] = field(factory=list, eq=False)  # of the move being played; empty between moves

    def copy(self) -> "State":
        return State(
            self.kit,
            self.deal,
            Rng(self.chance.seed),
            [group.copy() for group in self.groups],
            self.storage.copy(),
            self.stored.copy(),
            self.pending.copy(),
            self.phase,
            self.day,
            self.victory,
            self.skulls,
            self.missions,
            self.waiting,
            self.workbench,
            self.secrets,
            self.human_deck,
            self.dream_deck,
            self.idea_deck,
            self.river_deck,
            self.river_discard,
            self.face_up,
            self.face_down,
            self.graveyard,
            self.revealed,
            self.found,
            self.secrets_due,
            self.rolls,
            self.dice,
            self.called,
            self.night_due,
            self.missions_done,
            self.handles,
        )

    @property
    def action(self) -> ActionBegun | None:
        """The action that the next pending step belongs to, if there is one."""
        for step in reversed(self.pending):
            if type(step) is EndAction:
                return step.action
        return None

    def push(self, *steps: Step) -> None:
        """These come next, in the order given."""
        self.pending += steps[::-1]

    def new_piece(self, card: Card, river: bool = False) -> Piece:
        self.handles += 1
        return Piece(card, self.handles, river)

    def shuffle(self, pieces: Pile) -> Pile:
        """Handles are issued after the shuffle, so none can be followed through it."""
        order = zip(self.chance.shuffled(pieces), self._new_handles(len(pieces)), strict=True)
        return tuple([Piece(piece.card, handle, piece.river) for piece, handle in order])

    def new_deck(self, cards: list[Card], river: bool = False) -> Pile:
        """The same as making a piece of each card and shuffling those."""
        self._new_handles(len(cards))
        order = zip(self.chance.shuffled(cards), self._new_handles(len(cards)), strict=True)
        return tuple([Piece(card, handle, river) for card, handle in order])

    def _new_handles(self, count: int) -> range:
        self.handles += count
        return range(self.handles - count + 1, self.handles + 1)

    def roll(self, count: int) -> tuple[Face, ...]:
        fixed, self.rolls = self.rolls[:count], self.rolls[count:]
        die = self.kit.die
        return fixed + tuple(die[self.chance.below(len(die))] for _ in range(count - len(fixed)))
