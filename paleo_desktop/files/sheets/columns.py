"""Lists the columns of a spreadsheet, each with the key that it fills and the words that explain it.

Headings are part of the file format, so they are not translated.
"""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from paleo_desktop.files.base.names import fold
from paleo_desktop.files.custom.shorthand import Term
from paleo_desktop.model.cards import SetKind, Start, Then, Valley, When
from paleo_desktop.words.i18n import N_, _


class RowType(StrEnum):
    """What a row describes."""

    CARD = "card"
    SET = "set"
    TOOL = "tool"
    KIT = "kit"
    LEVEL = "level"
    BOX = "box"


class Form(Enum):
    """How a cell's text stands for a value."""

    TEXT = auto()
    WORD = auto()
    NUMBER = auto()
    FLAG = auto()
    LIST = auto()
    NUMBERS = auto()


class Column(NamedTuple):
    """A column fills the key at `path`. If its form is a `Term`, it holds the editor's shorthand."""

    heading: str
    path: tuple[str, ...]
    form: Form | Term
    help: str
    example: str = ""
    choices: tuple[str, ...] = ()


def _column(
    heading: str, key: str, form: Form | Term, text: str, example: str = "", choices: tuple[str, ...] = ()
) -> Column:
    return Column(
        heading, tuple(key.split(".")), form, text, example or ", ".join(choices).replace("_", " "), choices
    )


ROW, NOTES, NOTE_ROW, HELP_TAB = "Row", "Notes", "note", "Help"
TAB_NAMES = dict(zip(RowType, ("Cards", "Sets", "Tools", "Kit", "Levels", "Box"), strict=True))
BACKS = ("forest", "river", "mountain", "camp", "red", "human", "dream", "idea", "secret")
_YES = ("yes", "no")

SET = _column("Set", "set", Form.TEXT, N_("The id of the card’s set. If empty, that of the card above."), "K")
TITLE = _column(
    "Title", "title", Form.TEXT, N_("A title begins a card. A row without one adds an action."), "Old Elk"
)
BACK = _column("Back", "back", Form.WORD, N_("The card’s back. A new word makes a new one."), choices=BACKS)
ID = _column(
    "Id", "id", Form.TEXT, N_("What a later import finds the card by. If empty, its title."), "old-elk"
)
# Translators: What an empty cell stands for is an English word of the spreadsheet; leave it.
KIND = _column("Kind", "kind", Form.WORD, N_("What the set is. If empty, a module."), choices=tuple(SetKind))
SETTING = _column("Setting", "art.setting", Form.WORD, N_("The scenery of the picture."), "lake")
FIGURES = _column("Figures", "art.figures", Form.LIST, N_("What the picture shows."), "mammoth big, hunter")
# Translators: What an empty cell stands for is an English word of the spreadsheet; leave it.
WHEN = _column("When", "when", Form.WORD, N_("When it can be taken. If empty, reveal."), choices=tuple(When))

ACTION = (
    _column("Needs", "needs", Term.NEEDS, N_("What the action asks for."), "3 strength, 1 die, holding tent"),
    _column("Pay", "pay", Term.PAY, N_("What it costs."), "2 cards, 1 wood or stone"),
    _column("Gain", "gain", Term.GAIN, N_("What it gives."), "3 food, pelt, victory, secret 23"),
    _column("Suffer", "suffer", Term.SUFFER, N_("The harm that it does."), "2 damage, skull"),
    _column("Then", "then", Form.WORD, N_("Where the card goes afterwards."), choices=tuple(Then)),
    _column("Setback", "negative", Form.FLAG, N_("Whether the action can be forced."), choices=_YES),
    WHEN,
    _column("Label", "label", Form.TEXT, N_("A short name for the action."), "Creep up"),
    _column("Stored", "stored", Term.STORED, N_("The tokens that must lie on the card."), "4 wood"),
    _column("Only while", "state", Form.WORD, N_("The state in which the action counts."), "calm"),
    _column("Becomes", "becomes", Form.WORD, N_("The state that the action leads to."), "enraged"),
)
_CARD = (
    SET,
    TITLE,
    BACK,
    _column("Copies", "copies", Form.NUMBER, N_("How many there are. If empty, one."), "2"),
    _column("Danger", "danger", Form.FLAG, N_("Whether the card cannot be ignored."), choices=_YES),
    *ACTION,
    # Translators: What an empty cell stands for is an English word of the spreadsheet; leave it.
    _column("Starts as", "start", Form.WORD, N_("Where it begins. If empty, deck."), choices=tuple(Start)),
    _column(
        "Must be placed",
        "place",
        Form.WORD,
        N_("Where it must be put when it is revealed."),
        choices=(Then.GROUP, Then.MISSION, Then.WAITING),
    ),
    _column(
        # Translators: What an empty cell stands for is an English word of the spreadsheet; leave it.
        "Can help",
        "help",
        Form.FLAG,
        N_("If empty, yes, unless it is a danger or placed."),
        choices=_YES,
    ),
    _column("Hint", "hint", Form.WORD, N_("A figure or an icon on the back."), "mammoth"),
    _column("Number", "number", Form.NUMBER, N_("What a secret is found by."), "23"),
    _column("States", "states", Form.LIST, N_("The two states of a card that stays."), "calm, enraged"),
    _column("Tags", "tags", Form.LIST, N_("Words that a demand on the Graveyard counts."), "wolf"),
    _column("Health", "human.health", Form.NUMBER, N_("A human’s hearts, plus one."), "3"),
    _column("Strength", "human.strength", Form.NUMBER, N_("A human’s strength."), "1"),
    _column("Awareness", "human.awareness", Form.NUMBER, N_("A human’s awareness."), "1"),
    _column("Skill", "human.skill", Form.NUMBER, N_("A human’s skill."), "1"),
    _column("Brings", "human.tools", Term.BRINGS, N_("The tools that a human brings."), "torch"),
    SETTING,
    FIGURES,
    _column("Text", "text", Form.TEXT, N_("A line of flavour.")),
    ID,
)
_SET = (
    _column("Set", "id", Form.TEXT, N_("The set’s id. A bundled set’s id makes it stand in for that."), "K"),
    _column("Name", "name", Form.TEXT, N_("What players see."), "The Shore"),
    KIND,
    _column("Text", "text", Form.TEXT, N_("A line for the new-game screen.")),
    _column(
        "Dice", "dice", Form.FLAG, N_("Whether it brings dice. If empty, its cards decide."), choices=_YES
    ),
    _column("Secrets", "secrets", Form.NUMBERS, N_("Its secrets. If empty, those that it gains."), "23, 24"),
    _column("Ideas", "ideas", Form.LIST, N_("The ids of the ideas that it lays on the Workbench.")),
    _column("Waiting humans", "waiting_humans", Form.LIST, N_("The ids of the humans who wait, top first.")),
    _column("Third", "third", Form.FLAG, N_("Whether it can only be added to a pair."), choices=_YES),
    _column("Printed", "printed", Form.FLAG, N_("Whether its secrets are the printed ones."), choices=_YES),
    _column("Story", "story", Form.TEXT, N_("The briefing’s line of story.")),
    _column("Nights", "nights", Form.TEXT, N_("What the briefing says that its nights want.")),
    _column("Advice", "advice", Form.TEXT, N_("Where the briefing says to start looking.")),
    _column("Valley", "valley", Form.WORD, N_("How it colours the valley."), choices=tuple(map(str, Valley))),
)
_TOOL = (
    _column("Name", "name", Form.WORD, N_("What cards call the tool."), "hand axe"),
    _column("Tokens", "count", Form.NUMBER, N_("How many the box holds."), "5"),
    _column("Gives", "gives", Term.GIVES, N_("What holding it adds."), "1 skill"),
    _column("Spend", "spend", Term.SPEND, N_("What giving it up does."), "2 prevent"),
    _column("Recipe", "recipe", Term.STORED, N_("What it costs on the Workbench."), "1 wood, 1 stone"),
)
_KIT = (
    _column("Idea slots", "idea_slots", Form.NUMBER, N_("How many ideas the Workbench holds."), "5"),
    _column("Die", "die", Form.LIST, N_("The faces of the die."), "strength 1, skill 2"),
)
_LEVEL = (
    _column("Name", "name", Form.TEXT, N_("What players see."), "First Steps"),
    _column("Modules", "modules", Form.LIST, N_("The ids of the level’s modules."), "A, B"),
)
_BOX = (
    _column("Name", "name", Form.TEXT, N_("What players see."), "My printed box"),
    _column("Borrow", "borrow", Form.LIST, N_("What the box uses of the bundled one."), "tools, dreams, B"),
)
COLUMNS = dict(zip(RowType, (_CARD, _SET, _TOOL, _KIT, _LEVEL, _BOX), strict=True))

# These are the card file's and the editor's other words for a heading, and the usual ones.
_OTHER_HEADINGS = {
    **dict.fromkeys(("name", "card", "card_name", "card_title", "tool", "level"), "title"),
    **dict.fromkeys(("flavour", "flavor", "description"), "text"),
    **dict.fromkeys(("note", "comment", "comments", "remark", "remarks"), "notes"),
    **{"set_id": "set", "module": "set", "card_id": "id", "quantity": "copies", "cost": "pay"},
    **{"qty": "copies", "reward": "gain"},
    **{"negative": "setback", "state": "only_while", "start": "starts_as", "place": "must_be_placed"},
    **{"help": "can_help", "hint_on_the_back": "hint", "only_as_a_third": "third", "tools": "brings"},
}


def explanation(column: Column) -> str:
    example = _("For example: {example}").format(example=column.example) if column.example else ""
    return f"{_(column.help)} {example}".strip()


def heading_key(heading: str) -> str:
    """Return one word for all the spellings of a heading."""
    key = fold(heading.strip(" :*?"))
    return _OTHER_HEADINGS.get(key, key)


BY_KEY = {kind: {heading_key(each.heading): each for each in columns} for kind, columns in COLUMNS.items()}
BY_KEY[RowType.CARD]["kind"] = KIND  # A sheet of cards alone can thus say what its set is.
BY_KEY[RowType.SET]["id"] = _SET[0]
BY_KEY[RowType.CARD]["count"] = BY_KEY[RowType.CARD]["copies"]
BY_KEY[RowType.TOOL]["count"] = BY_KEY[RowType.TOOL]["tokens"]
KEYS = {fold(ROW), fold(NOTES), *(key for columns in BY_KEY.values() for key in columns)}
