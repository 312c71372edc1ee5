"""The tuner moves a weight toward the side that wins, and can write what it finds."""

import runpy
from pathlib import Path

import pytest
from attrs import evolve

from paleo_desktop.coach.expert import weights
from paleo_desktop.coach.expert.weights import WEIGHTS

TUNER = runpy.run_path(str(Path(__file__).parents[3] / "benchmarks" / "tune.py"))


class DearerCardsWin:
    """Stands in for the pool and the games: only the price of a card decides a result."""

    def map(self, _, jobs, chunk):
        return [[(won, float(won)) for won in (a.card > b.card, b.card > a.card)] for a, b, _ in jobs]


def test_the_weight_that_wins_moves_most_and_a_fixed_one_stays():
    *_, tuned = TUNER["tune"](DearerCardsWin(), range(120), None, ["skull"])
    before, after = TUNER["numbers"](WEIGHTS), TUNER["numbers"](tuned)
    growth = {name: after[name] / before[name] for name in before if before[name]}
    assert max(growth, key=growth.get) == ("card", None)
    assert tuned.skull == WEIGHTS.skull


def test_a_share_stays_below_one_however_far_it_is_nudged():
    nudged = TUNER["nudged"](WEIGHTS, [20] * len(TUNER["numbers"](WEIGHTS)))
    assert WEIGHTS.distance < nudged.distance < 1 < nudged.tokens_share


def test_written_weights_read_back(tmp_path, monkeypatch):
    copy = tmp_path / "weights.py"
    copy.write_text(Path(weights.__file__).read_text(encoding="utf-8"), encoding="utf-8")
    monkeypatch.setattr(TUNER["inspect"], "getfile", lambda _: str(copy))
    TUNER["write"](evolve(WEIGHTS, card=1.23456, pressure=(0.0, 0.1, 0.2, 0.3, 0.4)))
    monkeypatch.undo()
    read = runpy.run_path(str(copy))["WEIGHTS"]
    assert (read.card, read.pressure, read.skull) == (
        1.23,
        (0.0, 0.1, 0.2, 0.3, 0.4),
        pytest.approx(WEIGHTS.skull),
    )
