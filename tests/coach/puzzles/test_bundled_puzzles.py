"""The puzzles that ship, and the check that holds their words to their proofs."""

import json
import re
import shutil
from collections import Counter

import pytest
from attrs import evolve

from paleo_desktop import load_box
from paleo_desktop.cli import main
from paleo_desktop.coach.puzzles.check import check_puzzle
from paleo_desktop.coach.puzzles.tutor import PuzzleTutor
from paleo_desktop.coach.teaching.lesson_check import begin
from paleo_desktop.coach.teaching.tutor import Stage
from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.puzzles import Grade, Trap, bundled_puzzles, read_puzzles
from paleo_desktop.model.config import Phase
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.position import PILES
from paleo_desktop.model.queries.known_cards import scenario_cards
from paleo_desktop.words.puzzles import Task, task_sentences

PUZZLES = bundled_puzzles()
TENT, FROST = PUZZLES["puzzle-the-borrowed-tent"], PUZZLES["puzzle-thorns-and-frost"]


def test_the_command_proves_them_all(capsys):
    assert main(["lessons", "--check", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)["puzzles"]
    assert [each["id"] for each in listed] == list(PUZZLES) and len(listed) >= 30
    for each in listed:
        assert each["solution"] and not each["faults"] and 0 < each["winning_lines"] < each["lines"] / 6


def test_the_command_fails_on_a_puzzle_with_a_fault(capsys, monkeypatch):
    broken = evolve(TENT, aim=evolve(TENT.aim, victory=5))
    monkeypatch.setattr("paleo_desktop.commands.bundled_puzzles", lambda: {"broken": broken})
    monkeypatch.setattr("paleo_desktop.commands.bundled_lessons", dict)
    assert main(["lessons", "--check"]) == 1
    assert capsys.readouterr().out == "Puzzle 1, The borrowed tent (easy): no line is sure to win\n"


def test_they_are_graded_in_order_and_no_two_are_alike():
    grades = [puzzle.grade for puzzle in PUZZLES.values()]
    assert grades == sorted(grades, key=list(Grade).index) and min(Counter(grades).values()) >= 10
    assert len({each.lesson.title for each in PUZZLES.values()}) == len(PUZZLES)
    assert len({each.idea for each in PUZZLES.values()}) == len(PUZZLES)


def test_they_use_the_first_level_and_speak_only_of_what_is_on_the_table():
    box = load_box()
    cards = {card.id: card for card in scenario_cards(box, box.levels[0].modules)}
    for puzzle in PUZZLES.values():
        position, groups = puzzle.lesson.position, puzzle.lesson.position["group"]
        tribe = {name for each in groups for name in each["humans"]}
        used = {name for pile in PILES for name in position.get(pile, ())} | tribe
        used |= {name for each in groups for name in (*each.get("deck", ()), each.get("revealed")) if name}
        assert used <= cards.keys()
        said = " ".join((puzzle.hint, puzzle.explanation, *(trap.say for trap in puzzle.traps)))
        assert {name for name, card in cards.items() if card.human and card.title in said} <= tribe
        assert all(0 < int(number) <= len(groups) for number in re.findall(r"\{(.*?)\}", said))


def can_pass(tutor, game):
    """Try every way through the night on the real game, with no help from the search."""
    if game.outcome or game.state.day > game.start.day or not tutor.puzzle.aim.to_dawn:
        return tutor.now(game).stage is Stage.PASSED
    return any(can_pass(tutor, after) for after in each_move(game))


def each_move(game):
    for move in game.legal_moves():
        if game.state.phase is not Phase.CHOOSE or move.verb is Verb.SLEEP:
            (after := game.copy()).play(move)
            yield after


def verdicts(tutor, game):
    """Yield whether each line of the turn can be passed, and whether the tutor has called it a failure."""
    if game.state.phase is not Phase.RESOLVE:
        yield can_pass(tutor, game), tutor.now(game).stage is Stage.MISSED
        return
    for after in each_move(game):
        yield from verdicts(tutor, after)


@pytest.mark.parametrize("name", ["the-fifth-cairn", "the-cliffs-gift", "thorns-and-frost"])
def test_every_line_played_out_is_judged_as_the_search_counted_it(name):
    puzzle = PUZZLES[f"puzzle-{name}"]
    report, found = check_puzzle(puzzle), Counter(verdicts(PuzzleTutor(puzzle), begin(puzzle.lesson)))
    assert found == {(True, False): report.winning_lines, (False, True): report.lines - report.winning_lines}


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"idea": (("take action 1 of Black Frost",),)}, "a line wins without the idea"),
        ({"traps": (Trap(("damage on Gale",), ""),)}, "a line wins in spite of the trap"),
        ({"traps": (Trap(("of Cave Lion",), ""),)}, "no line falls into the trap"),
        ({"aim": evolve(TENT.aim, skulls=4), "idea": (), "traps": ()}, "it is too easy"),
        ({"picture": "cave-lion"}, "is no card on the table"),
    ],
)
def test_the_check_finds_a_false_claim(change, fault):
    (found,) = check_puzzle(evolve(TENT, **change)).faults
    assert fault in found


def after(puzzle, *phrases):
    game = begin(puzzle.lesson)
    for phrase in phrases:
        game.play(next(move for move in game.legal_moves() if phrase in str(move)))
    return PuzzleTutor(puzzle).now(game)


def test_a_wrong_move_is_told_when_the_turn_is_over_and_a_fatal_one_at_once():
    wrong = ("action 2 of Black Frost", "pay 1 pelt")
    assert after(FROST, *wrong).stage is Stage.GOAL
    now = after(FROST, *wrong, "action 3 of Wrong Turning", "spend pelt", "damage on Gale")
    assert now.stage is Stage.MISSED
    assert now.say == (
        "However you play the night, dawn would find you with one skull too many. "
        "The wood was of no use tonight, but that pelt was."
    )
    assert after(TENT, "action 3 of Black Frost")[:2] == (Stage.MISSED, "That is one skull too many.")


@pytest.mark.parametrize(
    ("task", "said"),
    [
        (Task(True, 1, 3, False), "Win the game this turn."),
        (Task(False, 1, -1, False), "Earn a piece of the painting this turn. End with one skull fewer."),
        (Task(False, 0, 0, True), "After this turn, everyone sleeps. Reach the dawn without a new skull."),
        (
            Task(False, 0, 1, True),
            "After this turn, everyone sleeps. Reach the dawn with only one new skull.",
        ),
    ],
)
def test_the_aim_is_put_into_words(task, said):
    assert task_sentences(task) == said


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"easy"', '"esay"', r"02-the-borrowed-tent.toml, line 3, grade"),
        ("to_dawn", "to_dwan", r"line 5, aim.to_dwan"),
        ("say =", "sya =", r"trap 1, s"),
    ],
)
def test_a_fault_in_a_file_names_its_place(tmp_path, old, new, said):
    path = tmp_path / "02-the-borrowed-tent.toml"
    shutil.copy(bundled("assets") / "puzzles" / path.name, path)
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(FileError, match=said):
        read_puzzles(tmp_path)
