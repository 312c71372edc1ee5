"""Reads tables such as { wood_or_stone = 2 }, which count resources, tools, abilities or tags."""

from collections.abc import Iterable, Mapping

from attrs import frozen

from paleo_desktop.files.base.names import NAMELESS, quote, suggest
from paleo_desktop.files.toml.fields import Misplaced, Table
from paleo_desktop.model.amounts import ABILITIES, ANY_RESOURCE, ANY_TOOL, RESOURCES, Abilities, Amount
from paleo_desktop.words.custom_sets import FaultCode
from paleo_desktop.words.i18n import _

OR = "_or_"


@frozen
class Vocabulary:
    """The names that a table may count, each with the kinds that it stands for."""

    kinds: dict[str, tuple[str, ...]]
    # Tags are the writer's own words, and so are tools while the tool table cannot be read.
    takes_any_name: bool = False


ABILITY_NAMES = Vocabulary({ability: (ability,) for ability in ABILITIES})
ANY_NAME = Vocabulary({}, takes_any_name=True)


@frozen
class TokenNames:
    """The valid names for tables that count tools, and for tables that count any token."""

    tools: Vocabulary
    tokens: Vocabulary

    @staticmethod
    def of(tool_names: Iterable[str]) -> "TokenNames":
        every_tool = tuple(tool_names)
        tools = {name: (name,) for name in every_tool} | ({ANY_TOOL: every_tool} if every_tool else {})
        resources = {name: (name,) for name in RESOURCES} | {ANY_RESOURCE: tuple(RESOURCES)}
        return TokenNames(Vocabulary({**tools}), Vocabulary({**resources, **tools}))


UNKNOWN_TOKENS = TokenNames(ANY_NAME, ANY_NAME)


def read_amounts(
    table: Table, vocabulary: Vocabulary, elsewhere: Mapping[str, Misplaced] | None = None
) -> tuple[Amount, ...]:
    """Read every unread key of the table as an amount, in the order written, and close the table.

    `elsewhere` gives advice on the keys that belong in another table.
    """
    other_keys = table.asked()
    amounts = []
    for key in table.rest():
        if elsewhere and key in elsewhere and not (key in vocabulary.kinds or vocabulary.takes_any_name):
            continue  # Closing the table reports it.
        count = table.count(key)
        names = key.split(OR)
        unknown = [name for name in names if name not in vocabulary.kinds]
        if unknown and not vocabulary.takes_any_name:
            valid = [*vocabulary.kinds, *(other_keys if len(names) == 1 else ())]
            wrong = table.spelling(key) if len(names) == 1 else unknown[0]
            table.location.at(key).fault(
                # Translators: {advice} is a clause, such as: did you mean "wood"?
                _("{name} is not known here; {advice}"),
                FaultCode.NAMELESS_AMOUNT if wrong == NAMELESS else FaultCode.UNKNOWN_NAME,
                name=quote(wrong),
                advice=suggest(wrong, valid),
            )
        elif count:
            kinds = dict.fromkeys(kind for name in names for kind in vocabulary.kinds.get(name, (name,)))
            amounts.append(Amount(tuple(kinds), count, key if key in (ANY_RESOURCE, ANY_TOOL) else ""))
    table.close(elsewhere)
    return tuple(amounts)


def read_abilities(table: Table) -> Abilities:
    return Abilities(*(table.count(ability) for ability in ABILITIES))
