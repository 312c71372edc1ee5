"""This module words the question before a move that loses the game or brings a needless skull."""

from collections.abc import Sequence

from paleo_desktop.model.moves import Move
from paleo_desktop.model.queries.marks import Mark, MoveWarning
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.spots import TEAM
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import group_name, join_sentences
from paleo_desktop.words.table.captions import caption
from paleo_desktop.words.table.consequences import harm_sentence, mark_sentence


def _title_of(referee: Referee, move: Move) -> str:
    return caption(referee.view, move, referee.preview(move))[0]


def heading(warning: MoveWarning) -> str:
    return _("This loses the game") if warning.mark is Mark.LOSS else _("This brings a skull")


def way_out(referee: Referee, warning: MoveWarning) -> str:
    """Return a sentence that says what would avoid the harm."""
    safer, view = warning.safer, referee.view
    if safer is None:
        return _("No move from here is known to avoid it.")
    if warning.only_fewer:
        line = _("Some skull must come either way, but fewer need come after “{move}”.")
    elif safer.group == TEAM or len(view.groups) == 1:
        line = _("“{move}” gives a chance to avoid it.") if warning.by_luck else _("“{move}” can avoid it.")
    elif warning.by_luck:
        line = _("There is a chance to avoid it if {group} chooses “{move}”.")
    else:
        line = _("It can be avoided if {group} chooses “{move}”.")
    return line.format(group=group_name(view, safer.group), move=_title_of(referee, safer))


def question(referee: Referee, move: Move, warning: MoveWarning) -> str:
    chosen = _("You chose “{move}”.").format(move=_title_of(referee, move))
    last = _("The tribe would have its fifth skull.") if warning.mark is Mark.LOSS else ""
    harm = harm_sentence(referee.view, warning)
    return join_sentences([chosen, harm, last, way_out(referee, warning)])


def warnings_among(referee: Referee, moves: Sequence[Move]) -> list[str]:
    """Return a line for each of these moves that is marked. It names the move if there are several."""
    lines = []
    for move in moves:
        if warning := referee.warnings.get(move):
            line = _("{move}: {warning}") if len(moves) > 1 else "{warning}"
            lines.append(
                line.format(move=_title_of(referee, move), warning=mark_sentence(referee.view, warning))
            )
    return list(dict.fromkeys(lines))


def warnings_by_group(referee: Referee, moves: Sequence[Move]) -> list[str]:
    """Return a line for each marked move among those of several groups on one row. It names the group."""
    view = referee.view
    return [
        _("If {group} takes this action: {warning}").format(
            group=group_name(view, move.group), warning=mark_sentence(view, warning)
        )
        for move in moves
        if (warning := referee.warnings.get(move))
    ]
