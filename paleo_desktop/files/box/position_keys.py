"""Reads the keys of a position into the plain layout that `model.position` takes.

Whatever is at fault is left out, so the layout can always be built and checked further.
"""

from collections.abc import Collection, Mapping
from typing import Any

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import SourceLocation
from paleo_desktop.files.base.names import Ids, fold, quote, suggest
from paleo_desktop.files.box.tools import read_faces
from paleo_desktop.files.toml.fields import Misplaced, Table, as_count, as_text
from paleo_desktop.model.amounts import RESOURCES
from paleo_desktop.model.cards import Card, Kit
from paleo_desktop.model.config import GOAL, MAX_GROUPS, Phase
from paleo_desktop.model.position import PILES, WAITING_PILES
from paleo_desktop.words.i18n import N_, _
from paleo_desktop.words.numbers import grouped

_GROUP_KEYS = ("humans", "damage", "tools", "deck", "revealed", "kept", "asleep")
_MODULE_KEYS = (*WAITING_PILES, "waiting_damage", "states", "finale_taken", "finale_over", "won")
_TOP_KEYS = ("seed", "step", "day", "storage", "victory", "skulls", "rolls", "stored", *PILES, *_MODULE_KEYS)
_NOT_AT_THE_TOP = dict.fromkeys(
    _GROUP_KEYS,
    Misplaced(
        # Translators: Keep `keys` and key = "value" in English, with straight quotes.
        N_("it belongs to a group, so put a [[group]] line above it")
    ),
) | {"set": Misplaced(N_("this looks like a card set, and not a position"))}
_NOT_IN_A_GROUP = dict.fromkeys(
    _TOP_KEYS,
    Misplaced(
        # Translators: Keep `keys` and key = "value" in English, with straight quotes.
        N_("it belongs to the table, so move it above the first [[group]]")
    ),
)


class LayoutReader:
    """Reads a position's tables, and resolves the card ids in them."""

    def __init__(self, cards: Mapping[str, Card], kit: Kit) -> None:
        self.cards, self.kit, self.ids = cards, kit, Ids(cards)
        self.on_the_table = 0

    def read(self, top: Table) -> dict[str, Any]:
        step = top.choice("step", Phase)
        layout: dict[str, Any] = {
            "seed": top.count("seed", least=-limits.SEED, most=limits.SEED),
            "step": step or Phase.CHOOSE,
            "day": top.count("day", 1, most=limits.DAY),
            "storage": _counts(top.table("storage"), RESOURCES),
            "victory": top.count("victory", most=GOAL),
            "skulls": top.count("skulls", most=GOAL),
            "rolls": self._faces(top, "rolls", limits.ROLLS),
            "dice": self._faces(top, "dice", limits.DICE),
            **{name: self._pile(top, name, of_humans=name == "human_deck") for name in PILES},
            "stored": self._stored(top.table("stored")),
            **self._module_keys(top),
        }
        groups = top.tables("group")
        if not 1 <= len(groups) <= MAX_GROUPS:
            (groups[-1].location if groups else top.location.at("group")).fault(
                # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                _("a game has 1 to {limit} groups (S6), each under a [[group]] line; found {count}"),
                limit=MAX_GROUPS,
                count=len(groups),
            )
        layout["group"] = [self._group(group) for group in groups]
        if step or not top.raw("step"):  # A misspelt step should give one fault, not several.
            _check_turn(layout, groups)
        top.close(_NOT_AT_THE_TOP)
        if self.on_the_table > limits.CARDS_IN_BOX:
            top.location.fault(
                _("there are too many cards on the table; the limit is {limit}"),
                limit=grouped(limits.CARDS_IN_BOX),
            )
            top.location.source.diagnostics.raise_faults()
        return layout

    def _module_keys(self, top: Table) -> dict[str, Any]:
        """Read the keys of a module's own rules (chapter M)."""
        humans, damage = self._pile(top, "waiting_humans", of_humans=True), top.raw("waiting_damage")
        here = top.location.at("waiting_damage")
        if damage and not humans:
            here.fault(
                # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                _("there is no human for this damage; name one in `waiting_humans`")
            )
        return {
            "waiting_humans": humans,
            "waiting_damage": self._damage(humans, 0, damage, here) if damage and humans else 0,
            "waiting_face_down": self._pile(top, "waiting_face_down"),
            "states": self._states(top.table("states")),
            "finale_taken": [self._tried(taken) for taken in top.tables("finale_taken")],
            "finale_over": top.flag("finale_over"),
            "won": top.flag("won"),
        }

    def _states(self, table: Table) -> dict[str, str]:
        states = {}
        for written, value in table.as_written:
            location = table.location.at(fold(written))
            card, state = self._card(written, location), fold(as_text(value, location))
            if card and state in self.cards[card].states:
                states[card] = state
            elif card:
                fix = suggest(state, self.cards[card].states)
                location.fault(
                    # Translators: {advice} is a clause, such as: did you mean "wood"?
                    _("{name} has no state {state}; {advice}"),
                    name=quote(card),
                    state=quote(state),
                    advice=fix,
                )
        return states

    def _card(self, value: object, location: SourceLocation, human: bool = False) -> str:
        """Return the card's declared id, or "" if the value is empty or at fault."""
        written = value if isinstance(value, str) and value in self.cards else as_text(value, location)
        if not written:
            return ""
        found = self.ids.find(written)
        if found is None:
            location.fault(
                # Translators: {advice} is a clause, such as: did you mean "wood"?
                _("no card has the id {name}; {advice}"),
                name=quote(written),
                advice=suggest(written, self.cards),
            )
        elif human and self.cards[found].human is None:
            location.fault(
                # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                _("{name} is not a human; a group's other cards go in `kept`"),
                name=quote(found),
            )
        else:
            self.on_the_table += 1
            return found
        return ""

    def _one_card(self, table: Table, key: str) -> str:
        value = table.raw(key)
        return "" if value is None else self._card(value, table.location.at(key))

    def _pile(self, table: Table, key: str, of_humans: bool = False) -> list[str]:
        cards = (
            self._card(item, location, of_humans) for item, location in table.items(key, limits.CARDS_IN_FILE)
        )
        return [card for card in cards if card]

    def _faces(self, top: Table, key: str, longest: int) -> list[str]:
        return [str(face) for face in read_faces(top, key, longest, among=self.kit.die)]

    def _stored(self, table: Table) -> dict[str, dict[str, int]]:
        stored = {}
        # The keys are not folded, because "a-b" and "a_b" may be two cards.
        for written, content in table.as_written:
            location = table.location.at(fold(written))
            card = self._card(written, location)
            tokens = _counts(Table(content, location), [*RESOURCES, *self.kit.tools])
            if card in stored:
                location.fault(_("this card is given twice, in two spellings; keep one"))
            elif card:
                stored[card] = tokens
        return stored

    def _group(self, table: Table) -> dict[str, Any]:
        humans = [self._card(item, location, human=True) for item, location in table.items("humans")]
        damage = [self._damage(humans, slot, *item) for slot, item in enumerate(table.items("damage"))]
        group = {
            "humans": [human for human in humans if human],
            "damage": [taken for human, taken in zip(humans, damage, strict=False) if human],
            "tools": _counts(table.table("tools"), self.kit.tools),
            "deck": self._pile(table, "deck"),
            "kept": self._pile(table, "kept"),
            "revealed": self._one_card(table, "revealed"),
            "asleep": table.flag("asleep"),
            "found": self._one_card(table, "found"),
            "healing": table.count("healing"),
            "tried": [self._tried(tried) for tried in table.tables("tried")],
        }
        table.close(_NOT_IN_A_GROUP)
        return group

    def _damage(self, humans: list[str], slot: int, value: object, location: SourceLocation) -> int:
        taken = as_count(value, location) or 0
        if taken and slot >= len(humans):
            location.fault(
                # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                _("there is no human for this damage; give one number for each of `humans`")
            )
        elif taken and humans[slot] and (human := self.cards[humans[slot]].human) and taken >= human.health:
            location.fault(
                _("{name} dies at {count} damage (W4); give it less"),
                name=quote(humans[slot]),
                count=human.health,
            )
        return taken

    def _tried(self, table: Table) -> dict[str, Any]:
        table.require("card", '"berry-patch"')
        action = table.count("action", 1, least=1, most=limits.ACTIONS * limits.STATES)
        tried = {"card": self._one_card(table, "card"), "action": action}
        table.close()
        return tried


def _counts(table: Table, kinds: Collection[str]) -> dict[str, int]:
    counts = {kind: table.count(kind) for kind in table.rest() if kind in kinds}
    table.close(also=kinds)
    return counts


def _check_turn(layout: dict[str, Any], tables: list[Table]) -> None:
    finders = 0
    for group, table in zip(layout["group"], tables, strict=True):
        # A game that ends in the middle of a turn leaves its cards face up.
        if group["revealed"] and layout["step"] not in (Phase.RESOLVE, Phase.OVER):
            table.location.at("revealed").fault(
                # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                _('a card is revealed only in step = "resolve"; set that step')
            )
        if group["revealed"] and group["asleep"]:
            table.location.at("revealed").fault(
                # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                _("a sleeping group reveals no card (T5); write asleep = false")
            )
        if group["found"]:
            finders += 1
            if group["found"] not in layout["secrets"]:
                table.location.at("found").fault(
                    # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                    _("{name} must also be listed in `secrets`"),
                    name=quote(group["found"]),
                )
            if finders > 1:
                table.location.at("found").fault(
                    # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                    _("one secret is resolved at a time (R8); keep one `found`")
                )
