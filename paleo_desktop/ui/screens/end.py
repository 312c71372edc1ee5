"""Shows how a game ended, and tells the tribe's story while the cave acts it out."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QHideEvent, QImage, QMouseEvent, QPainter, QPixmap, QResizeEvent, QWheelEvent

from paleo_desktop.files.preferences import Speed
from paleo_desktop.files.saves.summary import Summary
from paleo_desktop.model.cards import Box
from paleo_desktop.session.daily_deal import date_of
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, WARNING_ON_DARK
from paleo_desktop.ui.platform.screen_reader import is_listening
from paleo_desktop.ui.screens.end_scene import Scene, paint_scene
from paleo_desktop.ui.screens.ending.picture import story_png
from paleo_desktop.ui.screens.ending.story_pages import StoryPages
from paleo_desktop.ui.screens.ending.telling import Telling
from paleo_desktop.ui.screens.ending.told_cards import ROOM, told_cards
from paleo_desktop.ui.screens.game_screen import GameMenu, has_deal_number
from paleo_desktop.ui.screens.game_words import marks, scenario_name, standing, tribe_names
from paleo_desktop.ui.widgets.controls import BODY, CENTRE, Button, Label
from paleo_desktop.ui.widgets.panels import paint_dots, paint_panel
from paleo_desktop.words.ending.beats import Story
from paleo_desktop.words.ending.story import passages
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.nouns import join_sentences
from paleo_desktop.words.table.labels import ending

_PANEL = QRectF(712, 18, 550, 572)
_LEFT, _WIDTH = 734, 506
_STORY = QRectF(_LEFT, 138, _WIDTH, 392)
_CAVE_SCALE = 0.88
_RISE = 36  # A card rises this far as it appears.


class EndScreen(GameMenu):
    """Shows the result and the story of a finished game, and offers its review, its replay or another."""

    review_requested = Signal()
    picture_requested = Signal()
    result_requested = Signal()
    toast_across, toast_above = 0.29, 0.175  # above "Tell it again"

    def __init__(self, box: Box, story: Story, summary: Summary, speed: Speed = Speed.OFF) -> None:
        self._headline, sentence = ending(story.view)
        super().__init__(self._headline)
        self._story, self._passages = story, passages(story)
        sentences = [each for passage in self._passages for each in passage.sentences]
        self.setAccessibleDescription(join_sentences((sentence, *(each.text for each in sentences))))
        self._ending = self._scene = Scene(story.cast, story.closing, story.view.outcome)
        self._fading: QPixmap | None = None  # This is the cave as it was, while the next scene fades in.
        self._cards: QImage | None = None
        self.telling = Telling(self, sentences, speed)
        self.telling.stepped.connect(self._follow_telling)
        self.telling.faded.connect(self._fade)
        self._add_heading(box, summary)
        self._add_buttons(summary)
        self._epitaph = Label(sentence, 25, align=CENTRE, heading=True)
        self.place(self._epitaph, _LEFT, _STORY.top() + 40, _WIDTH, 280)
        self._epitaph.hide()
        self._pages = StoryPages(self, _STORY, self._passages, self.telling.stop)

    def _add_heading(self, box: Box, summary: Summary) -> None:
        colour = GOLD if summary.outcome == "won" else BONE
        top = 28 if marks(summary) else 40
        self.place(Label(self._headline, 34, colour, heading=True), _LEFT, top, _WIDTH, 44)
        facts = [scenario_name(box.levels, summary), standing(summary)]
        if has_deal_number(self._story.view):
            facts.append(_("Deal {number}").format(number=summary.seed))
        self.place(Label(" · ".join(facts), BODY, DIM, most=19), _LEFT, top + 44, _WIDTH, 24)
        if marks(summary):
            self.place(
                Label(" · ".join(marks(summary)), BODY, WARNING_ON_DARK, most=19), _LEFT, 96, _WIDTH, 24
            )
        self._facts = " · ".join((tribe_names(summary), *facts, *marks(summary)))

    def _add_buttons(self, summary: Summary) -> None:
        self.first_focus = Button(_("Review the game"), self.review_requested.emit, primary=True)
        buttons = (
            self.first_focus,
            Button(_("New game"), self.new_game_requested.emit),
            Button(_("Same deal again"), self.again_requested.emit),
            Button(_("Replay"), self.replay_requested.emit),
            Button(_("Look at the table"), self.escaped.emit),
            Button(_("Main menu"), self.start_requested.emit),
        )
        for column, button in enumerate(buttons):
            self.place(button, 14 + column * 209, 600, 209, 54)
        self._tell = Button(_("Tell it again"), self._tell_or_skip)
        self.place(self._tell, 14, 554, 209, 46)
        self._tell.setVisible(self.telling.is_possible)
        if date_of(summary):
            self.place(Button(_("Copy result"), self.result_requested.emit), _LEFT + 193, 534, 150, 48)
        elif has_deal_number(self._story.view):
            self.place(Button(_("Copy deal"), self.copy_requested.emit), _LEFT + 193, 534, 150, 48)
        self.place(Button(_("Save picture…"), self.picture_requested.emit), _LEFT + 343, 534, 168, 48)

    def tell(self) -> None:
        """Tell the story a sentence at a time, unless motion is off or a screen reader has read it out."""
        if not is_listening():
            self.telling.start(first_look=True)

    def picture(self) -> bytes:
        return story_png(self._ending, self._headline, self._facts, self._passages)

    def _tell_or_skip(self) -> None:
        if self.telling.told is None:
            self.telling.start(first_look=False)
        else:
            self.telling.stop()
            self._pages.show_up_to(None)

    def _follow_telling(self) -> None:
        told, sentence = self.telling.told, self.telling.sentence
        if told is not None:
            self._pages.show_up_to(told)
        else:
            self._pages.show_all()
        self._epitaph.setVisible(told == 0)
        self._tell.setText(
            _("Tell it again") if told is None else pgettext("the telling of the story", "Skip")
        )
        scene = self._ending
        if sentence and not sentence.is_closing:
            scene = Scene(self._story.cast, sentence.tableau, beats=sentence.beats)
        if scene != self._scene:
            self._scene, self._fading, self._cards = scene, self._backdrop, None
            self.redraw()

    def _fade(self) -> None:
        if self._fading:
            self._fading = self._fading if self.telling.share_faded_in < 1 else None
            self.update()

    def set_text_scale(self, scale: float) -> None:
        super().set_text_scale(scale)
        self._pages.paginate()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._cards = None
        self._pages.paginate()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.telling.step()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._pages.pager.scroll(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.telling.stop()
        self._fading = None
        super().hideEvent(event)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        painter.save()
        painter.scale(_CAVE_SCALE, _CAVE_SCALE)
        paint_scene(painter, QRectF(whole.topLeft() / _CAVE_SCALE, whole.size() / _CAVE_SCALE), self._scene)
        painter.restore()
        if self._story.view.outcome == "lost":
            paint_panel(painter, _PANEL, "#1e2030", "#13131c")
        else:
            paint_panel(painter, _PANEL)
        paint_dots(painter, _LEFT, _LEFT + _WIDTH, _STORY.top() - 11)

    def paint_changing(self, painter: QPainter) -> None:
        left = 1 - self.telling.share_faded_in if self._fading else 0
        if self._fading:
            painter.save()
            painter.resetTransform()
            painter.setOpacity(left)
            painter.drawPixmap(self.rect(), self._fading)
            painter.restore()
        if self._scene.beats:
            # The cards are no part of the fade, in which one title would show through another.
            if self._cards is None:
                self._cards = told_cards(self._scene.beats, painter.deviceTransform().m11())
            painter.setOpacity(1 - left**2)
            painter.drawImage(ROOM.translated(0, _RISE * left**2), self._cards)
