"""This module puts the rulebook together for one box, in the players' language."""

from collections.abc import Iterator
from enum import Enum, auto

from attrs import evolve, frozen

from paleo_desktop.model.amounts import RESOURCES
from paleo_desktop.model.cards import Kit, Tool
from paleo_desktop.words.card_text import tool_sentence
from paleo_desktop.words.glossary import explain, explain_back
from paleo_desktop.words.i18n import _
from paleo_desktop.words.keys import key_list
from paleo_desktop.words.nouns import counted, join_and, token_name
from paleo_desktop.words.rule_links import ICON_RULES
from paleo_desktop.words.rulebook import overview
from paleo_desktop.words.rulebook.chapters import (
    actions,
    basics,
    damage_and_night,
    gains,
    module_rules,
    setup,
)
from paleo_desktop.words.rulebook.markup import BACK_PREFIX
from paleo_desktop.words.rulebook.parts import Chapter, RuleFigure
from paleo_desktop.words.rulebook.questions import QUESTIONS
from paleo_desktop.words.sentences import capital

_TEACHING_ORDER = (
    basics.GOAL,
    basics.TURN,
    basics.OPTIONS,
    actions.ACTIONS,
    actions.HELPING,
    damage_and_night.DAMAGE,
    damage_and_night.NIGHT,
    gains.GAINS,
    gains.STAYING,
    gains.SOLO,
    module_rules.MODULE_RULES,
    setup.SETUP,
)


class EntryKind(Enum):
    """An entry's kind says what it is about, and so how it is laid out."""

    TOPIC = auto()
    RULE = auto()
    RULING = auto()
    QUESTION = auto()
    ICON = auto()
    TOOL = auto()
    KEY = auto()


@frozen
class BookEntry:
    """An entry is one item on a page.

    A rule's key is its number. For any other entry, `see` is the rule that says more.
    """

    key: str
    kind: EntryKind
    title: str
    text: str
    ruling: str = ""
    icon: str = ""
    see: str = ""
    count: int = 0  # The box has this many tokens of the tool.
    brief: str = ""  # This says in icons what the tool does.
    figures: tuple[RuleFigure, ...] = ()


@frozen
class Page:
    """A page is one chapter or appendix of the rulebook."""

    key: str
    title: str
    icon: str
    frieze: tuple[str, ...]
    intro: str
    entries: tuple[BookEntry, ...]

    def of_kind(self, kind: EntryKind) -> list[BookEntry]:
        return [entry for entry in self.entries if entry.kind is kind]


@frozen
class Book:
    """The book has `chapters`, which are read in order, and `appendices` for looking things up."""

    chapters: tuple[Page, ...]
    appendices: tuple[Page, ...]

    @property
    def pages(self) -> tuple[Page, ...]:
        return self.chapters + self.appendices

    def page(self, key: str) -> Page:
        return next(page for page in self.pages if page.key == key)

    def page_with(self, entry: str) -> Page | None:
        return next((page for page in self.pages if any(each.key == entry for each in page.entries)), None)

    def rules(self) -> list[BookEntry]:
        return [entry for page in self.pages for entry in page.of_kind(EntryKind.RULE)]


def rulebook(kit: Kit) -> Book:
    chapters = [_chapter(chapter, kit) for chapter in _TEACHING_ORDER]
    tools = _chapter(setup.TOOLS, kit)
    tools = evolve(tools, entries=(*map(_tool, kit.tools.values()), *tools.entries))
    return Book(
        (_introduction(), *chapters),
        (
            _reference(),
            _icons(),
            tools,
            _questions([*chapters, tools]),
            _rulings([*chapters, tools]),
            _keys(),
        ),
    )


def _chapter(chapter: Chapter, kit: Kit) -> Page:
    faces = join_and(counted(face.ability, face.count_shown) for face in kit.die)

    def translate(message: str) -> str:
        return _(message).format(faces=faces, slots=kit.idea_slots, **RESOURCES) if message else ""

    entries = tuple(
        BookEntry(
            rule.number,
            EntryKind.RULE,
            translate(rule.title),
            translate(rule.text),
            translate(rule.ruling),
            figures=tuple(RuleFigure(figure.name, translate(figure.caption)) for figure in rule.figures),
        )
        for rule in chapter.rules
    )
    return Page(
        chapter.key, translate(chapter.title), chapter.icon, chapter.frieze, translate(chapter.intro), entries
    )


def _tool(tool: Tool) -> BookEntry:
    name = capital(token_name(tool.name))
    text, brief = tool_sentence(tool), _tool_brief(tool)
    return BookEntry(
        f"tool:{tool.name}", EntryKind.TOOL, name, text, icon=tool.name, count=tool.count, brief=brief
    )


def _tool_brief(tool: Tool) -> str:
    def icons(**counts: int) -> list[str]:
        return [f"{count} [{icon}]" for icon, count in counts.items() if count]

    lasting = icons(**tool.gives._asdict()) + ["[river]"] * tool.river
    spent = icons(**tool.spend._asdict(), any_ability=tool.any_ability, prevent=tool.prevent, heal=tool.heal)
    spent += ["[ignore_danger]"] * tool.ignore_danger
    # Translators: {signs} are icons for what a tool does when it is spent.
    return "".join(lasting + ([_("once: {signs}").format(signs="".join(spent))] if spent else []))


def _introduction() -> Page:
    topics = tuple(
        BookEntry(f"first:{name}", EntryKind.TOPIC, _(title), _(text), figures=(RuleFigure(name),))
        for name, title, text in overview.FIRST_LOOK
    )
    frieze = ("archer", "deer", "horse")
    return Page("first", _("The game in brief"), "torch", frieze, _(overview.THREE_WORDS), topics)


def _reference() -> Page:
    """Return the one-page reference. Each line of a topic's text is one step, or one choice."""
    topics = tuple(
        BookEntry(f"reference:{name}", EntryKind.TOPIC, _(title), "\n".join(map(_, lines)))
        for name, title, lines in overview.REFERENCE
    )
    return Page("reference", _("All on one page"), "mission", (), _(overview.REFERENCE_GOAL), topics)


def _keys() -> Page:
    rows = key_list(_("Ctrl+Z"), _("Ctrl+Shift+Z"))
    entries = tuple(
        BookEntry(f"key:{index}", EntryKind.KEY, keys, means) for index, (keys, means) in enumerate(rows)
    )
    intro = _(overview.AT_THE_TABLE)
    return Page("keys", _("Keys and hints"), "magnify", ("hand", "tracker"), intro, entries)


def _icon_entries() -> Iterator[BookEntry]:
    for name, rule in ICON_RULES.items():
        yield BookEntry(f"icon:{name}", EntryKind.ICON, *explain(name), icon=name, see=rule)
    for back in overview.DECK_BACKS + overview.OTHER_BACKS:
        name, text = explain_back(back)
        # Translators: {name} is the name of a card's back, such as "Forest" or "Red". It cannot be inflected.
        title = _("{name} back").format(name=name)
        yield BookEntry(BACK_PREFIX + back, EntryKind.ICON, title, text, icon=BACK_PREFIX + back, see="B6")


def _icons() -> Page:
    intro = _("Every sign on the cards, and every back.")
    return Page("icons", _("Icons and backs"), "awareness", ("watcher", "owl"), intro, tuple(_icon_entries()))


def _questions(pages: list[Page]) -> Page:
    """Return the page of questions, in the order of their rules."""
    order = [entry.key for page in pages for entry in page.entries]
    entries = tuple(
        BookEntry(
            f"question:{index}",
            EntryKind.QUESTION,
            _(each.question),
            "" if each.is_ruling else _(each.answer),
            _(each.answer) if each.is_ruling else "",
            see=each.rule,
        )
        for index, each in sorted(enumerate(QUESTIONS), key=lambda pair: order.index(pair[1].rule))
    )
    intro = _("The answers follow the second printing and its FAQ, except where they are marked as ours.")
    return Page("questions", _("Questions"), "idea", ("child", "shaman"), intro, entries)


def _rulings(pages: list[Page]) -> Page:
    entries = tuple(
        BookEntry(f"ours:{rule.key}", EntryKind.RULING, rule.title, rule.ruling, see=rule.key)
        for page in pages
        for rule in page.entries
        if rule.ruling
    )
    intro = _(
        "Where the published rules leave a point open, or we could not confirm it, we had to decide. "
        "A table with the printed game may play these differently."
    )
    return Page("rulings", _("Our rulings"), "ours", ("painter", "pigment"), intro, entries)
