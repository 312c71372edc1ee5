"""Every legal move has a gesture, and no gesture makes an illegal one."""

from functools import cache
from itertools import islice

import pytest

from paleo_desktop import Game, load_box, load_position
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.rng import Rng
from paleo_desktop.ui.table.input import hit_test
from paleo_desktop.ui.table.input.highlights import highlights_for
from paleo_desktop.ui.table.input.hit_test import Selection
from tests.support.mouse import sit_down
from tests.support.random_play import random_moves
from tests.support.table import STRONG, card, sleeper, table
from tests.support.trial_box import trial_box
from tests.ui.table.scenes import FULLEST

GAMES = {
    "level 1": lambda groups, seed: Game.new(load_box(), ["A", "B"], groups, seed),
    "all rules": lambda groups, seed: Game.new(trial_box(), ["X", "Y"], groups, seed),
}


def kind_of(game, move):
    step = type(game.state.pending[-1]) if game.state.pending else game.state.phase
    return move.verb, move.source.zone, move.target.zone, step, game.state.found is not None


@cache
def decisions(box, groups):
    """From random games, each decision that offers a kind of move not met before."""
    seen, found = set(), []
    for seed in range(8):
        game = GAMES[box](groups, seed)
        for move in islice(random_moves(game, seed), 400):
            kinds = {kind_of(game, legal) for legal in game.legal_moves()}
            if not kinds <= seen:
                seen |= kinds
                found.append(game.copy())
            game.play(move)
    return found


def make_every_move(hands, game):
    for move in game.legal_moves():
        for dragging in (True, False):
            hands.swap(game.copy())
            hands.make(move, dragging=dragging)
    return {move.verb for move in game.legal_moves()}


@pytest.mark.parametrize("groups", [1, 2, 3, 4])
@pytest.mark.parametrize("box", GAMES)
def test_every_legal_move_can_be_dragged_and_clicked(qtbot, unpainted, box, groups):
    hands, verbs = sit_down(qtbot, GAMES[box](groups, 0)), set()
    for game in decisions(box, groups):
        verbs |= make_every_move(hands, game)
    assert verbs >= {Verb.EXPLORE, Verb.SLEEP, Verb.ACT, Verb.IGNORE, Verb.HURT, Verb.CRAFT, Verb.FEED}


def test_the_trial_games_hold_every_verb():
    games = (game for groups in (1, 2, 3, 4) for game in decisions("all rules", groups))
    assert {move.verb for game in games for move in game.legal_moves()} == set(Verb)


def test_every_move_of_the_fullest_table(qtbot, unpainted):
    game = load_position(FULLEST)
    hands = sit_down(qtbot, game.copy())
    assert Verb.PLACE in make_every_move(hands, game)
    game.play(game.legal_moves()[0])
    assert make_every_move(hands, game) >= {Verb.ACT, Verb.HELP, Verb.HEAL, Verb.IGNORE}


@pytest.mark.parametrize("groups", [1, 2, 4])
def test_what_is_lit_and_what_any_drop_means_is_legal(qtbot, unpainted, groups):
    hands, drops = sit_down(qtbot, GAMES["all rules"](groups, 0)), 0
    for game in decisions("all rules", groups):
        hands.swap(game.copy())
        layout, legal = hands.layout, game.legal_moves()
        fresh = [gesture for gesture in layout.gestures.all if gesture.referee is layout.gestures.referee]
        assert all(gesture.move in legal for gesture in fresh)
        lit = {
            light.rect.center().toTuple()
            for each in highlights_for(layout, (), False, ()).values()
            for light in each
        }
        for hit in layout.hits:
            clicked = hit_test.click_intent(layout, None, hit.part.rect.center())
            assert clicked.gesture is None or clicked.gesture.move in clicked.gesture.referee.legal
            choices = tuple(gesture for gesture in fresh if gesture.source in hit.part.sources)
            if not choices:
                continue
            assert hit.part.rect.center().toTuple() in lit
            for place in (each.part.rect for each in layout.hits if each.part.targets):
                dropped = hit_test.drop_intent(layout, Selection(hit, choices), place.center(), hit.part.rect)
                assert dropped.gesture is None or dropped.gesture in choices
                assert dropped.refusal is None or dropped.refusal.lines
                drops += 1
    assert drops > 1000


@pytest.mark.parametrize("groups", [1, 3])
def test_dragging_anything_anywhere_plays_a_legal_move_or_says_why_not(qtbot, unpainted, groups):
    hands, chance = sit_down(qtbot, GAMES["all rules"](groups, 0)), Rng(groups)
    outcomes = set()
    for game in decisions("all rules", groups):
        for _ in range(8):
            hands.swap(game.copy())
            before, hits = hands.table.session.referee, hands.layout.hits
            starts = [
                hit for hit in hits if hit.part.sources and hit in hands.layout.under(hit.part.rect.center())
            ]
            start = starts[chance.below(len(starts))].part.rect
            ends = [hit.part.rect for hit in hits if hit.part.targets and not hit.part.rect.intersects(start)]
            hands.drag(hands.pixel(start.center()), hands.pixel(ends[chance.below(len(ends))].center()))
            focus = hands.table.controller.view_state
            if hands.table.session.referee is before:
                assert hands.game.position() == game.position()
                assert hands.said or focus.risen or focus.modals
            elif made := hands.game.history()[len(game.history()) :]:
                assert made[0].move in game.legal_moves()
            outcomes.add(hands.table.session.referee is before)
    assert outcomes == {True, False}


@pytest.mark.parametrize("face", ["strength 1", "skill 2"])
def test_the_tribes_marker_is_there_after_a_roll_at_night(qtbot, unpainted, face):
    rolled, setback = 'when = "night", needs.dice = 1', 'when = "night", negative = true, suffer.skull = 1'
    watch = card("watch", rolled, setback, setback + ", pay.wood = 1", start="mission")
    night = table(sleeper(humans=[STRONG]), step="night", missions=[watch], rolls=[face], storage={"wood": 1})
    hands = sit_down(qtbot, night.play("action 1").game.copy())
    make_every_move(hands, night.game)
    assert make_every_move(hands, night.play("give up").game) == {Verb.ACT}
