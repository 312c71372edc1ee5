"""Reads the lessons and the guided game. Each has a position, steps, and perhaps a goal."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from attrs import frozen

from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.base.diagnostics import Diagnostics
from paleo_desktop.files.base.names import quote
from paleo_desktop.files.toml.document import read_document
from paleo_desktop.files.toml.fields import Table, as_text
from paleo_desktop.model.amounts import RESOURCES
from paleo_desktop.model.config import MAX_GROUPS
from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.words.i18n import pgettext
from paleo_desktop.words.lessons import LESSON

GUIDED = "guided"
_SHARED_CARDS_FILE = "cast.toml"
_LONGEST_TEXT = 220
_PLACE = re.compile(r"(\w+)(?: (\d))?(?: slot (\d))?(?: row (\d))?(?: ([a-z_]+))?")


@frozen
class LessonStep:
    """One step of a lesson: a text to read, and any moves to make, each named by words from its `str`."""

    say: str
    points: tuple[Spot, ...] = ()
    moves: tuple[str, ...] = ()
    wrong: str = ""  # This is the answer to any other move.
    groups: int = 0  # The step is skipped in a game with fewer groups than this.
    title: str = ""  # This replaces the lesson's title on the note.
    is_choice: bool = False  # Any one of the moves completes the step.
    teaches: tuple[str, ...] = ()  # The tips for these rules would only repeat the step.
    opens_journal: bool = False  # The step ends when the ways to a victory token are opened.
    say_for_keys: str = ""  # These two replace a `say` that speaks of the mouse.
    say_for_touch: str = ""


@frozen
class Mistake:
    """A move after which the goal cannot be met, and what to say about it."""

    move: str
    say: str


@frozen
class Goal:
    """What the player must achieve within `turns` turns, or by dawn if `turns` is 0."""

    say: str
    turns: int
    at_least: tuple[tuple[str, int], ...]  # The names are resources, tools, "humans" and "victory".
    at_most: tuple[tuple[str, int], ...]  # The names are "skulls" and "damage".
    solution: tuple[str, ...]
    mistakes: tuple[Mistake, ...]
    advice: str  # This is shown after a failure that no listed mistake explains.
    praise: str
    say_for_keys: str = ""
    say_for_touch: str = ""


@frozen(eq=False)
class Lesson:
    """A lesson, or the guided game.

    With `modules`, the position only sets the humans and decks of a real deal, and the game goes on after the
    last step.
    """

    id: str
    title: str
    text: str
    icon: str
    modules: tuple[str, ...]
    position: Mapping[str, Any]
    steps: tuple[LessonStep, ...]
    goal: Goal | None
    context: str = LESSON  # Its text has this context in the catalogues.

    @property
    def shown_title(self) -> str:
        """The title in the players' language."""
        return pgettext(self.context, self.title)

    @property
    def shown_text(self) -> str:
        return pgettext(self.context, self.text)

    def cards_dealt(self, groups: int) -> int:
        """Return how many cards lie in the decks of that many groups at the start."""
        return sum(len(seat.get("deck", ())) for seat in self.position["group"][:groups])


def _texts(table: Table, key: str) -> tuple[str, ...]:
    return tuple(as_text(item, location, _LONGEST_TEXT) for item, location in table.items(key))


def _points(table: Table) -> tuple[Spot, ...]:
    """Read the places that a step points at, such as "storage food" or "lane 2 row 1", counting from 1."""
    points = []
    for words in _texts(table, "point"):
        place = _PLACE.fullmatch(words)
        if place is None or place[1] not in list(Zone):
            table.location.at("point").fault(f'{quote(words)} is no place; write one such as "lane 1 row 2"')
            continue
        group, slot, row = (int(number or 0) - 1 for number in place.group(2, 3, 4))
        points.append(Spot(Zone(place[1]), group, slot, row, place[5] or ""))
    return tuple(points)


def _step(table: Table) -> LessonStep:
    table.require("say", '"..."')
    moves, choices = _texts(table, "do"), _texts(table, "choose")
    if moves and choices:
        table.location.at("choose").fault("a step has either `do` or `choose`; remove one")
    step = LessonStep(
        say=table.text("say", _LONGEST_TEXT),
        points=_points(table),
        moves=moves or choices,
        wrong=table.text("wrong", _LONGEST_TEXT),
        groups=table.count("groups", most=MAX_GROUPS),
        title=table.text("title"),
        is_choice=bool(choices),
        teaches=_texts(table, "teaches"),
        opens_journal=table.flag("opens_journal"),
        say_for_keys=table.text("say_for_keys", _LONGEST_TEXT),
        say_for_touch=table.text("say_for_touch", _LONGEST_TEXT),
    )
    table.close()
    return step


def _mistake(table: Table) -> Mistake:
    mistake = Mistake(table.text("move", _LONGEST_TEXT), table.text("say", _LONGEST_TEXT))
    table.close()
    return mistake


def _counts(table: Table, names: tuple[str, ...]) -> tuple[tuple[str, int], ...]:
    counts = tuple((name, table.count(name)) for name in names if name in table)
    table.close(also=names)
    return counts


def _goal(table: Table) -> Goal:
    for key in ("say", "solution", "advice", "praise"):
        table.require(key, '"..."')
    tools = table.table("holding")
    goal = Goal(
        say=table.text("say", _LONGEST_TEXT),
        turns=table.count("turns"),
        at_least=_counts(table.table("at_least"), (*RESOURCES, "humans", "victory"))
        + _counts(tools, tuple(tools.rest())),
        at_most=_counts(table.table("at_most"), ("skulls", "damage")),
        solution=_texts(table, "solution"),
        mistakes=tuple(map(_mistake, table.tables("mistake"))),
        advice=table.text("advice", _LONGEST_TEXT),
        praise=table.text("praise", _LONGEST_TEXT),
        say_for_keys=table.text("say_for_keys", _LONGEST_TEXT),
        say_for_touch=table.text("say_for_touch", _LONGEST_TEXT),
    )
    table.close()
    return goal


def _lesson(name: str, top: Table, shared_cards: object) -> Lesson:
    top.require("title", '"Helping"')
    position, modules = top.raw("position"), _texts(top, "modules")
    if not isinstance(position, Mapping):
        top.location.at("position").fault("this is missing; add a [position] table")
        position = {}
    lesson = Lesson(
        id=name,
        title=top.text("title"),
        text=top.text("text", _LONGEST_TEXT),
        icon=top.word("icon"),
        modules=modules,
        position=position if modules else {**position, "card": shared_cards},
        steps=tuple(map(_step, top.tables("step"))),
        goal=_goal(top.table("goal")) if "goal" in top else None,
    )
    top.close()
    return lesson


def read_lessons(folder: Path) -> dict[str, Lesson]:
    """Return the lessons by id, in the order of their files. An id is the file's name without its number."""
    diagnostics, lessons = Diagnostics(), {}
    shared_cards = read_document(folder / _SHARED_CARDS_FILE, diagnostics)
    for path in sorted(folder.glob("[0-9]*.toml")):
        if shared_cards and (top := read_document(path, diagnostics)):
            name = path.stem.partition("-")[2]
            lessons[name] = _lesson(name, top, shared_cards.raw("card"))
    diagnostics.raise_faults()
    return lessons


@cache
def bundled_lessons() -> dict[str, Lesson]:
    return read_lessons(bundled("assets") / "lessons")
