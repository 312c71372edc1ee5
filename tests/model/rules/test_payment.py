"""A1, A4 and A8 against a brute-force reading of the rules, on random requirements, costs and tools."""

from collections import Counter
from itertools import combinations_with_replacement, product

import pytest

from paleo_desktop import load_box
from paleo_desktop.model.amounts import ABILITIES
from paleo_desktop.model.rng import Rng
from tests.support.table import STRONG, card, group, table

TOOLS = ["spear", "tame_wolf", "hatchet", "torch", "rope", "rope", "trap", "pelt"]
NEEDS = ["strength", "awareness", "skill", "strength_or_skill", "awareness_or_strength"]
COSTS = ["any_tool", "spear", "rope", "torch_or_spear", "tame_wolf_or_trap"]
FACES = ["strength 1", "awareness 1", "skill 1"]


def kinds(name: str) -> list[str]:
    return sorted(set(TOOLS)) if name == "any_tool" else name.split("_or_")


def spendings(have: Counter, held: Counter, way: Counter):
    """The tools left by each run of spending that meets `way`."""
    if have >= way:
        yield tuple(sorted(held.elements()))
    else:
        for name, ability in product(+held, way - have):
            tool = load_box().kit.tools[name]
            if boost := tool.any_ability or getattr(tool.spend, ability):
                yield from spendings(have + Counter({ability: boost}), held - Counter([name]), way)


def brute_force(needs: dict, costs: dict, tools: Counter, face: str) -> set:
    ways = []
    for choice in product(*map(kinds, needs)):
        ways.append(Counter([face.split()[0]] if face else []))
        for ability, count in zip(choice, needs.values(), strict=True):
            ways[-1][ability] += count
    ends = set()
    for payment in product(*(combinations_with_replacement(kinds(name), n) for name, n in costs.items())):
        if (paid := Counter(name for part in payment for name in part)) <= tools:
            have = Counter(strength=1)
            for name in (tools - paid).elements():
                have.update(dict(zip(ABILITIES, load_box().kit.tools[name].gives, strict=True)))
            for way in ways:
                ends.update(spendings(have, tools - paid, way))
    return ends


@pytest.mark.parametrize("seed", range(60))
def test_the_ways_to_pay_are_those_that_the_rules_allow(seed):
    chance = Rng(seed)
    needs = {name: 1 + chance.below(3) for name in chance.shuffled(NEEDS)[: 1 + chance.below(2)]}
    costs = dict.fromkeys(chance.shuffled(COSTS)[: chance.below(3)], 1)
    tools = Counter(chance.shuffled(TOOLS)[: 5 + chance.below(4)])
    face = FACES[chance.below(3)] if chance.below(2) else ""
    keys = [f"needs.{name} = {n}" for name, n in needs.items()] + [f"pay.{name} = 1" for name in costs]
    task = card("task", ", ".join([*keys, f"needs.dice = {int(bool(face))}", "gain.food = 1"]))
    game = table(group(task, humans=[STRONG], tools=dict(tools)), rolls=[face] if face else [])

    ends = game.outcomes(lambda end: (end.food, tuple(sorted(Counter(end.tools()).elements()))))

    assert {left for food, left in ends if not food} == {tuple(sorted(tools.elements()))}
    done = {left for food, left in ends if food}
    allowed = brute_force(needs, costs, tools, face)
    if any("_or_" in name for name in needs):
        # A8: some lines that waste a tool on the worse ability are left out, but never a better one.
        assert done <= allowed
        assert all(any(Counter(left) >= Counter(other) for left in done) for other in allowed)
    else:
        assert done == allowed
