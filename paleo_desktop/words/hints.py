"""This module words a move as advice, or as what a computer teammate means to do."""

from paleo_desktop.model.moves import Move
from paleo_desktop.model.queries.preview import Preview
from paleo_desktop.model.spots import TEAM
from paleo_desktop.model.view import View
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import subject
from paleo_desktop.words.table.captions import caption


def intention(view: View, move: Move, preview: Preview) -> str:
    group = view.decision.leader if move.group == TEAM else move.group
    return _("{group}: {move}").format(group=subject(view, group), move=caption(view, move, preview)[0])
