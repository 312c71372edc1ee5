"""Every lesson works on the real model, is brief, and blames no move unfairly."""

import json
import re
import shutil

import pytest
from attrs import evolve

from paleo_desktop import load_game, save_game
from paleo_desktop.cli import main
from paleo_desktop.coach.teaching.lesson_check import begin, lesson_faults
from paleo_desktop.coach.teaching.tutor import Stage, Tutor, judge_goal
from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.lessons import GUIDED, bundled_lessons, read_lessons
from paleo_desktop.model.referee import Referee

LESSONS = bundled_lessons()
PUZZLES = [name for name in LESSONS if name != GUIDED]


def test_there_are_ten_or_more_each_with_a_goal():
    assert len(PUZZLES) >= 10
    assert all(LESSONS[name].goal for name in PUZZLES)


@pytest.mark.parametrize("name", LESSONS)
def test_it_plays_through(name):
    assert lesson_faults(LESSONS[name]) == []


@pytest.mark.parametrize("name", LESSONS)
def test_it_says_two_short_sentences_at_most(name):
    lesson = LESSONS[name]
    said = [text for step in lesson.steps for text in (step.say, step.wrong)]
    if goal := lesson.goal:
        said += [goal.say, goal.praise, f"A miss. {goal.advice}", *(mistake.say for mistake in goal.mistakes)]
    for text in said:
        assert len(re.findall(r"[.!?](?: |$)", text)) <= 2 and len(text) <= 125, text


@pytest.mark.parametrize("name", PUZZLES)
def test_it_claims_nothing_about_the_other_lessons(name):
    assert not re.search("whole game|every lesson|last lesson", LESSONS[name].goal.praise)


def test_the_command_lists_them_and_fails_if_one_does_not_play_through(capsys, monkeypatch):
    monkeypatch.setattr("paleo_desktop.commands.bundled_puzzles", dict)  # They have a test of their own.
    assert main(["lessons", "--check", "--json"]) == 0
    assert [each["id"] for each in json.loads(capsys.readouterr().out)["lessons"]] == list(LESSONS)
    lesson = LESSONS["helping"]
    broken = evolve(lesson, goal=evolve(lesson.goal, solution=lesson.goal.solution[1:]))
    monkeypatch.setitem(LESSONS, "helping", broken)
    assert main(["lessons", "--check"]) == 1
    assert "Helping: stuck at" in capsys.readouterr().out


def ends(goal, game):
    """Yield every line of play, with the stage at which it ends."""
    stage = judge_goal(goal, game.history(), Referee(game).view).stage
    if stage is not Stage.GOAL:
        yield stage, [str(played.move) for played in game.history()]
        return
    for move in game.legal_moves():
        after = game.copy()
        after.play(move)
        yield from ends(goal, after)


@pytest.mark.parametrize("name", PUZZLES)
def test_it_can_be_missed_and_no_line_with_a_mistake_could_have_passed(name):
    goal = LESSONS[name].goal
    lines = list(ends(goal, begin(LESSONS[name])))
    assert {stage for stage, _ in lines} == {Stage.PASSED, Stage.MISSED}
    for mistake in goal.mistakes:
        stages = {stage for stage, moves in lines if any(mistake.move in move for move in moves)}
        assert stages == {Stage.MISSED}, mistake.move


def test_a_miss_is_explained_in_figures():
    lesson = LESSONS["helping"]
    game, tutor = begin(lesson), Tutor(lesson)
    for _ in range(2):
        game.play(next(move for move in game.legal_moves() if "ignore" in str(move)))
    assert (
        tutor.now(game).say
        == "The goal was 5 food, and you have none. Let Heron help Fox, then take the hunt."
    )


@pytest.mark.parametrize("name", LESSONS)
def test_a_saved_lesson_is_taken_up_at_the_same_move(name, tmp_path):
    game, tutor = begin(LESSONS[name], ["{0} <b>x</b>", "Zoë"]), Tutor(LESSONS[name])
    while (now := tutor.now(game)).stage not in (Stage.PASSED, Stage.OVER):
        if now.stage is Stage.READ:
            tutor.read_on(game)
            continue
        save_game(game, tmp_path / "lesson.paleo")
        resumed = load_game(tmp_path / "lesson.paleo")
        again = Tutor(LESSONS[resumed.state.deal.lesson])
        while again.now(resumed).stage is Stage.READ:
            again.read_on(resumed)
        assert again.now(resumed) == now
        game.play(Referee(game).auto_move() or tutor.shown_move(game))
        while formality := Referee(game).auto_move():
            game.play(formality)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("lane 1 row 1", "lnae 1", r"03-helping.toml, line \d+, step 1, point"),
        ("praise", "prase", "praise"),
        ('point = "lane 1 row 1"', 'do = "help"\nchoose = "ignore"', "either `do` or `choose`"),
    ],
)
def test_a_fault_in_a_lesson_names_its_place(tmp_path, old, new, said):
    folder = shutil.copytree(bundled("assets") / "lessons", tmp_path / "lessons")
    path = folder / "03-helping.toml"
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(FileError, match=said):
        read_lessons(folder)
