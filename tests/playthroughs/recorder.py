"""Writes a game as text: each prompt, hint, move and log line, and then the review.

    python -m tests.playthroughs.recorder              # the same moves, after a change of words or hints
    python -m tests.playthroughs.recorder --new-moves  # after a change to the cards or the rules

Read the diff before you commit it: it is the whole of what players will notice.
"""

import argparse
import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from paleo_desktop import Game, load_box
from paleo_desktop.coach.simulation.stats import GameStats
from paleo_desktop.coach.teaching.hint import hint
from paleo_desktop.coach.teaching.review import review
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.rng import Rng
from paleo_desktop.words import review as review_words
from paleo_desktop.words.log import log_lines
from paleo_desktop.words.table.prompt import prompt
from paleo_desktop.words.table.upkeep import bill_line, outlook_line

FOLDER = Path(__file__).with_name("recorded")
GAMES = [(level, groups) for level in range(1, 8) for groups in range(1, 5)]
ONE_IN = 30  # moves is picked at random, to reach decisions that the hints avoid
MOVE = "move: "


def path_of(level, groups):
    return FOLDER / f"level-{level}-groups-{groups}.txt"


def recorded_moves(text):
    return [line.removeprefix(MOVE) for line in text.splitlines() if line.startswith(MOVE)]


def playthrough(level, groups, moves=None):
    """Return the text of the game with these moves, or else with moves that mostly follow the hints."""
    return "".join(f"{line}\n" for line in _lines(level, groups, moves))


def _lines(level, groups, moves) -> Iterator[str]:
    box, seed = load_box(), 100 * level + groups
    modules = box.levels[level - 1].modules
    game, chance, tally = Game.new(box, modules, groups, seed), Rng(seed), GameStats()
    script, tonight, outlook = iter(moves or ()), "", ""
    yield f"Modules {'+'.join(modules)}, {groups} groups, deal {seed}"
    while game.outcome is None:
        referee, advice = Referee(game), hint(game, deep=False)
        yield ""
        if tonight != (tonight := bill_line(referee.view)):
            yield tonight
        if outlook != (outlook := outlook_line(referee.view)):
            yield outlook
        if begun := referee.view.under_way:
            yield f"action: {begun.card.title if begun.card else begun.spot.token}"
        yield f"prompt: {prompt(referee.view, referee.legal)} [{len(referee.legal)}]"
        if moves is not None:
            words = next(script, "nothing more")
        else:
            awake = [move for move in referee.legal if move.verb is not Verb.SLEEP] or referee.legal
            words = str(advice.move if chance.below(ONE_IN) else awake[chance.below(len(awake))])
        yield f"hint: {advice.why}" + ("" if str(advice.move) == words else f" [{advice.move}]")
        move = next((move for move in referee.legal if str(move) == words), None)
        if move is None:
            yield f"not legal: {words}"
            return
        yield MOVE + words
        events = game.play(move)
        tally.watch(events)
        yield from (f"log: {line.text}" for line in log_lines(Referee(game).view, events))
    yield from _ending(game, tally)


def _ending(game, tally) -> Iterator[str]:
    story = review(game)
    yield ""
    yield f"review: {review_words.headline(story)}"
    for moment in story.moments:
        yield f"review: {review_words.moment_title(moment)}: {review_words.moment_cause(story, moment)}"
    yield from (f"review: {line}" for line in review_words.observations(story))
    yield from (f"skulls: {count} {cause} {card}".strip() for (cause, card), count in tally.skulls.items())
    yield f"position: {json.dumps(game.position())}"


def _record(new_moves, game):
    path = path_of(*game)
    moves = None if new_moves else recorded_moves(path.read_text("utf-8"))
    path.write_text(playthrough(*game, moves), "utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--new-moves", action="store_true")
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(_record, parser.parse_args().new_moves), GAMES))
