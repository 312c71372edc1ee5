"""Lists the options that can be picked for each field, with their pictures and explanations."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from paleo_desktop.files.box.figures import drawn_figures
from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.custom.local_shorthand import word_for
from paleo_desktop.files.custom.shorthand import Term, vocabulary
from paleo_desktop.model.cards import Art, CardSet, Kit, SetKind, Start
from paleo_desktop.ui.art.cards.backs import paint_back
from paleo_desktop.ui.art.controls import rounded
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.illustration.compose import paint_picture
from paleo_desktop.ui.art.illustration.figures import FIGURES, PIGMENTS, read_figure
from paleo_desktop.ui.art.illustration.settings import SETTINGS
from paleo_desktop.ui.art.looks import Look, look
from paleo_desktop.ui.art.palette import INK, PARCHMENT
from paleo_desktop.ui.art.svg import paint_svg, svg_names
from paleo_desktop.words.card_text import tool_sentence
from paleo_desktop.words.custom_sets import kind_name, set_caption
from paleo_desktop.words.glossary import explain, what_a_back_holds
from paleo_desktop.words.i18n import Np_, _, pgettext
from paleo_desktop.words.nouns import back_name
from paleo_desktop.words.pictures import figure_name, figure_word_name, setting_name
from paleo_desktop.words.printed import on_set, state_name
from paleo_desktop.words.sentences import capital

_BACKS = ("forest", "river", "mountain", "camp", "red", "human", "dream", "idea", "secret")
_MORE_BACKS = {"current": Np_("back of the river deck", "Current"), "snow": Np_("back of a card", "Snow")}
_ICON_OF = {"dice": "die", "humans": "human"}
KIND_ICONS = {
    SetKind.MODULE: "mission",
    SetKind.BASE: "cards",
    SetKind.HUMANS: "human",
    SetKind.DREAMS: "dream",
    SetKind.IDEAS: "idea",
    SetKind.SECRETS: "secret",
}
FIGURE_WORDS = (("left", "centre", "right"), ("small", "big"), ("far", "near"), ("flip",), tuple(PIGMENTS))


class PickerOption(NamedTuple):
    """An option is one value that a picker, a choice field or the help bar offers."""

    value: str  # An empty value leaves the key out.
    label: str
    picture: Look | None = None
    text: str = ""


def _paint_icon(painter: QPainter, rect: QRectF, name: str) -> None:
    paint_icon(painter, name, rect)


def icon(name: str) -> Look:
    return look(_paint_icon, name)


def _paint_upright_back(painter: QPainter, rect: QRectF, back: str, hint: str) -> None:
    width = rect.height() / 1.4
    paint_back(painter, QRectF(rect.center().x() - width / 2, rect.y(), width, rect.height()), back, hint)


def back_of(back: str, hint: str = "") -> Look:
    return look(_paint_upright_back, back, hint)


def _paint_scene(painter: QPainter, rect: QRectF, art: Art, seed: str) -> None:
    painter.save()
    painter.setClipPath(rounded(rect, min(6, rect.height() / 6)), Qt.ClipOperation.IntersectClip)
    paint_picture(painter, rect, art, seed)
    painter.restore()


def scene(art: Art, seed: str = "") -> Look:
    return look(_paint_scene, art, seed)


def cover(card_set: CardSet) -> Look:
    """Return a set's cover picture. It prefers a deck card, because missions are all night scenes."""
    cards = sorted(card_set.cards, key=lambda card: card.start is not Start.DECK)
    return scene(cards[0].art if cards else Art(), card_set.id)


def _paint_figure(painter: QPainter, rect: QRectF, name: str) -> None:
    painter.fillPath(rounded(rect, min(6, rect.height() / 6)), QColor(PARCHMENT))
    figure, margin = read_figure(name), rect.height() * 0.07
    if figure:
        paint_svg(
            painter, FIGURES, name, rect.adjusted(margin, margin, -margin, -margin), pigment=figure.pigment
        )


def _paint_swatch(painter: QPainter, rect: QRectF, colour: str) -> None:
    painter.setPen(QColor(INK))
    painter.setBrush(QColor(colour))
    painter.drawEllipse(rect.adjusted(3, 3, -3, -3))


def backs() -> tuple[PickerOption, ...]:
    names = (*_BACKS, *sorted(svg_names("backs") - {*_BACKS, "plain", "discard"}))
    return tuple(
        PickerOption(
            name,
            _(_MORE_BACKS[name]) if name in _MORE_BACKS else back_name(name),
            back_of(name),
            what_a_back_holds(name),
        )
        for name in names
    )


def settings() -> tuple[PickerOption, ...]:
    named = (
        PickerOption(name, capital(setting_name(name)), scene(Art(name)))
        for name in SETTINGS
        if name != "wall"
    )
    return (*named, PickerOption("", _("Bare rock"), scene(Art())))


def figures() -> tuple[PickerOption, ...]:
    """Return the figures sorted by kind: people first, then beasts, and so on."""
    drawn = sorted(filter(None, map(read_figure, drawn_figures())), key=lambda figure: figure.kind.value)
    return tuple(
        PickerOption(each.name, capital(figure_name(each.name)), look(_paint_figure, each.name))
        for each in drawn
    )


def hints() -> tuple[PickerOption, ...]:
    return (PickerOption("", pgettext("hint on the back", "None")), *figures())


def figure_words() -> tuple[PickerOption, ...]:
    words = (word for group in FIGURE_WORDS for word in group)
    return tuple(
        PickerOption(
            word, figure_word_name(word), look(_paint_swatch, PIGMENTS[word]) if word in PIGMENTS else None
        )
        for word in words
    )


def counts(part: Term, tools: Iterable[str], kit: Kit) -> tuple[PickerOption, ...]:
    def choice(name: str) -> PickerOption:
        drawn = _ICON_OF.get(name, name)
        text = tool_sentence(kit.tools[name]) if name in kit.tools else explain(drawn)[1]
        return PickerOption(name, word_for(name), icon(drawn), text)

    return tuple(map(choice, vocabulary(part, tools)))


def timings() -> tuple[PickerOption, ...]:
    return (
        PickerOption(
            "",
            pgettext("when an action is taken", "Revealed"),
            icon("card"),
            _("The usual action: offered when the card is revealed."),
        ),
        PickerOption(
            "night",
            pgettext("when an action is taken", "Night"),
            icon("night"),
            _("One of these must be taken every night."),
        ),
        PickerOption(
            "free",
            pgettext("when an action is taken", "Free"),
            icon("free"),
            _("At any time by day, while the card is in play."),
        ),
        PickerOption(
            "help",
            pgettext("when an action is taken", "Help"),
            icon("help"),
            _("On a card in play, taken in place of one’s own card."),
        ),
        PickerOption(
            "craft",
            pgettext("when an action is taken", "Craft"),
            icon("craft"),
            _("A recipe, while the card lies on the Workbench."),
        ),
        PickerOption(
            "finale",
            pgettext("when an action is taken", "Finale"),
            icon("finale"),
            _("On a mission: the fifth victory token leads to this, and does not win."),
        ),
    )


def states(names: Iterable[str], unmarked: str, picture: str) -> tuple[PickerOption, ...]:
    return (
        PickerOption("", unmarked),
        *(PickerOption(name, capital(state_name(name)), icon(picture)) for name in names),
    )


def _places() -> tuple[PickerOption, ...]:
    return (
        PickerOption(
            "group",
            pgettext("where a card goes", "Group"),
            icon("group"),
            _("It stays with the group. A human joins it."),
        ),
        PickerOption(
            "mission",
            pgettext("where a card goes", "Mission"),
            icon("mission"),
            _("It lies among the missions."),
        ),
        PickerOption(
            "waiting",
            pgettext("where a card goes", "Waiting"),
            icon("waiting"),
            _("It lies in the waiting area."),
        ),
    )


def endings() -> tuple[PickerOption, ...]:
    return (
        PickerOption("", _("As usual"), None, _("A revealed card is discarded, and a card in play stays.")),
        PickerOption(
            "remove",
            pgettext("where a card goes", "Remove"),
            icon("remove"),
            _("It leaves the game, for the Graveyard."),
        ),
        PickerOption(
            "discard",
            pgettext("where a card goes", "Discard"),
            icon("discard"),
            _("It goes to the Wilderness, and comes again."),
        ),
        PickerOption(
            "join", pgettext("where a card goes", "Join"), icon("join"), _("It joins a group as a human.")
        ),
        *_places(),
    )


def placings() -> tuple[PickerOption, ...]:
    return (
        PickerOption("", pgettext("must be placed", "No"), None, _("It is played for its actions.")),
        *_places(),
    )


def starts() -> tuple[PickerOption, ...]:
    return (
        PickerOption(
            "",
            pgettext("where a card starts", "Deck"),
            icon("cards"),
            _("It is shuffled into the groups’ decks."),
        ),
        *_places()[1:],
        PickerOption(
            "workbench",
            pgettext("where a card starts", "Workbench"),
            icon("craft"),
            _("It is a recipe from the first day."),
        ),
        PickerOption("river", _("River deck"), icon("river"), _("Only a group with a raft can reach it.")),
        PickerOption(
            "face_down",
            pgettext("where a card starts", "Hidden"),
            icon("turn_up"),
            _("It lies face down in the waiting area, until an action turns it up."),
        ),
    )


def kinds() -> tuple[PickerOption, ...]:
    texts = {
        SetKind.MODULE: _("A mission and its cards. Two modules make a scenario."),
        SetKind.BASE: _("These are shuffled into every game."),
        SetKind.HUMANS: _("These join the deck of humans in every game."),
        SetKind.DREAMS: _("These join the deck of dreams in every game."),
        SetKind.IDEAS: _("These join the deck of ideas in every game."),
        SetKind.SECRETS: _("A module’s cards find these by their numbers."),
    }
    return tuple(
        PickerOption(str(kind), kind_name(kind), icon(KIND_ICONS[kind]), text) for kind, text in texts.items()
    )


def bundled_sets() -> tuple[PickerOption, ...]:
    """Return the bundled sets, labelled by kind where that is how an owner of the printed box knows them."""

    def choice(card_set: CardSet) -> PickerOption:
        label = kind_name(card_set.kind) if card_set.id == card_set.kind else set_caption(card_set)
        # The picture of a secret would give it away.
        picture = back_of("secret") if card_set.kind is SetKind.SECRETS else cover(card_set)
        return PickerOption(card_set.id, label, picture, on_set(card_set, card_set.text))

    sets = sorted(load_box().sets, key=lambda each: (list(SetKind).index(each.kind), each.kind != each.id))
    return tuple(map(choice, sets))
