"""The classes in which the text of the rulebook is written: chapters, rules, figures and questions."""

from attrs import frozen


@frozen
class RuleFigure:
    """With a caption it is an example of `assets/rulebook/examples.toml`; without, a diagram."""

    name: str
    caption: str = ""


@frozen
class Rule:
    """`ruling` is what we decided where the published rules are open, or could not be confirmed."""

    number: str
    title: str
    text: str
    ruling: str = ""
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
    is_ruling: bool = False
