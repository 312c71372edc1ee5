"""A move as advice, or as a teammate's intention."""

from ..model.forecast import Forecast
from ..model.moves import Move
from ..model.spots import TEAM
from ..model.view import View
from .captions import caption
from .language import _
from .names import subject


def intention(view: View, move: Move, forecast: Forecast) -> str:
    group = view.decision.leader if move.group == TEAM else move.group
    return _("{group}: {move}").format(group=subject(view, group), move=caption(view, move, forecast)[0])
