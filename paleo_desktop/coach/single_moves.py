"""The worth of one move taken by itself: enough for all the small decisions within an action."""

from ..model import crafting, means, options, piles
from ..model.cards import ABILITIES, RED, Action, When
from ..model.moves import Move, Verb
from ..model.spots import TEAM, Zone
from ..model.steps import Craft, Party, TakeDamage
from .appraisal import Appraisal

NEVER = -1000.0
WORTH_ROOTS = 1.7  # they are kept until somebody is this badly hurt


def worth(appraisal: Appraisal, move: Move) -> float:
    """Doing nothing is worth 0."""
    state, source, target = appraisal.state, move.source, move.target
    step = state.pending[-1] if state.pending else None
    match move.verb:
        case Verb.ACT:
            return _acting(appraisal, move)
        case Verb.SPEND | Verb.PAY | Verb.WARD:
            return -appraisal.last_token(source.token)
        case Verb.TAKE:
            return appraisal.next_token(source.token) + _suits(appraisal, move, source.token)
        case Verb.CRAFT if isinstance(step, Craft):
            act = next(act for act in crafting.recipes(state, step.party) if act.spot == source)
            made = act.action.gain.tokens[0].kinds[0] if act.action.gain.tokens else ""
            return appraisal.action(step.party, None, act.action) + _suits(appraisal, move, made)
        case Verb.SHARE:
            # Humans gather in one group, which can then act alone.
            return len(state.groups[target.group].humans)
        case Verb.MAKE_ROOM:
            recipes = state.workbench[source.slot].card.actions
            return -max((_worth_keeping(appraisal, recipe) for recipe in recipes), default=0.0)
        case Verb.HEAL:
            return appraisal.relief(target) + 0.01 - (WORTH_ROOTS if source.zone is Zone.TOOLS else 0.0)
        case Verb.HURT if isinstance(step, TakeDamage):
            rest = step.amount - source.slot
            return -appraisal.wound(target, source.slot) - 1.3 * rest * appraisal.damage(step.party, 1)
        case Verb.PREVENT if isinstance(step, TakeDamage):
            rest = step.amount - state.kit.tools[source.token].prevent
            return -appraisal.last_token(source.token) - appraisal.damage(step.party, rest)
        case Verb.DIE:
            return -appraisal.death(source)
        case Verb.GIVE_UP:
            return NEVER / 2
        case Verb.HELP | Verb.CALL:
            return NEVER
    return 0.0


def _acting(appraisal: Appraisal, move: Move) -> float:
    state = appraisal.state
    piece = piles.piece_at(state, move.target)
    assert piece is not None
    action = piece.card.actions[move.target.row]
    if move.group == TEAM:
        party = appraisal.prices.tribe
    elif action.when is When.FREE:
        party = Party.alone(move.group)
    else:
        party = options.party_at(state, move.target._replace(group=move.group))
    paid = state.groups[move.group].deck[: action.pay.cards]
    total = appraisal.action(party, piece.card, action) - len(paid)
    total -= appraisal.damage(party, sum(each.card.back == RED for each in paid))
    if state.pending and isinstance(step := state.pending[-1], TakeDamage):
        total -= appraisal.damage(step.party, step.amount - action.gain.prevent)
    # What was saved up for the night is paid, whatever else it might be good for.
    return total - appraisal.prices.skull * (action.when is When.NIGHT and action.negative)


def _worth_keeping(appraisal: Appraisal, recipe: Action) -> float:
    """A recipe for something that the night or a victory token asks for may be needed again."""
    prices = appraisal.prices
    needed = sum(sum(prices.wanted[kind]) for amount in recipe.gain.tokens for kind in amount.kinds)
    return appraisal.action(prices.tribe, None, recipe) + needed


def _suits(appraisal: Appraisal, move: Move, kind: str) -> float:
    """A small preference among the places where a token may go."""
    state, home = appraisal.state, move.target
    if home.zone in piles.STAYING:
        return 0.1
    tool = state.kit.tools.get(kind)
    if tool is None or home.group == TEAM:
        return 0.0
    # Abilities count for most where they are already, and protection where there is none.
    have = means.abilities(state, (home.group,))
    matching = sum(have[index] for index in range(len(ABILITIES)) if tool.gives[index] or tool.spend[index])
    return 0.01 * (
        matching if any(tool.gives) or any(tool.spend) else -state.groups[home.group].tools.get(kind, 0)
    )


def best(appraisal: Appraisal, moves: list[Move]) -> Move:
    return max(moves, key=lambda move: worth(appraisal, move))
