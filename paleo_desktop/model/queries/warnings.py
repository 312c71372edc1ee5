"""This module finds out whether a move brings a skull that another move at the same decision would avoid."""

from collections.abc import Iterable, Sequence

from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.queries.preview import preview_move
from paleo_desktop.model.rules import damage, requirements
from paleo_desktop.model.rules.parties import acting_party
from paleo_desktop.model.state import State


def _preventable(state: State, groups: Iterable[int]) -> int:
    tokens = requirements.pool(state, groups)
    return sum(tool.prevent * tokens.get(name, 0) for name, tool in state.kit.tools.items())


def _kills(state: State, move: Move) -> bool:
    """Return whether an action's printed damage is more than anyone in the party could survive."""
    action = preview_move(state, move).action if move.verb is Verb.ACT else None
    if action is None or not action.suffer.damage or action.gain.heal or action.gain.human:
        return False
    groups = acting_party(state, move, action).groups
    health = [damage.health_left(state, spot) for spot, _ in damage.humans(state) if spot.group in groups]
    return bool(health) and action.suffer.damage - _preventable(state, groups) >= max(health)


def _skulls(state: State, move: Move) -> int:
    return preview_move(state, move).skulls + _kills(state, move)


def _is_alternative(move: Move, other: Move) -> bool:
    if move.verb is Verb.HURT:
        return other.verb is Verb.HURT or other.verb is Verb.PREVENT
    card = move.target.whole_card
    return card in (other.target.whole_card, other.source) and other.verb in (
        Verb.ACT,
        Verb.IGNORE,
        Verb.WARD,
    )


def _saves_a_life(state: State, hurt: Move, shield: Move) -> bool:
    return hurt.source.slot - _preventable(state, [shield.group]) < damage.health_left(state, hurt.target)


def safer_move(state: State, legal: Sequence[Move], move: Move) -> Move | None:
    """Return a legal alternative to the move that brings fewer skulls.

    Return None if the move brings no skull, or brings a victory token too, or if no alternative is better.
    """
    if move.verb not in (Verb.ACT, Verb.HURT) or not (skulls := _skulls(state, move)):
        return None
    action = preview_move(state, move).action
    if action and action.gain.victory:
        return None
    safer = (
        other
        for other in legal
        if _is_alternative(move, other)
        and (
            _saves_a_life(state, move, other)
            if other.verb is Verb.PREVENT
            else _skulls(state, other) < skulls
        )
    )
    # Placing all the damage elsewhere is preferred, since placing one point may only put the death off.
    return max(safer, key=lambda other: other.source == move.source, default=None)
