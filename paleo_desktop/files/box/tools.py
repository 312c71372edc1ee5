"""Reads `tools.toml`."""

import re

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import SourceLocation
from paleo_desktop.files.base.names import fold, quote, suggest
from paleo_desktop.files.box.amounts import TokenNames, read_abilities, read_amounts
from paleo_desktop.files.toml.fields import Table, as_text
from paleo_desktop.model.amounts import ABILITIES, ANY_RESOURCE, ANY_TOOL, RESOURCES, Face
from paleo_desktop.model.cards import Kit, Tool
from paleo_desktop.model.effects import GAINS
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.numbers import grouped

_FACE = re.compile(r"([^\W\d_]+)_?(\d{1,2})")
# Tools share the `pay` and `gain` tables with these keys.
_TAKEN_NAMES = {*RESOURCES, *ABILITIES, ANY_RESOURCE, ANY_TOOL, "cards", *(effect.name for effect in GAINS)}


def read_kit(top: Table) -> Kit:
    top.require("idea_slots", "5")
    top.require("die", '["strength 1", "skill 2"]')
    idea_slots = top.count("idea_slots", limits.COUNT, least=1)
    die = read_faces(top, "die")
    if top.raw("die") == []:
        top.location.at("die").fault(_('the die has no faces; list them, as in ["strength 1", "skill 2"]'))
    table = top.table("tool")
    names = table.rest()
    if len(names) > limits.LIST_LENGTH:
        table.location.fault(
            ngettext(
                "there is {count} tool; the limit is {limit}",
                "there are {count} tools; the limit is {limit}",
                len(names),
            ),
            count=grouped(len(names)),
            limit=limits.LIST_LENGTH,
        )
        table = Table({}, table.location)
    token_names = TokenNames.of(table.rest())
    tools = {name: _read_tool(name, table.table(name), token_names) for name in table.rest()}
    table.close()
    top.close()
    return Kit(tools, die, idea_slots)


def read_faces(
    table: Table, key: str, longest: int = limits.LIST_LENGTH, among: tuple[Face, ...] = ()
) -> tuple[Face, ...]:
    faces = (_read_face(item, location, among) for item, location in table.items(key, longest))
    return tuple(face for face in faces if face is not None)


def _read_face(item: object, location: SourceLocation, among: tuple[Face, ...]) -> Face | None:
    text = as_text(item, location)
    face = _FACE.fullmatch(fold(text))
    if face is None or " -" in text:
        location.fault(
            # Translators: Keep "skill 2" in English, as it is typed in the file.
            _('{name} is not a die face; write an ability and a number, as in "skill 2"'),
            name=quote(text),
        )
    elif face[1] not in ABILITIES:
        location.fault(
            # Translators: {advice} is a clause, such as: did you mean "wood"?
            _("{name} is not an ability; {advice}"),
            name=quote(face[1]),
            advice=suggest(face[1], ABILITIES),
        )
    elif among and Face(face[1], int(face[2])) not in among:
        location.fault(
            # Translators: {advice} is a clause, such as: did you mean "wood"?
            _("the die has no face {name}; {advice}"),
            name=quote(text),
            advice=suggest(text, map(str, among)),
        )
    else:
        return Face(face[1], int(face[2]))
    return None


def _read_tool(name: str, table: Table, names: TokenNames) -> Tool:
    if name in _TAKEN_NAMES or "or" in name.split("_"):
        table.location.fault(
            _("{name} already means something else on a card; rename the tool"), name=quote(name)
        )
    elif not name.replace("_", "").isalnum() or len(name) > limits.NAME_LENGTH:
        table.location.fault(
            _("name a tool with letters, digits and spaces, {limit} at most"), limit=limits.NAME_LENGTH
        )
    table.require("count", "3")
    gives, spend = table.table("gives"), table.table("spend")
    tool = Tool(
        name=name,
        count=table.count("count"),
        gives=read_abilities(gives),
        river=gives.flag("river"),
        spend=read_abilities(spend),
        any_ability=spend.count("any_ability"),
        prevent=spend.count("prevent"),
        heal=spend.count("heal"),
        ignore_danger=spend.flag("ignore_danger"),
        recipe=read_amounts(table.table("recipe"), names.tokens),
    )
    for part in (gives, spend, table):
        part.close()
    return tool
