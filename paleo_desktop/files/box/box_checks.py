"""Checks the references between the sets of a box: ids, secrets, ideas, humans and demands."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce

from attrs import evolve

from paleo_desktop.files.base.diagnostics import Place, SourceLocation
from paleo_desktop.files.base.names import Ids, fold, quote, suggest
from paleo_desktop.files.box import module_checks
from paleo_desktop.files.box.card import LocatedCard, with_demands_spelled
from paleo_desktop.files.box.card_set import SetFile
from paleo_desktop.files.box.state_checks import KnownStates
from paleo_desktop.model.cards import Action, Box, Card, CardSet, SetKind, Start
from paleo_desktop.words.custom_sets import FaultCode
from paleo_desktop.words.i18n import N_, _, ngettext, pgettext
from paleo_desktop.words.nouns import join_and


def check_unique(files: list[SetFile]) -> None:
    """Report each set id, card id or secret number that is used twice, at its later use."""
    first: dict[object, SourceLocation] = {}
    for file in files:
        _require_first_use(
            first,
            quote(fold(file.card_set.id).upper()),
            file.location.at("id"),
            # Translators: {place} is a file and a line, the name of a set, or "this set".
            N_("the set id {value} is already used in {place}; choose another"),
        )
    check_unique_cards([entry for file in files for entry in file.entries])
    for card, location in _entries(files, SetKind.SECRETS):
        if card.number:
            _require_first_use(
                first,
                card.number,
                location.at("number"),
                # Translators: {place} is a file and a line, the name of a set, or "this set".
                N_("the secret number {value} is already used in {place}; choose another"),
            )


def check_unique_cards(entries: list[LocatedCard]) -> None:
    first: dict[object, SourceLocation] = {}
    for card, location in entries:
        if card.id:
            _require_first_use(
                first,
                card.id,
                location.at("id"),
                # Translators: {place} is a file and a line, the name of a set, or "this set".
                N_('the id "{value}" is already used in {place}; choose another'),
            )


def _require_first_use(
    first: dict[object, SourceLocation], value: str | int, location: SourceLocation, message: str
) -> None:
    earlier = first.setdefault(value, location)
    if earlier is not location:
        place = Place(earlier.source.name, earlier.source.line_of(earlier.path))
        location.fault(_(message), value=value, place=place)


def check_workbench(box: Box, files: list[SetFile]) -> None:
    """Report a fault if any scenario would start with more ideas than the Workbench has slots."""

    def own(card_set: CardSet) -> int:
        return sum(card.copies for card in card_set.cards if card.start is Start.WORKBENCH)

    modules = [card_set for card_set in box.sets if card_set.kind is SetKind.MODULE]
    modules.sort(key=lambda module: -own(module) - len(module.ideas))
    worst = [m for m in modules if not m.third][:2] + [m for m in modules if m.third][:1]
    base = [card_set for card_set in box.sets if card_set.kind is SetKind.BASE]
    ideas = sum(map(own, worst + base)) + len({idea for module in worst for idea in module.ideas})
    if ideas > box.kit.idea_slots:
        contributors = [card_set.id for card_set in worst + base if own(card_set) or card_set.ideas]
        last = [file for file in files if file.card_set.id in contributors][-1]
        last.location.at("ideas").fault(
            ngettext(
                "with {sets}, {count} idea would start on a Workbench of {slots} slots; start with fewer",
                "with {sets}, {count} ideas would start on a Workbench of {slots} slots; start with fewer",
                ideas,
            ),
            sets=reduce(lambda *pair: join_and(pair), contributors),
            count=ideas,
            slots=box.kit.idea_slots,
        )


def _entries(files: list[SetFile], kind: SetKind) -> list[LocatedCard]:
    return [entry for file in files if file.card_set.kind is kind for entry in file.entries]


def _actions(entries: list[LocatedCard]) -> Iterator[tuple[Action, SourceLocation]]:
    for card, location in entries:
        for index, action in enumerate(card.actions):
            yield action, location.at("action", index)


class CrossReferences:
    """Looks up what one set names in the others."""

    def __init__(self, files: list[SetFile]) -> None:
        cards = [card for file in files for card in file.card_set.cards]
        self.card_ids = Ids(card.id for card in cards)
        self.titles = {card.id: card.title for card in cards}
        self.tags = {tag for card in cards for tag in card.tags}
        self.secrets = {entry.card.number: entry for entry in _entries(files, SetKind.SECRETS)}
        self.ideas = {entry.card.id: entry for entry in _entries(files, SetKind.IDEAS)}
        self.idea_ids = Ids(self.ideas)
        self.humans = {card.id: card.copies for card, _location in _entries(files, SetKind.HUMANS)}
        self.human_ids = Ids(self.humans)
        self.cards, self.states = cards, KnownStates(cards)
        shared = (file for file in files if file.card_set.kind not in (SetKind.MODULE, SetKind.SECRETS))
        self._in_every_game = [card for file in shared for card in file.card_set.cards]

    def with_canonical_ids(self, card_set: CardSet) -> CardSet:
        """Return the set with every id that it refers to spelt as it was declared."""
        return evolve(
            card_set,
            cards=tuple(with_demands_spelled(card, self.card_ids, self.titles) for card in card_set.cards),
            ideas=tuple(dict.fromkeys(self.idea_ids.find(idea) or idea for idea in card_set.ideas)),
            waiting_humans=tuple(self.human_ids.find(name) or name for name in card_set.waiting_humans),
        )

    def _always_with(self, card_set: CardSet) -> list[Card]:
        """Return the cards of every game with a module. Any other set is judged with the whole box."""
        if card_set.kind is not SetKind.MODULE:
            return self.cards
        secrets = [self.secrets[number].card for number in card_set.secrets if number in self.secrets]
        return [*card_set.cards, *secrets, *self._in_every_game]

    def check(self, file: SetFile) -> None:
        dealt = self._always_with(file.card_set)
        for action, location in _actions(file.entries):
            self._check_names(action, location)
            self._check_graveyard(action, location, dealt if file.card_set.kind is SetKind.MODULE else None)
        self.states.check(file, dealt)
        if file.card_set.kind is SetKind.MODULE:
            self._check_module(file)
            # What a faulty line meant to bring would be missed, and blamed a second time.
            source = file.location.source
            if not any(fault.file == source.name for fault in source.diagnostics.faults):
                module_checks.check_piles(file, dealt)
                module_checks.check_states_and_finale(file, dealt)

    def _check_names(self, action: Action, location: SourceLocation) -> None:
        wanted = action.needs.card
        if wanted and self.card_ids.find(wanted) is None:
            fix = suggest(wanted, self.card_ids.known)
            location.at("needs", "card").fault(
                # Translators: {advice} is a clause, such as: did you mean "wood"?
                _("no card has the id {name}; {advice}"),
                name=quote(wanted),
                advice=fix,
            )
        if action.gain.secret and action.gain.secret not in self.secrets:
            self._report_no_secret(action.gain.secret, location.at("gain", "secret"))

    def _check_graveyard(self, action: Action, location: SourceLocation, dealt: list[Card] | None) -> None:
        for amount in action.needs.graveyard:
            here = location.at("needs", "graveyard")
            if self.tags.isdisjoint(amount.kinds):
                here.note(_("no card has the tag {name}"), name=quote(amount.name))
            elif dealt is not None:
                tagged = (card for card in dealt if not {*card.tags}.isdisjoint(amount.kinds))
                module_checks.note_too_few(amount, tagged, here, by_title=False)
        for amount in action.needs.graveyard_title:
            here = location.at("needs", "graveyard_title")
            if not any(card.has_in_title(word) for card in self.cards for word in amount.kinds):
                here.note(_("no title has the word {name}"), name=quote(amount.name))
            elif dealt is not None:
                titled = (card for card in dealt if any(map(card.has_in_title, amount.kinds)))
                module_checks.note_too_few(amount, titled, here, by_title=True)

    def _report_no_secret(self, number: int, location: SourceLocation) -> None:
        known = ", ".join(str(known) for known in sorted(self.secrets)[:30] if known) or pgettext(
            "no secret", "none"
        )
        location.fault(
            _("no secret has the number {number}; add it to a secrets set (which has: {known})"),
            FaultCode.NO_SUCH_SECRET,
            number=number,
            known=known,
        )

    def _check_module(self, file: SetFile) -> None:
        module = self.with_canonical_ids(file.card_set)
        for number in module.secrets:
            if number not in self.secrets:
                self._report_no_secret(number, file.location.at("secrets"))
        for idea in module.ideas:
            if idea not in self.ideas:
                file.location.at("ideas").fault(
                    # Translators: {advice} is a clause, such as: did you mean "wood"?
                    _("no idea has the id {name}; {advice}"),
                    name=quote(idea),
                    advice=suggest(idea, self.ideas),
                )
        self._check_waiting_humans(module, file.location.at("waiting_humans"))
        for action, location in _actions(file.entries):
            self._check_provided(module, action, location.at("gain", "secret"), location.at("needs", "dice"))
        borrowed = [self.secrets[number] for number in module.secrets if number in self.secrets]
        borrowed += [self.ideas[idea] for idea in module.ideas if idea in self.ideas]
        for card, _location in borrowed:
            for action in card.actions:
                self._check_provided(
                    module, action, file.location.at("secrets"), file.location.at("dice"), card.id
                )

    def _check_waiting_humans(self, module: CardSet, location: SourceLocation) -> None:
        for name, count in Counter(module.waiting_humans).items():
            if name not in self.humans:
                location.fault(
                    # Translators: {advice} is a clause, such as: did you mean "wood"?
                    _("no card of a humans set has the id {name}; {advice}"),
                    name=quote(name),
                    advice=suggest(name, self.humans),
                )
            elif count > self.humans[name]:
                location.fault(
                    ngettext(
                        "{name} is named {count} time, and the box has {most}; name another",
                        "{name} is named {count} times, and the box has {most}; name another",
                        count,
                    ),
                    name=quote(name),
                    count=count,
                    most=self.humans[name],
                )

    def _check_provided(
        self, module: CardSet, action: Action, secret: SourceLocation, dice: SourceLocation, card_id: str = ""
    ) -> None:
        """Report a secret or dice that the action uses but the module does not bring (S4)."""
        number = action.gain.secret
        if number and number in self.secrets and number not in module.secrets:
            if card_id:
                secret.fault(
                    # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                    _(
                        "the card {name} gains secret {number}, which the module does not list; add it to "
                        "`secrets`"
                    ),
                    name=quote(card_id),
                    number=number,
                )
            else:
                secret.fault(
                    # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                    _("this gains secret {number}, which the module does not list; add it to `secrets`"),
                    FaultCode.SECRET_NOT_LISTED,
                    number=number,
                )
        if action.needs.dice and not module.dice:
            if card_id:
                dice.fault(
                    # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                    _("the card {name} rolls dice, but the module has none; write dice = true under [set]"),
                    name=quote(card_id),
                )
            else:
                dice.fault(
                    # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                    _("this rolls dice, but the module has none; write dice = true under [set]"),
                    FaultCode.NO_DICE,
                )
