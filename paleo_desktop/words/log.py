"""The log tells what happened in a move, in a few whole sentences made from its events."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from attrs import frozen

from paleo_desktop.model.cards import RED, Card, When
from paleo_desktop.model.events import (
    ActionBegun,
    CardMoved,
    Cause,
    Deed,
    DiceRolled,
    Event,
    FinaleBegan,
    FinaleEnded,
    GroupDid,
    StateChanged,
    Time,
    TimePassed,
    TokensMoved,
)
from paleo_desktop.model.spots import TEAM, Zone
from paleo_desktop.model.view import View
from paleo_desktop.words.card_text import action_label
from paleo_desktop.words.i18n import N_, _, ngettext
from paleo_desktop.words.nouns import counted, group_name, group_names, join_and, subject, token_name
from paleo_desktop.words.printed import state_name, title_of
from paleo_desktop.words.table.finale import won_sentence

_E = TypeVar("_E", CardMoved, TokensMoved)

_DEEDS = {
    # Translators: In the log {group} may be "The tribe", with its capital, so keep it first.
    Deed.HELPED: N_("{group} went to help {other} with {card}."),
    Deed.IGNORED: N_("{group} ignored {card}."),
    Deed.WARDED: N_("{group} warded off {card}."),
    Deed.GAVE_UP: N_("{group} gave up on {card}."),
    Deed.SLEPT_EARLY: N_("{group} went to sleep early."),
    Deed.FELL_ASLEEP: N_("{group} ran out of cards and fell asleep."),
}
_PLACED = {
    Zone.KEPT: N_("{group} kept {card}."),
    Zone.MISSIONS: N_("{card} became a mission."),
    Zone.WAITING: N_("{card} went to the waiting area."),
}
_TOKENS = {
    # Translators: {card} is a human of either sex, and {things} is counted damage.
    Cause.HURT: N_("{card} took {things}."),
    Cause.HEALED: N_("{card} was healed of {things}."),
    Cause.PREVENTED: N_("That prevented {things}."),
    Cause.DIED: N_("The tribe took {things}."),
    Cause.SUFFERED: N_("The tribe took {things}."),
    Cause.FED: N_("The tribe ate {things}."),
    Cause.STARVED: N_("Hunger brought the tribe {things}."),
}


@frozen
class LogLine:
    """A log line is a sentence or a heading in the log, with the group that it is about."""

    text: str
    group: int = TEAM
    heading: bool = False


def day_heading(day: int) -> LogLine:
    return LogLine(_("Day {day}").format(day=day), heading=True)


def log_lines(view: View, events: Iterable[Event], leader: int = TEAM) -> list[LogLine]:
    """Return the lines for one move's events. The view gives only the names, and how a game was won.

    `leader` leads the action that was under way before these events.
    """
    return list(_LogWriter(view, events, leader).lines())


def _title(card: Card | None) -> str:
    return title_of(card) if card else _("a card")


def _things(moved: Iterable[TokensMoved]) -> list[str]:
    totals: Counter[str] = Counter()
    for each in moved:
        totals[each.kind] += each.count
    return [counted(kind, count) for kind, count in totals.items()]


def _payment(cards: int, red: int) -> str:
    if not red:
        return _("{group} paid {things}.")
    if cards == 1:
        # Translators: {things} ends with a number of cards, and it is these that are red.
        return _("{group} paid {things}, a red one.")
    if red == cards:
        return _("{group} paid {things}, both red.") if red == 2 else _("{group} paid {things}, all red.")
    return ngettext(
        "{group} paid {things}, one of them red.", "{group} paid {things}, {red} of them red.", red
    )


class _LogWriter:
    """A log writer turns events into lines, in order. One line may cover several events in a row."""

    def __init__(self, view: View, events: Iterable[Event], leader: int) -> None:
        self._view = view
        self._unread = list(events)[::-1]
        self._leader = leader

    def lines(self) -> Iterator[LogLine]:
        while self._unread:
            match event := self._unread.pop():
                case ActionBegun():
                    yield from self._action(event)
                case CardMoved(cause=Cause.PAID) | TokensMoved(cause=Cause.PAID):
                    self._unread.append(event)
                    yield from self._paid()
                case CardMoved():
                    yield from self._card(event)
                case TokensMoved():
                    yield from self._tokens(event)
                case DiceRolled():
                    yield self._dice(event)
                case GroupDid():
                    yield self._deed(event)
                case StateChanged(card=card):
                    sentence = _("{card} is now {state}.")
                    yield self._line(sentence, TEAM, card=title_of(card), state=state_name(card.state))
                case FinaleBegan(card=card):
                    self._leader = TEAM
                    yield LogLine(_("The finale"), heading=True)
                    yield self._line(
                        _("The painting is whole, but the tribe must still face {card}."),
                        TEAM,
                        card=title_of(card),
                    )
                case FinaleEnded():
                    yield LogLine(_("The finale ended without a win. It comes again at dawn."))
                case TimePassed():
                    yield from self._time(event)

    def _take_following(self, kind: type[_E], cause: Cause, matches: Callable[[_E], bool] = bool) -> list[_E]:
        """Remove and return the events that come next, for as long as they have this kind and cause."""
        run = []
        while self._unread and isinstance(event := self._unread[-1], kind):
            if event.cause is not cause or not matches(event):
                break
            run.append(event)
            self._unread.pop()
        return run

    def _line(self, sentence: str, group: int, **parts: object) -> LogLine:
        return LogLine(sentence.format(group=subject(self._view, group), **parts), group)

    def _group_or_leader(self, group: int) -> int:
        return self._leader if group == TEAM else group

    def _action(self, begun: ActionBegun) -> Iterator[LogLine]:
        self._leader = begun.leader
        action = begun.card.actions[begun.spot.row] if begun.card else None
        if (action is None or action.when is When.CRAFT) and (made := self._crafted()):
            yield made
        elif action is None:
            yield self._line(
                _("{group} began to craft {things}."), begun.leader, things=counted(begun.spot.token, 1)
            )
        else:
            helpers = [] if begun.leader == TEAM else [each for each in begun.party if each != begun.leader]
            if begun.in_part:
                sentence = _("{group} chose “{action}” ({card}), but could not pay in full.")
            elif action.when is When.CRAFT:
                sentence = _("{group} set to work: “{action}” ({card}).")
            elif helpers:
                sentence = _("{group}, helped by {helpers}, chose “{action}” ({card}).")
            else:
                sentence = _("{group} chose “{action}” ({card}).")
            yield self._line(
                sentence,
                begun.leader,
                action=action_label(action, begun.card),
                card=_title(begun.card),
                helpers=join_and(group_names(self._view, helpers)),
            )

    def _crafted(self) -> LogLine | None:
        """Return one line for a tool that was paid for and made with no further choice, or else None."""
        unread = self._unread.copy()
        paid = self._take_following(TokensMoved, Cause.PAID)
        made = self._take_following(TokensMoved, Cause.GAINED, lambda each: each.target.zone is Zone.TOOLS)
        owners = {each.target.group for each in made}
        if not paid or len(owners) != 1:
            self._unread = unread
            return None
        if (owner := owners.pop()) == self._leader:
            sentence = _("{group} crafted {things} from {cost}.")
        else:
            sentence = _("{group} crafted {things} for {other} from {cost}.")
        return self._line(
            sentence,
            self._leader,
            things=join_and(_things(made)),
            cost=join_and(_things(paid)),
            other=group_name(self._view, owner),
        )

    def _paid(self) -> Iterator[LogLine]:
        tokens = self._take_following(TokensMoved, Cause.PAID)
        cards = self._take_following(CardMoved, Cause.PAID)
        sources = [each.source for each in tokens] + [each.source for each in cards]
        for payer in dict.fromkeys(self._group_or_leader(source.group) for source in sources):
            things = _things(each for each in tokens if self._group_or_leader(each.source.group) == payer)
            backs = [each.card.back for each in cards if each.source.group == payer]
            if backs:
                things.append(counted("cards", len(backs)))
            red = backs.count(RED)
            yield self._line(_payment(len(backs), red), payer, things=join_and(things), red=red)

    def _card(self, moved: CardMoved) -> Iterator[LogLine]:
        face, group = moved.card.face, moved.target.group
        title = _title(face)
        match moved.cause:
            case Cause.REVEALED if face and face.danger:
                yield self._line(_("{group} ran into danger: {card}."), group, card=title)
            case Cause.REVEALED:
                yield self._line(_("{group} revealed {card}."), group, card=title)
            case Cause.FOUND:
                yield self._line(_("{group} found a secret: {card}."), self._leader, card=title)
            case Cause.DRAWN if moved.source.zone is Zone.IDEA_DECK:
                yield self._line(_("{group} had an idea: {card}."), self._leader, card=title)
            case Cause.GAINED:
                dreams = [
                    moved,
                    *self._take_following(CardMoved, Cause.GAINED, lambda each: each.target == moved.target),
                ]
                yield self._line(_("{group} gained {things}."), group, things=counted("dream", len(dreams)))
            case Cause.TURNED_UP:
                yield self._line(_("{group} turned up a hidden card: {card}."), self._leader, card=title)
            case Cause.SHUFFLED_IN:
                count = 1 + len(self._take_following(CardMoved, Cause.SHUFFLED_IN))
                sentence = ngettext(
                    "A hidden card went to the discards, to be dealt at dawn.",
                    "{count} hidden cards went to the discards, to be dealt at dawn.",
                    count,
                )
                yield self._line(sentence, TEAM, count=count)
            case Cause.JOINED if moved.source.zone is Zone.WAITING_HUMANS:
                yield self._line(_("{card} was rescued, and joined {group}."), group, card=title)
            case Cause.JOINED:
                yield self._line(_("{group} welcomed a newcomer: {card}."), group, card=title)
            case Cause.PLACED if moved.target.zone in _PLACED:
                yield self._line(_(_PLACED[moved.target.zone]), self._group_or_leader(group), card=title)
            case Cause.REMOVED:
                yield self._line(
                    _("{card} left the game."), self._group_or_leader(moved.source.group), card=title
                )
            case Cause.DISCARDED if moved.source.zone not in (Zone.LANE, Zone.FOUND):
                yield self._line(
                    _("{card} went to the Wilderness."), self._group_or_leader(moved.source.group), card=title
                )
            case Cause.DIED if self._take_following(TokensMoved, Cause.DIED):
                yield self._line(
                    _("{card} died, and the tribe took a skull."), moved.source.group, card=title
                )
            case Cause.DIED:
                yield self._line(_("{card} died."), moved.source.group, card=title)

    def _tokens(self, moved: TokensMoved) -> Iterator[LogLine]:
        if moved.cause is Cause.GAINED:
            yield from self._gained(moved)
        elif moved.cause is Cause.SPENT:
            yield self._spent(moved)
        elif moved.cause is Cause.HURT and self._take_following(CardMoved, Cause.DIED):
            took_a_skull = self._take_following(TokensMoved, Cause.DIED)
            if took_a_skull and moved.target.zone is Zone.WAITING_HUMANS:
                sentence = _("{card} took {things} and died in the waiting area. The tribe took a skull.")
            elif took_a_skull:
                sentence = _("{card} took {things} and died. The tribe took a skull.")
            else:
                sentence = _("{card} took {things} and died.")
            things = counted(moved.kind, moved.count)
            yield self._line(sentence, moved.target.group, things=things, card=_title(moved.card))
        else:
            ends = moved.source, moved.target
            run = self._take_following(
                TokensMoved, moved.cause, lambda each: (each.source, each.target) == ends
            )
            if moved.cause is Cause.SUFFERED and moved.target.zone is Zone.SUPPLY:
                sentence = _("The tribe lost {things}.")
            elif moved.cause in _TOKENS:
                sentence = _(_TOKENS[moved.cause])
            elif moved.source.zone is Zone.SKULLS:
                sentence = _("The tribe was rid of {things}.")
            else:
                sentence = _("The supply took back {things} from {card}.")
            group = moved.source.group if moved.target.group == TEAM else moved.target.group
            yield self._line(
                sentence, group, things=join_and(_things([moved, *run])), card=_title(moved.card)
            )

    def _gained(self, first: TokensMoved) -> Iterator[LogLine]:
        if first.target.zone is Zone.VICTORY:
            sentence = ngettext(
                "The tribe won a victory token: the cave painting grows!",
                "The tribe won {count} victory tokens: the cave painting grows!",
                first.count,
            )
            yield self._line(sentence, TEAM, count=first.count)
        elif first.card:
            run = [
                first,
                *self._take_following(TokensMoved, Cause.GAINED, lambda each: each.target == first.target),
            ]
            things = join_and(_things(run))
            yield self._line(
                _("{group} stored {things} on {card}."),
                self._leader,
                things=things,
                card=title_of(first.card),
            )
        else:
            token_zones = (Zone.STORAGE, Zone.TOOLS)
            run = [
                first,
                *self._take_following(
                    TokensMoved, Cause.GAINED, lambda each: each.target.zone in token_zones
                ),
            ]
            for owner in dict.fromkeys(self._group_or_leader(each.target.group) for each in run):
                things = join_and(
                    _things(each for each in run if self._group_or_leader(each.target.group) == owner)
                )
                yield self._line(_("{group} gained {things}."), owner, things=things)

    def _spent(self, spent: TokensMoved) -> LogLine:
        group, tool = spent.source.group, counted(spent.kind, spent.count)
        if spent.target.zone is Zone.NEED:
            ability = token_name(spent.target.token)
            return self._line(
                # Translators: {tool} is counted, as in "a torch". {ability} is a bare name.
                _("{group} spent {tool} for extra {ability}."),
                group,
                tool=tool,
                ability=ability,
            )
        if stopped := self._take_following(TokensMoved, Cause.PREVENTED):
            damage = join_and(_things(stopped))
            return self._line(_("{group} spent {tool} to prevent {damage}."), group, tool=tool, damage=damage)
        return self._line(_("{group} spent {tool}."), group, tool=tool)

    def _dice(self, rolled: DiceRolled) -> LogLine:
        faces = join_and(counted(face.ability, face.count_shown) for face in rolled.faces)
        if rolled.called:
            return self._line(
                _("{group} called for help, and got {faces} for this turn."), rolled.leader, faces=faces
            )
        # Translators: {faces} lists counted abilities, such as "1 strength and 2 skill".
        return self._line(_("{group} rolled: the action needed another {faces}."), rolled.leader, faces=faces)

    def _deed(self, did: GroupDid) -> LogLine:
        if slept := self._take_following(CardMoved, Cause.SLEPT):
            cards = counted("cards", len(slept))
            return self._line(_("{group} went to sleep early, with {cards} left."), did.group, cards=cards)
        other = group_name(self._view, did.other)
        return self._line(_(_DEEDS[did.deed]), did.group, card=_title(did.card), other=other)

    def _time(self, passed: TimePassed) -> Iterator[LogLine]:
        match passed.time:
            case Time.NIGHT_FELL:
                yield LogLine(_("Night {day}").format(day=passed.day), heading=True)
            case Time.DAWN:
                yield day_heading(passed.day)
            case Time.WON:
                yield LogLine(won_sentence(self._view))
            case Time.LOST:
                yield LogLine(_("That was one skull too many. The tribe is lost."))
