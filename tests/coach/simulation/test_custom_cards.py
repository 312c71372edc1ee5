"""Trying a user's cards."""

from random import Random

import pytest
from attrs import evolve

from paleo_desktop import load_box
from paleo_desktop.coach.simulation.background import BackgroundSimulation
from paleo_desktop.coach.simulation.card_sandbox import trial_game
from paleo_desktop.coach.simulation.runner import simulate
from paleo_desktop.coach.simulation.victory_tokens import victory_tokens
from paleo_desktop.files.custom.merged_box import load_own_box
from paleo_desktop.model.cards import SetKind, When
from tests.files.own import MODULE, put
from tests.files.playing import MODULES, small_box

BOX = load_box()


@pytest.mark.parametrize("card_set", BOX.sets, ids=lambda each: each.id)
def test_every_bundled_card_can_be_tried(card_set):
    rng = Random(1)
    for card in card_set.cards:
        game = trial_game(BOX, card_set, card, 1)
        table, group = game.position(), game.position()["group"][0]
        assert card.id in (
            group.get("revealed"),
            *group["humans"],
            *table["missions"],
            *table["waiting"],
            *table["workbench"],
        )
        if group.get("revealed") == card.id and When.REVEAL in card.timings and not card.place:
            assert any(f"of {card.title}" in str(move) for move in game.legal_moves()), card.id
        for _ in range(12):
            if game.outcome is None:
                game.play(rng.choice(game.legal_moves()))


def test_the_bundled_levels_offer_enough_victory_tokens():
    for level in BOX.levels:
        most, out_of_reach = victory_tokens(BOX, level.modules)
        assert most >= 7 and not out_of_reach, level


@pytest.mark.parametrize(
    ("action", "most", "lost"),
    [
        ('gain = { victory = 2 }\nthen = "remove"', 2, 0),
        ("gain = { victory = 1 }", None, 0),
        ('needs = { holding = { raft = 1 } }\ngain = { victory = 1 }\nthen = "remove"', 0, 1),
        ('needs = { holding = { spear = 9 } }\ngain = { victory = 1 }\nthen = "remove"', 0, 1),
        ('when = "free"\ngain = { victory = 1 }\nthen = "remove"', 0, 1),
    ],
)
def test_victory_tokens_that_can_and_cannot_be_had(home, action, most, lost):
    put(home.cards, "k.toml", f"{MODULE}\n[[card.action]]\n{action}\n")
    put(home.cards, "l.toml", MODULE.replace('"K"', '"L"').replace('id = "s', 'id = "other-s'))
    box = load_own_box(home.cards).box
    box = evolve(box, sets=tuple(each for each in box.sets if each.kind is not SetKind.IDEAS))
    offered = victory_tokens(box, "KL")
    assert (offered.most, len(offered.out_of_reach)) == (most, lost)


def finished(run):
    run.wait(120)
    assert not run.is_running
    return run


def test_a_background_simulation_agrees_with_simulate_and_can_be_stopped():
    box = small_box()
    run, summary = (
        finished(BackgroundSimulation(box, tuple(MODULES), 2, 2)),
        simulate(box, MODULES, 2, "expert", 2, 1),
    )
    assert (run.failure, run.progress.games, run.progress.wins) == (None, 2, summary.wins)
    assert run.progress.actions.total() == sum(each.count for each in summary.actions)
    endless = BackgroundSimulation(box, tuple(MODULES), 2, 10_000)
    endless.stop()
    assert finished(endless).progress.games < 10_000
