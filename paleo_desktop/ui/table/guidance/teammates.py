"""The groups that the computer runs beside people: they say their plan, wait for the people, and play it."""

from collections.abc import Callable, Hashable, Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from paleo_desktop.coach.teammates.joint_plan import TeamPlan
from paleo_desktop.coach.teammates.remarks import Remark
from paleo_desktop.coach.teammates.status import before_choosing
from paleo_desktop.model.config import Phase
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.spots import TEAM
from paleo_desktop.model.view import Ask
from paleo_desktop.session.seats import people, waits, whose_move
from paleo_desktop.session.session import Session
from paleo_desktop.ui.table.guidance.coach_worker import CoachRequest
from paleo_desktop.ui.table.guidance.pauses import RETRY, pause_for
from paleo_desktop.ui.table.nodes import TeamTalk, UiCommand
from paleo_desktop.words.i18n import _
from paleo_desktop.words.teammates import asking, intentions

_CHOOSING = 0.4  # A back can be changed, so it needs only this share of a glance.


class Teammates(QObject):
    """Decides when the teammates speak and when they move. What they say and do comes from the session."""

    talk_changed = Signal()
    moved = Signal(object)  # one move, or the pieces of a whole amount

    def __init__(
        self, parent: QObject, session: Session, is_quiet: Callable[[], bool], has_note: Callable[[], bool]
    ) -> None:
        super().__init__(parent)
        self._session, self._is_quiet, self._has_note = session, is_quiet, has_note
        self.pace, self._lets_people_read = 1.0, True
        self._mover: int | None = None
        self._paused = False  # This lasts until the people say to go ahead.
        self._stopped = False  # This lasts until the table changes.
        self._urged = False  # The people said to go ahead before the plan was ready.
        self._released = self._declined = False  # These last for one round of choosing or of reading.
        self._round: Hashable = None
        self._said: dict[int, Remark] = {}  # by group, in this round
        self._announced: dict[int, Move] = {}  # Each group said in this round that it would make this move.
        self._changed: set[int] = set()  # These groups now mean to make another.
        self._reply: Remark | None = None
        self._request: CoachRequest[TeamPlan] = CoachRequest(
            self, is_quiet, self._on_answer, self.talk_changed.emit
        )
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._move)

    def set_waiting(self, lets_people_read: bool) -> None:
        if lets_people_read != self._lets_people_read:
            self._lets_people_read = lets_people_read
            self.reconsider()

    def reconsider(self) -> None:
        """Think afresh after a change in the game or in the requests."""
        session, view = self._session, self._session.referee.view
        self._request.cancel()
        self._pause.stop()
        self._stopped, self._reply, self._mover, self._changed = False, None, None, set()
        self._urged = False
        if not (view.deal.computer and people(view)):
            return
        if (now := (view.day, view.phase, session.last_reveal)) != self._round:
            self.begin_again()
            self._round = now
        self._mover = whose_move(session.referee)
        if self._mover is not None and not self._lets_people_choose:
            self._request.begin(session.request_plan(self._mover, self._declined))

    def begin_again(self) -> None:
        """Forget what was said and allowed in this round, as after an undo."""
        self._released = self._declined = False
        self.forget_remarks()

    def forget_remarks(self) -> None:
        self._said, self._announced = {}, {}

    def reply(self, group: int, text: str) -> None:
        """Show an answer to a request, until the table changes."""
        self._reply = Remark(group, text)

    @property
    def _lets_people_choose(self) -> bool:
        referee = self._session.referee
        return referee.view.decision.ask is Ask.CHOOSE and waits(referee) and not self._released

    @property
    def _holds_back(self) -> bool:
        """Whether to wait for the people. After an undo they wait, or they would play the move again."""
        session, plan = self._session, self._request.answer
        unread = self._lets_people_read and waits(session.referee) and not self._released
        asks = plan is not None and any(remark.asks for remark in plan.remarks)
        held = self._paused or self._stopped or (session.has_undone_moves and not self._urged)
        return held or unread or asks or self._lets_people_choose

    def _on_answer(self) -> None:
        plan = self._request.answer
        assert plan is not None
        heard = {remark.says for remark in self._said.values()}
        news = " ".join(remark.text for remark in plan.remarks if remark.says not in heard)
        if self._session.referee.view.decision.ask is Ask.OPTIONS:
            self._said = {}
            self._note_changes(plan)
        self._said |= {remark.group: remark for remark in plan.remarks}
        if plan.moves and not self._holds_back:
            explores = plan.moves[0].verb is Verb.EXPLORE
            self._pause.start(
                pause_for("", self.pace * _CHOOSING) if explores else pause_for(news, self.pace)
            )
        self.talk_changed.emit()

    def _note_changes(self, plan: TeamPlan) -> None:
        """Find the teammates who no longer mean to do what they said, so that they can own up to it."""
        now = {each.group: each.move for each in plan.remarks if each.move and not each.asks}
        self._changed = {group for group, move in now.items() if self._announced.get(group, move) != move}
        self._announced = now

    def _play(self, plan: TeamPlan) -> None:
        self._announced.pop(plan.moves[0].group, None)
        self.moved.emit(plan.moves)

    def _move(self) -> None:
        if not self._is_quiet() or self._has_note():
            self._pause.start(RETRY)
        elif plan := self._request.answer:
            self._play(plan)

    def go_ahead(self) -> None:
        """Let the teammates play on. If they have asked for help, this is a no."""
        plan = self._request.answer
        self._paused = self._stopped = False
        self._released = True
        self._declined |= plan is not None and any(remark.asks for remark in plan.remarks)
        if plan and plan.moves:
            self._play(plan)
            return
        if not self._request.is_running:
            self.reconsider()
        self._urged = True
        self.talk_changed.emit()

    def hold(self) -> None:
        self._paused = True
        self._pause.stop()

    def stop_to_ask(self) -> None:
        """Hold the move back while the people are asked about it. If they say no, the plan stands."""
        self._stopped, self._declined = True, False
        self._pause.stop()

    def _still_holds(self, remark: Remark) -> bool:
        """Return whether an earlier remark of this round still describes the table."""
        view, move = self._session.referee.view, remark.move
        group, now = view.groups[remark.group], view.decision
        if move is None or group.lane is None or remark.group not in view.deal.computer:
            return False
        if move.verb is Verb.EXPLORE:
            return group.lane.face is None
        if (
            view.phase is not Phase.RESOLVE
            or remark.asks
            or group.helping != TEAM
            or now.leader == remark.group
        ):
            return False
        if move.verb is Verb.HELP:
            return move in self._session.referee.legal
        return move.verb in (Verb.ACT, Verb.IGNORE) and group.party == (remark.group,)

    def _remarks(self) -> Iterator[Remark]:
        """Yield the remarks to show. A later one replaces an earlier one by the same group."""
        session, plan = self._session, self._request.answer
        for remark in filter(self._still_holds, self._said.values()):
            chose = remark.move is not None and remark.move.verb is Verb.EXPLORE
            # The figures in a reason may have changed since, and the move may not be open just now.
            yield Remark(remark.group, remark.says, remark.reasons if chose else ())
        if self._mover is not None and self._lets_people_choose:
            yield from before_choosing(session.referee.view, session.requests, session.fulfilled_requests)
        if self._request.is_slow and self._mover is not None:
            speaker = session.referee.view.decision.leader if self._mover == TEAM else self._mover
            yield from [Remark(speaker, intentions.thinking())] * (speaker != TEAM)
        for remark in plan.remarks if plan else ():
            changed = remark.group in self._changed
            yield remark._replace(says=intentions.with_a_change_of_plan(remark.says)) if changed else remark
        if self._reply:
            yield self._reply

    def _prompt(self) -> str:
        """Return what the teammates are waiting to hear, unless the usual prompt says enough."""
        view, plan = self._session.referee.view, self._request.answer
        if plan is None or not self._holds_back:
            return ""
        if groups := [remark.group for remark in plan.remarks if remark.asks]:
            return asking.help_is_wanted(view, groups)
        if groups := [remark.group for remark in plan.remarks if remark.offers]:
            return asking.help_is_offered(view, groups)
        ours = people(view)
        has_turn = view.decision.leader in ours or (
            view.decision.leader == TEAM and waits(self._session.referee)
        )
        return "" if has_turn or not plan.moves else asking.are_waiting(view, plan.remarks[0].group)

    def talk(self) -> TeamTalk:
        view, plan = self._session.referee.view, self._request.answer
        if view.outcome or not people(view):
            return TeamTalk()
        remarks = tuple({remark.group: remark for remark in self._remarks()}.values())
        if self._mover is None or (plan and not plan.moves and not any(each.asks for each in remarks)):
            return TeamTalk(remarks)
        if self._lets_people_choose:
            return TeamTalk(remarks, (_("Let them choose"), UiCommand.GO_AHEAD))
        if self._holds_back or (plan and self._has_note()):
            # Enter must not say no to a call for help by default.
            prompt, asks = self._prompt(), any(remark.asks for remark in remarks)
            return TeamTalk(remarks, (_("Go ahead"), UiCommand.GO_AHEAD), prompt, bool(prompt) and not asks)
        # Reveal is about to appear in the button's place, and an early click on it must not stop them.
        choosing = view.decision.ask is Ask.CHOOSE and (plan is None or plan.moves[0].verb is Verb.EXPLORE)
        return TeamTalk(remarks, None if choosing else (_("Hold on"), UiCommand.HOLD))
