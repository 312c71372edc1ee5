"""The commands of `paleo`, and their options. Qt is loaded only by the commands that draw."""

import json
import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from typing import NoReturn

import attrs

from paleo_desktop.coach.players import PLAYERS
from paleo_desktop.coach.puzzles.check import PuzzleReport, check_puzzle
from paleo_desktop.coach.simulation.pool import cores
from paleo_desktop.coach.simulation.report import ProgressBar, report_lines
from paleo_desktop.coach.simulation.runner import Interrupted, simulate
from paleo_desktop.coach.teaching.hint import hint
from paleo_desktop.coach.teaching.lesson_check import lesson_faults
from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.base.diagnostics import FileError, one_line
from paleo_desktop.files.base.disk import atomic_write, make_folder
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.custom.merged_box import load_own_box
from paleo_desktop.files.custom.owners_boxes import find_box
from paleo_desktop.files.custom.report import check_anything
from paleo_desktop.files.custom.user_sets import is_card_file, unused
from paleo_desktop.files.lessons import bundled_lessons
from paleo_desktop.files.puzzles import bundled_puzzles
from paleo_desktop.files.saves.library import load_previous
from paleo_desktop.files.saves.open_file import open_game
from paleo_desktop.files.sheets.contents import read_contents
from paleo_desktop.files.sheets.exporting import export_sheet, write_template
from paleo_desktop.files.sheets.formats import SUFFIXES as SHEET_SUFFIXES
from paleo_desktop.files.sheets.formats import is_sheet
from paleo_desktop.files.sheets.importing import check_sheet, plan_for_path
from paleo_desktop.model.cards import Box
from paleo_desktop.model.config import MAX_GROUPS, HouseRule
from paleo_desktop.model.game import Game
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.scenarios import scenario
from paleo_desktop.session.deal_code import LARGEST, random_deal, read_shared_deal, unwrapped
from paleo_desktop.session.session import Session
from paleo_desktop.ui.app import startup
from paleo_desktop.version import __version__
from paleo_desktop.words.catalogue import ENGLISH, LANGUAGES
from paleo_desktop.words.i18n import _, language, set_language
from paleo_desktop.words.puzzles import task_name
from paleo_desktop.words.table.consequences import mark_sentence

_GROUPS = 2
_SEED = 1  # where a command is expected to give the same result each time
_SMALLEST_PICTURE, _LARGEST_PICTURE = (320, 200), (7680, 4320)
_MOST_GAMES, _MOST_JOBS = 10_000_000, 256
_EXPORTS = (*SHEET_SUFFIXES, ".pdf")
_OVERVIEW = """other commands, each with its own --help:
  paleo check       validate a card set, a box or a spreadsheet
  paleo export      write a set or a box as a spreadsheet, or a PDF to print
  paleo import      make or update a set or a box from a spreadsheet
  paleo simulate    play games without a window
  paleo hint        suggest a move for a save or a position
  paleo lessons     list the lessons and the puzzles, or check them
  paleo screenshot  draw the table to a PNG file, without a screen
  paleo self-test   check that this copy of the program is whole"""


class _BadInput(Exception):
    pass


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise _BadInput(f"{message} (see {self.prog} --help)")


def run_command(words: list[str]) -> int:
    at = 2 if words[0] == "--language" else int(words[0].startswith("--language="))
    command = _COMMANDS[words.pop(at)] if words[at:] and words[at] in _COMMANDS else _play
    before = language()
    try:
        return command(words)
    except _BadInput as error:
        return _fail(2, one_line(str(error)))
    finally:
        set_language(before)  # A program that has called `main` goes on in its own language.


def _fail(status: int, *lines: str) -> int:
    for line in lines:
        print(f"paleo: {line}", file=sys.stderr)
    return status


def _play(words: list[str]) -> int:
    words = ["--help"] if words == ["help"] else words

    parser = _Parser(
        prog="paleo",
        description="Play Paleo: on a save, a position or a new game if one is given.",
        epilog=_OVERVIEW,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"paleo {__version__}")
    _add_file(parser)
    _add_deal(parser, "a random one")
    _add_language(parser, "the one in Settings, which this does not change")
    if re.fullmatch(r"\w[\w-]*", words[0]) and not os.path.exists(words[0]):  # noqa: PTH110 (Path.exists can raise)
        close = get_close_matches(words[0], _COMMANDS, 1)
        advice = f"did you mean {close[0]}?" if close else f"the commands are {', '.join(_COMMANDS)}"
        raise _BadInput(f"there is no file or command called {words[0]!r}; {advice}")
    options = parser.parse_args(words)
    if options.file is None:
        game = _game(options, random_deal(), with_own_cards=True) if _names_a_deal(options) else None
        return startup.run(Session(game) if game else None, options.language or "")
    try:
        if _names_a_deal(options) or not _is_for_the_editor(Path(options.file)):
            _game(options, _SEED)
    except FileError as error:
        # The window can offer the previous copy, and after a double click nothing else would be seen.
        from_desktop = hasattr(sys, "frozen") and not sys.stderr.isatty()
        if not (from_desktop or load_previous(Path(options.file))):
            raise
        _fail(1, *error.faults)
    return startup.run(Path(options.file).absolute(), options.language or "")


def _is_for_the_editor(path: Path) -> bool:
    return is_card_file(path) or is_sheet(path)


def _check(words: list[str]) -> int:

    parser = _Parser(
        prog="paleo check",
        description="Validate a card set, a box or a spreadsheet. Exits with 1 on a fault.",
    )
    parser.add_argument(
        "path",
        nargs="?",
        metavar="PATH",
        help="a set, exported or not, a spreadsheet, or a box's folder (default: the bundled box)",
    )
    _add_language(parser)
    _add_json(parser)
    options = parser.parse_args(words)
    if options.path and is_sheet(Path(options.path)):
        report = check_sheet(Path(options.path))
    else:
        report = check_anything(options.path, UserDirs.of_user().cards)
    if options.json:
        print(json.dumps(attrs.asdict(report), indent=2))
    elif report.faults:
        print(*report.faults, sep="\n")
    else:
        for note in report.notes:
            print(_("note: {note}").format(note=note))
        counts = ", ".join(f"{name} {count}" for name, count in report.cards.items())
        said = _("No faults. Cards: {count} ({sets})")
        print(one_line(said.format(count=sum(report.cards.values()), sets=counts)))
    return 1 if report.faults else 0


def _export(words: list[str]) -> int:
    parser = _Parser(
        prog="paleo export", description="Write a set or a whole box as a spreadsheet, or as a PDF to print."
    )
    parser.add_argument(
        "path",
        nargs="?",
        metavar="PATH",
        help="a set, exported or not, or a box's folder (default: the bundled box)",
    )
    parser.add_argument(
        "out", type=_exported, metavar="OUT", help=f"the file to write: {', '.join(_EXPORTS)}"
    )
    parser.add_argument(
        "--template",
        action="store_true",
        help="write a small module to start from, with its columns explained",
    )
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="for a PDF (default: a4)")
    _add_language(parser)
    options = parser.parse_intermixed_args(words)
    is_pdf = options.out.suffix.lower() == ".pdf"
    if options.template if is_pdf else options.paper:
        raise _BadInput("--paper goes only with a PDF, and --template only with a spreadsheet")
    if options.template and options.path:
        raise _BadInput("--template writes an example, so it cannot go with a PATH")
    if not options.path and os.path.lexists(options.out):  # It may be the user's own sheet, meant for import.
        raise _BadInput(f"{str(options.out)!r} is there already; without a PATH, give a new name")
    if options.template:
        write_template(options.out)
        print(one_line(_("Wrote the template to {path}").format(path=options.out)))
        return 0
    if is_pdf:
        startup.application("offscreen")
        from paleo_desktop.ui.printing.command import export_pdf  # noqa: PLC0415

        lines = export_pdf(Path(options.path or bundled("cards")), options.out, options.paper or "a4")
        print(*map(one_line, lines), sep="\n")
        return 0
    count = export_sheet(Path(options.path or bundled("cards")), options.out)
    print(one_line(_("Wrote {path}. Different cards: {count}").format(path=options.out, count=count)))
    return 0


def _import(words: list[str]) -> int:
    parser = _Parser(
        prog="paleo import",
        description="Make or update a set or a box from a spreadsheet. On a fault it writes nothing, "
        "and exits with 1.",
    )
    parser.add_argument(
        "sheet", type=Path, metavar="SHEET", help=f"a spreadsheet: {', '.join(SHEET_SUFFIXES)}"
    )
    parser.add_argument("out", type=Path, metavar="OUT", help="a set's .toml file, or a box's folder")
    parser.add_argument(
        "--remove", action="store_true", help="remove the cards that the sheet lacks (default: they stay)"
    )
    options = parser.parse_args(words)
    if is_sheet(options.out) or options.out.suffix.lower() in (".paleo", ".paleoset", ".pdf"):
        raise _BadInput(f"OUT is a .toml file or a folder, and {str(options.out)!r} is neither")
    plan = plan_for_path(read_contents(options.sheet), options.out, remove=options.remove)
    for path, merged in plan.files.items():
        if merged.removed:
            stem = unused(path.stem, {each.stem for each in path.parent.glob("*.bak")})
            atomic_write(kept := path.with_name(f"{stem}.bak"), plan.before[path].encode())
            plan.notes.append(f"removed {', '.join(merged.removed)}; the earlier file is kept as {kept}")
    plan.write()
    for note in plan.notes:
        print(one_line(f"note: {note}"))
    print(one_line(f"{options.out}: {plan.summary}"))
    return 0


def _simulate(words: list[str]) -> int:

    parser = _Parser(
        prog="paleo simulate",
        description="Play games without a window, on consecutive deals. The report has spoilers.",
    )
    _add_deal(parser, str(_SEED))
    parser.add_argument(
        "--player", choices=list(PLAYERS), default="expert", help="who plays (default: expert)"
    )
    parser.add_argument(
        "--games", type=_number(1, _MOST_GAMES), default=100, metavar="N", help="(default: 100)"
    )
    parser.add_argument(
        "--jobs", type=_number(1, _MOST_JOBS), metavar="N", help="processes (default: one for each core)"
    )
    _add_json(parser)
    options = parser.parse_args(words)
    box = load_box() if options.box is None else find_box(UserDirs.of_user(), options.box)
    modules, groups, seed = _deal(options, box, _SEED)
    try:
        with ProgressBar(options.games, sys.stderr) as bar:
            summary = simulate(
                box, modules, groups, options.player, options.games, seed, options.jobs or cores(), bar.show
            )
        status = 0
    except Interrupted as stop:
        if stop.summary is None:
            raise
        summary = stop.summary
        status = _fail(130, f"stopped after {summary.games} of {options.games} games")
    heading = f"Modules {'+'.join(modules)}, groups {groups}, player {options.player}, first deal {seed}"
    print(
        json.dumps(attrs.asdict(summary), indent=2)
        if options.json
        else "\n".join(report_lines(summary, heading))
    )
    return status


def _hint(words: list[str]) -> int:
    parser = _Parser(
        prog="paleo hint",
        description="Suggest a move, and list those that are certain to lose or to bring a needless skull.",
    )
    parser.add_argument("file", metavar="FILE", help="a save or a position")
    _add_language(parser)
    _add_json(parser)
    options = parser.parse_args(words)
    game = open_game(options.file)
    if game.outcome:
        if game.outcome == "won":
            over = _("{path}: the game is already won, so there is no move to make")
        else:
            over = _("{path}: the game is already lost, so there is no move to make")
        return _fail(1, one_line(over.format(path=options.file)))
    (move, reason), referee = hint(game), Referee(game)
    if options.json:
        marks = {str(each): warning.mark.value for each, warning in referee.warnings.items()}
        print(json.dumps({"move": str(move), "reason": reason, "warnings": marks}, indent=2))
        return 0
    # Translators: {move} is a move in the English notation that programs read, here and in the warning.
    print(one_line(_("Hint: {move}").format(move=move)), one_line(reason), sep="\n")
    for each, warning in referee.warnings.items():
        why = mark_sentence(referee.view, warning)
        print(one_line(_("Warning: {move}. {sentence}").format(move=each, sentence=why)))
    return 0


def _lessons(words: list[str]) -> int:

    parser = _Parser(prog="paleo lessons", description="List the guided game, the lessons and the puzzles.")
    parser.add_argument(
        "--check",
        action="store_true",
        help="play each lesson through, and prove each puzzle; exits with 1 on a fault",
    )
    _add_json(parser)
    options = parser.parse_args(words)
    lessons = bundled_lessons()
    faults = {name: lesson_faults(lesson) for name, lesson in lessons.items() if options.check}
    puzzles = bundled_puzzles()
    reports = {name: check_puzzle(puzzle) for name, puzzle in puzzles.items() if options.check}
    if options.json:
        listed = [
            {"id": name, "title": lesson.title, **({"faults": faults[name]} if options.check else {})}
            for name, lesson in lessons.items()
        ]
        posed = [
            {"id": name, "title": puzzle.lesson.title, "grade": puzzle.grade, "task": task_name(puzzle.task)}
            | (reports[name]._asdict() if options.check else {})
            for name, puzzle in puzzles.items()
        ]
        print(json.dumps({"lessons": listed, "puzzles": posed}, indent=2))
    else:
        for name, lesson in lessons.items():
            said = "; ".join(faults[name]) or "plays through" if options.check else lesson.text
            print(f"{lesson.title}: {said}")
        for number, (name, puzzle) in enumerate(puzzles.items(), 1):
            said = _verdict(reports[name]) if options.check else task_name(puzzle.task)
            print(f"Puzzle {number}, {puzzle.lesson.title} ({puzzle.grade}): {said}")
    return int(any(faults.values()) or any(report.faults for report in reports.values()))


def _verdict(report: PuzzleReport) -> str:
    return "; ".join(report.faults) or f"proved, with a win in {report.winning_lines} of {report.lines} lines"


def _screenshot(words: list[str]) -> int:
    parser = _Parser(prog="paleo screenshot", description="Draw the table to a PNG file, without a screen.")
    parser.add_argument("out", type=_png, metavar="OUT.png", help="the picture to write")
    _add_file(parser)
    parser.add_argument("--size", type=_size, default=(1280, 660), metavar="WxH", help="(default: 1280x660)")
    _add_deal(parser, str(_SEED))
    _add_language(parser)
    options = parser.parse_intermixed_args(words)
    game = _game(options, _SEED)
    startup.application("offscreen")
    from paleo_desktop.ui.app.screenshot import table_png  # noqa: PLC0415

    atomic_write(options.out, table_png(Session(game), *options.size))
    return 0


def _self_test(words: list[str]) -> int:
    parser = _Parser(
        prog="paleo self-test",
        description="Load every card, picture, font, sound and language; write a spreadsheet and a PDF; "
        "play, draw, save and reload a game. Exits with 1 on a fault.",
    )
    parser.add_argument(
        "--report", type=_json, metavar="OUT.json", help="(default: self-test.json, in the folder of logs)"
    )
    parser.add_argument("--window", action="store_true", help="use the real screen too")
    _add_json(parser)
    options = parser.parse_args(words)
    startup.application(None if options.window else "offscreen")
    from paleo_desktop.self_test import self_test  # noqa: PLC0415

    report = self_test()
    text = json.dumps(attrs.asdict(report), indent=2)
    path = options.report or UserDirs.of_user().logs / "self-test.json"
    lines = [f"{'ok' if each.passed else 'FAILED':<7}{each.name}: {each.detail}" for each in report.checks]
    print(text if options.json else "\n".join([*lines, f"Report: {path}"]))
    make_folder(path.parent)
    atomic_write(path, text.encode())
    return 0 if report.passed else 1


_COMMANDS = {
    "check": _check,
    "export": _export,
    "import": _import,
    "simulate": _simulate,
    "hint": _hint,
    "lessons": _lessons,
    "screenshot": _screenshot,
    "self-test": _self_test,
}


def _add_file(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a save or a position")


def _add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="report as JSON")


def _add_language(parser: ArgumentParser, default: str = ENGLISH) -> None:
    parser.add_argument(
        "--language", type=_use_language, metavar="CODE", help=f"{', '.join(LANGUAGES)} (default: {default})"
    )


def _use_language(text: str) -> str:
    try:
        set_language(text.lower())
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None
    return text.lower()


def _add_deal(parser: ArgumentParser, seed: str) -> None:

    parser.add_argument(
        "--box",
        metavar="BOX",
        help="the name of one of your boxes, or a box's folder (default: the bundled box)",
    )
    parser.add_argument("--modules", metavar="A,B", help="the scenario (default: the first level)")
    parser.add_argument(
        "--groups", type=_number(1, MAX_GROUPS), metavar="N", help=f"1 to {MAX_GROUPS} (default: {_GROUPS})"
    )
    parser.add_argument(
        "--seed",
        type=_deal_number,
        metavar="N",
        help=f"the deal number, such as the 4071 of a copied 4071-A+B-2 (default: {seed})",
    )


def _names_a_deal(options: Namespace) -> bool:
    return (options.box, options.modules, options.groups, options.seed) != (None,) * 4


def _game(options: Namespace, seed: int, with_own_cards: bool = False) -> Game:

    if options.file is None:
        if options.box is not None:
            box = find_box(UserDirs.of_user(), options.box)
        else:
            box = load_own_box(UserDirs.of_user().cards).box if with_own_cards else load_box()
        return Game.new(box, *_deal(options, box, seed))
    if _names_a_deal(options):
        raise _BadInput(
            "--box, --modules, --groups and --seed start a new game, so they cannot go with a FILE"
        )
    return open_game(options.file)


def _deal(options: Namespace, box: Box, seed: int) -> tuple[list[str], int, int]:

    if options.modules is not None:
        names = re.findall(r"[^,+]+", options.modules)
    elif box.levels:
        names = list(box.levels[0].modules)
    else:
        raise _BadInput("this box has no levels, so name a scenario with --modules")
    try:
        modules = [module.id for module in scenario(box, names)]
    except ValueError as error:
        raise _BadInput(f"--modules: {str(error).removeprefix('S3: ')}") from None
    return modules, options.groups or _GROUPS, seed if options.seed is None else options.seed


def _number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"\s*\d{1,40}\s*", text) or not least <= int(text) <= most:
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return read


def _deal_number(text: str) -> int:
    if deal := read_shared_deal(text):
        if deal.house_rule is not HouseRule.NONE:
            raise ArgumentTypeError(f"{text!r} has a house rule; paste it on the window's New game page")
        options = f"--seed {deal.seed} --modules {','.join(deal.modules)} --groups {deal.groups}"
        raise ArgumentTypeError(f"{text!r} is a whole deal, not its number; give it as {options}")
    return _number(0, LARGEST)(unwrapped(text) or text)


def _size(text: str) -> tuple[int, int]:
    (least_wide, least_high), (most_wide, most_high) = _SMALLEST_PICTURE, _LARGEST_PICTURE
    if match := re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text.strip()):
        wide, high = int(match[1]), int(match[2])
        if least_wide <= wide <= most_wide and least_high <= high <= most_high:
            return wide, high
    raise ArgumentTypeError(
        f"{text!r} is not a size from {least_wide}x{least_high} to {most_wide}x{most_high}"
    )


def _png(text: str) -> Path:
    # Otherwise a save named in its place would be overwritten.
    if not text.lower().endswith(".png"):
        raise ArgumentTypeError(f"{text!r} does not end in .png")
    return Path(text)


def _exported(text: str) -> Path:
    if Path(text).suffix.lower() not in _EXPORTS:
        raise ArgumentTypeError(f"{text!r} does not end in one of {', '.join(_EXPORTS)}")
    return Path(text)


def _json(text: str) -> Path:
    if not text.lower().endswith(".json"):
        raise ArgumentTypeError(f"{text!r} does not end in .json")
    return Path(text)
