"""Sweeps the cards, the table, the lessons and the rulebook's pictures for text that does not fit.

`python -m tests.support.clipped_text de` lists what is cut in one language.
"""

import os
import sys
import tomllib
from itertools import islice

from attrs import evolve
from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QApplication

from paleo_desktop import Game, load_box, load_position
from paleo_desktop.coach.teaching.lesson_check import begin
from paleo_desktop.coach.teaching.tutor import Stage
from paleo_desktop.files.lessons import bundled_lessons
from paleo_desktop.files.preferences import Guidance, Preferences, TextSize
from paleo_desktop.files.puzzles import bundled_puzzles
from paleo_desktop.model.spots import FACE_UP, TOP_WAITING_HUMAN, Spot, Zone
from paleo_desktop.session.session import Session
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.rulebook import figures, vignettes
from paleo_desktop.ui.table.boards.big_card import big_card
from paleo_desktop.ui.table.context import ViewState
from paleo_desktop.ui.table.geometry import SMALLEST, geometry
from paleo_desktop.ui.table.guidance.lesson import LessonGuide
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import Browse, Confirm, Enlarge, UiCommand
from paleo_desktop.ui.table.overlays import modal
from paleo_desktop.words.i18n import _, set_language
from paleo_desktop.words.input_mode import InputMode
from paleo_desktop.words.rulebook.book import EntryKind, rulebook
from tests.support.proofs import CARDS, fullest_for, proofreading, read_small_cards, revealing, sight_of
from tests.support.random_play import random_moves
from tests.ui.table.scenes import FULLEST

DIALOGS = (UiCommand.KEYS, UiCommand.LOG, UiCommand.TONIGHT, UiCommand.TEAMMATES, Browse(FACE_UP))


def read_cards(proofs, thorough):
    """The stage of four groups is the smallest, so a quick sweep reads each card only there."""
    for first in range(0, len(CARDS), 4):
        cards = (CARDS + CARDS)[first : first + 4]
        for rich in (False, True):
            context = sight_of(revealing(cards, rich), 4)
            guidances = [Guidance.LEGAL_MOVES, Guidance.TEACHING]
            for guidance in guidances if thorough else [guidances[rich]]:
                taught = evolve(context, preferences=Preferences(guidance))
                for groups in (2, 4) if thorough else (4,):
                    place = geometry(SMALLEST, groups, False).seats[0].card
                    for index, card in enumerate(cards):
                        node = big_card(taught, 0, Spot(Zone.LANE, index), card, place)
                        proofs.read(node.look, place.size(), f"{card.id} on the stage")
    read_small_cards(proofs)
    context = sight_of(load_position(FULLEST), 4)
    for card in CARDS if thorough else CARDS[::25]:
        for node in modal._enlarged(context, Enlarge(card)):
            proofs.read(node.look, node.rect.size(), f"{card.id} enlarged")


def _laid_out(session, view_state=None, size=TextSize.NORMAL):
    return Layout(session, SMALLEST, view_state or ViewState(), Preferences(text_size=size))


def tables(thorough):
    """Yield the fullest tables and a new game at each kind of decision, the dialogs, and the finale."""
    for groups in (1, 2, 3, 4):
        games = [fullest_for(groups)]
        if thorough or groups == 2:
            games.append(Game.new(load_box(), load_box().levels[groups + 2].modules, groups, 3))
        for game in games:
            session, asked = Session(game), set()
            for move in islice(random_moves(game, groups), 70):
                if (ask := session.referee.view.decision.ask) not in asked:
                    sizes = TextSize if thorough else [TextSize.NORMAL, *[TextSize.LARGEST] * (not asked)]
                    yield from (_laid_out(session, size=size) for size in sizes)
                asked.add(ask)
                session.play(move)
        yield _laid_out(session, ViewState(replay=session.replay()))
    session = Session(fullest_for(4))
    session.set_seat(1, computer=True)
    question = Confirm("?", _("Do it anyway"), UiCommand.CLOSE, can_be_turned_off=True, heading="!")
    for dialog in (*DIALOGS, question):
        for size in (TextSize.NORMAL, TextSize.LARGEST):
            yield _laid_out(session, ViewState(modals=(dialog,), notice="!"), size)
    finale = tomllib.loads(FULLEST.with_name("finale.toml").read_text(encoding="utf-8"))
    piles = {"waiting_humans": ["teasel", "gale"], "waiting_damage": 1, "river_deck": ["salmon-leap"]}
    for more in ({}, piles | {"victory": 3}):
        yield _laid_out(session := Session(load_position(finale | more)))
    yield _laid_out(session, ViewState(modals=(Browse(TOP_WAITING_HUMAN),)))


def lesson_tables(lesson):
    """Yield the table at each note of a lesson or a puzzle, as its solution is played."""
    session = Session(begin(lesson))
    guide = LessonGuide.of(session)
    while note := guide.note(InputMode.POINTER):
        yield _laid_out(session, ViewState(note=note, in_a_lesson=True))
        if guide.progress.now.stage is Stage.READ:
            guide.read_on()
        elif move := guide.progress.solution_move():
            session.play(move)
            guide.follow()
        else:
            return


def some_lesson_tables(thorough):
    lessons, puzzle = list(bundled_lessons().values()), next(iter(bundled_puzzles().values()))
    for lesson in (*(lessons if thorough else lessons[3:4]), puzzle.lesson):
        yield from lesson_tables(lesson)


def read_rulebook_pictures(proofs):
    for entry in (entry for page in rulebook(load_box().kit).pages for entry in page.entries):
        for name in (figure.name for figure in entry.figures):
            if entry.kind is EntryKind.TOPIC:
                proofs.read(look(vignettes.paint_vignette, name), vignettes.FRAME.size(), f"rulebook, {name}")
            else:
                size = figures.figure_size(name) + QSizeF(1, 0)
                proofs.read(look(figures.paint_rule_figure, name), size, f"rulebook, {name}")


def read_everything(proofs, thorough=False):
    read_cards(proofs, thorough)
    for layouts in (tables(thorough), some_lesson_tables(thorough)):
        for layout in layouts:
            proofs.read_table(layout, "table,")
    read_rulebook_pictures(proofs)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: python -m tests.support.clipped_text LANGUAGE")
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    set_language(sys.argv[1])
    with proofreading() as read:
        read_everything(read, thorough=True)
    print("\n".join(sorted(read.faults)) or "All the text fits.")
    sys.exit(bool(read.faults))
