"""Which moves make up a whole amount, and how it is undone, redone and logged."""

from itertools import islice

import pytest

from paleo_desktop import Game, load_game, save_game
from paleo_desktop.model.events import TokensMoved, reveals
from paleo_desktop.model.queries.whole_amounts import pieces_after, summed, whole_amounts
from paleo_desktop.model.visibility import determinize
from paleo_desktop.session.session import Session, UndoOutcome
from paleo_desktop.words.whole_amounts import whole_details, whole_title
from tests.support.random_play import random_moves
from tests.support.sessions import game_in
from tests.support.table import BLANK, STRONG, card, group, human, sleeper, table
from tests.support.trial_box import MODULES, trial_box

CAIRN = card("cairn", 'when = "free", stored.wood = 2, gain.victory = 1')
STORAGE = {"food": 5, "wood": 4, "stone": 2}


def acting(action, *, helped=False, tools=None, **keys):
    ours = group(
        card("camp", action), humans=[human("Arro"), human("Bura")], damage=[2, 1], tools=tools or {}
    )
    game = table(ours, group(BLANK), **{"storage": STORAGE, **keys})
    return game.play(*["group 2: help"] * helped, "action 1 of camp")


def offered(game):
    session = Session(game.game)
    return {whole_title(session.referee.view, whole): whole for whole in session.whole_amounts.listed}


def play(session, *phrases):
    for words in phrases:
        (move,) = (move for move in session.referee.legal if words in str(move))
        session.play(move)
    return session


def story(session):
    return [entry.line.text for entry in session.log[1:]]


def test_with_few_ways_to_pay_each_is_listed():
    assert list(offered(acting("pay.wood_or_stone = 3"))) == [
        "Pay 3 wood",
        "Pay 2 stone and 1 wood",
        "Pay 2 wood and 1 stone",
    ]


def test_with_many_ways_those_of_one_kind_are_listed_and_a_part_says_that_it_is_one():
    game = acting("pay.any_resource = 3")
    wholes = offered(game)
    assert list(wholes) == ["Pay 3 food", "Pay 3 wood", "Pay 2 stone"]
    assert whole_details(game.referee.view, wholes["Pay 2 stone"]) == [
        "The storage would then have 0 stone.",
        "The rest is still yours to choose.",
    ]


def test_a_gain_is_stored_only_as_far_as_the_card_has_room():
    assert list(offered(acting("gain.wood = 3", waiting=[CAIRN]))) == [
        "Take 3 wood",
        "Store 2 wood on cairn. Take 1 wood",
        "Store 1 wood on cairn. Take 2 wood",
    ]


def test_tools_are_shared_and_wounds_are_healed():
    assert list(offered(acting("gain.spear = 2", helped=True))) == [
        "Give 2 spears to Fox",
        "Give 2 spears to Heron",
        "Give a spear to Fox and a spear to Heron",
    ]
    assert list(offered(acting("gain.heal = 2"))) == ["Heal 2 on Arro", "Heal 1 on Arro and 1 on Bura"]


def test_a_single_token_is_no_whole_amount():
    assert offered(acting("pay.any_resource = 1")) == {}


def test_an_amount_does_not_run_on_into_the_next_although_the_same_move_would_answer_it():
    game = acting("pay = { wood_or_stone = 2, any_resource = 2 }")
    session = Session(game.game)
    for move in offered(game)["Pay 2 wood"].moves:
        session.play(move)
    assert game.wood == 2 and game.can("pay 1 wood")
    play(session, "pay 1 wood", "pay 1 wood").undo()
    assert session.referee.view.storage["wood"] == 2


def test_a_whole_amount_with_a_later_piece_that_loses_the_game_is_not_offered():
    camp = card("camp", "pay.wood_or_stone = 2")
    flood = card("flood", "negative = true, pay.wood = 2", "negative = true, suffer.skull = 1", danger=True)
    game = table(group(camp), group(flood), storage={"wood": 3, "stone": 2}, skulls=4).play(
        "action 1 of camp"
    )
    assert list(offered(game)) == ["Pay 2 stone", "Pay 1 wood and 1 stone"]


def decisions_with_whole_amounts(groups):
    for seed in range(12):
        game = Game.new(trial_box(), MODULES, groups, seed)
        for move in islice(random_moves(game, seed), 300):
            repeating, listed = whole_amounts(game.state, game.legal_moves(), (), determinize)
            if repeating or listed:
                yield game.copy(), {*repeating.values(), *listed}
            game.play(move)


@pytest.mark.parametrize("groups", [1, 2, 4])
def test_every_whole_amount_does_what_it_says_and_reveals_nothing_before_its_end(groups):
    verbs = set()
    for game, wholes in decisions_with_whole_amounts(groups):
        other = game.determinize(1)
        repeating, listed = whole_amounts(other.state, other.legal_moves(), (), determinize)
        assert {*repeating.values(), *listed} == wholes
        for whole in wholes:
            trial, events = Session(game.copy()), []
            for move in whole.moves:
                assert not any(map(reveals, events))
                goes_on = pieces_after(game_in(trial).state, move)
                events += trial.play(move)
            assert whole.settles != bool(goes_on) and set(goes_on) <= set(trial.referee.legal)
            starts = (events[:end] for end in range(len(events) + 1))
            moved = (each for each in starts if all(isinstance(event, TokensMoved) for event in each))
            assert whole.tokens in map(summed, moved)
            verbs.add(str(whole.moves[0].verb))
    assert verbs == {"pay", "take", "heal"}


@pytest.mark.parametrize("groups", [1, 3])
def test_a_whole_amount_is_one_undo_and_one_redo_and_the_log_is_that_of_a_reopened_game(groups):
    tried = 0
    for game, wholes in islice(decisions_with_whole_amounts(groups), 25):
        for whole in wholes:
            session = Session(game.copy())
            for move in whole.moves:
                session.play(move)
            after, log = game_in(session).position(), list(session.log)
            assert session.copy().log == log
            assert session.undo(may_rewind=True) is UndoOutcome.UNDONE
            assert session.moves <= len(game.history()) and session.log == session.copy().log
            for move in session.redo_moves:
                session.play(move)
            assert (game_in(session).position(), session.log) == (after, log)
            tried += 1
    assert tried > 25


@pytest.mark.parametrize(
    ("action", "keys", "pieces", "line"),
    [
        (
            "pay = { any_resource = 3, cards = 1 }",
            {},
            ["pay 1 wood", "pay 1 food", "pay 1 wood"],
            "Fox paid 2 wood, 1 food and 1 card.",
        ),
        (
            "gain.wood = 3",
            {"waiting": [CAIRN]},
            ["in waiting", "in the storage", "in waiting"],
            "Fox stored 2 wood on cairn. Fox gained 1 wood.",
        ),
        (
            "gain.spear = 3",
            {"helped": True},
            ["in group 1", "in group 2", "in group 1"],
            "Fox gained 2 spears. Heron gained a spear.",
        ),
        ("gain.heal = 2", {}, ["heal Arro", "heal Arro"], "Arro was healed of 2 damage."),
    ],
)
def test_pieces_share_one_line_and_one_undo_even_after_a_save(tmp_path, action, keys, pieces, line):
    session = Session(acting(action, **keys).game)
    before, told = game_in(session).position(), story(session)
    save_game(game_in(play(session, *pieces)), tmp_path / "game.paleo")
    for each in (session, Session(load_game(tmp_path / "game.paleo"))):
        assert [text for text in story(each) if "asleep" not in text] == [*told, line]
        each.undo()
        assert (game_in(each).position(), story(each), len(each.redo_moves)) == (before, told, len(pieces))


def test_until_an_amount_is_settled_undo_takes_back_only_the_last_kind():
    session = play(Session(acting("pay.any_resource = 4").game), "pay 1 food", "pay 1 wood", "pay 1 wood")
    session.undo()
    assert story(session)[-1] == "Fox paid 1 food."
    session.undo()
    assert [str(move) for move in session.redo_moves] == ["the team: pay 1 food"]


def test_roots_heal_as_one_amount_and_a_second_bundle_is_never_spent():
    hurt = group(humans=[human("Arro", health=9)], damage=[8], tools={"roots": 2})
    session = Session(table(hurt, group()).game)
    (whole,) = session.whole_amounts.repeating.values()
    for move in whole.moves:
        session.play(move)
    assert session.referee.view.groups[0].tools == {"roots": 1}
    assert story(session) == ["Fox spent a bundle of roots. Arro was healed of 3 damage."]
    session.undo()
    assert (session.moves, session.redo_moves) == (0, whole.moves)


def test_a_game_that_goes_on_from_a_replay_does_not_wait_for_a_lone_groups_reveal():
    session = play(Session(table(group(humans=[STRONG]), sleeper()).game), "explore")
    replay = session.replay()
    replay.seek(1)
    assert [str(move) for move in replay.referee.legal] == ["the team: reveal the chosen cards"]
    assert session.branched_at(replay).referee.legal == session.referee.legal
