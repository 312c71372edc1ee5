"""Rates how hard a scenario is, as a word and a row of peaks, and says what the rating rests on."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.difficulty import ScenarioResults, WinCount, read_difficulty, win_count_for
from paleo_desktop.model.cards import Box
from paleo_desktop.ui.art.illustration.strokes import path_through, tint
from paleo_desktop.words.i18n import N_, _, ngettext

FEWEST_GAMES = 10  # with fewer, a word would be a guess
# Each rating needs at least this share of wins.
_GRADES = (
    (0.75, N_("Gentle")),
    (0.6, N_("Fair")),
    (0.45, N_("Testing")),
    (0.3, N_("Hard")),
    (0.0, N_("Very hard")),
)


class Rating(NamedTuple):
    """A rating says how hard a scenario is, in words and as a number of peaks."""

    peaks: int  # It is 0 if too few games were measured.
    word: str
    grounds: str


@cache
def measurements() -> Mapping[str, ScenarioResults]:
    try:
        return read_difficulty()
    except FileError:
        return {}  # Missing ratings must not keep anyone from playing.


def rating_of(box: Box, modules: Sequence[str], groups: int) -> Rating:
    return rated(win_count_for(measurements(), box, modules, groups))


def rated(measure: WinCount | None) -> Rating:
    if measure is None:
        return Rating(0, _("Not measured"), _("The computer player has not been tried on these cards."))
    groups, games, wins = measure
    grounds = ngettext(
        "A computer player won {wins} of {games} with {count} group. People may fare otherwise.",
        "A computer player won {wins} of {games} with {count} groups. People may fare otherwise.",
        groups,
    ).format(wins=wins, games=games, count=groups)
    if games < FEWEST_GAMES:
        return Rating(0, _("Too few games to tell"), grounds)
    grade = next(grade for grade, (least, _word) in enumerate(_GRADES) if wins / games >= least)
    return Rating(grade + 1, _(_GRADES[grade][1]), grounds)


def paint_peaks(painter: QPainter, rect: QRectF, peaks: int, colour: str) -> None:
    """Paint a row of peaks that rise from left to right, and fill in as many as the rating has."""
    width = rect.width() / len(_GRADES)
    for step in range(len(_GRADES)):
        left, top = rect.left() + step * width, rect.bottom() - rect.height() * (0.48 + 0.13 * step)
        peak = path_through(
            [(left + 0.8, rect.bottom()), (left + width / 2, top), (left + width - 0.8, rect.bottom())]
        )
        peak.closeSubpath()
        if step < peaks:
            painter.fillPath(peak, tint(colour, 1))
        painter.strokePath(peak, QPen(tint(colour, 1 if step < peaks else 0.45), 1))
