"""The options that a card shows are the ones that the rules allow on it."""

import pytest

from paleo_desktop.model.cards import CardOption
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.spots import Zone, lane_of
from tests.support.table import BLANK, LONE, card, danger, group, table

PLACE, HELP, IGNORE = CardOption.PLACE, CardOption.HELP, CardOption.IGNORE
VERBS = {Verb.PLACE: PLACE, Verb.HELP: HELP, Verb.IGNORE: IGNORE}
BITE = "negative = true, suffer.damage = 1"


def shown(game, zone):
    return game.referee.options_shown(zone, game.referee.view.groups[0].lane.face)


@pytest.mark.parametrize(
    ("revealed", "in_company", "alone"),
    [
        (BLANK, (HELP, IGNORE), (IGNORE,)),
        (LONE, (IGNORE,), (IGNORE,)),
        (danger("wasps", BITE, help=True), (HELP,), ()),
        (danger("viper", BITE, help=False), (), ()),
        (card("hut", place="group"), (PLACE,), (PLACE,)),
    ],
    ids=["plain", "no help", "danger", "danger without help", "must be placed"],
)
def test_a_revealed_card_shows_just_the_options_that_are_legal(revealed, in_company, alone):
    for others, options in (([group(BLANK)], in_company), ([], alone)):
        game = table(group(revealed), *others)
        assert shown(game, Zone.LANE) == options
        assert {VERBS[move.verb] for move in game.game.legal_moves() if move.source == lane_of(0)} == {
            *options
        }


def test_a_secret_shows_no_help():
    assert shown(table(group(BLANK), group(BLANK)), Zone.FOUND) == (IGNORE,)


@pytest.mark.parametrize("zone", [Zone.KEPT, Zone.HUMANS, Zone.MISSIONS, Zone.WAITING, Zone.FACE_UP])
def test_a_card_that_is_not_being_resolved_shows_no_option(zone):
    assert shown(table(group(BLANK), group(BLANK)), zone) == ()


def test_an_option_stays_on_show_while_it_cannot_be_taken():
    game = table(group(BLANK), group(LONE), group(card("other"))).play("group 3: help with blank")
    assert not game.can("group 1: help")
    assert HELP in shown(game, Zone.LANE)
