"""Rates how hard a scenario is, as a word and a row of peaks, and says what the rating rests on."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.difficulty import (
    EXPERT,
    LEARNER,
    ScenarioResults,
    WinCount,
    read_difficulty,
    win_count_for,
)
from paleo_desktop.model.cards import Box
from paleo_desktop.ui.art.illustration.strokes import path_through, tint
from paleo_desktop.words.i18n import Np_, _, ngettext

FEWEST_GAMES = 10  # with fewer, a word would be a guess
# Each rating needs at least this share of wins.
_GRADES = (
    (0.75, Np_("difficulty", "Gentle")),
    (0.6, Np_("difficulty", "Fair")),
    (0.45, Np_("difficulty", "Testing")),
    (0.3, Np_("difficulty", "Hard")),
    (0.0, Np_("difficulty", "Very hard")),
)


class Rating(NamedTuple):
    """A rating says how hard a scenario is for one computer player, in words and as a number of peaks."""

    peaks: int  # It is 0 if too few games were measured.
    word: str
    measure: WinCount

    @property
    def heading(self) -> str:
        # Translators: {word} is a difficulty, such as "Hard". Room is tight.
        said = _("A first try: {word}") if self.measure.player == LEARNER else _("A known deck: {word}")
        return said.format(word=self.word)

    @property
    def tally(self) -> str:
        # Translators: both figures count a computer player's games. Room is tight.
        return _("won {wins} of {games}").format(wins=self.measure.wins, games=self.measure.games)


@cache
def measurements() -> Mapping[str, ScenarioResults]:
    try:
        return read_difficulty()
    except FileError:
        return {}  # Missing ratings must not keep anyone from playing.


def ratings_of(box: Box, modules: Sequence[str], groups: int) -> list[Rating]:
    """Return the ratings for a first try and for a known deck, as far as they were measured."""
    measures = (win_count_for(measurements(), box, modules, groups, each) for each in (LEARNER, EXPERT))
    return [rated(measure) for measure in measures if measure]


def rated(measure: WinCount) -> Rating:
    if measure.games < FEWEST_GAMES:
        return Rating(0, _("Too few games"), measure)
    grade = next(
        grade for grade, (least, _word) in enumerate(_GRADES) if measure.wins / measure.games >= least
    )
    return Rating(grade + 1, _(_GRADES[grade][1]), measure)


def in_brief(ratings: Sequence[Rating]) -> str:
    return _("; ").join(rating.heading for rating in ratings) or _("Difficulty not measured")


def grounds_of(ratings: Sequence[Rating]) -> str:
    """Return the sentences that say whose games the ratings rest on."""
    if not ratings:
        return _("No computer player has been tried on these cards.")
    groups = ratings[0].measure.groups
    if len(ratings) > 1:
        said = ngettext(
            "Two computer players, with {count} group. The first is a model of a newcomer, not a person.",
            "Two computer players, with {count} groups. The first is a model of a newcomer, not a person.",
            groups,
        )
    else:
        said = ngettext(
            "A computer player that knows every card, with {count} group. A first try will be harder.",
            "A computer player that knows every card, with {count} groups. A first try will be harder.",
            groups,
        )
    return said.format(count=groups)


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
