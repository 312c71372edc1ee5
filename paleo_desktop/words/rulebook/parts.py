"""What the rulebook is written in.

In its sentences `[food]` is an icon, `[back:red]` a card back and `*word*` a term being defined. An icon
stands before the word that it shows, so a sentence is whole without it. A rule number is a link.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from attrs import frozen

BACK = "back:"
_MARKS = re.compile(r"\[(?P<ICON>[\w:]+)\] ?|\*(?P<TERM>[^*]+)\*|\b(?P<RULE>[GBSTOAHRWKN]\d)\b")


class Mark(Enum):
    PLAIN = auto()
    ICON = auto()
    TERM = auto()
    RULE = auto()


class Run(NamedTuple):
    mark: Mark
    text: str


def runs(sentence: str) -> Iterator[Run]:
    done = 0
    for found in _MARKS.finditer(sentence):
        assert found.lastgroup is not None
        yield Run(Mark.PLAIN, sentence[done : found.start()])
        yield Run(Mark[found.lastgroup], found[found.lastgroup])
        done = found.end()
    yield Run(Mark.PLAIN, sentence[done:])


def plain(sentence: str) -> str:
    return "".join(run.text for run in runs(sentence) if run.mark is not Mark.ICON)


@frozen
class RuleFigure:
    """With a caption it is an example of `assets/rulebook/examples.toml`; without, a diagram."""

    name: str
    caption: str = ""


@frozen
class Rule:
    """`ours` is what we decided where the published rules are open, or could not be confirmed."""

    number: str
    title: str
    text: str
    ours: str = ""
    figures: tuple[RuleFigure, ...] = ()


@frozen
class Chapter:
    key: str
    title: str
    icon: str
    frieze: tuple[str, ...]
    intro: str
    rules: tuple[Rule, ...]


@frozen
class FaqEntry:
    rule: str
    question: str
    answer: str
    ours: bool = False
