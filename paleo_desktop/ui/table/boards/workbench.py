"""Lays out the Workbench's recipes and ideas, and spreads them on the stage while a party crafts."""

import math
from collections.abc import Iterator
from functools import partial, reduce

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from paleo_desktop.model.cards import Action, Card, Tool, When
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.model.view import Ask
from paleo_desktop.ui.art.cards.face import RowState, Use, paint_paper, paint_row
from paleo_desktop.ui.art.cards.small import paint_heap, paint_idea, paint_made, product_icon
from paleo_desktop.ui.art.controls import button_width, centred, paint_modal, paint_slot, rounded
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.palette import GOLD
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.table.boards.big_card import row_state
from paleo_desktop.ui.table.context import LayoutContext, board, button, in_play, zone_tip
from paleo_desktop.ui.table.geometry import in_a_grid, in_a_row
from paleo_desktop.ui.table.nodes import Layer, Node, Part, Tip, UiCommand, scenery
from paleo_desktop.words.card_text import action_sentence, tool_gist, tool_sentence
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.nouns import token_name
from paleo_desktop.words.printed import title_of
from paleo_desktop.words.sentences import capital
from paleo_desktop.words.table.labels import tray_title
from paleo_desktop.words.table.screen_reader import sentences

_RECIPE = QSizeF(252, 58)  # This is high enough for a name and a note.
_LOWEST_RECIPE = 52


def _paint_printed(painter: QPainter, rect: QRectF, tool: Tool, left: int) -> None:
    painter.fillPath(rounded(rect, 7), QColor(0, 0, 0, 54))
    paint_heap(painter, QRectF(rect.x() + 3, rect.center().y() - 17, 34, 34), tool.name, left, always=True)
    costs = [amount.names[0] for amount in tool.recipe for _ in range(amount.count)]
    step = min(20.0, (rect.width() - 62) / max(len(costs) - 1, 1))
    for index, kind in enumerate(costs):
        paint_icon(painter, kind, QRectF(rect.x() + 41 + index * step, rect.center().y() - 9.5, 19, 19))


def _recipe_tip(context: LayoutContext, name: str, recipe: Action) -> Tip:
    made = product_icon(recipe)
    if made not in context.view.kit.tools:
        return Tip.of(name, action_sentence(recipe))
    left = _("Left in the supply: {count}.").format(count=context.view.supply[made])
    return Tip.of(name, tool_sentence(context.view.kit.tools[made]), action_sentence(recipe), left)


def _printed(context: LayoutContext, row: QRectF) -> Iterator[Node]:
    tools = [tool for tool in context.view.kit.tools.values() if tool.recipe]
    for tool, place in zip(tools, in_a_row(row, [0.0] * len(tools), 4), strict=True):
        spot = Spot(Zone.RECIPE, token=tool.name)
        tip = partial(_recipe_tip, context, capital(token_name(tool.name)), tool.printed_recipe)
        yield Node(
            ("recipe", tool.name),
            look(_paint_printed, tool, context.view.supply[tool.name]),
            Part(place, sources=(spot,), tip=tip, radius=7),
            anchors=(spot,),
            ghost=look(paint_heap, tool.name, 1),
        )


def _ideas(context: LayoutContext, row: QRectF) -> Iterator[Node]:
    view = context.view
    for slot, place in enumerate(in_a_row(row, [0.0] * max(view.kit.idea_slots, len(view.workbench)), 5)):
        if slot >= len(view.workbench):
            yield Node(
                ("idea slot", slot),
                look(paint_slot),
                Part(place, tip=zone_tip(Zone.WORKBENCH), name=_("Room for an idea")),
            )
            continue
        idea, spot = view.workbench[slot], Spot(Zone.WORKBENCH, slot=slot)
        made = next((product_icon(each) for each in idea.card.actions if each.when is When.CRAFT), "")
        left = view.supply[made] if made in view.kit.tools else None
        node = evolve(in_play(context, spot, idea, place, look(paint_idea, idea.card, left)), badged=True)
        ways = {move.source for move in context.referee.legal if move.verb is Verb.CRAFT}
        # With two ways to make it, the choice is made on the spread.
        if len(mine := [way for way in ways if way.whole_card == spot]) == 1:
            node = evolve(node, body=evolve(node.body, sources=(*mine,)), ghost=look(paint_heap, made, 1))
        yield node


def _paint_recipe(
    painter: QPainter, rect: QRectF, name: str, recipe: Action, row: RowState, idea: Card | None
) -> None:
    shrink = min(1.0, rect.height() / _LOWEST_RECIPE)
    painter.save()
    painter.scale(shrink, shrink)
    rect = QRectF(0, 0, rect.width() / shrink, rect.height() / shrink)
    paint_paper(painter, rect, 7)
    if idea and not recipe.gain.tokens:
        paint_made(painter, QRectF(3, 3, 45, rect.height() - 6), idea, product_icon(recipe))
    else:
        paint_heap(painter, centred(42, 42, QPointF(26, rect.center().y())), product_icon(recipe), 1)
    paint_row(painter, rect.adjusted(50, 2, -2, -2), recipe, row, label=name)
    painter.restore()


def _with_its_use(context: LayoutContext, name: str, recipe: Action) -> str:
    tool = context.view.kit.tools.get(product_icon(recipe))
    # Translators: {use} is a few words on what the tool does.
    return _("{tool}: {use}").format(tool=name, use=use) if tool and (use := tool_gist(tool)) else name


def _room_for(context: LayoutContext, count: int) -> QRectF:
    """Return the room for `count` recipes: the crafting group's own stage, widened only if need be."""
    stage = context.geometry.stage
    own = context.geometry.seats[max(context.view.decision.leader, 0)].stage
    columns = max(math.ceil(count / max((own.height() - 46) // (_RECIPE.height() + 5), 1)), 1)
    width = min(max(own.width(), columns * (_RECIPE.width() + 5) + 20), stage.width())
    left = min(max(own.center().x() - width / 2, stage.x()), stage.right() - width)
    return QRectF(left, stage.y(), width, stage.height())


def _spread(context: LayoutContext) -> Iterator[Node]:
    """Yield a panel of every recipe at reading size, each with what the party lacks for it."""
    view = context.view
    recipes = list(
        dict.fromkeys(move.source for move, _ in context.referee.offers if move.verb is Verb.CRAFT)
    )
    room = _room_for(context, len(recipes))
    if context.view_state.spread_aside:
        place = centred(
            max(button_width(_("Show the recipes")), 150), 32, QPointF(room.center().x(), room.y() + 50)
        )
        yield button(
            "spread", place, _("Show the recipes"), UiCommand.TOGGLE_SPREAD, primary=True, layer=Layer.IN_TRAY
        )
        return
    places = in_a_grid(room.adjusted(10, 40, -10, -8), len(recipes), _RECIPE, 5, widest=300)
    panel = reduce(QRectF.united, places).adjusted(-10, -40, 10, 9)
    shift = room.center() - panel.center()
    panel.translate(shift)
    yield scenery("spread", look(paint_modal), panel, Layer.TRAY)
    title = look(paint_text, tray_title(view), 17, GOLD, bold=True, serif=True, smallest=12)
    yield scenery(
        "spread title", title, QRectF(panel.x() + 12, panel.y() + 8, panel.width() - 110, 24), Layer.IN_TRAY
    )
    aside = QRectF(panel.right() - 92, panel.y() + 8, 82, 24)
    yield button(
        "spread",
        aside,
        pgettext("button that hides the recipes", "Hide"),
        UiCommand.TOGGLE_SPREAD,
        layer=Layer.IN_TRAY,
    )
    for spot, place in zip(recipes, places, strict=True):
        if idea := context.staying(spot):
            name, recipe = title_of(idea.card), idea.card.actions[spot.row]
        else:
            name, recipe = capital(token_name(spot.token)), view.kit.tools[spot.token].printed_recipe
        row = row_state(context, [offer for offer in context.referee.offers if offer[0].source == spot])
        yield Node(
            ("spread", spot),
            look(
                _paint_recipe, _with_its_use(context, name, recipe), recipe, row, idea.card if idea else None
            ),
            Part(
                place.translated(shift),
                sources=(spot,),
                tip=partial(_recipe_tip, context, name, recipe),
                radius=7,
                name=sentences(
                    # Translators: {name} is a tool's name or a card's title.
                    _("Craft: {name}").format(name=name),
                    pgettext("whether an action can be taken", "Shut") * (row.use is Use.SHUT),
                    *row.note.split("\n"),
                ),
            ),
            Layer.IN_TRAY,
            ghost=look(paint_heap, product_icon(recipe), 1),
        )


def facts(context: LayoutContext) -> object:
    view = context.view
    # The spread shows how each recipe stands, which any move may change.
    crafting = view.decision.ask is Ask.CRAFT and (context.referee, context.view_state.spread_aside)
    left = [view.supply[name] for name in view.kit.tools]
    ways = [move for move in context.referee.legal if move.verb is Verb.CRAFT]
    return crafting, left, ways, view.workbench, context.facts_in_play(Zone.WORKBENCH)


def build_nodes(context: LayoutContext) -> Iterator[Node]:
    rect = context.geometry.workbench
    yield board("workbench", zone_tip(Zone.WORKBENCH), rect, anchors=(Spot(Zone.WORKBENCH),))
    row = QRectF(rect.x() + 8, rect.y() + rect.height() * 0.21, rect.width() - 16, 40)
    yield from _printed(context, row)
    yield from _ideas(context, QRectF(row.bottomLeft() + QPointF(0, 5), rect.bottomRight() - QPointF(8, 7)))
    if context.view.decision.ask is Ask.CRAFT:
        yield from _spread(context)
