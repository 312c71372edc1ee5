"""The CPU time that `expert` takes on level 1: for a game when simulating, and a decision at the table."""

import statistics
import time

from paleo_desktop import Game, load_box
from paleo_desktop.coach.expert.player import Effort, Expert
from paleo_desktop.coach.simulation.playout import play_out

GAMES = 20


def main() -> None:
    box = load_box()
    for groups in (1, 2, 3, 4):
        started = time.process_time()
        for seed in range(GAMES):
            play_out(Game.new(box, box.levels[0].modules, groups, seed), Expert(seed))
        a_game = (time.process_time() - started) / GAMES
        game, times = Game.new(box, box.levels[0].modules, groups, 0), []
        while game.outcome is None:
            choice, started = len(game.legal_moves()) > 1, time.process_time()
            move = Expert(0, Effort.TABLE).decide(game)
            times += [1000 * (time.process_time() - started)] * choice
            game.play(move)
        print(
            f"groups {groups}: a simulated game {a_game:.2f} s; "
            f"a decision at the table {statistics.median(times):.0f} ms, the slowest {max(times):.0f} ms"
        )


if __name__ == "__main__":
    main()
