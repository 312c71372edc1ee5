"""Hints give a teacher's reason from what is on the table, and teammates know their place."""

import re

import pytest
from attrs import evolve

from paleo_desktop import Game, load_box
from paleo_desktop.coach.teaching.hint import hint
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.spots import TEAM
from paleo_desktop.session.seats import waits, whose_move
from tests.support.table import BLANK, PLAIN, RED, STRONG, card, danger, group, sleeper, table
from tests.support.trial_box import MODULES, trial_box

ELK = card("elk", "needs.strength = 2, gain.food = 4")
SLIDE = danger("slide", "negative = true, suffer.damage = 1")


def test_a_hint_to_help_gives_the_figures():
    game = table(
        group(ELK, humans=[STRONG, PLAIN]), group(BLANK, humans=[STRONG, PLAIN]), storage={"food": 1}
    )
    move, why = hint(game.game)
    assert str(move).startswith("group 2: help")
    assert (
        why == "Together you have 2 strength, which is enough. You get 4 food, and tonight you are 3 short."
    )


def test_a_hint_to_sleep_says_why():
    move, why = hint(table(group(deck=[SLIDE, SLIDE]), sleeper(), storage={"food": 5}).game)
    assert (str(move), why) == ("group 1: sleep early", "Only red cards are left, and sleeping avoids them.")


@pytest.mark.parametrize(("bundled", "groups"), [(True, 2), (False, 1), (False, 3)])
def test_no_hint_depends_on_a_hidden_card_or_names_an_unseen_one(bundled, groups):
    box = load_box() if bundled else trial_box()
    game = Game.new(box, ["A", "B"] if bundled else MODULES, groups, 4)
    titles = {card.title for each in box.sets for card in each.cards}
    shown = ""
    for played in range(70):
        if game.outcome:
            break
        given = hint(game)
        assert given.why.endswith(".") and "{" not in given.why and len(given.why) < 190
        shown += repr(Referee(game).view)
        assert all(title in shown for title in titles if re.search(rf"\b{re.escape(title)}\b", given.why))
        if played % 5 == 0:
            twin = game.determinize(played).state
            twin.secrets, twin.deal = game.state.secrets, game.state.deal
            assert hint(Game(twin, game.start, game.history())) == given
        game.play(given.move)


def with_computer(game, *groups):
    game.game.state.deal = evolve(game.game.state.deal, computer=groups)
    return game


def test_a_teammate_chooses_its_card_and_leaves_the_reveal_to_the_people():
    game = with_computer(table(group(deck=[BLANK, RED]), group(deck=[BLANK, RED])), 1)
    assert whose_move(game.referee) == 1
    assert whose_move(game.play("group 2: explore card 1").referee) is None
    assert whose_move(game.play("group 1: explore card 1").referee) is None


def test_a_teammate_waits_while_a_person_could_still_help_or_ask():
    game = with_computer(table(group(ELK), group(SLIDE)), 1)
    assert waits(game.referee)
    assert not waits(game.play("ignore elk").referee)


def test_damage_is_the_peoples_to_place_if_one_of_them_is_in_the_party():
    game = with_computer(table(group(BLANK), group(SLIDE, humans=[PLAIN, STRONG])), 1)
    assert whose_move(game.after("action 1 of slide").referee) == TEAM
    assert whose_move(game.after("group 1: help", "action 1 of slide").referee) is None


def test_the_night_is_the_peoples_unless_there_are_none():
    game = table(sleeper(), sleeper(), step="feed")
    assert whose_move(with_computer(game, 1).referee) is None
    assert whose_move(with_computer(game, 0, 1).referee) == TEAM
