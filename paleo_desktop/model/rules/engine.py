"""The engine lists the legal moves, applies one, and advances the game to the next decision."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeGuard

from paleo_desktop.model import steps
from paleo_desktop.model.cards import When
from paleo_desktop.model.config import CHOOSE, FEED, GOAL, NIGHT, OVER, RESOLVE
from paleo_desktop.model.events import CardMoved, Cause, Time, TimePassed
from paleo_desktop.model.moves import Move, Offer, Verb
from paleo_desktop.model.rules import (
    actions,
    card_options,
    card_states,
    crafting,
    damage,
    finale,
    gains,
    healing,
    instant_effects,
    night,
    parties,
    payment,
    piles,
    standing_actions,
    turn,
    waiting_piles,
)
from paleo_desktop.model.spots import FOUND, Spot, Zone, lane_of, spot_at
from paleo_desktop.model.state import FoundSecret, State


def _nothing(*_: object) -> Any:
    return ()


class StepHandler(NamedTuple):
    """A step handler holds the rules for one kind of pending step.

    `offers` lists the step's moves, and `answer` applies the chosen one. If none is legal, `run` is called.
    """

    offers: Callable[[State, Any], Iterable[Offer]] = _nothing
    answer: Callable[[State, Any, Move], None] = _nothing
    run: Callable[[State, Any], None] = _nothing


HANDLERS: dict[type, StepHandler] = {
    steps.Commit: StepHandler(payment.offers, payment.answer, payment.run),
    steps.Failed: StepHandler(actions.failed_offers, actions.suffer_failure),
    steps.GainTokens: StepHandler(gains.token_offers, gains.take_token),
    steps.DrawHuman: StepHandler(run=gains.draw_human),
    steps.ShareHuman: StepHandler(gains.human_offers, gains.share_human),
    steps.ShareDream: StepHandler(gains.dream_offers, gains.share_dream),
    steps.DrawIdea: StepHandler(run=gains.draw_idea),
    steps.MakeRoom: StepHandler(gains.room_offers, gains.make_room, gains.set_out_idea),
    steps.Craft: StepHandler(crafting.offers, crafting.answer),
    steps.Heal: StepHandler(healing.offers, healing.answer),
    steps.ApplyEffect: StepHandler(run=instant_effects.apply),
    steps.TakeDamage: StepHandler(damage.offers, damage.answer),
    steps.Shielded: StepHandler(),
    steps.Death: StepHandler(damage.death_offers, damage.die),
    steps.EndAction: StepHandler(),
    steps.MoveCard: StepHandler(
        card_options.move_card_offers, card_options.move_card_to_group, card_options.move_card
    ),
    steps.RollForHelp: StepHandler(run=card_options.roll_for_help),
    steps.Close: StepHandler(run=card_options.close),
    steps.Rescue: StepHandler(waiting_piles.rescue_offers, waiting_piles.rescue),
    steps.ChangeState: StepHandler(run=card_states.change),
}

BETWEEN_ACTIONS: dict[Verb, Callable[[State, Move], None]] = {
    Verb.EXPLORE: turn.explore,
    Verb.SLEEP: turn.sleep_early,
    Verb.REVEAL: turn.reveal,
    Verb.HELP: card_options.give_help,
    Verb.IGNORE: card_options.ignore,
    Verb.PLACE: card_options.place,
    Verb.CALL: card_options.call_for_help,
    Verb.HEAL: healing.use_roots,
    Verb.END_TURN: turn.end_turn,
    Verb.FEED: night.feed,
}


def _follows_a_roll(step: steps.Step) -> TypeGuard[steps.Commit | steps.Failed]:
    return step.just_rolled if isinstance(step, steps.Commit) else isinstance(step, steps.Failed)


def _step_offers(state: State, step: steps.Step) -> list[Offer]:
    own = list(HANDLERS[type(step)].offers(state, step))
    if isinstance(step, steps.TakeDamage):
        own += standing_actions.prevention_offers(state, step)
    elif own and _follows_a_roll(step):
        own += standing_actions.ward_offers_after_roll(state, step)
    return own


def _card_offers(state: State, spot: Spot) -> list[Offer]:
    piece, party = piles.piece_at(state, spot), parties.party_at(state, spot)
    assert piece is not None
    return [
        *card_options.offers(state, party, spot, piece.card),
        *standing_actions.ward_offers(state, party, spot, piece),
    ]


def _day_offers(state: State) -> list[Offer]:
    everyone = range(len(state.groups))
    offered: list[Offer] = []
    if state.phase is CHOOSE:
        offered += turn.choosing_offers(state)
    else:
        for index in everyone:
            if card_options.has_option(state, index):
                offered += _card_offers(state, lane_of(index))
                offered += card_options.help_offers(state, index)
        offered = offered or [(turn.END_TURN, None)]
    usable, hurt = standing_actions.usable_by_day(state), damage.hurt_humans(state)
    remedies = healing.remedies_at_hand(state) if hurt else []
    if usable or remedies:
        for index in everyone:
            if usable:
                offered += standing_actions.offers(state, index, usable)
            for remedy in remedies:
                if remedy.group == index:
                    offered += healing.roots_offers(state, remedy, hurt)
    return offered


def _current_offers(state: State) -> list[Offer]:
    if state.phase is OVER:
        return []
    if state.pending:
        return _step_offers(state, state.pending[-1])
    if state.finale:
        return list(finale.offers(state))
    if state.found:
        return [*_card_offers(state, FOUND), *card_options.secret_help_offers(state)]
    if state.phase is FEED:
        return [(night.FEED, None)]
    return list(night.offers(state)) if state.phase is NIGHT else _day_offers(state)


def _never_legal_offers(state: State) -> Iterator[Offer]:
    """Yield moves for another moment or another human. Play skips them; they only serve to say why not."""
    if state.phase in (CHOOSE, RESOLVE) and not (state.pending or state.found or state.finale):
        if state.phase is CHOOSE:
            yield from turn.late_choices(state)
        for index in range(len(state.groups)):
            yield from standing_actions.untimely_offers(state, index)
        unhurt = [human for human in damage.humans(state) if human not in damage.hurt_humans(state)]
        for remedy in healing.remedies_at_hand(state):
            yield from healing.roots_offers(state, remedy, unhurt)
    elif (
        state.phase is not OVER and state.pending and isinstance(step := state.pending[-1], steps.TakeDamage)
    ):
        yield from damage.outsider_offers(state, step)


def offers(state: State, current: list[Offer] | None = None) -> list[Offer]:
    """Return every legal move, and the near misses with what forbids each.

    `current` is what `advance_to_offers` returned for this state, which need not be worked out again.
    """
    return [*(current or _current_offers(state)), *_never_legal_offers(state)]


def legal(offered: Iterable[Offer]) -> list[Move]:
    return [move for move, refusal in offered if refusal is None]


def _act(state: State, move: Move) -> None:
    piece = piles.piece_at(state, move.target)
    assert piece is not None
    action = piece.card.actions[move.target.row]
    step, party = state.pending[-1] if state.pending else None, parties.acting_party(state, move, action)
    if isinstance(step, steps.TakeDamage):
        standing_actions.raise_shield(state, party, move)
    elif isinstance(step, steps.Failed) and not action.gain.ignore_danger:
        state.pending.pop()
        actions.take(state, party, move.target)
    elif state.finale and step is None:
        finale.take(state, party, move)
    elif action.when is When.REVEAL:
        card_options.take_action(state, party, move)
    elif action.when is When.NIGHT:
        night.take(state, party, move)
    else:
        standing_actions.take(state, party, move)


AT_ANY_TIME: dict[Verb, Callable[[State, Move], None]] = {Verb.ACT: _act, Verb.WARD: standing_actions.ward}


def apply(state: State, move: Move) -> None:
    """Make a legal move."""
    if move.verb in AT_ANY_TIME:
        AT_ANY_TIME[move.verb](state, move)
    elif state.pending:
        step = state.pending.pop()
        HANDLERS[type(step)].answer(state, step, move)
    else:
        BETWEEN_ACTIONS[move.verb](state, move)


def _reveal_secret(state: State) -> None:
    """R8: turn up the next secret that is due, unless it has been found before."""
    due, state.secrets_due = state.secrets_due[0], state.secrets_due[1:]
    for spot, piece in piles.cards_in(state, Zone.SECRETS):
        if piece.card.number == due.number:
            piece = state.new_piece(piles.lift(state, spot).card)
            state.found = FoundSecret(piece, due.party)
            state.events.append(
                CardMoved(piece.face(), spot_at(Zone.SECRETS), FOUND, Cause.FOUND, origin=None)
            )
            return


def outcome(state: State) -> str | None:
    """Return "won", "lost", or None while the game goes on. G2: a win beats a fifth skull."""
    if state.phase is not OVER:
        return None
    return "won" if finale.has_won(state) else "lost"


def _end_game(state: State) -> None:
    state.phase, state.secrets_due, state.finale = OVER, (), None
    state.events.append(TimePassed(Time.WON if finale.has_won(state) else Time.LOST, state.day))


def _run_pending_steps(state: State) -> tuple[list[Move], list[Offer]] | None:
    """Run the pending steps that need no choice, and return the moves and offers of the first that does."""
    while state.pending:
        step = state.pending[-1]
        handler = HANDLERS[type(step)]
        moves = legal(offered := _step_offers(state, step)) if handler.offers is not _nothing else []
        if moves and (len(moves) > 1 or _follows_a_roll(step)):
            return moves, offered
        state.pending.pop()
        if not moves:
            handler.run(state, step)
        elif isinstance(step, steps.GainTokens):
            gains.take_token(state, step, moves[0], only_way=True)
        else:
            handler.answer(state, step, moves[0])
    return None


def advance(state: State) -> list[Move]:
    """Do all that needs no choice, and return the legal moves of the next decision."""
    return advance_to_offers(state)[0]


def advance_to_offers(state: State) -> tuple[list[Move], list[Offer] | None]:
    """Do as `advance` does, and also return the offers that the moves were picked from, if it has them.

    An option, the feeding, a night action and a finale action are never played here, even when forced;
    nor is the answer to a roll, which the players should see first.
    """
    while state.phase is not OVER:
        if state.pending:
            if decision := _run_pending_steps(state):
                return decision
        elif state.skulls >= GOAL or state.won or (state.victory >= GOAL and finale.has_won(state)):
            _end_game(state)  # G1 is checked between actions (G2).
        elif state.victory >= GOAL and (state.finale or not state.finale_over):
            if moves := finale.go_on(state):
                return moves, None
        elif state.found:
            return legal(offered := _current_offers(state)), offered
        elif state.secrets_due:
            _reveal_secret(state)
        elif state.phase is NIGHT and not night.due(state):
            night.go_on(state)
        elif state.phase is CHOOSE and turn.all_asleep(state):
            turn.end_turn(state)
        else:
            moves = legal(offered := _current_offers(state))
            if len(moves) != 1 or moves[0] is not turn.END_TURN:
                return moves, offered
            turn.end_turn(state)
    return [], None
