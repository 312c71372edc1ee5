"""This module words a whole amount: what its gesture will do, and its one line in the log."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from paleo_desktop.model.events import CardMoved, Cause, Event, TokensMoved
from paleo_desktop.model.game import Played
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.queries.whole_amounts import PIECE_VERBS, WholeAmount, summed
from paleo_desktop.model.spots import TEAM, Zone
from paleo_desktop.model.view import View
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.log import LogLine, log_lines
from paleo_desktop.words.nouns import counted, group_name, join_and, join_sentences, subject
from paleo_desktop.words.printed import title_of

_CAUSES = {Verb.PAY: (Cause.PAID,), Verb.TAKE: (Cause.GAINED,), Verb.HEAL: (Cause.SPENT, Cause.HEALED)}


def _things(tokens: Sequence[TokensMoved]) -> str:
    return join_and(counted(moved.kind, moved.count) for moved in tokens)


def _card_title(moved: TokensMoved) -> str:
    return title_of(moved.card) if moved.card else ""


def _paying(view: View, whole: WholeAmount) -> str:
    shared, things = len(view.decision.party) > 1, []
    for moved in whole.tokens:
        paid = _things([moved])
        if shared and moved.source.group != TEAM:
            paid = _("{things} from {group}").format(things=paid, group=group_name(view, moved.source.group))
        things.append(paid)
    return _("Pay {things}").format(things=join_and(things))


def _taking(view: View, whole: WholeAmount) -> str:
    taken = [moved for moved in whole.tokens if moved.target.zone is Zone.STORAGE]
    given = [
        _("{things} to {group}").format(things=_things([moved]), group=group_name(view, moved.target.group))
        for moved in whole.tokens
        if moved.target.zone is Zone.TOOLS
    ]
    stored = [
        _("{things} on {card}").format(things=_things([moved]), card=title_of(moved.card))
        for moved in whole.tokens
        if moved.card
    ]
    sentences = (
        # Translators: {shares} lists phrases such as "2 wood on Hut".
        _("Store {shares}").format(shares=join_and(stored)) if stored else "",
        # Translators: {shares} lists phrases such as "a spear to Fox".
        _("Give {shares}").format(shares=join_and(given)) if given else "",
        _("Take {things}").format(things=_things(taken)) if taken else "",
    )
    return _(". ").join(filter(None, sentences))


def _healing(whole: WholeAmount) -> str:
    wounds = (
        # Translators: It counts the damage that is healed on one human, after "Heal".
        ngettext("{count} on {card}", "{count} on {card}", moved.count).format(
            count=moved.count, card=_card_title(moved)
        )
        for moved in whole.tokens
        if moved.cause is Cause.HEALED
    )
    return _("Heal {wounds}").format(wounds=join_and(wounds))


def whole_title(view: View, whole: WholeAmount) -> str:
    """Return all that the gesture will do, such as "Pay 3 wood"."""
    verb = whole.moves[0].verb
    if verb is Verb.HEAL:
        return _healing(whole)
    return _paying(view, whole) if verb is Verb.PAY else _taking(view, whole)


def whole_intention(view: View, whole: WholeAmount) -> str:
    """Return the title as advice, or as what a computer teammate means to do."""
    group = view.decision.leader if whole.moves[0].group == TEAM else whole.moves[0].group
    return _("{group}: {move}").format(group=subject(view, group), move=whole_title(view, whole))


def _what_is_left(view: View, moved: TokensMoved) -> str:
    kind, source, target = moved.kind, moved.source, moved.target
    if moved.cause is Cause.SPENT:
        return _("It spends {tool}.").format(tool=_things([moved]))
    if moved.cause is Cause.HEALED:
        left = view.groups[source.group].humans[source.slot].damage - moved.count
        sentence = _("{card} would still have {damage}.") if left else _("{card} would be unhurt.")
        return sentence.format(card=_card_title(moved), damage=counted(kind, left))
    if moved.card:
        return _("What is stored on {card} can be used for nothing else.").format(card=title_of(moved.card))
    place, change = (source, -moved.count) if moved.cause is Cause.PAID else (target, moved.count)
    if place.zone is Zone.STORAGE:
        sentence, held = _("The storage would then have {things}."), view.storage[kind]
    else:
        sentence, held = _("{group} would then have {things}."), view.groups[place.group].tools.get(kind, 0)
    return sentence.format(group=subject(view, place.group), things=counted(kind, held + change))


def whole_details(view: View, whole: WholeAmount) -> list[str]:
    """Return a sentence for each place that the gesture changes, and one more if it leaves a choice."""
    details = list(dict.fromkeys(_what_is_left(view, moved) for moved in whole.tokens))
    return details if whole.settles else [*details, _("The rest is still yours to choose.")]


def _is_piece(verb: Verb, event: Event) -> bool:
    """Return whether the event belongs in the amount's line. So do the cards that are paid with a cost."""
    if isinstance(event, CardMoved):
        return verb is Verb.PAY and event.cause is Cause.PAID
    return isinstance(event, TokensMoved) and event.cause in _CAUSES[verb] and event.kind != "victory"


def _amount_lines(view: View, run: Sequence[Played]) -> list[LogLine]:
    events, verb = [event for played in run for event in played.events], run[0].move.verb
    pieces = list(takewhile(lambda event: _is_piece(verb, event), events))
    tokens = summed(event for event in pieces if isinstance(event, TokensMoved))
    cards = [event for event in pieces if isinstance(event, CardMoved)]
    leader = events[0].origin.leader if events and events[0].origin else TEAM
    told = log_lines(view, [*tokens, *cards], leader)
    if len(told) > 1:
        groups = {line.group for line in told}
        told = [
            LogLine(join_sentences(line.text for line in told), groups.pop() if len(groups) == 1 else leader)
        ]
    return told + log_lines(view, events[len(pieces) :], leader)


def history_lines(view: View, history: Sequence[Played]) -> Iterator[tuple[LogLine, int]]:
    """Yield the log of these moves, each line with how many of them had been played when it was written.

    The pieces of an amount share one line, whether they were played as one gesture or one by one.
    """
    moves = 0
    for (verb, _roots), alike in groupby(history, _kind_of_piece):
        run = list(alike)
        if verb:
            moves += len(run)
            yield from ((line, moves) for line in _amount_lines(view, run))
            continue
        for played in run:
            moves += 1
            yield from ((line, moves) for line in log_lines(view, played.events))


def _kind_of_piece(played: Played) -> tuple[Verb | None, int]:
    """Return the verb of a piece, and the group whose roots it uses, if any."""
    move = played.move
    return move.verb if move.verb in PIECE_VERBS else None, move.group if move.verb is Verb.HEAL else TEAM
