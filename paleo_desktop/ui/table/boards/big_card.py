"""Lays out a full-size card, with each action lit or dimmed and its other options as buttons."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QTransform

from paleo_desktop.files.preferences import Guidance
from paleo_desktop.model import moves
from paleo_desktop.model.cards import Action, Card, CardOption, When
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.queries.marks import Mark
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.spots import COST, TEAM, Spot, Zone
from paleo_desktop.model.view import Ask, FinaleStage, View
from paleo_desktop.ui.art.cards.face import Omen, Option, RowState, Use, face_layout, icon_in_row, paint_face
from paleo_desktop.ui.art.cards.states import painted_actions
from paleo_desktop.ui.art.controls import paint_zoomed
from paleo_desktop.ui.art.looks import Look, look, uncached
from paleo_desktop.ui.table.context import LayoutContext, icon_tip
from paleo_desktop.ui.table.nodes import Command, Enlarge, Layer, MoveButton, Node, Part, Tip, UiCommand
from paleo_desktop.ui.table.part_moves import shared_mark
from paleo_desktop.words.card_text import action_label, card_notes, only_in_state
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.nouns import group_name
from paleo_desktop.words.printed import flavour_of, on_card, state_name, title_of
from paleo_desktop.words.table.consequences import verdict, winning_line
from paleo_desktop.words.table.cost_warnings import red_cards, row_note
from paleo_desktop.words.table.odds import call_note, odds_note
from paleo_desktop.words.table.refusals import missing_line
from paleo_desktop.words.table.states import sentence_at_table, two_state_cards
from paleo_desktop.words.table.warning_question import warnings_among

_LONGEST_HELP = 11
_OMENS = {None: Omen.NONE, Mark.SKULL: Omen.SKULL, Mark.LOSS: Omen.LOSS}
_SMALLEST = QSizeF(213, 286)  # Every card's text fits at this size.


def nearest_miss(offers: Sequence[moves.Offer]) -> moves.Offer:
    """Return the offer that came closest to being legal, among those of several groups."""
    return max(offers, key=lambda offer: (offer[1].need > 0, offer[1].has) if offer[1] else (True, 0))


def _warning(referee: Referee, move: moves.Move) -> str:
    odds = referee.odds_of_action(move).get(None)
    return row_note(referee.preview(move), odds_note(odds) if odds else "")


def _omen(referee: Referee, legal: Sequence[moves.Move]) -> Omen:
    if mark := shared_mark(referee, legal):
        return _OMENS[mark]
    previews = [referee.preview(move) for move in legal]
    if all(preview.wins and not preview.rolls for preview in previews):
        return Omen.WIN
    # A death that no other move would avoid is not marked by the referee, but it is a death all the same.
    return (
        Omen.SKULL
        if all((each.fate or each.waiting_dies) and not each.rolls and verdict(each) for each in previews)
        else Omen.NONE
    )


def _open_row(referee: Referee, legal: Sequence[moves.Move]) -> RowState:
    notes, omen = {_warning(referee, move) for move in legal}, _omen(referee, legal)
    if len(notes) == 1:
        return RowState(Use.OPEN, notes.pop(), omen=omen, good_line=winning_line(referee.preview(legal[0])))
    # Several groups could take the row, each at its own cost, which the caption gives once one is chosen.
    shared = {Omen.LOSS: _("Loses the game"), Omen.SKULL: _("Brings a skull"), Omen.WIN: _("Wins the game")}
    fatal_for_some = _("Fatal for some groups") if any(move in referee.warnings for move in legal) else ""
    return RowState(Use.OPEN, shared.get(omen, fatal_for_some), omen=omen)


def _icon_at(
    context: LayoutContext,
    to_table: QTransform,
    rect: QRectF,
    action: Action,
    row: RowState,
    scale: float,
    point: QPointF,
) -> Tip | None:
    name = icon_in_row(to_table.inverted()[0].map(point), rect, action, row, scale)
    return icon_tip(context.view, name) if name else None


def _rows(context: LayoutContext, spot: Spot, card: Card) -> Iterator[RowState]:
    begun = context.view.under_way
    begun = begun if begun and (begun.spot.whole_card, begun.card) == (spot, card) else None
    for index, action in enumerate(painted_actions(card)):
        row = state_of_row(context, spot.at_row(index), card)
        if begun and row.use is Use.PLAIN:
            row = RowState(Use.OPEN if begun.spot.row == index else Use.SHUT)
        # The finale's actions and the night's share a card, and only those of the moment are spelled out.
        waits = card.has_finale and (action.when is When.FINALE) != (context.view.finale is FinaleStage.NOW)
        yield row if waits else row._replace(sentence=_teaching_sentence(context, card, action))


def _teaching_sentence(context: LayoutContext, card: Card, action: Action) -> str:
    if context.guidance is not Guidance.TEACHING:
        return ""
    sentence = sentence_at_table(context.view, card, action)
    return (
        _("{label}. {sentence}").format(label=on_card(card.id, action.label), sentence=sentence)
        if action.label
        else sentence
    )


def _zoom(context: LayoutContext, size: QSizeF) -> float:
    """Return the zoom for larger text: a card is laid out smaller, with less picture, and then enlarged."""
    room = min(size.width() / _SMALLEST.width(), size.height() / _SMALLEST.height())
    # A smaller card has smaller words, which undoes much of the zoom.
    return max(min(context.text_scale**2, room), 1)


@uncached
def _paint_zoomed_card(painter: QPainter, rect: QRectF, face: Look, zoom: float) -> None:
    paint_zoomed(painter, rect, face, zoom)


def _zoomed(face: Look, zoom: float) -> Look:
    return face if zoom == 1 else look(_paint_zoomed_card, face, zoom)


def looks_when_revealed(context: LayoutContext, card: Card, spot: Spot) -> Iterator[Look]:
    """Yield `card` as it would be revealed with bare rows, and with notes, which may resize its parts."""
    sentences = [_teaching_sentence(context, card, action) for action in painted_actions(card)]
    options = tuple(option for option, _command, _tip in _options(context, spot, card))
    for note in ("", "…", "…\n…"):
        rows = tuple(RowState(note=note, sentence=sentence) for sentence in sentences)
        face = look(paint_face, card, rows, options, magnifier=True)
        yield _zoomed(face, _zoom(context, context.geometry.seats[0].card.size()))


def row_state(context: LayoutContext, offers: Sequence[moves.Offer]) -> RowState:
    """Return whether an action's row is open or shut, and its note, from the moves that would take it."""
    referee = context.referee
    legal = [move for move, refusal in offers if refusal is None]
    if context.guidance is Guidance.NONE:
        # Even without guidance, a fatal move never looks ordinary.
        return (
            _open_row(referee, legal)._replace(use=Use.PLAIN) if shared_mark(referee, legal) else RowState()
        )
    if legal:
        return _open_row(referee, legal)
    if not offers:
        return RowState()
    move, refusal = nearest_miss(offers)
    assert refusal is not None
    helpers, preview = referee.whose_help_would_do(move), referee.preview(move)
    line = missing_line(context.view, refusal, move.group, helpers, preview.short, preview.action)
    if odds := call_note(referee.odds_after_calls(move)):
        return RowState(Use.SHUT, "\n".join((line, odds)))
    if helpers and preview.red:  # Whoever goes to fetch help should know what the cost will do.
        # Translators: Notes on a card's row: what the group lacks, and the red backs that it would pay.
        line = _("{lack}; {warning}").format(lack=line, warning=red_cards(preview))
    return RowState(Use.SHUT, line)


def state_of_row(context: LayoutContext, row: Spot, card: Card) -> RowState:
    """Return the state of a card's row. One that cannot count at this moment is shut, with the reason."""
    view, action, offers = context.view, card.actions[row.row], offers_for_row(context, row)
    if not view.counts(card, action):
        return RowState(Use.SHUT, only_in_state(action.state, card, two_state_cards(view)))
    if card.has_finale and not offers and view.decision.ask in (Ask.NIGHT, Ask.FINALE):
        refusal = context.referee.why_not(Spot(Zone.MARKER, TEAM), row)
        return RowState(Use.SHUT, missing_line(view, refusal, TEAM, ()))
    return row_state(context, offers) if offers else _row_meanwhile(context, row)


def _row_meanwhile(context: LayoutContext, row: Spot) -> RowState:
    """Return the state of a row while something else is being decided. What is out of reach stays dimmed."""
    view, begun = context.view, context.view.under_way
    if context.guidance is Guidance.NONE or (begun and begun.spot.whole_card == row.whole_card):
        return RowState()
    if not (lack := context.referee.lack_meanwhile(row)):
        return RowState()
    move, refusal, preview = lack
    return RowState(Use.SHUT, missing_line(view, refusal, move.group, (), preview.short, preview.action))


def offers_for_row(context: LayoutContext, row: Spot) -> list[moves.Offer]:
    return [
        offer
        for offer in context.referee.offers
        if offer[0].target == row and offer[0].source.zone is Zone.MARKER
    ]


def _token_drop_targets(context: LayoutContext) -> tuple[Spot, ...]:
    """Return the drop targets for tokens on the action under way, leaving out any that is ambiguous."""
    needs = {move.target for move in context.referee.legal if move.verb is Verb.SPEND}
    return (COST, *needs) if len(needs) == 1 else (COST,)


def _help_label(context: LayoutContext, spot: Spot) -> str:
    """Return the Help button's label, which names the other of two groups if there is room."""
    name = (
        group_name(context.view, 1 - spot.group) if len(context.view.groups) == 2 and spot.group >= 0 else ""
    )
    named = pgettext("button on a card", "Help {group}").format(group=name)
    # Translators: A verb, on a button with room for about 9 letters.
    return named if name and len(named) <= _LONGEST_HELP else pgettext("button on a card", "Help")


def _options(context: LayoutContext, spot: Spot, card: Card) -> list[tuple[Option, Command, Tip]]:
    if spot.zone not in (Zone.LANE, Zone.FOUND):
        lowers = context.view_state.risen == spot
        return (
            [
                (
                    Option("close", pgettext("button on a card", "Put back"), Use.PLAIN),
                    UiCommand.LOWER,
                    Tip(_("Put it back")),
                )
            ]
            if lowers
            else []
        )
    buttons = {
        CardOption.PLACE: (Verb.PLACE, str(card.place), pgettext("button on a card", "Place it")),
        CardOption.HELP: (Verb.HELP, "help", _help_label(context, spot)),
        CardOption.IGNORE: (Verb.IGNORE, "ignore", pgettext("button on a card", "Ignore")),
    }
    printed = context.referee.options_shown(spot.zone, card)
    # M3: a danger may be ignored while none of its setbacks counts.
    harmless = any((move.source, move.verb) == (spot, Verb.IGNORE) for move in context.referee.legal)
    shown = [buttons[option] for option in dict.fromkeys((*printed, *[CardOption.IGNORE] * harmless))]
    options: list[tuple[Option, Command, Tip]] = []
    for verb, icon, label in shown:
        legal = [move for move in context.referee.legal if (move.source, move.verb) == (spot, verb)]
        use = Use.OPEN if legal or context.guidance is Guidance.NONE else Use.SHUT
        option = Option(icon, label, use, _OMENS[shared_mark(context.referee, legal)])
        # With one move, the pointer adds its caption. With several, the tooltip must tell them apart.
        warnings = warnings_among(context.referee, legal) if len(legal) > 1 else ()
        options.append((option, MoveButton(spot, verb), icon_tip(context.view, icon, *warnings)))
    return options


def _row_tip(view: View, card: Card, action: Action) -> Tip:
    return Tip.of(action_label(action, card), sentence_at_table(view, card, action), rule="A1")


def _card_tip(card: Card) -> Tip:
    return Tip.of(title_of(card), flavour_of(card), *card_notes(card))


def big_card(
    context: LayoutContext, key: Hashable, spot: Spot, card: Card, rect: QRectF, layer: float = Layer.CARD
) -> Node:
    decision, staying = context.view.decision, context.staying(spot)
    enlarge = Enlarge(card, staying.damage, staying.stored) if staying else Enlarge(card)
    options = _options(context, spot, card)
    rows, parts = tuple(_rows(context, spot, card)), []
    zoom = _zoom(context, rect.size())
    layout = face_layout(rect.size() / zoom, card, len(options), rows)
    scale, to_table = layout.scale * zoom, QTransform(zoom, 0, 0, zoom, rect.x(), rect.y())
    painted = zip(painted_actions(card), layout.rows, layout.states, strict=True)
    for index, (action, box, state) in enumerate(painted):
        row = spot.at_row(index)
        under_way = decision.spot == row and decision.ask in (Ask.ROLLED, Ask.SPEND, Ask.PAY)
        targets = (row, *_token_drop_targets(context)) if under_way else (row,)
        place = to_table.mapRect(box)
        parts.append(
            Part(
                place,
                targets=targets,
                tip=partial(_row_tip, context.view, card, action),
                radius=6 * scale,
                row=action.when is not When.CRAFT,
                icon_at=partial(_icon_at, context, to_table, box, action, state, layout.scale),
            )
        )
    for (option, command, tip), box in zip(options, layout.options, strict=True):
        parts.append(
            Part(
                to_table.mapRect(box),
                command=command,
                tip=tip,
                radius=6 * scale,
                name=option.label,
            )
        )
    if card.state and (other := card.other_side):
        title = _("Read its other side: {state}").format(state=state_name(other.state))
        tip = Tip.of(
            title, *(sentence_at_table(context.view, other, each) for each in other.actions), rule="M3"
        )
        parts.append(Part(to_table.mapRect(layout.state), command=evolve(enlarge, card=other), tip=tip))
    parts.append(Part(to_table.mapRect(layout.magnifier), command=enlarge, tip=Tip(_("Enlarge"))))
    face = look(
        paint_face,
        card,
        rows,
        tuple(option for option, _command, _tip in options),
        damage=enlarge.damage,
        stored=enlarge.stored,
        magnifier=True,
    )
    face = _zoomed(face, zoom)
    about = partial(_card_tip, card)
    body = Part(rect, (spot,), (spot,), about, command=enlarge, enlarge=enlarge, radius=10 * scale)
    if staying:
        return Node(key, face, body, layer, tuple(parts), comes_from=spot)
    return Node(key, face, body, layer, tuple(parts), anchors=(spot,))
