"""The session's commands and snapshots, with no window."""

from paleo_desktop import Game, load_box
from paleo_desktop.files.lessons import GUIDED, bundled_lessons
from paleo_desktop.model.config import HouseRule
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.state import State
from paleo_desktop.session.lesson import LessonProgress
from paleo_desktop.session.new_game import lesson_session, new_session
from paleo_desktop.session.session import Session, UndoOutcome


def fresh():
    return Session(Game.new(load_box(), seed=1))


def play(session, *verbs):
    for verb in verbs:
        waiting = [index for index, group in enumerate(session.referee.view.groups) if not group.lane]
        moves = (move for move in session.referee.legal if move.verb is verb)
        session.play(next(move for move in moves if verb is not Verb.EXPLORE or move.group in waiting))
    return session


def revealed():
    return play(fresh(), Verb.EXPLORE, Verb.EXPLORE, Verb.REVEAL)


def test_no_public_member_is_the_game_or_its_state():
    session = revealed()
    for owner in (session, session.referee, session.replay()):
        members = [getattr(owner, name) for name in dir(owner) if not name.startswith("_")]
        assert members and not [each for each in members if isinstance(each, Game | State)]


def test_a_snapshot_stays_as_it_was():
    session = fresh()
    before = session.referee
    play(session, Verb.EXPLORE)
    assert before.view == fresh().referee.view != session.referee.view


def test_undo_and_redo():
    session = fresh()
    assert (session.undo(), session.redo_moves) == (UndoOutcome.NOTHING_TO_UNDO, ())
    view, log = play(session, Verb.EXPLORE).referee.view, list(session.log)
    assert (session.undo(), session.moves, session.log) == (UndoOutcome.UNDONE, 0, log[:1])
    session.play(*session.redo_moves)
    assert (session.referee.view, session.log, session.redo_moves) == (view, log, ())


def test_undo_past_a_reveal_needs_leave_and_marks_the_game():
    session = revealed()
    assert (session.undo(), session.moves) == (UndoOutcome.NEEDS_REWIND, 3)
    assert (session.undo(may_rewind=True), session.moves) == (UndoOutcome.UNDONE, 2)
    assert session.referee.view.deal.assisted


def test_a_restart_and_a_branch_leave_the_session_alone():
    session = revealed()
    view, replay = session.referee.view, session.replay()
    replay.seek(2)
    branch = play(session.branched_at(replay), Verb.REVEAL)
    assert (branch.moves, branch.referee.view.deal.assisted) == (3, True)
    assert session.restarted().referee.view == fresh().referee.view
    assert (session.referee.view, replay.position) == (view, 2)


def test_a_new_session_has_its_names_seats_and_house_rule():
    session = new_session(
        load_box(), ["A", "B"], 2, 9, names=["Owl", "Elk"], computer=(1,), house_rule=HouseRule.HARDER
    )
    view = session.referee.view
    assert (view.deal.names, view.deal.computer, view.skulls) == (("Owl", "Elk"), (1,), 1)
    assert session.summary().seed == 9


def test_only_a_lesson_has_progress():
    assert LessonProgress.of(fresh()) is None
    progress = LessonProgress.of(lesson_session(bundled_lessons()[GUIDED]))
    assert (progress.lesson.id, progress.is_over, progress.is_passed) == (GUIDED, False, False)
