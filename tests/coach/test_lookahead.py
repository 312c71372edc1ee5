"""When the game hangs on a move, the hint plays the best few out."""

import random
from pathlib import Path

import pytest
from attrs import evolve

from paleo_desktop import Game, load_box, load_game
from paleo_desktop.coach import lookahead
from paleo_desktop.coach.expert import Effort, Expert
from paleo_desktop.coach.simulation.fair_playout import SETTING_UP
from paleo_desktop.coach.teaching.hint import hint
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.visibility import fair_deal
from tests.coach.test_players import with_hidden_cards_swapped
from tests.support.table import BLANK, card, group, sleeper, table

LAST_TOKEN = Path(__file__).with_name("last-token.paleo")


def test_it_crafts_the_last_point_of_skill_when_the_night_would_lose():
    move, why = hint(load_game(LAST_TOKEN))
    assert str(move) == "group 2: take action 2 of Flint Seam"
    assert "One more skill wins The Great Tusks." in why


def test_it_takes_a_gamble_over_a_plan_that_is_lost_anyway():
    ledge = card("ledge", "gain.wood = 3", "needs.dice = 1, gain.victory = 1")
    game = table(group(ledge, tools={"spear": 1}), sleeper(), victory=4, skulls=4).game
    wood_first = sorted(Expert().weigh(game), key=lambda each: "action 1" not in str(each.move))
    better, planned = lookahead.look_ahead(game.state, wood_first)
    assert "action 2" in str(better.move) and better.won > 0
    assert planned.lost == planned.copies == better.copies


def test_it_keeps_to_a_plan_that_no_rival_beats():
    game = table(group(card("grove", "gain.wood = 3", "gain.stone = 1")), sleeper(), skulls=4).game
    assert lookahead.look_ahead(game.state, Expert().weigh(game)) is None


@pytest.mark.parametrize(
    ("keys", "cards", "hangs"),
    [
        ({"victory": 4}, 3, True),
        ({"skulls": 4}, 3, True),
        ({"skulls": 2}, 3, False),
        ({"victory": 4}, 40, False),
    ],
)
def test_it_looks_ahead_only_near_the_end(keys, cards, hangs):
    game = table(group(deck=[BLANK] * cards), sleeper(), storage={"food": 9}, **keys).game
    assert lookahead.hangs_in_the_balance(game.state, Referee(game).view) == hangs


def test_the_work_is_bounded(monkeypatch):
    played, play = [], lookahead.fair_playout
    monkeypatch.setattr(lookahead, "BUDGET", 150)
    monkeypatch.setattr(lookahead, "fair_playout", lambda *a, **k: played.append(play(*a, **k)) or played[-1])
    hint(load_game(LAST_TOKEN))
    assert 100 < sum(end.decisions + SETTING_UP for end in played) <= 151 + SETTING_UP


def with_secrets_swapped(game, secrets):
    pairs = zip(secrets, reversed(secrets), strict=True)
    game.state.secrets = tuple(
        evolve(one, card=evolve(two.card, number=one.card.number)) for one, two in pairs
    )
    return game


def test_a_deep_hint_is_the_same_with_the_hidden_cards_swapped():
    game = load_game(LAST_TOKEN)
    twin = with_secrets_swapped(with_hidden_cards_swapped(game, random.Random(1)), game.state.secrets)
    assert twin.position() != game.position()
    assert hint(twin) == hint(game)


def test_a_fair_copy_owes_nothing_to_where_the_cards_really_lie():
    game = Game.new(load_box(), ["A", "B"], 2, seed=3)
    twin = with_secrets_swapped(with_hidden_cards_swapped(game, random.Random(1)), game.state.secrets)
    copies = [Game(fair_deal(each.state, seed)) for each, seed in ((game, 1), (twin, 1), (game, 2))]
    assert copies[0].position() == copies[1].position() != copies[2].position()
    assert copies[0].view() == game.view()
    assert all(piece.card.actions for piece in copies[0].state.secrets)


def test_the_scores_are_those_of_weigh_whatever_details_are_added():
    game, expert = load_game(LAST_TOKEN), Expert(effort=Effort.TABLE)
    plain, detailed = expert.weigh(game), expert.explain(game)
    assert [(each.move, each.score) for each in plain] == [(each.move, each.score) for each in detailed]
