"""How many gestures a turn takes in `expert`'s games, piece by piece and with whole amounts.

    python benchmarks/gestures.py [--deals 1] [--by-verb]

`expert` plays each level at one to four groups. Before each of its moves the real table is laid out at
1280×660, and the fewest gestures that make the move there are found with the table's own hit test.

- Under "clicks", each click counts as one, so picking a thing up and putting it down counts as two.
- Under "with drags", a drag counts as one too, and is used wherever it saves a click.
- Bringing a card forward and answering a warning count. A move that plays itself does not.
- "Before" makes every move on its own. "After" makes the same moves, but uses a button in the tray or
  Shift wherever that moves just the tokens that `expert` went on to move. Holding Shift is not counted.
- A turn is one reveal, and takes in the gestures of all groups. The turns share those of the nights.
"""

import argparse
import os
from collections import Counter
from collections.abc import Iterator, Sequence

from PySide6.QtWidgets import QApplication

from paleo_desktop import Game, load_box
from paleo_desktop.coach.expert.player import Expert
from paleo_desktop.files.preferences import Preferences
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.queries.whole_amounts import PIECE_VERBS, whole_of
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.spots import PROMPT
from paleo_desktop.session.session import Session
from paleo_desktop.ui.table.context import ViewState
from paleo_desktop.ui.table.geometry import SMALLEST
from paleo_desktop.ui.table.gestures import source_of
from paleo_desktop.ui.table.input.hit_test import Intent, Selection, click_intent
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import MoveButton, Part, Play, Raise
from paleo_desktop.ui.table.overlays.confirm import confirmation_for

COLUMNS = ("clicks before", "clicks after", "with drags before", "with drags after")
PREFERENCES = Preferences()


def _concerns(part: Part, move: Move) -> bool:
    commands = Play(move), MoveButton(move.source, move.verb)
    return source_of(move) in part.sources or move.target in part.targets or part.command in commands


def _clicks_on(layout: Layout, move: Move, selection: Selection | None = None) -> Iterator[Intent]:
    for hit in layout.hits:
        if _concerns(hit.part, move) and (point := layout.point_on(hit)) is not None:
            yield click_intent(layout, selection, point)


def _clicks(layout: Layout, move: Move) -> int | None:
    """Return the fewest clicks that make the move on this layout, or None if two will not do."""
    first = list(_clicks_on(layout, move))
    second = (then for each in first if each.selection for then in _clicks_on(layout, move, each.selection))
    for count, intents in enumerate((first, second), 1):
        if any(intent.gesture and intent.gesture.moves == (move,) for intent in intents):
            return count
    return None


def _can_drag(layout: Layout, move: Move) -> bool:
    parts = [hit.part for hit in layout.hits if _concerns(hit.part, move) and layout.point_on(hit)]
    return any(source_of(move) in part.sources for part in parts) and any(
        move.target in part.targets for part in parts
    )


def cost_of_move(session: Session, layout: Layout, move: Move) -> tuple[int, int]:
    """Return the gestures that the move takes by clicks alone, and with drags."""
    if (clicks := _clicks(layout, move)) is None:
        risen = ViewState(risen=move.target.whole_card)
        assert any(hit.part.command == Raise(move.target.whole_card) for hit in layout.hits), str(move)
        further = _clicks(Layout(session, SMALLEST, risen, PREFERENCES), move)
        assert further is not None, f"no clicks make [{move}]"
        clicks = 1 + further
    gesture = layout.gestures.for_move(move)
    assert gesture is not None
    asked = confirmation_for(gesture, PREFERENCES) is not None
    return clicks + asked, (1 if clicks == 1 or _can_drag(layout, move) else 2) + asked


def best_whole(game: Game, layout: Layout, moves: Sequence[Move]) -> tuple[int, bool]:
    """Return how many of these moves one gesture can stand for, or 0, and whether it is a button."""
    if moves[0].verb not in PIECE_VERBS:
        return 0, False
    shown = {spot for hit in layout.hits for spot in hit.part.sources if spot.zone is PROMPT.zone}
    buttons = [each.whole for each in layout.gestures.all if each.whole and each.source in shown]
    shifted = [each.repeated for each in layout.gestures.all if each.repeated and each.move == moves[0]]
    for count in range(len(whole_of(game.state, moves).moves), 0, -1):
        tokens = set(whole_of(game.state, moves[:count]).tokens)
        for wholes in (buttons, shifted):
            if any(set(whole.tokens) == tokens for whole in wholes):
                return count, wholes is buttons
    return 0, False


def planned(game: Game, seed: int) -> list[Move]:
    expert = Expert(seed)
    while game.outcome is None:
        game.play(Referee(game).auto_move() or expert.decide(game))
    return [played.move for played in game.history()]


def count_gestures(game: Game, moves: Sequence[Move]) -> Counter[tuple[str, Verb]]:
    """Play the moves, and return their gestures by column and verb."""
    session, covered = Session(game), 0
    counts: Counter[tuple[str, Verb]] = Counter()
    while (done := session.moves) < len(moves):
        move, layout = moves[done], Layout(session, SMALLEST, ViewState(), PREFERENCES)
        before = after = cost_of_move(session, layout, move)
        if done < covered:
            after = 0, 0
        else:
            count, is_button = best_whole(game, layout, moves[done:])
            covered, after = done + count, (1, 1) if is_button else before
        for column, cost in zip(COLUMNS, (before[0], after[0], before[1], after[1]), strict=True):
            counts[column, move.verb] += cost
        session.play(move)
    return counts


def _row(*cells: object) -> None:
    print("|", " | ".join(f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=1, help="deals of each level at each number of groups")
    parser.add_argument("--by-verb", action="store_true", help="also say which moves the gestures go to")
    options, box = parser.parse_args(), load_box()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application = QApplication([])  # Laying out the table measures text.
    totals: Counter[tuple[str, Verb]] = Counter()
    all_turns = 0
    _row("groups", "turns", *COLUMNS)
    _row(*["---"] * (2 + len(COLUMNS)))
    for groups in (1, 2, 3, 4):
        counts: Counter[tuple[str, Verb]] = Counter()
        turns = 0
        for level in box.levels:
            for seed in range(options.deals):
                game = Game.new(box, level.modules, groups, seed)
                moves = planned(game.copy(), seed)
                counts += count_gestures(game, moves)
                turns += sum(move.verb is Verb.REVEAL for move in moves)
        _row(groups, turns, *(sum(counts[column, verb] for verb in Verb) / turns for column in COLUMNS))
        totals, all_turns = totals + counts, all_turns + turns
    if options.by_verb:
        print()
        _row(f"in {all_turns} turns", *COLUMNS)
        _row(*["---"] * (1 + len(COLUMNS)))
        for verb in sorted(Verb, key=lambda verb: -totals[COLUMNS[0], verb]):
            _row(verb, *(totals[column, verb] for column in COLUMNS))


if __name__ == "__main__":
    main()
