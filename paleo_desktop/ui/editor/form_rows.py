"""Lists the form's fields, row by row, for a card, a set, a tool and a level."""

from collections.abc import Iterator

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import KeyPath
from paleo_desktop.files.custom.draft import HEAD, EntryKind
from paleo_desktop.files.custom.local_shorthand import example, short_example, write_typed
from paleo_desktop.files.custom.shorthand import Term
from paleo_desktop.files.toml.fields import as_flag, whole_number
from paleo_desktop.model.amounts import ABILITIES
from paleo_desktop.model.cards import SetKind, Valley, When
from paleo_desktop.ui.editor import autofill, choices
from paleo_desktop.ui.editor.choices import PickerOption
from paleo_desktop.ui.editor.document import Document
from paleo_desktop.ui.editor.field_specs import FieldKind, FieldRow, FieldSpec
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.nouns import token_name
from paleo_desktop.words.printed import on_set, title_of
from paleo_desktop.words.sentences import capital
from paleo_desktop.words.table.valley import valley_name, valley_sentence

_LETTER_WIDTH, _MAX_FIELD_WIDTH = 11, 600
_NEEDS_EXAMPLES = {
    "choice": "strength or skill",
    "held": "holding tent",
    "card": "card ID",
    "tag": "5 wolf in graveyard",
    "title": "5 wolf in graveyard titles",
}


def form_rows(document: Document) -> list[FieldRow]:
    if not document.draft.readable:
        return []
    if document.draft.entry_kind is EntryKind.CARDS:
        return list(_set_rows(document) if document.entry == HEAD else _card_rows(document))
    if document.draft.entry_kind is EntryKind.TOOLS:
        return list(_kit_rows() if document.entry == HEAD else _tool_rows(document))
    return [] if document.entry == HEAD else list(_level_rows(document))


def _heading(name: str, text: str) -> FieldRow:
    return (FieldSpec((f"#{name}",), FieldKind.HEADING, text, 1),)


def _counts_field(
    document: Document, path: KeyPath, term: Term, caption: str, width: float, help: str, line: str
) -> FieldSpec:
    icons = choices.counts(term, document.tools, document.merged_box.box.kit)
    written = write_typed(document.draft.get(document.entry, path), term, document.tools)
    # A long text takes room from its neighbours.
    width = max(width, min(_LETTER_WIDTH * len(written), _MAX_FIELD_WIDTH))
    return FieldSpec(path, FieldKind.COUNTS, caption, width, help, line and example(line, term), icons, term)


def _card_rows(document: Document) -> Iterator[FieldRow]:
    kind, card = document.kind, document.draft.data(document.entry)
    back = _("What players see before they choose it. Type a first letter, or press Space to see them all.")
    first = [
        FieldSpec(
            ("title",),
            FieldKind.TEXT,
            pgettext("field in the editor", "Title"),
            215,
            _("A few words. Enter goes on to the next field."),
        ),
        FieldSpec(
            ("back",),
            FieldKind.OPEN_CHOICE,
            pgettext("of a card", "Back"),
            130,
            back,
            choices=choices.backs(),
        ),
        FieldSpec(
            ("danger",),
            FieldKind.FLAG,
            pgettext("field in the editor", "Danger"),
            90,
            _("A danger cannot be ignored. Space ticks the box."),
        ),
    ]
    copies = FieldSpec(
        ("copies",),
        FieldKind.NUMBER,
        pgettext("field in the editor", "Copies"),
        56,
        _("How many of it the box holds."),
        "1",
    )
    number = FieldSpec(
        ("number",),
        FieldKind.NUMBER,
        pgettext("field in the editor", "Number"),
        56,
        _("What a secret is found by."),
    )
    start = FieldSpec(
        ("start",), FieldKind.CHOICE, _("Starts as"), 125, _("Where it lies at first."), "", choices.starts()
    )
    last_fields = {SetKind.SECRETS: [number], SetKind.MODULE: [start, copies], SetKind.BASE: [start, copies]}
    first += last_fields.get(kind, [copies])
    yield tuple(first)
    if kind is SetKind.HUMANS:
        yield _human_row(document)
    written = len(card["action"])
    most, states = (
        limits.ACTIONS * (limits.STATES if card.get("states") else 1),
        autofill.states_to_offer(document),
    )
    for row in range(max(written, min(written + 1, most))):
        yield from _action_rows(document, row, written)
        if states:
            yield _state_row(row, states)
    yield from _picture_rows(document)
    yield _heading("more", pgettext("field in the editor", "More"))
    helps = not as_flag(card.get("danger", False)) and not card.get("place")
    placed = _("Such a card is put in play as soon as it is revealed, and offers nothing else.")
    yield (
        FieldSpec(
            ("hint",), FieldKind.OPEN_CHOICE, _("Hint on the back"), 150, _("A clue."), "", choices.hints()
        ),
        FieldSpec(("place",), FieldKind.CHOICE, _("Must be placed"), 125, placed, "", choices.placings()),
        FieldSpec(
            ("help",),
            FieldKind.FLAG,
            _("Can help"),
            100,
            _("Whether it can be left, to help."),
            default=helps,
        ),
        FieldSpec(
            # Translators: Each placeholder is a line that the user can type, made of the "shorthand" words.
            ("tags",),
            FieldKind.LIST,
            pgettext("field in the editor", "Tags"),
            110,
            _("Words that “{example}” can count.").format(example=example("5 wolf in graveyard", Term.NEEDS)),
        ),
        FieldSpec(
            ("id",),
            FieldKind.TEXT,
            pgettext("field in the editor", "Id"),
            130,
            _("What other cards call it. It follows the title."),
        ),
    )
    if kind is not SetKind.HUMANS:
        yield _human_row(document)
    two = _(
        "For a card that stays in play: two words. It starts in the first, and has three actions for each."
    )
    yield (
        FieldSpec(
            ("states",),
            FieldKind.LIST,
            pgettext("field in the editor", "States"),
            1,
            two,
            pgettext("two states of a card", "calm, enraged"),
        ),
    )
    # These mean nothing in this kind of set, and are shown only so that they can be taken out.
    if misplaced := tuple(
        spec for spec in (copies, number, start) if spec not in first and spec.path[0] in card
    ):
        yield misplaced


def _human_row(document: Document) -> FieldRow:
    health = _("Only for a human. Damage equal to this kills it: for a printed card, its hearts plus one.")
    adds = _("What it adds to its group.")
    brings = _("The tools that it brings when it joins.")
    return (
        FieldSpec(
            ("human", "health"), FieldKind.NUMBER, pgettext("field in the editor", "Health"), 80, health
        ),
        *(
            FieldSpec(("human", each), FieldKind.NUMBER, capital(token_name(each)), 80, adds)
            for each in ABILITIES
        ),
        _counts_field(
            document,
            ("human", "tools"),
            Term.BRINGS,
            pgettext("field in the editor", "Brings"),
            290,
            brings,
            "pelt",
        ),
    )


def _action_rows(document: Document, row: int, written: int) -> Iterator[FieldRow]:
    def counts(key: str, term: Term, caption: str, width: float, help: str, line: str) -> FieldSpec:
        # Beside what is written, an example would be taken for more of it.
        return _counts_field(
            document, ("action", row, key), term, caption, width, help, line * (row >= written)
        )

    def button(key: str, caption: str, icon: str, width: float = 30) -> FieldSpec:
        return FieldSpec(("action", row, key), FieldKind.BUTTON, caption, width, caption, icon=icon)

    title = _("Action {number}") if row < written else _("New action")
    head = [
        FieldSpec(("action", row, "#"), FieldKind.HEADING, title.format(number=row + 1), 100),
        FieldSpec(
            ("action", row, "label"),
            FieldKind.TEXT,
            "",
            400,
            _("A name for it, if you like."),
            pgettext("field in the editor", "Label"),
        ),
    ]
    secret = whole_number(document.draft.get(document.entry, ("action", row, "gain", "secret")))
    if secret and not autofill.has_secret(document, secret):
        head.append(button("!secret", _("Write secret {number}").format(number=secret), "", 150))
    if row < written:
        head += [button("!raise", _("Move this action up"), "up")] * (row > 0)
        head.append(button("!drop", _("Delete this action"), "close"))
    head[1] = head[1]._replace(width=510 - sum(spec.width + 6 for spec in head[2:]))
    yield tuple(head)
    # Translators: Each placeholder is a line that the user can type, made of the "shorthand" words.
    needs = _("Not used up. Also “{choice}”, “{held}”, “{card}”, “{tag}” (a tag) and “{title}”.").format(
        **{name: example(line, Term.NEEDS) for name, line in _NEEDS_EXAMPLES.items()}
    )
    # Translators: Each placeholder is a line that the user can type, made of the "shorthand" words.
    pay = _("Used up. First letters will do: “{short}”. A choice is “{choice}”.").format(
        short=short_example("2c 1w", Term.PAY, document.tools), choice=example("2 wood or stone", Term.PAY)
    )
    # Translators: Each placeholder is a line that the user can type, made of the "shorthand" words.
    gain = _("First letters will do: “{short}”. A secret is “{secret}”.").format(
        short=short_example("3f pelt v", Term.GAIN, document.tools), secret=example("secret 23", Term.GAIN)
    )
    yield (
        counts(
            "needs", Term.NEEDS, pgettext("field in the editor", "Needs"), 190, needs, "3 strength, 1 die"
        ),
        counts("pay", Term.PAY, pgettext("field in the editor", "Pay"), 180, pay, "2 cards"),
        counts(
            "gain", Term.GAIN, pgettext("field in the editor", "Gain"), 240, gain, "3 food, pelt"
        )._replace(default=autofill.next_secret(document)),
    )
    when = autofill.default_timing(document) if row >= written else When.REVEAL
    setback = _("A setback is forced on a group that takes no other action of a danger, or at night.")
    stored = _("Tokens that must be put on the card, over any number of turns.")
    yield (
        counts(
            "suffer",
            Term.SUFFER,
            pgettext("field in the editor", "Suffer"),
            130,
            # Translators: Each placeholder is a line that the user can type, made of the "shorthand" words.
            _("Damage, skulls or deaths. Also “{waiting}” and “{shuffle}”.").format(
                waiting=example("2 damage waiting", Term.SUFFER), shuffle=example("shuffle in", Term.SUFFER)
            ),
            "1 damage",
        ),
        FieldSpec(
            ("action", row, "negative"),
            FieldKind.FLAG,
            pgettext("field in the editor", "Setback"),
            98,
            setback,
        ),
        FieldSpec(
            ("action", row, "then"),
            FieldKind.CHOICE,
            pgettext("field in the editor", "Then"),
            120,
            _("Where the card goes."),
            "",
            choices.endings(),
        ),
        FieldSpec(
            ("action", row, "when"),
            FieldKind.CHOICE,
            pgettext("field in the editor", "When"),
            122,
            "",
            "",
            choices.timings(),
            default=str(when),
        ),
        counts("stored", Term.STORED, pgettext("field in the editor", "Stored"), 130, stored, ""),
    )


def _state_row(row: int, states: list[str]) -> FieldRow:
    only = _("The action counts only while a card in play is in this state.")
    becomes = _("The card in play that has this state turns to it, after the harm.")
    return (
        FieldSpec(
            ("action", row, "state"),
            FieldKind.CHOICE,
            _("Only while"),
            1,
            only,
            "",
            choices.states(states, _("Any state"), "state"),
        ),
        FieldSpec(
            ("action", row, "becomes"),
            FieldKind.CHOICE,
            pgettext("field in the editor", "Becomes"),
            1,
            becomes,
            "",
            choices.states(states, _("No change"), "becomes"),
        ),
    )


def _picture_rows(document: Document) -> Iterator[FieldRow]:
    yield _heading("picture", pgettext("field in the editor", "Picture"))
    figures = _("The first is the subject. These words change the figure that the cursor is in:")
    yield (
        FieldSpec(
            ("art", "setting"),
            FieldKind.CHOICE,
            pgettext("field in the editor", "Setting"),
            140,
            _("The scenery."),
            "",
            choices.settings(),
        ),
        FieldSpec(
            ("art", "figures"),
            FieldKind.FIGURES,
            pgettext("field in the editor", "Figures"),
            340,
            figures,
            "",
            choices.figure_words(),
        ),
        FieldSpec(
            ("art", "!figure"), FieldKind.BUTTON, _("Add a figure…"), 130, _("Pick one from the wall.")
        ),
    )
    own = _("A PNG, JPEG or WebP in place of the figures. You can also drop one on the window.")
    has_own = document.draft.get(document.entry, ("art", "picture")) is not None
    yield (
        FieldSpec(
            ("text",),
            FieldKind.TEXT,
            pgettext("field in the editor", "Flavour"),
            480,
            _("A line under the picture. It changes no rule."),
        ),
        FieldSpec(
            ("art", "picture", "!"),
            FieldKind.BUTTON,
            _("Use the figures") if has_own else _("My picture…"),
            130,
            own,
        ),
    )


def _set_rows(document: Document) -> Iterator[FieldRow]:
    own = PickerOption(
        "", pgettext("stands in for", "Nothing"), None, _("It is added to the box, beside the bundled sets.")
    )
    original = document.load_result.replaces
    stand_in = _("While it is switched on, it takes the place of that bundled set.")
    yield (
        FieldSpec(
            ("name",),
            FieldKind.TEXT,
            pgettext("field in the editor", "Name"),
            480,
            _("What players see. When you are ready, add a card."),
        ),
        FieldSpec(
            ("id",),
            FieldKind.TEXT,
            pgettext("field in the editor", "Id"),
            130,
            _("What levels call it. A letter is usual for a module."),
        ),
    )
    yield (
        FieldSpec(
            ("text",),
            FieldKind.TEXT,
            pgettext("field in the editor", "Description"),
            1,
            _("A line for the new-game screen."),
        ),
    )
    sets = (own, *choices.bundled_sets())
    yield (
        FieldSpec(
            ("kind",), FieldKind.CHOICE, pgettext("field in the editor", "Kind"), 2, "", "", choices.kinds()
        ),
        FieldSpec(
            ("stands_for",),
            FieldKind.CHOICE,
            _("Stands in for"),
            3,
            stand_in,
            "",
            sets,
            default=original and original.id,
        ),
    )
    keys = ("secrets", "ideas", "dice", "third", "waiting_humans", "story", "nights", "advice", "valley")
    if document.kind is SetKind.MODULE or any(key in document.draft.data(HEAD) for key in keys):
        cards = [
            card for each in document.merged_box.box.sets if each.kind is SetKind.IDEAS for card in each.cards
        ]
        ideas = tuple(PickerOption(card.id, title_of(card)) for card in cards)
        secrets = _("The numbers of its secrets. One that a card gains is listed for you.")
        yield _heading("brings", _("What the module brings"))
        yield (
            FieldSpec(("secrets",), FieldKind.LIST, pgettext("field in the editor", "Secrets"), 160, secrets),
            FieldSpec(
                ("ideas",),
                FieldKind.LIST,
                pgettext("field in the editor", "Ideas"),
                220,
                _("These start on the Workbench:"),
                "",
                ideas,
            ),
            FieldSpec(
                ("dice",),
                FieldKind.FLAG,
                pgettext("field in the editor", "Dice"),
                85,
                _("Ticked for you when a card needs a die."),
            ),
            FieldSpec(
                ("third",), FieldKind.FLAG, _("Only as a third"), 145, _("It is only ever added to a pair.")
            ),
        )
        yield (_waiting_humans_field(document), _valley_field())
        yield from _briefing_rows()


def _waiting_humans_field(document: Document) -> FieldSpec:
    sets = (each for each in document.merged_box.box.sets if each.kind is SetKind.HUMANS)
    humans = tuple(PickerOption(card.id, title_of(card)) for each in sets for card in each.cards)
    pile = _("These start as a pile in the waiting area, the first on top:")
    return FieldSpec(("waiting_humans",), FieldKind.LIST, _("Waiting humans"), 1, pile, "", humans)


def _valley_field() -> FieldSpec:
    looks = (PickerOption(each, valley_name(each), text=valley_sentence(each)) for each in Valley)
    choices = (PickerOption("", pgettext("look of the valley", "Plain")), *looks)
    about = _("How the module colours the valley behind the cards. It has no effect on play.")
    return FieldSpec(
        ("valley",), FieldKind.CHOICE, pgettext("field in the editor", "Valley"), 0.5, about, "", choices
    )


def _briefing_rows() -> Iterator[FieldRow]:
    yield _heading("briefing", _("The briefing"))
    parts = (
        (
            "story",
            pgettext("field in the editor", "Story"),
            _("One line that opens the game. Left empty, it is the description."),
        ),
        (
            "nights",
            pgettext("field in the editor", "Nights"),
            _("What the nights want. Left empty, it is made from the mission."),
        ),
        (
            "advice",
            pgettext("field in the editor", "Advice"),
            _("Where to start looking. Left empty, it names the commonest backs."),
        ),
    )
    for key, caption, explanation in parts:
        yield (FieldSpec((key,), FieldKind.TEXT, caption, 1, explanation),)


def _kit_rows() -> Iterator[FieldRow]:
    yield (
        FieldSpec(
            ("idea_slots",), FieldKind.NUMBER, _("Idea slots"), 1, _("How many ideas the Workbench holds.")
        ),
    )
    yield (
        FieldSpec(
            ("die",), FieldKind.LIST, _("The faces of the die"), 1, _("Each is an ability and a number.")
        ),
    )


def _tool_rows(document: Document) -> Iterator[FieldRow]:
    yield (
        FieldSpec(
            ("name",),
            FieldKind.TEXT,
            pgettext("field in the editor", "Name"),
            4,
            _("What cards call it. Cards are not changed if you rename it."),
        ),
        FieldSpec(
            ("count",),
            FieldKind.NUMBER,
            pgettext("field in the editor", "Tokens"),
            1,
            _("How many of it the box holds."),
        ),
    )
    yield (
        _counts_field(
            document, ("gives",), Term.GIVES, _("While it is held"), 1, _("What it adds for good."), ""
        ),
    )
    yield (
        _counts_field(
            document, ("spend",), Term.SPEND, _("When it is spent"), 1, _("What giving it up does."), ""
        ),
    )
    recipe = _("With a recipe it can always be crafted, without an idea.")
    yield (
        _counts_field(
            document, ("recipe",), Term.STORED, pgettext("field in the editor", "Recipe"), 1, recipe, ""
        ),
    )


def _level_rows(document: Document) -> Iterator[FieldRow]:
    modules = tuple(
        PickerOption(each.id, each.id, None, on_set(each, each.name))
        for each in document.merged_box.box.sets
        if each.kind is SetKind.MODULE
    )
    pair = _("Two modules, and perhaps one that only comes third:")
    yield (
        FieldSpec(
            ("name",),
            FieldKind.TEXT,
            pgettext("field in the editor", "Name"),
            3,
            _("What the new-game screen calls it."),
        ),
        FieldSpec(
            ("modules",), FieldKind.LIST, pgettext("field in the editor", "Modules"), 2, pair, "", modules
        ),
    )
