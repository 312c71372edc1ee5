"""The prompt is the line that says what is being decided, by whom, and with what gesture.

Each decision has one sentence that is always shown. Other options follow it while there is room.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from paleo_desktop.model.config import GOAL
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.spots import TEAM, TOP_WAITING_HUMAN, Zone
from paleo_desktop.model.view import Ask, FinaleStage, View
from paleo_desktop.words.i18n import _, ngettext, npgettext
from paleo_desktop.words.input_mode import InputMode, Instruction, worded
from paleo_desktop.words.nouns import (
    abilities_phrase,
    amount_phrase,
    counted,
    group_name,
    group_names,
    join_and,
    join_or,
    join_sentences,
    subject,
)
from paleo_desktop.words.printed import title_of
from paleo_desktop.words.table import instructions
from paleo_desktop.words.table.finale import won_sentence

ROOM = 105  # This many characters fit on the narrowest table.
_ROOM_FOR_NAMES = 24
_Sentences = Iterator[str | Instruction]
_REVEALED_ZONES = (Zone.LANE, Zone.FOUND)
_BETWEEN_ACTIONS = (Ask.CHOOSE, Ask.OPTIONS, Ask.END_TURN, Ask.SECRET)
_PLACES = {
    Zone.GROUP: instructions.PLACE_ON_GROUP,
    Zone.MISSIONS: instructions.PLACE_ON_MISSIONS,
    Zone.WAITING: instructions.PLACE_ON_WAITING,
}


def _with_verb(legal: Sequence[Move], verb: Verb) -> list[Move]:
    return [move for move in legal if move.verb is verb]


def _run_by_people(view: View, groups: Sequence[int]) -> Sequence[int]:
    return [group for group in groups if group not in view.deal.computer] or groups


def _who(view: View, groups: Sequence[int]) -> str:
    groups = _run_by_people(view, groups)
    if len(groups) == len(view.groups) > 2:
        return _("Every group")
    names = join_and(group_names(view, groups))
    if len(names) > _ROOM_FOR_NAMES and len(groups) > 1:
        return ngettext("{count} group", "{count} groups", len(groups)).format(count=len(groups))
    return names


def _leader(view: View) -> str:
    return subject(view, view.decision.leader)


def _tools(moves: Iterable[Move]) -> str:
    kinds = list(dict.fromkeys(move.source.token for move in moves))
    return join_or(counted(kind, 1) for kind in kinds) if len(kinds) < 3 else _("a tool")


def _other_options(legal: Sequence[Move]) -> _Sentences:
    if wards := _with_verb(legal, Verb.WARD):
        yield instructions.WARD.format(tool=_tools(wards))
    if _with_verb(legal, Verb.CALL):
        yield instructions.CALL
    if any(move.target.zone not in _REVEALED_ZONES for move in _with_verb(legal, Verb.ACT)):
        yield instructions.OTHER_CARDS
    if _with_verb(legal, Verb.HEAL):
        yield _("You may also heal.")


def _choose(view: View, legal: Sequence[Move]) -> _Sentences:
    explore = _with_verb(legal, Verb.EXPLORE)
    if not view.decision.party:
        yield _("The choice is made. Press Reveal to see what lies ahead.")
    else:
        if not explore:
            sentence: str | Instruction = _("{who}: no cards are left. Press Sleep early.")
        elif any(move.source.zone is Zone.RIVER_DECK for move in explore):
            sentence = instructions.EXPLORE_OR_RIVER
        else:
            sentence = instructions.EXPLORE
        yield sentence.format(who=_who(view, view.decision.party))
        if explore:
            yield _("Or sleep early.")
    yield from _other_options(legal)


def _resolve(view: View, legal: Sequence[Move], who: str) -> _Sentences:
    """Yield the sentences for resolving a revealed card or a secret."""
    # The actions of cards that stay in play are not this card's, and `_other_options` speaks of them.
    act = [move for move in _with_verb(legal, Verb.ACT) if move.target.zone in _REVEALED_ZONES]
    ignore = _with_verb(legal, Verb.IGNORE)
    helping = view.decision.ask is Ask.OPTIONS and _with_verb(legal, Verb.HELP)
    if places := _with_verb(legal, Verb.PLACE):
        place = places[0]
        seen = view.found if place.source.zone is Zone.FOUND else view.groups[place.source.group].lane
        title = title_of(seen.face) if seen and seen.face else ""
        joins = seen and seen.face and seen.face.human and place.target.zone is Zone.GROUP
        placing = instructions.PLACE_HUMAN if joins else _PLACES[place.target.zone]
        yield placing.format(who=subject(view, place.group), card=title)
        if view.decision.ask is Ask.OPTIONS and len(view.decision.party) > 1:
            yield _("The others choose as usual.")
        return
    if act and helping and ignore:
        sentence = instructions.ACT_HELP_IGNORE
    elif act and helping:
        sentence = instructions.ACT_HELP
    elif act and ignore and _with_verb(legal, Verb.CALL):
        sentence = instructions.ACT_IGNORE_CALL
        legal = [move for move in legal if move.verb is not Verb.CALL]
    elif act and ignore:
        sentence = instructions.ACT_IGNORE
    elif act:
        sentence = instructions.FACE_DANGER
    elif helping:
        sentence = instructions.HELP_IGNORE
    else:
        sentence = instructions.IGNORE
    yield sentence.format(who=who)
    if not helping and _with_verb(legal, Verb.HELP):
        yield _("Others may still help.")
    yield from _other_options(legal)


def _options(view: View, legal: Sequence[Move]) -> _Sentences:
    """Yield one prompt for all groups, which names help or ignore only if all their cards allow it."""
    groups = _run_by_people(view, view.decision.party)
    legal = [move for move in legal if move.group in groups or move.group not in view.deal.computer]
    helping, ignoring = (
        {move.group for move in _with_verb(legal, verb)} for verb in (Verb.HELP, Verb.IGNORE)
    )
    if _with_verb(legal, Verb.PLACE) or all(len(each) in (0, len(groups)) for each in (helping, ignoring)):
        yield from _resolve(view, legal, _who(view, groups))
        return
    yield instructions.EACH_CARD.format(who=_who(view, groups))
    if len(ignoring) < len(groups):
        yield _("A danger cannot be ignored.")
    yield from _other_options(legal)


def _secret(view: View, legal: Sequence[Move]) -> _Sentences:
    return _resolve(view, legal, _leader(view))


def _end_turn(view: View, legal: Sequence[Move]) -> _Sentences:
    heal, act = _with_verb(legal, Verb.HEAL), _with_verb(legal, Verb.ACT)
    tools = [move for move in heal if move.source.zone is Zone.TOOLS]
    healing = _tools(tools) if tools else _("the healing")
    if heal and act:
        sentence: str | Instruction = instructions.END_ACT_HEAL
    elif heal:
        sentence = instructions.END_HEAL
    elif act:
        sentence = instructions.END_ACT
    else:
        sentence = _("Every card is dealt with. End the turn.")
    yield sentence.format(healing=healing)


def _missing(view: View, legal: Sequence[Move]) -> str:
    """Return the smallest shortfall that tools can make up, or a choice of them if each is one ability."""
    spendable = {move.target.token for move in _with_verb(legal, Verb.SPEND)}
    gaps = [view.decision.have.short_of(way) for way in view.decision.wanted]
    open_gaps = [
        gap for gap in gaps if all(name in spendable for name, count in gap._asdict().items() if count)
    ]
    gaps = sorted(open_gaps or gaps, key=sum)
    single = [gap for gap in gaps if sum(gap) == max(gap) == sum(gaps[0])]
    return join_or(abilities_phrase(gap) for gap in dict.fromkeys(single or gaps[:1]))


def _rolled(view: View, legal: Sequence[Move]) -> _Sentences:
    if _with_verb(legal, Verb.GO_ON):
        sentence: str | Instruction = _("{who} has enough, even after the roll. Go on, or give up.")
    elif _with_verb(legal, Verb.SPEND):
        sentence = instructions.SPEND_OR_GIVE_UP
    else:
        sentence = _("{who} cannot match the roll, and has to give up.")
    yield sentence.format(
        who=_leader(view), missing=_missing(view, legal), tool=_tools(_with_verb(legal, Verb.SPEND))
    )
    yield from _other_options(_with_verb(legal, Verb.WARD))
    if _with_verb(legal, Verb.ACT):
        yield instructions.END_DANGER


def _failed(view: View, legal: Sequence[Move]) -> _Sentences:
    yield instructions.SETBACK.format(who=_leader(view))
    yield from _other_options(_with_verb(legal, Verb.WARD))


def _spend(view: View, legal: Sequence[Move]) -> _Sentences:
    yield instructions.SPEND.format(
        who=_leader(view), missing=_missing(view, legal), tool=_tools(_with_verb(legal, Verb.SPEND))
    )


def _amount(view: View) -> str:
    return amount_phrase(view.decision.amount) if view.decision.amount else ""


def _pay(view: View, legal: Sequence[Move]) -> _Sentences:
    yield instructions.PAY.format(who=_leader(view), things=_amount(view))


def _gain(view: View, legal: Sequence[Move]) -> _Sentences:
    zones = {move.target.zone for move in legal}
    if zones == {Zone.GROUP} and len({move.source for move in legal}) == 1:
        sentence = instructions.GAIN_TO_GROUP
    elif zones == {Zone.STORAGE}:
        sentence = instructions.GAIN_TO_STORAGE
    else:
        sentence = instructions.GAIN
    yield sentence.format(who=_leader(view), things=_amount(view))


def _receivers(view: View, legal: Sequence[Move]) -> str:
    return join_or(group_names(view, dict.fromkeys(move.target.group for move in legal)))


def _drawn(view: View) -> str:
    now = view.decision
    card = now.drawn.face if now.drawn else now.card
    return title_of(card) if card else ""


def _human(view: View, legal: Sequence[Move]) -> _Sentences:
    yield instructions.HUMAN.format(card=_drawn(view), groups=_receivers(view, legal))


def _dream(view: View, legal: Sequence[Move]) -> _Sentences:
    yield instructions.DREAM.format(groups=_receivers(view, legal))
    yield _("It goes on top of that deck.")


def _join(view: View, legal: Sequence[Move]) -> _Sentences:
    sentence = instructions.RESCUE if view.decision.spot == TOP_WAITING_HUMAN else instructions.JOIN
    yield sentence.format(card=_drawn(view), groups=_receivers(view, legal))


def _make_room(view: View, legal: Sequence[Move]) -> _Sentences:
    yield instructions.MAKE_ROOM.format(card=_drawn(view))


def _craft(view: View, legal: Sequence[Move]) -> _Sentences:
    more = npgettext("things to craft", "{count} more", "{count} more", view.decision.count)
    yield instructions.CRAFT.format(who=_leader(view), more=more.format(count=view.decision.count))


def _heal(view: View, legal: Sequence[Move]) -> _Sentences:
    more = npgettext("damage to heal", "{count} more", "{count} more", view.decision.count)
    yield instructions.HEAL.format(who=_leader(view), more=more.format(count=view.decision.count))


def _affected_groups(view: View) -> str:
    now = view.decision
    whole_tribe = now.leader == TEAM and len(now.party) == len(view.groups)
    return group_name(view, TEAM) if whole_tribe else join_or(group_names(view, now.party))


def _damage(view: View, legal: Sequence[Move]) -> _Sentences:
    yield instructions.DAMAGE.format(
        damage=counted("damage", view.decision.count), groups=_affected_groups(view)
    )
    if shields := _with_verb(legal, Verb.PREVENT):
        yield instructions.PREVENT.format(tool=_tools(shields))
    if _with_verb(legal, Verb.ACT):
        yield instructions.LESSEN
    if len({move.source for move in _with_verb(legal, Verb.HURT)}) > 1:
        yield _("You may split the drops.")


def _death(view: View, legal: Sequence[Move]) -> _Sentences:
    yield instructions.DEATH.format(groups=_affected_groups(view))


def _feed(view: View, legal: Sequence[Move]) -> _Sentences:
    need, has = view.decision.count, view.storage["food"]
    if has >= need:
        sentence: str | Instruction = instructions.FEED
    elif has:
        sentence = instructions.FEED_SHORT
    else:
        sentence = _(
            "Night falls. The tribe needs {need} and has none. Press Feed the tribe to face the hunger."
        )
    yield sentence.format(need=counted("food", need), has=has)


def _night(view: View, legal: Sequence[Move]) -> _Sentences:
    if owners := view.decision.party:
        yield instructions.OWN_NIGHT.format(who=_who(view, owners))
    elif view.decision.count > 1:
        yield instructions.MISSIONS
    else:
        yield instructions.MISSION


def _finale(view: View, legal: Sequence[Move]) -> _Sentences:
    rows = (
        view.missions[move.target.slot].card.actions[move.target.row] for move in _with_verb(legal, Verb.ACT)
    )
    if all(action.negative for action in rows):
        yield instructions.FINALE_OUT_OF_REACH
    else:
        sentence = instructions.FINALE_GOES_ON if view.decision.count else instructions.FINALE
        yield sentence.format(card=_drawn(view))


def _over(view: View, legal: Sequence[Move]) -> _Sentences:
    if view.outcome == "won":
        yield won_sentence(view)
    else:
        yield _("That was one skull too many. The tribe is lost.")


_SENTENCES_OF_ASK: dict[Ask, Callable[[View, Sequence[Move]], _Sentences]] = {
    Ask.CHOOSE: _choose,
    Ask.OPTIONS: _options,
    Ask.END_TURN: _end_turn,
    Ask.SECRET: _secret,
    Ask.ROLLED: _rolled,
    Ask.FAILED: _failed,
    Ask.SPEND: _spend,
    Ask.PAY: _pay,
    Ask.GAIN: _gain,
    Ask.HUMAN: _human,
    Ask.DREAM: _dream,
    Ask.JOIN: _join,
    Ask.MAKE_ROOM: _make_room,
    Ask.CRAFT: _craft,
    Ask.HEAL: _heal,
    Ask.DAMAGE: _damage,
    Ask.DEATH: _death,
    Ask.FEED: _feed,
    Ask.NIGHT: _night,
    Ask.FINALE: _finale,
    Ask.OVER: _over,
}


def _opening(view: View) -> str:
    if view.decision.ask is Ask.SECRET:
        return _("A secret!")
    if view.outcome is None and view.victory >= GOAL and view.finale is FinaleStage.NONE:
        return _("Victory! Finish the action.")
    if view.outcome is None and view.skulls >= GOAL:
        return _("Last skull: finish the action.")
    return ""


def _token_in_reach(view: View, legal: Sequence[Move]) -> str:
    """Return a sentence on a card in play whose action would win a victory token now, if there is one."""
    if view.decision.ask not in _BETWEEN_ACTIONS:
        return ""
    for move in _with_verb(legal, Verb.ACT):
        spot = move.target
        if spot.zone in _REVEALED_ZONES or move.group in view.deal.computer:
            continue
        card = getattr(view.groups[spot.group] if spot.group >= 0 else view, spot.zone)[spot.slot].card
        if (action := card.actions[spot.row]).gain.victory:
            line = (
                _("A roll on {card} could win a victory token.")
                if action.needs.dice
                else _("{card} offers a victory token now.")
            )
            return line.format(card=title_of(card))
    return ""


def _with_token(view: View, line: str, token: str, input_mode: InputMode) -> str:
    """Add the sentence on a victory token. The instruction is shortened to make room, or else left out."""
    briefly = instructions.ANY_ACTION.format(who=_who(view, view.decision.party))
    shorter = [worded(briefly, input_mode)] if view.decision.ask is Ask.OPTIONS else []
    lines = (join_sentences([first, token]) for first in (line, *shorter))
    return next((each for each in lines if len(each) <= ROOM), token)


def prompt(view: View, legal: Sequence[Move], input_mode: InputMode = InputMode.POINTER) -> str:
    """Return the prompt for the present decision."""
    now = view.decision
    if now.party and set(now.party) <= set(view.deal.computer):
        return _("The computer is playing for {who}.").format(who=join_and(group_names(view, now.party)))
    main, *extras = (worded(each, input_mode) for each in _SENTENCES_OF_ASK[now.ask](view, legal))
    line = join_sentences([_opening(view), main])
    if len(line) > ROOM and view.decision.ask is Ask.SECRET:
        line = main
    if token := _token_in_reach(view, legal):
        line = _with_token(view, line, token, input_mode)
        extras = [extra for extra in extras if extra != worded(instructions.OTHER_CARDS, input_mode)]
    for extra in extras:
        if len(longer := join_sentences([line, extra])) <= ROOM:
            line = longer
    return line
