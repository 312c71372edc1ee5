from contextlib import closing

import pytest
from attrs import evolve

from paleo_desktop import Game, load_game, save_game
from paleo_desktop.coach.review import recorded_moves, search
from paleo_desktop.coach.review.past_positions import PastPositions
from paleo_desktop.coach.review.search import Search, find_what_decided
from paleo_desktop.coach.review.trials import FRESH
from paleo_desktop.coach.simulation.pool import InThisProcess, WorkerPool
from paleo_desktop.model.rng import Rng
from paleo_desktop.words.review_decisions import account, comparison, coverage, verdict
from paleo_desktop.words.review_findings import BadLuck, Decline, Mistake, Tally
from tests.support.decided_games import (
    DOOM,
    PRIZE,
    QUICK,
    doomed,
    named,
    thrown_away,
    to_the_end,
    unlucky_reveal,
    won_at_once,
)
from tests.support.table import BLANK, card, group, table


def reviewed(played):
    return find_what_decided(getattr(played, "game", played), QUICK)


def test_a_thrown_win_is_found_with_the_better_move_and_its_figures():
    report = reviewed(thrown_away())
    (mistake,) = report.findings
    assert (mistake.moves, mistake.higher, mistake.lower) == (0, Tally(24, 24), Tally(0, 24, 24))
    told = account(mistake)
    assert [side.title for side in told.sides] == ["Fox: Ignore Last Mammoth", "Fox: Paint it (Last Mammoth)"]
    assert str(mistake.reason) and "24 of the 24 tries were lost before the next dawn" in told.why
    assert comparison(mistake) == "A better move won 24 of 24, against 0"
    assert verdict(report) == "One decision cost you dearly."


def test_a_blunder_that_the_expert_would_make_too_is_found(monkeypatch):
    scored = recorded_moves._alternatives
    monkeypatch.setattr(recorded_moves, "_alternatives", lambda *given: (scored(*given)[0], 0.0))
    (mistake,) = reviewed(thrown_away()).findings
    assert mistake.moves == 0 and "the computer, too, finds it only" in account(mistake).why


def gamble(deck):
    """The sure token is ignored, and one forest card in eight would still win."""
    played = table(group(PRIZE, deck=deck), face_down=[DOOM] * 7, victory=4, skulls=4)
    return played.play("ignore", "explore card 1", "reveal", "take action 1")


def test_a_bad_decision_is_found_though_luck_made_up_for_it():
    report = reviewed(gamble([PRIZE]))
    assert [(type(each), each.moves) for each in report.findings] == [(Mistake, 0)]
    assert verdict(report) == "You won, but one decision put it at risk."


def test_a_sound_decision_that_met_the_one_bad_card_is_bad_luck():
    report = reviewed(unlucky_reveal())
    (luck,) = report.findings
    assert isinstance(luck, BadLuck) and luck.higher.wins > 12 and luck.lower.wins == 0
    assert "Rockfall" in account(luck).sides[1].detail
    assert verdict(report).startswith("It was bad luck")


def test_a_roll_can_be_bad_luck():
    climb = card("Climb", "needs.dice = 1, gain.victory = 1")
    able = card("able", back="human", human={"health": 3, "strength": 2, "awareness": 2, "skill": 1})
    for seed in range(60):
        played = table(group(climb, humans=[able]), victory=4, skulls=4, seed=seed).play("take action 1")
        if not (played.outcome or played.can("go on")):
            break
    (luck,) = reviewed(to_the_end(played)).findings
    assert isinstance(luck, BadLuck) and "rolled" in account(luck).sides[1].detail


def test_a_long_shot_that_fails_is_not_bad_luck():
    played = table(group(deck=[DOOM]), face_down=[DOOM] * 4 + [PRIZE], victory=4, skulls=4)
    assert not reviewed(played.play("explore card 1", "reveal", "take action 1")).findings


def test_a_fall_that_no_one_move_explains_is_told_as_a_stretch_with_an_opinion(monkeypatch):
    monkeypatch.setattr(search.suspects, "finalists", lambda *_: [])
    report = reviewed(thrown_away())
    (decline,) = report.findings
    told = account(decline)
    assert isinstance(decline, Decline) and told.title == "Day 1: it slipped away"
    assert "Paint it" in told.why and "only its opinion" in told.why and told.sides[1].tally is None
    assert verdict(report) == "No decision can be shown to have cost the game."


@pytest.mark.parametrize(
    ("played", "said"),
    [
        (doomed, "No decision can be shown to have cost the game."),
        (won_at_once, "No decision can be shown to have put the game at risk."),
    ],
)
def test_nothing_is_claimed_where_nothing_would_have_helped(played, said):
    report = reviewed(played())
    assert (report.findings, verdict(report)) == ((), said)


def test_only_the_decisions_of_people_are_judged():
    def blamed(*computer):
        played = table(group(BLANK), group(PRIZE), victory=4, skulls=4)
        to_the_end(played.play("group 1: ignore", "group 2: ignore"))
        report = reviewed(named(played, computer=computer))
        return [each.played.move.group for each in report.findings if isinstance(each, Mistake)], report

    assert (blamed(0)[0], blamed(1)[0]) == ([1], [])
    assert coverage(blamed(0, 1)[1]).startswith("The computer ran every group")


def test_the_review_is_the_same_with_the_hidden_cards_swapped_and_names_none():
    hidden = [card("Hidden Spring", "gain.victory = 1"), card("Hidden Pit", "suffer.skull = 1"), DOOM, BLANK]
    secrets = [card(f"Hidden {number}", back="secret", number=number) for number in (1, 2)]
    reports = []
    for order, numbers in ((hidden, (1, 2)), (hidden[::-1], (2, 1))):
        numbered = [type(each)(each, number=at) for each, at in zip(secrets, numbers, strict=True)]
        game = thrown_away(order[:2], face_down=order[2:], secrets=numbered).game
        game.start.chance = Rng(numbers[0])
        reports.append(reviewed(game))
    one, other = reports
    assert one == other and 0 < one.findings[0].lower.wins < one.findings[0].higher.wins
    assert "Hidden" not in repr(account(one.findings[0]))


def test_moves_that_no_longer_replay_are_left_out_and_said_to_be():
    game = thrown_away().game

    def with_changed(moves):
        history = game.history()
        history[moves] = evolve(history[moves], events=())
        return reviewed(Game(game.state.copy(), game.start, history))

    assert not with_changed(0).findings and "no longer replay" in coverage(with_changed(0))
    partly = with_changed(-1)
    assert partly.findings[0].moves == 0 and "One move no longer replays" in coverage(partly)


def test_other_processes_a_save_and_a_second_run_change_nothing(tmp_path):
    game, known, seen = unlucky_reveal().game, {}, []
    save_game(game, tmp_path / "game.paleo")
    positions = PastPositions(load_game(tmp_path / "game.paleo"))
    with closing(WorkerPool(positions, 2)) as pool:
        report = Search(positions, pool, QUICK, seen.append, known).run()
    assert report == reviewed(game) == Search(positions, InThisProcess(positions), QUICK, known=known).run()
    progress = [each.progress for each in seen]
    assert progress == sorted(progress) and progress[-1] == 1
    assert sum(trial.copy >= FRESH for trial in known) >= 2 * report.findings[0].higher.tries
