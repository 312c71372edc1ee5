"""Has `expert` score the people's decisions, which is far cheaper than playing them out."""

from typing import NamedTuple

from paleo_desktop.coach.expert.player import Effort, Expert
from paleo_desktop.coach.review.past_positions import PastPositions
from paleo_desktop.model.events import TimePassed, reveals
from paleo_desktop.model.game import Game
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.rules.decision import decision
from paleo_desktop.model.spots import TEAM
from paleo_desktop.model.view import Ask, Decision

_MOST_ALTERNATIVES = 3
_SAME_GROUP = 0.5  # Of two moves that score alike, the same group's is the easier to compare.


class RecordedMove(NamedTuple):
    """A move of the game, which followed the first `moves` moves."""

    moves: int
    move: Move
    turn: int  # This is the number of the first move of its turn, or of its night.
    reveals: bool
    alternatives: tuple[Move, ...] = ()  # The best comes first. Only a person's decision has any.
    regret: float = 0.0  # `expert` scores the best alternative this much higher.


def read_day(positions: PastPositions, day: range) -> list[RecordedMove]:
    """Return a day's moves, as far as they still do what they did."""
    game, turn, recorded = positions.after(day.start).copy(), day.start, []
    for moves in day:
        played = positions.history[moves]
        if played.move not in game.legal_moves():
            break
        alternatives, regret = _alternatives(game, played.move)
        if tuple(game.play(played.move)) != played.events:
            break
        revealing = any(map(reveals, played.events))
        recorded.append(RecordedMove(moves, played.move, turn, revealing, alternatives, regret))
        if any(isinstance(event, TimePassed) for event in played.events):
            turn = moves + 1
    return recorded


def _is_for_people(game: Game, now: Decision, move: Move) -> bool:
    """Return whether a person would choose this move. An action that one takes part in is theirs."""
    computer = set(game.state.deal.computer)
    if len(computer) == len(game.state.groups):
        return False
    if game.state.pending:
        return now.leader == TEAM or not computer.issuperset(now.party)
    return move.group not in computer


def _is_another_choice(now: Decision, played: Move, other: Move) -> bool:
    """Return False for a move that only changes who chooses first, or that shows the same back."""
    if now.ask is Ask.CHOOSE and other.verb in (Verb.EXPLORE, Verb.SLEEP):
        same_back = other.verb is played.verb and other.about == played.about
        return not same_back and played.group in (other.group, TEAM)
    return other != played


def _alternatives(game: Game, played: Move) -> tuple[tuple[Move, ...], float]:
    now = decision(game.state)
    others = {
        move
        for move in game.legal_moves()
        if _is_another_choice(now, played, move) and _is_for_people(game, now, move)
    }
    if not others or not _is_for_people(game, now, played):
        return (), 0.0
    if played.verb in (Verb.END_TURN, Verb.REVEAL) and Referee(game).auto_move() == played:
        return (), 0.0
    scores = {each.move: each.score for each in Expert(effort=Effort.TABLE).weigh(game)}
    # The scores are rounded, so that equal moves keep the expert's order on every platform.
    ranked = sorted(
        (move for move in scores if move in others),
        key=lambda move: -round(scores[move] + _SAME_GROUP * (move.group == played.group), 6),
    )
    return tuple(ranked[:_MOST_ALTERNATIVES]), round(max(scores[ranked[0]] - scores[played], 0.0), 6)
