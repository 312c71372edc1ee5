"""Shows the record of the scenario that is chosen on the map."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from paleo_desktop.model.cards import CardSet
from paleo_desktop.model.config import MAX_GROUPS
from paleo_desktop.model.scenarios import scenario
from paleo_desktop.session.valley_record import Fewest, Modules, ScenarioRecord, ValleyRecord
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, WARNING_ON_DARK
from paleo_desktop.ui.screens.covers import Covers
from paleo_desktop.ui.screens.new_game.scenario import module_title
from paleo_desktop.ui.screens.valley_map.record_words import secrets_heading, secrets_text, title_of
from paleo_desktop.ui.widgets.controls import CENTRE, TOP, Label
from paleo_desktop.ui.widgets.panels import paint_bands, paint_dots, paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.i18n import _, ngettext, pgettext

PANEL = QRectF(880, 84, 380, 500)
_LEFT, _WIDTH = 898, 344
_COVERS = QRectF(_LEFT, 136, _WIDTH, 88)
_TABLE, _ROW = 274, 27  # The headings take two rows.
_COLUMNS = ((0, 96), (96, 96), (192, 76), (268, 76))
_SECRETS = 448
_MOST_MODULES = 3


class RecordPanel:
    """Lays out a scenario's name, its modules, its wins by number of groups, and its secrets."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._modules: list[CardSet] = []
        self._pictures = Covers()
        self._title = self._add(Label(size=26, colour=GOLD, heading=True), 0, 92, _WIDTH, 40)
        self._names = [self._add(Label(align=CENTRE, most=18), 0, 0, 0, 0) for _each in range(_MOST_MODULES)]
        self._aid = self._add(Label(colour=WARNING_ON_DARK, most=18), 0, _TABLE + 20, 96, 24)
        for text, (left, width) in zip(
            (pgettext("heading of a column of games", "Won"), _("Fewest skulls"), _("Fewest days")),
            _COLUMNS[1:],
            strict=True,
        ):
            self._add(Label(text, colour=DIM, align=CENTRE, most=17), left, _TABLE, width, 44)
        self._rows = [self._add_row(groups) for groups in range(1, MAX_GROUPS + 1)]
        self._found = self._add(
            Label(size=20, colour=GOLD, heading=True, most=22), 34, _SECRETS, _WIDTH - 34, 30
        )
        self._secrets = self._add(Label(size=18, align=TOP), 0, _SECRETS + 34, _WIDTH, 92)

    def _add(self, label: Label, left: float, top: float, width: float, height: float) -> Label:
        self._screen.place(label, _LEFT + left, top, width, height)
        return label

    def _add_row(self, groups: int) -> list[Label]:
        many = ngettext("{count} group", "{count} groups", groups).format(count=groups)
        labels = [Label(many if groups > 1 else _("Solo"), 18, heading=True, most=19)]
        labels += [Label(size=18, align=CENTRE, most=20) for _column in _COLUMNS[1:]]
        for label, (left, width) in zip(labels, _COLUMNS, strict=True):
            self._add(label, left, _TABLE + 46 + (groups - 1) * _ROW, width, _ROW)
        return labels

    def show(self, valley: ValleyRecord, modules: Modules) -> None:
        """Show a scenario, or that there is none if `modules` is empty."""
        self._modules = scenario(valley.box, modules) if modules else []
        self._title.setText(title_of(valley.box, modules) if modules else _("Too few modules"))
        for index, label in enumerate(self._names):
            label.setVisible(index < len(self._modules))
        for (module, cover), label in zip(self._covers(), self._names, strict=False):
            label.setText(module_title(module))
            self._screen.place(label, cover.left() - 3, cover.bottom() + 2, cover.width() + 6, 44)
        record = valley.of(modules)
        aided = [_fill(row, record.with_groups(groups)) for groups, row in enumerate(self._rows, 1)]
        self._aid.setText(_("* with aid") if any(aided) else "")
        secrets = valley.secrets(modules)
        self._found.setText(secrets_heading(secrets))
        self._secrets.colour = BONE if any(secrets) else DIM
        self._secrets.setText(secrets_text(secrets))

    def _covers(self) -> list[tuple[CardSet, QRectF]]:
        step = (_WIDTH + 8) / max(len(self._modules), 1)
        return [
            (module, QRectF(_LEFT + index * step, _COVERS.top(), step - 8, _COVERS.height()))
            for index, module in enumerate(self._modules)
        ]

    def paint_backdrop(self, painter: QPainter) -> None:
        paint_panel(painter, PANEL)
        paint_bands(painter, QRectF(_LEFT - 6, _TABLE + 46, _WIDTH + 12, MAX_GROUPS * _ROW), MAX_GROUPS)
        paint_dots(painter, _LEFT, _LEFT + _WIDTH, _SECRETS - 9)
        paint_icon(painter, "secret", QRectF(_LEFT, _SECRETS + 1, 28, 28))

    def paint_covers(self, painter: QPainter) -> None:
        for module, cover in self._covers():
            self._pictures.paint(painter, cover, module)


def _fill(row: list[Label], record: ScenarioRecord) -> bool:
    """Fill in a row of the table, and return whether one of its figures needed aid."""
    tally, bests = record.tally, (record.fewest_skulls, record.fewest_days)
    # Translators: both figures count games.
    won = _("{won} of {played}").format(won=tally.won, played=tally.played) if tally.played else "–"
    for label, text in zip(row[1:], (won, *map(_figure, bests)), strict=True):
        label.setText(text)
    for label in row:
        label.colour = BONE if tally.played else DIM
        label.update()
    return any(best and best.aided for best in bests)


def _figure(best: Fewest | None) -> str:
    return f"{best.figure}{'*' * best.aided}" if best else "–"
