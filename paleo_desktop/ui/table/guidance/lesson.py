"""A lesson, a puzzle or the guided game, as notes on the table."""

from functools import partial

from attrs import evolve

from paleo_desktop.coach.teaching.tutor import Stage
from paleo_desktop.model.config import Phase
from paleo_desktop.model.moves import Move
from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.session.lesson import LessonProgress, PuzzleProgress
from paleo_desktop.session.session import Session
from paleo_desktop.ui.table.nodes import Note, Play, UiCommand
from paleo_desktop.words.hints import intention
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.input_mode import InputMode
from paleo_desktop.words.lessons import LESSON, PUZZLE, spoken
from paleo_desktop.words.nouns import group_name


class LessonGuide:
    """Turns a lesson's progress into the note on the table, and holds the player to the step's moves."""

    def __init__(self, session: Session, progress: LessonProgress) -> None:
        self._session, self.progress = session, progress
        self._objection = ""
        self._shows_solution = False

    @classmethod
    def of(cls, session: Session) -> "LessonGuide | None":
        progress = LessonProgress.of(session)
        if isinstance(progress, PuzzleProgress):
            return PuzzleGuide(session, progress)
        return cls(session, progress) if progress else None

    def follow(self) -> None:
        """Catch up with a change in the game."""
        self.progress.update()
        self._objection = ""

    def read_on(self) -> None:
        self.progress.read_on()
        self._objection = ""

    @property
    def waits_for_journal(self) -> bool:
        """Whether the step ends when the ways to a victory token are opened."""
        step = self.progress.now.step
        return step is not None and step.opens_journal

    def refuses(self, move: Move) -> bool:
        """Return whether the step forbids this move, and if so put the reason in the note."""
        now = self.progress.now
        if now.stage in (Stage.GOAL, Stage.OVER) or move in now.moves:
            return False
        if now.stage is Stage.DO:
            self._objection = now.wrong or _("That is allowed too, but for now do what is marked.")
        elif self.waits_for_journal:
            self._objection = _("Your turn is coming: open the journal first")
        elif now.stage is Stage.READ:
            self._objection = _("Your turn is coming: press Next first")
        return True

    def try_again(self, *, show_solution: bool) -> bool:
        """Start the goal again, and return whether the game went back for that."""
        self._shows_solution = show_solution
        if show_solution and self.progress.solution_move():
            return False  # the player has kept to the solution so far
        return self.progress.restart_goal()

    def note(self, input_mode: InputMode) -> Note | None:
        """Return the note, which a screen reader always says in its wording for the keys."""
        note, now = self._note(), self.progress.now
        if note and note.text == now.say:
            return evolve(note, text=now.said(input_mode), spoken=now.say_for_keys)
        return note

    def _note(self) -> Note | None:
        now = self.progress.now
        title = pgettext(LESSON, (now.step and now.step.title) or self.progress.lesson.title)
        again = (_("Try again"), UiCommand.TRY_AGAIN)
        buttons: tuple[tuple[str, UiCommand], ...]
        match now.stage:
            case Stage.READ:
                journal = (_("Open the journal"), UiCommand.VICTORY_WAYS)
                buttons = (
                    journal
                    if self.waits_for_journal
                    else (pgettext("lesson button", "Next"), UiCommand.NEXT),
                )
                title = self._objection or title
                return Note(title, now.say, now.points, buttons=buttons, only=(), share=now.share, asks=True)
            case Stage.DO:
                say = self._objection or now.say
                return Note(title, say, now.points, now.moves[0], only=now.moves, share=now.share)
            case Stage.GOAL:
                shown = self.progress.solution_move() if self._shows_solution else None
                helps = () if shown else ((_("Show me"), UiCommand.SHOW_ME),)
                return Note(_("Your turn"), now.say, move=shown, buttons=helps)
            case Stage.MISSED:
                buttons = (again, (_("Show me"), UiCommand.SHOW_ME))
                return Note(_("Not quite"), now.say, buttons=buttons, only=(), asks=True)
            case Stage.PASSED:
                buttons = ((_("Next lesson"), UiCommand.NEXT_LESSON), again)
                return Note(_("Well done"), now.say, buttons=buttons, only=(), asks=True, icon="victory")
        return None


class PuzzleGuide(LessonGuide):
    """Shows a puzzle's aim, and gives a hint before it offers the answer."""

    progress: PuzzleProgress

    def __init__(self, session: Session, progress: PuzzleProgress) -> None:
        super().__init__(session, progress)
        self._shows_hint = False

    def read_on(self) -> None:
        self._shows_hint = True

    def try_again(self, *, show_solution: bool) -> bool:
        self.progress.is_shown = show_solution
        return super().try_again(show_solution=show_solution)

    def note(self, input_mode: InputMode) -> Note | None:
        note = super().note(input_mode)
        return note and evolve(note, ends_play=self.progress.now.stage in (Stage.MISSED, Stage.PASSED))

    def _note(self) -> Note | None:
        now, puzzle = self.progress.now, self.progress.puzzle
        # Pointing at the aim also draws the note into that corner, away from the cards and the groups.
        aim = Spot(Zone.NIGHT, token="bill") if puzzle.aim.to_dawn else Spot(Zone.VICTORY)
        step = partial(Note, puzzle.lesson.shown_title)
        again, show_me = (_("Try again"), UiCommand.TRY_AGAIN), (_("Show me"), UiCommand.SHOW_ME)
        onward = (_("Next puzzle"), UiCommand.NEXT_LESSON)
        match now.stage:
            case Stage.DO:
                # The table's own button would ask whether the group really means to sleep so early.
                name = group_name(self._session.referee.view, now.moves[0].group)
                sleep = (_("Send {group} to sleep").format(group=name), Play(now.moves[0], confirmed=True))
                say = self._objection or now.say
                return step(say, buttons=(sleep,), only=now.moves, asks=True, icon="sleep")
            case Stage.GOAL if self.progress.is_shown and (shown := self.progress.solution_move()):
                referee = self._session.referee
                return Note(intention(referee.view, shown, referee.preview(shown)), now.say, move=shown)
            case Stage.GOAL if self._session.referee.view.phase is not Phase.RESOLVE:
                return step(now.say, (aim,), icon="night")
            case Stage.GOAL if self._shows_hint:
                hint = spoken(puzzle.hint, self._session.referee.view, PUZZLE)
                return step(f"{now.say}\n{hint}", (aim,), buttons=(show_me,))
            case Stage.GOAL:
                return step(now.say, (aim,), buttons=((_("Hint"), UiCommand.NEXT),))
            case Stage.PASSED if self.progress.is_shown:
                buttons = ((_("Try it yourself"), UiCommand.TRY_AGAIN), onward)
                return Note(_("The solution"), now.say, buttons=buttons, only=(), asks=True)
            case Stage.PASSED:
                return Note(_("Solved"), now.say, buttons=(onward, again), only=(), asks=True, icon="victory")
        return super()._note()
