"""The weights, the wishes, and what the expert keeps for the night."""

import re
from pathlib import Path

from attrs import evolve, fields

from paleo_desktop.coach import expert
from paleo_desktop.coach.expert import Expert
from paleo_desktop.coach.expert.weights import WEIGHTS, Share, Weights
from paleo_desktop.coach.expert.wishes import Wishes
from tests.coach.expert.test_player import CRUMB, FED, HUNT, MARKET
from tests.support.table import STRONG, card, danger, group, human, sleeper, table


def test_every_weight_is_used_and_every_share_is_one():
    files = [path for path in Path(expert.__file__).parent.glob("*.py") if path.name != "weights.py"]
    used = set(re.findall(r"weights\.(\w+)", "".join(path.read_text(encoding="utf-8") for path in files)))
    assert [each.name for each in fields(Weights) if each.name not in used] == []
    assert all(0 < getattr(WEIGHTS, each.name) < 1 for each in fields(Weights) if each.type == Share)


def test_two_players_with_other_weights_do_not_disturb_each_other():
    game = table(group(card("cave", "gain.dream = 1", "gain.food = 1")), sleeper(), dream_deck=[CRUMB]).game
    dreamer, realist = (Expert(weights=evolve(WEIGHTS, drawn_dream=worth)) for worth in (99.0, -99.0))
    assert [str(each.decide(game))[14:22] for each in (dreamer, realist, dreamer)] == [
        "action 1",
        "action 2",
        "action 1",
    ]


def test_a_wish_tips_a_close_choice_but_starves_nobody():
    heaps = card("heaps", "gain.wood = 2", "gain.stone = 1")
    assert "action 1" in str(Expert().decide(table(group(heaps), sleeper(), storage=FED).game))
    gatherer = Expert(wishes=Wishes(gather=("stone",)))
    assert "action 2" in str(gatherer.decide(table(group(heaps), sleeper(), storage=FED).game))
    assert "action 2" in str(
        Expert(wishes=Wishes(gather=("wood",))).decide(table(group(MARKET), sleeper()).game)
    )


def test_the_plan_for_a_turn_names_who_helps_whom():
    at = table(group(HUNT, humans=[STRONG]), group(CRUMB, humans=[STRONG]), group(CRUMB), storage=FED)
    hunt, crumb = Expert().turn_plan(at.game)
    assert (hunt.party.leader, hunt.helpers, hunt.row.card.id) == (0, (1,), "hunt")
    assert (crumb.party.groups, crumb.row.card.id) == ((2,), "crumb")


def test_it_keeps_the_health_that_the_night_will_take():
    storm = card("storm", "when = 'night', negative = true, suffer.damage = 3")
    thorns = danger("thorns", "negative = true, suffer.damage = 1")
    at = table(
        group(thorns, humans=[human("big", health=4), human("small", health=2)]),
        missions=[storm],
        storage=FED,
    )
    assert "on small" in str(Expert().decide(at.play("action 1 of thorns").game))
