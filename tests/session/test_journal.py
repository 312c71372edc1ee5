import shutil
from queue import Queue
from random import Random

import pytest
from attrs import evolve

from paleo_desktop import Game, load_box, load_game, save_game
from paleo_desktop.files.journal import read_journal
from paleo_desktop.files.lessons import GUIDED, bundled_lessons
from paleo_desktop.files.saves.header import previous_of
from paleo_desktop.files.saves.met_cards import cards_met_in
from paleo_desktop.model.events import CardMoved
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.queries.known_cards import shown_cards
from paleo_desktop.model.referee import Referee
from paleo_desktop.session.journal import Journal
from paleo_desktop.session.new_game import lesson_session, trial_session
from paleo_desktop.session.session import Session
from tests.files.playing import SAMPLES, decisions, small_box, small_game
from tests.support.sessions import game_in


def face_up(game):
    return {(shown.card.id, shown.card.title) for shown in shown_cards(Referee(game).view)}


def ever_seen(game):
    events = (event for played in game.history() for event in played.events)
    faces = (event.card.face for event in events if isinstance(event, CardMoved))
    return (
        face_up(game) | face_up(Game(game.start.copy())) | {(face.id, face.title) for face in faces if face}
    )


def filled(home):
    journal = Journal(home)
    while journal.is_filling:
        journal.read_next_game()
    return journal


def stored(journal, home):
    journal.flush()
    return read_journal(home.journal).cards


def keep(folder, game):
    folder.mkdir(parents=True, exist_ok=True)
    save_game(game, folder / "one.paleo")
    return folder / "one.paleo"


def ended(seed=0):
    return list(decisions(small_game(seed=seed), seed))[-1]


def reveal(session):
    for verb in (Verb.EXPLORE, Verb.EXPLORE, Verb.REVEAL):
        session.play(next(move for move in session.referee.legal if move.verb is verb))


@pytest.mark.parametrize("seed", range(6))
def test_playing_and_reading_the_save_both_find_just_the_cards_that_were_face_up(home, tmp_path, seed):
    session = Session(Game.new(load_box(), ("D", "H", "J"), 1 + seed % 4, seed))
    journal, on_view, random = filled(home), set(), Random(seed)
    journal.follow(session, load_box())
    while moves := session.referee.legal:
        on_view |= face_up(game_in(session))
        session.play(random.choice([move for move in moves if move.verb is not Verb.SLEEP] or moves))
    game = game_in(session)
    assert stored(journal, home) == cards_met_in(keep(tmp_path, game)) == ever_seen(game)
    assert on_view <= ever_seen(game)


def test_a_card_that_is_chosen_is_not_met_until_it_is_revealed(home):
    session, journal = Session(small_game()), filled(home)
    journal.follow(session, small_box())
    session.play(next(move for move in session.referee.legal if move.verb is Verb.EXPLORE))
    chosen = next(group.lane.card for group in game_in(session).state.groups if group.lane)
    assert not journal.has_met(chosen)
    for verb in (Verb.EXPLORE, Verb.REVEAL):
        session.play(next(move for move in session.referee.legal if move.verb is verb))
    assert journal.has_met(chosen) and not journal.has_met(evolve(chosen, title="Another set's card"))


@pytest.mark.parametrize(
    "name", ["format-1", "history-1", "format-2", "history-2", "pending-1/MakeRoom", "pending-1/ShareHuman"]
)
def test_the_saves_of_every_format_fill_it(home, name):
    home.games.mkdir(parents=True)
    path = shutil.copy(SAMPLES / f"{name}.paleo", home.games)
    assert stored(filled(home), home) == ever_seen(load_game(path))


def test_it_is_filled_once_and_outlives_the_games(home):
    keep(home.history, ended())
    keep(home.games, small_game(seed=9))
    assert stored(filled(home), home) == ever_seen(ended()) | face_up(small_game(seed=9))
    shutil.rmtree(home.history)
    again = Journal(home)
    assert not again.is_filling
    assert all(again.has_met(each.card) for each in ended().state.graveyard)


def test_a_damaged_save_gives_way_to_its_previous_copy_and_is_left_alone(home):
    path = keep(home.history, ended())
    path.rename(previous_of(path))
    path.write_text('{"game": [', "utf-8")
    (home.history / "folder.paleo").mkdir()
    assert stored(filled(home), home) == ever_seen(ended())
    assert path.read_text("utf-8") == '{"game": ['


def test_a_damaged_journal_is_filled_again(home):
    keep(home.history, ended())
    home.journal.write_text("{", "utf-8")
    journal = filled(home)
    assert "It was moved to" in journal.notice
    assert stored(journal, home) == ever_seen(ended())


def test_it_stays_cleared_through_a_restart_and_a_look_at_an_old_game(home):
    keep(home.history, ended())
    journal = Journal(home)
    journal.read_next_game()
    journal.clear()
    assert not journal.is_filling
    again = filled(home)
    again.follow(Session(ended()), small_box())
    assert stored(again, home) == frozenset()


def test_short_lessons_and_trials_stay_out_but_the_guided_game_goes_in(home, tmp_path):
    journal, module = filled(home), small_box().sets[-1]
    short = next(lesson for lesson in bundled_lessons().values() if lesson.id != GUIDED)
    for session in (lesson_session(short), trial_session(small_box(), module, module.cards[0], 1)):
        journal.follow(session, small_box())
        session.play(session.referee.legal[0])
        assert stored(journal, home) == cards_met_in(keep(tmp_path, game_in(session))) == set()
    guided = lesson_session(bundled_lessons()[GUIDED])
    journal.follow(guided, load_box())
    assert stored(journal, home) == face_up(game_in(guided))


def test_a_failing_disk_is_reported_once_and_the_cards_are_written_when_it_mends(home):
    session, journal, faults = Session(small_game()), Journal(home), []
    journal.on_failure = faults.append
    home.data.mkdir(parents=True)
    home.locks.write_text("This file is in the way of a folder.", "utf-8")
    journal.follow(session, small_box())
    reveal(session)
    journal.flush()
    assert len(faults) == 1 and "cannot be written" in faults[0]
    home.locks.unlink()
    assert stored(journal, home) == ever_seen(game_in(session))


def test_an_old_save_shows_its_own_printing_of_a_card_that_has_changed(home):
    sets = [
        evolve(each, cards=tuple(evolve(card, text="Changed") for card in each.cards))
        for each in small_box().sets
    ]
    session, journal = Session(small_game()), filled(home)
    journal.follow(session, evolve(small_box(), sets=tuple(sets)))
    cards = journal.known_cards(session.referee.view).cards
    assert cards and all(card.text != "Changed" for card in cards)


def test_a_journal_that_is_deleted_in_mid_game_is_written_again_whole(home):
    journal = filled(home)
    journal.follow(Session(small_game()), small_box())
    before = stored(journal, home)
    shutil.rmtree(home.data)
    assert stored(journal, home) == before != set()


def test_cards_met_close_together_are_written_once_and_without_being_asked(home, monkeypatch):
    journal, session, written = filled(home), Session(small_game()), Queue()
    journal.flush()
    monkeypatch.setattr(journal._file, "add", written.put)
    with monkeypatch.context() as patch:
        patch.setattr("paleo_desktop.session.journal._GATHER_SECONDS", 60)
        journal.follow(session, small_box())
        reveal(session)
    assert written.empty()
    journal.flush()
    assert written.get_nowait() == ever_seen(game_in(session)) and written.empty()
    journal.clear()
    journal.follow(session, small_box())
    assert written.get(timeout=30) == face_up(game_in(session))
