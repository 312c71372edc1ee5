"""Formats the tables and the chart for difficulty.py. Scores are keyed by scenario, groups and player."""

from statistics import mean
from typing import NamedTuple

from paleo_desktop.coach.simulation.runner import wilson
from paleo_desktop.files.difficulty import USUAL_GROUPS
from paleo_desktop.model.config import MAX_GROUPS

GROUPS = range(1, MAX_GROUPS + 1)
INK, PAPER, RULE = "#2a1d14", "#fbf6ea", "#ddd0b4"
COLOURS = {1: "#5b8fa8", 2: "#a8482a", 3: "#6f8f4e", 4: "#8a7a68"}
WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 760, 400, 56, 744, 84, 344


class Score(NamedTuple):
    games: int
    days: list[int]  # This holds the length of each game that was won.

    @property
    def wins(self):
        return len(self.days)

    @property
    def rate(self):
        return self.wins / self.games


def _cell(score):
    low, high = wilson(score.wins, score.games)
    return f"{score.wins}/{score.games}, {score.rate:.0%} ({100 * low:.0f}–{100 * high:.0f})"


def _days(score):
    return f"{mean(score.days):.1f}" if score.days else "none won"


def _table(head, rows):
    lines = ["| " + " | ".join(row) + " |" for row in (head, *rows)]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]])


def _pooled(scores):
    scores = list(scores)
    return Score(sum(each.games for each in scores), [day for each in scores for day in each.days])


def tables(scores, levels):
    names = {f"{number}: {key}": key for number, key in enumerate(levels, 1)}
    by_groups = [[name, *(_cell(scores[key, n, "expert"]) for n in GROUPS)] for name, key in names.items()]
    days = [[name, *(_days(scores[key, n, "expert"]) for n in GROUPS)] for name, key in names.items()]
    days.append(["all", *(_days(_pooled(scores[key, n, "expert"] for key in levels)) for n in GROUPS)])
    weaker = [
        f"`{player}` won {_cell(_pooled(scores[key, USUAL_GROUPS, player] for key in levels))} on the levels."
        for player in ("greedy", "random")
    ]
    usual = {key: score for (key, *how), score in scores.items() if how == [USUAL_GROUPS, "expert"]}
    never = [key for key, score in usual.items() if not score.wins]
    lines = [
        f"Won {len(usual) - len(never)} of {len(usual)} scenarios. Never won: {', '.join(never) or 'none'}."
    ]
    for size in (2, 3):
        rates = {key: score.rate for key, score in usual.items() if key.count("+") == size - 1}
        hardest = ", ".join(f"{key} {_cell(usual[key])}" for key in sorted(rates, key=rates.get)[:4])
        lines.append(f"{size} modules: {mean(rates.values()):.0%} on average. Hardest: {hardest}.")
    head = ["level", "1 group", *(f"{groups} groups" for groups in GROUPS[1:])]
    return "\n\n".join([_table(head, by_groups), "\n".join(weaker), _table(head, days), "\n".join(lines)])


def _y(rate):
    return round(BOTTOM - rate * (BOTTOM - TOP), 1)


def _text(x, y, words, anchor="middle", size=13):
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" font-size="{size}">{words}</text>'


def _mark(x, score, groups):
    low, high = wilson(score.wins, score.games)
    width, radius = (3, 6) if groups == USUAL_GROUPS else (1.2, 3.5)
    return (
        f'<path d="M{x:.1f} {_y(low)}V{_y(high)}" stroke="{COLOURS[groups]}" stroke-width="{width}"/>'
        f'<circle cx="{x:.1f}" cy="{_y(score.rate)}" r="{radius}" fill="{COLOURS[groups]}"/>'
    )


def chart(scores, levels):
    title = "Games won by the computer player “expert”, with 95% intervals"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}"'
        f' viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" fill="{INK}">',
        f"<title>{title}</title>",
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{PAPER}"/>',
        _text(LEFT, 30, title, "start", 17),
    ]
    for groups in GROUPS:
        x = LEFT + 6 + 110 * (groups - 1)
        parts.append(f'<circle cx="{x}" cy="56" r="6" fill="{COLOURS[groups]}"/>')
        parts.append(_text(x + 12, 61, f"{groups} group{'s' * (groups > 1)}", "start"))
    for rate in (0, 0.25, 0.5, 0.75, 1):
        parts.append(f'<path d="M{LEFT} {_y(rate)}H{RIGHT}" stroke="{RULE}"/>')
        parts.append(_text(LEFT - 8, _y(rate) + 4, f"{rate:.0%}", "end"))
    for index, key in enumerate(levels):
        middle = LEFT + (index + 0.5) * (RIGHT - LEFT) / len(levels)
        parts += [_mark(middle + 14 * (n - mean(GROUPS)), scores[key, n, "expert"], n) for n in GROUPS]
        parts += [_text(middle, BOTTOM + 22, f"Level {index + 1}"), _text(middle, BOTTOM + 40, key, size=12)]
    return "\n".join([*parts, "</svg>"]) + "\n"
