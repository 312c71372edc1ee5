"""Suggests the move that `expert` would make, checked by play-outs if the game hangs on it, and says why."""

from typing import NamedTuple

from paleo_desktop.coach.expert.player import Effort, Expert
from paleo_desktop.coach.expert.wishes import NO_WISHES, Wishes
from paleo_desktop.coach.lookahead import Verdict, hangs_in_the_balance, look_ahead
from paleo_desktop.coach.teaching.hint_text import explanation, main_gain
from paleo_desktop.model.game import Game
from paleo_desktop.model.moves import Move
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.view import NO_PINS, Pins
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import join_sentences


class Hint(NamedTuple):
    """A suggested move, with the sentences that explain it."""

    move: Move
    why: str


def _trials(verdict: Verdict) -> str:
    better, planned = verdict
    if better.won - planned.won >= planned.lost - better.lost:
        line = _("Of {copies} trial games up to dawn, it won {ours}. The more obvious choice won {theirs}.")
        return line.format(copies=better.copies, ours=better.won, theirs=planned.won)
    line = _("Of {copies} trial games up to dawn, it lost {ours}. The more obvious choice lost {theirs}.")
    return line.format(copies=better.copies, ours=better.lost, theirs=planned.lost)


def hint(
    game: Game,
    group: int | None = None,
    pins: Pins = NO_PINS,
    *,
    wishes: Wishes = NO_WISHES,
    deep: bool = True,
) -> Hint:
    """Return a hint for the whole table, or among one group's moves. The game must not be over."""
    expert, referee = Expert(effort=Effort.TABLE, wishes=wishes), Referee(game, pins)
    ranked, view = expert.explain(game, group) or expert.explain(game), referee.view
    if deep and hangs_in_the_balance(game.state, view) and (verdict := look_ahead(game.state, ranked)):
        better = next(each for each in ranked if each.move == verdict.better.move)
        said = (_("The game hangs on this move."), _trials(verdict), main_gain(view, better))
        return Hint(better.move, join_sentences(said))
    return Hint(ranked[0].move, explanation(view, ranked[0], ranked[1:]))
