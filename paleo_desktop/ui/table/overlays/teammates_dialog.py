"""Lays out the dialog in which teammates are asked for things, and seats change hands."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import evolve
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from paleo_desktop.coach.teammates import requests
from paleo_desktop.coach.teammates.requests import Request, RequestKind
from paleo_desktop.coach.teammates.status import standing_line
from paleo_desktop.model.queries.known_cards import KnownCards
from paleo_desktop.ui.art.controls import CENTRE, button_width, paint_button, paint_panel
from paleo_desktop.ui.art.icons import paint_icon, paint_token
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, INK
from paleo_desktop.ui.art.text import paint_text, text_height
from paleo_desktop.ui.table.boards.group_panel import paint_pawn
from paleo_desktop.ui.table.context import LayoutContext, button
from paleo_desktop.ui.table.nodes import (
    AskFor,
    ChangeSeat,
    Command,
    Confirm,
    Layer,
    Node,
    Part,
    Tip,
    UiCommand,
    Withdraw,
    scenery,
)
from paleo_desktop.words.i18n import _, ngettext, pgettext
from paleo_desktop.words.journal import need_phrase, place_phrase, way_title
from paleo_desktop.words.nouns import group_name, join_commas, join_sentences, token_name
from paleo_desktop.words.printed import title_of
from paleo_desktop.words.sentences import capital

_WIDTH, _MARGIN, _TOP = 1000, 18, 50
_STEP, _BUTTON = 40, 32  # Tab sorts the controls of a dialog into rows of this step.
_LABEL = 190
_MOST_ROWS = 2
_WIDEST_CHOICE = 230
_FOOT = 84


class _Choice(NamedTuple):
    """One thing that can be asked for. `name` says it in full, for the tooltip and for a screen reader."""

    request: Request
    icon: str
    label: str
    name: str
    details: tuple[str, ...] = ()

    @property
    def width(self) -> float:
        return min(button_width(self.label) + 24, _WIDEST_CHOICE)


def _paint_choice(painter: QPainter, rect: QRectF, icon: str, label: str, stands: bool) -> None:
    """Paint a choice. One that has been asked for is lit, and bears the cross that withdraws it."""
    paint_button(painter, rect, "", stands)
    place = QRectF(rect.x() + 5, rect.center().y() - 12, 24, 24)
    if stands:
        paint_icon(painter, "close", place.adjusted(4, 4, -4, -4), pigment=INK)
    else:
        paint_token(painter, icon, place)
    words = rect.adjusted(30, 0, -5, 0)
    paint_text(painter, words, label, 14, INK if stands else BONE, bold=True, align=CENTRE, smallest=12)


def _choice(context: LayoutContext, choice: _Choice, rect: QRectF) -> Node:
    request = choice.request
    stands = request in context.session.requests
    name = _("Withdraw: {request}").format(request=choice.name) if stands else choice.name
    command = Withdraw(request) if stands else AskFor(request)
    body = Part(rect, command=command, tip=Tip.of(name, *choice.details), radius=7, name=name)
    return Node(
        ("request", request), look(_paint_choice, choice.icon, choice.label, stands), body, Layer.ON_MODAL
    )


def _words(key: object, rect: QRectF, text: str, size: float, colour: str, bold: bool = False) -> Node:
    appearance = look(paint_text, text, size, colour, bold=bold, serif=bold, wrap=True, smallest=12)
    return Node(key, appearance, Part(rect, name=text), Layer.ON_MODAL + 1)


def _of_one_teammate(context: LayoutContext, group: int) -> Iterator[_Choice]:
    view, ours = context.view, requests.people(context.view)
    name = group_name(view, group)
    for helped in ours:
        other = group_name(view, helped)
        label = (
            pgettext("request to teammates", "Help me")
            if len(ours) == 1
            else pgettext("request to teammates", "Help {group}").format(group=other)
        )
        said = _("Ask {teammate} to help {group}").format(teammate=name, group=other)
        yield _Choice(Request(RequestKind.HELP, group, helped), "help", label, said)
    if ours:
        said = _("Ask {teammate} to go to sleep").format(teammate=name)
        yield _Choice(
            Request(RequestKind.SLEEP, group), "sleep", pgettext("request to teammates", "Go to sleep"), said
        )


def _seat_button(context: LayoutContext, group: int, row: QRectF) -> Node:
    view = context.view
    to_computer, name = group not in view.deal.computer, group_name(view, group)
    label = _("Give to the computer") if to_computer else _("Take over")
    command: Command = ChangeSeat(group, to_computer)
    if requests.people(view) == [group]:
        question = _(
            "With the computer in every seat, this game becomes a demonstration, and will not count as "
            "your win. You can take a seat again at any time."
        )
        command = Confirm(question, label, command)
    width = max(button_width(_("Give to the computer")), button_width(_("Take over")))
    node = button(("seat", group), QRectF(row.right() - width, row.y(), width, _BUTTON), label, command)
    said = _("Give {group} to the computer") if to_computer else _("Take {group} over from the computer")
    return evolve(node, body=evolve(node.body, name=said.format(group=name)), layer=Layer.ON_MODAL)


def _group_row(context: LayoutContext, group: int, row: QRectF) -> Iterator[Node]:
    seat = _seat_button(context, group, row)
    yield scenery(
        ("seat marker", group), look(paint_pawn, group), QRectF(row.x(), row.y() + 3, 26, 26), Layer.ON_MODAL
    )
    named = QRectF(row.x() + 34, row.y(), _LABEL - 40, _BUTTON)
    yield _words(("seat name", group), named, group_name(context.view, group), 17, BONE, bold=True)
    left, choices = row.x() + _LABEL, list(_of_one_teammate(context, group))
    room = seat.rect.x() - 12 - left
    if group not in context.view.deal.computer or not choices:
        runs = _("The computer plays this group.") if not choices else _("A person plays this group.")
        yield _words(("seat holder", group), QRectF(left, row.y(), room, _BUTTON), runs, 15, DIM)
    else:
        squeeze = min(room / sum(choice.width + 6 for choice in choices), 1)
        for choice in choices:
            yield _choice(context, choice, QRectF(left, row.y(), choice.width * squeeze, _BUTTON))
            left += (choice.width + 6) * squeeze
    yield seat


def _goals(context: LayoutContext) -> Iterator[_Choice]:
    """Yield the victory tokens that the journal knows or, with no journal, those that can be seen."""
    view, journal = context.view, context.view_state.journal
    known = journal.known_cards(view) if journal else KnownCards(view, (), lambda card: False)
    ways = {way.card: way for way in requests.known_goals(known)}
    asked = [request.card for request in context.session.requests if request.card]
    for card in dict.fromkeys([*ways, *asked]):
        details: tuple[str, ...] = ()
        if way := ways.get(card):
            needs = capital(join_commas(need_phrase(known, need) for need in way.needs))
            details = (way_title(way), place_phrase(card, way.place), needs)
        name = _("Ask them to go for {card}").format(card=title_of(card))
        yield _Choice(Request(RequestKind.GO_FOR, card=card), "victory", title_of(card), name, details)


def _sections(context: LayoutContext) -> Iterator[tuple[str, list[_Choice], str]]:
    """Yield each request to all the teammates: its heading, its choices, and what to say with none."""
    view, gather, keep = context.view, [], []
    asked = [each.token for each in context.session.requests if each.kind is RequestKind.GATHER]
    for token in dict.fromkeys([*requests.tokens_to_gather(view), *asked]):
        request = Request(RequestKind.GATHER, token=token, target=requests.gathering_target(view, token))
        # Translators: {kind} is a token's bare name, such as "wood".
        name = _("Ask them to gather: {kind}").format(kind=token_name(token))
        gather.append(_Choice(request, token, capital(token_name(token)), name))
    for token in requests.tokens_to_keep(view):
        name = _("Ask them to keep: {kind}").format(kind=token_name(token))
        keep.append(_Choice(Request(RequestKind.KEEP, token=token), token, capital(token_name(token)), name))
    yield pgettext("request to teammates", "Gather"), gather, ""
    yield pgettext("request to teammates", "Keep"), keep, _("The tribe holds nothing.")
    yield _("Go for a victory token"), list(_goals(context)), _("You know of none yet.")


def _in_rows(choices: Sequence[_Choice], width: float) -> list[list[_Choice]]:
    rows: list[list[_Choice]] = [[]]
    for choice in choices:
        if rows[-1] and sum(each.width + 6 for each in rows[-1]) + choice.width > width:
            rows.append([])
        rows[-1].append(choice)
    return rows


def _section(
    context: LayoutContext, heading: str, choices: list[_Choice], empty: str, row: QRectF
) -> list[Node]:
    room = row.adjusted(_LABEL, 0, 0, 0)
    nodes = [
        _words(("heading", heading), QRectF(row.x(), row.y(), _LABEL - 6, _BUTTON), heading, 16, GOLD, True)
    ]
    if not choices:
        return [*nodes, _words(("none", heading), room, empty, 15, DIM)]
    rows = _in_rows(choices, room.width())
    pages = [rows]
    if len(rows) > _MOST_ROWS:
        rows = _in_rows(choices, room.width() - 100)
        pages = [rows[first : first + _MOST_ROWS] for first in range(0, len(rows), _MOST_ROWS)]
        hidden = len(choices) - sum(map(len, pages[context.view_state.request_page % len(pages)]))
        # Translators: A button for more requests to choose from, in room for about 10 letters.
        label = ngettext("{count} more", "{count} more", hidden).format(count=hidden)
        place = QRectF(room.right() - 92, room.y() + _STEP, 92, _BUTTON)
        nodes.append(button(("more", heading), place, label, UiCommand.MORE_REQUESTS, layer=Layer.ON_MODAL))
    for down, line in enumerate(pages[context.view_state.request_page % len(pages)]):
        left = room.x()
        for choice in line:
            nodes.append(
                _choice(context, choice, QRectF(left, room.y() + down * _STEP, choice.width, _BUTTON))
            )
            left += choice.width + 6
    return nodes


def _foot(context: LayoutContext, rect: QRectF) -> Iterator[Node]:
    """Yield the latest answer, and under it the requests that stand."""
    view, reply = context.view, context.view_state.reply
    yield scenery("answers", look(paint_panel, 120), rect, Layer.ON_MODAL)
    inner = rect.adjusted(12, 6, -12, -6)
    standing = join_sentences(standing_line(view, request) for request in context.session.requests)
    if standing:
        standing = join_sentences([standing, _("Choose a lit request again to withdraw it.")])
    else:
        standing = _("No request stands. They do what you ask, or say why not.")
    if reply:
        said = _("{group}: “{remark}”").format(group=group_name(view, reply.group), remark=reply.says)
        height = min(text_height(said, inner.width(), 17) + 6, inner.height() - 30)
        yield _words("answer", QRectF(inner.x(), inner.y(), inner.width(), height), said, 17, GOLD)
        inner.setTop(inner.y() + height)
    yield _words("standing requests", inner, standing, 15 * context.text_scale, BONE)


def _contents(context: LayoutContext, left: float, top: float) -> list[Node]:
    view, row = context.view, QRectF(left + _MARGIN, top + _TOP, _WIDTH - 2 * _MARGIN, _BUTTON)
    nodes: list[Node] = []
    for group in range(len(view.groups)):
        nodes += _group_row(context, group, row)
        row = row.translated(0, _STEP)
    if view.deal.computer and requests.people(view):
        row = row.translated(0, 10)
        for heading, choices, empty in _sections(context):
            section = _section(context, heading, choices, empty, row)
            nodes += section
            row = row.translated(0, max(node.rect.y() for node in section) + _STEP - row.y())
        nodes += _foot(context, QRectF(row.x(), row.y() + 4, row.width(), _FOOT))
    return nodes


def lay_out(context: LayoutContext) -> tuple[QRectF, list[Node]]:
    """Return the dialog's rectangle and its contents."""
    middle = context.geometry.whole.center()
    nodes = _contents(context, middle.x() - _WIDTH / 2, 0)
    height = max(node.rect.bottom() for node in nodes) + _MARGIN
    rect = QRectF(middle.x() - _WIDTH / 2, middle.y() - height / 2, _WIDTH, height)
    return rect, [
        evolve(node, body=evolve(node.body, rect=node.rect.translated(0, rect.y()))) for node in nodes
    ]
