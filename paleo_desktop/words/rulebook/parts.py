"""The rulebook's text is written with these classes: chapters, rules, figures and questions."""

from attrs import frozen


@frozen
class RuleFigure:
    """A figure is an example from `assets/rulebook/examples.toml` if it has a caption, or else a diagram."""

    name: str
    caption: str = ""


@frozen
class Rule:
    """A rule is one numbered entry of a chapter.

    `ruling` is what we decided where the published rules are open, or could not be confirmed.
    """

    number: str
    title: str
    text: str
    ruling: str = ""
    figures: tuple[RuleFigure, ...] = ()


@frozen
class Chapter:
    """A chapter holds the rules on one subject, not yet translated."""

    key: str
    title: str
    icon: str
    frieze: tuple[str, ...]
    intro: str
    rules: tuple[Rule, ...]


@frozen
class FaqEntry:
    """An FAQ entry is a question about a rule, with its answer."""

    rule: str
    question: str
    answer: str
    is_ruling: bool = False
