"""Offers the puzzles, one grade at a time, with a mark on each that has been solved."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from paleo_desktop.files.puzzles import Grade, Puzzle
from paleo_desktop.model.cards import Art
from paleo_desktop.ui.art.backdrops.cave import paint_heading, paint_wall
from paleo_desktop.ui.screens.puzzles.tile import PuzzleTile
from paleo_desktop.ui.widgets.choices import Choice, Choices
from paleo_desktop.ui.widgets.controls import CENTRE, RIGHT, Button, Label
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.i18n import N_, _, ngettext

_GRID = QRectF(19, 82, 1242, 496)
_COLUMNS, _FEWEST_LINES = 4, 3
_GRADES = {
    # Translators: these three count the solved puzzles of one grade.
    Grade.EASY: N_("Easy: {solved} of {count}"),
    Grade.MEDIUM: N_("Medium: {solved} of {count}"),
    Grade.HARD: N_("Hard: {solved} of {count}"),
}


class PuzzlesScreen(Screen):
    """Shows a tile for each puzzle of the chosen grade, and signals which one the player picks."""

    chosen = Signal(object)  # a Puzzle

    def __init__(self, puzzles: Sequence[Puzzle], art: Mapping[str, Art]) -> None:
        """`art` has the cards' pictures, by id."""
        super().__init__(_("Puzzles"))
        self.place(Label(_("Puzzles"), 38, heading=True, align=CENTRE), 490, 22, 300, 52)
        self._tiles: dict[Grade, list[PuzzleTile]] = {grade: [] for grade in Grade}
        for number, puzzle in enumerate(puzzles, 1):
            tile = PuzzleTile(puzzle, number, art.get(puzzle.picture, Art()), partial(self._choose, puzzle))
            self._tiles[puzzle.grade].append(tile)
        for tiles in self._tiles.values():
            width = _GRID.width() / _COLUMNS
            height = _GRID.height() / max(-(-len(tiles) // _COLUMNS), _FEWEST_LINES)
            for cell, tile in enumerate(tiles):
                line, column = divmod(cell, _COLUMNS)
                self.place(tile, _GRID.left() + column * width, _GRID.top() + line * height, width, height)
        self._grades = Choices(self, [Choice() for _grade in Grade], QRectF(325, 585, 630, 58))
        self._grades.picked.connect(lambda index: self._show_grade(list(Grade)[index]))
        self._progress = Label(align=RIGHT, most=18)
        self.place(self._progress, 970, 586, 284, 52)
        self.place(Button(_("Back"), self.escaped.emit), 19, 585, 160, 58)
        self._grade: Grade | None = None  # It is None until the player has chosen a grade or a puzzle.
        self.show_progress(())

    def _choose(self, puzzle: Puzzle) -> None:
        self.chosen.emit(puzzle)

    def turn_to(self, puzzle: Puzzle) -> None:
        """Show the puzzle's grade, from now on."""
        self._show_grade(puzzle.grade)

    def _show_grade(self, grade: Grade) -> None:
        self._grade = grade
        self._show_tiles(grade)

    def _show_tiles(self, grade: Grade) -> None:
        self._grades.pick(list(Grade).index(grade))
        for each, tiles in self._tiles.items():
            for tile in tiles:
                tile.setVisible(each is grade)
        waiting = (tile for tile in self._tiles[grade] if tile.primary)
        self.first_focus = next(waiting, self._grades.checkedButton())

    def show_progress(self, done: Collection[str]) -> None:
        unfinished, solved, count = [], 0, 0
        for index, (grade, tiles) in enumerate(self._tiles.items()):
            waiting = [tile for tile in tiles if tile.puzzle.lesson.id not in done]
            for tile in tiles:
                tile.mark(solved=tile not in waiting, is_next=tile in waiting[:1])
            caption = _(_GRADES[grade]).format(solved=len(tiles) - len(waiting), count=len(tiles))
            self._grades.button(index).setText(caption)
            unfinished += [grade] * bool(waiting)
            solved, count = solved + len(tiles) - len(waiting), count + len(tiles)
        self._show_tiles(self._grade or next(iter(unfinished), Grade.EASY))
        if not solved:
            said = _("They come from games of level 1, and show its secrets.")
        elif solved == count:
            said = _("You have solved every puzzle.")
        else:
            said = ngettext(
                "You have solved {solved} of {count} puzzle.",
                "You have solved {solved} of {count} puzzles.",
                count,
            )
        self._progress.setText(said.format(solved=solved, count=count))

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_heading(painter, whole)
