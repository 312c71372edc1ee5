"""How long a move takes here, as a share of its time in another checkout. See docs/speed.md for the method.

xvfb-run -s "-screen 0 1920x1080x24" uv run python benchmarks/window_by_turns.py ../paleo-0.1.0
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
TARGET = 0.75


def move_p95_ms(checkout):
    command = [sys.executable, "benchmarks/window.py", "--only", "move", "--json"]
    variables = os.environ | {"PYTHONPATH": str(checkout)}
    # It exits with 1 if it misses its own target, and its figures still stand.
    child = subprocess.run(command, cwd=checkout, env=variables, stdout=subprocess.PIPE, check=False)
    return json.loads(child.stdout)["move_p95_ms"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="a checkout of the release to compare with")
    parser.add_argument("--pairs", type=int, default=7)
    options = parser.parse_args()
    ratios = []
    for _pair in range(options.pairs):
        theirs, ours = move_p95_ms(options.other.resolve()), move_p95_ms(ROOT.resolve())
        ratios.append(ours / theirs)
        print(f"there {theirs:5.1f} ms   here {ours:5.1f} ms   ratio {ratios[-1]:.2f}", flush=True)
    print(f"median ratio {statistics.median(ratios):.2f}   (target {TARGET})")
    return statistics.median(ratios) > TARGET


if __name__ == "__main__":
    sys.exit(main())
