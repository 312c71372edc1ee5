"""Reads the puzzles. Each is a lesson with no steps: a position from real play, an aim, and its answer."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from pathlib import Path

from attrs import frozen

from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.base.diagnostics import Diagnostics, SourceLocation
from paleo_desktop.files.lessons import Lesson
from paleo_desktop.files.toml.document import read_document
from paleo_desktop.files.toml.fields import Table, as_text, whole_number
from paleo_desktop.model.config import GOAL
from paleo_desktop.words.lessons import PUZZLE
from paleo_desktop.words.puzzles import Task

PREFIX = "puzzle-"  # A puzzle's id begins with this, among the lessons that have been passed.
_LONGEST_TEXT = 340
_THEN = " > "

Pattern = tuple[str, ...]  # These phrases are met in this order, each within the words of a move or a fact.


class Grade(StrEnum):
    """How hard a puzzle is."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@frozen
class Aim:
    """What the tribe must hold when the turn ends or, with `to_dawn`, after sleeping and the night."""

    victory: int  # at least
    skulls: int  # at most
    to_dawn: bool = False


@frozen
class Trap:
    """A tempting way to fail, and what to say to a player who has taken it."""

    pattern: Pattern
    say: str


@frozen(eq=False)
class Puzzle:
    """A puzzle. Its lesson holds the id, the title and the position."""

    lesson: Lesson
    grade: Grade
    picture: str  # This is the id of the card whose picture stands for the puzzle.
    aim: Aim
    hint: str
    explanation: str
    idea: tuple[Pattern, ...]  # Every winning line holds each of these.
    traps: tuple[Trap, ...]

    @property
    def task(self) -> Task:
        """The aim, counted from the first position."""
        victory, skulls = (whole_number(self.lesson.position.get(key)) or 0 for key in ("victory", "skulls"))
        aim = self.aim
        return Task(aim.victory >= GOAL, max(aim.victory - victory, 0), aim.skulls - skulls, aim.to_dawn)


def _pattern(value: object, location: SourceLocation) -> Pattern:
    return tuple(as_text(value, location, _LONGEST_TEXT).split(_THEN))


def _aim(table: Table) -> Aim:
    table.require("skulls", "0")
    aim = Aim(table.count("victory", most=GOAL), table.count("skulls", most=GOAL), table.flag("to_dawn"))
    table.close()
    return aim


def _trap(table: Table) -> Trap:
    table.require("line", '"ignore Fallen Pine"')
    table.require("say", '"..."')
    trap = Trap(tuple(table.text("line", _LONGEST_TEXT).split(_THEN)), table.text("say", _LONGEST_TEXT))
    table.close()
    return trap


def _puzzle(name: str, top: Table) -> Puzzle:
    for key in ("title", "grade", "picture", "hint", "explanation", "idea"):
        top.require(key, '"..."')
    position = top.raw("position")
    if not isinstance(position, Mapping):
        top.location.at("position").fault("this is missing; add a [position] table")
        position = {}
    puzzle = Puzzle(
        lesson=Lesson(name, top.text("title"), "", "", (), position, (), None, PUZZLE),
        grade=top.choice("grade", Grade) or Grade.EASY,
        picture=top.text("picture"),
        aim=_aim(top.table("aim")),
        hint=top.text("hint", _LONGEST_TEXT),
        explanation=top.text("explanation", _LONGEST_TEXT),
        idea=tuple(_pattern(*item) for item in top.items("idea")),
        traps=tuple(map(_trap, top.tables("trap"))),
    )
    top.close()
    return puzzle


def read_puzzles(folder: Path) -> dict[str, Puzzle]:
    """Return the puzzles by id, in the order of their files. An id leaves out the file's number."""
    diagnostics, puzzles = Diagnostics(), {}
    for path in sorted(folder.glob("[0-9]*.toml")):
        if top := read_document(path, diagnostics):
            if (name := PREFIX + path.stem.partition("-")[2]) in puzzles:
                top.location.fault("an earlier puzzle has the same name after its number; rename one")
            puzzles[name] = _puzzle(name, top)
    diagnostics.raise_faults()
    return puzzles


@cache
def bundled_puzzles() -> dict[str, Puzzle]:
    return read_puzzles(bundled("assets") / "puzzles")
