import json
import subprocess
from pathlib import Path

import pytest

from shipping import product, steps


class Recorder:
    """Stands in for every program that a build runs. `answers` maps a command's first words to a reply."""

    def __init__(self):
        self.commands, self.variables, self.answers = [], [], {}
        self.report = {"passed": True, "version": product.VERSION, "checks": []}

    def __call__(self, command, *, env, **_options):
        words = [str(word) for word in command]
        self.commands.append(words)
        self.variables.append(env)
        status, said = 0, ""
        if "self-test" in words and self.report:
            Path(words[words.index("--report") + 1]).write_text(json.dumps(self.report))
            status = int(not self.report["passed"])
        if words[:2] == ["hdiutil", "create"]:
            Path(words[-1]).touch()
        for start, replies in self.answers.items():
            if " ".join(words).startswith(start) and replies:
                status, said = replies.pop(0)
        return subprocess.CompletedProcess(words, status, said.encode())


@pytest.fixture
def recorder(monkeypatch, tmp_path):
    recorder = Recorder()
    monkeypatch.setattr(subprocess, "run", recorder)
    monkeypatch.setattr(steps, "BUILD", tmp_path / "build")
    monkeypatch.setattr(product, "DIST", tmp_path / "dist")
    return recorder
