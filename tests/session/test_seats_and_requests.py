"""A seat changes hands without a trace in the moves, and a request stands until it is met."""

from paleo_desktop import load_box, load_game, save_game
from paleo_desktop.coach.teammates.requests import Request, RequestKind
from paleo_desktop.model.config import HouseRule
from paleo_desktop.session.new_game import new_session
from paleo_desktop.session.session import Session, UndoOutcome
from tests.support.sessions import game_in
from tests.support.table import BLANK, card, group, table

GROVE = card("grove", "gain.wood = 2")
HELP_ME, SLEEP = Request(RequestKind.HELP, 1, 0), Request(RequestKind.SLEEP, 1)


def dealt(*computer):
    return new_session(load_box(), ["A", "B"], 2, 1, names=(), computer=computer, house_rule=HouseRule.NONE)


def with_a_teammate(*groups, **keys):
    session = Session(table(*groups, **keys).game)
    session.set_seat(1, computer=True)
    return session


def play(session, *phrases):
    for words in phrases:
        session.play(next(move for move in session.referee.legal if words in str(move)))


def seats(holder):
    return holder.referee.view.deal.computer


def test_a_change_of_seats_survives_saving_undo_and_replay(tmp_path):
    session = dealt()
    play(session, "group 1: sleep", "group 2: sleep", "feed")
    while session.referee.view.day == 1 and session.referee.legal:
        session.play(session.referee.legal[0])
    moves = session.moves
    session.set_seat(1, computer=True)
    save_game(game_in(session), tmp_path / "game.paleo")
    again = Session(load_game(tmp_path / "game.paleo"))
    assert (seats(again), again.moves, again.summary().computer) == ((1,), moves, (1,))
    replay = again.replay()
    assert replay.seek(1) is not None and seats(again.branched_at(replay)) == (1,)
    assert again.undo(may_rewind=True) is UndoOutcome.UNDONE
    assert seats(again) == seats(again.restarted()) == (1,)


def test_the_history_remembers_that_the_computer_played(tmp_path):
    session = dealt()
    for group_number in (0, 1):
        session.set_seat(group_number, computer=True)
    play(session, "group 1: explore")
    for group_number in (0, 1):
        session.set_seat(group_number, computer=False)
    save_game(game_in(session), tmp_path / "game.paleo")
    again = Session(load_game(tmp_path / "game.paleo"))
    assert again.summary().is_demonstration and seats(again) == ()


def test_swapping_seats_between_moves_makes_no_demonstration():
    session = dealt(1)
    session.set_seat(0, computer=True)
    session.set_seat(1, computer=False)
    play(session, "group 1: explore")
    assert session.summary().computer == (0,)


def test_a_request_to_gather_ends_when_it_is_met_and_an_undo_brings_it_back():
    session = with_a_teammate(group(BLANK), group(GROVE))
    wood = Request(RequestKind.GATHER, token="wood", target=2)
    assert session.ask(wood).agrees and session.requests == (wood,)
    play(session, "of grove")
    assert (session.requests, session.fulfilled_requests) == ((), [wood])
    session.undo()
    assert (session.requests, session.fulfilled_requests) == ((wood,), [])
    session.withdraw(wood)
    assert session.requests == ()


def test_a_goal_ends_with_its_own_victory_token():
    summit, cave = card("summit", "gain.victory = 1"), card("cave", "gain.victory = 1")
    session = with_a_teammate(group(cave), group(summit))
    goal = Request(RequestKind.GO_FOR, card=session.referee.view.groups[1].lane.face)
    session.ask(goal)
    play(session, "of cave")
    assert session.requests == (goal,)
    play(session, "of summit")
    assert session.requests == ()


def test_nothing_can_be_gathered_into_a_full_storage():
    session = with_a_teammate(group(), group(), storage={"stone": 8})
    answer = session.ask(Request(RequestKind.GATHER, token="stone", target=8))
    assert (answer.text, session.requests) == ("We can't: the storage takes no more stone.", ())


def test_a_request_for_help_lasts_one_turn():
    session = with_a_teammate(group(deck=[BLANK, BLANK]), group(deck=[BLANK, BLANK]))
    session.ask(HELP_ME)
    play(session, "group 1: explore", "group 2: explore", "reveal", "group 1: ignore")
    assert session.requests == (HELP_ME,)
    play(session, "group 2: ignore")
    assert session.requests == ()


def test_a_teammate_puts_its_chosen_card_back_to_go_to_sleep():
    session = with_a_teammate(group(), group())
    play(session, "group 2: explore")
    session.play(session.ask(SLEEP).move)
    assert session.referee.view.groups[1].asleep


def test_requests_end_when_a_person_takes_the_seat():
    session = with_a_teammate(group(), group(), storage={"wood": 1})
    session.ask(HELP_ME)
    session.ask(Request(RequestKind.KEEP, token="wood"))
    session.set_seat(1, computer=False)
    assert session.requests == ()
