"""A1, A4 to A8: what a party has, and whether that is enough for an action."""

from collections.abc import Iterable
from functools import lru_cache

from attrs import evolve

from paleo_desktop.model.amounts import (
    ABILITIES,
    Abilities,
    Amount,
    Face,
    compete,
)
from paleo_desktop.model.cards import Action, Card, Kit, Needs
from paleo_desktop.model.config import NIGHT
from paleo_desktop.model.refusals import Refusal, RefusalCode, refused
from paleo_desktop.model.rules.tokens import match
from paleo_desktop.model.state import State
from paleo_desktop.model.steps import Party

NONE = Abilities()
Pool = dict[str, int]


def shown_by(faces: Iterable[Face]) -> Abilities:
    total = NONE
    for face in faces:
        total = total.plus(Abilities.of(face.ability, face.count_shown))
    return total


@lru_cache(maxsize=4096)
def _total(*parts: Abilities) -> Abilities:
    return Abilities(*map(sum, zip(*parts, strict=True)))


def abilities(state: State, groups: Iterable[int]) -> Abilities:
    """A1: the sum over the humans, the lasting tools and a call for help."""
    parts = [shown_by(state.called)] if state.called else []
    for index in groups:
        group = state.groups[index]
        for piece in group.humans:
            if human := piece.card.human:
                parts.append(human.abilities)
        for name, count in group.tools.items():
            parts += [state.kit.tools[name].gives] * count
    return _total(*parts)


def after_costs(state: State, party: Party, owed: tuple[Amount, ...]) -> Abilities:
    """A4: the party's abilities, less those of the tools that it is bound to pay."""
    have = abilities(state, party.groups)
    for cost in owed:
        if len(cost.kinds) == 1 and (tool := state.kit.tools.get(cost.kinds[0])):
            held = sum(state.groups[group].tools.get(tool.name, 0) for group in party.groups)
            have = have.plus(tool.gives, -min(cost.count, held))
    return have


def pool(state: State, groups: Iterable[int]) -> Pool:
    """A6: the storage, and the tools of every group of the party."""
    tokens = state.storage.copy()
    for group in groups:
        for name, count in state.groups[group].tools.items():
            tokens[name] = tokens.get(name, 0) + count
    return tokens


def count_in(tokens: Pool, kinds: Iterable[str]) -> int:
    count = 0
    for kind in kinds:
        count += tokens.get(kind, 0)
    return count


def payable(tokens: Pool, owed: tuple[Amount, ...]) -> int:
    """O5: how many tokens of these costs can be paid, at most."""
    return len(match(owed, [kind for kind, count in tokens.items() for _ in range(count)]))


def without(kit: Kit, have: Abilities, tokens: Pool, kind: str, count: int) -> tuple[Abilities, Pool]:
    """A4: a token paid as a cost gives no ability."""
    tool = kit.tools.get(kind)
    return (have.plus(tool.gives, -count) if tool else have), {**tokens, kind: tokens.get(kind, 0) - count}


def _spendable(kit: Kit, tokens: Pool) -> tuple[Abilities, tuple[int, ...]]:
    """All that spending could add: to fixed abilities, and in lots that go to any one."""
    fixed = NONE
    lots: tuple[int, ...] = ()
    for name in tokens:
        if tool := kit.tools.get(name):
            if tool.any_ability:
                lots += (tool.any_ability,) * tokens[name]
            elif tool.spend != NONE:
                fixed = fixed.plus(tool.spend, tokens[name])
    return fixed, lots


def _lots_cover(short: Abilities, lots: tuple[int, ...]) -> bool:
    gaps = {short}
    for lot in lots:
        if NONE in gaps:
            break
        gaps = {Abilities.of(ability, lot).short_of(gap) for gap in gaps for ability in ABILITIES}
    return NONE in gaps


@lru_cache(maxsize=4096)
def _lacking_ability(
    have: Abilities, fixed: Abilities, lots: tuple[int, ...], wanted: tuple[Abilities, ...]
) -> Refusal | None:
    """A1, A4: unless spending could meet one of the ways, the figures of the nearest miss."""
    reach = have.plus(fixed)
    if any(_lots_cover(reach.short_of(way), lots) for way in wanted):
        return None
    way = min(wanted, key=lambda way: sum(reach.short_of(way)))
    for lot in lots:
        gap = reach.short_of(way)
        reach = reach.plus(Abilities.of(ABILITIES[gap.index(max(gap))], lot))
    gap = reach.short_of(way)
    worst = gap.index(max(gap))
    return Refusal(RefusalCode.ABILITY, way[worst], reach[worst], (ABILITIES[worst],))


def can_meet(kit: Kit, have: Abilities, tokens: Pool, wanted: Iterable[Abilities]) -> bool:
    fixed, lots = _spendable(kit, tokens)
    return _lacking_ability(have, fixed, lots, tuple(wanted)) is None


def can_finish(
    kit: Kit, have: Abilities, tokens: Pool, owed: tuple[Amount, ...], wanted: tuple[Abilities, ...]
) -> bool:
    """Whether some way of paying leaves enough to meet the requirements."""
    if not can_meet(kit, have, tokens, wanted):
        return False
    if not owed:
        return True
    if sum(cost.count for cost in owed) > count_in(tokens, {kind for cost in owed for kind in cost.kinds}):
        return False
    cost = owed[0]
    kind, others = cost.kinds[0], cost.kinds[1:]
    least = max(cost.count - count_in(tokens, others), 0)
    for paid in range(least, min(tokens.get(kind, 0), cost.count) + 1):
        rest = owed[1:] if paid == cost.count else (Amount(others, cost.count - paid), *owed[1:])
        if can_finish(kit, *without(kit, have, tokens, kind, paid), rest, wanted):
            return True
    return False


def _unpaid(tokens: Pool, owed: tuple[Amount, ...]) -> Refusal | None:
    """A1: each cost, taken by itself."""
    for cost in owed:
        if (held := count_in(tokens, cost.kinds)) < cost.count:
            return refused(RefusalCode.TOKENS, cost.count, held, cost.names)
    return None


def shortage(
    kit: Kit, have: Abilities, tokens: Pool, owed: tuple[Amount, ...], wanted: tuple[Abilities, ...]
) -> Refusal | None:
    fixed, lots = _spendable(kit, tokens)
    refusal = _lacking_ability(have, fixed, lots, wanted) or _unpaid(tokens, owed)
    if not refusal and owed and compete(owed) and not can_finish(kit, have, tokens, owed, wanted):
        return refused(RefusalCode.DOUBLE_DUTY)
    return refusal


def _unmet_demand(state: State, party: Party, needs: Needs) -> Refusal | None:
    """A7: conditions, not costs."""
    if not (needs.humans or needs.holding or needs.card or needs.graveyard):
        return None
    groups = [state.groups[group] for group in party.groups]
    if needs.humans and (most := max(len(group.humans) for group in groups)) < needs.humans:
        return refused(RefusalCode.HUMANS, needs.humans, most)
    for demand in needs.holding:
        if (held := count_in(pool(state, party.groups), demand.kinds)) < demand.count:
            return refused(RefusalCode.HOLDING, demand.count, held, demand.names)
    if needs.card and not any(p.card.id == needs.card for g in groups for p in g.humans + g.kept):
        return refused(RefusalCode.NAMED_CARD, 1, 0, (needs.card,))
    for demand in needs.graveyard:
        buried = sum(any(tag in demand.kinds for tag in piece.card.tags) for piece in state.graveyard)
        if buried < demand.count:
            return refused(RefusalCode.GRAVEYARD, demand.count, buried, demand.kinds)
    return None


def _not_stored(state: State, card: Card, wanted: tuple[Amount, ...]) -> Refusal | None:
    filled = list(match(wanted, state.stored.get(card.id, ())).values())
    for index, amount in enumerate(wanted):
        if (has := filled.count(index)) < amount.count:
            return refused(RefusalCode.NOT_STORED, amount.count, has, amount.names)
    return None


def meets_demands(state: State, party: Party, card: Card, action: Action) -> bool:
    """A7, K4: return whether those of an action's conditions hold that no token in hand could meet."""
    needs = evolve(action.needs, holding=()) if action.needs.holding else action.needs
    unstored = action.stored and _not_stored(state, card, action.stored)
    return not (unstored or _unmet_demand(state, party, needs))


def cards_to_pay_with(state: State, party: Party) -> int:
    """A5, H4, N2: only the acting group's own deck, and only by day."""
    return 0 if state.phase is NIGHT else len(state.groups[party.leader].deck)


def too_few_cards(state: State, party: Party, cost: int) -> Refusal | None:
    if cost and cost > (has := cards_to_pay_with(state, party)):
        return refused(
            RefusalCode.NO_CARDS_AT_NIGHT if state.phase is NIGHT else RefusalCode.CARDS, cost, has
        )
    return None


def check_action(
    state: State, party: Party, card: Card | None, action: Action, spent: Abilities = NONE
) -> Refusal | None:
    """A1: what keeps the party from meeting all the printed requirements and paying all the costs."""
    refusal = _unmet_demand(state, party, action.needs)
    if not refusal and card and action.stored:
        refusal = _not_stored(state, card, action.stored)
    if not refusal and action.storage_decides:
        refusal = _unpaid(state.storage, action.owed)
    elif not refusal:
        have = abilities(state, party.groups).plus(spent)
        refusal = shortage(state.kit, have, pool(state, party.groups), action.owed, action.wanted)
    return refusal or too_few_cards(state, party, action.pay.cards)
