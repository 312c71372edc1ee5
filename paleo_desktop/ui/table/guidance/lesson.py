"""A lesson or the guided game, as notes on the table."""

from attrs import evolve

from paleo_desktop.coach.teaching.tutor import Now, Stage, Tutor
from paleo_desktop.files.lessons import bundled_lessons
from paleo_desktop.model.game import Game
from paleo_desktop.model.moves import Move
from paleo_desktop.model.undo import replay_to
from paleo_desktop.session.session import Session
from paleo_desktop.ui.table.nodes import Note, UiCommand
from paleo_desktop.words.i18n import _
from paleo_desktop.words.input_mode import InputMode
from paleo_desktop.words.lessons import reworded


class LessonGuide:
    def __init__(self, session: Session, tutor: Tutor) -> None:
        self._session, self.tutor = session, tutor
        self.now: Now = tutor.now(session.game)
        self._objection = ""
        self._showing = False

    @classmethod
    def of(cls, session: Session) -> "LessonGuide | None":
        lesson = bundled_lessons().get(session.referee.view.deal.lesson)
        return cls(session, Tutor(lesson)) if lesson else None

    @property
    def is_over(self) -> bool:
        return self.now.stage is Stage.OVER

    @property
    def is_done(self) -> bool:
        return self.now.stage is Stage.PASSED or (self.is_over and self.tutor.finished(self._session.game))

    def follow(self) -> None:
        if self.now.stage is not Stage.OVER or self._session.game.undone:
            self.now, self._objection = self.tutor.now(self._session.game), ""

    def read_on(self) -> None:
        self.tutor.read_on(self._session.game)
        self.follow()

    def refuses(self, move: Move) -> bool:
        """A step asks for particular moves. Any other is met with a word, and is not made."""
        now = self.now
        if now.stage in (Stage.GOAL, Stage.OVER) or move in now.moves:
            return False
        if now.stage is Stage.DO:
            self._objection = now.wrong or _("That is allowed too, but for now do what is marked.")
        elif now.stage is Stage.READ:
            self._objection = _("Your turn is coming: press Next first")
        return True

    def fresh_try(self, showing: bool = False) -> Game | None:
        """The game to go back to. Being shown needs none, if the player has kept to the solution."""
        game, self._showing = self._session.game, showing
        if showing and self.tutor.shown_move(game):
            return None
        return replay_to(game, self.tutor.goal_began_at(game))

    def note(self, input_mode: InputMode) -> Note | None:
        note = self._note()
        return note and evolve(note, text=reworded(note.text, input_mode, self._session.referee.view))

    def _note(self) -> Note | None:
        now, title = self.now, _(self.tutor.lesson.title)
        again = (_("Try again"), UiCommand.TRY_AGAIN)
        buttons: tuple[tuple[str, UiCommand], ...]
        match now.stage:
            case Stage.READ:
                buttons = ((_("Next"), UiCommand.NEXT),)
                title = self._objection or title
                return Note(title, now.say, now.points, buttons=buttons, only=(), share=now.share, asks=True)
            case Stage.DO:
                say = self._objection or now.say
                return Note(title, say, now.points, now.moves[0], only=now.moves, share=now.share)
            case Stage.GOAL:
                shown = self.tutor.shown_move(self._session.game) if self._showing else None
                helps = () if shown else ((_("Show me"), UiCommand.SHOW_ME),)
                return Note(_("Your turn"), now.say, move=shown, buttons=helps)
            case Stage.MISSED:
                buttons = (again, (_("Show me"), UiCommand.SHOW_ME))
                return Note(_("Not quite"), now.say, buttons=buttons, only=(), asks=True)
            case Stage.PASSED:
                buttons = ((_("Next lesson"), UiCommand.NEXT_LESSON), again)
                return Note(_("Well done"), now.say, buttons=buttons, only=(), asks=True, icon="victory")
        return None
